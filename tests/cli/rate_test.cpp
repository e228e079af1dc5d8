#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

using RateCommand = Program;

TEST_F(RateCommand, NamesGamesThatRunPlaysAgain) {
  const auto rating = nlohmann::json::parse(
      output_of("ghostwalk rate pocket --level 5 --games 12 --json -o deaths.csv -o deaths.svg"));
  EXPECT_EQ(rating["basis"], "sampled");
  double losses = 0;
  for (const nlohmann::json& player : rating["players"]) {
    losses += 12 * (1 - player["cleared"].get<double>());
    for (const auto& [key, ending] :
         {std::pair{"first_win", "cleared"}, {"first_loss", "caught"}}) {
      if (player[key].is_null()) continue;
      const std::string command = "ghostwalk run pocket --level 5 --json --skill " +
                                  player["name"].dump() + " --seed " + player[key].dump();
      EXPECT_EQ(nlohmann::json::parse(output_of(command))["ending"], ending);
    }
  }
  for (const CsvRow& row : parse_csv(read("deaths.csv"))) losses -= number(row.at("deaths"));
  EXPECT_NEAR(losses, 0, 1e-9);
  EXPECT_TRUE(contains(read("deaths.svg"), "Deaths in pocket"));
  EXPECT_EQ(output_of("ghostwalk run pocket"), output_of("ghostwalk run pocket --skill average"));
}

TEST_F(RateCommand, ListsLevelsFromTheEasiestAndSaysWhichAreAlike) {
  write("trap.txt", "#######\n#P.G..#\n#######\n");
  write("gift.txt", "##########\n#.P_____G#\n##########\n");
  write("same.txt", read("gift.txt"));
  const std::string text = output_of("ghostwalk rate trap.txt gift.txt same.txt --games 10");
  EXPECT_TRUE(contains(text, "1. gift.txt"));
  EXPECT_TRUE(contains(text, "3. trap.txt"));
  EXPECT_TRUE(contains(text, "from number 1 is within the noise"));
  EXPECT_FALSE(contains(text, "3 is within the noise"));
}

TEST_F(RateCommand, RefusesWithAWayOut) {
  write("bare.txt", "#####\n#P_G#\n#####\n");
  EXPECT_TRUE(refuses("ghostwalk rate bare.txt", "--to X,Y"));
  EXPECT_TRUE(refuses("ghostwalk rate --games 0", "--games"));
  EXPECT_TRUE(refuses("ghostwalk rate --goal survive", "clear or reach"));
  EXPECT_TRUE(refuses("ghostwalk run --skill godlike", "expert"));
  EXPECT_TRUE(refuses("ghostwalk run --skill expert --player 1,1", "--skill"));
}

}  // namespace
}  // namespace ghostwalk::test
