#include <algorithm>
#include <vector>

#include <gtest/gtest.h>
#include <ghostwalk/grid.hpp>

namespace ghostwalk {
namespace {

constexpr auto all_open = [](Tile) { return true; };

void check_pattern(int width, int height, Wrap wrap, unsigned pattern) {
  const auto is_open = [&](Tile tile) {
    return ((pattern >> (tile.y * width + tile.x)) & 1U) != 0;
  };
  std::vector<std::uint8_t> storage(static_cast<std::size_t>(width) *
                                    static_cast<std::size_t>(height));
  const Grid grid = Grid::build(width, height, wrap, storage, is_open).value();
  constexpr ByDirection<Tile> offsets{{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}}};
  for (int i = 0; i < width * height; ++i) {
    const Tile tile{i % width, i / width};
    ASSERT_EQ(grid.is_open(tile), is_open(tile));
    for (const Direction exit : tie_order) {
      Tile next{tile.x + offsets[exit].x, tile.y + offsets[exit].y};
      if (wraps_x(wrap)) next.x = (next.x + width) % width;
      if (wraps_y(wrap)) next.y = (next.y + height) % height;
      const bool leads_on = is_open(tile) && grid.contains(next) && next != tile && is_open(next);
      ASSERT_EQ(grid.exits(tile).has(exit), leads_on);
      ASSERT_TRUE(!leads_on || grid.neighbour(tile, exit) == next);
    }
  }
}

TEST(Grid, ExitsAreTheOpenNeighboursInEveryPatternUpTo4By3) {
  for (int width = 1; width <= 4; ++width) {
    for (int height = 1; height <= 3; ++height) {
      for (unsigned code = 0; code < 4U << (width * height); ++code) {
        ASSERT_NO_FATAL_FAILURE(check_pattern(width, height, static_cast<Wrap>(code % 4), code / 4))
            << width << "x" << height << " " << code;
      }
    }
  }
}

TEST(Grid, OffTheMapIsWall) {
  std::array<std::uint8_t, 7> storage{};
  const Grid grid = Grid::build(7, 1, Wrap::x, storage, all_open).value();
  for (const Tile tile :
       {Tile{-1, 0}, Tile{7, 0}, Tile{0, -1}, Tile{0, 1}, Tile{INT32_MIN, INT32_MAX}}) {
    EXPECT_FALSE(grid.is_open(tile));
    EXPECT_TRUE(grid.exits(tile).empty());
  }
  EXPECT_FALSE(Grid{}.is_open({0, 0}));
}

TEST(Grid, ABadSizeGivesNothingAndWritesNothing) {
  const std::vector<std::uint8_t> before(5000, 0xAA);
  std::vector<std::uint8_t> storage = before;
  for (const Tile size :
       {Tile{0, 1}, Tile{1, -1}, Tile{max_side + 1, 1}, Tile{1, max_side + 1}, Tile{71, 71}}) {
    EXPECT_FALSE(Grid::build(size.x, size.y, Wrap::both, storage, all_open));
  }
  EXPECT_EQ(storage, before);
}

TEST(Grid, SpareStorageIsLeftAlone) {
  std::vector<std::uint8_t> storage(9, 0xFF);
  ASSERT_TRUE(Grid::build(2, 2, Wrap::both, storage, all_open));
  EXPECT_EQ(std::count(storage.begin() + 4, storage.end(), 0xFF), 5);
}

TEST(Exits, AreCountedAndVisitedInTieOrder) {
  for (unsigned mask = 0; mask < 16; ++mask) {
    const Exits exits = Exits::from_mask(mask);
    std::vector<Direction> expected;
    for (const Direction exit : tie_order) {
      EXPECT_EQ(exits.count_before(exit), expected.size());
      if (exits.has(exit)) expected.push_back(exit);
    }
    std::vector<Direction> visited;
    for (const Direction exit : exits) visited.push_back(exit);
    EXPECT_EQ(visited, expected);
    EXPECT_EQ(exits.count(), expected.size());
  }
}

}  // namespace
}  // namespace ghostwalk
