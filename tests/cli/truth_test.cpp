// What the commands say of a level is true of the game that it plays.
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class Answers : public Program {
 protected:
  [[nodiscard]] nlohmann::json json_of(const std::string& command) const {
    const Outcome outcome = shell(command + " --json");
    EXPECT_EQ(outcome.err, "") << command;
    return nlohmann::json::parse(outcome.out);
  }

  /// Runs each command that a check prints, and expects the witness that it was printed for.
  void expect_commands_to_replay(const std::string& arguments) const {
    const nlohmann::json check = json_of("ghostwalk check --patience 0 " + arguments);
    int replays = 0;
    for (const auto& spot : check["hiding_spots"]) {
      if (++replays > 3) break;
      const nlohmann::json again = json_of(spot["command"]);
      EXPECT_EQ(again["witness"]["fate"], "never") << spot["command"];
      if (replays == 1) {
        EXPECT_EQ(again["witness"], check["witness"]) << spot["command"];
      }
    }
    for (const auto& ghost : check["ghosts"]) {
      if (ghost["witnesses"].empty()) continue;
      ++replays;
      const nlohmann::json& witness = ghost["witnesses"][0];
      EXPECT_EQ(json_of(witness["command"])["ghosts"][0]["witnesses"][0], witness);
    }
    for (const auto& finding : check["findings"]) {
      if (!check.contains("standing") || !finding.contains("command") || ++replays > 6) continue;
      EXPECT_EQ(json_of(finding["command"])["standing"][0]["fate"], "never") << finding["command"];
    }
    EXPECT_GT(replays, 0) << arguments;
  }
};

TEST_F(Answers, InkyAimsByTheLeaderThatTheCastHas) {
  const nlohmann::json alone =
      json_of("ghostwalk check pocket --ghosts inky --ghost all --patience 0 --player 10,7");
  EXPECT_FALSE(alone["hiding_spots"].empty());
  EXPECT_GT(alone["ghosts"][0]["escapes"], 0);
  EXPECT_FALSE(alone["ghosts"][0].contains("leader"));

  const std::string pair = "ghostwalk check pocket --ghosts clyde,inky --player 10,3";
  const nlohmann::json inky = json_of(pair + " --ghost inky")["ghosts"][0];
  EXPECT_GT(inky["escapes"], 0);
  EXPECT_EQ(inky["leader"], "clyde");
  EXPECT_TRUE(contains(output_of(pair + " --ghost all"), "with clyde from"));

  const std::string solid =
      "ghostwalk check pocket --ghosts phantom,inky --ghost inky --player 1,1";
  EXPECT_EQ(json_of(solid)["ghosts"][0]["basis"], "simulated");
}

constexpr const char* parting_maze = R"(#############
#o......#..o#
#.#.#.#.#.#.#
#...#.#.....#
#.#.#.#.#.#.#
#.....#P....#
#############
)";

TEST_F(Answers, OthersCannotTurnAPathfinderAside) {
  write("maze.txt", parting_maze);
  const nlohmann::json run = json_of(
      "ghostwalk run maze.txt --ghosts pathfinder,pinky,inky,clyde --player 5,5,down --place "
      "10,1,right --place 7,5,left --place 11,1,up --place 3,2,down");
  EXPECT_EQ(run["ending"], "caught");
  EXPECT_LE(run["frames"], 125);
  EXPECT_TRUE(json_of("ghostwalk check maze.txt --patience 0 --ghosts pathfinder,pinky,inky,clyde")
                  ["hiding_spots"]
                      .empty());
}

TEST_F(Answers, ALoneProofSaysWhenTheCastCanUndoIt) {
  const auto holds = [&](const std::string& options) {
    const std::string command = "ghostwalk check pocket --player 1,1 " + options;
    const nlohmann::json ghost = json_of(command)["ghosts"][0];
    EXPECT_EQ(ghost["escapes"], 0) << options;
    const bool is_qualified = contains(output_of(command), "proves nothing of");
    EXPECT_NE(ghost["holds_in_cast"], is_qualified) << options;
    return !is_qualified;
  };
  EXPECT_FALSE(holds("--ghost blinky"));
  EXPECT_TRUE(holds("--ghost blinky --rules arcade"));
  EXPECT_TRUE(holds("--ghost blinky --ghosts blinky"));
  EXPECT_TRUE(holds("--ghost pathfinder --ghosts pathfinder,clyde"));
  EXPECT_FALSE(holds("--ghost phantom --rules phantom"));
}

TEST_F(Answers, EveryPrintedCommandReplaysItsWitness) {
  const std::string vault = data_file("../../docs/examples/vault.txt");
  expect_commands_to_replay(vault + " --ghosts 'clyde*4' --ghost all");
  expect_commands_to_replay(vault + " --ghosts pinky,inky --rules arcade --level 5 --seed 9");
  expect_commands_to_replay(vault + " --ghosts 'clyde*2' --standing");
  write("-odd one's.csv", "-,-,-,-,-\n-,0,0,0,-\n-,0,-,0,-\n-,0,0,0,-\n-,0,-,0,-\n-,0,0,0,-\n");
  expect_commands_to_replay("./-odd\\ one\\'s.csv --walls=- --ghosts pinky --ghost all");
}

TEST_F(Answers, HeatShowsTheWalkThatTheLevelPlays) {
  write("room.txt", "#######\n#.....#\n#.....#\n#.....#\n#######\n");
  for (const std::string options : {"", " --rng xor", " --turn first", " --rules arcade"}) {
    ASSERT_EQ(shell("ghostwalk export room.txt -o room.toml" + options).status, 0);
    nlohmann::json bare = json_of("ghostwalk heat room.txt" + options);
    const nlohmann::json file = json_of("ghostwalk heat room.toml");
    bare["maze"]["name"] = "room.toml";
    EXPECT_EQ(bare, file) << options;
    EXPECT_EQ(output_of("ghostwalk export room.txt --to drn" + options),
              output_of("ghostwalk export room.toml --to drn"));
    EXPECT_EQ(json_of("ghostwalk run room.txt" + options)["checksums"],
              json_of("ghostwalk run room.toml")["checksums"]);
  }
  const nlohmann::json own = json_of("ghostwalk heat room.txt");
  EXPECT_EQ(own["rng"], "uniform");
  EXPECT_EQ(own["turn"], "balanced");
  EXPECT_EQ(own["bias"], 0);
  EXPECT_EQ(json_of("ghostwalk heat room.txt --rng xor")["turn"], "cw");
  EXPECT_EQ(json_of("ghostwalk heat room.txt --turn ccw")["rng"], "arcade");
  EXPECT_EQ(json_of("ghostwalk heat recipe")["turn"], "first");
}

TEST_F(Answers, ABareMazesHeatHasTheArcadesWalkBesideIt) {
  const std::string text = output_of("ghostwalk heat pocket -o both.svg -o own.csv");
  for (const std::string& shown : {text, read("both.svg")}) {
    EXPECT_TRUE(contains(shown, "own walk") && contains(shown, "The arcade")) << shown;
    EXPECT_TRUE(contains(shown, "9.0%"));
  }
  EXPECT_TRUE(read("own.csv").starts_with("x,y,share\n1,1,0.01219512195"));
  for (const char* const named : {"pocket --rules fair", "pocket --rng xor", "classic"}) {
    EXPECT_FALSE(contains(output_of(std::string{"ghostwalk heat "} + named), "own walk")) << named;
  }
}

}  // namespace
}  // namespace ghostwalk::test
