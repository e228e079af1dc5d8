// How a ghost chooses its exit. Both movers, the forecast and the analysis all ask `decide`, so
// what is proved is what is played.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <ghostwalk/detail/distance_cache.hpp>
#include <ghostwalk/detail/live_board.hpp>
#include <ghostwalk/detail/occupancy.hpp>

namespace ghostwalk::detail {

/// A ghost as it arrives on the tile from which it has to choose an exit.
struct Arrival {
  Tile tile;
  Direction heading = Direction::up;
  std::uint8_t memory = 0;  ///< What its rule asked it to remember.
  bool may_turn = false;    ///< It is a pathfinder, and the costs have changed since it last chose.
};

/// A ghost's move from one tile to the next.
struct Move {
  Tile from;
  Tile to;
};

/// What a hunter knows of the others.
struct Situation {
  Tile player;
  Direction facing = Direction::up;  ///< The player's.
  bool scatters = false;             ///< The hunter is in scatter, and not in chase.
  Move leader{};                     ///< It need be set only if the hunter's target reads it.
  bool wanders = false;              ///< It has sight, and has not found him.
};

/// All that a ghost may do at one tile, with the odds.
struct Decision {
  Choices by_rule;
  Exits allowed{};          ///< On a whim, it picks evenly among these.
  std::uint8_t memory = 0;  ///< A whim leaves its memory as this.
  std::uint16_t whim = 0;   ///< The chance of a whim, in 256.

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr Choices on_whim() const {
    return {evenly(allowed), memory};
  }

  /// Calls `visit(choices, chance in 256)` for the rule and for the whim, if each can happen.
  constexpr void for_each(auto visit) const {
    if (whim < max_whim) visit(by_rule, max_whim - whim);
    if (whim > 0) visit(on_whim(), unsigned{whim});
  }
};

struct SteeringParts {
  DistanceCache distances;
  Occupancy occupancy;
  TerrainParts terrain;

  constexpr SteeringParts(std::size_t targets, const Needs& needs, BumpAllocator& allocator)
      : distances(targets, needs, allocator),
        occupancy(needs, allocator),
        terrain(needs, allocator) {}
};

/// Returns whether a change of costs lets a character turn round.
constexpr bool replans_for_costs(const Character& character) {
  return character.rule == shortest_way && !character.routine;
}

template <Tunnels Joined>
class Steering : public LiveBoard<Joined> {
 public:
  using LiveBoard<Joined>::board;
  using LiveBoard<Joined>::exits;
  using LiveBoard<Joined>::slot;

  constexpr Steering(const Setup& setup, CommonState& state, const BoardChanges& changes,
                     const SteeringParts& scratch)
      : LiveBoard<Joined>(setup.board, state, changes, scratch.terrain),
        occupancy(scratch.occupancy),
        leader(setup.rules.leader()),
        rules(setup.rules),
        distances_(scratch.distances) {}

  constexpr void clear_scratch() {
    distances_.clear(board.grid);
    occupancy.clear();
    this->index_terrain();
  }

  /// Each player has the search of his own number. Routines share the two after those.
  [[nodiscard]] constexpr WalkSearch search(std::size_t number) const {
    return distances_.search(number, this->graph(), state_->walls);
  }

  /// Returns the flood from an open tile, if the board is one for floods.
  constexpr std::optional<Flood> flood(const Tile& goal) {
    return distances_.flood(goal, this->graph(), state_->walls);
  }

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr const Schedule& schedule() const {
    return rules.stage(state_->level).schedule;
  }

  [[nodiscard]] constexpr Mode mode(bool is_fright) const {
    return is_fright ? Mode::frightened : state_->phases.mode(schedule());
  }

  /// Returns the exits that walls and solid ghosts leave to a ghost of this character.
  [[nodiscard]] constexpr Exits exits_for(const Character& character, const Tile& tile) const {
    const Exits open = exits(tile);
    return character.is_solid ? free_of_solids(open, tile) : open;
  }

  /// Returns the move by which a ghost arrives. A hunter plans a tile early, so this is how it sees
  /// itself and its leader, even if it had no plan and is deciding late.
  [[nodiscard]] GHOSTWALK_NOINLINE constexpr Move move_onto(const Tile& tile,
                                                            Direction heading) const {
    return {board.grid.neighbour(tile, opposite(heading)), tile};
  }

  /// Returns where a hunter aims. Its target is told only what it has declared that it reads.
  [[nodiscard]] constexpr Tile target(const Character& character, const Arrival& arrival,
                                      const Situation& situation) const {
    const Tile& corner = board.corners[static_cast<std::size_t>(character.corner)];
    if (situation.scatters) return corner;
    const Reads& reads = character.target.reads;
    Scene scene{{situation.player, reads.facing ? situation.facing : Direction::up},
                arrival.tile,
                {},
                corner,
                rules.aiming,
                character.context};
    // A solid ghost decides on arrival, and so sees things as they are then.
    if (!character.is_solid && !rules.aiming.from_tile_ahead) {
      scene.self = board.grid.neighbour(arrival.tile, opposite(arrival.heading));
    }
    if (reads.leader) {
      const bool is_ahead = character.is_solid || rules.aiming.leader_ahead;
      scene.leader = is_ahead ? situation.leader.to : situation.leader.from;
    }
    return within_range(character.target(scene));
  }

