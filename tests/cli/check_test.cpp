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
  EXPECT_EQ(check["ghosts"].size(), 4U);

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
  const Outcome outcome = shell("ghostwalk check sealed.txt ring.txt -o all.png -o all.csv");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.out, "sealed.txt:2:5: error [unreachable-items]"));
  EXPECT_EQ(parse_csv(read("all.csv")).back().at("maze"), "ring.txt");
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

TEST_F(CheckCommand, RefusesEveryTileOfALargeMazeButTakesOne) {
  std::string room;
  for (int row = 0; row < 160; ++row) room += std::string(160, '_') + "\n";
  write("room.txt", room);
  EXPECT_TRUE(refuses("ghostwalk check room.txt", "--player"));
  EXPECT_EQ(report("room.txt --player 3,3 --ghost phantom")["ghosts"][0]["escapes"], 0);
  EXPECT_TRUE(refuses("ghostwalk check --player 0,0", "not on the playfield"));
  EXPECT_TRUE(refuses("ghostwalk check --ghost sue", "blinky, pinky"));
  EXPECT_TRUE(refuses("ghostwalk check --from 1,1,right", "Give the heading"));
  EXPECT_TRUE(refuses("ghostwalk check --player 1,1,up --place 1,1,up", "4 ghosts"));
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
