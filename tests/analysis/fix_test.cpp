#include <ghostwalk/analysis/fix.hpp>

#include <algorithm>
#include <functional>

#include <gtest/gtest.h>
#include <ghostwalk/analysis.hpp>
#include <ghostwalk/classic.hpp>

#include "analysis/parallel.hpp"
#include "support/games.hpp"
#include "support/mazes.hpp"

namespace ghostwalk::test {
namespace {

/// A maze as rows of text, with a plain model of passages that shares nothing with the search.
struct Drawn {
  std::vector<std::string> rows;

  [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  char& at(Tile tile) {
    return rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
  }

  [[nodiscard]] bool is_floor(Tile tile) const {
    return tile.x < width() && tile.y < height() &&
           rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)] != '#';
  }

  [[nodiscard]] std::string text() const {
    std::string all;
    for (const std::string& row : rows) all += row + '\n';
    return all;
  }

  [[nodiscard]] std::vector<Tile> floor() const {
    std::vector<Tile> tiles;
    for (int i = 0; i < width() * height(); ++i) {
      if (is_floor({i % width(), i / width()})) tiles.push_back({i % width(), i / width()});
    }
    return tiles;
  }

  [[nodiscard]] std::vector<Passage> passages() const {
    std::vector<Passage> all;
    for (const Tile from : floor()) {
      for (const Offset along : {Offset{1, 0}, Offset{0, 1}}) {
        Passage run;
        Tile tile = from + along;
        for (; !is_floor(tile) && run.size() < 4; tile = tile + along) run.push_back(tile);
        if (!run.empty() && is_floor(tile)) all.push_back(run);
      }
    }
    return all;
  }

  [[nodiscard]] Drawn with(const std::vector<Passage>& opened) const {
    Drawn mended = *this;
    for (const Passage& passage : opened) {
      for (const Tile tile : passage) mended.at(tile) = '_';
    }
    return mended;
  }

  [[nodiscard]] bool has_block() const {
    return std::ranges::any_of(floor(), [&](Tile tile) {
      return is_floor(tile + Offset{1, 0}) && is_floor(tile + Offset{0, 1}) &&
             is_floor(tile + Offset{1, 1});
    });
  }
};

/// Returns a maze with one way between any two tiles, whose corridors are `pitch` apart.
Drawn tree_maze(int across, int down, int pitch, std::uint32_t seed) {
  const auto side = [&](int rooms) {
    const int tiles = (rooms - 1) * pitch + 3;
    return static_cast<std::size_t>(tiles);
  };
  Drawn maze{std::vector(side(down), std::string(side(across), '#'))};
  Random random{seed};
  maze.at({1, 1}) = 'P';
  for (int rooms = 1; rooms < across * down;) {
    const Tile from{1 + pitch * static_cast<int>(random() % 64) % (pitch * across),
                    1 + pitch * static_cast<int>(random() % 64) % (pitch * down)};
    const Offset way = step_of(tie_order[random() % 4]);
    const Tile to = from + pitch * way;
    const bool is_inside = to.x > 0 && to.y > 0 && to.x < maze.width() && to.y < maze.height();
    if (!is_inside || !maze.is_floor(from) || maze.is_floor(to)) continue;
    for (int i = 1; i <= pitch; ++i) maze.at(from + i * way) = '.';
    ++rooms;
  }
  return maze;
}

using Count = std::function<std::uint64_t(const Drawn&)>;

Count escapes_from(const Character& ghost) {
  return [ghost](const Drawn& maze) {
    Bench bench{maze.text()};
    std::uint64_t escapes = 0;
    for (const Verdict& verdict : value_of(check_every_tile(bench.current(), {ghost})))
      escapes += verdict.escapes;
    return escapes;
  };
}

std::uint64_t dead_ends_in(const Drawn& maze) {
  return static_cast<std::uint64_t>(std::ranges::count_if(maze.floor(), [&](Tile tile) {
    return std::ranges::count_if(
               tie_order, [&](Direction way) { return maze.is_floor(tile + step_of(way)); }) == 1;
  }));
}

/// Tries every set of passages.
std::optional<std::size_t> fewest_by_trying_all(const Drawn& maze, const Count& count) {
  const std::vector<Passage> all = maze.passages();
  std::optional<std::size_t> fewest;
  for (unsigned set = 0; set < 1U << all.size(); ++set) {
    std::vector<Passage> opened;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if ((set >> i) % 2 != 0) opened.push_back(all[i]);
    }
    if (opened.size() >= fewest.value_or(SIZE_MAX)) continue;
    const Drawn mended = maze.with(opened);
    if (!mended.has_block() && count(mended) == 0) fewest = opened.size();
  }
  return fewest;
}

Repair repair_of(const Drawn& maze, const FixOptions& options) {
  Bench bench{maze.text()};
  return value_of(fix(bench.current(), {}, options));
}

