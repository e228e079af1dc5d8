// What heat, run and export say and draw of terrain and guards.
#include <sstream>

#include <gif_lib.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class TerrainOutput : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    write("a.toml", R"(format = 2
[maze]
text = '''
###########
#________P#
#.#######_#
#_________#
###########
'''
[[door]]
tiles = [[5, 1]]
key = [8, 1]
[[cost]]
tiles = [[9, 2]]
cost = 3
[[teleporter]]
from = [9, 3]
to = [7, 3]
[[one_way]]
tiles = [[4, 3]]
way = "right"
[[ghost]]
name = "guard"
route = [[2, 1], [3, 1]]
cone = 360
sight = 9
)");
    write("left.csv", "frame,joy\n1,left\n300,left\n");
  }

  [[nodiscard]] nlohmann::json json_of(const std::string& arguments) const {
    return nlohmann::json::parse(output_of("ghostwalk " + arguments + " --json"));
  }
};

TEST_F(TerrainOutput, AWatchMapSaysHowItTookTheDoors) {
  const nlohmann::json shut = json_of("heat a.toml --watch -o shut.csv");
  EXPECT_EQ(shut["doors_shut"].dump(), "[[5,1]]");
  EXPECT_EQ(shut["period"], 2);
  EXPECT_EQ(shut["basis"], "proved");
  EXPECT_TRUE(contains(read("shut.csv"), "x,y,share\n1,1,1\n"));
  EXPECT_TRUE(contains(read("shut.csv"), "\n6,1,0\n"));
  EXPECT_EQ(json_of("heat a.toml --watch --doors-open -o open.csv")["doors_open"].dump(),
            "[[5,1]]");
  EXPECT_TRUE(contains(read("open.csv"), "\n6,1,1\n"));
}

TEST_F(TerrainOutput, OtherMapsSayWhatTheyAssumeOrLeaveOut) {
  EXPECT_EQ(json_of("heat a.toml")["left_out"].dump(), R"(["guard"])");
  const std::string assumption = "1 door taken as open: 5,1";
  EXPECT_TRUE(contains(output_of("ghostwalk heat a.toml --ghost blinky --player 1,1"), assumption));
  EXPECT_TRUE(contains(shell("ghostwalk export a.toml -o a.tra").err, assumption));
  EXPECT_TRUE(read("a.sta").starts_with("(x,y,d,t)\n"));
  EXPECT_TRUE(refuses("ghostwalk heat a.toml --ghost guard --player 1,1", "must first see"));
  EXPECT_TRUE(refuses("ghostwalk heat a.toml --fright flee", "--fright random"));
  EXPECT_TRUE(refuses("ghostwalk heat a.toml --watch --steps 3", "Leave them out"));
  EXPECT_TRUE(refuses("ghostwalk heat classic --watch", "Add a guard"));
}

TEST_F(TerrainOutput, MapsDrawEachKindWithALegend) {
  const std::string text = output_of("ghostwalk info a.toml -o a.svg");
  EXPECT_TRUE(contains(text, "# WW D  kP#\n#.#######~#\n#   >  T T#\n")) << text;
  EXPECT_TRUE(contains(text, "Teleporters: 9,3 to 7,3"));
  for (const char* meaning :
       {"one way", "teleporter", "cost in turns", "locked door", "its key", "waypoint"}) {
    EXPECT_TRUE(contains(read("a.svg"), std::string{">"} + meaning + "</text>")) << meaning;
  }
}

TEST_F(TerrainOutput, ARunTellsOfDoorsAndAlerts) {
  const nlohmann::json game = json_of("run a.toml --input left.csv -o trace.csv");
  EXPECT_EQ(game["doors_opened"].dump(), "[[5,1]]");
  EXPECT_EQ(game["times_seen"], 1);
  const std::vector<CsvRow> rows = parse_csv(read("trace.csv"));
  EXPECT_EQ(rows.front().at("doors") + rows.front().at("guard_alert"), "0patrol");
  EXPECT_EQ(rows.back().at("doors") + rows.back().at("guard_alert"), "1chase");

  EXPECT_EQ(
      json_of("run a.toml --ghosts blinky --player 1,3 --patience 5 -o trace.csv")["times_hunted"],
      1);
  EXPECT_TRUE(contains(read("trace.csv"), ",blinky\n"));
}

TEST_F(TerrainOutput, AFilmsConeTurnsRedInAChase) {
  static_cast<void>(output_of("ghostwalk run a.toml --input left.csv -o a.gif"));
  std::istringstream bytes{read("a.gif")};
  const auto take = [](GifFileType* file, GifByteType* to, int count) {
    auto& in = *static_cast<std::istream*>(file->UserData);
    return static_cast<int>(in.read(reinterpret_cast<char*>(to), count).gcount());
  };
  GifFileType* const gif = DGifOpen(static_cast<std::istream*>(&bytes), take, nullptr);
  ASSERT_EQ(DGifSlurp(gif), GIF_OK);
  const auto red_pixels = [&](const SavedImage& frame) {
    int count = 0;
    for (int i = 0; i < frame.ImageDesc.Width * frame.ImageDesc.Height; ++i) {
      const GifColorType colour = gif->SColorMap->Colors[frame.RasterBits[i]];
      count +=
          colour.Red > colour.Green + 50 && colour.Red < 160 && colour.Blue > colour.Green ? 1 : 0;
    }
    return count;
  };
  int most = 0;
  for (int i = 1; i < gif->ImageCount; ++i) most = std::max(most, red_pixels(gif->SavedImages[i]));
  EXPECT_LT(red_pixels(gif->SavedImages[0]), 100);
  EXPECT_GT(most, 2000);
  DGifCloseFile(gif, nullptr);
}

}  // namespace
}  // namespace ghostwalk::test
