// Lists what there is to see of a game, in the layouts of records.hpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "bindings/actions.hpp"
#include "bindings/game.hpp"

namespace ghostwalk::bindings {

inline constexpr std::int32_t refused = -GW_BAD_ARGUMENT;

/// Fills a game's list with one kind of record.
template <const auto& Fields>
class Listing {
 public:
  explicit Listing(gwb_game& game) : list_(game.list) { list_.clear(); }

  Listing& add(auto... values) {
    static_assert(sizeof...(values) == Fields.size());
    list_.insert(list_.end(), {static_cast<std::int32_t>(values)...});
    return *this;
  }

  [[nodiscard]] std::int32_t count() const {
    return static_cast<std::int32_t>(list_.size() / Fields.size());
  }

 private:
  std::vector<std::int32_t>& list_;
};

/// A position is a pixel, shifted so that the middle of a tile is half way across it.
inline constexpr Offset position_shift = Pixel{4, 4} - centre_of({});

inline std::size_t index_of(std::int32_t checked) {
  return static_cast<std::size_t>(checked);
}

inline std::uint32_t capped(std::uint32_t count) {
  return std::min<std::uint32_t>(count, INT32_MAX);
}

inline std::int32_t list_summary(gwb_game& game, const World& world) {
  const WorldState& state = world.state();
  const bool is_pausing = state.meal == Meal::begun || state.meal == Meal::pausing;
  return Listing<summary_fields>{game}
      .add(state.is_caught ? 1 : 2 * (state.is_cleared ? 1 : 0), world.mode(), capped(state.frame),
           capped(state.common.level), state.items_eaten, state.items_left,
           state.fright_ticks / ticks_per_frame, is_pausing ? state.meal_ghost : none,
           game.setup.board.grid.width(), game.setup.board.grid.height(), world.ghosts().size(),
           world.rules().players)
      .count();
}

inline std::int32_t list_summary(gwb_game& game, const TileMover& mover) {
  return Listing<summary_fields>{game}
      .add(0, mover.mode(), 0, capped(mover.state().common.level), 0, 0,
           mover.state().fright_frames, none, mover.grid().width(), mover.grid().height(),
           mover.ghosts().size(), mover.rules().players)
      .count();
}

/// Returns what is drawn of a ghost.
inline const Ghost& look_of(const World& world, std::size_t ghost) {
  return world.ghosts()[ghost];
}

inline Ghost look_of(const TileMover& mover, std::size_t ghost) {
  return {.pixel = centre_of(mover.pose(ghost).tile),
          .is_blue = mover.mode() == Mode::frightened && !mover.rules().cast[ghost].routine};
}

std::int32_t list_ghosts(gwb_game& game, const auto& mover) {
  Listing<ghost_fields> list{game};
  for (std::size_t i = 0; i < mover.ghosts().size(); ++i) {
    const Ghost& ghost = look_of(mover, i);
    const Pixel position = ghost.pixel + position_shift;
    const auto [tile, heading] = mover.pose(i);
    const bool has_sight = mover.rules().cast[i].sight > 0;
    unsigned seen = 0;
    for (std::size_t player = 0; has_sight && player < mover.rules().players; ++player) {
      seen |= mover.sees(i, player) ? 1U << player : 0;
    }
    list.add(position.x, position.y, tile.x, tile.y, heading, ghost.activity, ghost.is_frightened(),
             ghost.is_frightened() && ghost.is_white,
             has_sight ? static_cast<std::int32_t>(mover.memory(i).alert) : none, seen);
  }
  return list.count();
}

std::int32_t list_players(gwb_game& game, const auto& mover) {
  Listing<player_fields> list{game};
  for (std::size_t i = 0; i < mover.rules().players; ++i) {
    const Player& player = mover.player(i);
    const Pixel position = player.pixel + position_shift;
    list.add(position.x, position.y, player.tile.x, player.tile.y, player.facing,
             player.is_playing());
  }
  return list.count();
}

/// Keeps a step's events, and lists them.
inline std::int32_t list_events(gwb_game& game, Events events) {
  game.events = events;
  if (events.empty()) return 0;
  Listing<event_fields> list{game};
  for (const Event& event : events) {
    const auto is_among = [&](auto... kinds) { return ((event.kind == kinds) || ...); };
    using Kind = EventKind;
    const bool is_shared = is_among(Kind::ghost_eaten, Kind::caught, Kind::patience_ended);
    const bool is_ghosts = is_among(Kind::left_house, Kind::revived, Kind::alert_changed);
    const bool is_players = is_among(Kind::dot_eaten, Kind::energizer_eaten, Kind::door_opened);
    list.add(event.kind, event.x, event.y, is_shared || is_ghosts ? event.ghost : none,
             is_shared || is_players ? event.player : none);
  }
  return list.count();
}

/// Starts and eaten items are floor. Shut doors and sealed rooms are wall.
template <class Mover>
Cell cell_now(const gwb_game& game, const Mover& mover, Tile tile) {
  const Grid& grid = mover.board().grid;
  if (!grid.contains(tile)) return Cell::wall;
  if (!grid.is_open(tile)) {
    const Cell drawn = game.level->drawn[grid.index(tile)];
    return is_open(drawn) ? Cell::wall : drawn;
  }
  std::uint8_t item = mover.board().marks_at(tile);
  if constexpr (std::is_same_v<Mover, World>) item = mover.item_at(tile);
  if ((item & mark::energizer) != 0) return Cell::energizer;
  return (item & mark::dot) != 0 ? Cell::dot : Cell::floor;
}

std::int32_t list_cells(gwb_game& game, const auto& mover) {
  Listing<cell_fields> list{game};
  const Grid& grid = mover.board().grid;
  for (Tile tile; tile.y < grid.height(); ++tile.y) {
    for (tile.x = 0; tile.x < grid.width(); ++tile.x) list.add(cell_now(game, mover, tile));
  }
  return list.count();
}

inline std::int32_t list_tile(gwb_game& game, std::optional<Tile> tile) {
  return tile ? Listing<tile_fields>{game}.add(tile->x, tile->y).count() : 0;
}

std::int32_t list_view(gwb_game& game, const auto& mover, std::size_t ghost) {
  if (ghost >= mover.ghosts().size()) return refused;
  Listing<tile_fields> list{game};
  if (const Vision vision = mover.rules().cast[ghost].vision(); vision.sight > 0) {
    for_each_in_view(mover.board().grid, mover.pose(ghost), vision,
                     [&](Tile tile) { list.add(tile.x, tile.y); });
  }
  return list.count();
}

inline std::int32_t list_forecast(gwb_game& game, World& world, std::size_t ghost) {
  constexpr std::int32_t longest = 64;  // Tiles.
  if (ghost >= world.ghosts().size()) return refused;
  Listing<tile_fields> list{game};
  world.forecast(ghost, [&](Tile tile) { return list.add(tile.x, tile.y).count() < longest; });
  return list.count();
}

inline std::int32_t list_move(gwb_game& game, const BoardGraph& graph, Pose move) {
  if (!graph.exits(move.tile, Actor::player).has(move.heading)) return 0;
  const Tile end = graph.destination(move.tile, move.heading);
  return Listing<move_fields>{game}.add(end.x, end.y, graph.turns(end)).count();
}

}  // namespace ghostwalk::bindings
