// What holds of guards on any level, with terrain, doors and several players.
#include <algorithm>
#include <set>

#include "runtime/turns.hpp"

namespace ghostwalk::test {
namespace {

template <class AnyGame>
class AnyGuard : public testing::Test {};
TYPED_TEST_SUITE(AnyGuard, BothMovers, );

constexpr int dearest_tile = 4;  ///< Turns.

std::unique_ptr<Site> any_guarded_site(Random& random, bool is_solid) {
  auto site = std::make_unique<Site>(framed_maze(11, 9, 10 + random() % 25, random),
                                     std::vector<Character>{});
  const auto somewhere = [&] { return any_open_tile(site->setup.board.grid, random); };
  add_any_terrain(*site, random);
  for (unsigned count = 1 + random() % 3; count > 0; --count) {
    std::vector<Tile> route(1 + random() % 4);
    std::ranges::generate(route, somewhere);
    Character& added = site->add_guard(route);
    added.patrol = random() % 2 == 0 ? Patrol::loop : Patrol::back_and_forth;
    added.pause = static_cast<std::uint16_t>(random() % 3);
    added.sight = static_cast<std::uint16_t>(1 + random() % 6);
    added.cone = static_cast<std::uint16_t>(random() % 361);
    added.search = static_cast<std::uint16_t>(random() % 25);
    added.is_solid = is_solid;
  }
  site->setup.rules.players = static_cast<std::uint8_t>(1 + random() % 3);
  return site;
}

/// A game in which players wander, make noises and work doors.
template <class AnyGame>
struct Burglary {
  explicit Burglary(std::uint32_t seed, bool is_solid = false)
      : random(seed), site(any_guarded_site(random, is_solid)), game(site->start<AnyGame>()) {
    for (std::size_t i = 0; i < site->setup.rules.players; ++i) {
      players.push_back({game.player(i).tile});
    }
  }

  /// Does what a game may between steps. Returns the tile of a noise, if it made one.
  std::optional<Tile> stir() {
    for (Pose& player : players) {
      const Direction way = tie_order[random() % 4];
      if (random() % steps_a_turn<AnyGame> == 0 && game.graph().grid.exits(player.tile).has(way)) {
        player = {player.tile + step_of(way), way};
      }
    }
    const Tile tile = any_open_tile(site->setup.board.grid, random);
    const std::uint32_t roll = random() % (40 * steps_a_turn<AnyGame>);
    if (roll < 3) (void)game.set_open(tile, roll > 0);
    if (roll != 3) return std::nullopt;
    (void)game.noise(tile, random() % 15);
    return tile;
  }

  void play(std::uint32_t turns) {
    for (std::uint32_t step = 0; step < turns * steps_a_turn<AnyGame>; ++step) {
      stir();
      step_with(game, players);
    }
  }

  void drop_players(AnyGame& from) const {
    for (std::size_t i = 0; i < players.size(); ++i) (void)from.set_playing(i, false);
  }

  /// Returns the turns until a guard is in this state or on patrol, or one more than `most`.
  int turns_to_reach(std::size_t ghost, Alert alert, int most) {
    int turns = 0;
    for (; turns <= most; ++turns, play_turn(game, players)) {
      const Alert now = game.memory(ghost).alert;
      if (now == alert || now == Alert::patrol) break;
    }
    return turns;
  }

