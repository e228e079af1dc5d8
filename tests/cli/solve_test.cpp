#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class SolveCommand : public Program {
 protected:
  [[nodiscard]] nlohmann::json json_of(const std::string& arguments) const {
    return nlohmann::json::parse(shell("ghostwalk " + arguments + " --json").out);
  }

  /// Solves a level, and expects `run` to agree when it has the same options.
  nlohmann::json solve_and_replay(const std::string& options) {
    nlohmann::json route = json_of("solve -o route.csv " + options);
    const nlohmann::json game = json_of("run --input route.csv " + options);
    const char* const unit = route.contains("turns") ? "turns" : "frames";
    EXPECT_EQ(game["ending"], route.contains("loop") ? "input" : "cleared") << options;
    EXPECT_EQ(game[unit], route[unit]) << options;
    return route;
  }
};

TEST_F(SolveCommand, GivesTheReferenceAnswersForGuards) {
  const std::vector<CsvRow> rows = parse_csv(read_text(data_file("guards/unseen.csv")));
  ASSERT_EQ(rows.size(), 4U);
  for (const CsvRow& row : rows) {
    const std::string options = "'" + data_file("guards/" + row.at("level")).string() +
                                "' --turns --unseen --to " + row.at("to_x") + "," + row.at("to_y");
    if (row.at("turns") == "impossible") {
      EXPECT_EQ(json_of("solve " + options)["outcome"], "impossible");
      EXPECT_EQ(shell("ghostwalk solve " + options).status, 1);
    } else {
      const nlohmann::json route = solve_and_replay(options);
      EXPECT_EQ(route["turns"].dump(), row.at("turns"));
      EXPECT_EQ(route["lower_bound"], route["turns"]);
      EXPECT_EQ(route["optimal"], true);
    }
  }
}

TEST_F(SolveCommand, ClearsALevelAndDrawsTheRoute) {
  write("ring.txt", "#######\n#P...o#\n#.###.#\n#....G#\n#######\n");
  const std::string options = "ring.txt --ghosts blinky --level 3 --seed 9";
  const nlohmann::json route = solve_and_replay(options);
  EXPECT_EQ(route["goal"], "clear");
  EXPECT_LE(route["lower_bound"], route["frames"]);
  EXPECT_EQ(parse_csv(read("route.csv")).size(), route["frames"].get<std::size_t>() + 1);

  const std::string text = output_of("ghostwalk solve -o a.gif -o a.png -o a.svg " + options);
  EXPECT_TRUE(contains(text, route["frames"].dump() + " frames"));
  EXPECT_TRUE(read("a.gif").starts_with("GIF89a"));
  EXPECT_TRUE(contains(read("a.svg"), "Clear the level"));
  EXPECT_TRUE(contains(read("a.png"), "IHDR"));
}

TEST_F(SolveCommand, HeadsForALevelsExitByItsKey) {
  const nlohmann::json route = solve_and_replay("museum --turns --unseen");
  EXPECT_EQ(route["goal"], "reach");
  EXPECT_EQ(route["optimal"], true);
  EXPECT_EQ(json_of("run museum --input route.csv")["turns"], route["turns"]);
}

TEST_F(SolveCommand, RunSaysWhenAGuardSeesThePlayer) {
  const std::string level = "'" + data_file("guards/hall-2.toml").string() + "' --turns --to 19,11";
  solve_and_replay(level);
  EXPECT_EQ(json_of("run --input route.csv --unseen " + level)["ending"], "seen");
}

TEST_F(SolveCommand, RunRepeatsALoop) {
  const nlohmann::json route = solve_and_replay("classic --goal survive --turns");
  const int loop = route["loop"];
  EXPECT_EQ(route["lead_in"].get<int>() + loop, route["turns"]);
  const int turns = route["turns"].get<int>() + 100 * loop;
  const nlohmann::json game = json_of("run --input route.csv --frames " + std::to_string(turns));
  EXPECT_EQ(game["ending"], "frames");
  EXPECT_EQ(game["turns"], turns);
  EXPECT_EQ(game["ghosts"], json_of("run --input route.csv")["ghosts"]);
}

TEST_F(SolveCommand, SaysWhyThereIsNoRoute) {
  write("locked.toml",
        "format = 2\n[maze]\ntext = '''\n#######\n#P.._.#\n#######'''\n"
        "[[door]]\ntiles = [[4, 1]]\nkey = [5, 1]\n");
  const Outcome locked = shell("ghostwalk solve locked.toml -o a.png -o a.gif -o a.csv");
  EXPECT_EQ(locked.status, 1);
  EXPECT_TRUE(contains(locked.out, "No walk leads to 5,1"));

  const nlohmann::json starved = json_of("solve classic --max-memory 1");
  EXPECT_EQ(starved["outcome"], "not_found");
  EXPECT_EQ(starved["hit_memory_limit"], true);
  EXPECT_TRUE(starved["frames"].is_null());
}

TEST_F(SolveCommand, RefusesAGoalThatMakesNoSense) {
  EXPECT_TRUE(refuses("ghostwalk solve --goal reach", "--to X,Y"));
  EXPECT_TRUE(refuses("ghostwalk solve --goal survive --to 1,1", "only with"));
  EXPECT_TRUE(refuses("ghostwalk solve --to 0,0", "0,0"));
  EXPECT_TRUE(refuses("ghostwalk solve --to 1,1,up", "X,Y"));
  EXPECT_TRUE(refuses("ghostwalk solve --effort 0", "1 to 1000"));
  EXPECT_TRUE(refuses("ghostwalk solve classic pocket -o route.csv", "just one"));
  EXPECT_TRUE(refuses("ghostwalk run --turns", "--input"));
}

}  // namespace
}  // namespace ghostwalk::test
