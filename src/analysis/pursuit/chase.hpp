// A hunter, and its leader if it has one, played on the runtime's own tile mover.
#pragma once

#include <optional>

#include <ghostwalk/analysis/capture.hpp>
#include <ghostwalk/game.hpp>

namespace ghostwalk::pursuit {

class Chase {
 public:
  /// The setup and the hunter must be valid. Every door is open.
  Chase(const Setup& setup, const Hunter& hunter, Pose player, std::uint32_t seed);

  void place(GhostState ghost, std::optional<Pose> leader);

  /// Returns the hunter's new tile.
  Tile step();

 private:
  TileGame game_;  ///< The hunter is the last of its cast.
  bool is_frightened_;
};

}  // namespace ghostwalk::pursuit
