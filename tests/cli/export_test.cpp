#include <algorithm>
#include <sstream>

#include <gif_lib.h>
#include <pugixml.hpp>

#include "model/scenario.hpp"
#include "read/files.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class LevelFile : public Program {};

TEST_F(LevelFile, FormatOneOpensWhole) {
  const Scenario scenario{value_of(load_level(data_file("levels/format-1.toml").string()))};
  const auto& [board, rules] = scenario.setup();
  EXPECT_EQ(board.player_start, (Pixel{40, 44}));
  EXPECT_EQ(board.marks_at({5, 5}), mark::dot);
  EXPECT_EQ(board.marks_at({1, 3}), mark::dot | mark::slow | mark::no_up);
  EXPECT_EQ(board.marks_at({8, 3}), 0);
  EXPECT_EQ(board.house.seats[2], 6);
  EXPECT_EQ(rules.fright, (Frightened{{{1, 2, 3, 4}}, Turn::either}));
  EXPECT_EQ(rules.cast[1].start, (Pose{{7, 2}, Direction::up}));
  EXPECT_EQ(rules.stage(9)[Gait::ghost], tiles_per_second(15, 2));
  EXPECT_EQ(rules.stage(9).idle_frames, 90U);

  // Each key that it sets comes out of an export as it went in.
  const std::string original = read_text(data_file("levels/format-1.toml"));
  const std::string full =
      output_of("ghostwalk export --to toml '" + data_file("levels/format-1.toml").string() + "'");
  std::istringstream lines{original.substr(original.find("[player]"))};
  for (std::string line; std::getline(lines, line);) EXPECT_TRUE(contains(full, line)) << line;
}

TEST_F(LevelFile, InfoTellsOfTerrainEnemiesAndSettings) {
  const std::string file = "'" + data_file("levels/format-2.toml").string() + "'";
  const std::string text = output_of("ghostwalk info " + file);
  for (const char* words : {"2 one-way tiles, 1 teleporter, 2 costly tiles, 1 door", "120 frames",
                            "guard, 3 waypoints from 3,3, back and forth, sight 5, cone 120"}) {
    EXPECT_TRUE(contains(text, words)) << text;
  }
  EXPECT_TRUE(contains(output_of("ghostwalk info --json " + file), R"("exit":{"x":11,"y":1})"));
  EXPECT_FALSE(contains(output_of("ghostwalk info pocket"), "Patience"));
  EXPECT_TRUE(contains(shell("ghostwalk export --to text " + file).err, "a text has no terrain"));
}

TEST_F(LevelFile, NamesAMazeBesideItWithItsOptionsAndNeverLosesThatToAnOutput) {
  const std::string folder = data_file("levels").string();
  EXPECT_EQ(output_of("ghostwalk export --to text '" + folder + "/linked.toml'"),
            read_text(data_file("levels/ring.txt")));
  EXPECT_EQ(
      Scenario{value_of(load_level(folder + "/linked.toml"))}.setup().rules.stage(21).idle_frames,
      7U);
  write("maze.png", read_text(data_file("levels/palette.png")));
  write("level.toml", "format = 1\n[maze]\nfile = 'maze.png'");
  EXPECT_TRUE(refuses("ghostwalk heat level.toml -o maze.png", "also an input"));
}

TEST_F(LevelFile, ClassicReadBackStillReplaysTheRecordedGames) {
  (void)output_of("ghostwalk export classic -o classic.toml");
  for (const CsvRow& game : parse_csv(read_text(data_file("arcade/traces/index.csv")))) {
    if (game.at("shared_counter") == "1") continue;
    const std::filesystem::path file = data_file("arcade/traces/" + game.at("file"));
    (void)output_of("ghostwalk run classic.toml -o out.csv --level " + game.at("level") +
                    " --input '" + file.string() + "'");
    EXPECT_TRUE(read("out.csv") == read_text(file)) << file;
  }
}

TEST_F(LevelFile, AnyLevelPlaysTheSameFromItsExportUnderItsOwnPresetOrAnother) {
  for (const std::string level :
       {"classic", "pocket", "museum", "pocket --ghosts guard,runner,blinky --fright flee",
        "crypt --rules phantom", "harbour --rules ms --ghosts 'inky*5'"}) {
    write("level.toml", output_of("ghostwalk export --to toml " + level));
    EXPECT_EQ(output_of("ghostwalk export --to toml level.toml"), read("level.toml"));
    (void)output_of("ghostwalk run -o first.csv " + level +
                    " && ghostwalk run level.toml -o second.csv");
    EXPECT_TRUE(read("first.csv") == read("second.csv")) << level;
  }
  (void)output_of(
      "ghostwalk export classic -o level.toml && ghostwalk run classic --rules phantom -o "
      "first.csv && "
      "ghostwalk run level.toml --rules phantom -o second.csv");
  EXPECT_TRUE(read("first.csv") == read("second.csv"));
}

