// The two kinds of player: one that the world steers by a stick, and one that the game moves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include <ghostwalk/detail/contact.hpp>
#include <ghostwalk/detail/house.hpp>
#include <ghostwalk/detail/modes.hpp>

namespace ghostwalk::detail {

/// Returns mark::dot, mark::energizer, or 0.
constexpr std::uint8_t item_at(const Play& play, Tile tile) {
  const std::uint8_t item = play.steering.board.marks_at(tile) & mark::item;
  if (item == 0) return 0;
  const std::size_t index = play.steering.board.grid.index(tile);
  return ((play.eaten[index / 32] >> (index % 32)) & 1U) == 0 ? item : 0;
}

/// The tile must have an item.
constexpr void remove_item(Play& play, Tile tile) {
  const std::size_t index = play.steering.board.grid.index(tile);
  play.eaten[index / 32] |= std::uint32_t{1} << (index % 32);
  ++play.state->items_eaten;
  --play.state->items_left;
  earn_elroy(play);
}

GHOSTWALK_NOINLINE constexpr void eat(Play& play, Player& player, std::size_t number) {
  player.has_eaten_here = true;
  if (play.steering.has_terrain() && play.hooks != nullptr) play.hooks->use_key(play, number);
  const std::uint8_t item = item_at(play, player.tile);
  if (item == 0) return;
  const Rules& rules = play.steering.rules;
  const bool is_dot = item == mark::dot;
  remove_item(play, player.tile);
  count_item(play);
  player.wait = static_cast<std::uint16_t>((is_dot ? rules.dot_wait : rules.energizer_wait) *
                                           play.state->passes);
  play.announce(is_dot ? EventKind::dot_eaten : EventKind::energizer_eaten, nullptr, number);
  if (!is_dot) frighten(play, play.stage->fright_ticks);
}

/// Moves a player without his passing any tile between.
constexpr void jump(Play& play, Player& player, const Pixel& pixel, Direction facing) {
  if (put_player(player, pixel, facing)) play.state->contact_is_due = true;
}

/// Ghosts are tested only as a pass begins. Were that all, one could leave the tile that he enters.
constexpr bool sweeps_into_ghost(Play& play) {
  return play.steering.rules.contact == Contact::swept && test_contact(play, *play.state);
}

class SteeredPlayer {
 public:
  constexpr explicit SteeredPlayer(Stick stick, std::size_t number = 0)
      : stick_(stick), number_(number) {}

  /// Plays one pass. Returns whether play stops.
  constexpr bool move(Play& play, WorldState& state) const {
    Player& player = number_ == 0 ? state.player : play.party[number_];
    if (player.wait > 0) {
      --player.wait;
      return false;
    }
    if (!play.moves_a_pixel(player,
                            state.fright_ticks > 0 ? Gait::energized_player : Gait::player) ||
        !player.is_playing()) {
      return false;
    }
    state.items_seen = state.items_eaten;

    const Exits exits = play.steering.exits(player.tile, Actor::player);
    if (stick_ && exits.has(*stick_)) {
      player.facing = *stick_;
    } else if (!exits.has(player.facing) &&
               reach(centre_of(player.tile) - player.pixel, player.facing) <= 0) {
      return false;
    }
    auto& [x, y] = player.pixel;
    const Offset& step = step_of(player.facing);
    const bool changes_tile = is_horizontal(player.facing) ? walk(x, step.x, y, centre_of({}).y)
                                                           : walk(y, step.y, x, centre_of({}).x);
    if (changes_tile) {
      const Tile from = player.tile;
      play.enter_tile(player.pixel, player.tile);
      if (player.tile != from) restart_patience(player);
      state.contact_is_due = true;
    }
    if (changes_tile || !player.has_eaten_here) eat(play, player, number_);
    return changes_tile && sweeps_into_ghost(play);
  }

  static constexpr void finish(Play&) {}

 private:
  /// Moves a pixel along one axis, and returns whether that is into another tile. He cuts corners:
  /// while off the tile's centre line he drifts towards it, at no cost in speed.
  static constexpr bool walk(int& along, int step, int& across, int centre) {
    if (const int place = across & 7; place != centre) across += place < centre ? 1 : -1;
    const int before = std::exchange(along, along + step);
    return (before ^ along) >> 3 != 0;
  }

