// Prey: it keeps a way out if it can, and then as far from the players as it can.
//
// A tile is safe if the runner can get there before any player. It has a way out while its safe
// tiles hold a loop, or meet the rest of the maze in two places, which also makes a loop. One
// pursuer who is no faster cannot take that away, unless terrain favours him.
#pragma once

#include <array>
#include <cstdint>

#include <ghostwalk/character.hpp>

namespace ghostwalk {
namespace detail {

class Flight {
 public:
  /// Of two moves the better has the greater rank.
  using Rank = std::array<std::uint32_t, 4>;

  constexpr explicit Flight(const Senses& senses)
      : players_(senses.search), own_(senses.second_search), here_(senses.self.tile) {
    players_.begin({.actor = Actor::player});
    for (const Tile& player : senses.players) {
      if (own_.graph().grid.contains(player)) players_.add_source(player);
    }
  }

  /// Returns how far the nearest player has to walk to a tile.
  GHOSTWALK_NOINLINE constexpr std::uint32_t gap(const Tile& tile) {
    while (players_.distance(tile) == unreachable && players_.advance()) {
    }
    return players_.distance(tile);
  }

  /// Ranks a move to a tile. To its own is a wait.
  GHOSTWALK_NOINLINE constexpr Rank rank(const Tile& to) {
    const std::uint32_t delay = to == here_ ? 1 : own_.graph().cost(to);
    if (gap(to) <= delay) return {0, gap(to)};
    std::uint32_t spare = 0;
    while (spare < ample && has_way_out(to, delay + spare)) ++spare;
    if (spare == 0) {
      // It is cornered, so it makes for wherever it will last longest.
      const Outlook best = look_past(to, delay, unreachable);
      return {1, best.gap, unreachable - best.turns};
    }
    const Outlook best = look_past(to, delay, look_ahead);
    return {1 + spare, gap(to), best.goes_on ? 1U : 0U, best.gap};
  }

 private:
  static constexpr std::uint32_t ample = 4;       ///< Turns in hand, beyond which it is no safer.
  static constexpr std::uint32_t look_ahead = 8;  ///< Turns.

  /// The tile furthest from the players, of the safe ones that a move leads to.
  struct Outlook {
    std::uint32_t gap;
    std::uint32_t turns;  ///< To get there.
    bool goes_on;         ///< The move is not into a dead end.
  };

  constexpr void set_out(const Tile& from) {
    own_.begin({});
    own_.add_source(from);
  }

  /// Returns whether the search can come to a tile from two sides.
  [[nodiscard]] constexpr bool closes_loop(const Tile& tile) const {
    unsigned sides = 0;
    for (const Direction exit : own_.graph().exits(tile)) {
      if (own_.distance(own_.graph().destination(tile, exit)) != unreachable) ++sides;
    }
    return sides > 1;
  }

  /// Returns whether it would have a way out, if it left a tile this many turns from now.
  constexpr bool has_way_out(const Tile& from, std::uint32_t delay) {
    if (gap(from) <= delay) return false;
    unsigned openings = 0;
    const auto is_safe = [&](const Tile& tile, std::uint32_t turns) {
      const bool is_first = delay + turns < gap(tile);
      if (!is_first) ++openings;
      if (is_first && closes_loop(tile)) openings += 2;
      return is_first;
    };
    for (set_out(from); openings < 2 && own_.advance(is_safe);) {
    }
    return openings >= 2;
  }

  constexpr Outlook look_past(const Tile& to, std::uint32_t delay, std::uint32_t most_turns) {
    if (to == here_) return {gap(to), 0, true};
    Outlook best{gap(to), delay, false};
    const auto is_safe = [&](const Tile& tile, std::uint32_t turns) {
      if (tile == here_) return false;
      const bool may_enter = turns <= most_turns && delay + turns < gap(tile);
      best.goes_on = best.goes_on || !may_enter || closes_loop(tile);
      if (may_enter && gap(tile) > best.gap) best = {gap(tile), delay + turns, best.goes_on};
      return may_enter;
    };
    for (set_out(to); own_.advance(is_safe);) {
    }
    return best;
  }

  WalkSearch& players_;
  WalkSearch& own_;
  Tile here_;
};

constexpr Action flee_players(const Senses& senses) {
  Flight flight{senses};
  const Tile& here = senses.self.tile;
  Action action = wait(senses.memory);
  if (flight.gap(here) == unreachable) return action;
  // A wait loses only to a move that is safer, or further from them.
  Flight::Rank best = flight.rank(here);
  best[2] = best[3] = unreachable;
  for (const Direction exit : senses.exits) {
    const Flight::Rank rank = flight.rank(senses.search.graph().destination(here, exit));
    if (rank <= best) continue;
    best = rank;
    action.weights = only(exit);
  }
  return action;
}

}  // namespace detail

/// The routine of a runner, and of frightened ghosts under Rules::fright_flees.
inline constexpr Routine run_away{detail::flee_players, {.players = true}};

inline constexpr Character runner{
    .name = "runner", .scatter = Scatter::never, .routine = run_away, .is_prey = true};

}  // namespace ghostwalk
