// Moves ghosts a whole tile at a time, for turn-based and 8-bit games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include <ghostwalk/detail/arena.hpp>

namespace ghostwalk {

/// A ghost of the tile mover.
struct Walker {
  Tile tile;
  Direction last_move = Direction::left;
  Direction heading = Direction::left;  ///< Its next move, if `moves_planned` is 1 or 2.
  Direction plan = Direction::left;     ///< The move after that, if it is 2.
  std::uint8_t moves_planned = 0;
  std::uint8_t memory = 0;     ///< Its rule's.
  bool plans_to_wait = false;  ///< For a step, after its planned moves.
  std::uint16_t unused = 0;
};

struct TileState {
  CommonState common;
  std::uint32_t fright_frames = 0;  ///< Left.
  Tile player;
  Direction player_facing = Direction::left;
  std::array<std::uint8_t, 3> unused{};
};

// With no padding, equal states are equal bytes.
static_assert(std::has_unique_object_representations_v<Walker> &&
              std::has_unique_object_representations_v<TileState>);

/// It views two blocks that the caller owns. The state holds no pointers, so a copy of it is a
/// saved game; the scratch need never be saved.
class TileMover {
 public:
  struct StateParts {
    std::span<TileState> header;
    std::span<Walker> walkers;
    std::span<std::uint8_t> walls;

    constexpr StateParts(const detail::Needs& needs, detail::Carver& carver)
        : header(carver.take<TileState>(1)),
          walkers(carver.take<Walker>(needs.ghosts)),
          walls(carver.take<std::uint8_t>(needs.wall_bytes)) {}
  };

  struct ScratchParts {
    detail::Routes routes;
    detail::Crowd crowd;

    constexpr ScratchParts(const detail::Needs& needs, detail::Carver& carver)
        : routes(needs.hunting_fields(), needs.tiles, carver), crowd(needs, carver) {}
  };

  static constexpr std::size_t state_bytes(const Setup& setup) {
    return detail::bytes_of<StateParts>(detail::Needs{setup});
  }

  static constexpr std::size_t scratch_bytes(const Setup& setup) {
    return detail::bytes_of<ScratchParts>(detail::Needs{setup});
  }

  /// Ghosts with no start begin on the gate. They all plan at once, with the player on his start.
  static Expected<TileMover> start(const Setup& setup, std::span<std::byte> state,
                                   std::span<std::byte> scratch, Opening opening = {}) {
    Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status == Status::ok) status = validate(opening, setup.rules);
    if (status != Status::ok) return status;

    detail::fill(state.first(state_bytes(setup)), {});
    TileMover mover{setup, state, scratch};
    *mover.state_ = {.common = {.signature = mover.arena_.signature(state_bytes(setup)),
                                .level = opening.level,
                                .dice = Dice::seeded(opening.seed)},
                     .player = tile_of(setup.board.player_start),
                     .player_facing = setup.board.player_facing};
    mover.arena_.clear_scratch();
    mover.arena_.restore_walls();
    deal_starts(setup.board, setup.rules.cast, [&](std::size_t ghost, std::optional<Pose> given) {
      const Pose pose = given.value_or(Pose{setup.board.house.gate});
      mover.walkers_[ghost] = {pose.tile, pose.heading, pose.heading, pose.heading};
    });
    mover.each_walker(
        [&](std::size_t ghost, Walker& walker) { mover.set_off(ghost, walker.heading); });
    mover.state_->common.decisions = 0;
    return mover;
  }

