// Makes a Board of a drawn maze, and chooses whatever the drawing leaves out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <ghostwalk/board.hpp>
#include <ghostwalk/cell.hpp>
#include <ghostwalk/detail/surveyor.hpp>
#include <ghostwalk/status.hpp>

namespace ghostwalk {

/// Returns the bytes of storage that a survey fills: the grid's, and then the marks.
constexpr std::size_t survey_bytes(int width, int height) {
  return 2 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

/// Surveys the maze whose cells `cell_at(Tile)` returns. The storage and the terrain must outlive
/// the board. A door's tile may be drawn as anything.
template <class CellAt>
constexpr Expected<Board> survey(int width, int height, Wrap wrap, std::span<std::uint8_t> storage,
                                 CellAt cell_at, std::span<const Terrain> terrain = {}) {
  if (!is_valid_size(width, height)) return Status::bad_board;
  if (storage.size() < survey_bytes(width, height)) return Status::too_little_memory;
  Cell greatest = Cell::wall;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (const Cell cell = cell_at(Tile{x, y}); cell > greatest) greatest = cell;
    }
  }
  if (!is_open(greatest) || greatest > Cell::ghost_start || wrap > Wrap::both) {
    return Status::bad_board;
  }

  // The surveyor finds each tile's cell where its marks will go.
  std::uint8_t* const cells = storage.data() + survey_bytes(width, height) / 2;
  const Grid grid = *Grid::build(width, height, wrap, storage, [&](Tile tile) {
    const Cell cell = cell_at(tile);
    cells[tile.y * width + tile.x] = static_cast<std::uint8_t>(cell);
    return is_open(cell);
  });
  for (const Terrain& piece : terrain) {
    if (piece.kind != TerrainKind::door || !grid.contains(piece.tile) || grid.is_open(piece.tile))
      continue;
    grid.set_open(storage, wrap, piece.tile, true);
    cells[grid.index(piece.tile)] = static_cast<std::uint8_t>(Cell::floor);
  }
  for (const Terrain& piece : terrain) {
    if (validate(piece, grid) != Status::ok) return Status::bad_terrain;
  }
  return detail::Surveyor{grid, storage}.board(wrap, terrain);
}

/// Surveys lines of equal length, in the characters of `cell_of`. Empty lines round them are
/// ignored. Twice the text's length is always enough storage.
constexpr Expected<Board> survey(std::string_view text, Wrap wrap, std::span<std::uint8_t> storage,
                                 std::span<const Terrain> terrain = {}) {
  const auto ends_line = [](char character) { return character == '\n' || character == '\r'; };
  while (!text.empty() && ends_line(text.front())) text.remove_prefix(1);
  while (!text.empty() && ends_line(text.back())) text.remove_suffix(1);
  std::size_t width = 0;
  while (width < text.size() && !ends_line(text[width])) ++width;
  if (width == 0 || width > max_side) return Status::bad_board;

  const std::size_t stride = width + (width < text.size() && text[width] == '\r' ? 2 : 1);
  const std::size_t height = text.size() / stride + 1;
  if (text.size() % stride != width || height > max_side) return Status::bad_board;
  const char* const characters = text.data();
  for (std::size_t i = 0, size = text.size(); i < size; ++i) {
    if (i % stride < width ? detail::cell_or_unknown(characters[i]) == detail::unknown_cell
                           : !ends_line(characters[i])) {
      return Status::bad_board;
    }
  }
  return survey(
      static_cast<int>(width), static_cast<int>(height), wrap, storage,
      [&](Tile tile) {
        return detail::cell_or_unknown(characters[tile.y * static_cast<int>(stride) + tile.x]);
      },
      terrain);
}

/// Returns a tile's marks on a board that was surveyed into `storage`, to change before play.
constexpr std::uint8_t& marks_of(const Board& board, std::span<std::uint8_t> storage, Tile tile) {
  return storage[board.grid.size() + board.grid.index(tile)];
}

}  // namespace ghostwalk
