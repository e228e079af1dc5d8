// Tiles, pixels, and the offsets between them. y grows downwards.
#pragma once

#include <cstdint>

#include <ghostwalk/direction.hpp>

namespace ghostwalk {

/// A difference in tiles or in pixels, whichever it is added to.
struct Offset {
  int x = 0;  ///< Rightwards.
  int y = 0;  ///< Downwards.

  friend constexpr Offset operator*(int times, Offset by) { return {times * by.x, times * by.y}; }
  friend constexpr bool operator==(Offset, Offset) = default;
};

struct Tile {
  int x = 0;  ///< Tiles from the left edge.
  int y = 0;  ///< Tiles from the top edge.

  friend constexpr Tile operator+(Tile tile, Offset by) { return {tile.x + by.x, tile.y + by.y}; }
  friend constexpr Offset operator-(Tile to, Tile from) { return {to.x - from.x, to.y - from.y}; }
  friend constexpr bool operator==(Tile, Tile) = default;
};

/// The world's unit of length is an eighth of a tile, whatever size a game draws its tiles.
inline constexpr int pixels_per_tile = 8;

struct Pixel {
  int x = 0;  ///< Pixels from the left edge.
  int y = 0;  ///< Pixels from the top edge.

  friend constexpr Pixel operator+(Pixel at, Offset by) { return {at.x + by.x, at.y + by.y}; }
  friend constexpr Offset operator-(Pixel to, Pixel from) { return {to.x - from.x, to.y - from.y}; }
  friend constexpr bool operator==(Pixel, Pixel) = default;
};

/// An actor on a tile.
struct Pose {
  Tile tile;
  Direction heading = Direction::left;

  friend constexpr bool operator==(Pose, Pose) = default;
};

inline constexpr ByDirection<Offset> unit_steps{{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}}};

constexpr const Offset& step_of(Direction direction) {
  return unit_steps[direction];
}

/// Returns how far an offset goes in a direction.
constexpr int reach(Offset offset, Direction direction) {
  return offset.x * step_of(direction).x + offset.y * step_of(direction).y;
}

constexpr int magnitude(int number) {
  return number < 0 ? -number : number;
}

constexpr int sign(int number) {
  return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

/// Returns the nearest number from 0 to `length - 1`.
constexpr int clamped(int number, int length) {
  if (number < 0) return 0;
  return number < length ? number : length - 1;
}

constexpr std::int64_t squared_length(Offset offset) {
  return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y;
}

/// Rounds down, off the grid too.
constexpr Tile tile_of(Pixel pixel) {
  return {pixel.x >> 3, pixel.y >> 3};
}

/// A tile has no middle pixel. This is the arcade's choice among the four.
constexpr Pixel centre_of(Tile tile) {
  return {tile.x * pixels_per_tile + 3, tile.y * pixels_per_tile + 4};
}

constexpr bool is_centred(Pixel pixel) {
  return (pixel.x & 7) == 3 && (pixel.y & 7) == 4;
}

}  // namespace ghostwalk
