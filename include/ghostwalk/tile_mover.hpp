// Moves ghosts a whole tile at a time, for turn-based and 8-bit games.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include <ghostwalk/detail/steering.hpp>

namespace ghostwalk {

/// A ghost of the tile mover.
struct Walker {
  Tile tile;
  Direction last_move = Direction::left;
  Direction heading = Direction::left;  ///< Its next move, if `moves_planned` is 1 or 2.
  Direction plan = Direction::left;     ///< The move after that, if it is 2.
  std::uint8_t moves_planned = 0;
  std::uint8_t memory = 0;     ///< What its rule asked it to remember.
  bool plans_to_wait = false;  ///< It will wait for a step after its planned moves.
  std::uint16_t unused = 0;
};

struct TileState {
  CommonState common;
  std::uint32_t fright_frames = 0;  ///< Frames of fright that are left.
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

    constexpr StateParts(const detail::Needs& needs, detail::BumpAllocator& allocator)
        : header(allocator.take<TileState>(1)),
          walkers(allocator.take<Walker>(needs.ghosts)),
          walls(allocator.take<std::uint8_t>(needs.wall_bytes)) {}
  };

  struct ScratchParts {
    detail::DistanceCache distances;
    detail::Occupancy occupancy;

    constexpr ScratchParts(const detail::Needs& needs, detail::BumpAllocator& allocator)
        : distances(needs.hunting_fields(), needs.tiles, allocator), occupancy(needs, allocator) {}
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
    TileMover mover{setup, detail::Needs{setup}, state, scratch};
    mover.steering_.clear_scratch();
    mover.begin(detail::signature_of<StateParts>(setup), opening);
    return mover;
  }