TEST_F(LevelFile, FaultsHaveTheirPlaceAndTheirWayOut) {
  const std::string maze = "format = 1\n[maze]\ntext = '''\n#####\n#P..#\n#####\n'''\n";
  const std::vector<std::pair<std::string, std::string>> files{
      {maze + "[settings]\nupbug = true",
       "level.toml:9:1: there is no key 'upbug' here. Did you mean 'up_bug'?"},
      {maze + "[settings]\nzzz = 1", "there is no key 'zzz' here. The keys are"},
      {maze + "[[gohst]]", "Did you mean 'ghost'?"},
      {maze + "[stage]\nghost_speed = -1",
       "level.toml:9:15: this value will not do. Give tiles a second"},
      {maze + "[board]\nslow = [[9, 9]]", "outside the maze"},
      {maze + "[house]\ngate = [0, 0]", "does not fit"},
      {"format = 3\nwarp = true", "this is format 3"},
      {"[maze]", "format = 2"},
      {"format = 1\n[maze]\ntext = '''\n###\n#X#\n'''", "level.toml:5:2: 'X'"},
      {"format = 1\n[maze]\nfile = 'level.toml'", "a level file too"},
      {"format = 1\n[maze]\nfile = '/dev/zero'", "no such file"}};
  for (const auto& [text, words] : files) {
    write("level.toml", text);
    EXPECT_TRUE(refuses("ghostwalk info level.toml", words));
  }
  write("level.toml", maze + "[[ghost]]\nname = 'blinky'\nstart = [2, 2]");
  const Outcome outcome = shell("ghostwalk check level.toml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(contains(outcome.out, "level.toml:6:3: error [start-in-wall]")) << outcome.out;
}

class Export : public Program {};

TEST_F(Export, TheCHeaderPlaysFromConstantData) {
  write("7 *it's.toml", output_of("ghostwalk export classic --to toml"));
  write("level.h", output_of("ghostwalk export 7*.toml --to c"));
  write("main.c", R"(#include <stdio.h>
#include "level.h"
static uint64_t state[128], scratch[2048];
int main(void) {
  const gw_memory memory = {state, scratch, sizeof state, sizeof scratch};
  gw_world* world;
  gw_world_info info = {0};
  if (gw_world_start(&level_7_it_s_setup, &memory, NULL, &world) != GW_OK) return 1;
  while (!info.is_caught) gw_world_step(world, GW_NO_DIRECTION), gw_world_inspect(world, &info);
  printf("%u %u\n", (unsigned)info.frame, (unsigned)info.items_eaten);
})");
  // As the recorded game with no input ends.
  EXPECT_EQ(output_of(GHOSTWALK_COMPILE_C
                      " -std=c99 -pedantic-errors -Wall -Wextra -Werror main.c " GHOSTWALK_C_LIBRARY
                      " && ./a.out"),
            "714 7\n");
}

TEST_F(Export, TheCHeaderCarriesTerrainRoutesAndTheExit) {
  write("keep.toml", read_text(data_file("levels/format-2.toml")));
  write("level.h", output_of("ghostwalk export keep.toml --to c"));
  write("main.c", R"(#include <stdio.h>
#include "level.h"
int main(void) {
  gw_game* game;
  gw_point end;
  if (gw_game_create(&keep_setup, NULL, &game) != GW_OK) return 1;
  gw_world* world = gw_game_world(game);
  const gw_point door = {10, 1}, key = {1, 5}, by_pad = {6, 5};
  const bool was_open = gw_world_is_open(world, door);
  gw_world_place_player(world, (gw_point){1, 4}, GW_DOWN);
  gw_world_step_at(world, (gw_point){8 * key.x + 3, 8 * key.y + 4}, GW_DOWN);
  gw_world_try_move(world, by_pad, GW_RIGHT, &end);
  printf("%d %d %d,%d %d %d\n", was_open, gw_world_is_open(world, door), end.x, end.y,
         keep_cast[0].route[2].x, keep_exit_x);
  gw_game_destroy(game);
})");
  EXPECT_EQ(output_of(GHOSTWALK_COMPILE_C
                      " -std=c99 -pedantic-errors -Wall -Wextra -Werror main.c " GHOSTWALK_C_LIBRARY
                      " && ./a.out"),
            "0 1 11,5 7 11\n");
}

TEST_F(Export, TheChainReadBackHasTheHeatMapsShares) {
  (void)output_of(
      "ghostwalk export pocket --to prism -o chain && ghostwalk heat pocket -o heat.csv");
  std::istringstream transitions{read("chain/pocket.tra")};
  std::size_t states = 0;
  std::size_t count = 0;
  transitions >> states >> count;
  std::vector<std::tuple<std::size_t, std::size_t, double>> edges(count);
  for (auto& [from, to, chance] : edges) ASSERT_TRUE(transitions >> from >> to >> chance);
  EXPECT_TRUE(std::is_sorted(edges.begin(), edges.end()));

  // Staying put half the time leaves the shares as they are, and ends the chain's period.
  std::vector<double> shares(states, 1 / static_cast<double>(states));
  for (int step = 0; step < 20'000; ++step) {
    std::vector<double> next = shares;
    for (const auto& [from, to, chance] : edges) next[to] += shares[from] * chance;
    std::transform(next.begin(), next.end(), shares.begin(),
                   [](double twice) { return twice / 2; });
  }
  std::map<std::string, double> by_tile;
  std::istringstream names{read("chain/pocket.sta")};
  std::string line;
  EXPECT_TRUE(std::getline(names, line) && line == "(x,y,d)");
  for (std::size_t state = 0; std::getline(names, line); ++state) {
    by_tile[line.substr(line.find('(') + 1, line.rfind(',') - line.find('(') - 1)] +=
        shares.at(state);
  }
  for (const CsvRow& row : parse_csv(read("heat.csv"))) {
    EXPECT_NEAR(by_tile[row.at("x") + "," + row.at("y")], number(row.at("share")), 1e-9);
  }
  EXPECT_TRUE(read("chain/pocket.lab").starts_with(R"(0="init" 1="deadlock")"));

  std::istringstream drn{output_of("ghostwalk export pocket --to drn")};
  decltype(edges) same;
  for (std::size_t state = 0; std::getline(drn, line);) {
    if (line.starts_with("state ")) state = std::stoul(line.substr(6));
    if (line.starts_with("\t\t")) {
      same.emplace_back(state, std::stoul(line), number(line.substr(line.find(':') + 1)));
    }
  }
  EXPECT_EQ(same, edges);
  EXPECT_TRUE(contains(output_of("ghostwalk export pocket --to drn --ghost phantom --player 1,1"),
                       "top_left caught x_1 y_1"));
}

class Pictures : public Program {};

TEST_F(Pictures, ANameStaysTextInSvgAndHtml) {
  const std::string name = "<b>&\"x'.txt";
  write(name, read_text(data_file("levels/ring.txt")));
  for (const std::string command : {"heat", "check --ghost blinky", "info"}) {
    (void)output_of("ghostwalk " + command + " ./*.txt -o out.svg" +
                    (command == "info" ? "" : " -o out.html"));
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(read("out.svg").c_str()));
    EXPECT_TRUE(svg.find_node([&](pugi::xml_node node) { return contains(node.value(), name); }));
    EXPECT_FALSE(contains(read("out.html"), "<b>"));
    EXPECT_TRUE(contains(read("out.html"), "<title>1,1: "));
  }
}

