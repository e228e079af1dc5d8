#include <map>
#include <set>

#include <ghostwalk/game.hpp>

#include "analysis/check.hpp"
#include "analysis/reach.hpp"
#include "read/maze_file.hpp"
#include "support/files.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

Level level_with(const std::string& rows, const std::string& tables) {
  const std::string text = "format = 2\n[maze]\nwrap = 'none'\ntext = '''\n" + rows + "'''\n";
  return value_of(make_level("test", value_of(read_maze(text + tables, "level.toml"))));
}

/// Returns "id@x,y" for each finding but dead ends.
std::string listed_faults(const Findings& findings) {
  std::string list;
  for (const Finding& finding : findings.listed()) {
    if (finding.kind == "dead-end") continue;
    list += (list.empty() ? "" : " ") + to_text(Dismissal{finding.kind->id, finding.tile});
  }
  return list;
}

std::string faults_with(const std::string& rows, const std::string& tables) {
  const Level level = level_with(rows, tables);
  return listed_faults(value_of(find_level_faults(level, Scenario{level})));
}

CheckReport check_of(const Level& level, const CheckScope& scope = {}) {
  return value_of(check_level(level, {}, scope, {}));
}

const std::string two_rooms = "#########\n#P..#...#\n#.......#\n#G..#...#\n#########\n";
const std::string way_right = "[[one_way]]\ntiles = [[4, 2]]\nway = 'right'\n";

TEST(TerrainFaults, ARoomWithNoWayBackIsATrap) {
  EXPECT_EQ(faults_with(two_rooms, ""), "");
  EXPECT_EQ(faults_with(two_rooms, way_right), "one-way-trap@5,2");
  EXPECT_EQ(faults_with(two_rooms, way_right + "binds = 'enemies'"), "");
  EXPECT_EQ(faults_with(two_rooms, way_right + "[goal]\nexit = [7, 1]"), "");
  EXPECT_EQ(faults_with(two_rooms, way_right + "[[teleporter]]\nfrom = [7, 3]\nto = [2, 1]"), "");
}

TEST(TerrainFaults, AOneWayEntranceToTheWholeLevelIsNoTrap) {
  EXPECT_EQ(faults_with("#########\n#####...#\n#P___...#\n#####..G#\n#########\n", way_right), "");
}

TEST(TerrainFaults, TheWayOutMayNeedAKeyThatWasLeftBehind) {
  const std::string rows =
      "#########\n#P..#...#\n#.......#\n#G..#...#\n#.#####.#\n#.......#\n#########\n";
  const std::string door = way_right + "[[door]]\ntiles = [[7, 4]]\n";
  EXPECT_EQ(faults_with(rows, door + "key = [3, 1]"), "one-way-trap@5,2");
  EXPECT_EQ(faults_with(rows, door + "key = [6, 1]"), "");
  EXPECT_EQ(faults_with(rows, door), "");
}

TEST(TerrainFaults, AKeyBehindItsOwnDoorKeepsThePlayerFromAllThatIsThere) {
  const std::string door = "[goal]\nexit = [7, 1]\n[[door]]\ntiles = [[4, 2]]\n";
  EXPECT_EQ(faults_with(two_rooms, door + "key = [3, 1]"), "");
  EXPECT_EQ(faults_with(two_rooms, door + "key = [7, 3]"),
            "unreachable-items@5,1 key-out-of-reach@7,3 unreachable-goal@7,1");
}

TEST(TerrainFaults, TeleportersAreWaysLikeAnyOther) {
  const std::string apart = "#########\n#P__#_..#\n#___#...#\n#G__#...#\n#########\n";
  EXPECT_EQ(faults_with(apart, "[[teleporter]]\nfrom = [3, 1]\nto = [5, 1]"), "");
  const std::string one_way_only = "\nboth_ways = false";
  EXPECT_EQ(faults_with(apart, "[[teleporter]]\nfrom = [5, 1]\nto = [3, 1]" + one_way_only),
            "unreachable-items@6,1");
}

TEST(TerrainFaults, AGhostThatOneWayTilesShutInIsSealed) {
  EXPECT_EQ(faults_with("#########\n#___#__G#\n#P______#\n#########\n",
                        "[[one_way]]\ntiles = [[4, 2]]\nway = 'right'\nbinds = 'enemies'\n"
                        "[[one_way]]\ntiles = [[3, 2]]\nway = 'left'\nbinds = 'players'\n"),
            "sealed-start@7,1");
}

TEST(TerrainFaults, AGhostThatMustShuttleBetweenTwoPadsIsShown) {
  // The ghost comes down into the lower corridor, and can never turn back up.
  const std::string rows = "#######\n#P___G#\n#_###_#\n#_____#\n###_###\n#_____#\n#######\n";
  const std::string pads = "[[teleporter]]\nfrom = [1, 5]\nto = [5, 5]\n";
  const std::string chute = "[[one_way]]\ntiles = [[3, 4]]\nway = 'down'\nbinds = 'enemies'\n";
  EXPECT_EQ(faults_with(rows, pads), "");
  EXPECT_TRUE(faults_with(rows, pads + chute).starts_with("teleporter-loop@"));
}

