// A tile mover in play: how its ghosts plan, take their turns and touch the players.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/common_play.hpp>
#include <ghostwalk/tile_state.hpp>

namespace ghostwalk::detail {

struct TileStateParts {
  std::span<TileState> header;
  std::span<Walker> walkers;
  CommonStateParts common;

  constexpr TileStateParts(const Needs& needs, BumpAllocator& allocator)
      : header(allocator.take<TileState>(1)),
        walkers(allocator.take<Walker>(needs.ghosts)),
        common(needs, allocator) {}
};

struct TileScratchParts {
  std::span<Event> events;
  SteeringParts steering;

  // In one step a player can be touched and have a hunter sent, and an enemy can change its alert
  // on each of its turns.
  constexpr TileScratchParts(const Needs& needs, BumpAllocator& allocator)
      : events(allocator.take<Event>(2 * needs.players +
                                     (needs.has_minds ? needs.ghosts * (max_speed / 100) : 0))),
        steering(needs.hunters_targets(), needs, allocator) {}
};

struct TilePlay;

/// The ways in to keys, senses and patience. An Embedded level that needs none links none.
struct TileHooks {
  void (*wake)(TilePlay&);
  std::optional<Order> (*order)(TilePlay&, const Walker&);
  void (*use_key)(TilePlay&, std::size_t player);
  void (*send_hunters)(TilePlay&);
  void (*look)(TilePlay&);
};

/// What a step reads most. It comes first, where a small processor has short instructions for it.
struct TileView {
  TileState* state;
  std::span<Walker> walkers;
  const TileHooks* hooks;  ///< Null if the level needs none.
};

struct TilePlay : TileView, CommonPlay<Tunnels::directly> {
  static constexpr int turn = 100;  ///< In the units of Walker::credit.

  constexpr TilePlay(const Setup& setup, const TileStateParts& kept,
                     const TileScratchParts& scratch, const TileHooks* needed)
      : TileView{kept.header.data(), kept.walkers, needed},
        CommonPlay(setup, kept.header.front(), kept.common, scratch) {}

  [[nodiscard]] constexpr std::size_t place_of(const Walker& walker) const {
    return static_cast<std::size_t>(&walker - walkers.data());
  }

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr Tile ahead_of(const Walker& walker) const {
    return walker.moves_planned > 0 ? steering.destination(walker.tile, walker.heading)
                                    : walker.tile;
  }

