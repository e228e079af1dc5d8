// Moves ghosts a whole tile at a time, for turn-based and 8-bit games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/tile_hooks.hpp>

namespace ghostwalk {

/// It views two blocks that the caller owns. The state holds no pointers, so a copy of it is a
/// saved game; the scratch need never be saved.
class TileMover {
 public:
  using StateParts = detail::TileStateParts;
  using ScratchParts = detail::TileScratchParts;

  static constexpr std::size_t state_bytes(const Setup& setup) {
    return detail::bytes_of<StateParts>(detail::Needs{setup});
  }

  static constexpr std::size_t scratch_bytes(const Setup& setup) {
    return detail::bytes_of<ScratchParts>(detail::Needs{setup});
  }

  /// Ghosts with no start begin on the gate. They all plan at once, with the players on their
  /// starts.
  static Expected<TileMover> start(const Setup& setup, std::span<std::byte> state,
                                   std::span<std::byte> scratch, Opening opening = {}) {
    Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status == Status::ok) status = validate(opening, setup.rules);
    if (status != Status::ok) return status;

    detail::fill(state.first(state_bytes(setup)), {});
    TileMover mover{setup, detail::Needs{setup}, state, scratch};
    mover.play_.steering.clear_scratch();
    mover.begin(detail::signature_of<StateParts>(setup), opening);
    return mover;
  }

