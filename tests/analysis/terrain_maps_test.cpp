// Heat maps and escapes on one-way tiles, teleporters, costs and doors.
#include <algorithm>
#include <numeric>

#include <ghostwalk/analysis.hpp>
#include <ghostwalk/game.hpp>

#include "analysis/lone_ghost.hpp"
#include "analysis/long_run.hpp"
#include "analysis/pursuit/explorer.hpp"
#include "analysis/pursuit/model.hpp"
#include "analysis/pursuit/solve.hpp"
#include "analysis/simulate.hpp"
#include "analysis/steps.hpp"
#include "analysis/summary.hpp"
#include "model/scenario.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"

namespace ghostwalk::test {
namespace {

Level with_terrain(const std::string& text, std::vector<Terrain> terrain) {
  Maze maze = level_of(text, Wrap::none).maze;
  maze.terrain = std::move(terrain);
  return value_of(make_level("terrain", std::move(maze)));
}

/// A small maze with a few of each kind of terrain, some of it on one tile.
Level level_on_random_terrain(std::uint32_t seed) {
  Random random{seed};
  const Level plain = level_of(random_maze(6, 5, 20, seed), static_cast<Wrap>(seed % 4));
  std::vector<Tile> tiles;
  for_each_open_tile(plain.playfield.grid(),
                     [&](Tile tile, std::size_t) { tiles.push_back(tile); });
  const auto any_tile = [&] { return tiles[random() % tiles.size()]; };
  Maze maze = plain.maze;
  for (int i = 0; i < 2; ++i) {
    const Tile tile = any_tile();
    // An arrow that faces a wall ends up holding every ghost, so only a few levels have one.
    Direction way = tie_order[random() % 4];
    const Exits sides = plain.playfield.grid().exits(tile);
    while (seed % 8 != 0 && !sides.empty() && !sides.has(way)) way = clockwise(way);
    maze.terrain.push_back(
        one_way(tile, way, i == 0 ? Binds::both : static_cast<Binds>(random() % 3)));
    const Tile from = any_tile();
    const Tile to = any_tile();
    if (from != to) maze.terrain.push_back(teleporter(from, to, random() % 2 == 0));
    const Tile slow = any_tile();
    maze.terrain.push_back(costly(slow, static_cast<std::uint8_t>(2 + random() % 4)));
  }
  return value_of(make_level("random", std::move(maze)));
}

/// One walk on one level, with a cast that does nothing but take it.
struct Wanderers {
  Wanderers(const Level& level, const Frightened& walk)
      : chain(level.playfield, walk),
        setup(chain.setup()),
        poses(setup.board),
        cast(poses.size(), blinky) {
    stage.schedule = {};
    stage.speeds.fill(stage[Gait::ghost]);
    setup.rules.stages = {&stage, 1};
    setup.rules.cast = cast;
    setup.rules.ghosts_part = false;
    setup.rules.contact = Contact::none;
    setup.rules.patience = 0;
  }

  /// Starts one on each pose, and returns where they are in the later part of the game.
  template <class Mover>
  Shares play(int moments) {
    BasicGame<Mover> game = *BasicGame<Mover>::start(setup);
    for (std::size_t i = 0; i < cast.size(); ++i) {
      if constexpr (std::is_same_v<Mover, World>) {
        EXPECT_EQ(game.place_ghost(i, poses[i]), Status::ok);
      } else {
        EXPECT_EQ(game.place(i, poses[i]), Status::ok);
      }
    }
    game.frighten(Frames{1'000'000});
    Shares shares(poses.grid().size(), 0.0);
    for (int moment = -moments; moment < moments; ++moment) {
      if constexpr (std::is_same_v<Mover, World>) {
        game.step(Stick{});
      } else {
        game.step();
      }
      for (std::size_t i = 0; moment >= 0 && i < cast.size(); ++i) {
        shares[poses.grid().index(game.ghosts()[i].tile)] +=
            1.0 / moments / static_cast<double>(cast.size());
      }
    }
    return shares;
  }