TEST(TerrainFaults, ANookWithAPadOrTheExitIsNoDeadEnd) {
  const std::string rows = "#######\n#P___G#\n#######\n";
  const auto dead_ends = [&](const std::string& tables) {
    return check_of(level_with(rows, tables), {.skips_hiding_spots = true})
        .findings.of("dead-end")
        .count;
  };
  EXPECT_EQ(dead_ends(""), 2U);
  EXPECT_EQ(dead_ends("[goal]\nexit = [5, 1]"), 1U);
  EXPECT_EQ(dead_ends("[[teleporter]]\nfrom = [1, 1]\nto = [5, 1]"), 0U);
}

/// Every state that a player can come to in the runtime, with no enemies.
struct PlayedStates {
  std::vector<Tile> tiles;
  std::vector<std::vector<std::size_t>> next;

  explicit PlayedStates(Setup setup) {
    setup.rules.cast = {};
    std::vector<TileGame> games;
    std::map<std::pair<std::size_t, std::vector<std::uint8_t>>, std::size_t> numbers;
    const auto enter = [&](TileGame game, Tile tile) {
      EXPECT_EQ(game.report({tile}), Status::ok);
      const std::span<const std::uint8_t> walls = game.graph().grid.bytes();
      const auto [found, is_new] = numbers.try_emplace(
          {setup.board.grid.index(tile), {walls.begin(), walls.end()}}, games.size());
      if (is_new) {
        games.push_back(std::move(game));
        tiles.push_back(tile);
      }
      return found->second;
    };
    enter(*TileGame::start(setup), tile_of(setup.board.player_start));
    for (std::size_t i = 0; i < games.size(); ++i) {
      const TileGame game = games[i];
      next.emplace_back();
      for (const Direction exit : game.graph().exits(tiles[i], Actor::player)) {
        next.back().push_back(enter(game, game.graph().destination(tiles[i], exit)));
      }
    }
  }

  [[nodiscard]] std::set<std::size_t> after(std::size_t first) const {
    std::set<std::size_t> seen{first};
    for (std::vector<std::size_t> open{first}; !open.empty();) {
      const std::size_t state = open.back();
      open.pop_back();
      for (const std::size_t to : next[state]) {
        if (seen.insert(to).second) open.push_back(to);
      }
    }
    return seen;
  }

  /// Returns the sizes of the sets of states that are never left, each once.
  [[nodiscard]] std::multiset<std::size_t> trap_sizes() const {
    std::vector<std::set<std::size_t>> all;
    for (std::size_t i = 0; i < tiles.size(); ++i) all.push_back(after(i));
    std::multiset<std::size_t> sizes;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const auto comes_back = [&](std::size_t other) { return all[other].contains(i); };
      if (*all[i].begin() == i && std::all_of(all[i].begin(), all[i].end(), comes_back)) {
        sizes.insert(all[i].size());
      }
    }
    return sizes;
  }
};

Level any_level_with_terrain() {
  const Level plain = any_level(6);
  const auto anywhere = [&] { return any_state(plain.playfield.grid()).tile; };
  Maze maze = plain.maze;
  const Tile start = anywhere();
  maze.cells[maze.index(start)] = Cell::player_start;
  std::set<std::size_t> taken{maze.index(start)};
  for (int pieces = any_from(1, 7); pieces > 0; --pieces) {
    const Tile tile = anywhere();
    const Tile other = anywhere();
    if (tile == other || !taken.insert(maze.index(tile)).second) continue;
    const auto way = static_cast<Direction>(any_from(0, 3));
    maze.terrain.push_back(*rc::gen::element(one_way(tile, way, static_cast<Binds>(any_from(0, 2))),
                                             teleporter(tile, other, any_from(0, 1) == 0),
                                             door(tile, other)));
  }
  Result<Level> level = make_level("test", std::move(maze));
  RC_PRE(static_cast<bool>(level));
  return *std::move(level);
}

TEST(Reach, IsWhereThePlayerCanGoInTheRuntime) {
  int with_traps = 0;
  EXPECT_TRUE(rc::check([&] {
    for (int round = 0; round < 5; ++round) {
      const Level level = any_level_with_terrain();
      const Scenario scenario{level};
      const Board& board = scenario.setup().board;
      const Reach reach{level, board};
      const PlayedStates played{scenario.setup()};
      for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
        RC_ASSERT(reach.has(tile) ==
                  (std::count(played.tiles.begin(), played.tiles.end(), tile) > 0));
      });
      if (!has_one_way_moves(board, Actor::player)) continue;
      std::multiset<std::size_t> sizes;
      for (const Trap& trap : reach.traps()) sizes.insert(trap.tiles);
      RC_ASSERT(sizes == played.trap_sizes());
      with_traps += std::any_of(reach.traps().begin(), reach.traps().end(),
                                [](const Trap& trap) { return !trap.has_start; })
                        ? 1
                        : 0;
    }
  }));
  EXPECT_GT(with_traps, 10);
}

