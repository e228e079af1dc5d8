// Several players, and ghosts that must first see one.
#include <algorithm>

#include "support/games.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

constexpr std::string_view two_players = R"(
#####################
#P________G________P#
#_#################_#
#___________________#
#####################)";

/// Returns each event of one kind in some frames of standing still, as its ghost and its player.
std::vector<std::pair<int, int>> events_in(World& world, int frames, EventKind kind) {
  std::vector<std::pair<int, int>> found;
  for (int frame = 0; frame < frames; ++frame) {
    for (const Event& event : *world.step(std::span<const Input>{})) {
      if (event.kind == kind) found.emplace_back(event.ghost, event.player);
    }
  }
  return found;
}

TEST(Players, EachHasHisOwnStartAndAGameHasOneUntilItAsks) {
  Bench bench{two_players, {}};
  EXPECT_EQ(bench.world()->step(std::array<Input, 2>{Input{}, Input{}}).status(),
            Status::bad_argument);
  EXPECT_EQ(bench.tile_mover()->report({{1, 1}}, 1), Status::bad_argument);
  bench.setup.rules.players = 3;
  const auto world = bench.world();
  const auto mover = bench.tile_mover();
  for (const auto& [number, x] : {std::pair{0U, 1}, {1U, 19}, {2U, 1}}) {
    EXPECT_EQ(world->player(number).tile, (Tile{x, 1}));
    EXPECT_EQ(mover->player(number).tile, (Tile{x, 1}));
  }
  bench.setup.rules.players = 9;
  EXPECT_EQ(validate(bench.current()), Status::bad_rules);
}

TEST(Players, OneIsSteeredAndOneReportedAndEventsNameThem) {
  Bench bench{"P._____.P.", {}};
  bench.setup.rules.players = 2;
  auto world = bench.world();
  std::vector<std::pair<int, int>> meals;
  for (int frame = 0; frame < 12; ++frame) {
    const std::array inputs{Input{Direction::right},
                            Input{centre_of({frame == 0 ? 8 : 7, 0}), Direction::left}};
    for (const Event& event : *world->step(inputs)) meals.emplace_back(event.player, event.x);
  }
  EXPECT_EQ(meals, (std::vector<std::pair<int, int>>{{1, 7}, {0, 1}}));
}

TEST(Players, AGhostCatchesTheNearerAndThenTheOther) {
  Bench bench{two_players, {starting_at(pathfinder, {13, 1}, Direction::up)}};
  bench.setup.rules.players = 2;
  auto world = bench.world();
  EXPECT_EQ(events_in(*world, 70, EventKind::caught), (std::vector{std::pair{0, 1}}));
  EXPECT_FALSE(world->is_over());
  EXPECT_EQ(events_in(*world, 400, EventKind::caught), (std::vector{std::pair{0, 0}}));
  EXPECT_TRUE(world->is_over());

  ASSERT_EQ(world->set_playing(0, false), Status::ok);
  world->next_life();
  EXPECT_EQ(world->player(0).presence, Presence::absent);
  EXPECT_EQ(events_in(*world, 70, EventKind::caught), (std::vector{std::pair{0, 1}}));
  EXPECT_TRUE(world->is_over());
  ASSERT_EQ(world->set_playing(0, true), Status::ok);
  EXPECT_EQ(events_in(*world, 400, EventKind::caught), (std::vector{std::pair{0, 0}}));
}

TEST(Players, PatienceFindsEachOfThem) {
  Bench bench{"#######\n#P###P#\n#_###_#\n#__G__#\n#######", {phantom_1_0}};
  bench.setup.rules.players = 2;
  auto world = bench.world();
  EXPECT_EQ(events_in(*world, 500, EventKind::caught).size(), 2U);
}

TEST(Players, PreyOnHisTileDoesNotHideAHunter) {
  Bench bench{
      "P__",
      {starting_at(runner, {0, 0}, Direction::up), starting_at(blinky, {1, 0}, Direction::left)}};
  auto mover = bench.tile_mover();
  EXPECT_EQ(mover->step(), 1U);
  EXPECT_TRUE(has_event(mover->events(), EventKind::caught));
}

TEST(Fault30, AGhostKeepsToItsPlayerUntilAnotherIsNearerByMoreThanTheMargin) {
  for (int x = 11; x < 20; ++x) {
    // A phantom goes straight towards whomever it hunts, and turns round freely.
    Bench bench{two_players, {starting_at(phantom_1_0, {10, 1}, Direction::up)}};
    bench.setup.rules.players = 2;
    auto mover = bench.tile_mover();
    ASSERT_EQ(mover->report({{x, 1}}, 1), Status::ok);
    mover->step();
    EXPECT_EQ(mover->pose(0).tile.x, 9 - (x - 10) > 3 ? 11 : 9) << x;
    if (x > 11) continue;
    ASSERT_EQ(mover->events().size(), 1U);
    EXPECT_EQ(mover->events()[0].player, 1);
  }
}

TEST(Sighted, AGhostWandersUntilItSeesHuntsWhereHeWasAndThenGivesUp) {
  Bench bench{two_players, {starting_at(pathfinder, {10, 1}, Direction::left)}};
  bench.cast[0].sight = 5;
  bench.cast[0].search = 6;
  auto mover = bench.tile_mover();
  ASSERT_EQ(mover->report({{4, 1}}), Status::ok);
  EXPECT_FALSE(mover->sees(0));
  mover->step();
  EXPECT_TRUE(mover->sees(0));
  mover->step();
  EXPECT_EQ(mover->memory(0).alert, Alert::chase);
  EXPECT_TRUE(has_event(mover->events(), EventKind::alert_changed));

  ASSERT_EQ(mover->report({{15, 3}}), Status::ok);
  for (int turn = 0; turn <= 6; ++turn) {
    mover->step();
    EXPECT_EQ(mover->memory(0).alert, Alert::search) << turn;
    EXPECT_EQ(mover->memory(0).tile, (Tile{4, 1}));
  }
  mover->step();
  EXPECT_EQ(mover->memory(0).alert, Alert::patrol);
}

TEST(Sighted, ANoiseCarriesByWalkingAndNotThroughWalls) {
  // The noise is 2 tiles away through the wall, and 20 steps by walking.
  for (const auto& [loudness, alert] : {std::pair{19U, Alert::patrol}, {20U, Alert::search}}) {
    Bench bench{two_players, {starting_at(blinky, {10, 1}, Direction::left)}};
    bench.cast[0].sight = 1;
    auto world = bench.world();
    ASSERT_EQ(world->noise({10, 3}, loudness), Status::ok);
    events_in(*world, 2, EventKind::alert_changed);
    EXPECT_EQ(world->memory(0).alert, alert);
    EXPECT_EQ(world->noise({10, 9}, loudness), Status::off_the_map);
  }
}

}  // namespace
}  // namespace ghostwalk::test
