// A large map has other searches than a small one, and they must give the same games.
#include <algorithm>
#include <string>

#include "support/random_benches.hpp"

namespace ghostwalk::test {
namespace {

/// Returns a little over 1,024 tiles, which are corridors or have walls at random.
std::string any_large_maze(Random& random) {
  const std::uint32_t width = std::array{2U, 8U, 32U, 33U, 47U, 300U}[random() % 6];
  const bool has_corridors = random() % 2 == 0;
  const std::uint32_t percent = random() % 45;
  std::string text;
  for (std::uint32_t y = 0; y * width <= 1024; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) {
      const bool is_wall = has_corridors && x % 2 == y % 2 ? x % 2 == 1 : random() % 100 < percent;
      text += is_wall && x + y > 0 ? '#' : '_';
    }
    text += '\n';
  }
  return text;
}

/// The last of the cast is left for the caller.
std::unique_ptr<Bench> any_large_bench(Random& random) {
  const std::vector cast(2 + random() % 6, pathfinder);
  auto bench =
      std::make_unique<Bench>(any_large_maze(random), cast, static_cast<Wrap>(random() % 4));
  for (Character& character : bench->cast) {
    character.target = std::array{at_player, ambush, flank}[random() % 3];
    character.corner = static_cast<Corner>(random() % 4);
    character.start = Pose{any_open_tile(bench->setup.board.grid, random), tie_order[random() % 4]};
    character.whim = random() % 2 == 0 ? 100 : 0;
    character.is_solid = random() % 6 == 0;
  }
  if (random() % 3 == 0) add_any_terrain(*bench, random);
  std::erase_if(bench->terrain,
                [](const Terrain& piece) { return piece.kind == TerrainKind::teleporter; });
  bench->set_speeds(tiles_per_second(60));
  bench->stage.schedule = scatter_and_chase({9, 9, 9, 9, 9});
  bench->setup.rules.contact = Contact::none;
  bench->setup.rules.patience = random() % 8;
  return bench;
}

void play_on_large_map(Game& world, std::size_t ghost, std::uint32_t roll) {
  if (roll % 16 == 0) RC_ASSERT(world.eat_ghost(ghost) == Status::ok);
  world.step(tie_order[roll / 16 % 4]);
}

void play_on_large_map(TileGame& mover, std::size_t /*ghost*/, std::uint32_t roll) {
  Random random{roll};
  if (roll % 8 == 0) RC_ASSERT(mover.report({any_open_tile(mover.grid(), random)}) == Status::ok);
  mover.count_frame();
  mover.step();
}

template <class AnyGame>
void expect_games_of_whole_fields() {
  EXPECT_TRUE(rc::check([] {
    Random random{any_from(0U, 1'000'000'000U)};
    const auto bench = any_large_bench(random);
    // One rule that reads every distance makes the whole level measure fields.
    const auto start = [&](bool only_shortest) {
      bench->cast.back().rule = {greedy.function,
                                 {.distances = true, .only_shortest = only_shortest}};
      return *AnyGame::start(bench->current());
    };
    std::array games{start(true), start(false)};
    const bool sets_costs = random() % 3 == 0;
    for (int frame = 0; frame < 50; ++frame) {
      const std::size_t ghost = random() % bench->cast.size();
      const Tile tile = games[0].pose(ghost).tile +
                        static_cast<int>(random() % 3) * step_of(tie_order[random() % 4]);
      const std::uint32_t change = random();
      const std::uint32_t roll = random();
      for (AnyGame& game : games) {
        if (change % 8 == 0) (void)game.set_open(tile, !game.board().grid.is_open(tile));
        if (change % 8 == 1 && sets_costs) (void)game.set_cost(tile, 1 + change / 8 % 4);
        play_on_large_map(game, ghost, roll);
      }
      RC_ASSERT(std::ranges::equal(games[0].save(), games[1].save()));
    }
  }));
}

TEST(LargeMap, TheWorldPlaysAsIfItMeasuredWholeFields) {
  expect_games_of_whole_fields<Game>();
}

TEST(LargeMap, TheTileMoverPlaysAsIfItMeasuredWholeFields) {
  expect_games_of_whole_fields<TileGame>();
}

std::string open_room(std::size_t side) {
  std::string text;
  for (std::size_t y = 0; y < side; ++y) text += std::string(side, '_') + '\n';
  return text;
}

TEST(LargeMap, FourPathfindersNeedUnderTwentyBytesOfScratchATile) {
  Bench bench{open_room(256), std::vector(4, pathfinder)};
  EXPECT_LT(World::scratch_bytes(bench.current()), 20 * 256 * 256);
}

TEST(LargeMap, ARuleThatReadsOnlyTheShortestIsToldTheSameOnAnySize) {
  static ByDirection<std::uint32_t> told;
  const auto listen = [](const View& view) {
    told = view.distances;
    return Choices{};
  };
  const Character listener{.rule = {listen, {.distances = true, .only_shortest = true}},
                           .scatter = Scatter::never,
                           .is_solid = true};
  for (const std::size_t side : {9U, 40U}) {
    Bench bench{open_room(side), {starting_at(listener, {4, 4}, Direction::up)}};
    auto mover = bench.tile_mover();
    ASSERT_EQ(mover->report({{7, 1}}), Status::ok);
    told = {};
    mover->step();
    EXPECT_EQ(told, (ByDirection<std::uint32_t>{0, unreachable, unreachable, 0})) << side;
  }
}

TEST(DistanceFields, SettingACostToWhatItWasPlaysTheSameWithAnyScratch) {
  Character hunter = starting_at(pathfinder, {2, 2}, Direction::up);
  hunter.scatter = Scatter::never;
  hunter.is_solid = true;
  // The player is straight above, but the way to him is by the right.
  Bench bench{"_____\n####_\n#____\n", {hunter}};
  auto mover = bench.tile_mover();
  ASSERT_EQ(mover->report({{2, 0}}), Status::ok);
  ASSERT_EQ(mover->set_open({2, 2}, false), Status::ok);
  const std::vector<std::byte> saved = mover->save();
  mover->step();
  ASSERT_EQ(mover->load(saved), Status::ok);
  ASSERT_EQ(mover->set_cost({0, 0}, 1), Status::ok);
  TileGame fresh = *mover;
  mover->step();
  fresh.step();
  EXPECT_EQ(fresh.pose(0).tile, (Tile{3, 2}));
  EXPECT_EQ(mover->save(), fresh.save());
}

}  // namespace
}  // namespace ghostwalk::test