TEST(Reach, SaysWhenItHadTooManyStatesAndStillFindsAPlainTrap) {
  const Level level = level_with(two_rooms, way_right +
                                                "[[door]]\ntiles = [[2, 3]]\nkey = [2, 1]\n"
                                                "[[door]]\ntiles = [[3, 3]]\nkey = [1, 2]\n");
  EXPECT_EQ(
      listed_faults(value_of(find_level_faults(level, Scenario{level}, {.memory_limit = 6000}))),
      "one-way-trap@5,2 not-checked@1,1");
}

TEST(GuardFaults, AStartInView) {
  const std::string sentry = "[[ghost]]\nname = 'guard'\nroute = [[3, 3]]\ncone = 360\n";
  EXPECT_EQ(faults_with(two_rooms, sentry + "sight = 3"), "start-in-view@1,1");
  EXPECT_EQ(faults_with(two_rooms, sentry + "sight = 2"), "");
}

TEST(GuardFaults, AWaypointThatIsCutOff) {
  const std::string round = "[[ghost]]\nname = 'guard'\nsight = 1\nroute = [[3, 3], [7, 1]]\n";
  EXPECT_EQ(faults_with(two_rooms, round), "");
  EXPECT_EQ(faults_with(two_rooms, round + "[[door]]\ntiles = [[4, 2]]"),
            "unreachable-waypoint@7,1");
  EXPECT_EQ(faults_with(two_rooms, round + way_right + "binds = 'enemies'"),
            "unreachable-waypoint@3,3");
  EXPECT_EQ(faults_with("#########\n#P__#___#\n#___#___#\n#___#___#\n#########\n", round),
            "unreachable-waypoint@7,1");
}

TEST(GuardFaults, AnExitWithNoUnseenRoute) {
  const std::string sentry =
      "[goal]\nexit = [7, 1]\n[[ghost]]\nname = 'guard'\nroute = [[5, 3]]\ncone = 360\n";
  const Level watched = level_with(two_rooms, sentry + "sight = 1");
  EXPECT_EQ(listed_faults(check_of(watched).findings), "no-unseen-route@7,1");
  const Level unwatched = level_with(two_rooms,
                                     "[goal]\nexit = [7, 1]\n[[ghost]]\nname = 'guard'\n"
                                     "route = [[7, 3]]\ncone = 360\nsight = 1");
  const CheckReport report = check_of(unwatched);
  EXPECT_EQ(report.findings.count(), 0U);
  EXPECT_EQ(report.unseen->moves.size(), 8U);
}

TEST(HidingSpots, WhereNoEnemyMayGoIsOneWhateverThePatience) {
  const Level level = level_with(two_rooms,
                                 "[[ghost]]\nname = 'blinky'\n[[one_way]]\ntiles = [[4, 2]]\n"
                                 "way = 'left'\nbinds = 'enemies'");
  const CheckReport report = check_of(level, {.from_the_start = true});
  EXPECT_EQ(report.hideouts.size(), 4U * 10);
  for (const Hideout& hideout : report.hideouts) EXPECT_GE(hideout.sample.place.tile.x, 4);
}

TEST(HidingSpots, AGuardThatPausesIsNotTakenForOneThatStays) {
  // Its place and its heading repeat for over a minute, and only its memory says that it will go
  // on.
  const Level level = level_with(two_rooms,
                                 "[[ghost]]\nname = 'guard'\nsight = 1\npause = 900\n"
                                 "route = [[7, 1], [7, 3], [1, 1]]");
  const CheckReport report =
      check_of(level, {.player = PlayerPlace{{1, 1}, Direction::up}, .from_the_start = true});
  EXPECT_EQ(report.results.at(0).fate, Fate::caught);
  EXPECT_GT(report.results.at(0).frame, 5000U);
}

class FairRules : public ThirdParty {};

TEST_F(FairRules, CatchAPlayerWhoStandsAnywhereInOtherPeoplesMazes) {
  int mazes = 0;
  for (const char* folder : {"berkeley", "phantom", "arcade"}) {
    for (const auto& entry : std::filesystem::directory_iterator{file(folder)}) {
      const Level level = level_in(entry.path());
      const Scenario scenario{level};
      // A whole check would take seconds for each, so this is every fifth standing place.
      std::vector<Pose> places = standing_places(scenario.setup().board);
      std::erase_if(places, [i = 0](Pose) mutable { return i++ % 5 != 0; });
      for (const StandResult& result : value_of(stand_from_start(scenario.setup(), {}, places))) {
        EXPECT_EQ(result.fate, Fate::caught) << entry.path();
      }
      for (const HidingSpot& spot :
           value_of(rank_hiding_spots(scenario.setup(), {}, places, {}, 4))) {
        EXPECT_EQ(spot.hidden + spot.undecided, 0U) << entry.path();
      }
      ++mazes;
    }
  }
  EXPECT_EQ(mazes, 23);
}

}  // namespace
}  // namespace ghostwalk::test
