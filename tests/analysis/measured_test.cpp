// Against answers that were worked out by other programs.
#include <algorithm>

#include "analysis/long_run.hpp"
#include "analysis/summary.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"

namespace ghostwalk {
namespace {

using namespace test;

void expect_column(const Level& level, const Frightened& walk, const std::vector<CsvRow>& rows,
                   const std::string& column) {
  const Shares shares = value_of(long_run_shares({level.playfield, walk}));
  for (const CsvRow& row : rows) {
    const double share = shares[level.maze.index({std::stoi(row.at("x")), std::stoi(row.at("y"))})];
    const double expected = number(row.at(column));
    EXPECT_NEAR(share, expected, std::max(expected * 1e-10, 1e-260))
        << column << " at " << row.at("x") << "," << row.at("y");
    EXPECT_GE(share, 0);
  }
}

void expect_summary(const Level& level, const CsvRow& row) {
  SCOPED_TRACE(row.at("maze") + " " + row.at("rng") + " " + row.at("turn"));
  const Chain chain{level.playfield, walk_named(row.at("rng"), row.at("turn"))};
  const Summary summary =
      summarise(value_of(EvenWalk::on(level.playfield)), value_of(long_run_shares(chain)));
  constexpr double rounding = 5.01e-7;
  EXPECT_NEAR(summary.quadrants.top_left, number(row.at("top_left")), rounding);
  EXPECT_NEAR(summary.quadrants.top_right, number(row.at("top_right")), rounding);
  EXPECT_NEAR(summary.quadrants.bottom_left, number(row.at("bottom_left")), rounding);
  EXPECT_NEAR(summary.quadrants.bottom_right, number(row.at("bottom_right")), rounding);
  EXPECT_NEAR(summary.bias, number(row.at("bias")), rounding);
}

std::vector<CsvRow> measured(const std::string& name) {
  return parse_csv(read_text(data_file("heat/" + name)));
}

std::vector<CsvRow> summaries(bool of_classic) {
  std::vector<CsvRow> rows = measured("summaries.csv");
  std::erase_if(rows,
                [&](const CsvRow& row) { return (row.at("maze") == "classic") != of_classic; });
  return rows;
}

TEST(Measured, EveryTileOfTheClassicMazeIn23Variants) {
  const std::vector<CsvRow> rows = measured("classic.csv");
  ASSERT_EQ(rows.size(), 300);
  ASSERT_EQ(rows.front().size(), 2 + 23);
  for (const auto& [column, first_value] : rows.front()) {
    const std::size_t split = column.find('_');
    if (split == std::string::npos) continue;
    expect_column(built_in("classic"),
                  walk_named(column.substr(0, split), column.substr(split + 1)), rows, column);
  }
}

TEST(Measured, TheClassicSummaries) {
  ASSERT_EQ(summaries(true).size(), 23);
  for (const CsvRow& row : summaries(true)) expect_summary(built_in("classic"), row);
}

TEST_F(ThirdParty, TheSequelsSummaries) {
  ASSERT_EQ(summaries(false).size(), 11);
  for (const CsvRow& row : summaries(false)) {
    expect_summary(level_in(file("arcade/" + row.at("maze") + ".txt")), row);
  }
}

TEST(Measured, TwoWellsBeyondTheRangeOfADouble) {
  const std::vector<CsvRow> rows = measured("two-wells.sample.csv");
  ASSERT_GT(rows.size(), 100);
  expect_column(level_in(data_file("mazes/two-wells.txt")), {{{1, 1, 97, 1}}, Turn::balanced}, rows,
                "share");
}

TEST_F(ThirdParty, AMillionStates) {
  const std::vector<CsvRow> rows = measured("maze512-32-9.sample.csv");
  ASSERT_EQ(rows.size(), 500);
  expect_column(level_in(file("movingai/maze512-32-9.map")), arcade_fright, rows, "share");
}

TEST(Measured, ExactFractionsOnAFigureOfEight) {
  const Level level = level_of("#####\n#...#\n#.#.#\n#...#\n#.#.#\n#...#\n#####");
  const Chain even{level.playfield, {uniform_draws, Turn::balanced}};
  EXPECT_EQ(even.states(), 28);
  const Shares evenly = value_of(long_run_shares(even));
  const Shares turning = value_of(long_run_shares({level.playfield, {uniform_draws, Turn::cw}}));
  for_each_open_tile(level.playfield.grid(), [&](Tile tile, std::size_t index) {
    const bool is_middle = tile == Tile{2, 3};
    const bool is_junction = tile.y == 3 && !is_middle;
    EXPECT_NEAR(evenly[index], is_junction ? 3.0 / 28 : 1.0 / 14, 1e-15);
    EXPECT_NEAR(turning[index], is_junction ? 11.0 / 108 : is_middle ? 1.0 / 18 : 2.0 / 27, 1e-15);
  });
}

}  // namespace
}  // namespace ghostwalk
