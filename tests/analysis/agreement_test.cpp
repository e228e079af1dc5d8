// What the analysis proves of a ghost is what both movers play.
#include <algorithm>
#include <numeric>

#include <ghostwalk/analysis.hpp>

#include "support/games.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

/// A hunter's start, its leader's, and where the player stands.
struct Duel {
  Hunter hunter;
  Starts starts;
  Pose player;
};

/// Plays a duel, and returns the tiles that the hunter enters, as far as the player's.
template <class Mover>
std::vector<Tile> route_in(Bench& bench, const Duel& duel, std::size_t steps) {
  bench.cast = {duel.hunter.ghost};
  if (duel.hunter.leader) bench.cast.insert(bench.cast.begin(), *duel.hunter.leader);
  bench.cast.front().leads = true;
  BasicGame<Mover> game = *BasicGame<Mover>::start(bench.current());
  const auto place = [&](std::size_t ghost, Pose pose) {
    if constexpr (std::is_same_v<Mover, World>) {
      EXPECT_EQ(game.place_ghost(ghost, pose), Status::ok);
    } else {
      EXPECT_EQ(game.place(ghost, pose), Status::ok);
    }
  };
  if (duel.hunter.leader) place(0, *duel.starts.leader);
  place(bench.cast.size() - 1, *duel.starts.ghost);

  std::vector<Tile> route{duel.starts.ghost->tile};
  for (std::size_t i = 0; i < 10 * steps && route.size() <= steps; ++i) {
    if constexpr (std::is_same_v<Mover, World>) {
      EXPECT_TRUE(game.step(duel.player));
    } else {
      EXPECT_EQ(game.report(duel.player), Status::ok);
      game.step();
    }
    if (game.ghosts().back().tile != route.back()) route.push_back(game.ghosts().back().tile);
    if (route.back() == duel.player.tile) break;
  }
  return route;
}

/// Readies a bench so that nothing but the hunter's own rule steers it.
void isolate(Bench& bench) {
  bench.setup.rules.ghosts_part = false;
  bench.setup.rules.contact = Contact::none;
  bench.setup.rules.patience = 0;
  bench.setup.board.marks = {};
  bench.set_speeds(bench.stage[Gait::ghost]);
}

testing::AssertionResult holds_in_both_movers(Bench& bench, const Duel& duel) {
  const Verdict verdict = value_of(
      check_tile(bench.current(), duel.hunter, duel.player.tile, duel.player.heading, duel.starts));
  const bool is_random = duel.hunter.ghost.is_solid;
  const auto steps = static_cast<std::size_t>(
      verdict.mean_steps ? *verdict.mean_steps * (is_random ? 100 : 1) : 300);
  const std::vector<Tile> by_tiles = route_in<TileMover>(bench, duel, steps);
  const std::vector<Tile> by_pixels = route_in<World>(bench, duel, steps);
  for (const std::vector<Tile>& route : {by_tiles, by_pixels}) {
    const bool is_caught = route.back() == duel.player.tile;
    if (is_caught ? verdict.worst_chance == 0 : verdict.escapes == 0) {
      return testing::AssertionFailure() << "the verdict is wrong";
    }
    if (is_caught && !is_random && route.size() != steps + 1) {
      return testing::AssertionFailure() << "the time is wrong";
    }
  }
  if (is_random || by_tiles == by_pixels) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the movers take different ways";
}

TEST(LoneVerdicts, ClydesHoldsInBothMoversFromEveryStart) {
  Bench bench{R"(
###############
#o....#......o#
#.###.#.#.###.#
#...#...#...#.#
###.###.###.#.#
#...#...#...#.#
#.#.#.###.#.#.#
#.#.#.#...#...#
#.#.#.#.#.###.#
#......P#.....#
###############)"};
  isolate(bench);
  const Pose player{{3, 1}, Direction::right};
  for (const Pose start : all_poses(bench.setup.board.grid)) {
    if (start.tile == player.tile) continue;
    EXPECT_TRUE(holds_in_both_movers(bench, {{clyde}, {start}, player}))
        << start.tile.x << "," << start.tile.y;
  }
}

TEST(LoneVerdicts, EveryOneHoldsInBothMovers) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level(16);
    const Grid& grid = level.playfield.grid();
    RC_PRE(level.playfield.census().tiles > std::size_t{1});
    std::string text;
    for (Tile tile; tile.y < grid.height(); ++tile.y, text += '\n') {
      for (tile.x = 0; tile.x < grid.width(); ++tile.x) text += grid.is_open(tile) ? '_' : '#';
    }
    Bench bench{text, {}, level.playfield.wrap()};
    isolate(bench);
    Random random{any_from(0U, 1'000'000U)};
    const auto coin = [&] { return random() % 2 == 0; };
    std::vector<std::uint8_t> no_turn(grid.size());
    for (std::uint8_t& marks : no_turn) marks = random() % 8 == 0 ? random() % 16 : 0;
    bench.setup.board.marks = no_turn;

    const std::vector<Pose> poses = all_poses(grid);
    const auto any_pose = [&] { return poses[random() % poses.size()]; };
    std::vector<Hunter> hunters{{inky, blinky}, {inky, clyde}, {inky, pathfinder}, {inky, inky}};
    for (const Character& ghost : built_in_ghosts) {
      if (ghost.is_hunter()) hunters.push_back({ghost});
    }
    for (const Hunter& hunter : hunters) {
      bench.setup.rules.aiming = {coin(), coin(), coin(), coin()};
      bench.setup.rules.plans_at_frame_end = coin();
      const Duel duel{hunter, {any_pose(), any_pose()}, any_pose()};
      if (duel.starts.ghost->tile == duel.player.tile) continue;
      require(holds_in_both_movers(bench, duel) << ", for " << hunter.ghost.name << " led by "
                                                << hunter.leader.value_or(hunter.ghost).name);
    }
  }));
}

