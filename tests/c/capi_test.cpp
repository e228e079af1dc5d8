#include <ghostwalk/ghostwalk.h>

#include <cstring>
#include <functional>
#include <memory>

#include <gtest/gtest.h>

#include "model/recipe.hpp"
#include "support/c_interface.hpp"
#include "support/games.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

TEST(CInterface, EveryPresetPlaysToTheSameBytesAsInCpp) {
  for (const Preset& preset : presets) {
    std::array<std::uint8_t, classic_bytes> storage{};
    gw_setup setup{};
    ASSERT_EQ(gw_classic(preset.name, storage.data(), &setup), GW_OK);
    Blocks blocks{setup, gw_world_measure};
    gw_world* world = nullptr;
    const gw_opening opening{4, 7, 3};
    ASSERT_EQ(gw_world_start(&setup, &blocks.memory, &opening, &world), GW_OK);
    auto own = Game::start(classic(storage, *preset.rules), {4, 7, 3});

    Random random;
    for (std::uint32_t frame = 0, way = 0; frame < 8000; ++frame) {
      if (frame % 20 == 0) way = random() % 4;
      if (frame % 900 == 300) own->frighten(Ticks{600}), gw_world_frighten_ticks(world, 600);
      if (own->is_over()) own->next_life(), gw_world_next_life(world);
      ASSERT_EQ(gw_world_step(world, static_cast<gw_direction>(way)), GW_OK);
      expect_same_events(world, own->step(tie_order.at(way)));
    }
    EXPECT_EQ(blocks.state, own->save()) << preset.name;
  }
}

TEST(CInterface, TheTileMoverPlaysTheRecipeFromAFile) {
  gw_level* const level = gw_level_open("recipe", nullptr, nullptr, nullptr, 0);
  ASSERT_NE(level, nullptr);
  Blocks blocks{*gw_level_setup(level), gw_tiles_measure};
  gw_tiles* mover = nullptr;
  const gw_opening opening{1, recipe::seed, 0};
  ASSERT_EQ(gw_tiles_start(gw_level_setup(level), &blocks.memory, &opening, &mover), GW_OK);
  std::uint16_t checksum = 0;
  for (int frame = 1; frame <= 100; ++frame) {
    gw_tiles_count_frame(mover);
    if (frame % 4 == 0) gw_tiles_step(mover, nullptr);
    for (std::uint32_t i = 0; i < 4; ++i) {
      gw_walker ghost{};
      ASSERT_EQ(gw_tiles_ghost(mover, i, &ghost), GW_OK);
      checksum = add_to_checksum(checksum, {ghost.tile.x, ghost.tile.y});
    }
  }
  EXPECT_EQ(checksum, 0x5870);
  gw_level_close(level);
}

TEST(CInterface, SaysWhyALevelDidNotOpen) {
  std::array<char, 40> message{};
  EXPECT_EQ(gw_level_open("absent.txt", nullptr, nullptr, message.data(), message.size()), nullptr);
  EXPECT_STREQ(message.data(), "absent.txt: there is no such file. Chec");
}

/// Holds the classic level under the arcade's rules, with both movers started on it.
class ClassicInC : public testing::Test {
 protected:
  static gw_setup classic_in(std::array<std::uint8_t, classic_bytes>& bytes) {
    gw_setup made{};
    EXPECT_EQ(gw_classic(nullptr, bytes.data(), &made), GW_OK);
    return made;
  }

  void SetUp() override {
    ASSERT_EQ(gw_world_start(&setup, &world_blocks.memory, nullptr, &world), GW_OK);
    ASSERT_EQ(gw_tiles_start(&setup, &tile_blocks.memory, nullptr, &tiles), GW_OK);
  }

  void play(int frames) {
    for (int i = 0; i < frames; ++i) ASSERT_EQ(gw_world_step(world, GW_NO_DIRECTION), GW_OK);
  }

  gw_walker walker(std::uint32_t index) {
    gw_walker found{};
    EXPECT_EQ(gw_tiles_ghost(tiles, index, &found), GW_OK);
    return found;
  }

  /// Expects a call to return `status`, and to leave both movers and their handles as they were.
  void expect_refusal(gw_status status, const std::function<gw_status()>& call) {
    const auto everything = [&] {
      return std::tuple{world_blocks.state,
                        world_blocks.scratch,
                        tile_blocks.state,
                        tile_blocks.scratch,
                        storage,
                        world,
                        tiles};
    };
    const auto before = everything();
    SCOPED_TRACE("refusal " + std::to_string(++refusals));
    EXPECT_EQ(call(), status);
    EXPECT_TRUE(everything() == before);
  }

