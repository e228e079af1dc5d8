#include <algorithm>
#include <cmath>
#include <numeric>

#include <ghostwalk/analysis.hpp>

#include "analysis/check.hpp"
#include "analysis/long_run.hpp"
#include "analysis/pursuit/chase.hpp"
#include "analysis/standing.hpp"
#include "model/names.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

void expect_stored_escapes(const std::string& folder,
                           const std::function<Level(const std::string&)>& load) {
  int rows = 0;
  for (const CsvRow& row : parse_csv(read_text(data_file("escapes.csv")))) {
    if (!row.at("maze").starts_with(folder)) continue;
    const Scenario scenario{load(row.at("maze").substr(folder.size()))};
    std::array<std::uint64_t, 3> counts{};
    for (const Verdict& verdict :
         value_of(check_every_tile(scenario.setup(), {*find_character(row.at("ghost"))}))) {
      counts = {counts[0] + 1, counts[1] + (verdict.escapes > 0 ? 1 : 0),
                counts[2] + verdict.escapes};
    }
    EXPECT_EQ(counts, (std::array<std::uint64_t, 3>{std::stoul(row.at("tiles")),
                                                    std::stoul(row.at("tiles_with_escapes")),
                                                    std::stoul(row.at("escapes_in_all"))}))
        << row.at("maze") << " " << row.at("ghost");
    ++rows;
  }
  EXPECT_GE(rows, 6);
}

TEST(Escapes, MatchTheStoredCounts) {
  expect_stored_escapes("measured/",
                        [](const std::string& name) { return level_in(data_file(name)); });
}

TEST_F(ThirdParty, EscapesMatchTheStoredCountsOnPhantomSlayersMaps) {
  expect_stored_escapes("third-party/",
                        [](const std::string& name) { return level_in(file(name)); });
}

TEST(Escapes, ThePhantomsMeanStepsMatch) {
  const Scenario scenario{level_in(data_file("mazes/classic.txt"))};
  EXPECT_NEAR(value_of(check_tile(scenario.setup(), {phantom}, {1, 1})).mean_steps.value(),
              53.71545, 1e-5);
  EXPECT_NEAR(value_of(check_tile(scenario.setup(), {phantom}, {15, 20})).mean_steps.value(),
              29.53893, 1e-5);
}

std::vector<Tile> tiles_with_escapes(const Setup& setup, const Starts& starts = {}) {
  std::vector<Tile> tiles;
  for (const Verdict& verdict : value_of(check_every_tile(setup, {blinky}, starts))) {
    if (verdict.escapes == 0) continue;
    tiles.push_back(verdict.player.tile);
    EXPECT_TRUE(verdict.witness->is_loop);
  }
  return tiles;
}

TEST(Fault3, TheCheckGivesTheChanceAndTheTimeOrSaysNever) {
  const Bench bench{maze_a};
  const Starts from_g{Pose{{1, 5}, Direction::down}};
  const Verdict stalled = value_of(check_tile(bench.setup, {phantom_1_0}, {1, 7}, {}, from_g));
  EXPECT_EQ(stalled.worst_chance, 0);
  EXPECT_EQ(stalled.witness->trap, (std::vector<GhostState>{{{1, 5}, Direction::down}}));
  EXPECT_EQ(value_of(check_tile(bench.setup, {pathfinder}, {1, 7}, {}, from_g)).mean_steps, 22);
}

TEST(Fault5, TheSafeTilesAreExactlyThese) {
  const Bench bench{maze_a};
  const std::vector<Tile> from_g{{5, 4}, {5, 5}, {5, 6}, {1, 7}, {2, 7}, {3, 7}, {4, 7}, {5, 7}};
  EXPECT_EQ(tiles_with_escapes(bench.setup, {Pose{{1, 5}, Direction::down}}), from_g);
  std::vector<Tile> from_anywhere{{4, 1}, {5, 1}, {5, 2}, {5, 3}};
  from_anywhere.insert(from_anywhere.end(), from_g.begin(), from_g.end());
  EXPECT_EQ(tiles_with_escapes(bench.setup), from_anywhere);
}

TEST(Fault6, LiftingABanChangesTheSafeTiles) {
  const Scenario scenario{built_in("classic")};
  ghostwalk::Setup lifted = scenario.setup();
  lifted.rules.obeys_no_turn = false;
  EXPECT_EQ(tiles_with_escapes(lifted).size(), 22U);
  EXPECT_GT(tiles_with_escapes(scenario.setup()).size(), 22U);
}

