// A reading is taken only on evidence, and the advice of a refusal works.
#include <filesystem>
#include <functional>
#include <random>

#include "read/files.hpp"
#include "read/png_writer.hpp"
#include "read/reading.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

using ReadWith = std::function<Result<Level>(const Flags&)>;

/// Returns the options that an error offers in full, each list as one choice.
std::vector<Flags> offers_of(const Error& error) {
  std::vector<Flags> offers;
  for (const LikelyReading& reading : error.readings) offers.push_back(reading.options);
  for (const OptionValue& remedy : error.remedies) {
    if (remedy.value != "LIST" && remedy.value != "NAME" && remedy.value != "N") {
      offers.push_back({remedy});
    }
  }
  return offers;
}

/// Follows every offer of a refusal. Each reading must open as it was shown, and one offer be
/// right.
testing::AssertionResult advice_leads_to(const std::string& truth, const ReadWith& read,
                                         const Flags& given, const Error& error) {
  bool is_right = false;
  const std::vector<Flags> offers = offers_of(error);
  for (std::size_t i = 0; i < offers.size(); ++i) {
    Flags flags = given;
    flags.insert(flags.end(), offers[i].begin(), offers[i].end());
    const Result<Level> level = read(flags);
    if (i < error.readings.size() &&
        (!level || level->playfield.census().tiles != error.readings[i].tiles)) {
      return testing::AssertionFailure()
             << "reading " << i << " is not as shown: " << advice_of(error);
    }
    is_right = is_right || walls_of(level) == truth;
  }
  return is_right ? testing::AssertionSuccess()
                  : testing::AssertionFailure() << "no offer is right: " << advice_of(error);
}

/// Reads each file that is beside a drawing of its walls. Returns how many needed no options.
int count_read_unaided(const std::filesystem::path& folder, int files) {
  int unaided = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
    const std::filesystem::path drawing =
        std::filesystem::path{entry.path()}.replace_extension(".truth.txt");
    if (!entry.is_regular_file() || !std::filesystem::exists(drawing)) continue;
    --files;
    const ReadWith read = [&](const Flags& flags) {
      return load_level(entry.path().string(), options_of(flags));
    };
    const Result<Level> level = read({});
    if (!level) {
      EXPECT_TRUE(advice_leads_to(read_text(drawing), read, {}, level.error())) << entry.path();
      continue;
    }
    ++unaided;
    EXPECT_EQ(walls_of(level), read_text(drawing)) << entry.path();
    EXPECT_EQ(write_text_grid(value_of(read(level->maze.reading.options))), write_text_grid(*level))
        << entry.path();
  }
  EXPECT_EQ(files, 0);
  return unaided;
}

TEST(Evidence, ARareValueInARoomIsNotTakenForWall) {
  for (const auto& [table, truth] :
       {std::pair{"1,1,1,1,1\n1,0,2,0,1\n1,0,0,0,1\n1,1,1,1,1\n", "#####\n#...#\n#...#\n#####\n"},
        {"1,1,1,1,1,1,1\n1,0,2,0,3,0,1\n1,0,0,0,0,0,1\n1,1,1,1,1,1,1\n",
         "#######\n#.....#\n#.....#\n#######\n"}}) {
    const ReadWith read = [text = table](const Flags& flags) {
      return level_from(text, "room.csv", flags);
    };
    const Result<Level> level = read({});
    if (level) {
      EXPECT_EQ(walls_of(level), truth);
    } else {
      EXPECT_TRUE(advice_leads_to(truth, read, {}, level.error()));
    }
  }
}

TEST(Evidence, LevelsInTheHabitsOfGamesNeedNoOptions) {
  EXPECT_EQ(count_read_unaided(data_file("levels/as-kept"), 16), 16);
}

TEST_F(ThirdParty, NoRealGamesLevelIsMisread) {
  EXPECT_GE(count_read_unaided(file("games"), 11), 10);
  EXPECT_EQ(level_in(file("games/ourcade-dungeon-01.json")).playfield.census().tiles, 588);
}

std::string tmx_layer(const std::string& name, const std::string& drawing) {
  const std::size_t width = drawing.find('\n');
  return "<layer name='" + name + "' width='" + std::to_string(width) + "' height='" +
         std::to_string(drawing.size() / (width + 1)) + "'><data encoding='csv'>" +
         rows_as(drawing, ones, ",", "", ",") + "</data></layer>";
}

/// Draws walls in black, with squares of `side` pixels.
std::string scaled_png(const std::string& drawing, std::size_t side) {
  std::vector<std::vector<std::uint8_t>> rows;
  std::vector<std::uint8_t> row;
  for (const char cell : drawing) {
    if (cell != '\n') row.insert(row.end(), side, cell == '#' ? 0 : 255);
    if (cell == '\n') rows.insert(rows.end(), side, std::exchange(row, {}));
  }
  return write_png(rows, rows[0].size(), {PNG_COLOR_TYPE_GRAY});
}

