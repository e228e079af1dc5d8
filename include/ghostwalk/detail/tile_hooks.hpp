// How the tile mover calls on keys, senses and patience.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <ghostwalk/detail/patience.hpp>
#include <ghostwalk/detail/tile_play.hpp>

namespace ghostwalk::detail {

constexpr void wake_walkers(TilePlay& play) {
  for (Walker& walker : play.walkers) {
    walker.last_move = walker.heading = walker.plan =
        wake(play, play.place_of(walker), {walker.tile, walker.last_move});
  }
}

constexpr std::optional<Order> order_walker(TilePlay& play, const Walker& walker) {
  return order_for(play, play.place_of(walker), {walker.tile, walker.last_move},
                   play.state->fright_frames > 0);
}

constexpr void open_tile_doors(TilePlay& play, std::size_t player) {
  play.use_key(player, [&](const Tile& door) { play.heed_wall(door); });
}

constexpr void send_hunters(TilePlay& play) {
  const std::uint32_t patience = play.steering.rules.patience;
  for (std::size_t number = 0; patience > 0 && number < play.party.size(); ++number) {
    if (play.party[number].still_frames < patience) continue;
    send_hunter(play, number, [&](std::size_t ghost) {
      return play.state->fright_frames == 0 ? std::optional{play.walkers[ghost].tile}
                                            : std::nullopt;
    });
  }
}

constexpr void look_round(TilePlay& play) {
  for (const Walker& walker : play.walkers) {
    const std::size_t ghost = play.place_of(walker);
    if (play.steering.rules.cast[ghost].sight > 0)
      look(play, ghost, {walker.tile, walker.last_move});
  }
}

inline constexpr TileHooks tile_hooks{wake_walkers, order_walker, open_tile_doors, send_hunters,
                                      look_round};

}  // namespace ghostwalk::detail
