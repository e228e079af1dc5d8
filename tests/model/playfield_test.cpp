#include "model/playfield.hpp"

#include <algorithm>

#include "model/built_in.hpp"
#include "read/maze_file.hpp"
#include "support/files.hpp"
#include "support/property.hpp"

namespace ghostwalk {
namespace {

using namespace test;

Wrap wrap_of(const std::string& text) {
  return level_of(text).playfield.wrap();
}

std::size_t flood(const Grid& grid, Tile from) {
  std::vector<Tile> found{from};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Direction exit : grid.exits(found[i])) {
      const Tile next = grid.neighbour(found[i], exit);
      if (std::find(found.begin(), found.end(), next) == found.end()) found.push_back(next);
    }
  }
  return found.size();
}

TEST(Playfield, TheClassicMazeLeavesOutItsHouse) {
  const Level level = built_in("classic");
  const Census& census = level.playfield.census();
  EXPECT_EQ(census.tiles, 300);
  EXPECT_EQ(census.arrivals, 640);
  EXPECT_EQ(census.junctions, 34);
  EXPECT_EQ(census.dead_ends, 0);
  EXPECT_EQ(census.unreachable, 0);
  EXPECT_EQ(level.playfield.wrap(), Wrap::x);
}

TEST(Playfield, TheBuiltInLevelsAreWhatTheyClaim) {
  for (const std::string name : {"classic", "recipe"}) {
    EXPECT_EQ(built_in(name).maze.cells, level_in(data_file("mazes/" + name + ".txt")).maze.cells);
  }
  for (const auto& entry : built_in_levels) {
    const Census census = built_in(std::string{entry.name}).playfield.census();
    EXPECT_EQ(census.unreachable, 0) << entry.name;
    EXPECT_EQ(census.dead_ends > 0, entry.name == "crypt") << entry.name;
  }
  EXPECT_EQ(built_in("harbour").playfield.census().tunnels_x, 2);
}

TEST(Playfield, IsThePlayersRegionOrElseTheLargest) {
  EXPECT_EQ(level_of("########\n#..#...#\n########").playfield.census().tiles, 3);
  const Census census = level_of("########\n#P.#...#\n########").playfield.census();
  EXPECT_EQ(census.tiles, 2);
  EXPECT_EQ(census.unreachable, 3);
}

TEST(Playfield, AnAxisWrapsOnlyAtFacingPairsOneTileWide) {
  EXPECT_EQ(wrap_of("###\n...\n###"), Wrap::x);
  EXPECT_EQ(wrap_of("#.#\n#.#\n#.#"), Wrap::y);
  EXPECT_EQ(wrap_of("#.#\n...\n#.#"), Wrap::both);
  EXPECT_EQ(wrap_of("###\n...\n...\n###"), Wrap::none);
  EXPECT_EQ(wrap_of("###\n..#\n###"), Wrap::none);
  EXPECT_EQ(wrap_of("###\n...\n#.#\n..#\n###"), Wrap::none);
  EXPECT_EQ(wrap_of("#..#\n....\n#..#"), Wrap::x);
  EXPECT_EQ(wrap_of("."), Wrap::none);
}

TEST(Playfield, FillerAtTheEdgesIsNoTunnelEvenWhenItWouldBeLarger) {
  const Level level = level_of("__###__\n__###__\n#######\n.......\n#######");
  EXPECT_EQ(level.playfield.wrap(), Wrap::x);
  EXPECT_EQ(level.playfield.census().tiles, 7);
}

TEST(Playfield, ATunnelMayBeAllThatJoinsTwoHalves) {
  const std::string text = "#########\n..#...#..\n#########";
  EXPECT_EQ(level_of(text).playfield.census().tiles, 4);
  EXPECT_EQ(level_of(text, Wrap::none).playfield.census().tiles, 3);
}

TEST(Playfield, NeedsAnOpenTileAndOnePlaceForThePlayer) {
  const auto find = [](std::string_view text) {
    return Playfield::find(value_of(read_maze(text, "maze.txt")));
  };
  EXPECT_EQ(code_of(find("#H-#")), ErrorCode::no_playfield);
  EXPECT_TRUE(find("#P.P#"));
  const Result<Playfield> torn = find("\n#####\n#P#P#");
  ASSERT_EQ(code_of(torn), ErrorCode::ambiguous);
  EXPECT_EQ(torn.error().place, (Place{3, 4}));
}

TEST(Playfield, IsConnectedAndNoRegionIsLarger) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level(12);
    std::vector<std::uint8_t> storage(level.maze.cells.size());
    const Grid whole = Grid::build(level.maze.width, level.maze.height, level.playfield.wrap(),
                                   storage, [&](Tile tile) { return is_open(level.maze.at(tile)); })
                           .value();
    std::size_t largest = 0;
    std::size_t open = 0;
    for_each_open_tile(whole, [&](Tile tile, std::size_t) {
      largest = std::max(largest, flood(whole, tile));
      ++open;
    });
    const Grid& grid = level.playfield.grid();
    RC_ASSERT(flood(grid, any_state(grid).tile) == largest);
    RC_ASSERT(level.playfield.census().tiles == largest);
    RC_ASSERT(level.playfield.census().unreachable == open - largest);
  }));
}

}  // namespace
}  // namespace ghostwalk
