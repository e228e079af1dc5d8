// Moves ghosts a pixel at a time, with speeds, a house, items, fright and contact.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/forecast.hpp>
#include <ghostwalk/detail/frame.hpp>
#include <ghostwalk/detail/world_hooks.hpp>

namespace ghostwalk {

/// It views two blocks that the caller owns. The state holds no pointers, so a copy of it is a
/// saved game, and copying that back is a rollback. The scratch need never be saved.
class World {
 public:
  using StateParts = detail::WorldStateParts;
  using ScratchParts = detail::WorldScratchParts;

  static constexpr std::size_t state_bytes(const Setup& setup) {
    return detail::bytes_of<StateParts>(detail::Needs{setup});
  }

  static constexpr std::size_t scratch_bytes(const Setup& setup) {
    return detail::bytes_of<ScratchParts>(detail::Needs{setup});
  }

  /// Begins the first life of a level.
  static Expected<World> start(const Setup& setup, std::span<std::byte> state,
                               std::span<std::byte> scratch, Opening opening = {}) {
    Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status == Status::ok) status = validate(opening, setup.rules);
    if (status != Status::ok) return status;

    detail::fill(state.first(state_bytes(setup)), {});
    World world{setup, detail::Needs{setup}, state, scratch};
    world.play_.steering.clear_scratch();
    world.begin(detail::signature_of<StateParts>(setup), opening);
    return world;
  }

  /// Goes on from a copy of the state of a world with this setup.
  static Expected<World> resume(const Setup& setup, std::span<std::byte> state,
                                std::span<std::byte> scratch) {
    const Status status = detail::check_all<StateParts, ScratchParts>(setup, state, scratch);
    if (status != Status::ok) return status;
    World world{setup, detail::Needs{setup}, state, scratch};
    if (world.state().common.signature != detail::signature_of<StateParts>(setup)) {
      return Status::foreign_state;
    }
    world.play_.steering.clear_scratch();
    return world;
  }

  World(World&&) = default;
  World& operator=(World&&) = default;

  // ---- Playing a frame. Once `is_over`, these do nothing.

  /// Plays a frame in which the stick steers the world's own player. Any others stand still.
  Events step(Stick stick, Tape* tape = nullptr) {
    if (!begin_frame(tape)) return {};
    detail::play_frame(play_, detail::SteeredPlayer{stick});
    return events();
  }

  /// Plays a frame with a player whom the game has moved. He may be in a wall, or a tile into a
  /// tunnel, but not otherwise off the map.
  Expected<Events> step(Pixel player, Direction facing, Tape* tape = nullptr) {
    return step(std::array{Input{player, facing}}, tape);
  }

  /// Plays a frame with a player whom the game has moved to a tile.
  Expected<Events> step(Pose player) {
    if (!play_.steering.on_map(player.tile)) return Status::off_the_map;
    return step(centre_of(player.tile), player.heading);
  }

  /// Plays a frame with an input for each player, by number. Those who have none stand still.
  Expected<Events> step(std::span<const Input> inputs, Tape* tape = nullptr) {
    if (inputs.size() > play_.party.size()) return Status::bad_argument;
    for (const Input& input : inputs) {
      if (!is_valid(input.stick.value_or(input.facing))) return Status::bad_argument;
      if (input.pixel && !play_.steering.on_map(tile_of(*input.pixel))) return Status::off_the_map;
    }
    if (!begin_frame(tape)) return Events{};
    detail::play_frame(play_, detail::SeveralPlayers{play_, inputs});
    return events();
  }

  /// Everybody goes back to their starts. Eaten items and changed walls stay as they are.
  void next_life() { detail::begin_life(play_, true); }

  void next_level() {
    const std::uint32_t level = state().common.level;
    detail::begin_level(play_, level == UINT32_MAX ? level : level + 1);
  }

  // ---- What the game may do between frames.

  /// Frightens the ghosts as an energizer does. Give `Frames{360}` or `Ticks{720}`.
  void frighten(Ticks duration) { detail::frighten(staged(), duration.count); }

  /// Each ghost turns back at its next tile.
  void reverse() { detail::reverse_all(play_); }