  /// Plays a step, and returns the place in the cast of the first ghost that touched a player, or
  /// else the size of the cast.
  constexpr std::size_t step(const std::span<const bool>& moves) {
    const std::span<const Character> cast = steering.rules.cast;
    log.clear();
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
      if (moves.empty() || (ghost < moves.size() && moves[ghost])) {
        walkers[ghost].credit += cast[ghost].speed;
      }
    }
    Touchers touchers;
    touchers.fill(2 * cast.size());
    if (hooks != nullptr) hooks->send_hunters(*this);
    for (bool is_first = true;; is_first = false) {
      find_touchers(touchers, is_first ? state->movers : 0);
      if (minds != nullptr) hooks->look(*this);
      bool is_any_due = false;
      bool is_any_late = false;
      for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
        is_any_due = is_any_due || walkers[ghost].credit >= turn;
        is_any_late = is_any_late || is_late(walkers[ghost], cast[ghost]);
      }
      if (!is_any_due) break;
      if (is_any_late) each_walker(&TilePlay::catch_up);
      each_walker(&TilePlay::advance);
    }
    state->movers = 0;
    return announce(touchers);
  }

  /// Lets each ghost act in turn among all the others.
  constexpr void each_walker(void (TilePlay::*act)(Walker&, const Character&)) {
    const std::span<const Character> cast = steering.rules.cast;
    // Of ghosts that part, only those that have acted count, or two that are as one would both
    // give way.
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
      if (cast[ghost].is_solid) set_occupied(ghost, true);
    }
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
      if (cast[ghost].is_solid) set_occupied(ghost, false);
      (this->*act)(walkers[ghost], cast[ghost]);
      set_occupied(ghost, true);
    }
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) set_occupied(ghost, false);
  }

  /// Makes a ghost's heading its next move, and plans the one after.
  constexpr void set_off(Walker& walker, const Character& character) {
    drop_plan(walker);
    if (character.decides_on_arrival() || !steering.exits(walker.tile).has(walker.heading)) return;
    walker.moves_planned = 1;
    const std::optional<Direction> plan = choose_exit(walker, character, walker.heading);
    walker.plan = plan.value_or(walker.heading);
    if (plan) {
      walker.moves_planned = 2;
    } else {
      walker.plans_to_wait = true;
    }
  }

  constexpr void turn_back(Walker& walker, const Character& character) {
    const Direction back = opposite(walker.last_move);
    if (character.routine || !steering.exits(walker.tile).has(back)) return;
    if (character.is_solid) walker.last_move = back;
    walker.heading = back;
    set_off(walker, character);
  }

  static constexpr void drop_plan(Walker& walker) {
    walker.moves_planned = 0;
    walker.plans_to_wait = false;
  }

  /// Drops the plans that a tile which has opened or closed may affect.
  constexpr void heed_wall(const Tile& changed) {
    for (Walker& walker : walkers) {
      bool is_affected =
          steering.rules.cast[place_of(walker)].needs_distances() || steering.has_terrain();
      for (const Direction exit : tie_order) {
        const Tile beside = steering.board.grid.neighbour(changed, exit);
        is_affected = is_affected || beside == walker.tile || beside == ahead_of(walker);
      }
      if (is_affected) drop_plan(walker);
    }
  }

 private:
  /// For each player, the first ghost in the cast that has touched him. One that he may eat has the
  /// size of the cast added, so that it hides no other.
  using Touchers = std::array<std::size_t, max_players>;

  /// A ghost that is still entering a costly tile has not reached a player who stands there. It is
  /// across two tiles, though, and touches one who has just stepped onto either.
  [[nodiscard]] constexpr bool touches(const Walker& walker, const Tile& player,
                                       bool has_moved) const {
    if (walker.credit >= 0) return walker.tile == player;
    return has_moved && (walker.tile == player ||
                         steering.move_onto(walker.tile, walker.last_move).from == player);
  }

  constexpr void find_touchers(Touchers& touchers, std::uint32_t movers) const {
    for (std::size_t number = 0; number < party.size(); ++number, movers /= 2) {
      const Player& player = party[number];
      for (std::size_t ghost = 0; ghost < walkers.size(); ++ghost) {
        if (!touches(walkers[ghost], player.tile, movers % 2 != 0) || !player.is_playing())
          continue;
        const Character& character = steering.rules.cast[ghost];
        const bool is_eaten = character.is_prey || (state->fright_frames > 0 && !character.routine);
        const std::size_t rank = is_eaten ? ghost + walkers.size() : ghost;
        if (rank < touchers[number]) touchers[number] = rank;
      }
    }
  }

  constexpr std::size_t announce(const Touchers& touchers) {
    std::size_t first = walkers.size();
    for (std::size_t number = 0; number < party.size(); ++number) {
      const bool is_eaten = touchers[number] >= walkers.size();
      const std::size_t ghost = touchers[number] - (is_eaten ? walkers.size() : 0);
      if (ghost == walkers.size()) continue;
      log.add(is_eaten ? EventKind::ghost_eaten : EventKind::caught, party[number].tile, ghost,
              number);
      if (ghost < first) first = ghost;
    }
    return first;
  }

  static constexpr bool is_late(const Walker& walker, const Character& character) {
    return walker.credit >= turn && walker.moves_planned == 0 && !walker.plans_to_wait &&
           !character.decides_on_arrival();
  }

  constexpr void set_occupied(std::size_t ghost, bool is_in) {
    if (!steering.occupancy.is_kept()) return;
    const Walker& walker = walkers[ghost];
    const bool claims = steering.rules.ghosts_part && walker.moves_planned == 2;
    const Occupant entry{steering.slot(ahead_of(walker)), steering.rules.cast[ghost].is_solid,
                         claims ? Exits{}.with(walker.plan) : Exits{}};
    is_in ? steering.occupancy.add(entry) : steering.occupancy.remove(entry);
  }

  /// Chooses a ghost's exit from the tile ahead, where it arrives on this heading.
  constexpr std::optional<Direction> choose_exit(Walker& walker, const Character& character,
                                                 Direction heading) {
    const Arrival arrival{ahead_of(walker), heading, walker.memory, walker.may_turn};
    walker.may_turn = false;
    const auto look = [&] {
      const Walker& leader = walkers[steering.leader];
      Situation situation = situation_of(place_of(walker));
      situation.scatters =
          character.scatter != Scatter::never && steering.mode(false) == Mode::scatter;
      situation.leader = walker.moves_planned > 0
                             ? Move{leader.tile, ahead_of(leader)}
                             : steering.move_onto(leader.tile, leader.last_move);
      return situation;
    };
    return steering.sample(state->fright_frames > 0 ? steering.flee(character, arrival)
                                                    : steering.decide(character, arrival, look),
                           walker.memory);
  }

  /// Chooses for a ghost that has no move planned. Returns false if it waits.
  constexpr bool decide_here(Walker& walker, const Character& character) {
    const std::optional<Direction> exit = choose_exit(walker, character, walker.last_move);
    if (!exit) return false;
    walker.heading = *exit;
    set_off(walker, character);
    return true;
  }

  /// A ghost that has no plan makes one before anybody moves, as it would have done a step ago.
  constexpr void catch_up(Walker& walker, const Character& character) {
    if (is_late(walker, character)) decide_here(walker, character);
  }

  /// Sets `heading` for a ghost whose turn it is. Returns false if it waits.
  constexpr bool choose_move(Walker& walker, const Character& character) {
    if (hooks != nullptr) {
      if (const std::optional<Order> order = hooks->order(*this, walker)) {
        drop_plan(walker);
        walker.last_move = walker.heading = walker.plan = order->facing;
        return order->moves;
      }
    }
    return character.is_solid ? decide_here(walker, character) : walker.moves_planned > 0;
  }

  constexpr void advance(Walker& walker, const Character& character) {
    if (walker.credit < turn) return;
    if (!choose_move(walker, character)) {
      walker.credit -= turn;
      walker.plans_to_wait = false;
      return;
    }
    walker.tile = steering.destination(walker.tile, walker.heading);
    walker.credit -= turn * static_cast<int>(steering.graph().turns(walker.tile));
    walker.last_move = walker.heading;
    if (walker.moves_planned == 2) {
      walker.heading = walker.plan;
      set_off(walker, character);
    } else {
      walker.moves_planned = 0;
    }
  }
};

}  // namespace ghostwalk::detail
