// Prey, and frightened ghosts that flee, in both movers.
#include <algorithm>

#include "runtime/turns.hpp"

namespace ghostwalk::test {
namespace {

template <class AnyGame>
class Runner : public testing::Test {};
TYPED_TEST_SUITE(Runner, BothMovers, );

/// Returns the tiles that are on a loop or between two: those left when dead ends are filled in.
std::vector<Tile> loop_tiles(const Grid& grid) {
  std::vector<Tile> tiles;
  for (const Pose& pose : all_poses(grid)) {
    if (tiles.empty() || tiles.back() != pose.tile) tiles.push_back(pose.tile);
  }
  for (std::vector<Tile> before; before != tiles;) {
    before = tiles;
    std::erase_if(tiles, [&](Tile tile) {
      return std::ranges::count_if(
                 before, [&](Tile other) { return squared_length(other - tile) == 1; }) < 2;
    });
  }
  return tiles;
}

/// The runner moves first. Its pursuer may turn round, and takes any of the shortest ways.
template <class AnyGame>
bool is_caught(AnyGame& game, Tile pursuer, Random& random) {
  for (int turn = 0; turn < 60; ++turn) {
    play_turn(game, {{pursuer}});
    const Exits best = way_between(game.graph(), pursuer, game.pose(0).tile).exits;
    if (best.empty()) return true;
    pursuer = pursuer + step_of(*pick(evenly(best), random));
    if (pursuer == game.pose(0).tile) return true;
  }
  return false;
}

TYPED_TEST(Runner, WithAHeadStartToALoopIsNeverCaughtByAnEquallyFastPathfinder) {
  int escapes = 0;
  int captures = 0;
  for (std::uint32_t seed = 1; seed <= 500; ++seed) {
    Random random{seed};
    Site site{framed_maze(13, 11, 25 + seed % 25, random), {}};
    const BoardGraph graph{site.setup.board.grid};
    const Tile start = any_open_tile(graph.grid, random);
    const Tile pursuer = any_open_tile(graph.grid, random);
    if (way_between(graph, start, pursuer).length == unreachable) continue;
    site.cast = {starting_at(runner, start, Direction::up)};
    site.setup.board.player_start = centre_of(pursuer);
    const bool has_head_start = std::ranges::any_of(loop_tiles(graph.grid), [&](Tile tile) {
      return way_between(graph, start, tile).length < way_between(graph, pursuer, tile).length;
    });
    auto game = site.start<TypeParam>();
    const bool caught = is_caught(game, pursuer, random);
    ASSERT_FALSE(has_head_start && caught) << seed;
    ++(caught ? captures : escapes);
  }
  EXPECT_GT(escapes, 200);
  EXPECT_GT(captures, 20) << "The pursuer does catch a runner that is cut off.";
}

template <class AnyGame>
Tile tile_after(int turns, std::string_view maze, const Character& character = runner) {
  auto game = Site{maze, {character}}.start<AnyGame>();
  for (; turns > 0; --turns) play_turn(game);
  return game.pose(0).tile;
}

// Straight away from the player is a dead end.
constexpr std::string_view dead_end_or_loop = R"(
P__G___
###_###
###___#
###_#_#
###___#)";

TYPED_TEST(Runner, Fault25PrefersALoopToADeadEnd) {
  EXPECT_EQ(tile_after<TypeParam>(1, dead_end_or_loop), (Tile{3, 1}));
  EXPECT_EQ(tile_after<TypeParam>(6, dead_end_or_loop), (Tile{5, 4}));
  EXPECT_EQ(tile_after<TypeParam>(21, dead_end_or_loop), (Tile{5, 4})) << "It waits there.";
}

TYPED_TEST(Runner, Fault26DoesNotRunThroughTheThreat) {
  EXPECT_EQ(tile_after<TypeParam>(10, "______P_G__\n_#_########\n___########"), (Tile{10, 0}));
}

TYPED_TEST(Runner, BreaksOutOfACornerOnlyWhenItMust) {
  const std::string below = "\n############_##\n##########___##\n##########_#_##\n##########___##";
  EXPECT_EQ(tile_after<TypeParam>(10, "P_____________G" + below), (Tile{14, 0}));
  EXPECT_GT(tile_after<TypeParam>(10, "_________P____G" + below).y, 0);
}

TYPED_TEST(Runner, KeepsAwayFromEveryPlayer) {
  Site site{"P_G________", {runner}};
  site.setup.rules.players = 2;
  auto game = site.start<TypeParam>();
  for (int turn = 0; turn < 10; ++turn) play_turn(game, {{{0, 0}}, {{10, 0}}});
  EXPECT_EQ(game.pose(0).tile, (Tile{5, 0}));
}

TYPED_TEST(Runner, FrightenedGhostsRunAsItDoesIfTheRulesSaySo) {
  for (const bool flees : {true, false}) {
    Site site{dead_end_or_loop, {blinky}};
    site.setup.rules.fright_flees = flees;
    auto game = site.start<TypeParam>();
    game.frighten(Frames{1000});
    turns_until(game, 15, [] { return false; });
    const int turns_there = turns_until(game, 10, [&] { return game.pose(0).tile != Tile{5, 4}; });
    EXPECT_EQ(turns_there < 0, flees);
  }
}

}  // namespace
}  // namespace ghostwalk::test
