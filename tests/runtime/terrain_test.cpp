// One-way tiles, teleporters, costs and doors, and changes to the board during play.
#include <algorithm>
#include <map>

#include "support/random_benches.hpp"

namespace ghostwalk::test {
namespace {

using enum Direction;

constexpr std::string_view long_ring = R"(
###########
#G_______P#
#_#######_#
#_________#
###########)";

/// Returns the steps after which the tile mover's ghosts touch the player, or -1.
int steps_to_touch(auto&& mover, int most = 2000) {
  for (int steps = 1; steps <= most; ++steps) {
    if (mover.step()) return steps;
  }
  return -1;
}

int frames_to_catch(auto&& world, int most = 5000) {
  return frames_until(world, most, [](const World& now) { return now.state().is_caught; });
}

/// Returns the least cost of a walk that never reverses outside a dead end, by a plain search.
int least_cost(const BoardGraph& graph, Pose start, Tile goal) {
  std::vector<bool> is_done(4 * graph.grid.size());
  for (std::multimap<int, Pose> open{{0, start}}; !open.empty(); open.erase(open.begin())) {
    const auto [cost, pose] = *open.begin();
    if (pose.tile == goal) return cost;
    const std::size_t number = 4 * graph.grid.index(pose.tile) + index_of(pose.heading);
    if (is_done[number]) continue;
    is_done[number] = true;
    for (const Direction exit : View{graph.exits(pose.tile), pose.heading}.allowed()) {
      const Tile next = graph.destination(pose.tile, exit);
      open.emplace(cost + static_cast<int>(graph.cost(next)), Pose{next, exit});
    }
  }
  return -1;
}

TEST(Terrain, APathfinderTakesTheLeastTotalCostOnAnyTerrain) {
  for_any_bench(
      [](Bench& bench, Random& random) {
        add_any_terrain(bench, random);
        bench.cast = {pathfinder};
        bench.stage.schedule = {};
        auto mover = bench.tile_mover();
        const Tile goal = any_tile(mover->grid(), random);
        const Pose start{any_tile(mover->grid(), random), tie_order[random() % 4]};
        if (!mover->grid().is_open(goal) || goal == start.tile) return;
        RC_ASSERT(mover->report({goal}) == Status::ok);
        if (mover->place(0, start) != Status::ok) return;
        const int least = least_cost(mover->graph(), start, goal);
        RC_ASSERT(steps_to_touch(*mover, 600) == least);
      },
      40);
}

TEST(Fault27, ArrivingOnAPadSendsNobodyOn) {
  Bench bench{long_ring, {starting_at(pathfinder, {1, 1}, right)}};
  bench.terrain = {teleporter({2, 1}, {7, 1})};
  auto mover = bench.tile_mover();
  mover->step();
  EXPECT_EQ(mover->pose(0), (Pose{{7, 1}, right}));
  EXPECT_EQ(steps_to_touch(*mover), 2);
  auto world = bench.world();
  EXPECT_EQ(route_of(*world, 3), (std::vector<Tile>{{7, 1}, {8, 1}, {9, 1}}));
}

TEST(Fault28, AWayIsFoundThroughATeleporterAlone) {
  const std::string_view rooms = "G___#___P";
  const std::array pads{teleporter({3, 0}, {5, 0})};
  std::array<std::uint8_t, 18> storage{};
  ghostwalk::Setup setup{*survey(rooms, Wrap::none, storage, pads)};
  const std::array cast{pathfinder};
  setup.rules.cast = cast;
  EXPECT_EQ(steps_to_touch(*TileGame::start(setup)), 6);
  EXPECT_GT(frames_to_catch(*Game::start(setup), 80), 0);
}

TEST(Fault29, CostsAddUp) {
  // The short way enters 8 tiles, and the long way 12.
  for (const auto& [cost, steps] : {std::pair{1, 8}, {4, 11}, {5, 12}, {255, 12}}) {
    Bench bench{long_ring, {starting_at(pathfinder, {1, 1}, up)}};
    bench.terrain = {costly({5, 1}, static_cast<std::uint8_t>(cost))};
    auto mover = bench.tile_mover();
    ASSERT_EQ(mover->place(0, {{1, 1}, right}), Status::ok);
    EXPECT_EQ(steps_to_touch(*mover), steps) << cost;
  }
}

TEST(Fault31, APathfinderTurnsFromABlastThatSlowsNobody) {
  Bench bench{long_ring, {starting_at(pathfinder, {2, 1}, right)}};
  auto mover = bench.tile_mover();
  auto world = bench.world();
  frames_until(*world, 9, [](const World& now) { return !is_centred(now.ghosts()[0].pixel); });
  for (const Tile tile : {Tile{3, 1}, Tile{4, 1}}) {
    ASSERT_EQ(mover->set_cost(tile, 100, false), Status::ok);
    ASSERT_EQ(world->set_cost(tile, 100, false), Status::ok);
  }
  EXPECT_EQ(steps_to_touch(*mover), 13);
  EXPECT_EQ(route_of(*world, 2), (std::vector<Tile>{{1, 1}, {1, 2}}));

  // One that is in the blast leaves by the nearer end, at full speed.
  ASSERT_EQ(mover->place(0, {{3, 1}, right}), Status::ok);
  ASSERT_EQ(mover->set_cost({5, 1}, 100, false), Status::ok);
  EXPECT_EQ(steps_to_touch(*mover), 14);
}

TEST(Terrain, TimeInTheWorldGoesByCostAndByEachGhostsOwnSpeed) {
  const auto frames_for = [](std::uint8_t cost, std::uint16_t speed) {
    Bench bench{"G__________P", {starting_at(pathfinder, {0, 0}, right)}};
    bench.setup.rules.patience = 0;
    bench.set_speeds(Speed{Speed::one_pixel / 2});
    bench.cast[0].speed = speed;
    bench.terrain = {costly({5, 0}, cost)};
    return frames_to_catch(*bench.world());
  };
  const int plain = frames_for(1, 100);
  EXPECT_NEAR(plain, 85, 1);
  EXPECT_EQ(frames_for(4, 100), plain + 3 * 8);
  EXPECT_EQ(frames_for(255, 100), plain + 254 * 8);
  EXPECT_NEAR(frames_for(1, 50), plain * 2, 1);
  EXPECT_NEAR(frames_for(1, 500), plain / 5.0, 1);
}

TEST(Terrain, AGhostOfTheTileMoverTakesItsOwnShareOfSteps) {
  for (const auto& [speed, steps] : {std::pair{100, 10}, {50, 20}, {30, 34}, {250, 4}, {800, 2}}) {
    Bench bench{"G_________P_____", {starting_at(pathfinder, {0, 0}, right)}};
    bench.cast[0].speed = static_cast<std::uint16_t>(speed);
    EXPECT_EQ(steps_to_touch(*bench.tile_mover()), steps) << speed;
  }
}

TEST(Terrain, APlayerCannotSlipPastAGhostThatIsEnteringHisCostlyTile) {
  Bench bench{"GP_", {starting_at(pathfinder, {0, 0}, right)}};
  bench.terrain = {costly({1, 0}, 5)};
  for (const auto& [tile, is_touched] : {std::pair{Tile{0, 0}, true}, {Tile{2, 0}, false}}) {
    auto mover = bench.tile_mover();
    EXPECT_FALSE(mover->step());
    ASSERT_EQ(mover->report({tile}), Status::ok);
    EXPECT_EQ(mover->step().has_value(), is_touched);
  }
}

TEST(Terrain, AOneWayTileBindsWhomItNames) {
  for (const Binds binds : {Binds::both, Binds::players, Binds::enemies}) {
    Bench bench{long_ring, {starting_at(pathfinder, {1, 1}, right)}};
    bench.terrain = {one_way({5, 1}, left, binds), one_way({8, 1}, right, binds)};
    auto mover = bench.tile_mover();
    ASSERT_EQ(mover->place(0, {{1, 1}, right}), Status::ok);
    EXPECT_EQ(steps_to_touch(*mover), binds == Binds::players ? 8 : 12);

    bench.cast.clear();
    auto world = bench.world();
    for (int frame = 0; frame < 200; ++frame) world->step(left);
    EXPECT_EQ(world->player().tile.x, binds == Binds::enemies ? 1 : 9);
  }
}

TEST(Terrain, AKeyOpensItsDoorAndTheEnemyBehindItComesOut) {
  Bench bench{"G___.P__", {pathfinder}};
  bench.terrain = {door({2, 0}, {7, 0})};
  bench.setup.board.has_fixed_walls = true;
  auto world = bench.world();
  auto mover = bench.tile_mover();
  EXPECT_EQ(frames_to_catch(*world, 900), -1);
  EXPECT_EQ(steps_to_touch(*mover, 50), -1);

  EXPECT_TRUE(has_event(*world->step(Pose{{7, 0}}), EventKind::door_opened));
  ASSERT_EQ(mover->report({{7, 0}}), Status::ok);
  EXPECT_TRUE(has_event(mover->events(), EventKind::door_opened));
  EXPECT_GT(frames_to_catch(*world, 200), 0);
  EXPECT_GT(steps_to_touch(*mover, 9), 0);

  world->next_life();
  EXPECT_TRUE(world->board().grid.is_open({2, 0}));
  world->next_level();
  EXPECT_FALSE(world->board().grid.is_open({2, 0}));
}

TEST(Terrain, AReportedPlayerWhoTeleportsEatsNothingBetweenThePads) {
  Bench bench{"P_....._", {}};
  bench.terrain = {teleporter({1, 0}, {7, 0})};
  for (const bool stops_on_pad : {false, true}) {
    auto world = bench.world();
    ASSERT_TRUE(world->step(Pose{{0, 0}}));
    ASSERT_TRUE(world->step(Pose{{stops_on_pad ? 1 : 0, 0}}));
    ASSERT_TRUE(world->step(Pose{{7, 0}}));
    EXPECT_EQ(world->state().items_eaten, 0U);
  }
}

TEST(Terrain, BadTerrainAndBadCostsAreRefused) {
  Bench bench{long_ring};
  for (const Terrain& piece : {teleporter({1, 1}, {0, 0}), teleporter({1, 1}, {99, 1}),
                               teleporter({1, 1}, {1, 1}), costly({1, 1}, 0), door({-1, 0})}) {
    bench.terrain = {piece};
    EXPECT_EQ(validate(bench.current()), Status::bad_terrain);
  }
  bench.terrain.clear();
  EXPECT_EQ(bench.world()->set_cost({1, 1}, 0), Status::bad_terrain);
  EXPECT_EQ(bench.world()->set_cost({1, 1}, 256), Status::bad_terrain);
  EXPECT_EQ(bench.tile_mover()->set_cost({1, 9}, 2), Status::off_the_map);
  bench.setup.board.has_fixed_walls = true;
  EXPECT_EQ(bench.tile_mover()->set_cost({1, 1}, 2), Status::walls_are_fixed);
}

TEST(Walls, APlayerWalksOffHisBombAndCannotWalkBack) {
  Bench bench{long_ring, {}};
  auto world = bench.world();
  ASSERT_EQ(world->set_open({9, 1}, false), Status::ok);
  for (int frame = 0; frame < 20; ++frame) world->step(left);
  EXPECT_LT(world->player().tile.x, 8);
  for (int frame = 0; frame < 60; ++frame) world->step(right);
  EXPECT_EQ(world->player().tile, (Tile{8, 1}));
}

TEST(Walls, AGhostWalksOutOfATileThatClosesUnderIt) {
  Bench bench{long_ring, {starting_at(pathfinder, {4, 1}, right)}};
  auto world = bench.world();
  auto mover = bench.tile_mover();
  ASSERT_EQ(world->set_open({4, 1}, false), Status::ok);
  ASSERT_EQ(mover->set_open({4, 1}, false), Status::ok);
  EXPECT_GT(frames_to_catch(*world, 60), 0);
  EXPECT_EQ(steps_to_touch(*mover), 5);
}

TEST(Walls, EyesGetHomeThoughTheHiddenGateIsWalledUp) {
  Bench bench{long_ring, {starting_at(pathfinder, {5, 3}, right)}};
  auto world = bench.world();
  ASSERT_EQ(world->set_open(world->board().house.gate, false), Status::ok);
  ASSERT_EQ(world->eat_ghost(0), Status::ok);
  EXPECT_GT(frames_to_catch(*world), 0);
}

TEST(Walls, OpeningASealedRoomMakesItPlayable) {
  Bench bench{"P_G_#____", {pathfinder}};
  const Grid& grid = bench.setup.board.grid;
  for (int x = 5; x < 9; ++x) {
    grid.set_open(bench.storage, Wrap::none, {x, 0}, false);
    grid.seal(bench.storage, {x, 0});
  }
  auto mover = bench.tile_mover();
  EXPECT_FALSE(mover->grid().is_open({8, 0}));
  ASSERT_EQ(mover->set_open({4, 0}, true), Status::ok);
  ASSERT_EQ(mover->report({{8, 0}}), Status::ok);
  EXPECT_GT(steps_to_touch(*mover, 12), 0);
}

TEST(Walls, APlayerOneTileIntoATunnelIsAtItsOtherEnd) {
  Bench bench{"P_____.", {}, Wrap::x};
  auto world = bench.world();
  auto mover = bench.tile_mover();
  ASSERT_TRUE(world->step(Pose{{0, 0}}));
  EXPECT_TRUE(has_event(*world->step(Pixel{-1, 4}, left), EventKind::dot_eaten));
  EXPECT_EQ(world->player().pixel, (Pixel{55, 4}));
  ASSERT_EQ(mover->report({{7, 0}}), Status::ok);
  EXPECT_EQ(mover->player().tile, (Tile{0, 0}));
}

}  // namespace
}  // namespace ghostwalk::test