  /// Lets a ghost out of the house, if it is waiting there.
  Status release(std::size_t ghost) {
    if (ghost >= ghosts().size()) return Status::bad_argument;
    Activity& activity = staged().ghosts[ghost].activity;
    if (activity == Activity::home) activity = Activity::leaving;
    return Status::ok;
  }

  /// Sends a ghost home as eyes, frightened or not, with no pause.
  Status eat_ghost(std::size_t ghost) {
    if (ghost >= ghosts().size()) return Status::bad_argument;
    end_meal_of(ghost);
    if (!ghosts()[ghost].is_eaten()) detail::turn_to_eyes(staged(), play_.ghosts[ghost]);
    return Status::ok;
  }

  /// Puts a ghost at a tile's centre as a hunter, as if it had just arrived with nothing in mind.
  Status place_ghost(std::size_t ghost, Pose pose) {
    if (ghost >= ghosts().size() || !is_valid(pose.heading)) return Status::bad_argument;
    if (!board().grid.is_open(pose.tile)) return Status::bad_start;
    end_meal_of(ghost);
    Ghost& placed = play_.ghosts[ghost];
    if (placed.is_eaten()) {
      --play_.state->ghosts_eaten;
    } else if (placed.activity != Activity::maze) {
      --play_.state->ghosts_indoors;
    }
    placed = {.items_counted = placed.items_counted};
    play_.clear_mind(ghost);
    detail::put_ghost(staged(), placed, pose);
    return Status::ok;
  }

  /// Puts a player at a tile's centre, without his passing any tile between.
  Status place_player(Pose pose, std::size_t number = 0) {
    if (number >= play_.party.size() || !is_valid(pose.heading)) return Status::bad_argument;
    if (!board().grid.is_open(pose.tile)) return Status::bad_start;
    detail::jump(play_, play_.party[number], centre_of(pose.tile), pose.heading);
    return Status::ok;
  }

  /// Takes a player out of the game, or brings one who is out or caught back to his start.
  Status set_playing(std::size_t number, bool plays) {
    if (number >= play_.party.size()) return Status::bad_argument;
    Player& changed = play_.party[number];
    if (!plays) {
      changed.presence = Presence::absent;
      detail::restart_patience(changed);
    } else if (!changed.is_playing()) {
      detail::bring_in(play_, number);
      play_.state->is_caught = false;
      for (Ghost& ghost : play_.ghosts) detail::heed_wall(play_, ghost, changed.tile);
    }
    return Status::ok;
  }

  /// Takes a tile's item, if it has one. That counts towards Elroy and clearing, and nothing else.
  void remove_item(Tile tile) {
    if (item_at(tile) != 0) detail::remove_item(staged(), tile);
  }

  /// Sets how many items have counted towards a ghost's release.
  Status set_items_counted(std::size_t ghost, std::uint32_t items) {
    if (ghost >= ghosts().size()) return Status::bad_argument;
    staged().ghosts[ghost].items_counted = items;
    play_.state->release_is_due = true;
    return Status::ok;
  }

  /// Opens or closes a tile. Whoever is on it may walk out, and a ghost that was about to cross
  /// into it turns back.
  Status set_open(Tile tile, bool open) {
    const Status status = play_.steering.check_wall_change(tile);
    if (status != Status::ok || !play_.steering.change_wall(tile, open)) return status;
    for (Ghost& ghost : play_.ghosts) detail::heed_wall(play_, ghost, tile);
    return Status::ok;
  }

  /// Sets a tile's cost, from 1 to `max_cost`. Unless it `slows`, only shortest ways count it.
  Status set_cost(Tile tile, unsigned cost, bool slows = true) {
    const Status status = play_.steering.check_cost_change(tile, cost);
    if (status != Status::ok) return status;
    if (slows && cost > 1) play_.state->is_paced = true;
    const int rise = play_.steering.change_cost(tile, cost, slows);
    if (rise == 0) return Status::ok;
    for (Ghost& ghost : play_.ghosts) detail::heed_cost(play_, ghost, tile, rise > 0);
    return Status::ok;
  }

  /// Makes a noise, which enemies with sight or a routine hear within `loudness` steps of walking.
  Status noise(Tile tile, std::uint32_t loudness) {
    return detail::make_noise(play_, tile, loudness, [&](std::size_t ghost) {
      return is_out(ghost) ? std::optional{ghosts()[ghost].tile} : std::nullopt;
    });
  }

