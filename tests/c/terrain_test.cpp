#include <array>
#include <utility>

#include <ghostwalk/game.hpp>

#include "model/scenario.hpp"
#include "support/c_interface.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"

namespace ghostwalk::test {
namespace {

/// Both movers on a level that has everything, and for each the C++ game that it must match.
class EverythingInC : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(gw_world_start(&setup, &world_blocks.memory, nullptr, &world), GW_OK);
    ASSERT_EQ(gw_tiles_start(&setup, &tile_blocks.memory, nullptr, &tiles), GW_OK);
  }

  gw_walker walker(std::uint32_t index) {
    gw_walker found{};
    EXPECT_EQ(gw_tiles_ghost(tiles, index, &found), GW_OK);
    return found;
  }

  std::string path = data_file("levels/format-2.toml").string();
  std::unique_ptr<gw_level, decltype(&gw_level_close)> level{
      gw_level_open(path.c_str(), nullptr, nullptr, nullptr, 0), gw_level_close};
  gw_setup setup = *gw_level_setup(level.get());
  Blocks world_blocks{setup, gw_world_measure};
  Blocks tile_blocks{setup, gw_tiles_measure};
  gw_world* world = nullptr;
  gw_tiles* tiles = nullptr;
};

TEST_F(EverythingInC, TheWorldPlaysToTheSameBytesAsInCpp) {
  Game own = *Game::start(Scenario{level_in(path)}.setup());
  Random random;
  std::array<gw_input, 2> inputs{{{}, {{75, 44}, GW_UP, true}}};
  for (int frame = 0; frame < 3000; ++frame) {
    if (frame % 15 == 0) inputs[0].direction = static_cast<gw_direction>(random() % 5);
    if (own.is_over()) own.next_life(), gw_world_next_life(world);
    if (frame % 200 == 50) {
      const bool is_on = frame % 400 == 50;
      EXPECT_EQ(gw_world_noise(world, {1, 3}, 6), static_cast<int>(own.noise({1, 3}, 6)));
      EXPECT_EQ(gw_world_set_cost(world, {5, 3}, 9, is_on),
                static_cast<int>(own.set_cost({5, 3}, 9, is_on)));
      EXPECT_EQ(gw_world_set_playing(world, 1, is_on), static_cast<int>(own.set_playing(1, is_on)));
    }
    const gw_direction stick = inputs[0].direction;
    ASSERT_EQ(gw_world_step_all(world, inputs.data(), inputs.size()), GW_OK);
    expect_same_events(
        world, *own.step(std::array{stick == GW_NO_DIRECTION ? Input{} : Input{Direction{stick}},
                                    Input{{75, 44}, Direction::up}}));
    const gw_ghost watcher = ghost_of(world, 0);
    ASSERT_EQ(watcher.memory.alert, static_cast<int>(own.memory(0).alert));
    ASSERT_EQ(watcher.sees, (own.sees(0, 0) ? 1 : 0) + (own.sees(0, 1) ? 2 : 0));
  }
  EXPECT_EQ(world_blocks.state, own.save());
}

TEST_F(EverythingInC, AKeyOpensItsDoorAndTheEventNamesThePlayer) {
  gw_board board = gw_tiles_board(tiles);
  EXPECT_FALSE(gw_is_clear(&board, {9, 1}, {11, 1}));
  ASSERT_EQ(gw_tiles_report_nth_player(tiles, 1, {1, 5}, GW_DOWN), GW_OK);
  gw_event event{};
  ASSERT_TRUE(gw_tiles_poll(tiles, &event));
  EXPECT_EQ(std::pair(event.kind, event.player),
            (std::pair<std::uint8_t, std::uint8_t>{GW_DOOR_OPENED, 1}));
  EXPECT_FALSE(gw_tiles_poll(tiles, &event));
  board = gw_tiles_board(tiles);
  EXPECT_TRUE(gw_is_clear(&board, {9, 1}, {11, 1}));
  gw_point exit{};
  EXPECT_TRUE(gw_level_exit(level.get(), &exit));
  EXPECT_EQ(tile_at(exit), (Tile{11, 1}));
}

TEST_F(EverythingInC, AGameCanAskWhereAPlayersMoveEnds) {
  gw_point end{};
  EXPECT_EQ(gw_world_try_move(world, {6, 5}, GW_RIGHT, &end), 1U);
  EXPECT_EQ(tile_at(end), (Tile{11, 5}));
  EXPECT_EQ(gw_world_try_move(world, {4, 1}, GW_RIGHT, &end), 3U);
  EXPECT_EQ(gw_world_try_move(world, {3, 3}, GW_UP, &end), 0U);
  EXPECT_EQ(gw_world_try_move(world, {-9, 3}, GW_UP, &end), 0U);
  EXPECT_EQ(gw_tiles_try_move(tiles, {1, 1}, GW_NO_DIRECTION, &end), 0U);
  EXPECT_EQ(gw_tiles_set_cost(tiles, {2, 1}, 256, true), GW_BAD_TERRAIN);
  EXPECT_EQ(gw_tiles_set_cost(tiles, {2, 1}, 7, true), GW_OK);
  EXPECT_EQ(gw_tiles_try_move(tiles, {1, 1}, GW_RIGHT, &end), 7U);
}