/// Tosses a coin at its first junction. Heads, it hunts; tails, it stands still for ever.
Choices gamble(const View& view) {
  if (view.memory == 0) return {evenly(view.exits), 1};
  return {view.heading == Direction::left ? only(Direction::left) : Weights{}, 1};
}

TEST(Escapes, AChanceBetweenZeroAndOneIsWorkedOutAndItsTrapReplayed) {
  const Bench bench{"P____"};
  const Hunter gambler{{.rule = gamble}};
  const Verdict verdict = value_of(check_tile(bench.setup, gambler, {0, 0}));
  EXPECT_EQ(verdict.starts, 7U);
  EXPECT_EQ(verdict.escapes, 6U);
  EXPECT_EQ(verdict.worst_chance, 0.5);
  EXPECT_EQ(replay(bench.setup, gambler, verdict, 3),
            std::vector(3, verdict.witness->trap.front().tile));
}

TEST(Escapes, InkyIsProvedForOneTileAndSampledForAll) {
  const Scenario scenario{built_in("harbour")};
  const Hunter pair{inky, blinky};
  const Verdict one = value_of(check_tile(scenario.setup(), pair, {1, 1}, Direction::up));
  const std::size_t poses = all_poses(scenario.setup().board.grid).size();
  EXPECT_EQ(one.basis, Basis::proved);
  EXPECT_EQ(one.starts, (poses - 2) * poses);
  const Verdict first = value_of(check_every_tile(scenario.setup(), pair)).front();
  EXPECT_EQ(first.basis, Basis::sampled);
  EXPECT_LE(first.starts, sampled_starts);
}

TEST(Escapes, AnOpenRoomGoesToTheDenseSolverAndAgreesWithTheReturnTime) {
  // The even walk returns to a dead end after as many steps as there are poses, so by Kac's
  // formula it needs one fewer from the pose that follows.
  std::string room = "#_" + std::string(58, '#');
  for (int row = 0; row < 60; ++row) room += "\n" + std::string(60, '_');
  const Bench bench{room};
  const Verdict verdict = value_of(check_tile(bench.setup, {.is_frightened = true}, {1, 0}, {},
                                              {Pose{{1, 1}, Direction::down}}));
  EXPECT_NEAR(verdict.mean_steps.value() /
                  static_cast<double>(all_poses(bench.setup.board.grid).size() - 1),
              1, 1e-11);
}

/// Waits on every third step, so that its graph has every kind of edge.
Choices limp(const View& view) {
  return {view.memory == 2 ? Weights{} : evenly(view.unbarred()),
          static_cast<std::uint8_t>((view.memory + 1) % 3)};
}

/// A random maze with no-turn tiles, and any hunter under any preset.
struct AnyHunt {
  AnyHunt() : level(any_level(6)), scenario(level), setup(scenario.setup()) {
    RC_PRE(level.playfield.census().tiles > 1U);
    setup.rules = *presets.at(any_from(0U, 3U)).rules;
    marks.assign(setup.board.marks.begin(), setup.board.marks.end());
    for (std::uint8_t& byte : marks) byte |= any_from(0, 9) == 0 ? mark::no_up : std::uint8_t{0};
    setup.board.marks = marks;
    std::vector<Character> hunters;
    std::ranges::copy_if(built_in_ghosts, std::back_inserter(hunters), &Character::is_hunter);
    const auto kind = any_from<std::size_t>(0, hunters.size() + 1);
    hunter.ghost = kind < hunters.size() ? hunters.at(kind) : Character{.rule = limp};
    hunter.is_frightened = kind == hunters.size();
    if (hunter.is_frightened) {
      setup.rules.fright = {draws_names.at(any_from(0U, 4U)).value,
                            turn_names.at(any_from(0U, 4U)).value};
    }
    if (hunter.ghost.target == flank && any_from(0, 3) > 0) hunter.leader = blinky;
    player = any_state(level.playfield.grid()).tile;
  }

  Level level;
  Scenario scenario;
  Setup setup;
  std::vector<std::uint8_t> marks;
  Hunter hunter;
  Tile player;
};