  Random random;
  std::unique_ptr<Site> site;
  AnyGame game;
  std::vector<Pose> players;
};

/// Returns the turns that the walk to the nearest waypoint takes, or 0 if there is none in reach.
template <class AnyGame>
int turns_to_route(const AnyGame& game, std::size_t ghost, std::span<const Tile> route) {
  std::uint32_t least = unreachable;
  for (const Tile& waypoint : route) {
    if (!game.graph().grid.is_open(waypoint)) continue;
    least = std::min(least, way_between(game.graph(), game.pose(ghost).tile, waypoint).length);
  }
  return least == unreachable ? 0 : static_cast<int>(least);
}

TYPED_TEST(AnyGuard, IsBackOnPatrolAfterItsSearchAndTheWalkToTheNearestWaypoint) {
  int searches = 0;
  for (std::uint32_t seed = 1; seed <= 400; ++seed) {
    Burglary<TypeParam> level{seed};
    level.play(1 + seed % 40);
    level.drop_players(level.game);
    // It may be in the middle of a move, with news that it has yet to act on.
    for (int turn = 0; turn <= dearest_tile; ++turn) play_turn(level.game, level.players);
    if (level.game.memory(0).alert != Alert::search) continue;
    ++searches;
    const Character& first = level.site->cast[0];
    const int longest_search = (first.search + 1) * dearest_tile;
    ASSERT_LE(level.turns_to_reach(0, Alert::returning, longest_search), longest_search) << seed;
    const int longest_walk = turns_to_route(level.game, 0, first.route) + dearest_tile + 1;
    ASSERT_LE(level.turns_to_reach(0, Alert::patrol, longest_walk), longest_walk) << seed;
  }
  EXPECT_GT(searches, 80);
}

TYPED_TEST(AnyGuard, GoesOnVisitingEveryWaypointThatItCanReach) {
  int visits = 0;
  for (std::uint32_t seed = 1; seed <= 100; ++seed) {
    Burglary<TypeParam> level{seed};
    level.play(40);
    level.drop_players(level.game);
    std::vector<Tile> left = level.site->routes[0];
    for (int turn = 0; turn < 400 && !left.empty(); ++turn) {
      play_turn(level.game, level.players);
      if (turn > 100) visits += static_cast<int>(std::erase(left, level.game.pose(0).tile));
    }
    ASSERT_EQ(turns_to_route(level.game, 0, left), 0) << seed;
  }
  EXPECT_GT(visits, 150);
}

TYPED_TEST(AnyGuard, ThatIsSolidComesBackToPatrolToo) {
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    Burglary<TypeParam> level{seed, true};
    level.play(40);
    level.drop_players(level.game);
    for (std::size_t ghost = 0; ghost < level.site->cast.size(); ++ghost) {
      ASSERT_LE(level.turns_to_reach(ghost, Alert::patrol, 400), 400) << seed;
    }
  }
}

TYPED_TEST(AnyGuard, ThatIsSolidIsNeverHeldUpForGoodByAnotherOnPatrol) {
  for (std::uint32_t seed = 1; seed <= 100; ++seed) {
    Random random{seed};
    Site site{framed_maze(11, 9, 35, random), {}};
    std::vector<Tile> tiles;
    for (int tries = 0; tries < 100 && tiles.size() < 6; ++tries) {
      const Tile tile = any_open_tile(site.setup.board.grid, random);
      const bool is_joined =
          way_between(BoardGraph{site.setup.board.grid}, {1, 1}, tile).length != unreachable;
      if (is_joined && std::ranges::count(tiles, tile) == 0) tiles.push_back(tile);
    }
    if (tiles.size() < 6) continue;
    for (std::size_t i = 0; i < tiles.size(); i += 2) {
      site.add_guard({tiles[i], tiles[i + 1]}).is_solid = true;
    }
    auto game = site.start<TypeParam>();
    (void)game.set_playing(0, false);
    turns_until(game, 100, [] { return false; });
    for (std::size_t ghost = 0; ghost < site.cast.size(); ++ghost) {
      const Tile was = game.pose(ghost).tile;
      ASSERT_GT(turns_until(game, 200, [&] { return game.pose(ghost).tile != was; }), 0) << seed;
    }
  }
}

/// Returns the tiles of the players that a guard has in view, from any of these poses.
std::vector<Tile> tiles_in_view(const Grid& grid, const Character& character,
                                const std::array<Pose, 2>& eyes, const std::vector<Pose>& players) {
  std::vector<Tile> tiles;
  for (const Pose& player : players) {
    for (std::size_t i = 0; i < 4; ++i) {
      if (is_in_view(grid, {eyes[i / 2].tile, eyes[i % 2].heading}, character.vision(),
                     player.tile)) {
        tiles.push_back(player.tile);
      }
    }
  }
  return tiles;
}

TYPED_TEST(AnyGuard, NeverUsesAPositionThatItDidNotSeeOrHear) {
  int blind_steps = 0;
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    Burglary<TypeParam> level{seed};
    TypeParam& game = level.game;
    TypeParam alone = game;
    std::vector<Tile> known;
    for (int step = 0; step < 100 * steps_a_turn<TypeParam>; ++step) {
      std::vector<Pose> places = level.players;
      const Pose before = game.pose(0);
      if (const auto noise = level.stir()) known.push_back(*noise);
      places.insert(places.end(), level.players.begin(), level.players.end());
      ASSERT_EQ(alone.load(game.save()), Status::ok);
      level.drop_players(alone);
      step_with(game, level.players);
      step_with(alone, level.players);

      const auto seen =
          tiles_in_view(game.graph().grid, level.site->cast[0], {before, game.pose(0)}, places);
      known.insert(known.end(), seen.begin(), seen.end());
      const Memory memory = game.memory(0);
      if (memory.alert == Alert::chase || (memory.alert == Alert::search && memory.count == 0)) {
        ASSERT_GT(std::ranges::count(known, memory.tile), 0) << seed << " at " << step;
      }
      // A player who takes a key changes the walls, which a guard may know.
      const bool has_same_walls =
          std::ranges::equal(game.graph().grid.bytes(), alone.graph().grid.bytes());
      if (!seen.empty() || !has_same_walls) continue;
      ASSERT_TRUE(memory == alone.memory(0) && game.pose(0) == alone.pose(0))
          << seed << " at " << step;
      blind_steps += memory.alert == Alert::search ? 1 : 0;
    }
  }
  EXPECT_GT(blind_steps, 500);
}

TYPED_TEST(AnyGuard, ResumesFromASaveInAnyStateToTheSameGame) {
  std::set<Alert> saved_in;
  for (std::uint32_t seed = 1; seed <= 150; ++seed) {
    Burglary<TypeParam> first{seed, seed % 3 == 0};
    Burglary<TypeParam> second{seed, seed % 3 == 0};
    first.play(seed % 50);
    first.stir();
    step_with(first.game, first.players);
    saved_in.insert(first.game.memory(0).alert);

    // The second's scratch is left over from another course of the game.
    second.random = Random{seed + 1000};
    second.play(20);
    ASSERT_EQ(second.game.load(first.game.save()), Status::ok);
    second.random = first.random;
    second.players = first.players;
    first.play(30);
    second.play(30);
    ASSERT_EQ(first.game.save(), second.game.save()) << seed;
  }
  EXPECT_EQ(saved_in.size(), 4);
}

}  // namespace
}  // namespace ghostwalk::test
