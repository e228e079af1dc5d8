// What a guard does in each of its states, in both movers.
#include <algorithm>
#include <set>

#include "runtime/turns.hpp"

namespace ghostwalk::test {
namespace {

template <class AnyGame>
class Guard : public testing::Test {};
TYPED_TEST_SUITE(Guard, BothMovers, );

// Nothing can be seen of the player's corner from the top corridor.
constexpr std::string_view gallery = R"(
###########
#_________#
#####_#####
#P________#
###########)";

template <class AnyGame>
std::vector<int> columns_of(AnyGame& game, int turns) {
  std::vector<int> columns;
  for (; turns > 0; --turns) {
    play_turn(game);
    columns.push_back(game.pose(0).tile.x);
  }
  return columns;
}

template <class AnyGame>
bool comes_to(AnyGame& game, std::size_t ghost, Tile tile, int most_turns) {
  return turns_until(game, most_turns, [&] { return game.pose(ghost).tile == tile; }) >= 0;
}

TYPED_TEST(Guard, SetsOffAtOnceAndPausesAtEachWaypoint) {
  Site site{gallery, {}};
  site.add_guard({{1, 1}, {3, 1}, {4, 1}}).pause = 1;
  auto loop = site.start<TypeParam>();
  EXPECT_EQ(loop.pose(0), (Pose{{1, 1}, Direction::right}));
  EXPECT_EQ(columns_of(loop, 10), (std::vector{2, 3, 3, 4, 4, 3, 2, 1, 1, 2}));
  site.cast[0].patrol = Patrol::back_and_forth;
  auto shuttle = site.start<TypeParam>();
  EXPECT_EQ(columns_of(shuttle, 11), (std::vector{2, 3, 3, 4, 4, 3, 3, 2, 1, 1, 2}));
}

TYPED_TEST(Guard, SkipsAWaypointThatADoorHasCutOff) {
  Site site{gallery, {}};
  site.add_guard({{1, 1}, {9, 1}, {3, 1}, {7, 1}});
  site.terrain = {door({7, 1})};
  auto game = site.start<TypeParam>();
  EXPECT_EQ(columns_of(game, 6), (std::vector{2, 3, 2, 1, 2, 3}));
  ASSERT_EQ(game.set_open({7, 1}, true), Status::ok);
  EXPECT_TRUE(comes_to(game, 0, {9, 1}, 20));
}

TYPED_TEST(Guard, ASentryGoesToANoiseAndComesBackToFaceAsItDid) {
  Site site{gallery, {}};
  site.add_guard({{2, 1}}).search = 10;
  site.cast[0].sight = 2;
  auto game = site.start<TypeParam>();
  const Pose post{{2, 1}, Direction::right};
  EXPECT_EQ(game.pose(0), post);
  // The noise is nearer than that as the crow flies.
  ASSERT_EQ(game.noise({7, 3}, 6), Status::ok);
  EXPECT_EQ(columns_of(game, 3), (std::vector{2, 2, 2}));
  ASSERT_EQ(game.noise({7, 3}, 7), Status::ok);
  EXPECT_TRUE(comes_to(game, 0, {7, 3}, 8));
  EXPECT_EQ(game.memory(0).alert, Alert::search);
  EXPECT_GT(turns_until(game, 20, [&] { return game.pose(0) == post; }), 0);
  EXPECT_EQ(game.memory(0).alert, Alert::patrol);
}

TYPED_TEST(Guard, Fault22ItGoesToTheLastSightingSearchesAndReturns) {
  Site site{gallery, {}};
  site.add_guard({{1, 1}}).search = 30;
  auto game = site.start<TypeParam>();
  const Tile sighting{5, 1};
  std::vector<Alert> alerts;
  std::set<std::pair<int, int>> searched;
  for (int step = 0; step < 45 * steps_a_turn<TypeParam>; ++step) {
    if (step == steps_a_turn<TypeParam> + 1) (void)game.set_playing(0, false);
    for (const Event& event : step_with(game, {{sighting, Direction::down}})) {
      if (event.kind == EventKind::alert_changed) alerts.push_back(game.memory(0).alert);
    }
    if (game.memory(0).alert != Alert::search) continue;
    EXPECT_EQ(game.memory(0).tile, sighting);
    searched.emplace(game.pose(0).tile.x, game.pose(0).tile.y);
  }
  EXPECT_EQ(alerts, (std::vector{Alert::chase, Alert::search, Alert::returning, Alert::patrol}));
  EXPECT_TRUE(searched.contains({5, 3}) && searched.contains({8, 1})) << "It tries both ways.";
  EXPECT_EQ(game.pose(0).tile, (Tile{1, 1}));
}

TYPED_TEST(Guard, ChasesByTheShortestWayThatFacesHimMost) {
  Site site{"________\n________\n________\n________", {}};
  site.add_guard({{0, 3}}).sight = 9;
  auto game = site.start<TypeParam>();
  const Pose player{{7, 1}};
  for (int turn = 0; turn < 5; ++turn) {
    play_turn(game, {player});
    EXPECT_TRUE(game.sees(0)) << turn;
  }
  EXPECT_EQ(game.pose(0).tile, (Tile{5, 3}));
  EXPECT_TRUE(comes_to(game, 0, player.tile, 5));
}

/// Returns how often each solid guard has walked from one end of its route to the other.
template <class AnyGame>
std::vector<int> crossings_in(Site& site, int turns) {
  for (Character& each : site.cast) each.is_solid = true;
  auto game = site.start<AnyGame>();
  (void)game.set_playing(0, false);
  std::vector<int> crossings(site.cast.size());
  for (; turns > 0; --turns) {
    play_turn(game);
    // In the world, a slow one gives up its tile as it begins to leave.
    EXPECT_TRUE(game.pose(0).tile != game.pose(1).tile || site.cast[1].speed < 100);
    for (std::size_t i = 0; i < crossings.size(); ++i) {
      const std::vector<Tile>& route = site.routes[i];
      if (game.pose(i).tile == (crossings[i] % 2 == 0 ? route.back() : route[0])) ++crossings[i];
    }
  }
  return crossings;
}

TYPED_TEST(Guard, Fault23AFasterOneCatchesUpAndBothGoOn) {
  Site site{"_________\n_#######_\n_________", {}};
  site.add_guard({{0, 0}, {8, 0}, {8, 2}, {0, 2}});
  site.add_guard({{4, 0}, {8, 1}, {4, 2}, {0, 1}}).speed = 25;
  EXPECT_GE(std::ranges::min(crossings_in<TypeParam>(site, 600)), 6);
}

TYPED_TEST(Guard, Fault24OfTwoThatMeetHeadOnOneGivesWay) {
  std::vector<std::string> mazes{"___________\n___________",
                                 "___________\n_#########_\n___________"};
  for (std::size_t alcove = 1; alcove < 10; ++alcove) {
    mazes.push_back("___________\n" + std::string(11, '#').replace(alcove, 1, "_"));
  }
  for (const std::string& maze : mazes) {
    Site site{maze, {}};
    site.add_guard({{0, 0}, {10, 0}});
    site.add_guard({{10, 0}, {0, 0}});
    EXPECT_GE(std::ranges::min(crossings_in<TypeParam>(site, 300)), 5) << maze;
  }
}

TYPED_TEST(Guard, ASolidOneGoesRoundASentry) {
  Site site{"_______\n_#####_\n_______", {}};
  site.add_guard({{0, 0}, {6, 0}});
  site.add_guard({{3, 0}});
  EXPECT_GE(crossings_in<TypeParam>(site, 100)[0], 4);
}

TYPED_TEST(Guard, SolidOnesWithNoRoomToPassEachPatrolTheirOwnEnd) {
  Site site{"___________", {}};
  site.add_guard({{0, 0}, {10, 0}, {2, 0}});
  site.add_guard({{10, 0}, {0, 0}, {8, 0}});
  EXPECT_GE(std::ranges::min(crossings_in<TypeParam>(site, 600)), 4);
}

}  // namespace
}  // namespace ghostwalk::test