TEST(AnyHunter, EveryWitnessReplaysInItsTrapWithNoCapture) {
  EXPECT_TRUE(rc::check([] {
    const AnyHunt hunt;
    for (const Verdict& verdict : value_of(check_every_tile(hunt.setup, hunt.hunter))) {
      RC_ASSERT(verdict.witness.has_value() == (verdict.escapes > 0));
      if (!verdict.witness) continue;
      const std::vector<GhostState>& trap = verdict.witness->trap;
      const std::vector<Tile> path =
          replay(hunt.setup, hunt.hunter, verdict, 400, any_from(1U, 999U));
      RC_ASSERT(std::count(path.begin(), path.end(), verdict.player.tile) == 0);
      const auto is_there = [&](GhostState state) { return state.tile == path.back(); };
      RC_ASSERT(!verdict.witness->lead_in.empty() ||
                std::any_of(trap.begin(), trap.end(), is_there));
    }
  }));
}

TEST(AnyHunter, SimulatedCaptureTimesAgreeWithTheComputedOnes) {
  EXPECT_TRUE(rc::check([] {
    AnyHunt hunt;
    if (!hunt.hunter.leader && any_from(0, 1) == 0) {
      hunt.hunter.ghost.whim = any_from<std::uint16_t>(64, 256);
    }
    const Verdict verdict = value_of(check_tile(hunt.setup, hunt.hunter, hunt.player));
    RC_PRE(verdict.mean_steps.has_value());
    const std::vector<Pose> poses = all_poses(hunt.setup.board.grid);
    pursuit::Chase chase{hunt.setup, hunt.hunter, verdict.player, 5};
    std::vector<double> times;
    // A pair is deterministic, and one round has every pair of starts.
    for (std::size_t round = 0; round < (hunt.hunter.leader ? poses.size() : 60); ++round) {
      for (const Pose pose : poses) {
        if (pose.tile == hunt.player) continue;
        chase.place({pose.tile, pose.heading},
                    hunt.hunter.leader ? std::optional{poses[round]} : std::nullopt);
        for (times.push_back(1); chase.step() != hunt.player;) ++times.back();
      }
    }
    const auto count = static_cast<double>(times.size());
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / count;
    const double variance =
        std::inner_product(times.begin(), times.end(), times.begin(), 0.0) / count - mean * mean;
    const double allowed = hunt.hunter.leader ? 0 : 5 * std::sqrt(std::max(variance, 0.0) / count);
    RC_ASSERT(std::abs(mean - *verdict.mean_steps) <= allowed + 1e-9);
  }));
}

TEST(AnyHunter, AWhimOrAPathfinderLeavesNoEscape) {
  EXPECT_TRUE(rc::check([] {
    const AnyHunt hunt;
    Hunter whimsical{hunt.hunter.ghost};
    whimsical.ghost.whim = any_from<std::uint16_t>(1, 3) == 1 ? 1 : any_from<std::uint16_t>(1, 256);
    for (const Hunter& hunter : {whimsical, Hunter{pathfinder}}) {
      for (const Verdict& verdict : value_of(check_every_tile(hunt.setup, hunter))) {
        RC_ASSERT(verdict.escapes == 0U && verdict.worst_chance == 1 &&
                  verdict.mean_steps.value() >= 1);
      }
    }
  }));
}

TEST(AnyHunter, ItsHeatIsWhereItsStepsLeadInTheLongRun) {
  EXPECT_TRUE(rc::check([] {
    AnyHunt hunt;
    hunt.hunter.leader.reset();
    hunt.hunter.ghost.whim = any_from(0, 1) == 0 ? 0 : 200;
    const auto heat = [&](std::optional<std::uint64_t> steps, const Hunter& hunter) {
      return value_of(heat_of(hunt.setup, hunter, hunt.player, Direction::left, {}, steps)).shares;
    };
    const std::vector<double> long_run = heat({}, hunt.hunter);
    RC_ASSERT(std::abs(std::accumulate(long_run.begin(), long_run.end(), 0.0) - 1) < 1e-12);

    pursuit::Chase chase{hunt.setup, hunt.hunter, {hunt.player, Direction::left}, 3};
    const std::vector<Pose> poses = all_poses(hunt.setup.board.grid);
    const std::vector<double> after_five = heat(5, hunt.hunter);
    std::vector<double> early(long_run.size());
    std::vector<double> late(long_run.size());
    for (std::size_t walk = 0; walk < 2000 / poses.size() * poses.size(); ++walk) {
      chase.place({poses[walk % poses.size()].tile, poses[walk % poses.size()].heading}, {});
      for (int step = 1; step <= 120; ++step) {
        const std::size_t tile = hunt.setup.board.grid.index(chase.step());
        if (step == 5) early[tile] += 1.0 / 2000;
        if (step > 60) late[tile] += 1.0 / 2000 / 60;
      }
    }
    for (std::size_t tile = 0; tile < late.size(); ++tile) {
      RC_ASSERT(std::abs(early[tile] - after_five[tile]) < 0.06 &&
                std::abs(late[tile] - long_run[tile]) < 0.06);
    }
  }));
}

