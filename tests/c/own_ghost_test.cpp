#include <algorithm>
#include <array>
#include <cstring>

#include "support/c_interface.hpp"

namespace ghostwalk::test {
namespace {

class OwnGhostInC : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(gw_survey("P___G___", GW_WRAP_NONE, storage.data(), storage.size(), &setup.board),
              GW_OK);
    ASSERT_EQ(gw_rules_named("phantom", &setup.rules), GW_OK);
    ASSERT_EQ(gw_character_named("phantom-1.0", &ghost), GW_OK);
    setup.rules.cast = &ghost;
    setup.rules.cast_count = 1;
  }

  int column_after_three_steps() {
    Blocks blocks{setup, gw_tiles_measure};
    gw_tiles* mover = nullptr;
    EXPECT_EQ(gw_tiles_start(&setup, &blocks.memory, nullptr, &mover), GW_OK);
    for (int i = 0; i < 3; ++i) gw_tiles_step(mover, nullptr);
    gw_walker walker{};
    gw_tiles_ghost(mover, 0, &walker);
    return walker.tile.x;
  }

  std::array<std::uint8_t, 16> storage{};
  gw_character ghost{};
  gw_setup setup{};
};

TEST_F(OwnGhostInC, HasItsOwnTargetOrRule) {
  EXPECT_EQ(column_after_three_steps(), 1);
  int column = 6;
  ghost.context = &column;
  ghost.target = [](const gw_scene*, void* context, gw_point* target) {
    target->x = *static_cast<int*>(context);
  };
  EXPECT_EQ(column_after_three_steps(), 6);
  ghost.rule = [](const gw_view* view, void*, gw_choices* choices) {
    choices->weights[view->memory == 1 ? GW_RIGHT : GW_LEFT] = 1;
    choices->memory = view->memory + 1;
  };
  EXPECT_EQ(column_after_three_steps(), 3);
}

TEST_F(OwnGhostInC, ABadSetupOrCallLeavesARunningWorldAsItWas) {
  Blocks blocks{setup, gw_world_measure};
  gw_world* world = nullptr;
  ASSERT_EQ(gw_world_start(&setup, &blocks.memory, nullptr, &world), GW_OK);
  const auto before = std::pair{blocks.state, blocks.scratch};
  const auto start_with = [&](auto spoil) {
    gw_setup bad = setup;
    gw_character character = ghost;
    bad.rules.cast = &character;
    spoil(bad, character);
    return gw_world_start(&bad, &blocks.memory, nullptr, &world);
  };
  EXPECT_EQ(start_with([](gw_setup& bad, auto&) { bad = {}; }), GW_BAD_RULES);
  EXPECT_EQ(start_with([](gw_setup& bad, auto&) { bad.board.width = -1; }), GW_BAD_BOARD);
  EXPECT_EQ(start_with([](gw_setup& bad, auto&) { bad.rules.contact = 9; }), GW_BAD_RULES);
  EXPECT_EQ(start_with([](auto&, gw_character& bad) { bad.name = "sue"; }), GW_BAD_CAST);
  EXPECT_EQ(gw_world_step(world, 5), GW_BAD_ARGUMENT);
  EXPECT_EQ(gw_world_step_at(world, {-1, 0}, GW_UP), GW_OFF_THE_MAP);
  EXPECT_EQ(gw_world_eat_ghost(world, 1), GW_BAD_ARGUMENT);
  EXPECT_EQ(before, std::pair(blocks.state, blocks.scratch));

  Blocks copy{setup, gw_world_measure};
  EXPECT_EQ(gw_world_resume(&setup, &copy.memory, &world), GW_FOREIGN_STATE);
  std::memcpy(copy.memory.state, blocks.memory.state, copy.memory.state_bytes);
  EXPECT_EQ(gw_world_resume(&setup, &copy.memory, &world), GW_OK);
}

TEST_F(OwnGhostInC, ARuleInThePathfindersPlaceIsGivenDistances) {
  ASSERT_EQ(gw_character_named("pathfinder", &ghost), GW_OK);
  ASSERT_EQ(gw_survey("P__G\n__##", GW_WRAP_NONE, storage.data(), storage.size(), &setup.board),
            GW_OK);
  std::uint32_t least = UINT32_MAX;
  ghost.context = &least;
  ghost.rule = [](const gw_view* view, void* context, gw_choices* choices) {
    auto& seen = *static_cast<std::uint32_t*>(context);
    seen = std::min(seen, view->distances[GW_LEFT]);
    choices->weights[GW_LEFT] = 1;
  };
  EXPECT_EQ(column_after_three_steps(), 0);
  EXPECT_LE(least, 1U);
}

TEST_F(OwnGhostInC, ARoutineWaitsTurnsRemembersAndWalks) {
  ghost = gw_character{};
  ghost.routine = [](const gw_senses* senses, void*, gw_action* action) {
    EXPECT_EQ(senses->player_count, 0U);
    if (action->memory.turns++ == 0) {
      EXPECT_EQ(gw_way_to(senses, {7, 0}).length, 3U);
      EXPECT_EQ(gw_way_to(senses, {7, 0}).exits, 1 << GW_RIGHT);
      EXPECT_EQ(gw_way_to(senses, {8, 0}).length, UINT32_MAX);
      gw_go_to(senses, {-1, 0}, action);
      action->facing = GW_UP;
      return;
    }
    EXPECT_EQ(senses->facing, senses->tile.x == 4 ? GW_UP : GW_RIGHT);
    gw_go_to(senses, {7, 0}, action);
  };
  EXPECT_EQ(column_after_three_steps(), 6);
}

TEST_F(OwnGhostInC, ARoutineMayLeaveATurnToABuiltInOne) {
  ghost.routine = [](const gw_senses* senses, void*, gw_action* action) {
    ASSERT_EQ(senses->player_count, 1U);
    EXPECT_EQ(tile_at(senses->players[0]), (Tile{0, 0}));
    EXPECT_EQ(gw_act_as("blinky", senses, action), GW_BAD_ARGUMENT);
    EXPECT_EQ(gw_act_as("runner", senses, action), GW_OK);
  };
  ghost.reads_players = true;
  const int own = column_after_three_steps();
  ASSERT_EQ(gw_character_named("runner", &ghost), GW_OK);
  EXPECT_EQ(column_after_three_steps(), own);
  EXPECT_GT(own, 4);
}

TEST_F(OwnGhostInC, FieldsThatAnOlderProgramLeavesAtZeroMeanTheUsual) {
  ghost.speed = 0;
  setup.rules.players = 0;
  EXPECT_EQ(column_after_three_steps(), 1);
}

}  // namespace
}  // namespace ghostwalk::test
