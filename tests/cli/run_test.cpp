#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class RunCommand : public Program {
 protected:
  [[nodiscard]] nlohmann::json report(const std::string& arguments) const {
    return nlohmann::json::parse(output_of("ghostwalk run --json " + arguments));
  }
};

TEST_F(RunCommand, PlaysTheRecipe) {
  const nlohmann::json game = report("recipe -o trace.csv");
  EXPECT_EQ(game["checksums"],
            (std::vector{"5870", "4080", "dece", "11aa", "f808", "2f38", "c4d2", "f482", "a896",
                         "57fc", "9cce", "6be2", "03cc", "9a8c", "7050", "e89a"}));
  EXPECT_EQ(game["frames"], 1600);
  EXPECT_EQ(game["decisions"], 382);
  EXPECT_EQ(game["ghosts"].dump(), "[[19,16],[17,14],[20,9],[9,18]]");
  EXPECT_EQ(game["player"].dump(), "[14,16]");
  EXPECT_EQ(parse_csv(read("trace.csv")).back().at("phase"), "7");

  EXPECT_EQ(report("recipe --seed 44257"), game);
  EXPECT_EQ(report("recipe --seed 7")["checksums"][2], "dece");
  EXPECT_NE(report("recipe --seed 7")["checksums"][4], "f808");
  EXPECT_TRUE(refuses("ghostwalk run recipe --seed 65536", "1 to 65535"));
}

TEST_F(RunCommand, WritesARecordedGameBackByteForByte) {
  const std::string file = data_file("arcade/traces/L02_pixel_death.csv.gz").string();
  const nlohmann::json game = report("--level 2 -o out.csv --input '" + file + "'");
  EXPECT_EQ(read("out.csv"), read_text(file));
  EXPECT_EQ(game["ending"], "caught");
  EXPECT_EQ(game["ghosts_eaten"], 5);
  EXPECT_FALSE(game.contains("draws_differ_at"));
  EXPECT_TRUE(report("--level 1 --input '" + file + "'").contains("draws_differ_at"));
}

TEST_F(RunCommand, ReplaysItsOwnTraceUnderEveryPreset) {
  for (const std::string rules : {"fair", "arcade", "ms", "phantom"}) {
    const std::string game = "pocket --seed 5 --whim 9 --rules " + rules;
    EXPECT_GT(report(game + " -o first.csv")["items_eaten"], 5);
    EXPECT_EQ(report(game + " --input first.csv -o second.csv")["rules"], rules);
    EXPECT_EQ(read("first.csv"), read("second.csv"));
  }
}

TEST_F(RunCommand, HoldsTheStickBetweenRowsAndEndsWithTheInputOrTheLevel) {
  write("maze.txt", "P...#G");
  write("keys.csv", "frame,joy\n1,right\n12,right");
  EXPECT_EQ(report("maze.txt --input keys.csv")["ending"], "input");
  EXPECT_EQ(report("maze.txt --input keys.csv")["items_eaten"], 1);
  EXPECT_EQ(report("maze.txt --input keys.csv --frames 3")["frames"], 3);
  write("keys.csv", "frame,joy\n1,right\n999,right");
  EXPECT_EQ(report("maze.txt --input keys.csv")["ending"], "cleared");
}

TEST_F(RunCommand, OnlyTheClassicLevelIsArcadeByDefault) {
  EXPECT_EQ(report("")["rules"], "arcade");
  EXPECT_EQ(report("'" + data_file("mazes/classic.txt").string() + "'")["rules"], "fair");
}

TEST_F(RunCommand, CastsAGhostForEachStartOrAsTold) {
  write("maze.txt", "P________GGGGG");
  EXPECT_EQ(report("maze.txt --frames 0")["ghosts"].dump(), "[[9,0],[10,0],[11,0],[12,0],[13,0]]");
  EXPECT_EQ(report("maze.txt --ghosts 'Clyde, phantom*2'")["cast"].dump(),
            R"(["clyde","phantom","phantom_2"])");
}

TEST_F(RunCommand, DrawsFromTheUsersRom) {
  write("rom.bin", std::string(8192, '\2'));
  write("maze.txt", "Po______.G");
  write("right.csv", "frame,joy\n1,right\n60,right\n");
  (void)report("maze.txt --input right.csv --rules arcade --rom rom.bin -o out.csv");
  EXPECT_TRUE(contains(read("out.csv"), ":left"));
  EXPECT_FALSE(contains(read("out.csv"), ":down"));
}

TEST_F(RunCommand, RefusesWhatItCannotPlay) {
  write("keys.csv", "frame,joy\n1,north");
  EXPECT_TRUE(refuses("ghostwalk run --input keys.csv", "keys.csv:2:3: 'north'"));
  EXPECT_TRUE(refuses("ghostwalk run --input keys.csv -o keys.csv", "also an input"));
  EXPECT_TRUE(refuses("gzip <keys.csv | head -c 20 | ghostwalk run --input -", "cut short"));
  EXPECT_TRUE(refuses("ghostwalk run --rules jr", "fair, arcade, ms, phantom"));
  EXPECT_TRUE(refuses("ghostwalk run --ghosts 'blinky*65536'", "65535"));
  EXPECT_TRUE(refuses("ghostwalk run pocket crypt", "one maze"));
}

TEST_F(RunCommand, HeatShowsThePresetsWalk) {
  EXPECT_TRUE(contains(output_of("ghostwalk heat --rules fair"), "--rng uniform --turn balanced"));
  EXPECT_TRUE(
      contains(output_of("ghostwalk heat --rules fair --turn cw"), "--rng uniform --turn cw"));
}

}  // namespace
}  // namespace ghostwalk::test