  std::array<std::uint8_t, classic_bytes> storage{};
  gw_setup setup = classic_in(storage);
  Blocks world_blocks{setup, gw_world_measure};
  Blocks tile_blocks{setup, gw_tiles_measure};
  gw_world* world = nullptr;
  gw_tiles* tiles = nullptr;
  int refusals = 0;
};

TEST_F(ClassicInC, ARefusedStartOrResumeChangesNothing) {
  play(100);
  const auto expect_both = [&](gw_status status, const gw_setup& other, auto spoil) {
    gw_memory for_world = world_blocks.memory;
    gw_memory for_tiles = tile_blocks.memory;
    spoil(for_world), spoil(for_tiles);
    expect_refusal(status, [&] { return gw_world_resume(&other, &for_world, &world); });
    expect_refusal(status, [&] { return gw_tiles_resume(&other, &for_tiles, &tiles); });
    if (status == GW_FOREIGN_STATE) return;
    expect_refusal(status, [&] { return gw_world_start(&other, &for_world, nullptr, &world); });
    expect_refusal(status, [&] { return gw_tiles_start(&other, &for_tiles, nullptr, &tiles); });
  };
  // With a smaller cast, the stages would land where the running mover keeps its ghosts.
  gw_setup other = setup;
  other.rules.cast_count = 1;
  expect_both(GW_FOREIGN_STATE, other, [](gw_memory&) {});
  expect_both(GW_TOO_LITTLE_MEMORY, other, [](gw_memory& memory) { memory.state_bytes = 8; });
  expect_both(GW_TOO_LITTLE_MEMORY, other, [](gw_memory& memory) { memory.scratch_bytes = 8; });
  expect_both(GW_TOO_LITTLE_MEMORY, other, [](gw_memory& memory) { memory.state = nullptr; });
  expect_both(GW_MISALIGNED_MEMORY, other, [](gw_memory& memory) {
    memory.state = static_cast<char*>(memory.state) + 1;
    --memory.state_bytes;
  });
  const gw_opening level_zero{0, 1, 0};
  expect_refusal(GW_BAD_ARGUMENT,
                 [&] { return gw_world_start(&other, &world_blocks.memory, &level_zero, &world); });
  expect_refusal(GW_BAD_ARGUMENT,
                 [&] { return gw_tiles_start(&other, &tile_blocks.memory, &level_zero, &tiles); });
  other.board.house.depth = 0;
  expect_both(GW_BAD_HOUSE, other, [](gw_memory&) {});

  // The game then ends as the recorded one with no input does.
  play(1000);
  EXPECT_EQ(info_of(world).frame, 714U);
}

TEST_F(ClassicInC, ResumeGoesOnFromItsOwnMazesStateAndRefusesAnothers) {
  play(100);
  gw_tiles_step(tiles, nullptr);
  Blocks world_copy{setup, gw_world_measure};
  Blocks tile_copy{setup, gw_tiles_measure};
  std::memcpy(world_copy.memory.state, world_blocks.memory.state, world_copy.memory.state_bytes);
  std::memcpy(tile_copy.memory.state, tile_blocks.memory.state, tile_copy.memory.state_bytes);

  std::string text{classic_maze};
  text[text.find("..")] = '#';
  std::array<std::uint8_t, classic_bytes> other_storage{};
  gw_board redrawn{};
  ASSERT_EQ(gw_survey(text.c_str(), GW_WRAP_X, other_storage.data(), classic_bytes, &redrawn),
            GW_OK);
  gw_setup other = setup;
  other.board.tiles = redrawn.tiles;
  gw_world* second_world = nullptr;
  gw_tiles* second_tiles = nullptr;
  EXPECT_EQ(gw_world_resume(&other, &world_copy.memory, &second_world), GW_FOREIGN_STATE);
  EXPECT_EQ(gw_tiles_resume(&other, &tile_copy.memory, &second_tiles), GW_FOREIGN_STATE);

  ASSERT_EQ(gw_world_resume(&setup, &world_copy.memory, &second_world), GW_OK);
  ASSERT_EQ(gw_tiles_resume(&setup, &tile_copy.memory, &second_tiles), GW_OK);
  for (int i = 0; i < 200; ++i) {
    for (gw_world* each : {world, second_world}) gw_world_step(each, GW_LEFT);
    for (gw_tiles* each : {tiles, second_tiles}) gw_tiles_step(each, nullptr);
  }
  EXPECT_EQ(world_copy.state, world_blocks.state);
  EXPECT_EQ(tile_copy.state, tile_blocks.state);
}