TEST(HunterHeat, OfTheFrightenedWalkIsTheHeatSolversOwn) {
  const Level level = built_in("classic");
  const Shares expected = value_of(long_run_shares({level.playfield, arcade_fright}));
  const Scenario scenario{level};
  const HunterHeat heat = value_of(heat_of(scenario.setup(), {.is_frightened = true}, {1, 1}));
  for (std::size_t tile = 0; tile < expected.size(); ++tile) {
    EXPECT_NEAR(heat.shares[tile], expected[tile], 1e-14);
  }
}

TEST(Standing, MatchesTheModelOfTheArcadeOnEveryTileAndFacing) {
  const std::vector<CsvRow> rows = parse_csv(read_text(data_file("arcade/standing.csv.gz")));
  std::vector<Pose> places;
  places.reserve(rows.size());
  for (const CsvRow& row : rows) {
    places.push_back({{std::stoi(row.at("x")), std::stoi(row.at("y"))},
                      *find_named(row.at("facing"), direction_names)});
  }
  const Scenario scenario{built_in("classic")};
  const std::vector<StandResult> results = value_of(stand_from_start(scenario.setup(), {}, places));
  ASSERT_EQ(results.size(), 1200U);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    EXPECT_EQ(results[i].fate == Fate::never ? "never" : std::to_string(results[i].frame),
              rows[i].at("caught_frame"));
  }
}

TEST(Standing, WaitsOutALongScheduleAndLeavesARandomCastUndecided) {
  Bench bench{maze_a};
  const std::array place{Pose{{1, 7}}};
  bench.setup.rules.patience = 0;
  bench.stage.schedule = {Phase{Mode::chase, 70'000}};
  EXPECT_GT(value_of(stand_from_start(bench.current(), {}, place))[0].frame, 70'000U);
  EXPECT_EQ(value_of(stand_from_start(bench.current(), {}, place))[0].fate, Fate::never);

  Bench apart{"P#_G_\n##___\n##___", {starting_at(blinky, {3, 0}, Direction::left)}};
  apart.cast[0].whim = 9;
  EXPECT_EQ(value_of(stand_from_start(apart.current(), {}, std::array{Pose{{0, 0}}}))[0].fate,
            Fate::undecided);
}

TEST(AnyCast, AHidingSpotsWitnessOutlivesFarMoreThanItsProof) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level(7);
    const Scenario scenario{
        level,
        {presets.at(any_from(0U, 2U)), std::vector{built_in_ghosts.at(any_from(0U, 4U)), blinky}}};
    std::vector<Pose> places = standing_places(scenario.setup().board);
    places.resize(std::min<std::size_t>(places.size(), 1));
    for (const HidingSpot& spot : value_of(rank_hiding_spots(scenario.setup(), {}, places))) {
      if (spot.hidden == 0) continue;
      const Placed placed = value_of(stand_among(scenario.setup(), {}, spot.place, spot.witness));
      RC_ASSERT(placed.result.fate == Fate::never);
      StandingWorld standing{scenario.setup(), {}, true};
      World& world = standing.begin(spot.place, spot.witness);
      for (std::uint32_t frame = 0; frame < 5 * placed.result.frame; ++frame) world.step(Stick{});
      const std::vector<Tile>& loop = placed.loops[1];
      RC_ASSERT(!world.is_over() &&
                std::count(loop.begin(), loop.end(), world.ghosts()[1].tile) > 0);
    }
  }));
}

}  // namespace
}  // namespace ghostwalk::test
