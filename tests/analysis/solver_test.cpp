#include "analysis/solver/solver.hpp"

#include <array>
#include <cmath>

#include "analysis/junctions.hpp"
#include "analysis/solver/substitute.hpp"
#include "support/property.hpp"
#include "support/reference.hpp"

namespace ghostwalk::solver {
namespace {

using namespace test;

TEST(Solver, EveryInstructionSetOfThisProcessorIsRight) {
  const Level level = level_of(random_maze(17, 15, 5, 3), Wrap::x);
  for (const Frightened walk : {arcade_fright, Frightened{{{1, 0, max_odds, 3}}, Turn::cw}}) {
    const Chain chain{level.playfield, walk};
    const Junctions junctions{chain};
    const Buffer<std::uint32_t> ghosts = junctions.first_arrivals({});
    const Exact exact = reference_long_run(chain.grid(), walk);
    for (const Kernels<double>& kernels : available_kernels()) {
      const Buffer<double> traffic =
          value_of(long_run_traffic({junctions.network(), ghosts, kernels}));
      EXPECT_TRUE(agree(junctions.shares(traffic), exact)) << kernels.name;
    }
  }
}

TEST(Solver, TheInstructionSetsAgreeOnMatricesOfEverySize) {
  const Level level = level_of(random_maze(120, 110, 2, 3), Wrap::both);
  const Chain chain{level.playfield, {{{1, 30, 900, 4}}, Turn::ccw}};
  const Junctions junctions{chain};
  const Buffer<std::uint32_t> ghosts = junctions.first_arrivals({});
  const Buffer<double> first = value_of(long_run_traffic({junctions.network(), ghosts}));
  for (const Kernels<double>& kernels : available_kernels().subspan(1)) {
    EXPECT_TRUE(agree(value_of(long_run_traffic({junctions.network(), ghosts, kernels})),
                      {first.begin(), first.end()}))
        << kernels.name;
  }
}

/// Returns what the kernels make of `count` pivots in a matrix of even chances, but for one entry.
Outcome outcome_with(const Kernels<double>& kernels, std::size_t count, std::size_t row,
                     std::size_t column, double entry) {
  constexpr std::size_t size = max_panel_width + 3;
  constexpr std::size_t stride = padded_row(size);
  Buffer<double> matrix(size * stride, 0.0);
  for (std::size_t i = 0; i < size; ++i) std::fill_n(&matrix[i * stride], size, 1.0 / size);
  matrix[row * stride + column] = entry;
  std::vector<std::uint32_t> rows(size);
  std::vector<double> visits(size * count);
  Feeders<double> feeders{rows.data(), visits.data(), 0};
  return kernels.find_feeders({matrix.data(), stride, 0, count, size - 1}, size, feeders);
}

TEST(Solver, EveryInstructionSetSeesAnUnsafeNumberAnywhere) {
  for (const Kernels<double>& kernels : available_kernels()) {
    for (std::size_t count = 1; count <= max_panel_width; count *= 2) {
      for (std::size_t other = 0; other < max_panel_width + 3; ++other) {
        const std::size_t pivot = other * 7 % count;
        const std::array outcomes{outcome_with(kernels, count, pivot, other, least_safe / 2),
                                  outcome_with(kernels, count, other, pivot, least_safe / 2),
                                  outcome_with(kernels, count, pivot, other, 0)};
        EXPECT_EQ(outcomes, (std::array{Outcome::unsafe, Outcome::unsafe, Outcome::done}))
            << kernels.name << ", " << count << " pivots, " << other;
      }
    }
  }
}

TEST(Solver, RepeatedFrontsShareTheirPanelsAndChangeNoBit) {
  const Level level = level_of(random_maze(60, 50, 1, 7), Wrap::none);
  for (const Frightened walk : {arcade_fright, Frightened{{{0, 0, 1, 1}}, Turn::cw}}) {
    const Chain chain{level.playfield, walk};
    const Junctions junctions{chain};
    Buffer<std::uint32_t> ghosts = junctions.first_arrivals({});
    ghosts[ghosts.size() / 2] = 1000;
    Plan plan = make_plan(junctions.network());
    std::array<std::size_t, 2> panels{};
    std::array<std::vector<double>, 2> visits;
    for (const std::size_t run : {0U, 1U}) {
      plan.is_open_floor = run == 1;
      Elimination elimination;
      ASSERT_TRUE(eliminate({junctions.network(), ghosts}, plan, {}, elimination));
      panels[run] = elimination.tree.panels.size();
      visits[run].resize(ghosts.size() + 1);
      std::vector<double> absorbed(ghosts.size());
      ASSERT_TRUE(count_absorbed<double>(elimination.tree, visits[run], absorbed));
    }
    EXPECT_LT(panels[1], panels[0] * 3 / 4);
    EXPECT_TRUE(visits[0] == visits[1]);
  }
}

TEST(Solver, ALargeSolveCanBeCancelled) {
  const Level level = level_of(random_maze(150, 150, 10, 1));
  const Chain chain{level.playfield, arcade_fright};
  const Junctions junctions{chain};
  double done = 0;
  const Work work{SIZE_MAX, [&](double fraction) { done = fraction; }, [] { return true; }};
  with_threads(1, [&] {
    EXPECT_EQ(code_of(long_run_traffic({junctions.network(), junctions.first_arrivals({})}, work)),
              ErrorCode::cancelled);
  });
  EXPECT_LT(done, 0.5);
}

TEST(Solver, ARoomWithManyClosetsIsPlannedInFewFronts) {
  // Every block but the first is a closet of the first.
  constexpr std::uint32_t closets = 500;
  Network star{{{closets, closets, std::vector(std::size_t{closets} * closets, 1.0 / closets)},
                {1, 1, {1.0}}},
               {{0, 0, 0, 0}},
               {},
               {}};
  for (std::uint32_t i = 0; i < closets; ++i) {
    star.blocks.push_back({1, closets + i, closets + i, i + 1});
    star.edges.push_back({i + 1, 1});
    star.outlets.push_back({closets + i, i + 1});
  }
  for (std::uint32_t i = 0; i < closets; ++i) {
    star.edges.push_back({0, 1});
    star.outlets.push_back({i, 0});
  }
  const Plan plan = make_plan(star);
  EXPECT_LT(plan.cost.operations, 2 * cost_of(plan.join(plan.root)).operations);
  const std::vector<std::uint32_t> walkers(star.edges.size(), 1);
  EXPECT_TRUE(
      agree(value_of(long_run_traffic({star, walkers})), Exact(star.edges.size(), 0.5L / closets)));
}

TEST(Solver, VisitsMayOverflowADoubleThoughNoFactorDoes) {
  // A ladder in one block, each of whose rungs is 1e100 times rarer than the one before.
  constexpr std::uint32_t rungs = 8;
  Network ladder{
      {{rungs, rungs, std::vector<double>(std::size_t{rungs} * rungs)}}, {{0, 0, 0, 0}}, {}, {}};
  Exact expected;
  for (std::uint32_t i = 0; i < rungs; ++i) {
    ladder.edges.push_back({0, 1});
    ladder.outlets.push_back({i, 0});
    ladder.shapes[0].chances[i * rungs + (i > 0 ? i - 1 : 0)] = 1;
    if (i + 1 < rungs) ladder.shapes[0].chances[i * rungs + i + 1] = 1e-100;
    expected.push_back(std::pow(1e-100L, i));
  }
  const std::vector<std::uint32_t> walkers(rungs, 1);
  EXPECT_TRUE(agree(value_of(long_run_traffic({ladder, walkers})), expected));
}

TEST(Wide, ItsArithmeticIsThatOfDoublesAtAnyScale) {
  EXPECT_TRUE(rc::check([] {
    const auto any_double = [] { return std::ldexp(any_from(1, 1 << 30), any_from(-450, 450)); };
    const double a = any_from(0, 9) == 0 ? 0 : any_double();
    const double b = any_double();
    const Wide far{1, any_from(-1'000'000, 1'000'000)};
    RC_ASSERT(static_cast<double>((a * far + b * far) / far) == a + b);
    RC_ASSERT(static_cast<double>(a * far * b / far) == a * b);
    RC_ASSERT(static_cast<double>(a * far / (b * far)) == a / b);
  }));
}

}  // namespace
}  // namespace ghostwalk::solver