TEST_F(ClassicInC, EveryOtherRefusedCallChangesNothing) {
  play(100);
  const gw_point wall{0, 0};
  const gw_point open{1, 1};
  const gw_point outside{-9, 0};
  const std::array<gw_direction, 2> draws{GW_UP, GW_NO_DIRECTION};
  gw_ghost ghost{};
  gw_walker found{};
  const gw_array no_floor{draws.data() + 1, 1, 1, nullptr, GW_WRAP_NONE};
  const std::vector<std::pair<gw_status, std::function<gw_status()>>> calls{
      {GW_BAD_ARGUMENT, [&] { return gw_world_step(world, 5); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_replay(world, GW_UP, draws.data(), 2); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_step_at(world, open, GW_NO_DIRECTION); }},
      {GW_OFF_THE_MAP, [&] { return gw_world_step_at(world, outside, GW_UP); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_release(world, 4); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_eat_ghost(world, 4); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_set_items_counted(world, 4, 1); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_ghost(world, 4, &ghost); }},
      {GW_BAD_ARGUMENT, [&] { return gw_world_place_ghost(world, 4, open, GW_UP); }},
      {GW_BAD_START, [&] { return gw_world_place_ghost(world, 3, wall, GW_UP); }},
      {GW_BAD_START, [&] { return gw_world_place_player(world, wall, GW_UP); }},
      {GW_OFF_THE_MAP, [&] { return gw_world_set_open(world, outside, true); }},
      {GW_BAD_TERRAIN,
       [&] {
         return gw_world_set_cost(world, {1, 1}, 0, true);
       }},
      {GW_OFF_THE_MAP, [&] { return gw_tiles_report(tiles, outside, GW_UP); }},
      {GW_BAD_ARGUMENT, [&] { return gw_tiles_report(tiles, open, GW_NO_DIRECTION); }},
      {GW_BAD_ARGUMENT, [&] { return gw_tiles_ghost(tiles, 4, &found); }},
      {GW_BAD_START, [&] { return gw_tiles_place(tiles, 0, wall, GW_UP); }},
      {GW_BAD_TERRAIN,
       [&] {
         return gw_tiles_set_cost(tiles, {1, 1}, 256, true);
       }},
      {GW_BAD_ARGUMENT, [&] { return gw_classic("easy", storage.data(), &setup); }},
      {GW_BAD_ARGUMENT, [&] { return gw_rules_named("easy", &setup.rules); }},
      {GW_BAD_BOARD, [&] { return gw_survey("._X", 0, storage.data(), 6, &setup.board); }},
      {GW_BAD_BOARD, [&] { return gw_survey_array(&no_floor, storage.data(), 2, &setup.board); }}};
  for (const auto& [status, call] : calls) expect_refusal(status, call);
  EXPECT_EQ(setup.board.width, 28);
  EXPECT_EQ(setup.rules.cast_count, 4U);
}

TEST_F(ClassicInC, FrightIsCountedInTheUnitThatTheCallNames) {
  gw_world_frighten_ticks(world, 90);
  EXPECT_EQ(info_of(world).fright_ticks, 90U);
  gw_world_frighten_frames(world, 90);
  EXPECT_EQ(info_of(world).fright_ticks, 180U);
  gw_tiles_frighten(tiles, 90);
  gw_tiles_info info{};
  for (int frame = 0; frame < 90; ++frame) {
    gw_tiles_inspect(tiles, &info);
    ASSERT_EQ(info.fright_frames, 90U - static_cast<unsigned>(frame));
    ASSERT_EQ(info.mode, GW_FRIGHTENED);
    ASSERT_EQ(info_of(world).mode, GW_FRIGHTENED);
    play(1);
    gw_tiles_count_frame(tiles);
  }
  gw_tiles_inspect(tiles, &info);
  EXPECT_EQ(info.mode, GW_SCATTER);
  EXPECT_EQ(info.ghost_count, 4U);
  EXPECT_EQ(info_of(world).mode, GW_SCATTER);
}

