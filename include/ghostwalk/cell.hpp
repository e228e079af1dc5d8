// What a designer can draw on a tile.
#pragma once

#include <cstdint>
#include <optional>

namespace ghostwalk {

enum class Cell : std::uint8_t {
  wall,
  door,
  house,
  // The rest are open.
  floor,
  dot,
  energizer,
  player_start,
  ghost_start,
};

constexpr bool is_open(Cell cell) {
  return cell >= Cell::floor;
}

/// The meaning of a character of a text maze, if it has one.
constexpr std::optional<Cell> cell_of(char character) {
  switch (character) {
    case '#':
    case '%':
      return Cell::wall;
    case '-':
    case '=':
      return Cell::door;
    case 'H':
      return Cell::house;
    case ' ':
    case '_':
      return Cell::floor;
    case '.':
      return Cell::dot;
    case 'o':
    case 'O':
      return Cell::energizer;
    case 'P':
      return Cell::player_start;
    case 'G':
      return Cell::ghost_start;
    default:
      return std::nullopt;
  }
}

}  // namespace ghostwalk
