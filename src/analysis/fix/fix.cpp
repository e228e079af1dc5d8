// The library's `fix` draws a Setup as a level, so that it is mended as a file's would be.
#include <ghostwalk/analysis/fix.hpp>

#include <memory>
#include <utility>

#include "analysis/fix/mend.hpp"
#include "analysis/poses.hpp"
#include "model/settings.hpp"

namespace ghostwalk {
namespace {

Cell cell_on(const Board& board, Tile tile) {
  const std::uint8_t marks = board.marks_at(tile);
  if (!board.grid.is_open(tile)) return Cell::wall;
  if ((marks & mark::ghost_start) != 0) return Cell::ghost_start;
  if ((marks & mark::energizer) != 0) return Cell::energizer;
  return (marks & mark::dot) != 0 ? Cell::dot : Cell::floor;
}

/// Draws the tiles that ghosts pass in the house, so that passages keep clear of them.
void draw_house(const House& house, Maze& maze) {
  const auto draw = [&](int across, int deep) {
    const Tile tile = tile_of(detail::pixel_in(house, across, deep));
    if (maze.contains(tile) && maze.at(tile) == Cell::wall)
      maze.cells[maze.index(tile)] = Cell::house;
  };
  const auto [left, right] =
      std::minmax({0, int{house.seats[0]}, int{house.seats[1]}, int{house.seats[2]}});
  const int sway = house.bob > 0 ? pixels_per_tile : 0;
  for (int deep = 0; deep <= house.depth + sway; ++deep) {
    const bool is_among_seats = deep >= house.depth - sway;
    draw(0, deep);
    for (int across = left - house.gate_offset;
         is_among_seats && across <= right + house.gate_offset; ++across)
      draw(across, deep);
  }
}

Maze maze_of(const Setup& setup) {
  const Board& board = setup.board;
  const Tile start = tile_of(board.player_start);
  LevelSettings settings{.preset = {"own", &setup.rules},
                         .rules = setup.rules,
                         .player_offset = board.player_start - centre_of(start),
                         .player_facing = board.player_facing,
                         .house = board.house,
                         .corners = board.corners,
                         .offscreen = board.offscreen,
                         .slow = std::vector<Tile>{}};
  Maze maze;
  maze.width = board.grid.width();
  maze.height = board.grid.height();
  maze.wrap = board.wrap;
  maze.origin = {};
  maze.starts = {{"player", start}};
  maze.terrain.assign(board.terrain.begin(), board.terrain.end());
  for (int y = 0; y < maze.height; ++y) {
    for (int x = 0; x < maze.width; ++x) {
      const std::uint8_t marks = board.marks_at({x, y});
      maze.cells.push_back(cell_on(board, {x, y}));
      if ((marks & mark::slow) != 0) settings.slow->push_back({x, y});
      for (const Direction exit : Exits::from_mask(marks))
        settings.no_turn.push_back({{x, y}, exit});
    }
  }
  draw_house(board.house, maze);
  maze.settings = std::make_shared<const LevelSettings>(std::move(settings));
  return maze;
}

}  // namespace

Result<Repair> fix(const Setup& setup, Opening opening, const FixOptions& options,
                   const Work& work) {
  if (std::optional<Error> error = check_setup(setup, opening)) return *error;
  const Result<Level> level = make_level("", maze_of(setup));
  if (!level) return level.error();
  const Rules& rules = setup.rules;
  const Overrides overrides{.cast = std::vector<Character>{rules.cast.begin(), rules.cast.end()},
                            .rom = {rules.rom.begin(), rules.rom.end()}};
  Result<fixing::Mending> mending = fixing::mend({*level, overrides, opening, options, {}}, work);
  if (!mending) return mending.error();
  return std::move(mending->repair);
}

}  // namespace ghostwalk