  /// Returns all that a hunter may do, and changes no state. `look()` returns its Situation, which
  /// most ghosts need only at a junction.
  constexpr Decision decide(const Character& character, const Arrival& arrival, auto look) {
    const Exits open = exits_for(character, arrival.tile);
    const Exits allowed = View{open, arrival.heading}.allowed();
    if (asks_rule(character, arrival, allowed)) return ask_rule(character, arrival, open, look());
    return {{evenly(allowed), arrival.memory}, allowed, arrival.memory, character.whim};
  }

  /// Returns the exit of a hunter in a plain corridor, if `decide` would have nothing else to say.
  [[nodiscard]] constexpr Exits only_way(const Character& character, const Arrival& arrival) const {
    if (character.whim > 0 || character.is_solid || this->has_terrain()) return {};
    const Exits ahead = board.grid.exits(arrival.tile).without(opposite(arrival.heading));
    return asks_rule(character, arrival, ahead) ? Exits{} : ahead;
  }

  /// Makes the draw of a frightened ghost of the cast, and returns what that leaves it to decide.
  constexpr Decision flee(const Character& character, const Arrival& arrival,
                          Tape* tape = nullptr) {
    const Exits allowed = View{exits_for(character, arrival.tile), arrival.heading}.allowed();
    Exits left = allowed;
    if (rules.draws_by_xorshift ? allowed.has_several() : !allowed.empty()) {
      const bool is_given = tape != nullptr && tape->count < tape->given.size();
      const Direction drawn = is_given ? tie_order[index_of(tape->given[tape->count]) % 4]
                                       : state_->random.draw(rules, allowed);
      if (tape != nullptr) {
        tape->record({static_cast<std::uint16_t>(&character - rules.cast.data()), drawn});
      }
      left = turn_draw(drawn, rules.fright.turn, allowed);
    }
    return {{evenly(left), arrival.memory}, allowed};
  }

  /// Decides for an eaten ghost.
  GHOSTWALK_NOINLINE constexpr Decision go_home(const Arrival& arrival) {
    View view{.exits = exits(arrival.tile),
              .heading = arrival.heading,
              .tile = arrival.tile,
              .target = board.house.gate};
    const TargetedRule& rule = rules.homing_rule();
    if (rule.reads.distances) fill_distances(view, view.allowed(), rule);
    return {rule(view)};
  }

  /// Draws one outcome of a decision, and sets the ghost's memory. Returns nothing if it waits.
  constexpr std::optional<Direction> sample(Decision&& decision, std::uint8_t& memory) {
    state_->decisions += decision.allowed.has_several() ? 1U : 0U;
    Choices& choices = decision.by_rule;
    if (decision.whim > 0 && state_->random.rules() % max_whim < decision.whim) {
      choices = decision.on_whim();
    }
    memory = choices.memory;
    return pick(choices.weights, state_->random.rules);
  }

  Occupancy occupancy;
  std::size_t leader;  ///< The leader's place in the cast.
  Rules rules;

 private:
  using LiveBoard<Joined>::state_;

  static constexpr bool asks_rule(const Character& character, const Arrival& arrival,
                                  Exits allowed) {
    return character.rule.reads.corridors || allowed.has_several() || arrival.may_turn;
  }

  /// Returns the exits that are free of solid ghosts.
  [[nodiscard]] constexpr Exits free_of_solids(Exits open, const Tile& tile) const {
    for (const Direction exit : open) {
      if (occupancy.is_held(slot(this->destination(tile, exit)))) open = open.without(exit);
    }
    return open;
  }

  constexpr Exits fill_distances(View& view, Exits among, const TargetedRule& rule) {
    return distances_.fill({view, among, rule.reads.only_shortest, this->graph(), state_->walls});
  }

  /// Puts a hunter's target, its parting from the others, its rule and its whim together.
  constexpr Decision ask_rule(const Character& character, const Arrival& arrival, Exits open,
                              const Situation& situation) {
    View view{.exits = open,
              .heading = arrival.heading,
              .memory = static_cast<std::uint8_t>(arrival.memory & character.rule.reads.memory),
              .tile = arrival.tile,
              .target = target(character, arrival, situation),
              .context = character.context};
    if (rules.obeys_no_turn) view.barred = Exits::from_mask(board.marks_at(arrival.tile));

    // A ghost leaves claimed exits to others while it has a good one of its own. With distances,
    // only a shortest way is good, or others could turn a pathfinder aside for ever.
    Exits good = view.unbarred();
    if (character.needs_distances()) {
      const Exits shortest =
          fill_distances(view, arrival.may_turn ? open : view.allowed(), character.rule);
      // It turns round only if the way back is shorter than every other.
      if (!shortest.empty() && (shortest & view.allowed()).empty()) view.heading = shortest.first();
      good = (shortest & view.allowed()).or_else(view.allowed());
    }
    if (rules.ghosts_part && !character.is_solid) {
      const Exits claimed = occupancy.claims(slot(view.tile)) & view.allowed();
      if (!good.without(claimed).empty()) view.exits = open.without(claimed);
    }

    const bool draws_corner = situation.scatters && character.scatter == Scatter::random_corner;
    Decision decision{draws_corner ? random_corner(view, board.corners) : character.rule(view),
                      view.allowed(), view.memory,
                      situation.wanders ? std::uint16_t{max_whim} : character.whim};
    for (const Direction closed : Exits::from_mask(~view.exits.mask())) {
      decision.by_rule.weights[closed] = 0;
    }
    return decision;
  }

  DistanceCache distances_;
};

using TileSteering = Steering<Tunnels::directly>;
using WorldSteering = Steering<Tunnels::offscreen>;

}  // namespace ghostwalk::detail