TEST_F(EverythingInC, PlayersArePlacedAndDropOut) {
  gw_player player{};
  ASSERT_EQ(gw_world_player(world, 1, &player), GW_OK);
  EXPECT_EQ(tile_at(player.tile), (Tile{9, 5}));
  ASSERT_EQ(gw_world_place_nth_player(world, 1, {2, 3}, GW_RIGHT), GW_OK);
  ASSERT_EQ(gw_world_player(world, 1, &player), GW_OK);
  EXPECT_EQ(tile_at(player.tile), (Tile{2, 3}));
  ASSERT_EQ(gw_tiles_set_playing(tiles, 0, false), GW_OK);
  ASSERT_EQ(gw_tiles_player(tiles, 0, &player), GW_OK);
  EXPECT_FALSE(player.is_playing);
  EXPECT_EQ(gw_tiles_player(tiles, 2, &player), GW_BAD_ARGUMENT);
  const std::array<gw_input, 9> too_many{};
  EXPECT_EQ(gw_world_step_all(world, too_many.data(), 3), GW_BAD_ARGUMENT);
  EXPECT_EQ(gw_world_step_all(world, too_many.data(), 9), GW_BAD_ARGUMENT);
}

TEST_F(EverythingInC, AGuardHearsAndThenSees) {
  ASSERT_EQ(gw_tiles_set_playing(tiles, 1, false), GW_OK);
  ASSERT_EQ(gw_tiles_noise(tiles, {1, 3}, 2), GW_OK);
  gw_tiles_step(tiles, nullptr);
  EXPECT_EQ(walker(0).memory.alert, GW_SEARCHING);
  ASSERT_EQ(gw_tiles_report(tiles, {1, 3}, GW_DOWN), GW_OK);
  EXPECT_EQ(walker(0).sees, 1);
  EXPECT_EQ(walker(0).eye.facing, GW_LEFT);
}

TEST_F(EverythingInC, TheListOfTilesInViewIsThoseThatAreInView) {
  const gw_board board = gw_world_board(world);
  gw_eye eye = ghost_of(world, 0).eye;
  std::vector<gw_point> listed(gw_list_view(&board, &eye, nullptr, 0));
  ASSERT_GT(listed.size(), 4U);
  EXPECT_EQ(gw_list_view(&board, &eye, listed.data(), listed.size()), listed.size());
  for (const gw_point tile : listed) EXPECT_TRUE(gw_is_in_view(&board, &eye, tile));
  std::size_t in_view = 0;
  for (int i = 0; i < board.width * board.height; ++i) {
    in_view += gw_is_in_view(&board, &eye, {i % board.width, i / board.width}) ? 1U : 0U;
  }
  EXPECT_EQ(in_view, listed.size());
  eye.facing = GW_NO_DIRECTION;
  EXPECT_EQ(gw_list_view(&board, &eye, nullptr, 0), 0U);
}

TEST_F(EverythingInC, AGameKeepsItsOwnTerrainAndRoutes) {
  std::vector terrain(setup.board.terrain, setup.board.terrain + setup.board.terrain_count);
  std::vector cast(setup.rules.cast, setup.rules.cast + setup.rules.cast_count);
  std::vector route(cast[0].route, cast[0].route + cast[0].route_count);
  gw_setup copy = setup;
  copy.board.terrain = terrain.data();
  copy.rules.cast = cast.data();
  cast[0].route = route.data();
  gw_game* created = nullptr;
  ASSERT_EQ(gw_game_create(&copy, nullptr, &created), GW_OK);
  const OwnedGame game{created, gw_game_destroy};
  terrain.assign(terrain.size(), {});
  route.assign(route.size(), {});
  for (gw_world* each : {world, gw_game_world(created)}) {
    gw_world_next_level(each);
    for (int frame = 0; frame < 100; ++frame) gw_world_step(each, GW_NO_DIRECTION);
  }
  EXPECT_EQ(saved_by(created), world_blocks.state);
}

TEST_F(EverythingInC, BadRoutesTerrainAndSpeedsAreRefused) {
  gw_memory memory{};
  gw_character watcher = setup.rules.cast[0];
  setup.rules.cast = &watcher;
  setup.rules.cast_count = 1;
  const gw_point in_wall{0, 0};
  for (const gw_point* route : {&in_wall, static_cast<const gw_point*>(nullptr)}) {
    watcher.route = route;
    watcher.route_count = 1;
    EXPECT_EQ(gw_world_measure(&setup, &memory), GW_BAD_ROUTE);
  }
  watcher.route_count = 0;
  gw_stage fast = gw_default_stage();
  fast.speeds[GW_GAIT_GHOST] = gw_tiles_per_second(900, 1);
  setup.rules.stages = &fast;
  setup.rules.stage_count = 1;
  EXPECT_EQ(gw_world_measure(&setup, &memory), GW_OK);
  watcher.speed = 200;
  EXPECT_EQ(gw_world_measure(&setup, &memory), GW_BAD_SPEED);
  setup.board.terrain = nullptr;
  EXPECT_EQ(gw_tiles_measure(&setup, &memory), GW_BAD_TERRAIN);
}

TEST(CInterface, ASurveyTakesTerrain) {
  std::array<std::uint8_t, 8> storage{};
  gw_terrain piece{};
  piece.kind = GW_DOOR;
  piece.tile = {1, 0};
  gw_board board{};
  const auto survey_text = [&] {
    return gw_survey_terrain("P#.G", GW_WRAP_NONE, &piece, 1, storage.data(), storage.size(),
                             &board);
  };
  ASSERT_EQ(survey_text(), GW_OK);
  EXPECT_TRUE(gw_is_clear(&board, {0, 0}, {3, 0}));
  EXPECT_EQ(board.terrain, &piece);
  piece.kind = GW_TELEPORTER;
  EXPECT_EQ(survey_text(), GW_BAD_TERRAIN);
  const std::array<std::uint8_t, 4> values{};
  const gw_array array{values.data(), 4, 1, nullptr, GW_WRAP_NONE};
  ASSERT_EQ(gw_survey_array_terrain(&array, &piece, 1, storage.data(), storage.size(), &board),
            GW_OK);
  EXPECT_EQ(board.terrain_count, 1U);
}

}  // namespace
}  // namespace ghostwalk::test
