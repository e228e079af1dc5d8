#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/games.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class CheckCommand : public Program {
 protected:
  [[nodiscard]] nlohmann::json report(const std::string& arguments) const {
    return nlohmann::json::parse(shell("ghostwalk check --json " + arguments).out);
  }

  /// "id@line:column" for each finding but dead ends.
  [[nodiscard]] std::string faults_in(const std::string& maze,
                                      const std::string& options = "--ghost pathfinder") const {
    write("maze.txt", maze);
    const nlohmann::json check = report("maze.txt " + options);
    std::string list;
    for (const auto& finding : check["findings"]) {
      const std::string id = finding["id"];
      if (id == "dead-end" || id == "hiding-spot") continue;
      list += (list.empty() ? "" : " ") + id + "@" + finding["line"].dump() + ":" +
              finding["column"].dump();
    }
    return list;
  }
};

TEST_F(CheckCommand, RanksTheArcadesHidingPlaceFirst) {
  const nlohmann::json check = report("classic");
  const nlohmann::json& best = check["hiding_spots"][0];
  EXPECT_EQ(best["x"], 15);
  EXPECT_EQ(best["y"], 20);
  EXPECT_EQ(best["facing"], "up");
  EXPECT_NEAR(best["rate"].get<double>(), 0.44, 0.07);
  EXPECT_TRUE(check["ghosts"].empty());

  // This is no standing place, so only the level's own start shows it.
  const nlohmann::json& last = check["hiding_spots"].back();
  EXPECT_EQ(last["facing"], "right");
  EXPECT_EQ(last["from_start"], true);
  EXPECT_EQ(check["from_start"]["never"], 1);
  EXPECT_EQ(check["findings"].size(), check["hiding_spots"].size());
  EXPECT_TRUE(contains(output_of(last["command"]), "1 never"));

  std::string command = best["command"];
  EXPECT_TRUE(contains(output_of(command), "is never caught"));
  command.replace(command.find("check"), 5, "run");
  EXPECT_TRUE(contains(output_of(command + " --frames 20000"), "stopped after 20,000 frames"));
}

TEST_F(CheckCommand, Fault18NamesEachFaultWithItsLineAndColumn) {
  EXPECT_EQ(faults_in("\n#####\n#P.\n#...#\n#####"), "short-row@3:4");
  EXPECT_EQ(faults_in("#######\n#P..#.#\n#...#o#\n#######"), "unreachable-items@2:6");
  EXPECT_EQ(faults_in("#####\n#P..#\n_...#\n#####"), "one-sided-tunnel@3:1");
  EXPECT_EQ(faults_in("########\n#P.#_-H#\n#..#####\n########"), "sealed-house@2:6");
  EXPECT_EQ(faults_in("######\n#P.#H#\n#..###\n######"), "sealed-house@2:5");
  EXPECT_EQ(faults_in("######\n#P.#G#\n#..###\n######"), "sealed-start@2:5");
  EXPECT_EQ(faults_in("######\n#P#..#\n###..#\n######"), "unreachable-items@2:4 sealed-start@2:2");
}

TEST_F(CheckCommand, FindsNoFaultInWhatIsOnlyUnusual) {
  EXPECT_EQ(faults_in("#####\n  .  \n#####"), "");
  EXPECT_EQ(faults_in("#######\n#P.- G#\n#..####\n####"), "");
  EXPECT_EQ(faults_in("P...\n.##.\n...#"), "");
  for (const std::string name : {"pocket", "harbour", "crypt", "recipe", "classic"}) {
    EXPECT_EQ(shell("ghostwalk check --ghost blinky " + name).status, 0) << name;
  }
}

TEST_F(CheckCommand, Fault1PrintsTheLoopOfGreedyEyes) {
  const std::string maze =
      "#######\n#_____#\n#_###_#\n#___#_#\n#_#_#_#\n#P__#_#\n#####_#\n#G____#\n#######";
  EXPECT_EQ(faults_in(maze, "--ghost pathfinder --rules arcade"), "");
  const nlohmann::json finding =
      report("maze.txt --ghost pathfinder --homing greedy")["findings"][0];
  EXPECT_EQ(finding["id"], "eyes-never-home");
  EXPECT_EQ(finding["loop"].size(), 8U);
  EXPECT_TRUE(contains(shell(finding["command"]).out, "loop of 8 steps"));
}

TEST_F(CheckCommand, Fault16ReportsTwinsUnlessTheyPart) {
  const std::string maze{maze_b};
  EXPECT_TRUE(contains(faults_in(maze, "--ghosts 'blinky*2' --rules arcade"), "ghosts-merge"));
  EXPECT_EQ(faults_in(maze, "--ghosts 'blinky*2' --rules fair"), "");
  EXPECT_EQ(faults_in(maze, "--ghosts 'blinky*2' --rules arcade --whim 1"), "");
  EXPECT_EQ(faults_in(maze, "--ghosts 'phantom*2,blinky,pinky' --rules arcade"), "");
}

