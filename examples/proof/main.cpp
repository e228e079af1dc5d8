// A game's unit tests, which prove things of its own rule in its own maze.
#include <algorithm>
#include <vector>

#include <gtest/gtest.h>
#include <ghostwalk/analysis.hpp>

namespace gw = ghostwalk;

namespace {

/// Goes straight on where it can, and otherwise towards the target.
gw::Choices charge(const gw::View& view) {
  return view.exits.has(view.heading) ? gw::Choices{gw::only(view.heading)} : gw::greedy(view);
}

class Bull : public testing::Test {
 protected:
  static constexpr std::string_view maze = R"(
#######
#.....#
#.#.#.#
#.....#
#.#.#.#
#.....#
#######)";

  std::vector<std::uint8_t> tiles = std::vector<std::uint8_t>(2 * maze.size());
  gw::Setup setup{*gw::survey(maze, gw::Wrap::none, tiles)};
  gw::Hunter bull{{.rule = charge}};
};

TEST_F(Bull, CanMissAPlayerInTheMiddleForEver) {
  const gw::Result<gw::Verdict> verdict = gw::check_tile(setup, bull, {3, 3});
  ASSERT_TRUE(verdict) << verdict.error().message;
  EXPECT_GT(verdict->escapes, 0U);
  const std::vector<gw::Tile> path = gw::replay(setup, bull, *verdict, 100);
  EXPECT_EQ(std::count(path.begin(), path.end(), gw::Tile{3, 3}), 0);
}

TEST_F(Bull, SpendsNoTimeThere) {
  const gw::Result<gw::HunterHeat> heat = gw::heat_of(setup, bull, {3, 3});
  ASSERT_TRUE(heat);
  EXPECT_EQ(heat->shares[setup.board.grid.index({3, 3})], 0);
  EXPECT_DOUBLE_EQ(heat->shares[setup.board.grid.index({1, 1})], 1.0 / 16);
}

TEST_F(Bull, WithAWhimReachesEveryTile) {
  bull.ghost.whim = 64;
  const gw::Result<std::vector<gw::Verdict>> verdicts = gw::check_every_tile(setup, bull);
  ASSERT_TRUE(verdicts);
  for (const gw::Verdict& verdict : *verdicts) {
    EXPECT_EQ(verdict.escapes, 0U);
    EXPECT_LT(verdict.mean_steps.value(), 100);
  }
}

}  // namespace
