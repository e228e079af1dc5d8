#include "analysis/guard_faults.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include <ghostwalk/game.hpp>
#include <ghostwalk/patrol.hpp>

#include "analysis/owned_search.hpp"
#include "model/option_values.hpp"

namespace ghostwalk {
namespace {

/// Follows a guard for two rounds, since the way back may differ, and returns the waypoints that it
/// has to skip.
std::vector<Tile> skipped_waypoints(const Character& ghost, OwnedSearch& search) {
  const detail::Stops stops{ghost};
  std::vector<Tile> skipped;
  std::set<std::size_t> is_skipped;
  Tile at = ghost.start ? ghost.start->tile : ghost.route.front();
  for (std::size_t stop = 0; stop < 2 * stops.size(); ++stop) {
    const Tile next = stops[stop % stops.size()];
    if (is_skipped.contains(search.graph().grid.index(next))) continue;
    if (search.graph().grid.is_open(next) && search.way(at, next).length != unreachable) {
      at = next;
    } else {
      is_skipped.insert(search.graph().grid.index(next));
      skipped.push_back(next);
    }
  }
  return skipped;
}

void inspect_start(const Scenario& scenario, const World& world, Findings& findings) {
  const std::vector<std::string> names = scenario.ghost_names();
  for (std::size_t player = 0; player < world.rules().players; ++player) {
    for (std::size_t ghost = 0; ghost < names.size(); ++ghost) {
      if (world.rules().cast[ghost].is_prey || !world.sees(ghost, player)) continue;
      findings.add({"start-in-view",
                    names[ghost] + ", on " + to_text(world.pose(ghost).tile) +
                        ", sees the player as the level begins.",
                    world.player(player).tile});
    }
  }
}

void inspect_routes(const Level& level, const Scenario& scenario, const BoardGraph& at_start,
                    Findings& findings) {
  const std::vector<std::string> names = scenario.ghost_names();
  for (const auto& [ghost, tile] : scenario.sealed_waypoints()) {
    findings.add(mendable({"unreachable-waypoint",
                           names[ghost] + " skips this waypoint, which is sealed off.", tile}));
  }
  OwnedSearch doors_shut{at_start};
  OwnedSearch doors_open{level.playfield.graph()};
  for (std::size_t ghost = 0; ghost < names.size(); ++ghost) {
    const Character& character = scenario.setup().rules.cast[ghost];
    if (character.route.empty()) continue;
    const std::vector<Tile> for_good = skipped_waypoints(character, doors_open);
    for (const Tile tile : skipped_waypoints(character, doors_shut)) {
      const bool is_for_good = std::count(for_good.begin(), for_good.end(), tile) > 0;
      const std::string when = is_for_good ? ", as it has no way there from the rest of its route."
                                           : " until a door opens.";
      const Finding finding{"unreachable-waypoint", names[ghost] + " skips this waypoint" + when,
                            tile};
      findings.add(is_for_good ? mendable(finding) : finding);
    }
  }
}

}  // namespace

bool has_sighted_enemy(const Rules& rules) {
  return std::any_of(rules.cast.begin(), rules.cast.end(),
                     [](const Character& each) { return each.sight > 0 && !each.is_prey; });
}

void find_guard_faults(const Level& level, const Scenario& scenario, Findings& findings) {
  const Rules& rules = scenario.setup().rules;
  const auto has_route = [](const Character& each) { return !each.route.empty(); };
  if (!has_sighted_enemy(rules) && scenario.sealed_waypoints().empty() &&
      std::none_of(rules.cast.begin(), rules.cast.end(), has_route)) {
    return;
  }
  const Game game = *Game::start(scenario.setup());
  inspect_start(scenario, game, findings);
  inspect_routes(level, scenario, game.graph(), findings);
}

}  // namespace ghostwalk
