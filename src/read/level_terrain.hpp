// The tables of a level file that put terrain on its maze.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/maze.hpp"
#include "read/toml_values.hpp"

namespace ghostwalk {

/// Fails at `node` if the tile is outside the maze.
void check_inside(toml_values::Faults& faults, const toml::node& node, const Maze& maze, Tile tile);

/// Reads a tile that must be open. `what` starts a sentence, as in "A waypoint".
Tile read_open_tile(toml_values::Faults& faults, const toml::node& node, const Maze& maze,
                    std::string_view what);

/// Terrain is read in three steps, as its values change how the maze is read, and its doors and
/// teleporters change where the playfield is.
class TerrainReader {
 public:
  TerrainReader(toml_values::Faults& faults, const toml::table& root);

  /// Returns the lists of values, for ReadOptions::terrain_lists.
  [[nodiscard]] const std::vector<std::string>& lists() const { return lists_; }

  /// Adds the terrain to a maze that was read with those, and opens its doors.
  void add_to(Maze& maze);

  /// Refuses what cannot work. The maze must have its starts by now.
  void check_on_playfield(const Maze& maze);

 private:
  struct Table {
    TerrainKind kind;
    const toml::node* node;
    std::size_t list;  ///< Its place in `lists_`, if it has values.
  };

  void add_tiles(Maze& maze, toml_values::Keys& keys, const Table& table, Terrain piece);
  void add(Maze& maze, toml_values::Keys& keys, const Table& table);

  toml_values::Faults& faults_;
  const toml::table& root_;
  std::vector<Table> tables_;
  std::vector<std::string> lists_;
  std::vector<const toml::node*> sources_;  ///< Of each piece of the maze's terrain.
};

}  // namespace ghostwalk
