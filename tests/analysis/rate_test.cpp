#include <ghostwalk/analysis/rate.hpp>

#include <numeric>

#include <gtest/gtest.h>

#include "analysis/parallel.hpp"
#include "analysis/rate/player.hpp"
#include "model/scenario.hpp"
#include "support/games.hpp"
#include "support/mazes.hpp"

namespace ghostwalk::test {
namespace {

Rating rating_of(const std::string& name, std::uint32_t games, std::uint32_t level = 1,
                 const Overrides& overrides = {}) {
  const Level maze = built_in(name);
  return value_of(rate(Scenario{maze, overrides}.setup(), {level}, {games, maze.exit()}));
}

TEST(Rate, PutsTheSkillsAndTheArcadesLevelsInOrder) {
  const Rating first = rating_of("classic", 30);
  EXPECT_GE(first[Skill::expert].cleared.value, 0.8);
  EXPECT_GT(first[Skill::expert].wins, first[Skill::average].wins);
  EXPECT_GT(first[Skill::average].wins, first[Skill::novice].wins);

  const Rating last = rating_of("classic", 5, 21);
  EXPECT_TRUE(is_clearly_harder(last, first));
  EXPECT_FALSE(is_clearly_harder(first, last));
  EXPECT_FALSE(is_clearly_harder(first, first));

  // The games are not one game played again and again.
  const std::uint32_t deaths = std::accumulate(first.deaths.begin(), first.deaths.end(), 0U);
  EXPECT_LT(*std::max_element(first.deaths.begin(), first.deaths.end()), deaths / 4);
  std::uint32_t others = 0;
  for (const SkillRating& player : first.players) others += player.wins + player.unfinished;
  EXPECT_EQ(deaths + others, 90U);
}

TEST(Rate, FindsMoreGhostsOrFasterOnesNoEasier) {
  const auto rating_with = [](std::size_t ghosts, std::uint16_t speed) {
    std::vector<Character> cast;
    for (std::size_t i = 0; i < ghosts; ++i) cast.emplace_back(arcade_cast.at(i % 4)).speed = speed;
    return rating_of("pocket", 12, 1, {.cast = cast});
  };
  const Rating few = rating_with(1, 100);
  const Rating usual = rating_with(4, 100);
  EXPECT_FALSE(is_clearly_harder(few, usual));
  EXPECT_FALSE(is_clearly_harder(rating_with(4, 70), usual));
  EXPECT_TRUE(is_clearly_harder(rating_with(12, 100), few));
  EXPECT_TRUE(is_clearly_harder(rating_with(4, 200), usual));
}

TEST(Rate, PlayersKnowOfADrawOnlyAReactionTimeAfterItShows) {
  const Level level = built_in("classic");
  const Scenario scenario{level, {.whim = 128}};
  for (const Skill skill : skills) {
    Game one = *Game::start(scenario.setup(), {.seed = 1});
    Game other = *Game::start(scenario.setup(), {.seed = 2});
    automatic::Player first{one, skill, 7};
    automatic::Player second{other, skill, 7};
    const auto looks_alike = [](const Ghost& a, const Ghost& b) { return a.pixel == b.pixel; };
    const std::uint32_t reaction =
        automatic::abilities.at(static_cast<std::size_t>(skill)).reaction;
    for (std::uint32_t late = 0; late < reaction;) {
      ASSERT_FALSE(one.is_over());
      const Stick stick = first.steer(one);
      ASSERT_EQ(second.steer(other), stick);
      one.step(stick);
      other.step(stick);
      if (late > 0 || !std::ranges::equal(one.ghosts(), other.ghosts(), looks_alike)) ++late;
    }
  }
}

TEST(Rate, PlayersFetchKeysTakeTeleportersAndLeaveOneWayTilesTillLast) {
  Bench bench{R"(
###########
#..._P_...#
#####_#####
#.___.____#
#####_#####
#####.#####
###########)",
              {}};
  bench.terrain = {one_way({4, 1}, Direction::left), door({5, 4}, {9, 3}), costly({3, 3}, 9)};
  const Rating items = value_of(rate(bench.current(), {}, {10}));
  EXPECT_EQ(items[Skill::expert].wins, 10U);

  bench.terrain = {door({6, 1}, {1, 3}), door({4, 3}), teleporter({9, 3}, {2, 3})};
  const Rating way_out = value_of(rate(bench.current(), {}, {10, Tile{9, 1}}));
  for (const SkillRating& player : way_out.players) EXPECT_EQ(player.wins, 10U);
}

TEST(Rate, PlayersGetPastGuards) {
  EXPECT_GT(rating_of("museum", 5)[Skill::expert].wins, 0U);
}

TEST(Rate, GivesUpOnALevelThatCannotBeFinishedAndSaysSo) {
  Bench bench{"#######\n#P._..#\n#######", {}};
  bench.terrain = {door({3, 1})};
  const SkillRating player = value_of(rate(bench.current(), {}, {10}))[Skill::average];
  EXPECT_EQ(player.unfinished, 10U);
  EXPECT_EQ(player.first_win, std::nullopt);
  EXPECT_DOUBLE_EQ(player.mean_eaten, 1.0 / 3);
  // Wilson's interval for none of n ends at z^2 / (n + z^2).
  EXPECT_EQ(player.cleared.low, 0);
  EXPECT_NEAR(player.cleared.high, 3.8415 / 13.8415, 1e-4);
}

TEST(Rate, IsTheSameOnAnyNumberOfThreads) {
  std::vector<Rating> ratings;
  for (const unsigned threads : {1U, 3U}) {
    with_threads(threads, [&] { ratings.push_back(rating_of("pocket", 6)); });
  }
  EXPECT_EQ(ratings[0].deaths, ratings[1].deaths);
  for (const Skill skill : skills)
    EXPECT_EQ(ratings[0][skill].mean_frames, ratings[1][skill].mean_frames);
}

TEST(Rate, RefusesWhatItCannotPlay) {
  Bench bench{maze_b};
  EXPECT_EQ(code_of(rate(bench.current())), ErrorCode::bad_argument);
  EXPECT_EQ(code_of(rate(bench.current(), {}, {1, Tile{0, 0}})), ErrorCode::bad_argument);
  EXPECT_EQ(code_of(rate(bench.current(), {}, {0, Tile{1, 1}})), ErrorCode::bad_argument);
  EXPECT_EQ(code_of(rate(bench.current(), {}, {1, Tile{1, 1}}, {100})), ErrorCode::out_of_memory);
  EXPECT_EQ(
      code_of(rate(bench.current(), {}, {1, Tile{1, 1}}, {.should_stop = [] { return true; }})),
      ErrorCode::cancelled);
}

}  // namespace
}  // namespace ghostwalk::test
