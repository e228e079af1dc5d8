// A maze as its designer drew it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/cell.hpp>
#include <ghostwalk/routine.hpp>
#include <ghostwalk/terrain.hpp>

namespace ghostwalk {

/// A start that a file gives by its place, so that it may be on an item, or in a wall.
struct NamedStart {
  std::string actor;  ///< "player", "ghost" for any, or a ghost's name.
  Tile tile;
};

/// A line or a list of points that an editor drew, for a guard to walk.
struct DrawnRoute {
  std::string name;
  std::vector<Tile> waypoints;
  bool is_closed = false;  ///< It was drawn as a loop.
  bool is_guards = false;  ///< Its names say that it is a guard's, and not just a line.

  [[nodiscard]] Patrol patrol() const { return is_closed ? Patrol::loop : Patrol::back_and_forth; }
};

/// How a maze's file was understood.
struct Reading {
  std::vector<OptionValue> options{};  ///< Given again, these read it the same with no guessing.
  std::vector<std::string> notes{};    ///< What was taken and why, in sentences.

  void add(const Reading& more) {
    options.insert(options.end(), more.options.begin(), more.options.end());
    notes.insert(notes.end(), more.notes.begin(), more.notes.end());
  }
};

struct BuiltInLevel;
struct LevelSettings;

struct Maze {
  int width = 0;             ///< Tiles, 1 to max_side.
  int height = 0;            ///< Tiles, 1 to max_side.
  std::vector<Cell> cells;   ///< Row by row.
  std::optional<Wrap> wrap;  ///< Which edges join; if unset, those that have tunnels.
  Place origin{1, 1};        ///< Where tile (0, 0) is in its file; line 0 if that has no lines.
  std::string file;          ///< That file, if a level file names it.
  std::vector<std::size_t> row_lines;      ///< Where comments may come between rows.
  std::vector<int> row_lengths;            ///< Of a text, in tiles, before short rows were padded.
  const BuiltInLevel* built_in = nullptr;  ///< Set if it has more to it than its drawing.
  Reading reading;
  std::vector<NamedStart> starts;
  std::vector<Terrain> terrain;
  std::vector<DrawnRoute> routes;
  std::vector<std::vector<Tile>> listed_tiles;  ///< For each of ReadOptions::terrain_lists.
  bool has_dots_everywhere = false;             ///< To be put on the playfield, once that is known.
  std::shared_ptr<const LevelSettings> settings;  ///< From a level file.

  [[nodiscard]] bool contains(Tile tile) const {
    return tile.x >= 0 && tile.x < width && tile.y >= 0 && tile.y < height;
  }

  /// Returns whether it has no settings, terrain or guards.
  [[nodiscard]] bool is_only_a_drawing() const {
    return !settings && terrain.empty() &&
           std::none_of(routes.begin(), routes.end(),
                        [](const DrawnRoute& route) { return route.is_guards; });
  }

  /// What lies behind a door is part of the level, so its tile is floor however it was drawn.
  void open_doors() {
    for (const Terrain& piece : terrain) {
      if (piece.kind == TerrainKind::door && contains(piece.tile) && !is_open(at(piece.tile))) {
        cells[index(piece.tile)] = Cell::floor;
      }
    }
  }

  /// With the named starts drawn in, where they are on open tiles.
  [[nodiscard]] std::vector<Cell> cells_with_starts() const {
    std::vector<Cell> drawn = cells;
    for (const NamedStart& start : starts) {
      if (!is_open_at(start.tile)) continue;
      Cell& cell = drawn[index(start.tile)];
      if (cell != Cell::player_start) {
        cell = start.actor == "player" ? Cell::player_start : Cell::ghost_start;
      }
    }
    return drawn;
  }

  [[nodiscard]] std::size_t index(Tile tile) const {
    return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(tile.x);
  }

  [[nodiscard]] Cell at(Tile tile) const { return cells[index(tile)]; }

  /// A tile outside the maze is not open.
  [[nodiscard]] bool is_open_at(Tile tile) const { return contains(tile) && is_open(at(tile)); }

  [[nodiscard]] Place place_of(Tile tile) const { return place_of(index(tile)); }

  [[nodiscard]] Place place_of(std::size_t index) const {
    const auto row = static_cast<std::size_t>(width);
    if (origin.line == 0) return {};
    return {row_lines.empty() ? origin.line + index / row : row_lines[index / row],
            origin.column + index % row};
  }
};

}  // namespace ghostwalk
