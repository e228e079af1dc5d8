// The bomber game's enemy. The game gives each blast zone a high cost, and this keeps out of them.
#pragma once

#include <ghostwalk/character.hpp>

namespace bomber {

namespace gw = ghostwalk;

inline constexpr unsigned danger = 200;  ///< The cost of a tile that a bomb will burn.

/// Returns the exit that is the fewest steps from a safe tile.
inline gw::Exits way_to_safety(const gw::Senses& senses) {
  gw::WalkSearch& search = senses.search;
  const gw::BoardGraph& graph = search.graph();
  search.begin({.is_backward = true, .counts_costs = false});
  for (gw::Tile tile; tile.y < graph.grid.height(); ++tile.y) {
    for (tile.x = 0; tile.x < graph.grid.width(); ++tile.x) {
      if (graph.grid.is_open(tile) && graph.cost(tile) < danger) search.add_source(tile);
    }
  }
  while (search.advance()) {
  }
  gw::ByDirection<std::uint32_t> steps;
  for (const gw::Direction exit : senses.exits) {
    steps[exit] = search.distance(graph.destination(senses.self.tile, exit));
  }
  return gw::least_far(senses.exits, steps);
}

/// Leaves a blast zone, or else walks towards the nearest player, or paces while it is walled in.
inline gw::Action stalk(const gw::Senses& senses) {
  const gw::BoardGraph& graph = senses.search.graph();
  const gw::Tile here = senses.self.tile;
  if (graph.cost(here) == danger) return {gw::evenly(way_to_safety(senses))};

  gw::Exits safe;
  for (const gw::Direction exit : senses.exits) {
    if (graph.cost(graph.destination(here, exit)) < danger) safe = safe.with(exit);
  }
  gw::Way best;
  for (const gw::Tile& player : senses.players) {
    if (const gw::Way way = senses.way_to(player); way.length < best.length) best = way;
  }
  const bool is_walled_in = best.length == gw::unreachable;
  return {
      gw::evenly(is_walled_in ? gw::View{safe, senses.self.heading}.allowed() : best.exits & safe)};
}

inline constexpr gw::Character stalker{
    .name = "stalker", .speed = 60, .routine = gw::Routine{stalk, {.players = true}}};

}  // namespace bomber