  /// Goes on from a copy of the state of a mover with this setup.
  static Expected<TileMover> resume(const Setup& setup, std::span<std::byte> state,
                                    std::span<std::byte> scratch) {
    const Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status != Status::ok) return status;
    TileMover mover{setup, detail::Needs{setup}, state, scratch};
    if (mover.state_->common.signature != detail::signature_of<StateParts>(setup)) {
      return Status::foreign_state;
    }
    mover.steering_.clear_scratch();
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
    } else if (state_->common.phases.advance(steering_.schedule())) {
      reverse();
    }
  }

  /// Frightens them all for this many frames, and reverses them.
  void frighten(Frames duration) {
    state_->fright_frames = duration.count;
    reverse();
  }

  /// Each ghost turns back the way that it came, if that is open. A solid one only faces that way.
  void reverse() { each_walker(&TileMover::turn_back); }

  /// Moves each ghost a tile, or only those for which `moves` is true. Returns the first that is on
  /// the player's tile before its move or after it, so that the two cannot swap places unseen.
  std::optional<std::size_t> step(const std::span<const bool>& moves = {}) {
    const std::size_t before = first_on_player();
    if (is_anybody_late()) each_walker(&TileMover::catch_up, moves);
    each_walker(&TileMover::advance, moves);
    const std::size_t after = first_on_player();
    const std::size_t toucher = before < after ? before : after;
    return toucher < walkers_.size() ? std::optional{toucher} : std::nullopt;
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
    if (const Status status = steering_.check_wall_change(tile); status != Status::ok)
      return status;
    if (grid().is_open(tile) == open) return Status::ok;
    for (const Walker& walker : walkers_) {
      if (walker.tile == tile) return Status::bad_terrain;
    }
    steering_.set_open(tile, open);
    for (std::size_t ghost = 0; ghost < walkers_.size(); ++ghost) {
      Walker& walker = walkers_[ghost];
      bool is_affected = steering_.rules.cast[ghost].needs_distances();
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

  /// Returns the grid with its walls as they are now.
  [[nodiscard]] const Grid& grid() const { return steering_.board.grid; }

  [[nodiscard]] Mode mode() const { return steering_.mode(state_->fright_frames > 0); }

 private:
  template <class, const auto&>
  friend class Embedded;

  TileMover(const Setup& setup, const detail::Needs& needs, std::span<std::byte> state,
            std::span<std::byte> scratch)
      : TileMover(setup, detail::lay_out<StateParts>(needs, state),
                  detail::lay_out<ScratchParts>(needs, scratch)) {}

  TileMover(const Setup& setup, const StateParts& state, const ScratchParts& scratch)
      : state_(state.header.data()),
        walkers_(state.walkers),
        steering_(setup, state_->common, state.walls, scratch.distances, scratch.occupancy) {}

  /// The state must be all zeros, and the scratch clear.
  GHOSTWALK_NOINLINE void begin(std::uint32_t signature, const Opening& opening) {
    const Board& board = steering_.board;
    state_->common.signature = signature;
    state_->common.level = opening.level;
    state_->common.random = RandomState::seeded(opening.seed);
    state_->player = tile_of(board.player_start);
    state_->player_facing = board.player_facing;
    steering_.restore_walls();
    assign_starts(
        board, steering_.rules.cast, [&](std::size_t ghost, const std::optional<Pose>& start) {
          Walker& walker = walkers_[ghost];
          walker.tile = start ? start->tile : board.house.gate;
          walker.last_move = walker.heading = walker.plan = start ? start->heading : Pose{}.heading;
        });
    each_walker(&TileMover::set_off);
    state_->common.decisions = 0;
  }

  [[nodiscard]] GHOSTWALK_NOINLINE Tile ahead_of(const Walker& walker) const {
    return walker.moves_planned > 0 ? grid().neighbour(walker.tile, walker.heading) : walker.tile;
  }

  /// Returns the place in the cast of the first ghost on his tile, or else the size of the cast.
  [[nodiscard]] std::size_t first_on_player() const {
    std::size_t ghost = 0;
    while (ghost < walkers_.size() && walkers_[ghost].tile != state_->player) ++ghost;
    return ghost;
  }

  static bool is_late(const Walker& walker, const Character& character) {
    return walker.moves_planned == 0 && !walker.plans_to_wait && !character.is_solid;
  }

  [[nodiscard]] bool is_anybody_late() const {
    const Character* character = steering_.rules.cast.data();
    for (const Walker& walker : walkers_) {
      if (is_late(walker, *character++)) return true;
    }
    return false;
  }

  void set_occupied(std::size_t ghost, bool is_in) {
    if (!steering_.occupancy.is_kept()) return;
    const Walker& walker = walkers_[ghost];
    const bool claims = steering_.rules.ghosts_part && walker.moves_planned == 2;
    const detail::Occupant entry{grid().index(ahead_of(walker)),
                                 steering_.rules.cast[ghost].is_solid,
                                 claims ? Exits{}.with(walker.plan) : Exits{}};
    is_in ? steering_.occupancy.add(entry) : steering_.occupancy.remove(entry);
  }

  /// Lets each ghost, or each that `acts`, act in turn among all the others.
  void each_walker(void (TileMover::*act)(Walker&, const Character&),
                   const std::span<const bool>& acts = {}) {
    const std::span<const Character> cast = steering_.rules.cast;
    // Of ghosts that part, only those that have acted count, or two that are as one would both
    // give way.
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
      if (cast[ghost].is_solid) set_occupied(ghost, true);
    }
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
      if (cast[ghost].is_solid) set_occupied(ghost, false);
      if (acts.empty() || (ghost < acts.size() && acts[ghost])) {
        (this->*act)(walkers_[ghost], cast[ghost]);
      }
      set_occupied(ghost, true);
    }
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) set_occupied(ghost, false);
  }

  /// Chooses a ghost's exit from the tile ahead, where it arrives on this heading.
  std::optional<Direction> choose_exit(Walker& walker, const Character& character,
                                       Direction heading) {
    const detail::Arrival arrival{ahead_of(walker), heading, walker.memory};
    const auto look = [&]() -> detail::Situation {
      const Walker& leader = walkers_[steering_.leader];
      return {state_->player, state_->player_facing,
              character.scatter != Scatter::never && steering_.mode(false) == Mode::scatter,
              walker.moves_planned > 0 ? detail::Move{leader.tile, ahead_of(leader)}
                                       : steering_.move_onto(leader.tile, leader.last_move)};
    };
    return steering_.sample(state_->fright_frames > 0 ? steering_.flee(character, arrival)
                                                      : steering_.decide(character, arrival, look),
                            walker.memory);
  }

  /// Makes a ghost's heading its next move, and plans the one after.
  void set_off(Walker& walker, const Character& character) {
    walker.moves_planned = 0;
    walker.plans_to_wait = false;
    if (character.is_solid || !grid().exits(walker.tile).has(walker.heading)) return;
    walker.moves_planned = 1;
    const std::optional<Direction> plan = choose_exit(walker, character, walker.heading);
    walker.plan = plan.value_or(walker.heading);
    if (plan) {
      walker.moves_planned = 2;
    } else {
      walker.plans_to_wait = true;
    }
  }

  /// Chooses for a ghost that has no move planned. Returns false if it waits.
  bool decide_here(Walker& walker, const Character& character) {
    const std::optional<Direction> exit = choose_exit(walker, character, walker.last_move);
    if (!exit) return false;
    walker.heading = *exit;
    set_off(walker, character);
    return true;
  }

  /// A ghost that has no plan makes one before anybody moves, as it would have done a step ago.
  void catch_up(Walker& walker, const Character& character) {
    if (is_late(walker, character)) decide_here(walker, character);
  }

  void turn_back(Walker& walker, const Character& character) {
    const Direction back = opposite(walker.last_move);
    if (!grid().exits(walker.tile).has(back)) return;
    if (character.is_solid) walker.last_move = back;
    walker.heading = back;
    set_off(walker, character);
  }

  void advance(Walker& walker, const Character& character) {
    if (character.is_solid ? !decide_here(walker, character) : walker.moves_planned == 0) {
      walker.plans_to_wait = false;
      return;
    }
    walker.tile = grid().neighbour(walker.tile, walker.heading);
    walker.last_move = walker.heading;
    if (walker.moves_planned == 2) {
      walker.heading = walker.plan;
      set_off(walker, character);
    } else {
      walker.moves_planned = 0;
    }
  }

  TileState* state_;
  std::span<Walker> walkers_;
  detail::TileSteering steering_;
};

}  // namespace ghostwalk
