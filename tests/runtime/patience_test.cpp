// With patience, a player who stands still is caught, within the bound that the manual states.
#include <algorithm>

#include "support/random_benches.hpp"

namespace ghostwalk::test {
namespace {

/// Returns the cost of the shortest walk, by relaxing every move until nothing changes.
std::uint32_t walk_between(const BoardGraph& graph, Tile from, Tile to) {
  std::vector<std::uint32_t> costs(graph.grid.size(), unreachable);
  costs[graph.grid.index(from)] = 0;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for_each_open_tile(graph.grid, [&](Tile tile, std::size_t index) {
      for (const Direction exit : costs[index] == unreachable ? Exits{} : graph.exits(tile)) {
        const Tile next = graph.destination(tile, exit);
        std::uint32_t& known = costs[graph.grid.index(next)];
        if (costs[index] + graph.cost(next) >= known) continue;
        known = costs[index] + graph.cost(next);
        has_changed = true;
      }
    });
  }
  return costs[graph.grid.index(to)];
}

/// Any hunters, under the fair rules, with no-turn tiles everywhere and phases that keep changing.
void make_fair(Bench& bench, Random& random) {
  bench.setup.rules = fair_rules;
  bench.setup.rules.patience = 1 + random() % 300;
  bench.stage.speeds = arcade_stages[random() % arcade_stages.size()].speeds;
  if (bench.cast.empty()) bench.cast = {pinky};
  if (random() % 2 == 0) add_any_terrain(bench, random);
  std::erase_if(bench.terrain, [](const Terrain& piece) { return piece.has_key; });
  for_each_open_tile(bench.setup.board.grid, [&](Tile tile, std::size_t) {
    std::uint8_t& marks = marks_of(bench.setup.board, bench.storage, tile);
    marks = static_cast<std::uint8_t>((marks & ~mark::item) | random() % 16);
  });
}

TEST(Patience, TheNearestHunterOfTheTileMoverWalksStraightToHim) {
  int caught_late = 0;
  const auto check = [&](Bench& bench, Random& random) {
    make_fair(bench, random);
    for (Character& character : bench.cast) character.speed = 100;
    auto mover = bench.tile_mover({.seed = random()});
    const Tile player = any_open_tile(mover->grid(), random);
    RC_ASSERT(mover->report({player}) == Status::ok);
    for (std::uint32_t frame = 1; frame < bench.setup.rules.patience; ++frame) {
      mover->count_frame();
      if (frame % 8 == 0 && mover->step()) return;
    }
    std::uint32_t nearest = unreachable;
    for (const Walker& ghost : mover->ghosts()) {
      nearest = std::min(nearest, walk_between(mover->graph(), ghost.tile, player));
    }
    if (nearest == unreachable) return;
    // A ghost may still be entering a tile, which costs 4 at most. Solid ones wait for each other.
    const bool has_solids = std::ranges::any_of(bench.cast, &Character::is_solid);
    const std::uint32_t with_costs = has_solids ? 4 * nearest + 4 : nearest + 3;
    const std::uint32_t bound = bench.terrain.empty() ? nearest : with_costs;
    std::uint32_t steps = 0;
    do {
      RC_ASSERT(++steps <= std::max(bound, 1U));
      mover->count_frame();
    } while (!mover->step());
    ++caught_late;
  };
  for_any_bench(check, 60);
  EXPECT_GT(caught_late, 1000);
}

TEST(Patience, TheWorldCatchesHimInTheTimeThatTheWalkTakes) {
  int caught_late = 0;
  const auto check = [&](Bench& bench, Random& random) {
    make_fair(bench, random);
    auto world = bench.world({.seed = random()});
    const Tile player = any_open_tile(world->board().grid, random);
    const auto is_caught = [](const World& now) { return now.state().is_caught; };
    RC_ASSERT(world->place_player({player}) == Status::ok);
    if (frames_until(*world, static_cast<int>(bench.setup.rules.patience), is_caught) >= 0) return;

    std::uint32_t nearest = unreachable;
    for (const Ghost& ghost : world->ghosts()) {
      if (ghost.activity != Activity::maze || !world->board().grid.contains(ghost.ahead)) continue;
      nearest = std::min(nearest, walk_between(world->graph(), ghost.ahead, player));
    }
    if (nearest == unreachable) return;
    // The slowest speed is half a pixel a frame, in a tunnel, and 40% of that with terrain.
    const bool is_plain =
        std::ranges::all_of(bench.cast, [](auto& each) { return each.speed == 100; });
    const std::uint32_t frames_a_tile = is_plain ? 16 : 40;
    const std::uint32_t tiles =
        nearest * (1U + 2U * bench.setup.board.offscreen) + (bench.terrain.empty() ? 1 : 8);
    RC_ASSERT(frames_until(*world, static_cast<int>((tiles + 4) * frames_a_tile), is_caught) >= 0);
    ++caught_late;
  };
  for_any_bench(check, 60);
  EXPECT_GT(caught_late, 1000);
}

// Blinky circles the block above him for ever, unless his patience ends.
TEST(Patience, ItEndsOnTheFrameThatIsSetAndBeginsAgainWhenHeMoves) {
  Bench bench{maze_a};
  auto world = bench.world();
  const auto stand = [&](Tile tile) { return *world->step(Pose{tile}); };
  for (int frame = 1; frame < 300; ++frame) ASSERT_TRUE(stand({1, 7}).empty()) << frame;
  EXPECT_TRUE(has_event(stand({1, 7}), EventKind::patience_ended));
  EXPECT_EQ(world->target(0), (Tile{1, 7}));

  Game moved = *world;
  EXPECT_TRUE(moved.step(Pose{{2, 7}})->empty());
  EXPECT_EQ(moved.player().hunter, 0);
  EXPECT_GT(frames_until(*world, 300, [](const World& now) { return now.is_over(); }), 0);

  bench.setup.rules.patience = 0;
  auto endless = bench.world();
  EXPECT_EQ(frames_until(*endless, 5000, [](const World& now) { return now.is_over(); }), -1);
}

TEST(Patience, AGhostThatMustFirstSeeHimIsNoHunter) {
  Bench bench{maze_a, {guard}};
  const std::array post{Tile{1, 1}};
  bench.cast[0].route = post;
  auto world = bench.world();
  EXPECT_EQ(frames_until(*world, 2000, [](const World& now) { return now.is_over(); }), -1);
}

TEST(Patience, AHunterFollowsHimIntoATunnelThatIsOffScreen) {
  Bench bench{"#########\n___G_P___\n#########", {phantom_1_0}, Wrap::x};
  bench.setup.board.offscreen = 3;
  for (const int x : {-3, -1, 9, 11}) {
    auto world = bench.world();
    ASSERT_TRUE(world->step(Pose{{x, 1}}));
    EXPECT_GT(frames_until(*world, 600, [](const World& now) { return now.is_over(); }), 0) << x;
  }
}

}  // namespace
}  // namespace ghostwalk::test
