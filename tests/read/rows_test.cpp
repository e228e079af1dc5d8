#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "read/maze_file.hpp"

namespace ghostwalk {
namespace {

/// Returns a # for each wall and a _ for all else, or why the rows were refused.
std::string walls_of_rows(const std::string& json, const std::string& floor) {
  const Result<Maze> maze =
      read_maze(json, "maze.rows", with_options({}, std::vector<OptionValue>{{"floor", floor}}));
  if (!maze) return maze.error().message;
  std::string drawn;
  for (const Cell cell : maze->cells) drawn += cell == Cell::wall ? '#' : '_';
  return std::to_string(maze->width) + drawn;
}

TEST(Rows, AreTheGridWhateverTheirShape) {
  for (const std::size_t width : {1U, 2U, 3U, 60U}) {
    for (const std::size_t height : {1U, 2U, 3U, 4U, 60U}) {
      std::vector rows(height, std::vector<int>(width));
      std::string expected = std::to_string(width) + std::string(width * height, '_');
      EXPECT_EQ(walls_of_rows(nlohmann::json(rows).dump(), "0"), expected);
      if (width * height == 1) continue;
      rows.back().back() = 1;
      expected.back() = '#';
      EXPECT_EQ(walls_of_rows(nlohmann::json(rows).dump(), "0"), expected);
    }
  }
}

TEST(Rows, MayHoldWordsFlagsOrCharacters) {
  EXPECT_EQ(walls_of_rows(R"([["rock", "grass"], ["grass", "grass"]])", "grass"), "2#___");
  EXPECT_EQ(walls_of_rows("[[true, false], [false, false]]", "false"), "2#___");
  EXPECT_EQ(walls_of_rows(R"(["X.", ".."])", "."), "2#___");
}

TEST(Rows, AreRefusedUnlessTheyMakeARectangle) {
  for (const char* json : {"", "[]", "[[]]", "[[0, 1], [0]]", "[[0], \"#\"]", "[[[0]]]", "[[0]",
                           R"({"a": {"b": 0}})"}) {
    EXPECT_TRUE(walls_of_rows(json, "0").starts_with("give rows of equal length")) << json;
  }
}

}  // namespace
}  // namespace ghostwalk
