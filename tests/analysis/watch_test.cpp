// Watch shares, against stored answers and against playing every turn.
#include <algorithm>

#include <ghostwalk/analysis.hpp>

#include "model/option_values.hpp"
#include "model/scenario.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/mazes.hpp"

namespace ghostwalk::test {
namespace {

/// Plays the whole cast together, and counts the turns after which each tile is in view.
std::vector<double> watch_by_playing(const Setup& setup, std::uint64_t turns) {
  TileGame game = *TileGame::start(setup);
  EXPECT_EQ(game.set_playing(0, false), Status::ok);
  for (int turn = 0; turn < 1000; ++turn) game.step();
  std::vector<double> shares(game.grid().size());
  for (std::uint64_t turn = 0; turn < turns; ++turn) {
    game.step();
    for_each_open_tile(setup.board.grid, [&](Tile tile, std::size_t index) {
      bool is_seen = false;
      for (std::size_t i = 0; i < setup.rules.cast.size() && !is_seen; ++i) {
        is_seen = is_in_view(game.grid(), game.pose(i), setup.rules.cast[i].vision(), tile);
      }
      shares[index] += is_seen ? 1 / static_cast<double>(turns) : 0;
    });
  }
  return shares;
}

/// Faces down for one turn in each `pause`, and otherwise up.
Action glance_down(const Senses& senses) {
  Memory memory = senses.memory;
  memory.turns = static_cast<std::uint16_t>((memory.turns + 1) % senses.character.pause);
  return face(memory.turns == 0 ? Direction::down : Direction::up, memory);
}

/// Returns the map of cameras that all stand on the middle one of three tiles in a column.
WatchMap watch_of_cameras(const std::vector<int>& periods) {
  Bench bench{"_\n_\n_", {}};
  for (const int period : periods) {
    bench.cast.push_back({.start = Pose{{0, 1}},
                          .routine = glance_down,
                          .pause = static_cast<std::uint16_t>(period),
                          .sight = 1});
  }
  return value_of(watch_of(bench.current()));
}

TEST(Watch, MatchesTheMeasuredLevelsOnEveryTile) {
  for (const std::string name : {"hall-1", "hall-2", "hall-3", "hall-4"}) {
    const Level level = level_in(data_file("guards/" + name + ".toml"));
    const WatchMap map = value_of(watch_of(Scenario{level}.setup()));
    EXPECT_EQ(map.basis, Basis::proved);
    const std::vector<CsvRow> rows = parse_csv(read_text(data_file("guards/" + name + ".csv")));
    ASSERT_EQ(rows.size(), level.playfield.census().tiles);
    for (const CsvRow& row : rows) {
      const Tile tile{std::stoi(row.at("x")), std::stoi(row.at("y"))};
      EXPECT_NEAR(map.shares[level.maze.index(tile)], number(row.at("share")), 1e-13)
          << name << " " << to_text(tile);
    }
  }
}

TEST(Watch, IsWhatTheWholeCastSeesInItsCommonPeriod) {
  int compared = 0;
  for (std::uint32_t seed = 1; seed <= 80; ++seed) {
    Random random{seed};
    Bench bench{random_maze(7, 5, 15, seed), {}};
    const std::vector<Pose> poses = all_poses(bench.setup.board.grid);
    if (poses.size() < 20) continue;
    const auto any_tile = [&] { return poses[random() % poses.size()].tile; };
    const std::vector<Terrain> terrain{costly(any_tile(), 3), door(any_tile()),
                                       one_way(any_tile(), Direction::left)};
    std::array<std::array<Tile, 3>, 3> routes{};
    for (std::array<Tile, 3>& route : routes) {
      std::generate(route.begin(), route.end(), any_tile);
      Character& added = bench.cast.emplace_back(guard);
      added.route = route;
      added.patrol = static_cast<Patrol>(random() % 2);
      added.pause = static_cast<std::uint16_t>(random() % 3);
      added.speed = static_cast<std::uint16_t>(50U << (random() % 3));
      added.cone = static_cast<std::uint16_t>(random() % 200);
      added.is_solid = random() % 2 == 0;
    }
    ghostwalk::Setup setup = bench.current();
    setup.board.terrain = terrain;
    const WatchMap map = value_of(watch_of(setup));
    ASSERT_EQ(map.basis, Basis::proved) << seed;
    if (map.period > 3000U) continue;
    const std::vector<double> played = watch_by_playing(setup, map.period.value());
    for (std::size_t i = 0; i < played.size(); ++i)
      ASSERT_NEAR(map.shares[i], played[i], 1e-12) << seed;
    ++compared;
  }
  EXPECT_GT(compared, 40);
}

TEST(Watch, IsExactForAPeriodThatIsFarTooLongToList) {
  // Each glance falls on a multiple of 6, and beyond that the periods have no common factor.
  std::vector<int> periods;
  double unseen = 1;
  for (const int prime : {101, 103, 107, 109, 113, 127, 131, 137, 139}) {
    periods.push_back(6 * prime);
    unseen *= 1 - 1.0 / prime;
  }
  const WatchMap map = watch_of_cameras(periods);
  EXPECT_EQ(map.basis, Basis::proved);
  EXPECT_FALSE(map.period);
  EXPECT_NEAR(map.shares[2], (1 - unseen) / 6, 1e-15);
  EXPECT_EQ(map.shares[1], 1);
}

TEST(Watch, SaysThatItSampledLongRoundsThatDependOnEachOther) {
  std::vector<int> periods;
  double unseen = 1;
  for (const int prime : {7, 11, 13, 17, 19, 23, 29, 31}) {
    periods.insert(periods.end(), 2, prime);
    unseen *= 1 - 1.0 / prime;
  }
  const WatchMap map = watch_of_cameras(periods);
  EXPECT_EQ(map.basis, Basis::sampled);
  EXPECT_NEAR(map.shares[2], 1 - unseen, 0.01);
}

TEST(Watch, SamplesAGuardThatWanders) {
  Character wanderer = guard;
  wanderer.sight = 1;
  wanderer.cone = 360;
  Bench bench{"___\n___\n___", {wanderer}, Wrap::both};
  const WatchMap map = value_of(watch_of(bench.current()));
  EXPECT_EQ(map.basis, Basis::sampled);
  EXPECT_FALSE(map.rounds.front().repeats);
  EXPECT_NEAR(map.shares[4], 5.0 / 9, 0.01);
}

TEST(Watch, HasDoorsShutUnlessAskedAndLeavesOutWhoeverIsNoGuard) {
  Bench bench{"P____", {blinky, runner}};
  EXPECT_EQ(code_of(watch_of(bench.current())), ErrorCode::bad_argument);
  const std::array post{Tile{1, 0}};
  bench.cast.push_back(guard);
  bench.cast.back().route = post;
  bench.cast.back().cone = 360;
  const std::array terrain{door({3, 0})};
  ghostwalk::Setup setup = bench.current();
  setup.board.terrain = terrain;
  const WatchMap shut = value_of(watch_of(setup));
  EXPECT_EQ(shut.shares, (std::vector<double>{1, 1, 1, 0, 0}));
  ASSERT_EQ(shut.rounds.size(), 1U);
  EXPECT_EQ(shut.rounds.front().ghost, 2U);
  EXPECT_EQ(value_of(watch_of(setup, {.doors_open = true})).shares, std::vector<double>(5, 1));
}

}  // namespace
}  // namespace ghostwalk::test
