#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/games.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

using FixCommand = Program;

TEST_F(FixCommand, WritesLevelsThatPassTheirCheck) {
  const std::string maze{maze_a.substr(1)};
  write("maze.txt", maze);
  for (const std::string options : {" --ghost blinky", " --rules arcade"}) {
    const std::string ignored = " --ignore dead-end,slow-capture --fail-on warning" + options;
    EXPECT_EQ(shell("ghostwalk check maze.txt" + ignored).status, 1);
    const auto repair = nlohmann::json::parse(
        output_of("ghostwalk fix maze.txt --json -o out.txt -o out.toml -o out.svg" + options));
    EXPECT_GT(repair["before"], 0);
    EXPECT_EQ(repair["after"], 0);
    EXPECT_EQ(repair["minimal"], true);
    EXPECT_EQ(shell("ghostwalk check out.txt out.toml" + ignored).status, 0);
    EXPECT_TRUE(contains(output_of("ghostwalk fix out.txt" + options), "Nothing to mend"));
  }
  EXPECT_TRUE(refuses("ghostwalk fix maze.txt -o maze.txt", "also an input"));
  EXPECT_EQ(read("maze.txt"), maze);
}

TEST_F(FixCommand, OpensSealedRoomsThatHoldItemsAndNoOthers) {
  write("rooms.txt", "###########\n#P_G#.#.#_#\n###########\n");
  const auto repair = nlohmann::json::parse(output_of("ghostwalk fix rooms.txt --json -o out.csv"));
  EXPECT_EQ(repair["passages"].dump(), "[[[4,1]],[[6,1]]]");
  EXPECT_EQ(repair["counts"]["before"]["errors"], 2);
  EXPECT_EQ(repair["minimal"], true);
  EXPECT_EQ(read("out.csv"), "passage,x,y\n1,4,1\n2,6,1\n");
}

TEST_F(FixCommand, GivesItsBestAndSaysWhatIsLeft) {
  write("comb.txt", "#########\n#P_____G#\n#_#_#####\n#_#_#####\n#########\n");
  const Outcome outcome = shell("ghostwalk fix comb.txt --dead-ends");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.out, "Partly mended by 1 passage"));
  EXPECT_TRUE(contains(outcome.out, "1 tile: 7,1"));
  EXPECT_TRUE(contains(outcome.out, "It is proved that every set"));
  EXPECT_EQ(shell("ghostwalk fix comb.txt --dead-ends --ignore 7,1").status, 0);
  EXPECT_TRUE(refuses("ghostwalk fix comb.txt --mirror", "not symmetric"));
}

}  // namespace
}  // namespace ghostwalk::test
