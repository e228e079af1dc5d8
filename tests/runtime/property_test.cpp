// What holds in any maze, with any cast and any input.
#include <algorithm>
#include <set>

#include "support/random_benches.hpp"

namespace ghostwalk::test {
namespace {

/// One frame, and perhaps something that the game does before it.
std::size_t play_any_frame(World& world, Random& random, bool changes_walls) {
  const std::uint32_t roll = random() % 100;
  const Tile tile = any_tile(world.board().grid, random);
  const Direction way = tie_order[random() % 4];
  if (roll == 0) world.frighten(Ticks{random() % 300});
  if (roll == 1) world.reverse();
  if (roll == 2) (void)world.eat_ghost(random() % 8);
  if (roll > 85 && changes_walls) (void)world.set_open(tile, random() % 2 == 0);
  if (roll > 82 && roll < 86 && changes_walls)
    (void)world.set_cost(tile, 1 + random() % 5, roll % 2 == 0);
  if (roll == 4) (void)world.noise(tile, random() % 9);
  if (roll == 5 && world.rules().players > 1)
    (void)world.set_playing(random() % 3, random() % 3 > 0);
  if (world.state().is_cleared) world.next_level();
  if (world.state().is_caught) world.next_life();
  if (world.rules().players == 3) {
    const std::array inputs{Input{way}, Input{clockwise(way)},
                            roll < 20 ? Input{centre_of(tile), way} : Input{}};
    return world.step(inputs)->size();
  }
  const bool reports = roll == 3 && world.board().grid.is_open(tile);
  return reports ? world.step(Pose{tile, way})->size() : world.step(way).size();
}

bool is_in_a_wall(const Board& board, Pixel pixel) {
  const Tile tile = tile_of(pixel);
  if (board.grid.contains(tile)) return !board.grid.is_open(tile);
  return tile.x < -board.offscreen || tile.x >= board.grid.width() + board.offscreen ||
         tile.y < -board.offscreen || tile.y >= board.grid.height() + board.offscreen;
}

bool anybody_is_in_a_wall(const World& world) {
  return is_in_a_wall(world.board(), world.player().pixel) ||
         std::any_of(world.ghosts().begin(), world.ghosts().end(), [&](const Ghost& ghost) {
           const bool is_out = ghost.activity == Activity::maze || ghost.activity == Activity::eyes;
           return is_out && is_in_a_wall(world.board(), ghost.pixel);
         });
}

/// Adds terrain, and perhaps more players and enemies that are not hunters.
void add_anything(Bench& bench, Random& random) {
  add_any_terrain(bench, random);
  bench.setup.rules.players = random() % 3 == 0 ? 3 : 1;
  bench.setup.rules.fright_flees = random() % 3 == 0;
  for (Character& character : bench.cast) {
    if (random() % 8 == 0) character = random() % 2 == 0 ? guard : runner;
    if (random() % 8 == 0) character.sight = 4;
  }
}

/// Returns whether a move from one tile to another is one that the board allows.
bool is_a_move(const BoardGraph& graph, Tile from, Tile to, Actor actor) {
  bool is_allowed = from == to;
  for (const Direction exit : graph.exits(from, actor)) {
    is_allowed = is_allowed || graph.destination(from, exit) == to;
  }
  return is_allowed;
}

TEST(AnyWorld, EverybodyKeepsToTheBoardThoughWallsComeAndGo) {
  for_any_bench([](Bench& bench, Random& random) {
    if (random() % 2 == 0) add_anything(bench, random);
    std::erase_if(bench.terrain, [](const Terrain& piece) { return piece.has_key; });
    // At this speed nobody moves two pixels in a frame.
    bench.set_speeds(tiles_per_second(7));
    bench.setup.rules.contact = Contact::none;
    bench.setup.board.marks = {};
    bench.setup.board.offscreen = 0;
    auto world = bench.world({.seed = random()});
    for (int frame = 0; frame < 400; ++frame) {
      const Tile changed = any_tile(world->board().grid, random);
      if (random() % 8 == 0) RC_ASSERT(world->set_open(changed, random() % 2 == 0) == Status::ok);
      if (random() % 30 == 0) RC_ASSERT(world->set_cost(changed, 1 + random() % 3) == Status::ok);
      if (random() % 99 == 0) world->frighten(Ticks{random() % 99});
      if (random() % 99 == 0) (void)world->eat_ghost(random() % 8);
      const std::vector<Ghost> before(world->ghosts().begin(), world->ghosts().end());
      const Tile player = world->player().tile;
      world->step(tie_order[random() % 4]);
      RC_ASSERT(is_a_move(world->graph(), player, world->player().tile, Actor::player));
      for (std::size_t i = 0; i < before.size(); ++i) {
        const Ghost& ghost = world->ghosts()[i];
        if (before[i].activity != Activity::maze || ghost.activity != Activity::maze) continue;
        RC_ASSERT(is_a_move(world->graph(), before[i].tile, ghost.tile, Actor::enemy));
      }
    }
  });
}

TEST(AnyWorld, NobodyEntersAWallAtAnySpeed) {
  for_any_bench([](Bench& bench, Random& random) {
    if (random() % 2 == 0) add_any_terrain(bench, random);
    std::erase_if(bench.terrain, [](const Terrain& piece) { return piece.has_key; });
    if (random() % 2 == 0) bench.setup.rules.contact = Contact::none;
    auto world = bench.world({.seed = random()});
    for (int frame = 0; frame < 300; ++frame) {
      play_any_frame(*world, random, false);
      RC_ASSERT(!anybody_is_in_a_wall(*world));
    }
  });
}

TEST(AnyWorld, NoGhostFreezesButAPhantomThatIsStuckOrBlocked) {
  for_any_bench([](Bench& bench, Random& random) {
    bench.setup.rules.contact = Contact::none;
    const auto solids = std::count_if(bench.cast.begin(), bench.cast.end(),
                                      [](auto& each) { return each.is_solid; });
    auto world = bench.world();
    if (world->board().grid.exits(world->board().house.gate).empty()) return;
    for (int frame = 0; frame < 200; ++frame) play_any_frame(*world, random, false);

    // A very fast ghost in a small maze may be seen in few places, but never in just one.
    std::vector<std::set<std::pair<int, int>>> places(bench.cast.size());
    frames_until(*world, 700, [&](const World& now) {
      for (std::size_t i = 0; i < places.size() && now.state().frame > 0; ++i) {
        const Ghost& ghost = now.ghosts()[i];
        if (ghost.activity == Activity::maze) places[i].emplace(ghost.pixel.x, ghost.pixel.y);
      }
      if (now.is_over()) world->next_level();
      return false;
    });
    for (std::size_t i = 0; i < places.size(); ++i) {
      const bool may_wait = bench.cast[i].rule == pursue || (bench.cast[i].is_solid && solids > 1);
      RC_ASSERT(may_wait || places[i].size() > 1U || world->state().common.level > 1U);
    }
  });
}

TEST(AnyWorld, EveryEatenGhostGetsHome) {
  for_any_bench([](Bench& bench, Random& random) {
    bench.setup.rules.contact = Contact::none;
    bench.setup.board.marks = {};
    auto world = bench.world();
    for (int frame = 0; frame < 200; ++frame) play_any_frame(*world, random, false);
    for (std::size_t ghost = 0; ghost < bench.cast.size(); ++ghost) {
      RC_ASSERT(world->eat_ghost(ghost) == Status::ok);
    }
    const auto all_are_home = [](const World& now) {
      return std::none_of(now.ghosts().begin(), now.ghosts().end(),
                          [](auto& ghost) { return ghost.is_eaten(); });
    };
    RC_ASSERT(frames_until(*world, 3000, all_are_home) >= 0);
  });
}

/// `play` is given a mover and its own generator.
template <class Mover, class Play>
void expect_lockstep(Bench& bench, Random& random, Play play) {
  auto first = BasicGame<Mover>::start(bench.current());
  for (std::uint32_t frames = random() % 200; frames > 0; --frames) play(*first, random);
  const std::vector<std::byte> saved = first->save();
  std::vector<std::byte> copy = saved;
  std::vector<std::byte> scratch(Mover::scratch_bytes(bench.setup), std::byte{0xAB});
  Expected<Mover> second = Mover::resume(bench.setup, copy, scratch);

  // The first goes another way, and is then rolled back with its scratch as that left it.
  for (int frame = 0; frame < 100; ++frame) play(*first, random);
  RC_ASSERT(first->load(saved) == Status::ok);
  Random same = random;
  for (int frame = 0; frame < 200; ++frame) {
    RC_ASSERT(play(*first, random) == play(*second, same));
    RC_ASSERT((first->save() == copy) == true);
  }
}

std::size_t play_any_turn(TileMover& mover, Random& random) {
  const std::uint32_t roll = random() % 20;
  const Tile tile = any_tile(mover.grid(), random);
  if (roll == 0) mover.frighten(random() % 9);
  if (roll == 1) mover.reverse();
  if (roll > 14) (void)mover.set_open(tile, random() % 2 == 0);
  if (roll % 4 == 2)
    (void)mover.report({tile, tie_order[random() % 4]}, random() % mover.rules().players);
  if (roll == 3) (void)mover.set_cost(tile, 1 + random() % 5, /*slows=*/false);
  if (roll == 4) (void)mover.noise(tile, random() % 9);
  mover.count_frame();
  return mover.step().value_or(SIZE_MAX);
}

TEST(AnyMover, ACopiedStateContinuesInLockstep) {
  for_any_bench([](Bench& bench, Random& random) {
    if (random() % 2 == 0) add_anything(bench, random);
    expect_lockstep<World>(
        bench, random, [](World& world, Random& own) { return play_any_frame(world, own, true); });
    expect_lockstep<TileMover>(bench, random, play_any_turn);
  });
}

TEST(AnyTileMover, GhostsKeepMovingOnOpenTilesAndPhantomsKeepApart) {
  for_any_bench([](Bench& bench, Random& random) {
    auto mover = bench.tile_mover();
    for (int turn = 0; turn < 200; ++turn) {
      const std::vector<Walker> before(mover->ghosts().begin(), mover->ghosts().end());
      play_any_turn(*mover, random);
      for (std::size_t i = 0; i < before.size(); ++i) {
        const Tile tile = mover->ghosts()[i].tile;
        const bool moved = tile != before[i].tile;
        RC_ASSERT(is_a_move(mover->graph(), before[i].tile, tile, Actor::enemy));
        RC_ASSERT(moved || bench.cast[i].is_solid || mover->graph().exits(tile).empty());
        for (std::size_t other = 0; other < i && moved && bench.cast[i].is_solid; ++other) {
          RC_ASSERT(!bench.cast[other].is_solid || mover->ghosts()[other].tile != tile);
        }
      }
    }
  });
}

class EveryFourByFour : public testing::TestWithParam<int> {};  // A Wrap.

TEST_P(EveryFourByFour, RunsEveryRuleWithNobodyInAWall) {
  for (unsigned pattern = 1; pattern < 65536; ++pattern) {
    Bench bench{pattern_maze(4, 4, pattern),
                {built_in_ghosts.begin(), built_in_ghosts.end()},
                static_cast<Wrap>(GetParam()),
                *presets[pattern % presets.size()].rules};
    bench.setup.rules.contact = Contact::none;
    bench.setup.board.offscreen = pattern % 3 == 0 ? 1 : 0;
    bench.setup.board.house.depth = 1;
    bench.stage.release_items = {};
    bench.set_speeds(tiles_per_second(45));
    auto world = bench.world();
    auto mover = bench.tile_mover();
    for (unsigned frame = 0; frame < 16; ++frame) {
      if (frame == 6)
        world->frighten(Ticks{3}), mover->frighten(2), (void)world->eat_ghost(pattern % 7);
      world->step(tie_order[(pattern + frame) % 4]);
      mover->step();
      ASSERT_FALSE(anybody_is_in_a_wall(*world)) << pattern;
      for (const Walker& ghost : mover->ghosts()) {
        ASSERT_TRUE(mover->grid().is_open(ghost.tile)) << pattern;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Patterns, EveryFourByFour, testing::Values(0, 3));

}  // namespace
}  // namespace ghostwalk::test
