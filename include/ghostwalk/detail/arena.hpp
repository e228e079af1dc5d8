// What the two movers share: the board as it now stands, and how a ghost on it is steered.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/crowd.hpp>
#include <ghostwalk/detail/routes.hpp>
#include <ghostwalk/dice.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

/// The part of the state that both movers have.
struct CommonState {
  std::uint32_t signature = 0;  ///< Of the setup's sizes, which `resume` checks.
  std::uint32_t level = 1;      ///< From 1.
  std::uint32_t decisions = 0;  ///< Choices among two or more exits, so far.
  PhaseClock phases{};
  Dice dice;
  detail::WallStamp walls{};
};

namespace detail {

/// A ghost that has an exit to choose.
struct Question {
  Tile tile;
  Direction heading = Direction::up;  ///< On which it arrives there.
  std::uint8_t memory = 0;
};

class Arena {
 public:
  /// `walls` is the state's copy of the grid's bytes, or empty if they are fixed.
  constexpr Arena(const Setup& setup, CommonState& state, std::span<std::uint8_t> walls,
                  Routes routes, Crowd empty_crowd)
      : board(setup.board),
        rules(setup.rules),
        crowd(empty_crowd),
        state_(&state),
        drawn_(board.grid),
        walls_(walls),
        routes_(routes) {
    if (!walls.empty()) board.grid = *Grid::over(drawn_.width(), drawn_.height(), walls);
    for (std::size_t i = rules.cast.size(); i-- > 0;) {
      if (rules.cast[i].leads) leader = i;
    }
  }

  [[nodiscard]] constexpr std::uint32_t signature(std::size_t state_bytes) const {
    Random hash{static_cast<std::uint32_t>(drawn_.width() * 2 * max_side + drawn_.height())};
    return hash() ^ static_cast<std::uint32_t>(state_bytes * 65537 + rules.cast.size());
  }

  /// With its walls as the level begins.
  [[nodiscard]] constexpr const Grid& drawn() const { return drawn_; }

  constexpr void clear_scratch() {
    routes_.forget();
    crowd.clear();
  }

  constexpr void restore_walls() {
    for (std::size_t i = 0; i < walls_.size(); ++i) walls_[i] = drawn_.bytes()[i];
    state_->walls = {};
  }

  [[nodiscard]] constexpr Status check_wall_change(Tile tile) const {
    if (walls_.empty()) return Status::walls_are_fixed;
    return board.grid.contains(tile) ? Status::ok : Status::off_the_map;
  }

  /// The tile must be on the grid.
  constexpr void set_open(Tile tile, bool open) {
    if (board.grid.is_open(tile) == open) return;
    board.grid.set_open(walls_, board.wrap, tile, open);
    state_->walls.toggle(board.grid.index(tile));
  }

  /// A tile up to one lap beyond the ends of a tunnel, brought back between them.
  [[nodiscard]] constexpr Tile wrapped(Tile tile) const {
    const auto wrap = [margin = int{board.offscreen}](int place, int length) {
      if (place < -margin) return place + length + 2 * margin;
      return place < length + margin ? place : place - length - 2 * margin;
    };
    return {wrap(tile.x, drawn_.width()), wrap(tile.y, drawn_.height())};
  }

  /// The tile itself or, for one that is off screen, its tunnel's mouth.
  [[nodiscard]] constexpr Tile on_grid(Tile tile) const {
    const auto within = [](int place, int length) {
      if (place < 0) return 0;
      return place < length ? place : length - 1;
    };
    return {within(tile.x, drawn_.width()), within(tile.y, drawn_.height())};
  }

  /// Of a tile that is on the grid or in an off-screen tunnel.
  [[nodiscard]] constexpr Exits exits(Tile tile) const {
    if (board.grid.contains(tile)) return board.grid.exits_at(board.grid.index(tile));
    const Direction along = on_grid(tile).x != tile.x ? Direction::left : Direction::up;
    Exits open;
    for (const Direction exit : Exits{}.with(along).with(opposite(along))) {
      const Tile next = wrapped(tile + step_of(exit));
      if (!board.grid.contains(next) || board.grid.is_open(next)) open = open.with(exit);
    }
    return open;
  }

  /// Its index for the crowd, of a tile that may be one step past a tunnel's end.
  [[nodiscard]] constexpr std::size_t slot(Tile tile) const {
    return board.grid.index(board.grid.contains(tile) ? tile : on_grid(wrapped(tile)));
  }

