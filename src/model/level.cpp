#include "model/level.hpp"

#include <utility>

#include "model/settings.hpp"

namespace ghostwalk {

std::optional<Tile> Level::exit() const {
  return maze.settings ? maze.settings->exit : std::nullopt;
}

std::span<const Dismissal> Level::dismissed() const {
  return maze.settings ? maze.settings->dismissed : std::span<const Dismissal>{};
}

Result<Level> make_level(std::string name, Maze maze) {
  maze.open_doors();
  Result<Playfield> playfield = Playfield::find(maze);
  if (!playfield) return playfield.error();
  if (maze.has_dots_everywhere) {
    const BoardGraph graph = playfield->graph();
    for_each_open_tile(graph.grid, [&](Tile tile, std::size_t index) {
      // A dot on a pad might be out of reach, as a move onto one ends elsewhere.
      if (maze.cells[index] == Cell::floor && graph.landing(tile) == tile)
        maze.cells[index] = Cell::dot;
    });
  }
  if (maze.settings) {
    const std::optional<House>& house = maze.settings->house;
    if (house && validate(*house, playfield->grid()) != Status::ok) {
      return Error{
          ErrorCode::bad_argument,
          "[house] does not fit the maze. Its gate must be on the playfield, its depth more "
          "than its bob, and its seats within the maze."};
    }
  }
  return Level{std::move(name), std::move(maze), *std::move(playfield)};
}

}  // namespace ghostwalk