  /// Goes on from a copy of the state of a mover with this setup.
  static Expected<TileMover> resume(const Setup& setup, std::span<std::byte> state,
                                    std::span<std::byte> scratch) {
    const Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status != Status::ok) return status;
    TileMover mover{setup, detail::Needs{setup}, state, scratch};
    if (mover.state().common.signature != detail::signature_of<StateParts>(setup)) {
      return Status::foreign_state;
    }
    mover.play_.steering.clear_scratch();
    return mover;
  }

  TileMover(TileMover&&) = default;
  TileMover& operator=(TileMover&&) = default;

  // ---- Playing.

  /// Says where a player now is. He may be in a wall, or a tile into a tunnel, but not otherwise
  /// off the grid. On a key, he opens its doors.
  Status report(Pose pose, std::size_t number = 0) {
    if (number >= play_.party.size() || !is_valid(pose.heading)) return Status::bad_argument;
    const std::optional<Tile> tile = play_.steering.on_map(pose.tile);
    if (!tile) return Status::off_the_map;
    play_.log.clear();
    Player& reported = play_.party[number];
    if (detail::put_player(reported, centre_of(*tile), pose.heading)) {
      play_.state->movers |= 1U << number;
    }
    if (play_.hooks != nullptr && reported.is_playing() && !reported.has_eaten_here) {
      play_.hooks->use_key(play_, number);
    }
    reported.has_eaten_here = true;
    return Status::ok;
  }

  /// Counts a frame of patience, and of fright or else of the schedule. Ghosts reverse when a phase
  /// ends.
  void count_frame() {
    for (std::size_t number = 0; number < play_.party.size(); ++number) {
      detail::count_still_frame(play_.party[number], rules().patience);
    }
    TileState& kept = *play_.state;
    if (kept.fright_frames > 0) {
      --kept.fright_frames;
    } else if (kept.common.phases.advance(play_.steering.schedule())) {
      reverse();
    }
  }

  /// Gives each ghost a turn, or only those for which `moves` is true. Returns the first that is on
  /// a player's tile before its move or after it, so that the two cannot swap places unseen.
  std::optional<std::size_t> step(const std::span<const bool>& moves = {}) {
    const std::size_t toucher = play_.step(moves);
    return toucher < ghosts().size() ? std::optional{toucher} : std::nullopt;
  }

  // ---- What the game may do between steps.

  /// Frightens them all for this many frames, and reverses them.
  void frighten(Frames duration) {
    play_.state->fright_frames = duration.count;
    reverse();
  }

  /// Each ghost turns back the way that it came, if that is open. A solid one only faces that way.
  void reverse() { play_.each_walker(&detail::TilePlay::turn_back); }

  /// Puts a ghost on a tile, as if it had just arrived with this in its rule's memory.
  Status place(std::size_t ghost, Pose pose, std::uint8_t memory = 0) {
    if (ghost >= ghosts().size() || !is_valid(pose.heading)) return Status::bad_argument;
    if (!grid().is_open(pose.tile)) return Status::bad_start;
    play_.walkers[ghost] = {pose.tile, pose.heading, pose.heading, pose.heading, 0, memory};
    play_.clear_mind(ghost);
    return Status::ok;
  }

  /// Takes a player out of the game, or brings one who is out back to his start.
  Status set_playing(std::size_t number, bool plays) {
    if (number >= play_.party.size()) return Status::bad_argument;
    Player& changed = play_.party[number];
    if (!plays) {
      changed.presence = Presence::absent;
      detail::restart_patience(changed);
    } else if (!changed.is_playing()) {
      play_.start_player(number);
    }
    return Status::ok;
  }

  /// Opens or closes a tile. Whoever is on it may walk out. Ghosts whose plans that may affect
  /// choose again as they next move.
  Status set_open(Tile tile, bool open) {
    const Status status = play_.steering.check_wall_change(tile);
    if (status == Status::ok && play_.steering.change_wall(tile, open)) play_.heed_wall(tile);
    return status;
  }

  /// Sets a tile's cost, from 1 to `max_cost`. Unless it `slows`, only shortest ways count it.
  Status set_cost(Tile tile, unsigned cost, bool slows = true) {
    const Status status = play_.steering.check_cost_change(tile, cost);
    if (status != Status::ok || play_.steering.change_cost(tile, cost, slows) == 0) return status;
    for (Walker& walker : play_.walkers) {
      const Character& character = rules().cast[play_.place_of(walker)];
      if (character.needs_distances()) detail::TilePlay::drop_plan(walker);
      walker.may_turn = detail::replans_for_costs(character);
    }
    return Status::ok;
  }

  /// Makes a noise, which enemies with sight or a routine hear within `loudness` steps of walking.
  Status noise(Tile tile, std::uint32_t loudness) {
    return detail::make_noise(play_, tile, loudness,
                              [&](std::size_t ghost) { return std::optional{pose(ghost).tile}; });
  }

  // ---- What there is to see.

  [[nodiscard]] std::span<const Walker> ghosts() const { return play_.walkers; }
  [[nodiscard]] const TileState& state() const { return *play_.state; }
  [[nodiscard]] const Rules& rules() const { return play_.steering.rules; }
  [[nodiscard]] Mode mode() const { return play_.steering.mode(state().fright_frames > 0); }

  /// Returns the events of the last `report` or `step`. What follows from a touch is up to the
  /// game.
  [[nodiscard]] Events events() const { return play_.log.events(); }

  /// These return the board and its grid, with the walls as they are now.
  [[nodiscard]] const Board& board() const { return play_.steering.board; }
  [[nodiscard]] const Grid& grid() const { return play_.steering.board.grid; }

  /// Returns the ways about the board as they are now. It lasts as long as the mover.
  [[nodiscard]] BoardGraph graph() const { return play_.steering.graph(); }

  /// `number` must be below `rules().players`.
  [[nodiscard]] const Player& player(std::size_t number = 0) const { return play_.party[number]; }

  /// Returns the tile of one of the cast, and the way that it faces.
  [[nodiscard]] Pose pose(std::size_t ghost) const {
    return {ghosts()[ghost].tile, ghosts()[ghost].last_move};
  }

  /// Returns what an enemy with sight or a routine has in mind, such as its `alert`.
  [[nodiscard]] Memory memory(std::size_t ghost) const { return play_.memory_of(ghost); }

  [[nodiscard]] bool sees(std::size_t ghost, std::size_t player = 0) const {
    return ghost < ghosts().size() && player < play_.party.size() &&
           detail::sees(play_, ghost, pose(ghost), player);
  }

 private:
  template <class, const auto&>
  friend class Embedded;

  TileMover(const Setup& setup, const detail::Needs& needs, std::span<std::byte> state,
            std::span<std::byte> scratch)
      : play_(setup, detail::lay_out<StateParts>(needs, state),
              detail::lay_out<ScratchParts>(needs, scratch),
              needs.has_hooks() ? &detail::tile_hooks : nullptr) {}

  /// The state must be all zeros, and the scratch clear.
  GHOSTWALK_NOINLINE void begin(std::uint32_t signature, const Opening& opening) {
    CommonState& common = play_.state->common;
    common.signature = signature;
    common.level = opening.level;
    common.random = RandomState::seeded(opening.seed);
    play_.steering.restore();
    for (std::size_t number = 0; number < play_.party.size(); ++number) play_.start_player(number);
    const Board& board = play_.steering.board;
    assign_starts(board, rules().cast, [&](std::size_t ghost, const std::optional<Pose>& start) {
      Walker& walker = play_.walkers[ghost];
      walker.tile = start ? start->tile : board.house.gate;
      walker.last_move = walker.heading = walker.plan = start ? start->heading : Pose{}.heading;
    });
    if (play_.minds != nullptr) play_.hooks->wake(play_);
    play_.each_walker(&detail::TilePlay::set_off);
    common.decisions = 0;
  }

  detail::TilePlay play_;
};

}  // namespace ghostwalk
