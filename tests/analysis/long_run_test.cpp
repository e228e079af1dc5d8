#include "analysis/long_run.hpp"

#include <limits>
#include <mutex>

#include "analysis/parallel.hpp"
#include "analysis/summary.hpp"
#include "support/property.hpp"
#include "support/reference.hpp"

namespace ghostwalk {
namespace {

using namespace test;

testing::AssertionResult is_right(const Level& level, const Frightened& walk,
                                  const Start& start = {}) {
  return agree(value_of(long_run_shares({level.playfield, walk}, start)),
               reference_long_run(level.playfield.grid(), walk, start));
}

/// Two shafts of different widths that meet only at the top.
std::string wells(int depth, int left_width, int right_width) {
  const auto open = [](int count) { return std::string(static_cast<std::size_t>(count), '.'); };
  std::string text = open(left_width + 1 + right_width) + "\n";
  for (int y = 0; y < depth; ++y) text += open(left_width) + "#" + open(right_width) + "\n";
  return text;
}

TEST(LongRun, EveryThreeByThreeMazeUnderEachWrapAndKindOfWalk) {
  for (unsigned pattern = 1; pattern < 512; ++pattern) {
    for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::y, Wrap::both}) {
      const Level level = level_of(pattern_maze(3, 3, pattern), wrap);
      for (const Frightened walk : {arcade_fright, Frightened{index_draws, Turn::either},
                                    Frightened{{{0, 1, 2, 0}}, Turn::first}}) {
        ASSERT_TRUE(is_right(level, walk)) << pattern_maze(3, 3, pattern);
      }
    }
  }
}

TEST(LongRun, AnyMazeWalkAndStart) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level(10);
    const Frightened walk = any_walk();
    const GhostState state = any_state(level.playfield.grid());
    require(is_right(level, walk));
    require(is_right(level, walk, Pose{state.tile, state.heading}));
  }));
}

TEST(LongRun, TheStartDecidesBetweenClosedClasses) {
  // Ghosts that always try for up stay in whichever of the two loops at the top they reach.
  const Level level = level_of("..#..\n..#..\n.###.\n.....", Wrap::none);
  const Chain chain{level.playfield, {{{1, 0, 0, 0}}, Turn::cw}};
  const auto left_half = [&](const Start& start) {
    const Quadrants quadrants =
        summarise(value_of(EvenWalk::on(level.playfield)), value_of(long_run_shares(chain, start)))
            .quadrants;
    return quadrants.top_left + quadrants.bottom_left;
  };
  EXPECT_DOUBLE_EQ(left_half(Pose{{2, 3}, Direction::left}), 1);
  EXPECT_EQ(left_half(Pose{{2, 3}, Direction::right}), 0);
}

TEST(LongRun, OneTileHasItAllAndNoBias) {
  const Level level = level_of("###\n#.#\n###");
  for (const Frightened& walk : named_walks()) {
    const Summary summary = summarise(value_of(EvenWalk::on(level.playfield)),
                                      value_of(long_run_shares({level.playfield, walk})));
    EXPECT_EQ(summary.bias, 0);
    EXPECT_EQ(summary.hottest.share, 1);
    EXPECT_EQ(summary.coldest.tile, (Tile{1, 1}));
  }
}

