// What the C interface does alike for the world and the tile mover.
#pragma once

#include <cstddef>
#include <cstdint>

#include "c/starter.hpp"

namespace ghostwalk::capi {

inline bool take_event(Events& unread, gw_event& event) {
  if (unread.empty()) return false;
  const Event& next = unread.front();
  event = {to_c(next.tile()), next.ghost, code(next.kind), next.player};
  unread = unread.subspan(1);
  return true;
}

/// Returns a bit for each player that a ghost sees.
std::uint8_t players_seen(const auto& mover, std::size_t ghost) {
  unsigned seen = 0;
  for (std::size_t player = 0; player < mover.rules().players; ++player) {
    seen |= mover.sees(ghost, player) ? 1U << player : 0;
  }
  return code(seen);
}

gw_eye eye_of(const auto& mover, std::size_t ghost) {
  const Character& character = mover.rules().cast[ghost];
  const Pose pose = mover.pose(ghost);
  return {to_c(pose.tile), character.sight, character.cone, code(pose.heading)};
}

gw_status inspect_player(const auto& mover, std::size_t number, gw_player& info) {
  if (number >= mover.rules().players) return GW_BAD_ARGUMENT;
  const Player& player = mover.player(number);
  info = {to_c(player.pixel), to_c(player.tile), code(player.facing), player.is_playing()};
  return GW_OK;
}

inline std::uint32_t try_move(const BoardGraph& graph, const Pose& move, gw_point& to) {
  if (!is_valid(move.heading) || !graph.exits(move.tile, Actor::player).has(move.heading)) return 0;
  const Tile end = graph.destination(move.tile, move.heading);
  to = to_c(end);
  return graph.turns(end);
}

}  // namespace ghostwalk::capi
