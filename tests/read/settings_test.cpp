#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "export/level_writer.hpp"
#include "model/built_in.hpp"
#include "read/files.hpp"
#include "read/level_file.hpp"
#include "read/maze_file.hpp"

namespace ghostwalk {
namespace {

constexpr std::string_view settings_maze = "#######\n#P.~..#\n#.###.#\n#..G..#\n#######\n";

/// Returns all that decides how a level plays, or else why it was refused.
std::string in_full(const Result<Level>& level) {
  return level ? write_level_file(*level, Scenario{*level}) : level.error().message;
}

std::string under_settings(std::string_view content, std::vector<std::string> settings) {
  const Result<Maze> maze = read_maze(content, "maze", {.settings = std::move(settings)});
  return in_full(maze ? make_level("maze", *maze) : maze.error());
}

std::string file_with(int format, std::string_view tables) {
  return "format = " + std::to_string(format) + "\n" + std::string{tables} +
         "\n[maze]\nfloor = '.,~,P,G'\ntext = '''\n" + std::string{settings_maze} + "'''\n";
}

TEST(LaidSettings, MeanWhatTheSameTablesOfALevelFileDo) {
  const std::string tables = R"(rules = "ms"
    maze.floor = ".,~,P,G"
    settings.contact = "none"
    stage.ghost_speed = 5.5
    cost = [{values = "~", cost = 3}]
    ghost = [{name = "guard", route = [[1, 3], [5, 3]]}])";
  const std::string json = R"( {"rules": "ms", "settings": {"contact": "none", "players": null},
    "maze": {"floor": ".,~,P,G"}, "stage": {"ghost_speed": 5.5}, "cost": [{"values": "~", "cost": 3}],
    "ghost": [{"name": "guard", "route": [[1, 3], [5, 3]], "start": null}]})";
  const std::string file = under_settings(
      "format = 2\nmaze.text = '''\n" + std::string{settings_maze} + "'''\n" + tables, {});
  ASSERT_TRUE(file.starts_with("format = 2")) << file;
  EXPECT_EQ(under_settings(settings_maze, {tables}), file);
  EXPECT_EQ(under_settings(settings_maze, {json}), file);
  EXPECT_EQ(under_settings(file_with(2, ""), {json}), file);
}

TEST(LaidSettings, MergeTablesAndReplaceAllElse) {
  const std::string file = file_with(2,
                                     "settings = {contact = 'none', patience = 9}\n"
                                     "stage = [{fright_ticks = 1}, {ghost_speed = 2}]\n"
                                     "ghost = [{name = 'inky'}, {name = 'clyde'}]");
  EXPECT_EQ(under_settings(file, {"settings.patience = 1\nghost = [{name = 'phantom'}]",
                                  "settings.patience = 2\nstage.ghost_speed = 3"}),
            under_settings(file_with(2,
                                     "settings = {contact = 'none', patience = 2}\n"
                                     "stage = [{fright_ticks = 1, ghost_speed = 3}, {}]\n"
                                     "ghost = [{name = 'phantom'}]"),
                           {}));
}

TEST(LaidSettings, MayUseTheLatestKeysOnAFileOfFormat1WhichKeepsItsPatience) {
  EXPECT_EQ(under_settings(file_with(1, ""), {"goal.exit = [5, 3]"}),
            under_settings(file_with(2, "goal.exit = [5, 3]\nsettings.patience = 0"), {}));
}

TEST(LaidSettings, LeaveTheRestOfABuiltInLevelAsItIs) {
  for (const auto& each : built_in_levels) {
    const std::string name{each.name};
    const Result<Level> level = load_level(name);
    EXPECT_EQ(in_full(load_level(name, {.settings = {"{}"}})), in_full(level)) << name;

    // A page keeps a level as its drawing and these settings.
    auto tables = nlohmann::json::parse(*level_file_as_json(write_open_level_file(*level)));
    const std::string drawing = tables["maze"]["text"];
    tables["maze"].erase("text");
    EXPECT_EQ(under_settings(drawing, {tables.dump()}), in_full(level)) << name;
  }
  const Result<Level> classic =
      load_level("classic", {.settings = {"settings.homing = 'shortest'"}});
  EXPECT_EQ(Scenario{*classic}.setup().rules.homing, Homing::shortest);
  EXPECT_TRUE(load_level("museum", {.settings = {"door = []"}})->maze.terrain.empty());
}

TEST(LaidSettings, AreRefusedWithTheLineAtFault) {
  const auto refusal = [](std::string settings) {
    return load_level("pocket", {.settings = {std::move(settings)}}).error();
  };
  const Error error = refusal(R"({"rules": "ms", "stage": {"ghost_sped": 3}})");
  EXPECT_EQ(error.option, "settings");
  EXPECT_TRUE(error.message.starts_with("in 'stage.ghost_sped = 3', there is no key"))
      << error.message;
  EXPECT_TRUE(
      refusal("\n\ngoal.exit = [0, 0]").message.starts_with("in 'goal.exit = [0, 0]', the tile"));
  for (const char* broken : {"{", "contact none", R"({"goal": {"exit": [null, 1]}})", "maze = 1",
                             "cost = [{values = '.', cost = 2}]", "maze.text = ''"}) {
    EXPECT_EQ(refusal(broken).option, "settings") << broken;
  }
  EXPECT_EQ(refusal("{\"a\":" + std::string(100'000, '[')).code, ErrorCode::too_large);
}

}  // namespace
}  // namespace ghostwalk
