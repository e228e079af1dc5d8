// A world in play: its parts, and the small things that every part of it does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/world_state.hpp>

namespace ghostwalk::detail {

struct WorldStateParts {
  std::span<WorldState> header;
  std::span<Ghost> ghosts;
  std::span<std::uint32_t> eaten;  ///< A bit for each tile.
  std::span<std::uint8_t> walls;

  constexpr WorldStateParts(const Needs& needs, BumpAllocator& allocator)
      : header(allocator.take<WorldState>(1)),
        ghosts(allocator.take<Ghost>(needs.ghosts)),
        eaten(allocator.take<std::uint32_t>((needs.tiles + 31) / 32)),
        walls(allocator.take<std::uint8_t>(needs.wall_bytes)) {}
};

struct WorldScratchParts {
  std::span<Event> events;
  DistanceCache distances;
  Occupancy occupancy;

  // In one frame a ghost can revive, leave and be eaten again. The player can touch two more tiles
  // than he walks, and be caught, clear the level and change the mode.
  constexpr WorldScratchParts(const Needs& needs, BumpAllocator& allocator)
      : events(allocator.take<Event>(3 * needs.ghosts + longest_walk + 5)),
        distances(needs.hunting_fields() + (needs.homes_by_distance ? 1 : 0), needs.tiles,
                  allocator),
        occupancy(needs, allocator) {}
};

struct Play {
  // These last for one frame.
  bool is_occupancy_filled = false;           ///< The ghosts are entered in the Occupancy.
  std::uint8_t tick = 0;                      ///< 0 or 1.
  std::uint8_t ticks_with_pending_plans = 0;  ///< A bit for each tick.
  std::uint32_t pattern_mask = 0;             ///< All set if speeds go by their patterns.
  const Stage* stage = nullptr;
  std::size_t event_count = 0;
  Tape* tape = nullptr;

  WorldState* state;
  std::span<Ghost> ghosts;
  std::span<std::uint32_t> eaten;
  std::span<Event> events;
  WorldSteering steering;

  constexpr Play(const Setup& setup, const WorldStateParts& kept, const WorldScratchParts& scratch)
      : state(kept.header.data()),
        ghosts(kept.ghosts),
        eaten(kept.eaten),
        events(scratch.events),
        steering(setup, state->common, kept.walls, scratch.distances, scratch.occupancy) {}

  [[nodiscard]] constexpr std::size_t place_of(const Ghost& ghost) const {
    return static_cast<std::size_t>(&ghost - ghosts.data());
  }

  [[nodiscard]] constexpr const Character& character(const Ghost& ghost) const {
    return steering.rules.cast[place_of(ghost)];
  }

  GHOSTWALK_NOINLINE constexpr void announce(EventKind kind, const Ghost* ghost = nullptr) {
    if (event_count == events.size()) return;  // It takes a house on a row of energizers.
    const Tile tile = ghost != nullptr ? tile_of(ghost->pixel) : state->player.tile;
    events[event_count++] = {kind, 0,
                             static_cast<std::uint16_t>(ghost != nullptr ? place_of(*ghost) : 0),
                             static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y)};
  }

  /// Returns whether an actor moves a pixel in this pass.
  constexpr bool moves_a_pixel(Progress& progress, Gait gait) const {
    const Speed& speed = (*stage)[gait];
    if (const std::uint32_t pattern = speed.pattern & pattern_mask; pattern != 0) {
      return (pattern << (progress.cursors[static_cast<std::size_t>(gait)]++ % 32U)) >> 31U != 0;
    }
    const std::uint32_t pixel = Speed::one_pixel * state->passes;
    progress.carried += speed.rate;
    if (progress.carried < pixel) return false;
    progress.carried -= pixel;
    return true;
  }

  /// Brings an actor's tile up to date with its pixel, and both through a tunnel.
  constexpr void enter_tile(Pixel& pixel, Tile& tile) const {
    tile = tile_of(pixel);
    if (steering.board.grid.contains(tile)) return;
    tile = steering.wrapped(tile);
    pixel = pixel + pixels_per_tile * (tile - tile_of(pixel));
  }

  /// This must follow any change to a ghost's tile, activity or colour, or to the Elroy level.
  constexpr void update(Ghost& ghost) const {
    if (ghost.tile == state->player.tile) state->contact_is_due = true;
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
  constexpr void fill_occupancy() {
    if (is_occupancy_filled || !steering.occupancy.is_kept()) return;
    is_occupancy_filled = true;
    const Character* each = steering.rules.cast.data();
    for (const Ghost& ghost : ghosts) steering.occupancy.add(occupant(ghost, *each++));
  }

  /// This must end a frame in which the Occupancy was filled.
  GHOSTWALK_NOINLINE constexpr void empty_occupancy() {
    for (const Ghost& ghost : ghosts) steering.occupancy.clear(steering.slot(ghost.ahead));
    is_occupancy_filled = false;
  }

  /// Within a frame, these two must bracket any change to a ghost's activity or plan.
  constexpr void vacate(const Ghost& ghost) {
    if (is_occupancy_filled) steering.occupancy.remove(occupant(ghost, character(ghost)));
  }
  constexpr void occupy(const Ghost& ghost) {
    if (is_occupancy_filled) steering.occupancy.add(occupant(ghost, character(ghost)));
  }
};

}  // namespace ghostwalk::detail
