// Faults that people have reported in maze games. docs/faults.md lists them by these numbers.
#include <algorithm>

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace ghostwalk::test {
namespace {

using enum Direction;

bool is_on_a_lane(const World& world, const Ghost& ghost) {
  const Offset off = ghost.pixel - centre_of(tile_of(ghost.pixel));
  return world.board().grid.is_open(tile_of(ghost.pixel)) &&
         (is_horizontal(ghost.heading) ? off.y : off.x) == 0;
}

bool is_home(const World& world) {
  return world.ghosts()[0].activity != Activity::eyes;
}

/// A pixel a frame, and no contact.
void slow_motion(Bench& bench) {
  bench.set_speeds({Speed::one_pixel / 2});
  bench.setup.rules.contact = Contact::none;
}

void idle(World& world, int frames) {
  frames_until(world, frames - 1, [](const World&) { return false; });
}

TEST(Fault1, EyesGetHomeFromEverywhereWhereGreedyOnesCircle) {
  for (const Preset& preset : presets) {
    Bench bench{maze_a, {blinky}, Wrap::none, *preset.rules};
    slow_motion(bench);
    bench.setup.board.house.gate = {1, 7};
    auto world = bench.world();
    for (const Pose pose : all_poses(world->board().grid)) {
      ASSERT_EQ(world->place_ghost(0, pose), Status::ok);
      ASSERT_EQ(world->eat_ghost(0), Status::ok);
      const int frames = frames_until(*world, 1000, is_home);
      EXPECT_GE(frames, 0);
      EXPECT_TRUE((pose != Pose{{1, 5}, down}) || frames == 22 * pixels_per_tile) << frames;
    }
    bench.setup.rules.homing = Homing::greedy;
    auto greedy_world = bench.world();
    ASSERT_EQ(greedy_world->place_ghost(0, {{1, 5}, down}), Status::ok);
    ASSERT_EQ(greedy_world->eat_ghost(0), Status::ok);
    const std::vector<Tile> route = route_of(*greedy_world, 40);
    EXPECT_TRUE(std::equal(route.begin() + 8, route.end(), route.begin()));
  }
}

void expect_motion_after_reversal(World& world, Pose pose, int offset, int reversals) {
  ASSERT_EQ(world.place_ghost(0, pose), Status::ok);
  idle(world, offset);
  for (int i = 0; i < reversals; ++i) world.reverse();
  for (int frame = 0; frame < 24; ++frame) {
    const Pixel before = world.ghosts()[0].pixel;
    idle(world, 1);
    ASSERT_EQ(squared_length(world.ghosts()[0].pixel - before), 1);
    ASSERT_TRUE(is_on_a_lane(world, world.ghosts()[0]));
  }
}

TEST(Fault2, AReversalAnywhereLeavesAGhostMovingInItsLane) {
  for (const Rules& rules : {fair_rules, arcade_rules}) {
    Bench bench{maze_b, {blinky}, Wrap::none, rules};
    slow_motion(bench);
    auto world = bench.world();
    for (const Pose pose : all_poses(world->board().grid)) {
      for (int offset = 0; offset < 16; ++offset) {
        for (const int reversals : {1, 2}) {
          expect_motion_after_reversal(*world, pose, offset, reversals);
        }
      }
    }
  }
}

TEST(Fault2, SoItDoesOnTheTileMover) {
  Bench bench{maze_b};
  auto mover = bench.tile_mover();
  for (const Pose pose : all_poses(mover->grid())) {
    for (const int reversals : {1, 2}) {
      ASSERT_EQ(mover->place(0, pose), Status::ok);
      mover->step();
      for (int i = 0; i < reversals; ++i) mover->reverse();
      mover->step();
      EXPECT_EQ(mover->ghosts()[0].tile, pose.tile);
    }
  }
}

TEST(Fault3, APhantomMovesOnWhereItsFirstVersionStalls) {
  for (const Character& character : {phantom_1_0, phantom}) {
    Bench bench{maze_a, {character}};
    auto mover = bench.tile_mover();
    mover->step();
    EXPECT_EQ(mover->ghosts()[0].tile == (Tile{1, 5}), character.rule == pursue);
  }
}

TEST(Fault4, AnyTargetGivesAMoveOnEveryStep) {
  for (Character character : {blinky, pathfinder, phantom}) {
    for (const Tile target :
         {Tile{1, 7}, Tile{1, 5}, Tile{2, 2}, Tile{-40, 900}, Tile{INT32_MAX, INT32_MIN}}) {
      character.target = [](const Scene& scene) {
        return *static_cast<const Tile*>(scene.context);
      };
      character.context = &target;
      Bench bench{maze_a, {starting_at(character, {1, 7}, left)}};
      auto mover = bench.tile_mover();
      for (int i = 0; i < 60; ++i) {
        const Tile before = mover->ghosts()[0].tile;
        mover->step();
        ASSERT_EQ(squared_length(mover->ghosts()[0].tile - before), 1);
        ASSERT_TRUE(mover->grid().is_open(mover->ghosts()[0].tile));
      }
    }
  }
}

TEST(Fault6, ANoTurnTileBindsHuntersAndNotEyes) {
  Bench bench{maze_b};
  slow_motion(bench);
  marks_of(bench.setup.board, bench.storage, {1, 3}) |= mark::no_up;
  bench.setup.board.player_start = centre_of({1, 1});
  bench.setup.board.house.gate = {1, 1};
  const auto turn = [&](bool is_eaten) {
    auto world = bench.world();
    EXPECT_EQ(world->place_ghost(0, {{2, 3}, left}), Status::ok);
    EXPECT_TRUE(!is_eaten || world->eat_ghost(0) == Status::ok);
    return route_of(*world, 2).back();
  };
  EXPECT_EQ(turn(false), (Tile{1, 4}));
  EXPECT_EQ(turn(true), (Tile{1, 2}));
  bench.setup.rules.obeys_no_turn = false;
  EXPECT_EQ(turn(false), (Tile{1, 2}));
}

void expect_a_lap_of_seven(Direction heading, Mode mode) {
  Bench bench{is_horizontal(heading) ? "_______" : "_\n_\n_\n_\n_\n_\n_",
              {starting_at(blinky, {0, 0}, heading)},
              Wrap::both};
  slow_motion(bench);
  bench.stage.schedule[0].mode = mode == Mode::scatter ? mode : Mode::chase;
  auto world = bench.world();
  auto mover = bench.tile_mover();
  if (mode == Mode::frightened) {
    world->frighten(Ticks{1000});
    mover->frighten(1000);
  }
  for (int step = 1; step <= 7; ++step) {
    idle(*world, pixels_per_tile);
    mover->step();
    EXPECT_EQ(world->ghosts()[0].pixel == centre_of({0, 0}), step == 7);
    EXPECT_EQ(world->ghosts()[0].tile, mover->ghosts()[0].tile);
  }
}

TEST(Fault7, GhostsGoRoundThroughTunnelsOnBothAxesInEveryMode) {
  for (const Direction heading : tie_order) {
    for (const Mode mode : {Mode::chase, Mode::scatter, Mode::frightened}) {
      expect_a_lap_of_seven(heading, mode);
    }
  }
}

TEST(Fault8, APlayerOffTheMapIsAnErrorThatChangesNothing) {
  Bench bench{"_______", {pathfinder}, Wrap::x};
  auto world = bench.world();
  auto mover = bench.tile_mover();
  const auto before = std::pair{world->save(), mover->save()};
  for (const Tile tile : {Tile{-2, 0}, Tile{8, 0}, Tile{0, 1}, Tile{INT32_MAX, INT32_MIN}}) {
    EXPECT_EQ(world->step(Pose{tile}).status(), Status::off_the_map);
    EXPECT_EQ(mover->report({tile}), Status::off_the_map);
  }
  EXPECT_EQ(before, std::pair(world->save(), mover->save()));

  bench.setup.board.offscreen = 1;
  EXPECT_TRUE(bench.world()->step(Pose{{-2, 0}}));
  EXPECT_FALSE(bench.world()->step(Pose{{-3, 0}}));
}

TEST(Fault9, TheRouteIsTheSameAtEverySpeed) {
  // The rule is asked about each tile in turn, however many pass in a frame.
  const auto route_at = [](std::uint32_t hundredths, const Rules& rules) {
    static std::vector<Tile> route;
    route.clear();
    const Character spy{.rule = [](const View& view) {
      route.push_back(view.tile);
      return greedy(view);
    }};
    Bench bench{classic_maze, {spy}, Wrap::x, rules};
    bench.set_speeds(tiles_per_second(hundredths * ticks_per_second, 100));
    bench.setup.rules.contact = Contact::none;
    bench.setup.rules.patience = 0;
    bench.stage.elroy_items = {};
    auto world = bench.world();
    const int frames = frames_until(*world, 9999, [](const World&) { return route.size() >= 200; });
    EXPECT_NEAR(frames, 200 * 100.0 / hundredths / ticks_per_frame, 5);
    return std::vector(route.begin(), route.begin() + 200);
  };
  for (const std::uint32_t hundredths : {37U, 100U, 250U, 800U}) {
    EXPECT_EQ(route_at(hundredths, fair_rules), route_at(20, fair_rules));
    EXPECT_EQ(route_at(hundredths, arcade_rules), route_at(20, fair_rules));
  }
}

TEST(Fault10, TenSecondsAreTheSameAtAnyRefreshRate) {
  const auto state_after = [](std::uint64_t hertz) {
    Bench bench{classic_maze, {arcade_cast.begin(), arcade_cast.end()}, Wrap::x};
    bench.setup.rules.contact = Contact::none;
    auto world = bench.world();
    Pacer pacer;
    Random jitter;
    for (std::uint64_t now = 0, shown = 1; now < 10'000'000; ++shown) {
      const std::uint64_t next = hertz > 0
                                     ? shown * 1'000'000 / hertz
                                     : std::min<std::uint64_t>(now + jitter() % 90'000, 10'000'000);
      for (unsigned due = pacer.frames_due(next - now); due > 0; --due) world->step(left);
      now = next;
    }
    EXPECT_EQ(world->state().frame, 600U);
    return world->save();
  };
  for (const std::uint64_t hertz : {30U, 144U, 0U}) EXPECT_EQ(state_after(hertz), state_after(60));
  EXPECT_EQ(Pacer{}.frames_due(5'000'000), 15U);
}

void expect_a_steady_fright(Bench& bench, int start, std::uint32_t ticks) {
  auto world = bench.world();
  idle(*world, start);
  world->frighten(Ticks{ticks});
  const Ghost& ghost = world->ghosts()[0];
  for (int frame = 0; frame < 60; ++frame) {
    const Ghost before = ghost;
    Tape tape;
    ASSERT_TRUE(world->step(centre_of({1, 1}), up, &tape));
    ASSERT_TRUE(is_on_a_lane(*world, ghost));
    ASSERT_LE(squared_length(ghost.pixel - before.pixel), 1);
    const bool left_a_centre = ghost.pixel != before.pixel && is_centred(before.pixel);
    ASSERT_TRUE(left_a_centre || (ghost.heading == before.heading && ghost.next == before.next));
    ASSERT_LE(tape.count, left_a_centre ? (start == 0 && frame < 2 ? 2U : 1U) : 0U);
  }
}

TEST(Fault11, FrightBeginsAndEndsAnywhereWithNoWobble) {
  Bench bench{maze_b};
  slow_motion(bench);
  bench.stage[Gait::frightened] = {Speed::one_pixel / 4};
  for (int start = 0; start < 16; ++start) {
    for (std::uint32_t ticks = 1; ticks <= 64; ++ticks) expect_a_steady_fright(bench, start, ticks);
  }
}

/// Whether the two touch before they can have passed each other by much.
bool meet_head_on(Contact contact, int gap, int start, std::array<std::uint32_t, 2> speeds,
                  bool is_reported) {
  Bench bench{
      std::string(200, '_'), {starting_at(blinky, {(start + gap) % 200, 0}, left)}, Wrap::x};
  bench.set_speeds(tiles_per_second(speeds[0]));
  bench.stage[Gait::player] = tiles_per_second(speeds[1]);
  bench.setup.board.player_start = centre_of({start, 0});
  bench.setup.rules.contact = contact;
  auto world = bench.world();
  for (std::uint32_t frame = 0; frame * (speeds[0] + speeds[1]) < 60 * 40; ++frame) {
    const Pose pose{{(start + static_cast<int>(frame * speeds[1] / 60)) % 200, 0}, right};
    if (has_event(is_reported ? *world->step(pose) : world->step(right), EventKind::caught)) {
      return true;
    }
  }
  return false;
}

TEST(Fault12, ActorsCannotSwapPlacesUnlessThatIsChosen) {
  int passes = 0;
  for (int scenario = 0; scenario < 6 * 2 * 2; ++scenario) {
    const int gap = 1 + scenario % 6;
    const int start = scenario / 6 % 2 == 0 ? 50 : 199 - gap / 2;
    for (const std::uint32_t ghost : {3U, 7U, 15U, 60U, 300U}) {
      for (const std::uint32_t player : {4U, 15U, 60U, 130U, 300U}) {
        EXPECT_TRUE(meet_head_on(Contact::swept, gap, start, {ghost, player}, scenario >= 12));
        passes +=
            meet_head_on(Contact::arcade, gap, start, {ghost, player}, scenario >= 12) ? 0 : 1;
      }
    }
  }
  EXPECT_GT(passes, 0);
}

TEST(Fault12, NorCanTheyOnTheTileMover) {
  for (int gap = 1; gap <= 6; ++gap) {
    Bench bench{"P________", {starting_at(blinky, {gap, 0}, left)}};
    auto mover = bench.tile_mover();
    int turn = 0;
    do {
      ASSERT_EQ(mover->report({{++turn, 0}, right}), Status::ok);
    } while (!mover->step());
    EXPECT_EQ(turn, (gap + 1) / 2);
  }
}

TEST(Fault13, EyesStayEyesThroughFrightsAndPhases) {
  for (const Rules& rules : {fair_rules, arcade_rules}) {
    Bench bench{maze_a, {starting_at(blinky, {1, 7}, left)}, Wrap::none, rules};
    bench.stage.schedule = scatter_and_chase({80, 10});
    bench.stage[Gait::eyes] = tiles_per_second(4);
    auto world = bench.world();
    world->frighten(Ticks{1});
    ASSERT_TRUE(has_event(*world->step(Pose{{1, 7}}), EventKind::ghost_eaten));
    idle(*world, 70);
    world->frighten(Ticks{10});
    while (!is_home(*world)) {
      ASSERT_FALSE(world->ghosts()[0].is_frightened());
      idle(*world, 1);
    }
    EXPECT_EQ(world->state().common.phases.phase, 2U);
    EXPECT_EQ(world->ghosts()[0].pixel, centre_of({1, 5}));
    EXPECT_EQ(world->ghosts()[0].activity, Activity::entering);
  }
}

/// The third ghost of the classic level, brought to the beginning of an activity.
Expected<Game> with_inky(Bench& bench, Activity activity) {
  auto world = bench.world();
  if (activity == Activity::leaving) {
    EXPECT_EQ(world->release(2), Status::ok);
  }
  if (activity == Activity::maze || activity >= Activity::eyes) {
    EXPECT_EQ(world->place_ghost(2, {{1, 1}, up}), Status::ok);
  }
  if (activity >= Activity::eyes) {
    EXPECT_EQ(world->eat_ghost(2), Status::ok);
  }
  frames_until(*world, 999, [&](const World& now) { return now.ghosts()[2].activity == activity; });
  return world;
}

TEST(Fault14, EveryEventHasAStatedEffectInEveryActivity) {
  using enum Activity;
  struct Effects {
    Activity before;
    bool frightens;  // By an energizer, until fright ends.
    Activity released;
    Activity eaten;
  };
  Bench bench{classic_maze, {arcade_cast.begin(), arcade_cast.end()}, Wrap::x, arcade_rules};
  bench.setup.rules.contact = Contact::none;
  for (const Effects& row :
       {Effects{maze, true, maze, eyes}, Effects{home, true, leaving, entering},
        Effects{leaving, true, leaving, entering}, Effects{eyes, false, eyes, eyes},
        Effects{entering, false, entering, entering}}) {
    SCOPED_TRACE(static_cast<int>(row.before));
    const auto after = [&](auto event) {
      auto world = with_inky(bench, row.before);
      event(*world);
      return std::pair{world->ghosts()[2].activity, world->ghosts()[2].is_frightened()};
    };
    EXPECT_EQ(after([](World& world) { world.frighten(Ticks{9}); }),
              std::pair(row.before, row.frightens));
    EXPECT_EQ(after([](World& world) { world.frighten(Ticks{1}), idle(world, 1); }),
              std::pair(row.before, false));
    EXPECT_EQ(after([](World& world) { world.reverse(), idle(world, 1); }),
              std::pair(row.before, false));
    EXPECT_EQ(after([](World& world) { (void)world.release(2); }), std::pair(row.released, false));
    EXPECT_EQ(after([](World& world) { (void)world.eat_ghost(2); }), std::pair(row.eaten, false));
    EXPECT_EQ(after([](World& world) { world.next_life(); }), std::pair(home, false));
  }
}

TEST(Fault14, ARevivedGhostLeavesInBoundedTimeAndUnafraid) {
  for (const Rules& rules : {fair_rules, arcade_rules}) {
    Bench bench{classic_maze, {arcade_cast.begin(), arcade_cast.end()}, Wrap::x, rules};
    bench.setup.rules.contact = Contact::none;
    auto world = with_inky(bench, Activity::entering);
    world->frighten(Ticks{9999});
    const auto is_out = [](const World& now) { return now.ghosts()[2].activity == Activity::maze; };
    EXPECT_GT(frames_until(*world, rules.revived_wait ? 400 : 120, is_out), 0);
    EXPECT_FALSE(world->ghosts()[2].is_blue);
  }
}

TEST(Fault15, GhostsReverseOnceOnEachTransitionThatThePresetNames) {
  const auto reversals = [](const Rules& rules) {
    Bench bench{"___\n_#_\n___", {blinky}, Wrap::none, rules};
    bench.stage.schedule = rules.stages[0].schedule;
    bench.setup.rules.patience = 0;
    slow_motion(bench);
    auto world = bench.world();
    std::vector<int> seconds;
    for (int frame = 1; frame <= 9000; ++frame) {
      const Direction before = world->ghosts()[0].heading;
      if (frame == 6000) world->frighten(Ticks{600});
      idle(*world, 1);
      if (world->ghosts()[0].heading == opposite(before)) seconds.push_back(frame / 60);
    }
    return seconds;
  };
  EXPECT_EQ(reversals(fair_rules), (std::vector{7, 27, 34, 54, 59, 79, 84, 100}));
  EXPECT_EQ(reversals(arcade_rules), reversals(fair_rules));
  EXPECT_EQ(reversals(ms_rules), (std::vector{7, 27, 100}));
  EXPECT_EQ(reversals(phantom_rules), std::vector{100});
}

TEST(Fault16, TwinsPartAtTheNextJunctionOnlyIfGhostsPart) {
  for (const bool part : {false, true}) {
    const Character twin = starting_at(blinky, {1, 1}, down);
    Bench bench{maze_b, {twin, twin}};
    slow_motion(bench);
    bench.setup.rules.ghosts_part = part;
    bench.setup.rules.patience = 0;
    auto world = bench.world();
    auto mover = bench.tile_mover();
    for (int step = 1; step <= (part ? 3 : 100); ++step) {
      idle(*world, pixels_per_tile);
      mover->step();
      EXPECT_EQ(world->ghosts()[0].tile != world->ghosts()[1].tile, part && step == 3);
      EXPECT_EQ(mover->ghosts()[0].tile != mover->ghosts()[1].tile, part && step == 3);
    }
  }
}

TEST(Fault17, TheFairFrightFavoursNoTile) {
  const auto shares = [](const Frightened& walk) {
    Bench bench{maze_b};
    bench.setup.rules.fright = walk;
    auto mover = bench.tile_mover();
    mover->frighten(1);
    std::array<double, 2> visits{};
    for (int i = 0; i < 200'000; ++i) {
      mover->step();
      const Tile tile = mover->ghosts()[0].tile;
      if (tile.y == 3 && tile.x < 3) {
        visits.at(static_cast<std::size_t>(tile.x - 1)) += 1 / 200'000.0;
      }
    }
    return visits;
  };
  EXPECT_NEAR(shares(fair_rules.fright)[0], 3.0 / 28, 0.001);
  EXPECT_NEAR(shares(fair_rules.fright)[1], 1.0 / 14, 0.001);
  EXPECT_NEAR(shares({uniform_draws, Turn::cw})[1], 1.0 / 18, 0.001);
}

}  // namespace
}  // namespace ghostwalk::test
