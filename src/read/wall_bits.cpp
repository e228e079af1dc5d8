#include "read/wall_bits.hpp"

#include <algorithm>

namespace ghostwalk {
namespace {

std::uint32_t mask_at(const ValueGrid& grid, std::size_t cell) {
  return static_cast<std::uint32_t>(grid.values[grid.cells[cell]].number.value_or(0));
}

/// Tests one axis. Its cells are `step` apart, in `lines` that are `line_step` apart.
bool bits_agree(const ValueGrid& grid, std::size_t lines, std::size_t line_step, std::size_t step,
                std::uint32_t before, std::uint32_t after) {
  const std::size_t length = grid.cells.size() / lines;
  std::size_t gaps = 0;
  std::size_t shared = 0;
  std::size_t one_sided = 0;
  for (std::size_t line = 0; line < lines; ++line) {
    const std::size_t first = line * line_step;
    const auto is_gap = [&](std::size_t cell, std::uint32_t bit) {
      return (mask_at(grid, cell) & bit) == 0;
    };
    gaps +=
        (is_gap(first, before) ? 1U : 0U) + (is_gap(first + (length - 1) * step, after) ? 1U : 0U);
    if (2 * gaps > lines) return false;
    for (std::size_t i = 1; i < length; ++i) {
      const std::uint32_t near = mask_at(grid, first + (i - 1) * step);
      const std::uint32_t far = mask_at(grid, first + i * step);
      // Games fill their solid blocks with 0, which has no walls of its own.
      const bool has_near = (near & after) != 0;
      const bool has_far = (far & before) != 0;
      if (has_near || has_far) {
        ++((has_near && has_far) || near == 0 || far == 0 ? shared : one_sided);
      }
    }
  }
  return shared > 2 * one_sided;
}

}  // namespace

std::optional<WallBits> find_wall_bits(const ValueGrid& grid) {
  const std::vector<ValueIndex> used = grid.by_count();
  const auto is_mask = [&](ValueIndex value) {
    return grid.values[value].number.value_or(-1) >= 0;
  };
  const auto is_plain = [&](ValueIndex value) { return grid.values[value].usual.has_value(); };
  if (used.size() < 6 || !std::all_of(used.begin(), used.end(), is_mask) ||
      std::any_of(used.begin(), used.end(), is_plain)) {
    return std::nullopt;
  }
  const auto width = static_cast<std::size_t>(grid.box.width);
  const auto height = static_cast<std::size_t>(grid.box.height);
  std::vector<WallBits> found;
  WallBits bits{1, 2, 4, 8};
  do {
    if (bits_agree(grid, height, width, 1, bits[0], bits[2]) &&
        bits_agree(grid, width, 1, width, bits[1], bits[3])) {
      found.push_back(bits);
    }
  } while (std::next_permutation(bits.begin(), bits.end()));
  return found.size() == 1 ? std::optional{found[0]} : std::nullopt;
}

Result<Maze> spread_cells(const Maze& maze, const ValueGrid& grid, const WallBits& bits) {
  if (std::optional<Error> error = check_size({0, 0, 2 * maze.width + 1, 2 * maze.height + 1})) {
    return *error;
  }
  for (const ValueIndex value : grid.by_count()) {
    if (grid.values[value].number.value_or(-1) >= 0) continue;
    return Error{
        ErrorCode::unknown_character,
        "'" + grid.values[value].text + "' is not a sum of wall bits. Write a number there.",
        grid.place_of(value)};
  }
  Maze spread;
  spread.width = 2 * maze.width + 1;
  spread.height = 2 * maze.height + 1;
  spread.origin = {};
  spread.listed_tiles = maze.listed_tiles;
  for (std::vector<Tile>& tiles : spread.listed_tiles) {
    std::transform(tiles.begin(), tiles.end(), tiles.begin(), spread_tile);
  }
  for (int y = 0; y < spread.height; ++y) {
    for (int x = 0; x < spread.width; ++x) {
      spread.cells.push_back(x % 2 + y % 2 == 0 ? Cell::wall : Cell::floor);
    }
  }
  for (int y = 0; y < maze.height; ++y) {
    for (int x = 0; x < maze.width; ++x) {
      const Tile middle = spread_tile({x, y});
      const std::array<Tile, 4> sides{{{middle.x - 1, middle.y},
                                       {middle.x, middle.y - 1},
                                       {middle.x + 1, middle.y},
                                       {middle.x, middle.y + 1}}};
      spread.cells[spread.index(middle)] = maze.at({x, y});
      for (std::size_t side = 0; side < sides.size(); ++side) {
        if ((mask_at(grid, maze.index({x, y})) & bits[side]) != 0) {
          spread.cells[spread.index(sides[side])] = Cell::wall;
        }
      }
    }
  }
  return spread;
}

}  // namespace ghostwalk