const std::string yard =
    "..........\n..........\n.########.\n.#......#.\n.#......#.\n.#......#.\n.########.\n.........."
    "\n..........\n";

TEST(Evidence, FollowingTheAdviceOfEachRefusalGivesTheRightMaze) {
  const std::string field = "....#..\n.##.#..\n.#.....\n.#.##..\n.......\n";
  const std::string house =
      "#########\n#.......#\n#.##-##.#\n#.#...#.#\n#.#####.#\n#.......#\n#.#.#.#.#\n#.......#\n####"
      "#####\n";
  const std::string pillars =
      "#########\n#.......#\n#.X...X.#\n#.......#\n#.X...X.#\n#.......#\n#.X...X.#\n#.......#\n####"
      "#####\n";
  const std::string table = rows_as(garden, ones, ",");
  struct Case {
    std::string content;
    std::string name;
    std::string truth;
    Flags given{};
  };
  const std::vector<Case> cases{
      {rows_as(field, ones, ","), "no-frame.csv", field},
      {rows_as(field, {{'#', "0"}, {'.', "1"}}, ","), "no-frame.csv", field},
      {rows_as(house, {{'#', "1"}, {'.', "0"}, {'-', "2"}}, ""), "door.txt",
       rows_as(house, {{'-', "#"}}, "")},
      {rows_as(house, {{'#', "1"}, {'.', "0"}, {'-', "2"}}, ""), "item.txt",
       rows_as(house, {{'-', "."}}, "")},
      {pillars, "pillars.txt", rows_as(pillars, {{'X', "#"}}, "")},
      {pillars, "coins.txt", rows_as(pillars, {{'X', "."}}, "")},
      {table, "wrong-list.csv", garden, {{"walls", "2"}}},
      {table, "all-wall.csv", garden, {{"walls", "0,1"}}},
      {rows_as(garden, ones, ",", "", ","), "flat.csv", garden},
      {"m = [" + rows_as(garden, ones, ",", "", ",") + "]", "flat.py", garden},
      {"1,1,1,0,1\n" + table, "odd-row.csv", garden},
      {"##\n\n" + garden, "gap.txt", garden},
      {".#.\n#..\n..#\n\n#..\n.#.\n...", "two.txt", ".#.\n#..\n..#\n"},
      {"// 0 = wall\nm = [" + rows_as(garden, ones, ",", "[", "],") + "]", "stale-legend.js",
       garden},
      {"<map>" + tmx_layer("a", rows_as(garden, {{'#', "."}, {'.', "#"}}, "")) +
           tmx_layer("b", garden) + "</map>",
       "layers.tmx", garden},
      {"<map>" + tmx_layer("Walls", yard) + "</map>", "void.tmx", yard},
      {scaled_png(garden, 2), "scaled.png", garden},
      {scaled_png(field, 1), "no-frame.png", field}};
  for (const Case& each : cases) {
    const ReadWith read = [&](const Flags& flags) {
      return level_from(each.content, each.name, flags);
    };
    const Result<Level> level = read(each.given);
    ASSERT_FALSE(level) << each.name << "\n" << walls_of(level);
    EXPECT_TRUE(advice_leads_to(each.truth, read, each.given, level.error())) << each.name;
  }
}

TEST(Evidence, ARefusalDrawsItsReadingsOverTheirOptions) {
  const Result<Level> level = level_from("1,0,0\n1,1,0\n0,0,0", "a.csv");
  ASSERT_EQ(code_of(level), ErrorCode::ambiguous_walls);
  EXPECT_TRUE(contains(advice_of(level.error()),
                       "  #..         .##\n"
                       "  ##.         ..#\n"
                       "  ...         ###\n"
                       "  6 tiles     3 tiles\n"
                       "  --walls 1   --walls 0"))
      << advice_of(level.error());
}

TEST(Evidence, TheFloorOrTheStartTellsADungeonFromTheVoidRoundIt) {
  const std::string walls = "<map tilewidth='1' tileheight='1'>" + tmx_layer("Walls", yard);
  std::string floor = rows_as(yard, {{'#', "."}}, "");
  for (const std::size_t row : {3U, 4U, 5U}) floor.replace(row * 11 + 2, 6, "######");
  for (const std::string& more :
       {tmx_layer("Ground", floor),
        std::string{"<objectgroup><object name='player' x='3' y='3'/></objectgroup>"}}) {
    EXPECT_EQ(value_of(level_from(walls + more + "</map>", "a.tmx", {{"layer", "Walls"}}))
                  .playfield.census()
                  .tiles,
              18);
  }
  EXPECT_EQ(
      value_of(level_from(walls + "</map>", "a.tmx", {{"inside", "0,0"}})).playfield.census().tiles,
      50);
  EXPECT_TRUE(contains(reading_of(walls + "</map>", "a.tmx", {{"inside", "1,2"}}), "is not open"));
}