/// It takes the exit with the longest way to its target.
constexpr TargetedRule longest_way{[](const View& view) {
                                     Direction longest = view.allowed().first();
                                     for (const Direction exit : view.allowed()) {
                                       if (view.distances[exit] > view.distances[longest]) {
                                         longest = exit;
                                       }
                                     }
                                     return Choices{only(longest)};
                                   },
                                   {.distances = true}};
constexpr Target behind{[](const Scene& scene) { return scene.ahead_of_player(-1); },
                        {.facing = true}};
constexpr Character coward{.name = "coward", .target = behind, .rule = longest_way};

TEST(ANewBehaviour, GetsAGameAForecastAHeatMapAndAProof) {
  Bench bench{maze_b, {coward}};
  isolate(bench);
  const Duel duel{{coward}, {Pose{{3, 4}, Direction::up}}, {{3, 1}, Direction::up}};
  const std::vector<Tile> lower_ring{{3, 4}, {3, 3}, {2, 3}, {1, 3}, {1, 4},
                                     {1, 5}, {2, 5}, {3, 5}, {3, 4}};
  EXPECT_EQ(route_in<World>(bench, duel, 8), lower_ring);
  EXPECT_EQ(route_in<TileMover>(bench, duel, 8), lower_ring);

  auto game = bench.world();
  ASSERT_EQ(game->place_player(duel.player), Status::ok);
  ASSERT_EQ(game->place_ghost(0, *duel.starts.ghost), Status::ok);
  std::vector<Tile> forecast;
  game->forecast(0, [&](Tile tile) { return forecast.push_back(tile), forecast.size() < 9; });
  EXPECT_EQ(forecast, lower_ring);

  const auto [tile, facing] = duel.player;
  const HunterHeat heat = value_of(heat_of(bench.setup, duel.hunter, tile, facing, duel.starts));
  for (const Tile each : lower_ring) {
    EXPECT_DOUBLE_EQ(heat.shares[bench.setup.board.grid.index(each)], 1.0 / 8);
  }

  const Verdict verdict = value_of(check_tile(bench.setup, duel.hunter, tile, facing, duel.starts));
  EXPECT_EQ(verdict.basis, Basis::proved);
  EXPECT_EQ(verdict.worst_chance, 0);
  EXPECT_EQ(verdict.witness.value().trap_size, 8U);
}

TEST(ANewBehaviour, IsNotToldWhatItDidNotDeclareSoItsProofsStayTrue) {
  Bench bench{maze_b, {{.target = {behind.function, {}}}}};
  auto game = bench.world();
  for (const Direction facing : tie_order) {
    ASSERT_EQ(game->place_player({{1, 3}, facing}), Status::ok);
    EXPECT_EQ(game->target(0), (Tile{1, 4}));
  }
}

TEST(ANewBehaviour, TheShortestWayNeedsNoFlag) {
  Bench bench{maze_a};
  const Tile player = tile_of(bench.setup.board.player_start);
  EXPECT_GT(value_of(check_tile(bench.setup, {{.rule = greedy}}, player)).escapes, 0U);
  EXPECT_EQ(value_of(check_tile(bench.setup, {{.rule = shortest_way}}, player)).escapes, 0U);
}

template <class R>
constexpr bool can_step = requires(Grid grid, R rule, Random random) {
  step(grid, GhostState{}, rule, random);
};
static_assert(can_step<Frightened> && !can_step<decltype(greedy)>);

TEST(Parting, NeverTurnsAPathfinderFromAShortestWay) {
  EXPECT_TRUE(rc::check([] {
    Bench bench{random_maze(13, 7, 30, any_from(0U, 1'000'000U)), {pathfinder, pinky, inky, clyde}};
    isolate(bench);
    bench.setup.rules.ghosts_part = true;
    const Grid& grid = bench.setup.board.grid;
    const std::vector<Pose> poses = all_poses(grid);
    RC_PRE(!poses.empty());
    const auto any_pose = [&] { return poses[any_from<std::size_t>(0, poses.size() - 1)]; };
    std::rotate(bench.cast.begin(), bench.cast.begin() + any_from(0, 3), bench.cast.end());
    const Pose player = any_pose();
    auto world = bench.world();
    auto mover = bench.tile_mover();
    std::size_t hunter = 0;
    std::optional<Verdict> alone;
    for (std::size_t ghost = 0; ghost < bench.cast.size(); ++ghost) {
      const Pose start = any_pose();
      RC_ASSERT(world->place_ghost(ghost, start) == Status::ok);
      RC_ASSERT(mover->place(ghost, start) == Status::ok);
      if (!bench.cast[ghost].needs_distances()) continue;
      const Result<Verdict> verdict =
          check_tile(bench.setup, {pathfinder}, player.tile, {}, {start});
      RC_PRE(!!verdict);
      RC_PRE(verdict->mean_steps.has_value());
      hunter = ghost;
      alone = *verdict;
    }
    RC_ASSERT(mover->report(player) == Status::ok);
    Tile last = world->ghosts()[hunter].tile;
    for (int step = 0; step < alone->mean_steps; ++step) {
      mover->step();
      while (world->ghosts()[hunter].tile == last) RC_ASSERT(!!world->step(player));
      last = world->ghosts()[hunter].tile;
    }
    RC_ASSERT(last == player.tile && mover->ghosts()[hunter].tile == player.tile);
  }));
}

}  // namespace
}  // namespace ghostwalk::test