  // ---- What there is to see.

  [[nodiscard]] std::span<const Ghost> ghosts() const { return play_.ghosts; }
  [[nodiscard]] const WorldState& state() const { return *play_.state; }
  [[nodiscard]] const Rules& rules() const { return play_.steering.rules; }
  [[nodiscard]] Mode mode() const { return play_.steering.mode(state().fright_ticks > 0); }

  /// Returns the board with its walls as they are now.
  [[nodiscard]] const Board& board() const { return play_.steering.board; }

  /// Returns the ways about the board as they are now. It lasts as long as the world.
  [[nodiscard]] BoardGraph graph() const { return play_.steering.graph(); }

  /// `number` must be below `rules().players`.
  [[nodiscard]] const Player& player(std::size_t number = 0) const { return play_.party[number]; }

  /// Returns the tile of one of the cast, and the way that it faces.
  [[nodiscard]] Pose pose(std::size_t ghost) const {
    return {ghosts()[ghost].tile, ghosts()[ghost].heading};
  }

  /// Returns what an enemy with sight or a routine has in mind, such as its `alert`.
  [[nodiscard]] Memory memory(std::size_t ghost) const { return play_.memory_of(ghost); }

  [[nodiscard]] bool sees(std::size_t ghost, std::size_t player = 0) const {
    return ghost < ghosts().size() && player < play_.party.size() && is_out(ghost) &&
           detail::sees(play_, ghost, pose(ghost), player);
  }

  /// Returns whether the last player is caught or the level is cleared.
  [[nodiscard]] bool is_over() const { return state().is_caught || state().is_cleared; }

  /// Returns mark::dot, mark::energizer, or 0 if there is nothing left there.
  [[nodiscard]] std::uint8_t item_at(Tile tile) const { return detail::item_at(play_, tile); }

  /// Returns where a ghost would aim now, if it would aim anywhere.
  [[nodiscard]] std::optional<Tile> target(std::size_t ghost) const {
    if (ghost >= ghosts().size()) return std::nullopt;
    return detail::target_of(play_, ghosts()[ghost], detail::arrival_of(play_, ghosts()[ghost]));
  }

  /// Calls `visit(Tile)` while it returns true, with the tiles that a ghost would pass if the
  /// others stayed put and kept out of its way: as far as its target, or its first random choice. A
  /// ghost may circle for ever, so `visit` has to stop at some point. The state does not change.
  template <class Visit>
  void forecast(std::size_t ghost, Visit visit) {
    if (ghost < ghosts().size()) detail::forecast(play_, ghosts()[ghost], visit);
  }

 private:
  template <class, const auto&>
  friend class Embedded;

  World(const Setup& setup, const detail::Needs& needs, std::span<std::byte> state,
        std::span<std::byte> scratch)
      : play_(setup, detail::lay_out<StateParts>(needs, state),
              detail::lay_out<ScratchParts>(needs, scratch),
              needs.has_hooks() ? &detail::world_hooks : nullptr) {}

  /// The state must be all zeros, and the scratch clear.
  GHOSTWALK_NOINLINE void begin(std::uint32_t signature, const Opening& opening) {
    play_.state->common.signature = signature;
    play_.state->common.random = RandomState::seeded(opening.seed);
    play_.state->clock = opening.clock;
    detail::begin_level(play_, opening.level);
  }

  /// The state may have been rolled back to another level since the last call.
  detail::Play& staged() {
    detail::find_stage(play_);
    return play_;
  }

  bool begin_frame(Tape* tape) {
    staged().log.clear();
    play_.tape = tape;
    if (tape != nullptr) tape->count = 0;
    return !is_over();
  }

  [[nodiscard]] Events events() const { return play_.log.events(); }

  void end_meal_of(std::size_t ghost) {
    if (state().meal_ghost == ghost) staged().state->meal = Meal::none;
  }

  [[nodiscard]] bool is_out(std::size_t ghost) const {
    return ghosts()[ghost].activity == Activity::maze;
  }

  detail::Play play_;
};

}  // namespace ghostwalk