TEST_F(ClassicInC, AReplayGivesFrightenedGhostsItsDraws) {
  for (const gw_direction draw : std::array<gw_direction, 2>{GW_UP, GW_DOWN}) {
    SetUp();
    // Fright turns the ghost back, towards the crossroads at 6,5.
    ASSERT_EQ(gw_world_place_ghost(world, 0, {3, 5}, GW_LEFT), GW_OK);
    gw_world_frighten_frames(world, 600);
    const std::array<gw_direction, 4> draws{draw, draw, draw, draw};
    for (int i = 0; i < 200 && ghost_of(world, 0).tile.y == 5; ++i) {
      ASSERT_EQ(gw_world_replay(world, GW_NO_DIRECTION, draws.data(), draws.size()), GW_OK);
    }
    EXPECT_EQ(tile_at(ghost_of(world, 0).tile), (Tile{6, draw == GW_UP ? 4 : 6}));
  }
}

TEST_F(ClassicInC, ItemsGoAndComeBackWithTheNextLevel) {
  EXPECT_EQ(gw_world_item_at(world, {1, 1}), GW_DOT);
  EXPECT_EQ(gw_world_item_at(world, {1, 3}), GW_ENERGIZER);
  gw_world_remove_item(world, {1, 3});
  gw_world_next_life(world);
  EXPECT_EQ(gw_world_item_at(world, {1, 3}), 0);
  EXPECT_EQ(info_of(world).items_left, 243U);
  gw_world_next_level(world);
  EXPECT_EQ(gw_world_item_at(world, {1, 3}), GW_ENERGIZER);
  EXPECT_EQ(info_of(world).level, 2U);
}

TEST_F(ClassicInC, GhostsAreReleasedAndEaten) {
  play(10);
  EXPECT_EQ(ghost_of(world, 2).activity, GW_AT_HOME);
  ASSERT_EQ(gw_world_set_items_counted(world, 2, 30), GW_OK);
  play(2);
  EXPECT_EQ(ghost_of(world, 2).activity, GW_LEAVING);
  EXPECT_EQ(ghost_of(world, 3).activity, GW_AT_HOME);
  ASSERT_EQ(gw_world_release(world, 3), GW_OK);
  EXPECT_EQ(ghost_of(world, 3).activity, GW_LEAVING);
  ASSERT_EQ(gw_world_eat_ghost(world, 0), GW_OK);
  EXPECT_EQ(ghost_of(world, 0).activity, GW_EYES);
}

TEST_F(ClassicInC, ActorsArePlacedReversedAndForecast) {
  ASSERT_EQ(gw_world_place_player(world, {1, 29}, GW_DOWN), GW_OK);
  EXPECT_EQ(tile_at(info_of(world).player_tile), (Tile{1, 29}));
  EXPECT_EQ(info_of(world).player_facing, GW_DOWN);
  ASSERT_EQ(gw_world_step_at(world, {19, 236}, GW_RIGHT), GW_OK);
  EXPECT_EQ(tile_at(info_of(world).player_pixel), (Tile{19, 236}));

  ASSERT_EQ(gw_world_place_ghost(world, 0, {2, 1}, GW_RIGHT), GW_OK);
  EXPECT_EQ(tile_at(ghost_of(world, 0).target), (Tile{25, -4}));
  std::array<gw_point, 3> path{};
  EXPECT_EQ(gw_world_forecast(world, 0, path.data(), 0), 0U);
  ASSERT_EQ(gw_world_forecast(world, 0, path.data(), 2), 2U);
  EXPECT_EQ(tile_at(path[1]), tile_at(path[0]) + step_of(Direction::right));
  EXPECT_EQ(tile_at(path[2]), Tile{});
  gw_world_reverse(world);
  EXPECT_TRUE(ghost_of(world, 0).reverses);
  play(12);
  EXPECT_EQ(ghost_of(world, 0).tile.x, 1);
}

TEST_F(ClassicInC, AClosedTileStopsThePlayerOrTurnsAWalker) {
  EXPECT_TRUE(gw_world_is_open(world, {10, 23}));
  ASSERT_EQ(gw_world_set_open(world, {10, 23}, false), GW_OK);
  EXPECT_FALSE(gw_world_is_open(world, {10, 23}));
  play(100);
  EXPECT_EQ(tile_at(info_of(world).player_tile), (Tile{11, 23}));

  ASSERT_EQ(gw_tiles_place(tiles, 0, {3, 1}, GW_RIGHT), GW_OK);
  ASSERT_EQ(gw_tiles_set_open(tiles, {4, 1}, false), GW_OK);
  gw_tiles_step(tiles, nullptr);
  EXPECT_EQ(tile_at(walker(0).tile), (Tile{2, 1}));
}