TEST(LongRun, WellsWhoseBarrierIsFarBeyondADouble) {
  if (std::numeric_limits<long double>::min_exponent10 > -4000) {
    GTEST_SKIP() << "long double is narrow here";
  }
  const Level level = level_of(wells(70, 2, 3), Wrap::none);
  for (const Weight down : {Weight{1000}, Weight{1'000'000}, Weight{10'000'000'000}, max_odds}) {
    for (const Turn turn : {Turn::cw, Turn::either, Turn::balanced}) {
      EXPECT_TRUE(is_right(level, {{{1, down / 3, down, down / 2}}, turn})) << down;
      EXPECT_TRUE(is_right(level, {{{1, 1, down, 0}}, turn})) << down;
    }
  }
}

TEST(LongRun, TwinWellsShareEquallyAtAnyDepth) {
  const Level level = level_of(wells(4000, 3, 3), Wrap::none);
  const Shares shares = value_of(
      long_run_shares({level.playfield, {{{1, 1'000'000, max_odds, 1'000'000}}, Turn::balanced}}));
  const Quadrants quadrants = summarise(value_of(EvenWalk::on(level.playfield)), shares).quadrants;
  EXPECT_NEAR(quadrants.bottom_left, 0.5, 1e-10);
  EXPECT_NEAR(quadrants.bottom_right, 0.5, 1e-10);
}

TEST(LongRun, AWideRangeAcrossARoom) {
  if (std::numeric_limits<long double>::min_exponent10 > -4000) {
    GTEST_SKIP() << "long double is narrow here";
  }
  const Level level = level_of(random_maze(22, 22, 3, 1), Wrap::none);
  EXPECT_TRUE(is_right(level, {{{1, max_odds, max_odds, 2}}, Turn::balanced}));
}

TEST(LongRun, TheEvenWalkIsEvenOnLargeMazes) {
  for (const unsigned walls : {0U, 20U, 38U}) {
    const Level level = level_of(random_maze(190, 131, walls, 5), Wrap::both);
    const Shares shares = value_of(long_run_shares({level.playfield, {}}));
    const EvenWalk even = value_of(EvenWalk::on(level.playfield));
    Exact expected;
    for (std::size_t i = 0; i < shares.size(); ++i) expected.push_back(even.share_at(i));
    EXPECT_TRUE(agree(shares, expected)) << walls;
  }
}

TEST(LongRun, CorridorsThatMeetInThreesOnALargeMaze) {
  // Brickwork, with some of its joints blocked.
  std::string text = random_maze(400, 301, 4, 6);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t x = i % 401;
    const std::size_t y = i / 401;
    if (x < 400 && y % 2 == 1 && x % 4 != y % 4) text[i] = '#';
  }
  const Level level = level_of(text, Wrap::x);
  ASSERT_GT(level.playfield.census().junctions, 20'000);
  EXPECT_LT(summarise(value_of(EvenWalk::on(level.playfield)),
                      value_of(long_run_shares({level.playfield, {}})))
                .bias,
            1e-13);
  const Frightened downwards{{{0, 0, 1, 0}}, Turn::cw};
  EXPECT_TRUE(agree(value_of(long_run_shares({level.playfield, downwards})),
                    reference_cycles(level.playfield.grid(), downwards)));
}

TEST(LongRun, ThousandsOfClosedClassesOnALargeMaze) {
  const Level level = level_of(random_maze(150, 130, 12, 4), Wrap::both);
  for (const Frightened walk :
       {Frightened{index_draws, Turn::ccw}, Frightened{{{0, 0, 1, 0}}, Turn::cw}}) {
    EXPECT_TRUE(agree(value_of(long_run_shares({level.playfield, walk})),
                      reference_cycles(level.playfield.grid(), walk)));
  }
}

TEST(LongRun, ThreadsChangeNoBit) {
  const Level level = level_of(random_maze(150, 140, 15, 2), Wrap::x);
  for (const Frightened walk : {arcade_fright, Frightened{index_draws, Turn::cw},
                                Frightened{{{1, 9, 999'999, 9}}, Turn::balanced}}) {
    std::vector<Shares> results;
    for (const unsigned threads : {1U, 5U}) {
      with_threads(threads, [&] {
        results.push_back(value_of(long_run_shares({level.playfield, walk})));
      });
    }
    EXPECT_TRUE(results[0] == results[1]);
  }
}

TEST(LongRun, WhatWouldNotFitIsRefusedBeforeAnyProgress) {
  const Level level = level_of(random_maze(150, 150, 0, 1));
  for (const std::size_t megabytes : {1U, 15U, 100U}) {
    double done = 0;
    std::mutex mutex;
    const Work work{megabytes * 1'000'000, [&](double fraction) {
                      const std::lock_guard lock{mutex};
                      done = fraction;
                    }};
    const Result<Shares> shares = long_run_shares({level.playfield, arcade_fright}, {}, work);
    EXPECT_EQ(code_of(shares),
              megabytes < 100 ? std::optional{ErrorCode::out_of_memory} : std::nullopt);
    EXPECT_NEAR(done, shares ? 1 : 0, shares ? 0.05 : 0);
  }
}

TEST(LongRun, TheStartMustBeAState) {
  const Level level = built_in("classic");
  const Chain chain{level.playfield, arcade_fright};
  for (const Pose start :
       {Pose{{28, 0}}, Pose{{0, 0}}, Pose{{13, 14}}, Pose{{1, 1}, Direction::right}}) {
    EXPECT_EQ(code_of(long_run_shares(chain, start)), ErrorCode::bad_argument);
  }
}

}  // namespace
}  // namespace ghostwalk
