// Sight, against its definition in plain geometry.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include <ghostwalk/random.hpp>
#include <ghostwalk/sight.hpp>

namespace ghostwalk::test {
namespace {

/// A set of the tiles of a 4x4 grid, a bit for each.
using Patch = unsigned;
constexpr Patch patch_count = 1U << 16U;

constexpr Patch patch_of(Tile tile) {
  return 1U << static_cast<unsigned>(4 * tile.y + tile.x);
}

constexpr Tile patch_tile(int place) {
  return {place % 4, place / 4};
}

constexpr Tile turned(Tile tile) {
  return {3 - tile.y, tile.x};
}

Patch turned(Patch patch) {
  Patch result = 0;
  for (int i = 0; i < 16; ++i) {
    if ((patch & patch_of(patch_tile(i))) != 0) result |= patch_of(turned(patch_tile(i)));
  }
  return result;
}

struct Walled {
  explicit Walled(Patch walls)
      : grid(*Grid::build(4, 4, Wrap::both, bytes,
                          [&](Tile tile) { return (walls & patch_of(tile)) == 0; })) {}

  [[nodiscard]] Patch view(Pose eye, int cone) const {
    Patch seen = 0;
    for_each_in_view(grid, eye, {5, cone}, [&](Tile tile) { seen |= patch_of(tile); });
    return seen;
  }

  std::array<std::uint8_t, 16> bytes{};
  Grid grid;
};

/// The walls that would block a line, from the side of it on which each tile's corners lie.
struct Obstacles {
  Obstacles(Tile a, Tile b) {
    const auto side = [&](Tile tile, int dx, int dy) {
      return sign((2 * (tile.x - a.x) + dx) * (b.y - a.y) -
                  (2 * (tile.y - a.y) + dy) * (b.x - a.x));
    };
    const auto [left, right] = std::minmax(a.x, b.x);
    const auto [top, bottom] = std::minmax(a.y, b.y);
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const Tile tile{x, y};
        if (a == b || side(tile, 1, 1) * side(tile, -1, -1) < 0 ||
            side(tile, 1, -1) * side(tile, -1, 1) < 0) {
          crossed |= patch_of(tile);
        }
        if (x == right || y == bottom || side(tile, 1, 1) != 0) continue;
        cracks.push_back(patch_of(tile) | patch_of({x + 1, y + 1}));
        cracks.push_back(patch_of({x + 1, y}) | patch_of({x, y + 1}));
      }
    }
  }

  [[nodiscard]] bool block(Patch walls) const {
    return (walls & crossed) != 0 ||
           std::ranges::any_of(cracks, [&](Patch pair) { return (walls & pair) == pair; });
  }

  Patch crossed = 0;
  std::vector<Patch> cracks;  ///< Pairs of tiles that touch at a corner on the line.
};

TEST(Sight, Fault19And20OnEveryPatternALineIsClearBothWaysAndNeverThroughACrack) {
  std::vector<Obstacles> lines;
  lines.reserve(256);
  for (int i = 0; i < 256; ++i) lines.emplace_back(patch_tile(i / 16), patch_tile(i % 16));
  for (Patch walls = 0; walls < patch_count; ++walls) {
    const Walled maze{walls};
    const Obstacles* line = lines.data();
    for (int from = 0; from < 16; ++from) {
      const Tile a = patch_tile(from);
      Patch clear = 0;
      Patch expected = 0;
      for (int to = 0; to < 16; ++to) {
        const Tile b = patch_tile(to);
        if (!line++->block(walls)) expected |= patch_of(b);
        // The line is asked for backwards here, and forwards by the view.
        if (is_clear(maze.grid, b, a)) clear |= patch_of(b);
      }
      ASSERT_EQ(clear, expected) << "walls " << walls << ", from " << from;
      ASSERT_EQ(maze.view({a}, 360), expected | patch_of(a)) << walls << ", from " << from;
    }
  }
}

TEST(Sight, Fault21OnEveryPatternTurningTheMapTurnsTheView) {
  for (Patch walls = 0; walls < patch_count; ++walls) {
    const Walled maze{walls};
    const Walled next{turned(walls)};
    const auto cone = static_cast<int>(walls % 361);
    for (int from = 0; from < 16; ++from) {
      const Pose eye{patch_tile(from), tie_order[walls / 361 % 4]};
      ASSERT_EQ(turned(maze.view(eye, cone)),
                next.view({turned(eye.tile), clockwise(eye.heading)}, cone))
          << "walls " << walls << ", from " << from;
    }
  }
}

TEST(Sight, ALineMayGrazeOneCornerButNotPassBetweenTwo) {
  EXPECT_TRUE(is_clear(Walled{patch_of({1, 0})}.grid, {0, 0}, {3, 3}));
  EXPECT_TRUE(is_clear(Walled{patch_of({1, 0}) | patch_of({1, 2})}.grid, {0, 0}, {3, 3}));
  EXPECT_FALSE(is_clear(Walled{patch_of({1, 0}) | patch_of({0, 1})}.grid, {0, 0}, {3, 3}));
  EXPECT_FALSE(is_clear(Walled{patch_of({2, 0}) | patch_of({1, 1})}.grid, {0, 0}, {3, 1}));
}

TEST(Sight, EveryTileInRangeEntersTheConeAtItsTrueAngle) {
  constexpr int most = max_sight;
  std::vector<std::uint8_t> bytes(std::size_t{2 * most + 1} * (most + 1));
  const Grid grid =
      *Grid::build(2 * most + 1, most + 1, Wrap::none, bytes, [](Tile) { return true; });
  const Pose eye{{most, 0}, Direction::right};
  for (Tile tile; tile.y <= most; ++tile.y) {
    for (tile.x = 0; tile.x <= 2 * most; ++tile.x) {
      const Offset to = tile - eye.tile;
      const auto cone =
          static_cast<int>(std::ceil(std::atan2(to.y, to.x) * 360 / std::numbers::pi - 1e-9));
      ASSERT_EQ(is_in_view(grid, eye, {most, cone}, tile), std::hypot(to.x, to.y) < most + 1e-9)
          << to.x << ", " << to.y;
      ASSERT_TRUE(cone == 0 || !is_in_view(grid, eye, {most, cone - 1}, tile))
          << to.x << ", " << to.y;
    }
  }
}

TEST(Sight, TheViewListsEachTileInViewOnce) {
  constexpr int side = 24;
  Random random{1};
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  for (int trial = 0; trial < 3000; ++trial) {
    std::array<std::uint8_t, std::size_t{side} * side> bytes{};
    const int walls = below(35);
    const Grid grid =
        *Grid::build(side, side, Wrap::both, bytes, [&](Tile) { return below(100) >= walls; });
    // The eye may be in a wall or off the grid, and the vision past its limits.
    const Pose eye{{below(side + 1) - 1, below(side + 1)}, tie_order[random() % 4]};
    const Vision vision{trial % 50 == 0 ? 1 << 30 : below(30) - 1,
                        trial % 3 == 0 ? 90 * below(5) : below(380) - 10};
    std::vector<int> visits(grid.size());
    for_each_in_view(grid, eye, vision, [&](Tile tile) { ++visits.at(grid.index(tile)); });
    for (int i = 0; i < side * side; ++i) {
      const Tile tile{i % side, i / side};
      ASSERT_EQ(visits[grid.index(tile)], is_in_view(grid, eye, vision, tile) ? 1 : 0) << trial;
    }
  }
}

}  // namespace
}  // namespace ghostwalk::test