  Chain chain;
  Setup setup;
  Poses poses;
  std::vector<Character> cast;
  Stage stage = fair_rules.stages[0];
};

TEST(TerrainMaps, MatchTheMeasuredLevelsOnEveryTile) {
  for (const std::string name : {"terrain/small", "terrain/larger"}) {
    const Level level = level_in(data_file(name + ".toml"));
    const Scenario scenario{level};
    const Shares shares = value_of(long_run_shares({level.playfield, arcade_fright}));
    const auto greedy_verdicts = value_of(check_every_tile(scenario.setup(), {blinky}));
    const auto short_verdicts = value_of(check_every_tile(scenario.setup(), {pathfinder}));
    const std::vector<CsvRow> rows = parse_csv(read_text(data_file(name + ".csv")));
    ASSERT_EQ(rows.size(), greedy_verdicts.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Tile tile{std::stoi(rows[i].at("x")), std::stoi(rows[i].at("y"))};
      SCOPED_TRACE(name + " " + to_text(tile));
      ASSERT_EQ(greedy_verdicts[i].player.tile, tile);
      EXPECT_NEAR(shares[level.maze.index(tile)], number(rows[i].at("share")), 1e-13);
      EXPECT_EQ(greedy_verdicts[i].escapes, std::stoul(rows[i].at("escapes")));
      EXPECT_NEAR(short_verdicts[i].mean_steps.value(), number(rows[i].at("mean_steps")), 1e-11);
    }
  }
}

TEST(TerrainMaps, AgreeWithBothMoversOnRandomTerrain) {
  constexpr std::uint32_t levels = 16;
  std::array<double, 3> mean{};
  for (std::uint32_t seed = 1; seed <= levels; ++seed) {
    const Level level = level_on_random_terrain(seed);
    Wanderers ghosts{level, seed % 3 == 0 ? Frightened{} : arcade_fright};
    if (ghosts.poses.size() < 20) continue;
    const Shares solved = value_of(long_run_shares(ghosts.chain));
    Maze bare = level.maze;
    bare.terrain.clear();
    const Level plain = value_of(make_level("plain", bare));
    const std::array distances{
        distance_between(solved, ghosts.play<TileMover>(1000)),
        distance_between(solved, ghosts.play<World>(4000)),
        distance_between(solved,
                         value_of(long_run_shares({plain.playfield, ghosts.chain.rule()})))};
    // A tile's centre is off its middle, so in the world a turn takes a pixel more or less.
    EXPECT_LT(distances[0], 0.06) << seed;
    EXPECT_LT(distances[1], 0.06) << seed;
    for (std::size_t i = 0; i < mean.size(); ++i) mean.at(i) += distances.at(i) / levels;
  }
  EXPECT_LT(mean[0], 0.015);
  EXPECT_LT(mean[1], 0.03);
  EXPECT_GT(mean[2], 0.2) << "the terrain must matter";
  RecordProperty("tiles", std::to_string(mean[0]));
  RecordProperty("world", std::to_string(mean[1]));
  RecordProperty("without_terrain", std::to_string(mean[2]));
}

TEST(TerrainMaps, AfterSomeStepsAgreeWithTheSimulation) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    const Level level = level_on_random_terrain(seed);
    const Chain chain{level.playfield,
                      seed % 2 == 0 ? Frightened{index_draws, Turn::cw} : arcade_fright};
    const Poses poses{chain.setup().board};
    const Start start =
        poses.size() > 0 && seed % 4 < 2 ? Start{poses[seed % poses.size()]} : Start{};
    const Simulation sample = value_of(simulate(chain, {70'000, seed, start, 7}));
    EXPECT_LT(distance_between(sample.shares, value_of(shares_after(7, chain, start))), 0.035)
        << seed;
  }
}

/// Returns the long run of an exported chain. A walker that rests half the time has no period.
Shares settle_export(const pursuit::Model& model, const Grid& grid) {
  const pursuit::Graph& graph = model.graph;
  std::vector<double> now(graph.size());
  std::fill_n(now.begin(), graph.starts, 1.0 / graph.starts);
  for (int step = 0; step < 10'000; ++step) {
    std::vector<double> next(now.size());
    for (std::size_t state = 0; state < now.size(); ++state) {
      if (now[state] < 1e-100) continue;
      next[state] += now[state] / 2;
      for (const pursuit::Edge& edge : graph.from(state))
        next[edge.to] += now[state] * edge.chance / 2;
    }
    now = next;
  }
  Shares shares(grid.size(), 0.0);
  for (std::size_t state = 0; state < now.size(); ++state)
    shares[grid.index(model.ghosts[state].tile)] += now[state];
  return shares;
}

TEST(TerrainMaps, AreTheLongRunOfTheExportedChain) {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const Level level = level_on_random_terrain(seed);
    const Chain chain{level.playfield, arcade_fright};
    if (chain.states() == 0) continue;
    const pursuit::Model model =
        value_of(pursuit::model_of(chain.setup(), {.is_frightened = true}, {}, {}, {}));
    EXPECT_LT(
        distance_between(settle_export(model, chain.grid()), value_of(long_run_shares(chain))),
        1e-7)
        << seed;
  }
}

/// Returns the steps in which the tile mover's last ghost touches the player, if it does.
std::optional<double> steps_to_touch(Setup setup, const Character& ghost, Pose start, Pose player) {
  setup.rules.cast = {&ghost, 1};
  TileGame game = *TileGame::start(setup);
  EXPECT_EQ(game.report(player), Status::ok);
  game.step(std::array{false});
  EXPECT_EQ(game.place(0, start), Status::ok);
  for (int steps = 1; steps < 600; ++steps) {
    if (game.step()) return steps;
  }
  return std::nullopt;
}

TEST(TerrainVerdicts, GiveTheVeryStepOfTheTileMoversCapture) {
  std::array<int, 2> outcomes{};
  for (std::uint32_t seed = 1; seed <= 150; ++seed) {
    const Level level = level_on_random_terrain(seed);
    const Wanderers bench{level, {}};
    const Poses& poses = bench.poses;
    Random random{seed};
    for (const Character& ghost : {blinky, pinky, clyde, pathfinder}) {
      if (poses.size() == 0) continue;
      const Pose start = poses[random() % poses.size()];
      const Pose player = poses[random() % poses.size()];
      if (start.tile == player.tile) continue;
      const Verdict verdict =
          value_of(check_tile(bench.setup, {ghost}, player.tile, player.heading, {start}));
      EXPECT_EQ(verdict.mean_steps, steps_to_touch(bench.setup, ghost, start, player))
          << seed << " " << ghost.name;
      ++outcomes.at(verdict.escapes);
    }
  }
  EXPECT_GT(std::min(outcomes[0], outcomes[1]), 50);
}

TEST(TerrainVerdicts, HaveTheSameMeanStepsByEitherSolverAndEitherClock) {
  int compared = 0;
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    const Level level = level_on_random_terrain(seed);
    const ghostwalk::Setup setup = Chain{level.playfield, {}}.setup();
    Hunter hunter{seed % 2 == 0 ? phantom_1_0 : blinky};
    hunter.ghost.whim = 40;
    const Tile player = tile_of(setup.board.player_start);
    const Verdict verdict = value_of(check_tile(setup, hunter, player));
    if (!verdict.mean_steps) continue;
    for (const pursuit::Clock clock : {pursuit::Clock::by_move, pursuit::Clock::by_turn}) {
      const pursuit::Hunt hunt = value_of(pursuit::plan_hunt(setup, hunter, player, {}, {}, clock));
      pursuit::Explorer explorer{hunt};
      const pursuit::Graph& graph = *explorer.explore({player}, pursuit::OnCapture::stop);
      EXPECT_NEAR(value_of(pursuit::mean_steps_of(graph, *hunt.poses, {})) / *verdict.mean_steps, 1,
                  1e-11)
          << seed;
      ++compared;
    }
  }
  EXPECT_GT(compared, 20);
}

TEST(TerrainMaps, ATileWithNoExitHoldsWhoeverEnters) {
  const Level level = with_terrain("____", {one_way({3, 0}, Direction::up), costly({3, 0}, 9)});
  const Shares shares = value_of(long_run_shares({level.playfield, arcade_fright}));
  EXPECT_EQ(std::vector(shares.begin(), shares.end()), (std::vector<double>{0, 0, 0, 1}));

  // The even walk is never on the other tiles in the long run, and yet they have a heat.
  const Shares early = value_of(shares_after(1, {level.playfield, arcade_fright}, Pose{{0, 0}}));
  const Summary summary = summarise(value_of(EvenWalk::on(level.playfield)), early);
  EXPECT_NEAR(summary.most_heat, 4, 1e-12);
}

TEST(TerrainMaps, RefuseAStartThatNoMoveEndsIn) {
  const Level level = with_terrain("_____", {teleporter({1, 0}, {4, 0}, false)});
  const Chain chain{level.playfield, {}};
  EXPECT_EQ(code_of(long_run_shares(chain, Pose{{1, 0}, Direction::right})),
            ErrorCode::bad_argument);
  EXPECT_TRUE(long_run_shares(chain, Pose{{4, 0}, Direction::left}));
}

TEST(TerrainVerdicts, TakeDoorsAsOpenAndReplaySo) {
  const Level level = with_terrain("P____", {door({2, 0})});
  const Scenario scenario{level};
  EXPECT_EQ(value_of(check_tile(scenario.setup(), {blinky}, {0, 0})).escapes, 0U);
  const Verdict walk{.player = {{0, 0}}, .witness = Witness{{{3, 0}, Direction::left}}};
  EXPECT_EQ(replay(scenario.setup(), {blinky}, walk, 2), (std::vector<Tile>{{2, 0}, {1, 0}}));
}

TEST(TerrainVerdicts, OnlySimulateAPairThatCostsPutOutOfStep) {
  const Level level = with_terrain("P____", {costly({2, 0}, 3), costly({0, 0}, 4)});
  const Starts starts{Pose{{3, 0}, Direction::left}, Pose{{3, 0}, Direction::left}};
  const Verdict verdict =
      value_of(check_tile(Scenario{level}.setup(), {inky, blinky}, {0, 0}, {}, starts));
  EXPECT_EQ(verdict.basis, Basis::simulated);
  EXPECT_EQ(verdict.mean_steps, 3 + 1 + 4);
}

TEST(LoneGhosts, AreRefusedUnlessTheyAlwaysHunt) {
  const Level level = level_of("P____");
  const Scenario scenario{level};
  ghostwalk::Setup setup = scenario.setup();
  Character sighted = blinky;
  sighted.sight = 5;
  for (const Hunter& hunter :
       {Hunter{guard}, Hunter{runner}, Hunter{sighted}, Hunter{inky, sighted}}) {
    EXPECT_EQ(code_of(check_tile(setup, hunter, {0, 0})), ErrorCode::bad_argument);
    EXPECT_EQ(code_of(heat_of(setup, hunter, {0, 0})), ErrorCode::bad_argument);
  }
  EXPECT_TRUE(find_lone_ghost("frightened", setup));
  setup.rules.fright_flees = true;
  EXPECT_FALSE(find_lone_ghost("frightened", setup));
}

}  // namespace
}  // namespace ghostwalk::test
