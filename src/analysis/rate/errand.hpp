// Where an automatic player is making for: an item, a key or the exit.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/owned_search.hpp"
#include "analysis/rate/screen.hpp"

namespace ghostwalk::automatic {

/// He can see the whole maze, so he knows the way to a goal however far it is.
class Errand {
 public:
  Errand(const Screen& screen, std::optional<Tile> exit);

  /// Returns whether he gains by entering a tile.
  [[nodiscard]] bool is_goal(const Screen& screen, Tile tile) const;

  /// Chooses a goal if he needs one. Returns whether he is nearer to it than he has yet been.
  bool update(const Screen& screen);

  /// Returns the walk from a tile to that goal, or `unreachable`. With no goal, it is 0.
  std::uint32_t distance(Tile tile);

 private:
  /// Returns the exit if the way is open, or else the nearest goal that he can come back from, or
  /// else the nearest.
  std::optional<Tile> choose_goal(const Screen& screen);

  std::optional<Tile> exit_;
  std::vector<Terrain> shut_doors_;  ///< Those that have keys.
  bool has_chosen_ = false;
  std::optional<Tile> goal_;
  std::uint32_t nearest_ = unreachable;
  OwnedSearch backward_;  ///< To the goal, once there is one.
  OwnedSearch forward_;
};

}  // namespace ghostwalk::automatic