TEST_F(ClassicInC, WalkersMoveWhenToldReverseAndTouchTheReportedPlayer) {
  const std::array moves{false, true, false, false};
  const Tile gate = tile_at(walker(0).tile);
  ASSERT_EQ(gw_tiles_place(tiles, 1, {3, 1}, GW_RIGHT), GW_OK);
  ASSERT_EQ(gw_tiles_report(tiles, {3, 1}, GW_UP), GW_OK);
  EXPECT_EQ(gw_tiles_step(tiles, moves.data()), 1);
  EXPECT_EQ(gw_tiles_step(tiles, moves.data()), -1);
  EXPECT_EQ(tile_at(walker(1).tile), (Tile{5, 1}));
  gw_tiles_reverse(tiles);
  gw_tiles_step(tiles, moves.data());
  EXPECT_EQ(tile_at(walker(1).tile), (Tile{4, 1}));
  EXPECT_EQ(walker(1).last_move, GW_LEFT);
  EXPECT_EQ(tile_at(walker(0).tile), gate);
}

TEST_F(ClassicInC, AGameNeedsNothingThatItWasCreatedFrom) {
  std::vector<std::uint8_t> rom(rom_bytes, 1);
  std::vector cast(setup.rules.cast, setup.rules.cast + setup.rules.cast_count);
  setup.rules.rom = rom.data();
  setup.rules.cast = cast.data();
  setup.board.has_fixed_walls = true;
  gw_game* game = nullptr;
  ASSERT_EQ(gw_game_create(&setup, nullptr, &game), GW_OK);

  ghostwalk::Setup same = classic(storage);
  same.rules.rom = rom;
  same.board.has_fixed_walls = true;
  auto own = Game::start(same);
  storage = {};
  std::fill(rom.begin(), rom.end(), 2);
  std::fill(cast.begin(), cast.end(), gw_character{});
  own->frighten(Frames{300});
  gw_world_frighten_frames(gw_game_world(game), 300);
  for (int frame = 0; frame < 600; ++frame) {
    own->step(Direction::left);
    gw_world_step(gw_game_world(game), GW_LEFT);
  }
  EXPECT_EQ(saved_by(game), own->save());
  gw_game_destroy(game);
  gw_game_destroy(nullptr);
}

TEST(CInterface, AGameLoadsItsOwnSavesAndNoOthers) {
  const OwnedGame game = game_on("P...#\n.##.G");
  const std::vector<std::byte> start = saved_by(game.get());
  gw_world* const world = gw_game_world(game.get());
  for (int i = 0; i < 100 && info_of(world).items_eaten == 0; ++i) gw_world_step(world, GW_RIGHT);
  const std::vector<std::byte> later = saved_by(game.get());
  ASSERT_NE(later, start);

  const std::vector<std::byte> foreign = saved_by(game_on("P....\n.##.G").get());
  ASSERT_EQ(foreign.size(), start.size());
  EXPECT_EQ(gw_game_load(game.get(), foreign.data(), foreign.size()), GW_FOREIGN_STATE);
  EXPECT_EQ(gw_game_load(game.get(), start.data(), start.size() - 1), GW_FOREIGN_STATE);
  std::vector<std::byte> too_short(later.size() - 1);
  EXPECT_EQ(gw_game_save(game.get(), too_short.data(), too_short.size()), later.size());
  EXPECT_EQ(too_short, std::vector<std::byte>(later.size() - 1));
  EXPECT_EQ(saved_by(game.get()), later);

  ASSERT_EQ(gw_game_load(game.get(), start.data(), start.size()), GW_OK);
  EXPECT_EQ(saved_by(game.get()), start);
  expect_same_events(world, {});
}

