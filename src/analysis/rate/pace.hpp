// Turns speeds and distances into an automatic player's own units of time.
#pragma once

#include <algorithm>
#include <cstdint>

#include "analysis/rate/arrivals.hpp"
#include "analysis/rate/screen.hpp"

namespace ghostwalk::automatic {

inline constexpr int pixel_time = tile_time / pixels_per_tile;

constexpr std::int64_t own_rate(const Stage& stage) {
  return std::max<std::uint32_t>(stage[Gait::player].rate, 1);
}

constexpr int time_of_ticks(const Stage& stage, std::uint32_t ticks) {
  return static_cast<int>(
      std::min<std::int64_t>(ticks * own_rate(stage) * pixel_time / Speed::one_pixel, never / 2));
}

/// Returns the time that an enemy takes over a plain tile.
constexpr int pace_of(const Stage& stage, Gait gait, const Character& character) {
  constexpr int slowest = 64 * tile_time;
  const std::int64_t rate =
      std::max(std::int64_t{stage[gait].rate} * character.speed / 100, std::int64_t{1});
  return static_cast<int>(std::clamp<std::int64_t>(tile_time * own_rate(stage) / rate, 1, slowest));
}

/// Returns the pixels from a place to the next tile in a direction: 1 to 8.
constexpr int pixels_to_edge(Pixel pixel, Direction exit) {
  const int inside = (is_horizontal(exit) ? pixel.x : pixel.y) & (pixels_per_tile - 1);
  return exit == Direction::right || exit == Direction::down ? pixels_per_tile - inside
                                                             : inside + 1;
}

/// Returns the mouth of the tunnel that a tile beyond an edge is in, or else the tile itself.
constexpr Tile nearest_on(const Grid& grid, Tile tile) {
  return {std::clamp(tile.x, 0, grid.width() - 1), std::clamp(tile.y, 0, grid.height() - 1)};
}

/// Returns the tiles beyond the edges that a move passes.
constexpr int hidden_tiles(const Board& board, Tile tile, Direction exit) {
  return board.grid.contains(tile + step_of(exit)) ? 0 : 2 * board.offscreen;
}

/// Returns when he would enter the next tile.
inline int time_after(const Screen& screen, const Arrivals::Step& step, bool is_start,
                      Direction exit) {
  constexpr int corner_pixels = 2;  // He reckons to save these by cutting a corner.
  const Tile from = step.pose.tile;
  int pixels = exit == step.pose.heading ? pixels_per_tile : pixels_per_tile - corner_pixels;
  if (is_start) pixels = pixels_to_edge(screen.pixel, exit);
  pixels = pixels * static_cast<int>(screen.graph.turns(from)) +
           hidden_tiles(screen.board, from, exit) * pixels_per_tile;
  const std::uint8_t item = screen.item_at(from);
  const std::uint32_t wait = item == mark::dot ? screen.dot_wait : screen.energizer_wait;
  return step.time + pixels * pixel_time + (item != 0 ? time_of_ticks(screen.stage, wait) : 0);
}

/// An enemy as he reckons with it.
struct Chaser {
  Pose pose;
  int time = 0;            ///< When it enters that tile.
  int harmless_until = 0;  ///< It is blue till then.
  int usual_pace = 0;      ///< These three are times for a plain tile.
  int blue_pace = 0;
  int slow_pace = 0;

  /// Returns how long it takes over a tile that it enters at `when`, and leaves by `exit`.
  [[nodiscard]] int time_over(const Screen& screen, Tile tile, int when, Direction exit) const {
    int pace = when < harmless_until ? blue_pace : usual_pace;
    if ((screen.board.marks_at(tile) & mark::slow) != 0) pace = slow_pace;
    return pace *
           (static_cast<int>(screen.graph.turns(tile)) + hidden_tiles(screen.board, tile, exit));
  }
};

}  // namespace ghostwalk::automatic
