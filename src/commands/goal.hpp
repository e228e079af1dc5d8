// The options that say what the player must do, which `solve` and `run` share.
#pragma once

#include <optional>

#include <ghostwalk/analysis/route.hpp>

#include "commands/caller.hpp"

namespace ghostwalk::commands {

struct GoalRequest {
  std::optional<Aim> aim{};
  std::optional<Tile> to{};
  bool unseen = false;
  bool turns = false;
};

void add_goal_options(Options& options, GoalRequest& goal);

/// Without an aim, it is to reach the tile or else the level's exit, or else to clear the level.
Result<Objective> objective_for(const Level& level, const GoalRequest& goal);

}  // namespace ghostwalk::commands