TEST(CInterface, AnArrayMakesTheSameGameAsItsDrawing) {
  const std::array<std::uint8_t, 6> values{3, 0, 2, 1, 0, 4};
  for (const auto& [legend, text] : {std::pair{"_#.PG", "P_.\n#_G"}, {nullptr, "#_#\n#_#"}}) {
    const gw_array array{values.data(), 3, 2, legend, GW_WRAP_NONE};
    gw_game* game = nullptr;
    ASSERT_EQ(gw_game_create_from_array(&array, nullptr, nullptr, &game), GW_OK);
    EXPECT_EQ(saved_by(game), saved_by(game_on(text).get()));
    EXPECT_EQ(saved_by(game), Game::start(text)->save());
    gw_game_destroy(game);
  }
}

TEST(CInterface, ARefusedGameIsNotCreated) {
  const std::array<std::uint8_t, 2> values{0, 2};
  gw_game* game = nullptr;
  for (const gw_array& array : {gw_array{values.data(), 2, 1, "_#", 0},
                                {values.data(), 2, 1, "_#X", 0},
                                {values.data(), 2, 1, nullptr, 4},
                                {values.data(), -1, 1, nullptr, 0},
                                {values.data(), 1, 4097, nullptr, 0},
                                {nullptr, 2, 1, nullptr, 0}}) {
    EXPECT_EQ(gw_game_create_from_array(&array, nullptr, nullptr, &game), GW_BAD_BOARD);
  }
  for (const char* text : std::array<const char*, 3>{nullptr, "", "_\n__"}) {
    EXPECT_EQ(gw_game_create_from_text(text, 0, nullptr, nullptr, &game), GW_BAD_BOARD);
  }
  const gw_rules no_rules{};
  const gw_opening level_zero{};
  EXPECT_EQ(gw_game_create_from_text("P_G", 0, &no_rules, nullptr, &game), GW_BAD_RULES);
  EXPECT_EQ(gw_game_create_from_text("P_G", 0, nullptr, &level_zero, &game), GW_BAD_ARGUMENT);
  const gw_setup no_board = gw_default_setup();
  EXPECT_EQ(gw_game_create(&no_board, nullptr, &game), GW_BAD_BOARD);
  EXPECT_EQ(game, nullptr);
}

TEST(CInterface, TheDefaultsPlayAsCppsDo) {
  std::array<std::uint8_t, 9> bytes{};
  ghostwalk::Setup own;
  own.board.grid = Grid::build(3, 3, Wrap::none, bytes, [&](Tile tile) {
                     return tile != Tile{1, 1};
                   }).value();
  own.board.house.gate = {2, 2};
  const Character plain;
  own.rules.cast = {&plain, 1};
  auto expected = Game::start(own);

  const gw_character ghost = gw_default_character();
  const gw_stage stage = gw_default_stage();
  const gw_opening opening = gw_default_opening();
  gw_setup setup{gw_default_board(), gw_default_rules()};
  setup.board.width = setup.board.height = 3;
  setup.board.tiles = bytes.data();
  setup.board.house = gw_default_house();
  setup.board.house.gate = {2, 2};
  setup.rules.cast = &ghost;
  setup.rules.stages = &stage;
  setup.rules.cast_count = setup.rules.stage_count = 1;
  gw_game* game = nullptr;
  ASSERT_EQ(gw_game_create(&setup, &opening, &game), GW_OK);
  for (int frame = 0; frame < 20; ++frame) {
    expected->step(Direction::down);
    gw_world_step(gw_game_world(game), GW_DOWN);
    ASSERT_EQ(saved_by(game), expected->save());
  }
  gw_game_destroy(game);
  EXPECT_EQ(gw_default_setup().rules.cast, gw_default_rules().cast);
}

TEST(CInterface, ExplainsStatusesAndConvertsTime) {
  EXPECT_STREQ(gw_explain(GW_WALLS_ARE_FIXED), "This board has fixed walls and costs.");
  for (const gw_status unknown : {-1, 99, 256}) {
    EXPECT_STREQ(gw_explain(unknown), "There is no such status.");
  }
  // A pixel a tick is 120 pixels, or 15 tiles, a second.
  EXPECT_EQ(gw_tiles_per_second(15, 1).rate, 65536U);
  EXPECT_EQ(gw_tiles_per_second(15, 2).rate, 32768U);
  std::uint32_t carried = 0;
  EXPECT_EQ(gw_frames_due(&carried, 10'000), 0U);
  EXPECT_EQ(gw_frames_due(&carried, 10'000), 1U);
  EXPECT_EQ(gw_frames_due(&carried, 9'000'000), 15U);
}

}  // namespace
}  // namespace ghostwalk::test
