// What both movers have in play: the board, the players, the enemies' minds and the events.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/minds.hpp>
#include <ghostwalk/detail/steering.hpp>
#include <ghostwalk/events.hpp>

namespace ghostwalk::detail {

struct CommonStateParts {
  std::span<Player> other_players;
  std::span<Mind> minds;
  BoardChanges changes;

  constexpr CommonStateParts(const Needs& needs, BumpAllocator& allocator)
      : other_players(allocator.take<Player>(needs.players - 1)),
        minds(allocator.take<Mind>(needs.has_minds ? needs.ghosts : 0)),
        changes{
            allocator.take<std::uint8_t>(needs.has_live_walls ? needs.tiles : 0).data(),
            allocator
                .take<std::uint8_t>(needs.has_live_costs ? CostChanges::bytes_for(needs.tiles) : 0)
                .data()} {}
};

/// What a routine, or a hunter out of patience, does in place of steering by its rule.
struct Order {
  Direction facing = Direction::up;
  bool moves = false;
};

template <Tunnels Joined>
struct CommonPlay {
  Mind* minds;  ///< By place in the cast, or null if the level needs none.
  Party party;
  EventLog log;
  Steering<Joined> steering;

  constexpr CommonPlay(const Setup& setup, auto& header, const CommonStateParts& kept,
                       const auto& scratch)
      : minds(kept.minds.data()),
        party(header.player, kept.other_players),
        log(scratch.events),
        steering(setup, header.common, kept.changes, scratch.steering) {}

  /// Puts a player on his start, as he is when a life begins.
  constexpr void start_player(std::size_t number) const {
    Board drawn = steering.board;
    drawn.grid = steering.drawn();
    put_player(party[number] = {}, start_of_player(drawn, number), drawn.player_facing);
  }

  /// Returns what a ghost knows of the player that it is after.
  [[nodiscard]] constexpr Situation situation_of(std::size_t ghost) const {
    std::size_t prey = 0;
    if (minds != nullptr) {
      const Mind& mind = minds[ghost];
      if (steering.rules.cast[ghost].sight > 0) {
        return {.player = mind.memory.tile,
                .facing = static_cast<Direction>(mind.memory.flags % 4),
                .wanders = mind.memory.alert == Alert::patrol};
      }
      prey = mind.prey > 0 ? mind.prey - 1U : 0;
    }
    return {party[prey].tile, party[prey].facing};
  }

  [[nodiscard]] constexpr Memory memory_of(std::size_t ghost) const {
    return minds != nullptr && ghost < steering.rules.cast.size() ? minds[ghost].memory : Memory{};
  }

  constexpr void clear_mind(std::size_t ghost) const {
    if (minds != nullptr) minds[ghost] = {};
  }

  /// Opens the doors of the key that a player is on, and calls `opened(Tile)` after each.
  constexpr void use_key(std::size_t player, auto opened) {
    const Tile tile = party[player].tile;
    if (!steering.graph().is_key(tile)) return;
    bool has_opened = false;
    for (const Terrain& piece : steering.board.terrain) {
      if (piece.kind != TerrainKind::door || !piece.has_key || piece.other != tile) continue;
      if (!steering.change_wall(piece.tile, true)) continue;
      opened(piece.tile);
      has_opened = true;
    }
    if (has_opened) log.add(EventKind::door_opened, tile, 0, player);
  }
};

}  // namespace ghostwalk::detail
