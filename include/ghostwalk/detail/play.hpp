// A world in play: its parts, and the small things that every part of it does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include <ghostwalk/detail/common_play.hpp>
#include <ghostwalk/world_state.hpp>

namespace ghostwalk::detail {

struct WorldStateParts {
  std::span<WorldState> header;
  std::span<Ghost> ghosts;
  std::span<std::uint32_t> eaten;  ///< A bit for each tile.
  CommonStateParts common;

  constexpr WorldStateParts(const Needs& needs, BumpAllocator& allocator)
      : header(allocator.take<WorldState>(1)),
        ghosts(allocator.take<Ghost>(needs.ghosts)),
        eaten(allocator.take<std::uint32_t>((needs.tiles + 31) / 32)),
        common(needs, allocator) {}
};

struct WorldScratchParts {
  std::span<Event> events;
  SteeringParts steering;

  // In one frame a ghost can revive, leave and be eaten again. A player can touch two more tiles
  // than he walks, and be caught, clear the level and change the mode. Keys and senses may add as
  // many again.
  constexpr WorldScratchParts(const Needs& needs, BumpAllocator& allocator)
      : events(allocator.take<Event>((3 * needs.ghosts + (longest_walk + 5) * needs.players) *
                                     (needs.has_hooks() ? 2 : 1))),
        steering(needs.hunters_targets() + (needs.homes_by_distance ? 1 : 0), needs, allocator) {}
};

struct Play;

/// The ways in to keys, senses and patience. An Embedded level that needs none links none.
struct WorldHooks {
  void (*wake)(Play&);
  std::optional<Order> (*order)(Play&, Ghost&);
  void (*use_key)(Play&, std::size_t player);
  void (*end_frame)(Play&);
};

/// What a frame reads most. It comes first, where a small processor has short instructions for it.
struct WorldView {
  // These last for one frame.
  bool heeds_occupancy = false;               ///< A ghost has had to take notice of the others.
  bool is_occupancy_filled = false;           ///< The ghosts are entered in the Occupancy.
  std::uint8_t passes_left = 0;               ///< With the one that is being played.
  std::uint8_t ticks_with_pending_plans = 0;  ///< A bit for each tick.
  std::uint32_t pattern_mask = 0;             ///< All set if speeds go by their patterns.
  Tape* tape = nullptr;

  std::uint32_t level = 0;  ///< That of `stage`.
  const Stage* stage = nullptr;

  WorldState* state;
  std::span<Ghost> ghosts;
  std::uint32_t* eaten;
  const WorldHooks* hooks;  ///< Null if the level needs none.
};

struct Play : WorldView, CommonPlay<Tunnels::offscreen> {
  constexpr Play(const Setup& setup, const WorldStateParts& kept, const WorldScratchParts& scratch,
                 const WorldHooks* needed)
      : WorldView{.state = kept.header.data(),
                  .ghosts = kept.ghosts,
                  .eaten = kept.eaten.data(),
                  .hooks = needed},
        CommonPlay(setup, kept.header.front(), kept.common, scratch) {}

  [[nodiscard]] constexpr std::size_t place_of(const Ghost& ghost) const {
    return static_cast<std::size_t>(&ghost - ghosts.data());
  }

  [[nodiscard]] constexpr const Character& character(const Ghost& ghost) const {
    return steering.rules.cast[place_of(ghost)];
  }

  GHOSTWALK_NOINLINE constexpr void announce(EventKind kind, const Ghost* ghost = nullptr,
                                             std::size_t player = 0) {
    log.add(kind, ghost != nullptr ? tile_of(ghost->pixel) : party[player].tile,
            ghost != nullptr ? place_of(*ghost) : 0, player);
  }

  /// Returns 0 or 1.
  [[nodiscard]] constexpr std::uint8_t tick() const { return passes_left > state->passes ? 0 : 1; }

  [[nodiscard]] constexpr std::uint32_t percent_of(const Ghost& ghost) const {
    return character(ghost).speed;
  }
  [[nodiscard]] static constexpr std::uint32_t percent_of(const Player&) { return 100; }

  /// Returns whether a ghost or a player moves a pixel in this pass.
  constexpr bool moves_a_pixel(auto& actor, Gait gait) const {
    Progress& progress = actor.progress;
    const Speed& speed = (*stage)[gait];
    if (const std::uint32_t pattern = speed.pattern & pattern_mask; pattern != 0) {
      return (pattern << (progress.cursors[static_cast<std::size_t>(gait)]++ % 32U)) >> 31U != 0;
    }
    if (state->is_paced) return is_due(progress, speed.rate * percent_of(actor), actor.tile);
    return carry(progress, speed.rate, Speed::one_pixel * state->passes);
  }

  static constexpr bool carry(Progress& progress, std::uint32_t rate, std::uint32_t pixel) {
    progress.carried += rate;
    if (progress.carried < pixel) return false;
    progress.carried -= pixel;
    return true;
  }

