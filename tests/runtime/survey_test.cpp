#include <algorithm>

#include "support/games.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

std::vector<Tile> tiles_marked(const Board& board, std::uint8_t bits) {
  std::vector<Tile> tiles;
  for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
    if ((board.marks_at(tile) & bits) != 0) tiles.push_back(tile);
  });
  return tiles;
}

TEST(Survey, FindsTheArcadesOwnHouseCornersAndSlowTilesInItsMaze) {
  const Bench bench{classic_maze, {}, Wrap::x};
  const Board& board = bench.setup.board;
  EXPECT_EQ(board.house.doorstep(), (Pixel{111, 92}));
  EXPECT_EQ(board.house.seats, (std::array<std::int16_t, 3>{0, -16, 16}));
  EXPECT_EQ(board.corners, (Corners{{{25, -4}, {2, -4}, {27, 31}, {0, 31}}}));
  EXPECT_EQ(tile_of(board.player_start), (Tile{13, 23}));
  EXPECT_EQ(tiles_marked(board, mark::slow).size(), 10U);
  EXPECT_EQ(tiles_marked(board, mark::item).size(), 244U);
}

TEST(Survey, FindsAHouseThatOpensAnyWayOrIsDrawnAsFloor) {
  const Bench sideways{"#######\n#_#####\n#_-  G#\n#_#####\n#P#####"};
  const House& house = sideways.setup.board.house;
  EXPECT_FALSE(house.is_hidden);
  EXPECT_EQ(house.gate, (Tile{1, 2}));
  EXPECT_EQ(house.inward, Direction::right);
  EXPECT_TRUE(tiles_marked(sideways.setup.board, mark::ghost_start).empty());
  EXPECT_TRUE(Bench{"P__\n_-_\n___"}.setup.board.house.is_hidden);
}

TEST(Survey, StartsEverybodyWellApartInTheLargestRegion) {
  const Bench bench{"__#____________"};
  const Board& board = bench.setup.board;
  EXPECT_GT(board.house.gate.x, 2);
  EXPECT_GT(tile_of(board.player_start).x, 2);
  EXPECT_GE(magnitude(board.house.gate.x - tile_of(board.player_start).x), 7);
}

TEST(Survey, SlowsTunnelsOnBothAxes) {
  const Bench bench{"#_#\n___\n#_#", {}, Wrap::both};
  EXPECT_EQ(tiles_marked(bench.setup.board, mark::slow),
            (std::vector<Tile>{{1, 0}, {0, 1}, {2, 1}, {1, 2}}));
}

TEST(Survey, ReadsEitherLineEndAndRefusesTheRestWithoutWriting) {
  std::vector<std::uint8_t> storage(64, 99);
  for (const char* text : {"", "###", "#_\n#", "#\n#_", "#_\n#_#", "#X", "__\n\n\n__"}) {
    EXPECT_EQ(survey(text, Wrap::none, storage).status(), Status::bad_board) << text;
  }
  EXPECT_EQ(survey(std::string(33, '_'), Wrap::none, storage).status(), Status::too_little_memory);
  EXPECT_EQ(std::count(storage.begin(), storage.end(), 99), 64);
  for (const char* text : {"#_\n__\n_#", "\r\n#_\r\n__\r\n_#\r\n"}) {
    const Expected<Board> board = survey(text, Wrap::none, storage);
    ASSERT_TRUE(board);
    EXPECT_EQ(board->grid.height(), 3);
    EXPECT_FALSE(board->grid.is_open({1, 2}));
  }
}

TEST(Survey, GivesAValidBoardForAnyDrawing) {
  EXPECT_TRUE(rc::check([] {
    for (int drawing = 0; drawing < 50; ++drawing) {
      Random random{any_from(0U, 1'000'000U)};
      const int width = any_from(1, 9);
      std::string text = "_";
      for (int i = 1, cells = width * any_from(1, 9); i < cells; ++i) {
        text += std::string{i % width == 0 ? "\n" : ""} + "##--HHH___.oPG"[random() % 14];
      }
      RC_ASSERT(validate(Bench{text, {}, static_cast<Wrap>(random() % 4)}.setup) == Status::ok);
    }
  }));
}

TEST(Grid, OpeningAndClosingTilesGivesWhatBuildingWould) {
  for (unsigned wrap = 0; wrap < 4; ++wrap) {
    for (const auto& [width, height] : {std::pair{3, 3}, {1, 4}, {2, 2}, {4, 1}}) {
      Random random{wrap};
      unsigned pattern = 0;
      const auto is_open = [&, row = width](Tile tile) {
        return (pattern >> (tile.y * row + tile.x)) % 2 != 0;
      };
      std::array<std::uint8_t, 9> changed{};
      std::array<std::uint8_t, 9> built{};
      const Grid grid =
          Grid::build(width, height, static_cast<Wrap>(wrap), changed, is_open).value();
      for (int change = 0; change < 500; ++change) {
        const auto index = static_cast<int>(random() % grid.size());
        const Tile tile{index % width, index / width};
        pattern ^= 1U << index;
        grid.set_open(changed, static_cast<Wrap>(wrap), tile, is_open(tile));
        Grid::build(width, height, static_cast<Wrap>(wrap), built, is_open);
        ASSERT_EQ(changed, built);
      }
    }
  }
}

}  // namespace
}  // namespace ghostwalk::test