void expect_fewest(const Drawn& maze, const FixOptions& options, const Count& count) {
  SCOPED_TRACE(maze.text());
  const Repair repair = repair_of(maze, options);
  const std::optional<std::size_t> fewest = fewest_by_trying_all(maze, count);
  const Drawn mended = maze.with(repair.passages);
  EXPECT_EQ(repair.before.total(), count(maze));
  EXPECT_EQ(repair.after.total(), count(mended));
  EXPECT_FALSE(mended.has_block());
  EXPECT_EQ(repair.lower_bound, fewest);
  EXPECT_EQ(repair.is_minimal(), fewest.has_value());
  for (const Passage& passage : repair.passages)
    EXPECT_GT(std::ranges::count(maze.passages(), passage), 0);
}

TEST(Fix, RemovesEscapesByAsFewPassagesAsTryingEverySetDoes) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    expect_fewest(tree_maze(4, 3, 2, seed), {.ghost = "blinky", .effort = 0.05},
                  escapes_from(blinky));
  }
  expect_fewest(tree_maze(3, 2, 3, 1), {.ghost = "blinky", .effort = 0.05}, escapes_from(blinky));
  expect_fewest(tree_maze(3, 3, 2, 1), {.ghost = "phantom-1.0", .effort = 0.01},
                escapes_from(phantom_1_0));
}

TEST(Fix, RemovesDeadEndsByAsFewPassagesAsTryingEverySetDoes) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    expect_fewest(tree_maze(4, 4, 2, seed),
                  {.ghost = "pathfinder", .dead_ends = true, .effort = 0.05}, dead_ends_in);
  }
}

TEST(Fix, LeavesNoEscapeInA19By19MazeOnAnyNumberOfThreads) {
  const Drawn maze = tree_maze(9, 9, 2, 1);
  std::vector<Repair> repairs;
  for (const unsigned threads : {1U, 3U}) {
    with_threads(threads,
                 [&] { repairs.push_back(repair_of(maze, {.ghost = "blinky", .effort = 0.05})); });
  }
  EXPECT_EQ(repairs[0].passages, repairs[1].passages);
  EXPECT_GT(repairs[0].before.escapes, 0U);
  EXPECT_EQ(escapes_from(blinky)(maze.with(repairs[0].passages)), 0U);
}

TEST(Fix, ClaimsNoMinimumWhenItIsCutShort) {
  const Repair repair = repair_of(tree_maze(9, 9, 2, 2), {.ghost = "blinky", .effort = 0.002});
  EXPECT_LT(repair.after.escapes, repair.before.escapes);
  EXPECT_FALSE(repair.is_minimal());
  EXPECT_TRUE(repair.lower_bound.has_value());
}

TEST(Fix, KeepsClearOfTheHouseAndKeepsASymmetry) {
  std::array<std::uint8_t, classic_bytes> storage{};
  const Repair repair =
      value_of(fix(classic(storage), {}, {.ghost = "blinky", .mirror = true, .effort = 0.03}));
  EXPECT_LT(repair.after.escapes, repair.before.escapes);
  std::vector<Tile> opened;
  for (const Passage& passage : repair.passages)
    opened.insert(opened.end(), passage.begin(), passage.end());
  for (const Tile tile : opened) {
    EXPECT_GT(std::ranges::count(opened, Tile{27 - tile.x, tile.y}), 0);
    EXPECT_FALSE(tile.x >= 10 && tile.x <= 17 && tile.y >= 12 && tile.y <= 16);
  }
}

TEST(Fix, RemovesAHidingSpotOfACastOfYourOwn) {
  Character mine = blinky;
  mine.name = "mine";
  Bench bench{maze_a, {mine}, Wrap::none, arcade_rules};
  const Repair repair = value_of(fix(bench.current()));
  EXPECT_GT(repair.before.hiding_spots, 0U);
  EXPECT_TRUE(repair.is_minimal());
  EXPECT_GT(value_of(fix(bench.current(), {}, {.ghost = "mine"})).before.escapes, 0U);
}

TEST(Fix, RefusesWhatItCannotDo) {
  Bench bench{maze_a};
  EXPECT_EQ(code_of(fix(bench.current(), {}, {.ghost = "nobody"})), ErrorCode::bad_argument);
  EXPECT_EQ(code_of(fix(bench.current(), {}, {.mirror = true})), ErrorCode::bad_argument);
  EXPECT_EQ(code_of(fix(bench.current(), {}, {.effort = 0})), ErrorCode::bad_argument);
  EXPECT_EQ(code_of(fix(bench.current(), {}, {}, {100})), ErrorCode::out_of_memory);
  EXPECT_EQ(code_of(fix(bench.current(), {}, {}, {.should_stop = [] { return true; }})),
            ErrorCode::cancelled);
}

}  // namespace
}  // namespace ghostwalk::test
