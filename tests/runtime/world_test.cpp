#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace ghostwalk::test {
namespace {

std::vector<EventKind> kinds_in(Events events) {
  std::vector<EventKind> kinds;
  for (const Event& event : events) kinds.push_back(event.kind);
  return kinds;
}

TEST(World, TellsTheWholeStoryInEvents) {
  Bench bench{"P.o______G" + std::string(30, '_') + ".", {blinky}};
  bench.stage.elroy_items = {};
  bench.stage[Gait::frightened] = {};
  bench.stage[Gait::ghost] = tiles_per_second(1);
  auto world = bench.world();
  std::vector<EventKind> story;
  for (int frame = 0; frame < 999 && !world->is_over(); ++frame) {
    for (const EventKind kind : kinds_in(world->step(Direction::right))) story.push_back(kind);
  }
  using enum EventKind;
  EXPECT_EQ(story, (std::vector{dot_eaten, energizer_eaten, mode_changed, ghost_eaten, revived,
                                mode_changed, left_house, dot_eaten, cleared}));
  const std::vector<std::byte> at_the_end = world->save();
  EXPECT_TRUE(world->step(Direction::left).empty());
  EXPECT_EQ(world->save(), at_the_end);

  world->next_level();
  EXPECT_EQ(world->state().common.level, 2U);
  EXPECT_EQ(world->item_at({2, 0}), mark::energizer);
}

TEST(World, ALevelWithNoItemsNeverClearsAndHasNoElroy) {
  Bench bench{maze_b};
  bench.setup.rules.contact = Contact::none;
  auto world = bench.world();
  EXPECT_EQ(frames_until(*world, 500,
                         [](const World& now) { return now.is_over() || now.state().elroy > 0; }),
            -1);
}

TEST(World, AReportedPlayerEatsAlongAWalkButNotAJump) {
  Bench bench{"P...\n###.\n.#..", {}};
  auto world = bench.world();
  EXPECT_EQ(world->step(Pose{{1, 0}})->size(), 1U);
  EXPECT_EQ(world->step(Pose{{3, 2}})->size(), 4U);
  EXPECT_EQ(world->step(Pose{{0, 2}})->size(), 1U);
  EXPECT_EQ(world->item_at({2, 2}), mark::dot);
  EXPECT_TRUE(world->step(Pose{{1, 1}})->empty());
}

TEST(World, AFastPlayerWhoFollowsAFastGhostDoesNotTouchIt) {
  Bench bench{std::string(90, '_'), {starting_at(blinky, {5, 0}, Direction::right)}, Wrap::x};
  bench.set_speeds(tiles_per_second(6 * frames_per_second));
  auto world = bench.world();
  ASSERT_TRUE(world->step(Pose{{0, 0}, Direction::right}));
  ASSERT_EQ(world->place_ghost(0, {{3, 0}, Direction::right}), Status::ok);
  for (int frame = 1; frame < 100; ++frame) {
    ASSERT_TRUE(world->step(Pose{{frame * 6 % 90, 0}, Direction::right})->empty()) << frame;
  }
}

TEST(World, GhostsThatWaitOnAHiddenHouseTouchNobody) {
  Bench bench{"P________G", {starting_at(phantom_1_0, {0, 0}, Direction::left), inky}};
  bench.cast.insert(bench.cast.begin(), bench.cast[0]);
  marks_of(bench.setup.board, bench.storage, {9, 0}) = 0;
  bench.stage[Gait::ghost] = {};
  auto world = bench.world();
  ASSERT_EQ(world->place_player({{9, 0}}), Status::ok);
  EXPECT_GT(frames_until(*world, 999, [](const World& now) { return now.is_over(); }), 240);
}

TEST(World, AGhostTurnsBackFromADoorThatClosesAndUsesOneThatOpens) {
  Bench bench{maze_a, {starting_at(pathfinder, {3, 1}, Direction::right)}};
  auto world = bench.world();
  const Ghost& ghost = world->ghosts()[0];
  frames_until(*world, 9, [&](const World&) { return !is_centred(ghost.pixel); });
  EXPECT_EQ(world->set_open({7, 0}, false), Status::off_the_map);
  ASSERT_EQ(world->set_open({4, 1}, false), Status::ok);
  ASSERT_EQ(world->set_open({1, 6}, true), Status::ok);
  EXPECT_EQ(route_of(*world, 8).back(), (Tile{1, 7}));

  world->next_level();
  EXPECT_TRUE(world->board().grid.is_open({4, 1}));
  bench.setup.board.has_fixed_walls = true;
  EXPECT_EQ(bench.world()->set_open({1, 6}, true), Status::walls_are_fixed);
}

TEST(World, AForecastIsThePathThatALoneGhostThenTakes) {
  for (const Character& character : {blinky, pathfinder}) {
    Bench bench{classic_maze, {character}, Wrap::x};
    auto world = bench.world();
    world->reverse();
    const std::vector<std::byte> before = world->save();
    std::vector<Tile> path;
    world->forecast(0, [&](Tile tile) { return path.push_back(tile), true; });
    EXPECT_EQ(world->save(), before);
    EXPECT_EQ(path.back(), world->target(0));
    path.erase(path.begin());
    EXPECT_EQ(route_of(*world, path.size()), path);
  }
}

TEST(World, AForecastAimsAfreshOnEachTileAndStopsWhereAWhimMayStrike) {
  const auto forecast = [](World& world) {
    std::vector<Tile> path;
    world.forecast(0, [&](Tile tile) { return path.push_back(tile), path.size() < 80; });
    return path;
  };
  Bench bench{classic_maze, {starting_at(clyde, {1, 1}, Direction::up)}, Wrap::x};
  bench.setup.rules.patience = 0;
  auto world = bench.world();
  const std::vector<Tile> path = forecast(*world);
  ASSERT_EQ(path.size(), 80U);
  EXPECT_EQ(route_of(*world, 79), std::vector(path.begin() + 1, path.end()));

  bench.cast[0].whim = 1;
  world = bench.world();
  EXPECT_EQ(forecast(*world).back(), (Tile{6, 1}));
}

TEST(World, MsPacMansTunnelsAreSlowOnThreeLevelsOnly) {
  for (const std::uint32_t level : {3U, 4U}) {
    std::array<std::uint8_t, classic_bytes> storage{};
    auto world = Game::start(classic(storage, ms_rules), {level});
    ASSERT_EQ(world->place_ghost(0, {{2, 14}}), Status::ok);
    EXPECT_EQ(world->ghosts()[0].gait, level == 3 ? Gait::tunnel : Gait::ghost);
  }
}

template <class Mover>
void expect_refusals() {
  using Spoil = std::function<void(Bench&)>;
  const std::vector<std::pair<Status, Spoil>> faults{
      {Status::bad_board, [](Bench& bench) { bench.setup.board = {}; }},
      {Status::bad_board,
       [](Bench& bench) { bench.setup.board.marks = bench.setup.board.marks.first(3); }},
      {Status::bad_board, [](Bench& bench) { bench.setup.board.corners[1].x = INT32_MIN; }},
      {Status::bad_start,
       [](Bench& bench) {
         bench.setup.board.player_start = {-9, INT32_MAX};
       }},
      {Status::bad_start,
       [](Bench& bench) {
         bench.cast[0].start = Pose{{0, 0}};
       }},
      {Status::bad_house,
       [](Bench& bench) {
         bench.setup.board.house.gate = {2, 2};
       }},
      {Status::bad_house, [](Bench& bench) { bench.setup.board.house.depth = 0; }},
      {Status::bad_cast, [](Bench& bench) { bench.cast[0].rule = nullptr; }},
      {Status::bad_cast, [](Bench& bench) { bench.cast[0].whim = 257; }},
      {Status::bad_rules, [](Bench& bench) { bench.setup.rules.fright.draws.odds = {}; }},
      {Status::bad_rules, [](Bench& bench) { bench.setup.rules.rom = bench.storage; }},
      {Status::bad_speed, [](Bench& bench) { bench.stage[Gait::eyes] = {}; }},
      {Status::bad_speed, [](Bench& bench) { bench.stage[Gait::ghost] = tiles_per_second(961); }},
      {Status::too_little_memory, [](Bench& bench) { bench.cast.resize(50); }}};
  Bench good{maze_b};
  const std::vector<std::byte> before = BasicGame<Mover>::start(good.current())->save();
  std::vector<std::byte> state = before;
  std::vector<std::byte> scratch(1 << 16);
  for (const auto& [status, spoil] : faults) {
    Bench bad{maze_b};
    spoil(bad);
    EXPECT_EQ(Mover::start(bad.current(), state, scratch).status(), status);
  }
  EXPECT_EQ(Mover::start(good.current(), state, scratch, {.level = 0}).status(),
            Status::bad_argument);
  EXPECT_EQ(Mover::start(good.current(), state, std::span{scratch}.subspan(1)).status(),
            Status::misaligned_memory);
  EXPECT_EQ(Mover::resume(Bench{"__"}.current(), state, scratch).status(), Status::foreign_state);
  EXPECT_EQ(state, before);
}

TEST(Movers, ABadSetupIsAnErrorThatLeavesTheStateUntouched) {
  expect_refusals<World>();
  expect_refusals<TileMover>();
}

constexpr Baked<2 * maze_a.size()> baked_level{[](auto storage) {
  Setup setup{*survey(maze_a, Wrap::none, storage)};
  setup.rules.cast = built_in_ghosts;
  return setup;
}};

template <class Mover>
void expect_embedded_to_match(auto play) {
  const Opening opening{.level = 2, .seed = 7, .clock = 3};
  Embedded<Mover, baked_level> embedded{opening};
  auto owned = BasicGame<Mover>::start(baked_level.setup, opening);
  ASSERT_EQ(embedded.status(), Status::ok);
  for (int frame = 0; frame < 600; ++frame) {
    ASSERT_TRUE(std::ranges::equal(embedded.state(), owned->save())) << frame;
    play(*embedded);
    play(*owned);
  }
  EXPECT_GT(embedded->state().common.decisions, 5U);
  EXPECT_EQ((Embedded<Mover, baked_level>{{.level = 0}}.status()), Status::bad_argument);
}

TEST(Movers, AnEmbeddedOneHasTheSameStateAsOneThatIsStarted) {
  expect_embedded_to_match<World>([](World& world) {
    if (world.is_over()) world.next_life();
    world.step(Stick{});
  });
  expect_embedded_to_match<TileMover>([](TileMover& mover) { mover.step(); });
}

TEST(World, TheLargestCastTakesTheThreeSeatsInTurn) {
  Bench bench{classic_maze, std::vector(max_ghosts, pinky), Wrap::x};
  const auto world = bench.world();
  for (std::size_t ghost = 1; ghost < max_ghosts; ++ghost) {
    ASSERT_EQ(world->ghosts()[ghost].across, bench.setup.board.house.seats.at((ghost - 1) % 3));
  }
}

TEST(TileMover, PhantomsBlockOneAnotherAndOnlyTheChosenMove) {
  Bench bench{"P#___",
              {starting_at(phantom_1_0, {2, 0}, Direction::left),
               starting_at(phantom_1_0, {4, 0}, Direction::left)}};
  auto mover = bench.tile_mover();
  mover->step(std::array{true, false});
  EXPECT_EQ(mover->ghosts()[1].tile, (Tile{4, 0}));
  for (int i = 0; i < 5; ++i) mover->step();
  EXPECT_EQ(mover->ghosts()[1].tile, (Tile{3, 0}));
}

TEST(Movers, ARuleThatPicksAWallMovesNobodyIntoIt) {
  Bench bench{"P#__",
              {starting_at({.rule = [](const View&) { return Choices{only(Direction::left)}; }},
                           {3, 0}, Direction::left)}};
  auto world = bench.world();
  auto mover = bench.tile_mover();
  for (int i = 0; i < 50; ++i) world->step(Stick{}), mover->step();
  EXPECT_EQ(world->ghosts()[0].pixel, centre_of({2, 0}));
  EXPECT_EQ(mover->ghosts()[0].tile, (Tile{2, 0}));
}

}  // namespace
}  // namespace ghostwalk::test