  Stick stick_;
  std::size_t number_;
};

/// He is taken to have walked to his new place if an open way there has at most one bend and
/// `longest_walk` tiles. His steps are spread over the frame, among the ghosts'.
class ReportedPlayer {
 public:
  constexpr ReportedPlayer(Play& play, std::size_t number, Pixel pixel, Direction facing)
      : number_(number), goal_(pixel) {
    Player& player = play.party[number];
    if (!player.was_reported) jump(play, player, pixel, facing);
    player.was_reported = true;
    player.facing = facing;

    const Board& board = play.steering.board;
    const auto shorter_way = [&](int gap, int tiles, bool wraps) {
      const int lap = tiles + 2 * board.offscreen;
      return wraps && 2 * magnitude(gap) > lap ? gap - sign(gap) * lap : gap;
    };
    const Offset direct = tile_of(pixel) - player.tile;
    if (direct == Offset{} || has_teleported(play, player.tile, tile_of(pixel))) return;
    const Offset wrapped{shorter_way(direct.x, board.grid.width(), wraps_x(board.wrap)),
                         shorter_way(direct.y, board.grid.height(), wraps_y(board.wrap))};
    for (const Offset gap : {wrapped, direct}) {
      const Leg sideways{gap.x < 0 ? Direction::left : Direction::right, magnitude(gap.x)};
      const Leg upright{gap.y < 0 ? Direction::up : Direction::down, magnitude(gap.y)};
      if (follows(play, {sideways, upright}) || follows(play, {upright, sideways})) return;
    }
  }

  constexpr bool move(Play& play, WorldState& state) {
    state.items_seen = state.items_eaten;
    const int passes = static_cast<int>(ticks_per_frame) * state.passes;
    for (owed_ += tiles_ > 0 ? tiles_ : 1; owed_ > 0 && !has_arrived_; owed_ -= passes) {
      if (walk(play)) return true;
    }
    return false;
  }

  /// The game has moved him, whether or not play stopped for a ghost that he ate.
  constexpr void finish(Play& play) {
    while (!has_arrived_ && !play.state->is_caught) walk(play);
  }

 private:
  struct Leg {
    Direction way;
    int tiles;
  };

  /// A game may teleport him as he steps onto a pad, or in the frame after.
  static constexpr bool has_teleported(const Play& play, const Tile& from, const Tile& to) {
    bool is_through = play.steering.landing(from) == to;
    for (const Direction exit : play.steering.exits(from, Actor::player)) {
      const Tile pad = from + step_of(exit);
      is_through = is_through || (pad != to && play.steering.landing(pad) == to);
    }
    return is_through;
  }

  constexpr bool follows(const Play& play, const std::array<Leg, 2>& legs) {
    if (legs[0].tiles + legs[1].tiles > longest_walk) return false;
    Tile tile = play.party[number_].tile;
    for (const Leg leg : legs) {
      for (int i = 0; i < leg.tiles; ++i) {
        if (!play.steering.exits(tile, Actor::player).has(leg.way)) return false;
        tile = play.steering.wrapped(tile + step_of(leg.way));
      }
    }
    legs_ = legs;
    tiles_ = legs[0].tiles + legs[1].tiles;
    return true;
  }

  /// Walks to the next tile. Returns whether play stops.
  constexpr bool walk(Play& play) {
    Player& player = play.party[number_];
    const Tile from = player.tile;
    has_arrived_ = legs_[0].tiles + legs_[1].tiles <= 1 || !player.is_playing();
    if (!player.is_playing()) return false;
    Pixel pixel = goal_;
    if (!has_arrived_) {
      Leg& leg = legs_[legs_[0].tiles > 0 ? 0 : 1];
      --leg.tiles;
      pixel = centre_of(play.steering.wrapped(from + step_of(leg.way)));
    }
    jump(play, player, pixel, player.facing);
    if (!player.has_eaten_here) eat(play, player, number_);
    return player.tile != from && play.state->meal == Meal::none && sweeps_into_ghost(play);
  }

  std::size_t number_;
  Pixel goal_;
  std::array<Leg, 2> legs_{};  ///< What is left of his way; nothing if he jumps.
  int tiles_ = 0;              ///< The length of the whole way.
  int owed_ = 0;               ///< Tiles times passes.
  bool has_arrived_ = false;
};

/// Players of either kind, who move in the order of their numbers.
class SeveralPlayers {
 public:
  /// There is at most one input for each player, and each place is on the map.
  constexpr SeveralPlayers(Play& play, std::span<const Input> inputs) : inputs_(inputs) {
    for (std::size_t number = 0; number < inputs.size(); ++number) {
      const Input& input = inputs[number];
      if (!input.pixel || !play.party[number].is_playing()) continue;
      const Tile tile = tile_of(*input.pixel);
      const Offset wrap = pixels_per_tile * (*play.steering.on_map(tile) - tile);
      reported_[number].emplace(play, number, *input.pixel + wrap, input.facing);
    }
  }

  constexpr bool move(Play& play, WorldState& state) {
    for (std::size_t number = 0; number < inputs_.size(); ++number) {
      std::optional<ReportedPlayer>& reported = reported_[number];
      if (reported ? reported->move(play, state)
                   : SteeredPlayer{inputs_[number].stick, number}.move(play, state)) {
        return true;
      }
    }
    return false;
  }

  constexpr void finish(Play& play) {
    for (std::optional<ReportedPlayer>& reported : reported_) {
      if (reported) reported->finish(play);
    }
  }

 private:
  std::span<const Input> inputs_;
  std::array<std::optional<ReportedPlayer>, max_players> reported_{};
};

}  // namespace ghostwalk::detail