  /// Goes on from a copy of the state of a mover with this setup.
  static Expected<TileMover> resume(const Setup& setup, std::span<std::byte> state,
                                    std::span<std::byte> scratch) {
    const Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status != Status::ok) return status;
    TileMover mover{setup, state, scratch};
    if (mover.state_->common.signature != mover.arena_.signature(state_bytes(setup))) {
      return Status::foreign_state;
    }
    mover.arena_.clear_scratch();
    return mover;
  }

  TileMover(TileMover&&) = default;
  TileMover& operator=(TileMover&&) = default;

  /// Says where the player now is. He may be in a wall, but not off the grid.
  Status report(Pose player) {
    if (!is_valid(player.heading)) return Status::bad_argument;
    if (!grid().contains(player.tile)) return Status::off_the_map;
    state_->player = player.tile;
    state_->player_facing = player.heading;
    return Status::ok;
  }

  /// Counts a frame of fright, or else of the schedule. Ghosts reverse when a phase ends.
  void count_frame() {
    if (state_->fright_frames > 0) {
      --state_->fright_frames;
    } else if (state_->common.phases.advance(arena_.rules.stage(state_->common.level).schedule)) {
      reverse();
    }
  }

  /// Frightens them all for this many frames, and reverses them.
  void frighten(std::uint32_t frames) {
    state_->fright_frames = frames;
    reverse();
  }

  /// Each ghost turns back the way that it came, if that is open. A solid one only faces that way.
  void reverse() {
    each_walker([&](std::size_t ghost, Walker& walker) {
      const Direction back = opposite(walker.last_move);
      if (!grid().exits(walker.tile).has(back)) return;
      if (arena_.rules.cast[ghost].is_solid) walker.last_move = back;
      set_off(ghost, back);
    });
  }

  /// Moves each ghost a tile, or only those for which `moves` is true. Gives the first that is on
  /// the player's tile before its move or after it, so that the two cannot swap places unseen.
  std::optional<std::size_t> step(std::span<const bool> moves = {}) {
    const auto is_moving = [&](std::size_t ghost) {
      return moves.empty() || (ghost < moves.size() && moves[ghost]);
    };
    // Those who have no plan make one before anybody moves, as they would have done a step ago.
    each_walker([&](std::size_t ghost, Walker& walker) {
      const bool is_late = walker.moves_planned == 0 && !walker.plans_to_wait;
      if (is_late && is_moving(ghost) && !arena_.rules.cast[ghost].is_solid) decide_here(ghost);
    });
    std::optional<std::size_t> toucher;
    each_walker([&](std::size_t ghost, Walker& walker) {
      const bool touched = walker.tile == state_->player;
      if (is_moving(ghost)) advance(ghost);
      if (!toucher && (touched || walker.tile == state_->player)) toucher = ghost;
    });
    return toucher;
  }

  /// Puts a ghost on a tile, as if it had just arrived with this in its rule's memory.
  Status place(std::size_t ghost, Pose pose, std::uint8_t memory = 0) {
    if (ghost >= walkers_.size() || !is_valid(pose.heading)) return Status::bad_argument;
    if (!grid().is_open(pose.tile)) return Status::bad_start;
    walkers_[ghost] = {pose.tile, pose.heading, pose.heading, pose.heading, 0, memory};
    return Status::ok;
  }

  /// Opens or closes a tile. Ghosts whose plans that may affect choose again as they next move.
  Status set_open(Tile tile, bool open) {
    if (const Status status = arena_.check_wall_change(tile); status != Status::ok) return status;
    if (grid().is_open(tile) == open) return Status::ok;
    for (const Walker& walker : walkers_) {
      if (walker.tile == tile) return Status::tile_in_use;
    }
    arena_.set_open(tile, open);
    for (std::size_t ghost = 0; ghost < walkers_.size(); ++ghost) {
      Walker& walker = walkers_[ghost];
      bool is_affected = arena_.rules.cast[ghost].reads_distances;
      for (const Direction exit : tie_order) {
        const Tile beside = grid().neighbour(tile, exit);
        is_affected = is_affected || beside == walker.tile || beside == ahead_of(walker);
      }
      if (!is_affected) continue;
      walker.moves_planned = 0;
      walker.plans_to_wait = false;
    }
    return Status::ok;
  }

  [[nodiscard]] std::span<const Walker> ghosts() const { return walkers_; }
  [[nodiscard]] const TileState& state() const { return *state_; }

  /// With its walls as they are now.
  [[nodiscard]] const Grid& grid() const { return arena_.board.grid; }

  [[nodiscard]] Mode mode() const { return arena_.mode(state_->fright_frames > 0); }

 private:
  TileMover(const Setup& setup, std::span<std::byte> state, std::span<std::byte> scratch)
      : TileMover(setup, detail::carve<StateParts>(detail::Needs{setup}, state),
                  detail::carve<ScratchParts>(detail::Needs{setup}, scratch)) {}

  TileMover(const Setup& setup, const StateParts& state, const ScratchParts& scratch)
      : state_(state.header.data()),
        walkers_(state.walkers),
        arena_(setup, state_->common, state.walls, scratch.routes, scratch.crowd) {
    arena_.board.offscreen = 0;
  }

  [[nodiscard]] Tile ahead_of(const Walker& walker) const {
    return walker.moves_planned > 0 ? grid().neighbour(walker.tile, walker.heading) : walker.tile;
  }

  [[nodiscard]] detail::Presence presence(std::size_t ghost) const {
    const Walker& walker = walkers_[ghost];
    const bool claims = arena_.rules.ghosts_part && walker.moves_planned == 2;
    return {grid().index(ahead_of(walker)), arena_.rules.cast[ghost].is_solid,
            claims ? Exits{}.with(walker.plan) : Exits{}};
  }

  /// Lets each ghost act in turn, among all the others.
  template <class Act>
  void each_walker(Act act) {
    detail::Crowd& crowd = arena_.crowd;
    const std::size_t crowded = crowd.is_kept() ? walkers_.size() : 0;
    for (std::size_t ghost = 0; ghost < crowded; ++ghost) {
      // Of ghosts that part, only those that have acted count, or two that are as one would both
      // give way.
      if (arena_.rules.cast[ghost].is_solid) crowd.add(presence(ghost));
    }
    for (std::size_t ghost = 0; ghost < walkers_.size(); ++ghost) {
      if (crowded > 0 && arena_.rules.cast[ghost].is_solid) crowd.remove(presence(ghost));
      act(ghost, walkers_[ghost]);
      if (crowded > 0) crowd.add(presence(ghost));
    }
    for (std::size_t ghost = 0; ghost < crowded; ++ghost) crowd.remove(presence(ghost));
  }

  std::optional<Direction> decide(std::size_t ghost, Pose arrival) {
    Walker& walker = walkers_[ghost];
    const Character& character = arena_.rules.cast[ghost];
    const detail::Question question{arrival.tile, arrival.heading, walker.memory};
    const auto behind = [&](Tile tile, Direction heading) {
      return character.is_solid ? tile : grid().neighbour(tile, opposite(heading));
    };
    const Aiming& aiming = arena_.rules.aiming;
    const Walker& leader = walkers_[arena_.leader];
    Tile leader_tile = aiming.leader_ahead ? ahead_of(leader) : leader.tile;
    if (walker.moves_planned == 0) {
      leader_tile = aiming.leader_ahead ? leader.tile : behind(leader.tile, leader.last_move);
    }
    const Tile self = aiming.from_tile_ahead ? arrival.tile : behind(arrival.tile, arrival.heading);
    const Scene scene =
        arena_.scene(character, {state_->player, state_->player_facing}, self, leader_tile);
    const bool scatters = mode() == Mode::scatter && character.scatter != Scatter::never;
    const Choices choices = mode() == Mode::frightened
                                ? arena_.flee(ghost, question)
                                : arena_.hunt(character, question, scene, scatters);
    walker.memory = choices.memory;
    return arena_.choose(choices);
  }

  /// Makes `heading` a ghost's next move, and plans the one after.
  void set_off(std::size_t ghost, Direction heading) {
    Walker& walker = walkers_[ghost];
    walker.heading = heading;
    walker.moves_planned = 0;
    walker.plans_to_wait = false;
    if (arena_.rules.cast[ghost].is_solid || !grid().exits(walker.tile).has(heading)) return;
    walker.moves_planned = 1;
    const std::optional<Direction> plan = decide(ghost, {ahead_of(walker), heading});
    walker.plan = plan.value_or(heading);
    walker.moves_planned = plan ? 2 : 1;
    walker.plans_to_wait = !plan;
  }

  /// False if it waits.
  bool decide_here(std::size_t ghost) {
    const Walker& walker = walkers_[ghost];
    const std::optional<Direction> exit = decide(ghost, {walker.tile, walker.last_move});
    if (exit) set_off(ghost, *exit);
    return exit.has_value();
  }

  void advance(std::size_t ghost) {
    Walker& walker = walkers_[ghost];
    if (arena_.rules.cast[ghost].is_solid ? !decide_here(ghost) : walker.moves_planned == 0) {
      walker.plans_to_wait = false;
      return;
    }
    walker.tile = grid().neighbour(walker.tile, walker.heading);
    walker.last_move = walker.heading;
    if (walker.moves_planned == 2) {
      set_off(ghost, walker.plan);
    } else {
      walker.moves_planned = 0;
    }
  }

  TileState* state_;
  std::span<Walker> walkers_;
  detail::Arena arena_;
};

}  // namespace ghostwalk