  /// Counts a pass at a hundred times the actor's rate, on a tile that may slow it.
  GHOSTWALK_NOINLINE constexpr bool is_due(Progress& progress, std::uint32_t hundredfold,
                                           const Tile& tile) const {
    // Both sides are cut by 128 so that they fit, since small processors cannot divide by 100.
    const unsigned turns = steering.board.grid.contains(tile) ? steering.graph().turns(tile) : 1;
    const std::uint32_t pixel = Speed::one_pixel * 100 / 128 * state->passes * turns;
    if (progress.carried >= pixel) progress.carried = pixel - 1;  // The tile has become cheaper.
    return carry(progress, (hundredfold + 127) / 128, pixel);
  }

  /// Returns whether a move onto a tile is sure to end there.
  [[nodiscard]] constexpr bool is_plain(const Tile& tile) const {
    return steering.board.grid.contains(tile) && !steering.has_terrain();
  }

  /// Brings an actor's tile up to date with its pixel, and both through a tunnel or a teleporter.
  constexpr void enter_tile(Pixel& pixel, Tile& tile) const {
    tile = tile_of(pixel);
    if (is_plain(tile)) return;
    tile = steering.landing(steering.wrapped(tile));
    pixel = pixel + pixels_per_tile * (tile - tile_of(pixel));
  }

  /// This must follow any change to a ghost's tile, activity or colour, or to the Elroy level.
  constexpr void update(Ghost& ghost) const {
    if (ghost.tile == state->player.tile || party.size() > 1) state->contact_is_due = true;
    if (ghost.is_eaten()) {
      ghost.gait = Gait::eyes;
    } else if ((steering.board.marks_at(ghost.tile) & mark::slow) != 0 && stage->has_slow_zones) {
      ghost.gait = Gait::tunnel;
    } else if (ghost.is_blue) {
      ghost.gait = Gait::frightened;
    } else {
      ghost.gait = state->elroy > 0 && character(ghost).leads ? static_cast<Gait>(state->elroy)
                                                              : Gait::ghost;
    }
  }

  [[nodiscard]] constexpr Occupant occupant(const Ghost& ghost, const Character& character) const {
    if (ghost.activity != Activity::maze) return {};
    const bool claims = ghost.plan == Plan::made && steering.rules.ghosts_part;
    return {steering.slot(ghost.ahead), character.is_solid,
            claims ? Exits{}.with(ghost.next) : Exits{}};
  }

  /// This must come before a ghost looks at the Occupancy. In most frames, none does.
  constexpr void heed_occupancy() { heeds_occupancy = steering.occupancy.is_kept(); }

  GHOSTWALK_NOINLINE constexpr void fill_occupancy() {
    if (std::exchange(is_occupancy_filled, true)) return;
    const Character* each = steering.rules.cast.data();
    for (const Ghost& ghost : ghosts) steering.occupancy.add(occupant(ghost, *each++));
  }

  /// This must end a frame that heeds the Occupancy.
  constexpr void empty_occupancy() {
    heeds_occupancy = false;
    if (!std::exchange(is_occupancy_filled, false)) return;
    for (const Ghost& ghost : ghosts) steering.occupancy.clear(steering.slot(ghost.ahead));
  }

  /// Returns true only if no other ghost is within a move of this one, so that an empty Occupancy
  /// serves it as well as a full one. In a small cast, that is much quicker to see.
  [[nodiscard]] constexpr bool is_alone(const Ghost& ghost) const {
    const Tile at = ghost.ahead;
    const Grid& grid = steering.board.grid;
    if (ghosts.size() > 8 || steering.has_terrain()) return false;
    // A tunnel joins tiles that are far apart.
    const Wrap wrap = steering.board.wrap;
    if (wraps_x(wrap) && (at.x < 2 || at.x + 2 >= grid.width())) return false;
    if (wraps_y(wrap) && (at.y < 2 || at.y + 2 >= grid.height())) return false;
    for (const Ghost& other : ghosts) {
      if (static_cast<unsigned>(other.ahead.x - at.x + 1) > 2) [[likely]] {
        continue;
      }
      if (&other != &ghost && magnitude(other.ahead.y - at.y) <= 1) return false;
    }
    return true;
  }

  /// Within a frame, these two must bracket any change to a ghost's activity or plan.
  constexpr void vacate(const Ghost& ghost) {
    if (!heeds_occupancy || (!is_occupancy_filled && is_alone(ghost))) return;
    if (!is_occupancy_filled) fill_occupancy();
    steering.occupancy.remove(occupant(ghost, character(ghost)));
  }
  constexpr void occupy(const Ghost& ghost) {
    if (is_occupancy_filled) steering.occupancy.add(occupant(ghost, character(ghost)));
  }
};

}  // namespace ghostwalk::detail
