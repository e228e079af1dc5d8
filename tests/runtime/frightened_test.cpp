#include <gtest/gtest.h>
#include <ghostwalk/frightened.hpp>

#include "support/mazes.hpp"

namespace ghostwalk {
namespace {

using enum Direction;

constexpr Exits all_ways = Exits::from_mask(15);

TEST(Frightened, TheSourcesHaveThePublishedOdds) {
  EXPECT_EQ(arcade_draws.odds, (Weights{1338, 2452, 2338, 2064}));
  EXPECT_EQ(xor_draws.odds, (Weights{2044, 2020, 2052, 2076}));
  EXPECT_EQ(add_draws.odds, (Weights{2044, 2050, 2052, 2046}));
}

TEST(Frightened, EachTurnRuleSendsABlockedDrawItsOwnWay) {
  // Heading down into a T: up is the way back, and down is wall.
  const View tee{all_ways.without(down), down};
  const auto weights = [&](Turn turn) {
    return Frightened{{{1, 10, 100, 1000}}, turn}(tee).weights;
  };
  EXPECT_EQ(weights(Turn::cw), (Weights{0, 110, 0, 1001}));
  EXPECT_EQ(weights(Turn::ccw), (Weights{0, 11, 0, 1100}));
  EXPECT_EQ(weights(Turn::either), (Weights{0, 121, 0, 2101}));
  EXPECT_EQ(weights(Turn::first), (Weights{0, 111, 0, 1000}));
  EXPECT_EQ(weights(Turn::balanced), (Weights{0, 10, 0, 1000}));
}

TEST(Frightened, BalancedPicksEvenlyWhenNoAllowedExitCanBeDrawn) {
  EXPECT_EQ((Frightened{{{5, 0, 0, 0}}, Turn::balanced}({all_ways, down}).weights),
            (Weights{0, 1, 1, 1}));
}

TEST(Frightened, IndexDrawsRightDownLeftUp) {
  const Frightened rule{index_draws, Turn::cw};
  std::uint8_t memory = 0;
  for (const Direction expected : {right, down, left, up, right}) {
    const Choices choices = rule({all_ways, expected, memory});
    EXPECT_EQ(choices.weights[expected], choices.weights.sum());
    memory = choices.memory;
  }
}

TEST(Frightened, IndexStillTossesTheCoin) {
  const View against_the_draw{all_ways, left, 0};
  EXPECT_EQ((Frightened{index_draws, Turn::either}(against_the_draw).weights),
            (Weights{1, 0, 1, 0}));
  EXPECT_EQ((Frightened{index_draws, Turn::balanced}(against_the_draw).weights),
            (Weights{1, 1, 1, 0}));
}

TEST(Frightened, InEveryViewItMovesByAnOpenExitAndReversesOnlyInADeadEnd) {
  std::vector<Frightened> walks = test::named_walks();
  for (unsigned code = 5; code < 16 * 5; ++code) {
    Frightened& walk = walks.emplace_back(Frightened{{{}}, static_cast<Turn>(code % 5)});
    for (const Direction drawn : Exits::from_mask(code / 5)) walk.draws.odds[drawn] = max_odds;
  }
  for (const Frightened& walk : walks) {
    for (unsigned code = 0; code < 16 * 4 * 4; ++code) {
      const View view{Exits::from_mask(code), tie_order[code / 16 % 4],
                      static_cast<std::uint8_t>(code / 64)};
      const Weights weights = walk(view).weights;
      EXPECT_EQ(weights.sum() == 0, view.exits.empty());
      for (const Direction exit : tie_order) {
        const bool is_allowed =
            view.exits.has(exit) && (exit != opposite(view.heading) || view.exits.count() == 1);
        EXPECT_TRUE(is_allowed || weights[exit] == 0);
      }
    }
  }
}

}  // namespace
}  // namespace ghostwalk