  /// The exits that a ghost of this character may take, as far as walls and solid ghosts go.
  [[nodiscard]] constexpr Exits exits_for(const Character& character, Tile tile) const {
    Exits open = exits(tile);
    if (!character.is_solid) return open;
    for (const Direction exit : open) {
      if (crowd.is_held(slot(tile + step_of(exit)))) open = open.without(exit);
    }
    return open;
  }

  [[nodiscard]] constexpr bool is_scatter_phase() const {
    return state_->phases.mode(rules.stage(state_->level).schedule) == Mode::scatter;
  }

  [[nodiscard]] constexpr Mode mode(bool is_fright) const {
    if (is_fright) return Mode::frightened;
    return is_scatter_phase() ? Mode::scatter : Mode::chase;
  }

  [[nodiscard]] constexpr Scene scene(const Character& character, Pose player, Tile self,
                                      Tile leader_tile) const {
    const Tile corner = board.corners[static_cast<std::size_t>(character.corner)];
    return {player, self, leader_tile, corner, rules.aiming, character.context};
  }

  /// What a hunter sees, as if it were alone.
  constexpr View view(const Character& character, const Question& question, Tile target) {
    View seen{.exits = exits(question.tile),
              .heading = question.heading,
              .memory = question.memory,
              .tile = question.tile,
              .target = target,
              .context = character.context};
    if (rules.obeys_no_turn) seen.barred = Exits::from_mask(board.marks_at(question.tile));
    if (character.reads_distances) add_distances(seen);
    return seen;
  }

  /// The choices of a ghost in scatter or chase.
  constexpr Choices hunt(const Character& character, const Question& question, const Scene& scene,
                         bool scatters) {
    View seen = view(character, question, aim(character, scene, scatters));
    if (crowd.is_kept()) seen.exits = exits_in_company(character, seen);
    count_decision(seen.allowed());
    if (character.whim > 0 && state_->dice.random() % max_whim < character.whim) {
      return whimsy(seen);
    }
    const bool is_random = scatters && character.scatter == Scatter::random_corner;
    return is_random ? random_corner(seen, board.corners) : by_rule(character, seen);
  }

  /// The choices of a frightened ghost, by its place in the cast.
  constexpr Choices flee(std::size_t ghost, const Question& question, Tape* tape = nullptr) {
    const Exits allowed =
        View{exits_for(rules.cast[ghost], question.tile), question.heading}.allowed();
    count_decision(allowed);
    if (allowed.empty() || (rules.draws_by_xorshift && allowed.count() == 1)) {
      return {evenly(allowed), question.memory};
    }
    const bool is_given = tape != nullptr && tape->count < tape->given.size();
    const Direction drawn = is_given ? tie_order[index_of(tape->given[tape->count]) % 4]
                                     : state_->dice.draw(rules, allowed);
    if (tape != nullptr) tape->record({static_cast<std::uint16_t>(ghost), drawn});
    return {turn_to_allowed(only(drawn), rules.fright.turn, allowed), question.memory};
  }

  constexpr Choices go_home(const Question& question) {
    View seen{.exits = exits(question.tile),
              .heading = question.heading,
              .tile = question.tile,
              .target = board.house.gate};
    if (rules.homing == Homing::greedy) return greedy(seen);
    add_distances(seen);
    return shortest_way(seen);
  }

  constexpr std::optional<Direction> choose(const Choices& choices) {
    return pick(choices.weights, state_->dice.random);
  }

  Board board;  ///< With its walls as they are now.
  Rules rules;
  Crowd crowd;
  std::size_t leader = 0;  ///< Its place in the cast.

 private:
  constexpr void count_decision(Exits allowed) {
    state_->decisions += allowed.count() > 1 ? 1U : 0U;
  }

  constexpr void add_distances(View& seen) {
    if (seen.allowed().count() < 2) return;
    seen.distances = routes_.to(seen.target, board.grid, state_->walls).by_exit(seen.tile);
  }

  [[nodiscard]] constexpr Exits exits_in_company(const Character& character,
                                                 const View& seen) const {
    if (character.is_solid) return exits_for(character, seen.tile);
    const Exits taken = crowd.claims(slot(seen.tile)) & seen.allowed();
    return seen.unbarred().without(taken).empty() ? seen.exits : seen.exits.without(taken);
  }

  CommonState* state_;
  Grid drawn_;
  std::span<std::uint8_t> walls_;
  Routes routes_;
};

}  // namespace detail
}  // namespace ghostwalk