TEST_F(Pictures, EachAnimationHasAFrameForEachMomentShown) {
  const auto frames_of = [&](const std::string& command) {
    (void)output_of("ghostwalk " + command + " -o out.gif");
    std::istringstream bytes{read("out.gif")};
    const auto take = [](GifFileType* file, GifByteType* into, int count) {
      return static_cast<int>(static_cast<std::istream*>(file->UserData)
                                  ->read(reinterpret_cast<char*>(into), count)
                                  .gcount());
    };
    GifFileType* const file = DGifOpen(static_cast<std::istream*>(&bytes), take, nullptr);
    const int frames = file != nullptr && DGifSlurp(file) == GIF_OK ? file->ImageCount : -1;
    DGifCloseFile(file, nullptr);
    return frames;
  };
  EXPECT_EQ(frames_of("run pocket --frames 31"), 12);
  EXPECT_EQ(frames_of("run recipe --frames 40"), 11);
  EXPECT_EQ(frames_of("heat pocket --steps 9 --from 1,1,up"), 10);
  EXPECT_EQ(frames_of("heat pocket --steps 3 --ghost blinky --player 1,1"), 4);
  EXPECT_EQ(frames_of("check --ghost blinky"), 45);
  EXPECT_EQ(frames_of("check --ghost pathfinder"), 1);
  EXPECT_TRUE(refuses("ghostwalk heat -o out.gif", "--steps"));
}

}  // namespace
}  // namespace ghostwalk::test
