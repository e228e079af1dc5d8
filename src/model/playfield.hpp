// The part of a maze that ghosts roam, and which of its edges join.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/board_graph.hpp>

#include "model/maze.hpp"

namespace ghostwalk {

/// Counts of tiles, by the walls alone.
struct Census {
  std::size_t tiles = 0;        ///< On the playfield.
  std::size_t arrivals = 0;     ///< Ways to arrive on one: the sum of their exits.
  std::size_t junctions = 0;    ///< With three or four exits.
  std::size_t dead_ends = 0;    ///< With one exit.
  std::size_t unreachable = 0;  ///< Open, but off the playfield. The house is not counted.
  std::size_t tunnels_x = 0;    ///< Pairs that join the left and right edges.
  std::size_t tunnels_y = 0;    ///< Pairs that join the top and bottom edges.
};

/// The connected region that holds the player's start, or else the largest one. Doors count as
/// open, and a teleporter joins its two pads whichever way it leads.
class Playfield {
 public:
  /// Unless the maze says which edges join, an axis wraps when the playfield meets its two edges
  /// only at pairs of facing tiles, each one tile wide.
  static Result<Playfield> find(const Maze& maze);

  // The grid points into this object's storage, which survives a move but not a copy.
  Playfield(Playfield&&) = default;
  Playfield& operator=(Playfield&&) = default;
  Playfield(const Playfield&) = delete;
  Playfield& operator=(const Playfield&) = delete;
  ~Playfield() = default;

  /// Everything off the playfield is wall in it.
  [[nodiscard]] const Grid& grid() const { return grid_; }

  /// Returns the maze's terrain, less any that a board with this grid would refuse.
  [[nodiscard]] std::span<const Terrain> terrain() const { return terrain_; }

  [[nodiscard]] BoardGraph graph() const {
    return BoardGraph{grid_, wrap_, terrain_.empty() ? nullptr : terrain_tiles_.data()};
  }

  [[nodiscard]] Wrap wrap() const { return wrap_; }
  [[nodiscard]] const Census& census() const { return census_; }

 private:
  Playfield() = default;

  std::vector<std::uint8_t> storage_;
  std::vector<Terrain> terrain_;
  std::vector<TerrainTile> terrain_tiles_;
  Grid grid_;
  Wrap wrap_ = Wrap::none;
  Census census_;
};

/// Calls `visit(tile, index)` for each open tile, in reading order.
template <class Visit>
void for_each_open_tile(const Grid& grid, Visit visit) {
  std::size_t index = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x, ++index) {
      if (grid.is_open_at(index)) visit(Tile{x, y}, index);
    }
  }
}

}  // namespace ghostwalk
