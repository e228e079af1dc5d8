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

/// The storage that a survey fills: the grid's bytes, and then the marks.
constexpr std::size_t survey_bytes(int width, int height) {
  return 2 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

/// `cell_at(Tile)` gives each Cell. The storage must outlive the board.
template <class CellAt>
constexpr Expected<Board> survey(int width, int height, Wrap wrap, std::span<std::uint8_t> storage,
                                 CellAt cell_at) {
  if (width < 1 || height < 1 || width > max_side || height > max_side) return Status::bad_board;
  if (storage.size() < survey_bytes(width, height)) return Status::too_little_memory;
  bool has_floor = false;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Cell cell = cell_at(Tile{x, y});
      if (cell > Cell::ghost_start) return Status::bad_board;
      has_floor = has_floor || is_open(cell);
    }
  }
  if (!has_floor || wrap > Wrap::both) return Status::bad_board;

  const Grid grid =
      *Grid::build(width, height, wrap, storage, [&](Tile tile) { return is_open(cell_at(tile)); });
  return detail::Surveyor{grid, storage.subspan(grid.size(), grid.size()), cell_at}.board(wrap);
}

/// The same of lines of equal length, in the characters of `cell_of`. Empty lines round them are
/// ignored. Twice the text's length is always enough storage.
constexpr Expected<Board> survey(std::string_view text, Wrap wrap,
                                 std::span<std::uint8_t> storage) {
  const auto ends_line = [](char character) { return character == '\n' || character == '\r'; };
  while (!text.empty() && ends_line(text.front())) text.remove_prefix(1);
  while (!text.empty() && ends_line(text.back())) text.remove_suffix(1);
  std::size_t width = 0;
  while (width < text.size() && !ends_line(text[width])) ++width;
  if (width == 0 || width > max_side) return Status::bad_board;

  const std::size_t stride = width + (width < text.size() && text[width] == '\r' ? 2 : 1);
  const std::size_t height = text.size() / stride + 1;
  if (text.size() % stride != width || height > max_side) return Status::bad_board;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i % stride < width ? !cell_of(text[i]) : !ends_line(text[i])) return Status::bad_board;
  }
  return survey(static_cast<int>(width), static_cast<int>(height), wrap, storage, [&](Tile tile) {
    return *cell_of(
        text[static_cast<std::size_t>(tile.y) * stride + static_cast<std::size_t>(tile.x)]);
  });
}

/// The marks of a tile on a board that was surveyed into `storage`, to change before play.
constexpr std::uint8_t& marks_of(const Board& board, std::span<std::uint8_t> storage, Tile tile) {
  return storage[board.grid.size() + board.grid.index(tile)];
}

}  // namespace ghostwalk
