// After a number of steps: worked out, and played.
#include "analysis/steps.hpp"

#include "analysis/long_run.hpp"
#include "analysis/parallel.hpp"
#include "analysis/simulate.hpp"
#include "analysis/summary.hpp"
#include "support/property.hpp"
#include "support/reference.hpp"

namespace ghostwalk {
namespace {

using namespace test;

TEST(Steps, FollowTheArcadesOddsAtAJunction) {
  const Level level = built_in("classic");
  const Chain chain{level.playfield, arcade_fright};
  const Pose start{{5, 1}, Direction::right};
  EXPECT_EQ(value_of(shares_after(0, chain, start))[level.maze.index({5, 1})], 1);
  EXPECT_EQ(value_of(shares_after(1, chain, start))[level.maze.index({6, 1})], 1);
  const Shares shares = value_of(shares_after(2, chain, start));
  EXPECT_EQ(shares[level.maze.index({6, 2})], 2338.0 / 8192);
  EXPECT_EQ(shares[level.maze.index({7, 1})], (2452.0 + 1338 + 2064) / 8192);
}

TEST(Steps, AnyMazeWalkAndStart) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level(10);
    const Frightened walk = any_walk();
    const GhostState state = any_state(level.playfield.grid());
    const int steps = any_from(0, 60);
    for (const Start& start : {Start{}, Start{{state.tile, state.heading}}}) {
      require(agree(
          value_of(shares_after(static_cast<std::uint64_t>(steps), {level.playfield, walk}, start)),
          reference_after(steps, level.playfield.grid(), walk, start)));
    }
  }));
}

TEST(Steps, TwoInARowAverageToTheLongRunOnALargeMaze) {
  // A band round a cylinder: long enough to be solved in parts, and so quick to mix across.
  std::string text;
  for (const char* const pair : {"..", "..", ".#", "..", "..", "#."}) {
    for (int x = 0; x < 2000; ++x) text += pair;
    text += '\n';
  }
  const Level level = level_of(text, Wrap::x);
  const Chain chain{level.playfield, arcade_fright};
  const Shares even = value_of(shares_after(700, chain));
  const Shares odd = value_of(shares_after(701, chain));
  Exact average;
  for (std::size_t i = 0; i < even.size(); ++i) average.push_back((even[i] + odd[i]) / 2);
  EXPECT_TRUE(agree(value_of(long_run_shares(chain)), average, 1e-9));
}

TEST(Steps, HaveLimits) {
  const Level level = built_in("pocket");
  const Chain chain{level.playfield, arcade_fright};
  EXPECT_EQ(code_of(shares_after(max_steps + 1, chain)), ErrorCode::too_large);
  EXPECT_EQ(code_of(shares_after(1, chain, {}, {100})), ErrorCode::out_of_memory);
}

TEST(Simulation, ComesCloseToItsOwnWalkAndNotToAnother) {
  const Level level = built_in("crypt");
  const Shares even = value_of(long_run_shares({level.playfield, {}}));
  for (const Frightened walk : {arcade_fright, Frightened{index_draws, Turn::either}}) {
    const Chain chain{level.playfield, walk};
    const Simulation sample = value_of(simulate(chain, {.steps = 4'000'001}));
    EXPECT_EQ(sample.steps, 4'000'001);
    EXPECT_LT(distance_between(sample.shares, value_of(long_run_shares(chain))), 0.06);
    EXPECT_GT(distance_between(sample.shares, even), 0.15);
  }
}

TEST(Simulation, CanStopAfterSomeSteps) {
  const Level level = built_in("classic");
  const Chain chain{level.playfield, arcade_fright};
  const Pose start{{6, 5}, Direction::left};
  const Simulation sample = value_of(simulate(chain, {1'000'000, 1, start, 20}));
  EXPECT_EQ(sample.ghosts, 50'000);
  EXPECT_LT(distance_between(sample.shares, value_of(shares_after(20, chain, start))), 0.02);
}

TEST(Simulation, DependsOnTheSeedAndNotOnThreads) {
  const Level level = built_in("pocket");
  const auto sample = [&](unsigned threads, std::uint32_t seed) {
    Shares shares;
    with_threads(threads, [&] {
      shares = value_of(simulate({level.playfield, arcade_fright}, {1'000'000, seed})).shares;
    });
    return shares;
  };
  EXPECT_TRUE(sample(1, 7) == sample(4, 7));
  EXPECT_FALSE(sample(1, 7) == sample(1, 8));
}

}  // namespace
}  // namespace ghostwalk
