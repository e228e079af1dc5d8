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

  constexpr WorldStateParts(const Needs& needs, Carver& carver)
      : header(carver.take<WorldState>(1)),
        ghosts(carver.take<Ghost>(needs.ghosts)),
        eaten(carver.take<std::uint32_t>((needs.tiles + 31) / 32)),
        walls(carver.take<std::uint8_t>(needs.wall_bytes)) {}
};

struct WorldScratchParts {
  std::span<Event> events;
  Routes routes;
  Crowd crowd;

  // In one frame a ghost can revive, leave and be eaten again. The player can touch two more tiles
  // than he walks, and be caught, clear the level and change the mode.
  constexpr WorldScratchParts(const Needs& needs, Carver& carver)
      : events(carver.take<Event>(3 * needs.ghosts + longest_walk + 5)),
        routes(needs.hunting_fields() + (needs.homes_by_distance ? 1 : 0), needs.tiles, carver),
        crowd(needs, carver) {}
};

struct Play {
  WorldState* state;
  std::span<Ghost> ghosts;
  std::span<std::uint32_t> eaten;
  Arena arena;
  std::span<Event> events;

  // These last for one frame.
  const Stage* stage = nullptr;
  std::size_t event_count = 0;
  Tape* tape = nullptr;
  std::uint8_t tick = 0;               ///< 0 or 1.
  std::uint8_t ticks_with_questions = 0;  ///< A bit for each.

  constexpr Play(const Setup& setup, const WorldStateParts& kept, const WorldScratchParts& scratch)
      : state(kept.header.data()),
        ghosts(kept.ghosts),
        eaten(kept.eaten),
        arena(setup, state->common, kept.walls, scratch.routes, scratch.crowd),
        events(scratch.events) {}

  [[nodiscard]] constexpr std::size_t place_of(const Ghost& ghost) const {
    return static_cast<std::size_t>(&ghost - ghosts.data());
  }

  [[nodiscard]] constexpr const Character& character(const Ghost& ghost) const {
    return arena.rules.cast[place_of(ghost)];
  }

  constexpr void announce(EventKind kind, const Ghost* ghost = nullptr) {
    const Tile tile = ghost != nullptr ? tile_of(ghost->pixel) : state->player.tile;
    events[event_count++] = {kind,
                             static_cast<std::uint16_t>(ghost != nullptr ? place_of(*ghost) : 0),
                             static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y)};
  }

  /// Whether an actor moves a pixel in this pass.
  constexpr bool strides(Stride& stride, Gait gait) const {
    const Speed speed = (*stage)[gait];
    if (speed.pattern != 0 && state->passes == 1) {
      std::uint8_t& cursor = stride.cursors[static_cast<std::size_t>(gait)];
      const bool moves = (speed.pattern << cursor) >> 31U != 0;
      cursor = static_cast<std::uint8_t>((cursor + 1U) % 32);
      return moves;
    }
    const std::uint32_t pixel = Speed::one_pixel * state->passes;
    stride.carried += speed.rate;
    if (stride.carried < pixel) return false;
    stride.carried -= pixel;
    return true;
  }

  /// Brings an actor's tile up to date with its pixel, and both through a tunnel.
  constexpr void enter_tile(Pixel& pixel, Tile& tile) const {
    tile = arena.wrapped(tile_of(pixel));
    pixel = pixel + pixels_per_tile * (tile - tile_of(pixel));
  }

  /// Must follow any change to a ghost's tile, activity or colour, or to the Elroy level.
  constexpr void choose_gait(Ghost& ghost) const {
    if (ghost.is_eaten()) {
      ghost.gait = Gait::eyes;
    } else if (stage->has_slow_zones && (arena.board.marks_at(ghost.tile) & mark::slow) != 0) {
      ghost.gait = Gait::tunnel;
    } else if (ghost.is_blue) {
      ghost.gait = Gait::frightened;
    } else {
      ghost.gait = state->elroy > 0 && character(ghost).leads ? static_cast<Gait>(state->elroy)
                                                              : Gait::ghost;
    }
  }

  [[nodiscard]] constexpr Presence presence(const Ghost& ghost) const {
    if (ghost.activity != Activity::maze) return {};
    const bool claims = arena.rules.ghosts_part && ghost.plan == Plan::made;
    return {arena.slot(ghost.ahead), character(ghost).is_solid,
            claims ? Exits{}.with(ghost.next) : Exits{}};
  }

  /// Within a frame, these two must bracket any change to a ghost's activity or plan.
  constexpr void withdraw(const Ghost& ghost) {
    if (arena.crowd.is_kept()) arena.crowd.remove(presence(ghost));
  }
  constexpr void enrol(const Ghost& ghost) {
    if (arena.crowd.is_kept()) arena.crowd.add(presence(ghost));
  }

  [[nodiscard]] constexpr Mode mode() const {
    if (state->fright_ticks > 0) return Mode::frightened;
    return arena.is_scatter_phase() ? Mode::scatter : Mode::chase;
  }
};

}  // namespace ghostwalk::detail
