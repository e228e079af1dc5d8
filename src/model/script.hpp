// A player who walks a fixed round on the tile mover, for runs that must be the same everywhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/tile_mover.hpp>

namespace ghostwalk {

struct Script {
  std::span<const Tile> waypoints;  ///< He starts on the first, and walks straight to each in turn.
  std::uint32_t frames = 0;         ///< The length of the whole run.
  std::uint32_t frames_per_step = 1;
  std::uint32_t fright_frame = 0;  ///< The frame in which the one fright begins.
  std::uint32_t fright_frames = 0;
};

class ScriptedPlayer {
 public:
  constexpr explicit ScriptedPlayer(const Script& script) : script_(script) {}

  /// Plays on a TileMover, or on anything that has its calls.
  void play_frame(auto& mover) {
    mover.count_frame();
    if (++frame_ == script_.fright_frame) mover.frighten(script_.fright_frames);
    if (++frames_since_step_ < script_.frames_per_step) return;
    frames_since_step_ = 0;

    const std::span<const Tile> waypoints = script_.waypoints;
    Pose player{mover.state().player.tile, mover.state().player.facing};
    player.tile = player.tile + step_of(player.heading);
    if (player.tile == waypoints[goal_] && ++goal_ == waypoints.size()) goal_ = 0;
    player.heading = bearing(waypoints[goal_] - player.tile).first();
    if (mover.report(player) == Status::ok) mover.step();
  }

 private:
  Script script_;
  std::uint32_t frame_ = 0;
  std::uint32_t frames_since_step_ = 0;
  std::size_t goal_ = 1;  ///< The waypoint that he is walking to.
};

/// Returns a run's checksum, with one more ghost's tile added.
constexpr std::uint16_t add_to_checksum(std::uint16_t checksum, Tile tile) {
  return static_cast<std::uint16_t>((checksum * 33 + tile.x) * 33 + tile.y);
}

}  // namespace ghostwalk
