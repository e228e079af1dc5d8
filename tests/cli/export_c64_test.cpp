// What the project does once it is built is tested in ports/c64/tests.
#include <regex>

#include "support/games.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class C64Project : public Program {
 protected:
  void write_room(int width, int height) const {
    std::string text;
    for (int y = 0; y < height; ++y) text.append(static_cast<std::size_t>(width), '.') += '\n';
    write("room.txt", text);
  }

  [[nodiscard]] testing::AssertionResult refuses_level(const std::string& settings,
                                                       const std::string& words) const {
    write("level.toml", "format = 2\n[maze]\nfile = 'room.txt'\n" + settings);
    return refuses("ghostwalk export level.toml --to c64 -o game", words);
  }
};

TEST_F(C64Project, ExportingAgainReplacesTheLevelAndKeepsTheUsersGame) {
  (void)output_of("ghostwalk export classic --to c64 -o my/game");
  EXPECT_TRUE(contains(read("my/game/ghostwalk/level.s"), ".word 360  ; fright_frames"));
  write("my/game/game.c", "mine");
  const Outcome again = shell("ghostwalk export classic --level 2 --to c64 -o my/game");
  EXPECT_EQ(again.status, 0);
  EXPECT_TRUE(contains(again.err, "game.c"));
  EXPECT_EQ(read("my/game/game.c"), "mine");
  EXPECT_TRUE(contains(read("my/game/ghostwalk/level.s"), ".word 300  ; fright_frames"));
}

TEST_F(C64Project, LeavesAloneWhateverElseHasTheLibrarysName) {
  (void)output_of("mkdir ghostwalk");
  write("ghostwalk/level.h", "mine");
  EXPECT_TRUE(refuses("ghostwalk export classic --to c64 -o .", "in the way"));
  EXPECT_EQ(read("ghostwalk/level.h"), "mine");
  EXPECT_TRUE(refuses("ghostwalk export classic --to c64 -o ghostwalk/level.h", "another folder"));
  EXPECT_TRUE(refuses("ghostwalk export classic --to c64", "-o FOLDER"));
}

TEST_F(C64Project, AMazesNameBecomesAnIdentifier) {
  write("2 up; *now.txt", "#####\n#P.G#\n#####\n");
  (void)output_of("ghostwalk export '2 up; *now.txt' --patience 0 --to c64 -o game");
  EXPECT_TRUE(contains(read("game/ghostwalk/level.h"), "gw_level level_2_up_now_level;"));
}

TEST_F(C64Project, WhatDoesNotFitIsRefusedWithItsLimitAndNothingIsWritten) {
  const std::string room = "ghostwalk export room.txt --to c64 -o game";
  write_room(65, 32);
  EXPECT_TRUE(refuses(room, "65x32 tiles, and the C64 takes up to 64x32"));
  write_room(64, 33);
  EXPECT_TRUE(refuses(room, "64x33"));
  write_room(1, 1);
  EXPECT_TRUE(refuses(room, "one tile"));
  write_room(64, 32);
  EXPECT_TRUE(refuses(room + " --ghosts 'blinky*8'", "1 to 7"));
  EXPECT_TRUE(refuses(room + " --ghosts pathfinder", "no pathfinder"));
  EXPECT_TRUE(refuses(room + " --rng 65533,1,1,1", "65535"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'inky'\nsolid = true", "solid = false"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'phantom'\nsolid = false", "solid = true"));
  EXPECT_TRUE(refuses_level("[[stage]]\nschedule = [['chase', 65536]]", "65535"));
  EXPECT_TRUE(refuses_level("[board]\ncorners = [[0,0], [0,0], [0,0], [128,0]]", "-64 to 127"));
  EXPECT_EQ(files(), (std::set<std::string>{"level.toml", "room.txt"}));
  (void)output_of(room + " --ghosts 'blinky*7' --rng 65532,1,1,1 --patience 0");
}

TEST_F(C64Project, TerrainGuardsAndSpeedsAreRefusedByName) {
  write_room(4, 4);
  EXPECT_TRUE(refuses_level("[[one_way]]\ntiles = [[1, 2]]\nway = 'up'", "one-way tile at 1,2"));
  EXPECT_TRUE(refuses_level("[[teleporter]]\nfrom = [0, 0]\nto = [2, 2]", "teleporter at 0,0"));
  EXPECT_TRUE(refuses_level("[[door]]\ntiles = [[1, 1]]\n[[cost]]\ntiles = [[0, 1]]\ncost = 2",
                            "each [[cost]], [[door]]"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'guard'", "no guard"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'runner'", "no runner"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'inky'\nspeed = 50", "speed = 100"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'inky'\nsight = 5", "sight = 0"));
  EXPECT_TRUE(refuses_level("[[ghost]]\nname = 'inky'\nprey = true", "prey = false"));
  EXPECT_TRUE(refuses_level("[settings]\nfright = 'flee'", "--fright random"));
  EXPECT_TRUE(refuses_level("[settings]\nplayers = 2", "--players 1"));
}

TEST_F(C64Project, PatienceIsLeftOutAndTheHidingSpotsThatLeavesAreCounted) {
  const std::string level = "level.txt --ghosts blinky";
  write("level.txt", std::string{maze_a});
  const Outcome outcome = shell("ghostwalk export " + level + " --to c64 -o game");
  EXPECT_EQ(outcome.status, 0);
  const std::string findings = shell("ghostwalk check " + level + " --patience 0 --json").out;
  std::smatch count;
  ASSERT_TRUE(std::regex_search(findings, count, std::regex{R"("hiding-spot"[^}]*"count":(\d+))"}));
  EXPECT_TRUE(contains(outcome.err, "finds " + count.str(1) + " hiding spot")) << outcome.err;
  (void)output_of("ghostwalk export " + level + " --patience 0 --to c64 -o plain");
  EXPECT_EQ(read("game/ghostwalk/rules.inc"), read("plain/ghostwalk/rules.inc"));
}

}  // namespace
}  // namespace ghostwalk::test
