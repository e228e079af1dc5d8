// How the world calls on keys, senses and patience.
#pragma once

#include <cstddef>
#include <optional>

#include <ghostwalk/detail/patience.hpp>
#include <ghostwalk/detail/replanning.hpp>

namespace ghostwalk::detail {

constexpr void wake_ghosts(Play& play) {
  for (Ghost& ghost : play.ghosts) {
    if (ghost.activity != Activity::maze) continue;
    ghost.heading = wake(play, play.place_of(ghost), {ghost.tile, ghost.heading});
    drop_plan(ghost);
  }
}

/// Returns the order for a ghost that is at a centre, if it has one.
constexpr std::optional<Order> order_ghost(Play& play, Ghost& ghost) {
  if (ghost.is_eaten()) return std::nullopt;
  const std::size_t place = play.place_of(ghost);
  const Character& character = play.character(ghost);
  if (!play.steering.board.grid.contains(ghost.ahead)) {
    // Off screen there is nothing to decide, and nobody under orders heeds a reversal.
    if (!character.routine && sought_by(play.party, place) == play.party.size())
      return std::nullopt;
    const Exits ways =
        View{play.steering.exits_for(character, ghost.ahead), ghost.heading}.allowed();
    return ways.empty() ? Order{ghost.heading, false} : Order{ways.first(), true};
  }
  if (play.minds != nullptr && play.minds[place].wait > 0) {
    --play.minds[place].wait;
    return Order{ghost.heading, false};
  }
  const std::optional<Order> order =
      order_for(play, place, {ghost.ahead, ghost.heading}, ghost.is_blue);
  // A routine's wait lasts as long as crossing a tile does.
  if (order && !order->moves && character.routine) play.minds[place].wait = pixels_per_tile - 1;
  return order;
}

constexpr void open_doors(Play& play, std::size_t player) {
  play.use_key(player, [&](const Tile& door) {
    for (Ghost& ghost : play.ghosts) heed_wall(play, ghost, door);
  });
}

/// Lets enemies look in every frame, so that nobody slips across a view between their turns.
constexpr void watch_players(Play& play) {
  for (std::size_t place = 0; play.minds != nullptr && place < play.ghosts.size(); ++place) {
    const Ghost& ghost = play.ghosts[place];
    if (ghost.activity == Activity::maze && play.character(ghost).sight > 0) {
      look(play, place, {ghost.tile, ghost.heading});
    }
  }
  const std::uint32_t patience = play.steering.rules.patience;
  for (std::size_t number = 0; patience > 0 && number < play.party.size(); ++number) {
    Player& player = play.party[number];
    if (number > 0) count_still_frame(player, patience);  // The frame counts the first itself.
    if (player.still_frames < patience) continue;
    send_hunter(play, number, [&](std::size_t place) {
      const Ghost& ghost = play.ghosts[place];
      const bool hunts = ghost.activity == Activity::maze && !ghost.is_blue;
      return hunts ? std::optional{play.steering.wrapped(ghost.ahead)} : std::nullopt;
    });
  }
}

inline constexpr WorldHooks world_hooks{wake_ghosts, order_ghost, open_doors, watch_players};

}  // namespace ghostwalk::detail
