#include <algorithm>

#include <nlohmann/json.hpp>

#include "analysis/long_run.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"
#include "support/program.hpp"

namespace ghostwalk {
namespace {

using namespace test;
using nlohmann::json;
using HeatCommand = Program;

TEST_F(HeatCommand, ShowsTheArcadesWalkOnTheClassicMazeByDefault) {
  const json report = json::parse(output_of("ghostwalk heat --json"));
  EXPECT_EQ(report["maze"],
            json::parse(R"({"name": "classic", "width": 28, "height": 31, "tiles": 300,
      "junctions": 34, "dead_ends": 0, "unreachable": 0, "wrap": "x"})"));
  EXPECT_EQ(report["maze"], json::parse(output_of("ghostwalk info --json")));
  EXPECT_EQ(report["rng"], "arcade");
  EXPECT_EQ(report["turn"], "cw");
  EXPECT_NEAR(report["quadrants"]["bottom_left"], 0.442636, 1e-6);
  EXPECT_NEAR(report["bias"], 0.211171, 1e-6);

  const std::string text = output_of("ghostwalk heat");
  for (const char* const part :
       {"--rng arcade --turn cw", "bottom left  44.3%", "21.1%", "left and right (1 tunnel)"}) {
    EXPECT_TRUE(contains(text, part)) << part;
  }
}

TEST_F(HeatCommand, NamesTheTilesWithTheGreatestAndLeastShares) {
  const json report = json::parse(output_of("ghostwalk heat --json"));
  const std::vector<CsvRow> rows = parse_csv(read_text(data_file("heat/classic.csv")));
  const auto is_colder = [](const CsvRow& a, const CsvRow& b) {
    return number(a.at("arcade_cw")) < number(b.at("arcade_cw"));
  };
  for (const auto& [name, row] :
       {std::pair{"hottest", *std::max_element(rows.begin(), rows.end(), is_colder)},
        {"coldest", *std::min_element(rows.begin(), rows.end(), is_colder)}}) {
    EXPECT_EQ(report[name]["x"], std::stoi(row.at("x")));
    EXPECT_EQ(report[name]["y"], std::stoi(row.at("y")));
    EXPECT_NEAR(report[name]["share"], number(row.at("arcade_cw")), 1e-13);
  }
}

TEST_F(HeatCommand, ItsCsvHoldsEveryTileToTheLastBit) {
  write("maze.txt", random_maze(700, 420, 39, 1));
  EXPECT_NE(output_of("ghostwalk heat maze.txt --rng 1,2,30,4 --turn EITHER -o heat.CSV"), "");
  const Level level = level_of(read("maze.txt"));
  const Shares shares =
      value_of(long_run_shares({level.playfield, {{{1, 2, 30, 4}}, Turn::either}}));
  ASSERT_TRUE(read("heat.CSV").starts_with("x,y,share\n"));
  const std::vector<CsvRow> rows = parse_csv(read("heat.CSV"));
  ASSERT_EQ(rows.size(), level.playfield.census().tiles);
  auto row = rows.begin();
  for_each_open_tile(level.playfield.grid(), [&](Tile tile, std::size_t index) {
    EXPECT_EQ((Tile{std::stoi(row->at("x")), std::stoi(row->at("y"))}), tile);
    EXPECT_EQ(number(row++->at("share")), shares[index]);
  });
}

TEST_F(HeatCommand, TakesStepsFromAStart) {
  const json report =
      json::parse(output_of("ghostwalk heat --steps 3 --from '1, 1, Up' --simulate 300 --json"));
  EXPECT_EQ(report["hottest"], (json{{"x", 4}, {"y", 1}, {"share", 1}}));
  EXPECT_EQ(report["steps"], 3);
  EXPECT_EQ(report["simulation"],
            (json{{"steps", 300}, {"ghosts", 100}, {"seed", 1}, {"distance", 0}}));
}

TEST_F(HeatCommand, RanksTheVariantsAndTheUsersOwnOdds) {
  const json report =
      json::parse(output_of("ghostwalk heat --compare --rng 1,1,1,9 --json -o all.csv -o all.png"));
  const json& variants = report["variants"];
  ASSERT_EQ(variants.size(), 30);
  EXPECT_EQ(report["rng"], "1,1,1,9");
  EXPECT_EQ(variants[0]["rng"], "uniform");
  for (std::size_t i = 1; i < variants.size(); ++i) {
    EXPECT_LE(variants[i - 1]["bias"].get<double>(), variants[i]["bias"].get<double>() + 1e-10);
  }
  EXPECT_TRUE(contains(read("all.csv"), R"(,"1,1,1,9_cw")"));
  EXPECT_TRUE(read("all.png").starts_with("\x89PNG"));
}

TEST_F(HeatCommand, KeepsEachVariantInItsColumnFromMazeToMaze) {
  EXPECT_NE(output_of("ghostwalk heat crypt classic --compare -o both.csv"), "");
  std::vector<CsvRow> rows = parse_csv(read("both.csv"));
  std::erase_if(rows, [](const CsvRow& row) { return row.at("maze") != "classic"; });
  const std::vector<CsvRow> measured = parse_csv(read_text(data_file("heat/classic.csv")));
  ASSERT_EQ(rows.size(), measured.size());
  for (const auto& [column, value] : measured[100]) {
    EXPECT_NEAR(number(rows[100].at(column)), number(value), 1e-12) << column;
  }
}

TEST_F(HeatCommand, PrintsALineForEachMazeInOrder) {
  write("a.lay", "%%%%\n%P.%\n%%%%\n");
  EXPECT_EQ(output_of("printf '#...#' | ghostwalk heat -o a.json a.lay - recipe --json | grep -o "
                      "'\"tiles\":[0-9]*'"),
            "\"tiles\":2\n\"tiles\":3\n\"tiles\":245\n");
  EXPECT_EQ(output_of("wc -l <a.json | tr -d ' '"), "3\n");
}

TEST_F(HeatCommand, ReadsMazesAsItIsTold) {
  write("a.txt", "Title\nXXXXX\n00000\nXXXXX\n");
  const auto maze = [&](const std::string& flags) {
    return json::parse(output_of("ghostwalk heat --json " + flags))["maze"];
  };
  EXPECT_EQ(maze("a.txt --skip-lines 1 --walls X")["wrap"], "x");
  EXPECT_EQ(maze("a.txt --skip-lines 1 --floor 0 --wrap none")["dead_ends"], 2);
  write("classic", "#..#");
  EXPECT_EQ(maze("classic")["tiles"], 2);
}

}  // namespace
}  // namespace ghostwalk