TEST(Evidence, ALevelFileKeepsEachFormatsUsualMeanings) {
  const SideFiles files{{"a.tmx", "<map>" + tmx_layer("any", yard) + "</map>"},
                        {"a.png", scaled_png(yard, 1)}};
  for (const auto& [name, content] : files) {
    EXPECT_FALSE(level_from(content, name));
    const Level level = value_of(
        level_from("format = 1\n[maze]\ndots = 999\nfile = '" + name + "'", "a.toml", {}, files));
    EXPECT_EQ(level.playfield.census().tiles, 50) << name;
  }
}

TEST(Evidence, WhatIsDrawnToNoEffectIsNoted) {
  EXPECT_TRUE(
      contains(notes_of(level_from("#####\n#P.P#\n#####", "a.txt")),
               "2 players. Until more players are asked for, the game has only the one at 1,1"));
  EXPECT_TRUE(contains(notes_of(level_from("#####\n#.-.#\n#...#\n#####", "a.txt")),
                       "door at 2,1 leads to no house"));
  EXPECT_EQ(notes_of(level_from("#####\n#.P.#\n##-##\n#HHH#\n#####", "a.txt")), "");
}

/// Carves a maze of `across` by `down` rooms at random, and then opens some more of its walls.
std::string carved_maze(int across, int down, unsigned loop_percent, std::mt19937& random) {
  const int row = 2 * across + 2;
  std::string text;
  for (int y = 0; y <= 2 * down; ++y) {
    text += std::string(static_cast<std::size_t>(row - 1), '#') + "\n";
  }
  const auto at = [&](int x, int y) -> char& {
    return *(text.begin() + std::ptrdiff_t{y} * row + x);
  };
  const std::function<void(int, int)> visit = [&](int x, int y) {
    at(x, y) = '.';
    std::array<Tile, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    std::shuffle(steps.begin(), steps.end(), random);
    for (const Tile step : steps) {
      const Tile next{x + 2 * step.x, y + 2 * step.y};
      if (next.x < 0 || next.y < 0 || next.x > 2 * across || next.y > 2 * down) continue;
      const bool is_new = at(next.x, next.y) == '#';
      if (is_new || random() % 200 < loop_percent) at(x + step.x, y + step.y) = '.';
      if (is_new) visit(next.x, next.y);
    }
  };
  visit(1, 1);
  return text;
}

TEST(Evidence, AFramedMazeInAnyValuesIsNeverMisread) {
  int mazes = 0;
  int unaided = 0;
  EXPECT_TRUE(rc::check([&] {
    std::mt19937 random{any_from(0U, 999'999U)};
    const std::string truth =
        carved_maze(any_from(5, 12), any_from(4, 10), any_from(0U, 60U), random);
    std::string values = "0123456789";
    std::shuffle(values.begin(), values.end(), random);
    // A wall's value may go by its neighbours, and a few open tiles are items.
    const bool has_pieces = any_from(0, 1) == 1;
    const std::size_t row = truth.find('\n') + 1;
    std::string drawing = truth;
    for (std::size_t i = 0; i < truth.size(); ++i) {
      const auto is_wall = [&](std::size_t place) {
        return place < truth.size() && truth[place] == '#';
      };
      const std::size_t piece = (is_wall(i - 1) || is_wall(i + 1) ? 1U : 0U) +
                                (is_wall(i - row) || is_wall(i + row) ? 2U : 0U);
      if (truth[i] == '#') drawing[i] = values[has_pieces ? piece : 0];
      if (truth[i] == '.') drawing[i] = values[random() % 20 == 0 ? 5 + random() % 2 : 4];
    }
    const std::string content = "m = [\n" + rows_as(drawing, {}, ",", "[", "],\n") + "]";
    const ReadWith read = [&](const Flags& flags) { return level_from(content, "a.js", flags); };
    const Result<Level> level = read({});
    ++mazes;
    unaided += level ? 1 : 0;
    RC_LOG() << drawing;
    if (level) RC_ASSERT(walls_of(level) == truth);
    // Among many values, three readings need not hold the right one.
    if (!level && !has_pieces) require(advice_leads_to(truth, read, {}, level.error()));
  }));
  EXPECT_GT(3 * unaided, 2 * mazes);
}

}  // namespace
}  // namespace ghostwalk::test
