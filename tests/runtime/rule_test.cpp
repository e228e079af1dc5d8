#include <ghostwalk/ghostwalk.hpp>

#include "support/property.hpp"

namespace ghostwalk {
namespace {

using namespace test;

TEST(Pick, GivesEachTicketToOneDirection) {
  std::uint32_t next = 0;
  auto counter = [&] { return next++; };
  const Weights weights{3, 0, 5, 2};
  Weights picked{};
  for (int i = 0; i < 70; ++i) ++picked[pick(weights, counter).value()];
  EXPECT_EQ(picked, (Weights{21, 0, 35, 14}));
}

TEST(Pick, HonoursOddsBeyond32Bits) {
  Random random{1};
  int ups = 0;
  for (int i = 0; i < 30'000; ++i) {
    ups += pick({max_odds, 0, max_odds / 2, 0}, random) == Direction::up ? 1 : 0;
  }
  EXPECT_NEAR(ups, 20'000, 400);
}

TEST(Pick, DrawsNothingWithoutAChoice) {
  Random random{1};
  EXPECT_EQ(pick({0, 0, 9, 0}, random), Direction::down);
  EXPECT_EQ(pick({}, random), std::nullopt);
  EXPECT_EQ(random, Random{1});
}

// Games save seeds and replay them, so these must never change. They were worked out apart from
// this code, from the generator's definition.
TEST(Random, ItsNumbersAreFixed) {
  Random random{1};
  for (const std::uint32_t expected : {0x50653BEDU, 0xCC56A2EBU, 0x9D03E637U}) {
    EXPECT_EQ(random(), expected);
  }
}

TEST(Step, GoesRoundATunnelOnEitherAxis) {
  for (const Direction heading : tie_order) {
    const bool is_row = heading == Direction::left || heading == Direction::right;
    const Level level = level_of(is_row ? pattern_maze(7, 1, 127) : pattern_maze(1, 7, 127));
    Random random;
    const GhostState start{{0, 0}, heading};
    GhostState ghost = start;
    for (int i = 1; i <= 7; ++i) {
      ghost = step(level.playfield.grid(), ghost, arcade_fright, random);
      EXPECT_EQ(ghost == start, i == 7);
    }
  }
}

TEST(Step, NeverEntersAWallWhateverTheRuleSays) {
  const Level level = level_of("###\n#..\n###");
  const auto always_up = [](const View&) { return Choices{{1, 0, 0, 0}}; };
  Random random;
  for (const Tile tile : {Tile{1, 1}, Tile{0, 0}, Tile{-5, 9}}) {
    EXPECT_EQ(step(level.playfield.grid(), {tile}, always_up, random).tile, tile);
  }
}

TEST(Step, AFrightenedGhostKeepsMovingOnOpenTiles) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level(12);
    const Grid& grid = level.playfield.grid();
    RC_PRE(level.playfield.census().tiles > std::size_t{1});
    const Frightened walk = any_walk();
    Random random{any_from(0U, 1000U)};
    GhostState ghost = any_state(grid);
    for (int i = 0; i < 200; ++i) {
      const GhostState next = step(grid, ghost, walk, random);
      RC_ASSERT(grid.is_open(next.tile));
      RC_ASSERT(next.tile == grid.neighbour(ghost.tile, next.heading));
      ghost = next;
    }
  }));
}

}  // namespace
}  // namespace ghostwalk