TEST_F(CheckCommand, ExitsWithOneAtTheChosenSeverityAfterCheckingEveryMaze) {
  write("ring.txt", "#####\n#...#\n#.#.#\n#...#\n#####");
  write("stub.txt", "#####\n#...#\n#####");
  write("sealed.txt", "######\n#P.#.#\n######");
  EXPECT_EQ(shell("ghostwalk check ring.txt --fail-on warning").status, 0);
  EXPECT_EQ(shell("ghostwalk check ring.txt stub.txt").status, 0);
  EXPECT_EQ(shell("ghostwalk check ring.txt stub.txt --fail-on warning").status, 1);
  const Outcome outcome = shell("ghostwalk check sealed.txt stub.txt -o all.png -o all.csv");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.out, "sealed.txt:2:5: error [unreachable-items]"));
  EXPECT_EQ(parse_csv(read("all.csv")).back().at("maze"), "stub.txt");
}

TEST_F(CheckCommand, AWitnessCommandSurvivesTheShellAndKeepsTheOptions) {
  std::string maze{maze_a};
  std::replace(maze.begin(), maze.end(), '#', '*');
  write("it's $a.txt", maze);
  const nlohmann::json ghost = report(R"("it's \$a.txt" --walls '*' --ghost inky)")["ghosts"][0];
  EXPECT_EQ(ghost["witnesses"].size(), ghost["tiles_with_escapes"]);
  EXPECT_EQ(ghost["way_out"]["pathfinder"]["escapes"], 0);
  const nlohmann::json again = nlohmann::json::parse(
      output_of(ghost["witnesses"][0]["command"].get<std::string>() + " --json"));
  EXPECT_EQ(again["ghosts"][0]["witnesses"][0], ghost["witnesses"][0]);
}

TEST_F(CheckCommand, WritesTheStatedColumnsWhateverTheThreads) {
  (void)output_of("ghostwalk check crypt --ghost phantom --threads 1 -o one.csv");
  (void)output_of("ghostwalk check crypt --ghost phantom --threads 3 -o three.csv");
  EXPECT_TRUE(read("one.csv").starts_with("x,y,escapes,worst_chance,mean_steps\n"));
  EXPECT_EQ(read("one.csv"), read("three.csv"));
  (void)output_of("ghostwalk check --standing --player 15,20,right -o standing.csv");
  EXPECT_EQ(read("standing.csv"), "x,y,facing,caught_frame\n15,20,right,never\n");
}

TEST_F(CheckCommand, ListsTheFaultsOfAMazeTooLargeForProofsAndProvesOneTile) {
  std::string room;
  for (int row = 0; row < 160; ++row) room += std::string(160, '_') + "\n";
  write("room.txt", room + std::string(160, '#') + "\n." + std::string(159, '#'));
  const Outcome outcome = shell("ghostwalk check room.txt");
  EXPECT_EQ(outcome.status, 1);
  for (const char* words : {"[unreachable-items] at 0,161", "[not-checked]", "--player"}) {
    EXPECT_TRUE(contains(outcome.out, words)) << outcome.out;
  }
  EXPECT_EQ(report("room.txt")["hiding_spots"], nullptr);
  EXPECT_EQ(report("room.txt --player 3,3 --ghost phantom")["ghosts"][0]["escapes"], 0);
  EXPECT_TRUE(refuses("ghostwalk check --player 0,0", "not on the playfield"));
  EXPECT_TRUE(refuses("ghostwalk check --ghost sue", "blinky, pinky"));
  EXPECT_TRUE(refuses("ghostwalk check --from 1,1,right", "Give the heading"));
  EXPECT_TRUE(refuses("ghostwalk check --player 1,1,up --place 1,1,up", "4 ghosts"));
}

TEST_F(CheckCommand, ACleanLevelTakesAFewLines) {
  const std::string text = output_of("ghostwalk check pocket --fail-on warning");
  EXPECT_TRUE(text.starts_with("pocket: no faults found\n")) << text;
  EXPECT_LE(std::count(text.begin(), text.end(), '\n'), 5) << text;
}

TEST_F(CheckCommand, OpensWithTheVerdictAndThenGivesEachKindWithItsFix) {
  write("maze.txt", "########\n#P...#.#\n########");
  const std::string text = shell("ghostwalk check maze.txt -o all.csv").out;
  EXPECT_TRUE(text.starts_with("maze.txt: 1 error and 2 warnings\n")) << text;
  std::size_t at = 0;
  for (const char* words : {"Items out of reach: 1 error", "Fix: ", "ghostwalk fix maze.txt\n",
                            "Dead ends: 2 warnings", "Fix: ", "fix maze.txt --dead-ends\n"}) {
    at = text.find(words, at);
    ASSERT_NE(at, std::string::npos) << words << " in\n" << text;
  }
  EXPECT_TRUE(contains(read("all.csv"), "\ndead-end,warning,4,1,2,a player"));
}

TEST_F(CheckCommand, TakesGhostsAloneOnlyWhenAsked) {
  const nlohmann::json all =
      report("pocket --ghost ALL --ghosts 'pinky*2,blinky,guard' -o all.csv");
  ASSERT_EQ(all["ghosts"].size(), 2U);
  EXPECT_EQ(all["ghosts"][0]["name"], "pinky");
  EXPECT_TRUE(all["findings"].empty());
  EXPECT_TRUE(all["hiding_spots"].is_array());
  EXPECT_TRUE(read("all.csv").starts_with("ghost,x,y,escapes,"));
  EXPECT_EQ(report("pocket --ghost pinky")["findings"][0]["id"], "escapes");
}

TEST_F(CheckCommand, IgnoresByKindOrTileFromTheCommandLineOrTheFile) {
  const std::string maze = "#####\n#P..#\n#####\n";
  write("stub.txt", maze);
  const auto left = [&](const std::string& arguments) { return report(arguments)["warnings"]; };
  EXPECT_EQ(left("stub.txt"), 2);
  EXPECT_EQ(left("stub.txt --ignore 'Dead ends'"), 0);
  EXPECT_EQ(left("stub.txt --ignore 3,1"), 1);
  EXPECT_EQ(left("stub.txt --ignore dead-end@3,1 --ignore 1,1"), 0);
  EXPECT_EQ(left("stub.txt --ignore short-row@3,1,2,1"), 2);
  write("stub.toml", "format = 2\n[check]\nignore = [[3, 1]]\n[maze]\ntext = '''\n" + maze + "'''");
  EXPECT_EQ(left("stub.toml"), 1);
  EXPECT_TRUE(output_of("ghostwalk check stub.toml --ignore 1,1 --fail-on warning")
                  .starts_with("stub.toml: no faults found (2 ignored)\n"));
  EXPECT_TRUE(refuses("ghostwalk check stub.txt --ignore deadend", "dead-end"));
  EXPECT_TRUE(refuses("ghostwalk check stub.txt --ignore 3", "3,4"));
}

TEST_F(CheckCommand, AListThatIsCutSaysSo) {
  std::string teeth;
  for (int i = 0; i < 1200; ++i) teeth += ".#";
  write("comb.txt", std::string(2399, '.') + "#\n" + teeth);
  const std::string arguments = "comb.txt --wrap none --ignore hiding-spot";
  const nlohmann::json check = report(arguments);
  EXPECT_EQ(check["kinds"][0]["count"], 1200);
  EXPECT_EQ(check["kinds"][0]["listed"], 1000);
  EXPECT_EQ(check["findings"].size(), 1000U);
  const std::string text = output_of("ghostwalk check " + arguments + " | tr -s ' \\n' ' '");
  EXPECT_TRUE(contains(text, "Dead ends: 1,200 warnings"));
  EXPECT_TRUE(contains(text, "only the first 1,000"));
}

TEST_F(CheckCommand, ACertainButSlowCaptureIsAFinding) {
  const std::string vault = data_file("../../docs/examples/vault.txt").string() + " --ghost blinky";
  const nlohmann::json slow = report(vault + " --whim 1");
  EXPECT_EQ(slow["ghosts"][0]["escapes"], 0);
  ASSERT_EQ(slow["findings"].size(), 1U);
  EXPECT_EQ(slow["findings"][0]["id"], "slow-capture");
  EXPECT_EQ(slow["findings"][0]["x"], slow["ghosts"][0]["worst"]["x"]);
  EXPECT_TRUE(report(vault + " --whim 64")["findings"].empty());

  EXPECT_TRUE(contains(report("pocket --ghosts pinky --patience 9000 --standing")["kinds"].dump(),
                       "slow-capture"));
}

TEST_F(CheckCommand, SaysWhichDoorsWereOpenAndWhyItLeftOutHidingSpots) {
  const nlohmann::json museum = report("museum");
  EXPECT_TRUE(museum["findings"].empty());
  EXPECT_EQ(museum["hiding_spots"], nullptr);
  EXPECT_EQ(museum["open_doors"].size(), 1U);
  EXPECT_GT(museum["unseen_turns"], 0);
  EXPECT_TRUE(contains(output_of("ghostwalk check pocket --ghosts runner"), "no faults found"));
  EXPECT_TRUE(
      contains(output_of("ghostwalk check museum --ghosts blinky --player 1,1 | tr -s ' \\n' ' '"),
               "with every door open"));
}

TEST_F(CheckCommand, HeatShowsAHunterRoundThePlayer) {
  write("maze.txt", std::string{maze_a});
  (void)output_of(
      "ghostwalk heat maze.txt --ghost blinky --player 1,7 --from 1,5,down -o heat.csv -o "
      "heat.png");
  EXPECT_TRUE(contains(read("heat.csv"), "\n1,5,0.125\n"));
  EXPECT_TRUE(contains(read("heat.csv"), "\n1,7,0\n"));
  EXPECT_TRUE(contains(output_of("ghostwalk heat maze.txt --ghost inky --whim 9 --player 1,7"),
                       "simulated"));
  EXPECT_TRUE(refuses("ghostwalk heat --ghost blinky", "--player"));
}

}  // namespace
}  // namespace ghostwalk::test
