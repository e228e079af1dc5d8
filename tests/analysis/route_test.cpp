// The search for routes, against plain searches and by replaying what it finds.
#include <ghostwalk/analysis/route.hpp>

#include <cstddef>
#include <cstring>
#include <set>
#include <tuple>

#include <ghostwalk/classic.hpp>
#include <ghostwalk/guard.hpp>

#include "analysis/parallel.hpp"
#include "support/random_benches.hpp"

namespace ghostwalk::test {
namespace {

constexpr std::array<Stick, 5> every_stick{Stick{}, Direction::up, Direction::left, Direction::down,
                                           Direction::right};

/// A game in turns, written straight from the rules in docs/solve.md.
struct PlainTurns {
  static constexpr std::array nobody{false};

  TileGame game;
  Objective objective;
  std::set<std::pair<int, int>> items;
  unsigned delay = 0;
  bool has_lost = false;

  PlainTurns(const Setup& setup, const Objective& wanted)
      : game(*TileGame::start(setup)), objective(wanted) {
    for_each_open_tile(setup.board.grid, [&](Tile tile, std::size_t index) {
      if ((setup.board.marks[index] & mark::item) != 0) items.emplace(tile.x, tile.y);
    });
    arrive({game.player().tile, game.player().facing});
    test(game.step(nobody).has_value());
  }

  [[nodiscard]] bool has_won() const {
    return !has_lost &&
           (objective.aim == Aim::reach ? game.player().tile == objective.to : items.empty());
  }

  void test(bool is_touched) {
    has_lost |= is_touched;
    for (std::size_t ghost = 0; ghost < game.ghosts().size(); ++ghost) {
      has_lost |= objective.unseen && game.sees(ghost);
    }
  }

  void arrive(Pose pose) {
    static_cast<void>(game.report(pose));
    items.erase({pose.tile.x, pose.tile.y});
    test(false);
  }

  void play(Stick stick) {
    const Tile tile = game.player().tile;
    if (delay > 0) {
      --delay;
    } else if (stick && game.graph().exits(tile, Actor::player).has(*stick)) {
      arrive({game.graph().destination(tile, *stick), *stick});
      delay = game.graph().turns(game.player().tile) - 1;
    }
    test((has_won() ? game.step(nobody) : game.step()).has_value());
  }

  [[nodiscard]] auto key() const {
    std::vector<std::byte> state = game.save();
    std::memset(&state[offsetof(CommonState, decisions)], 0, sizeof(std::uint32_t));
    return std::tuple{std::string{reinterpret_cast<const char*>(state.data()), state.size()},
                      objective.aim == Aim::clear ? items : decltype(items){}, delay};
  }
};

struct PlainWorld {
  Game game;
  Objective objective;
  bool has_lost = false;

  PlainWorld(const Setup& setup, const Objective& wanted, Opening opening = {})
      : game(*Game::start(setup, opening)), objective(wanted) {}

  [[nodiscard]] bool has_won() const {
    return !has_lost && (objective.aim == Aim::reach ? game.player().tile == objective.to
                                                     : game.state().is_cleared);
  }

  void play(Stick stick) {
    game.step(stick);
    has_lost = !game.player().is_playing();
    for (std::size_t ghost = 0; ghost < game.ghosts().size(); ++ghost) {
      has_lost |= objective.unseen && game.sees(ghost);
    }
    has_lost |= game.is_over() && !has_won();
  }

  /// Without enemies, to be somewhere later is never better, so the time is left out.
  [[nodiscard]] auto key() const {
    const Player& player = game.player();
    const std::span walls = game.board().grid.bytes();
    std::string board{walls.begin(), walls.end()};
    for_each_open_tile(game.board().grid, [&](Tile tile, std::size_t) {
      board += static_cast<char>(game.item_at(tile));
    });
    return std::tuple{player.pixel.x, player.pixel.y,          player.facing,
                      player.wait,    player.progress.carried, board};
  }
};

/// Returns the length of a shortest win, by breadth-first search.
template <class Plain>
std::optional<std::size_t> plain_shortest(const Plain& start) {
  if (start.has_lost || start.has_won()) return start.has_won() ? std::optional{0U} : std::nullopt;
  std::set known{start.key()};
  std::vector<Plain> layer{start};
  for (std::size_t length = 1; !layer.empty(); ++length) {
    for (const Plain& from : std::exchange(layer, {})) {
      for (const Stick stick : every_stick) {
        Plain next = from;
        next.play(stick);
        if (next.has_won()) return length;
        if (!next.has_lost && known.insert(next.key()).second) layer.push_back(std::move(next));
      }
    }
  }
  return std::nullopt;
}

template <class Plain>
bool wins_at_its_end(Plain plain, const Route& route) {
  for (const Stick stick : route.moves) {
    if (plain.has_lost || plain.has_won()) return false;
    plain.play(stick);
  }
  return route.outcome == RouteOutcome::found && plain.has_won();
}

bool goes_on_for(int rounds, Game game, const Route& route) {
  for (const Stick stick : route.moves) game.step(stick);
  for (int round = 0; round < rounds; ++round) {
    for (const Stick stick : std::span{route.moves}.last(route.loop)) game.step(stick);
  }
  return route.loop > 0 && !game.is_over() && game.player().is_playing();
}

/// A small level with no enemies, a few items, and terrain of every kind.
struct RandomCourse {
  Bench bench;
  std::vector<Tile> tiles{};
  Objective objective{};

  RandomCourse(int longest_side, int most_items)
      : bench(draw_maze(longest_side, most_items), {}, static_cast<Wrap>(any_from(0, 3))) {
    Board& board = bench.setup.board;
    for_each_open_tile(board.grid, [&](Tile tile, std::size_t) { tiles.push_back(tile); });
    RC_PRE(tiles.size() > std::size_t{3});
    for (int pieces = any_from(0, 4); pieces > 0; --pieces) {
      const Tile tile = any_tile();
      const Tile other = any_tile();
      if (tile == other || tile == tile_of(board.player_start)) continue;
      bench.terrain.push_back(*rc::gen::element(
          one_way(tile, tie_order[any_from(0U, 3U)]), teleporter(tile, other, any_from(0, 1) > 0),
          costly(tile, static_cast<std::uint8_t>(any_from(2, 3))), door(tile, other)));
    }
    bench.setup.rules.patience = 0;
    const bool has_items =
        std::any_of(board.marks.begin(), board.marks.end(),
                    [](std::uint8_t marks) { return (marks & mark::item) != 0; });
    objective = {has_items && any_from(0, 1) > 0 ? Aim::clear : Aim::reach, any_tile()};
  }

  [[nodiscard]] Tile any_tile() const { return tiles[any_from<std::size_t>(0, tiles.size() - 1)]; }

  static std::string draw_maze(int longest_side, int most_items) {
    const int width = any_from(3, longest_side);
    std::string text;
    for (int y = any_from(2, longest_side); y > 0; --y) {
      for (int x = 0; x < width; ++x) text += any_from(0, 3) == 0 ? '#' : '_';
      text += '\n';
    }
    for (int items = any_from(0, most_items); items > 0; --items) {
      char& cell = text[any_from<std::size_t>(0, text.size() - 1)];
      if (cell != '\n') cell = any_from(0, 5) == 0 ? 'o' : '.';
    }
    text[0] = 'P';
    return text;
  }
};

TEST(Routes, InTurnsAgreeWithAPlainSearch) {
  int impossible = 0;
  int found = 0;
  EXPECT_TRUE(rc::check([&] {
    RandomCourse course{8, 3};
    course.objective.turns = true;
    course.objective.unseen = any_from(0, 2) > 0;
    const std::array routes{std::array{course.any_tile(), course.any_tile()},
                            std::array{course.any_tile(), course.any_tile()}};
    // A guard who may give chase has too many states for the plain search to have two.
    for (std::size_t i = course.objective.unseen ? 2 : any_from(0U, 1U); i-- > 0;) {
      Character& added = course.bench.cast.emplace_back(guard);
      added.route = routes.at(i);
      added.pause = static_cast<std::uint16_t>(any_from(0, 2));
      added.sight = static_cast<std::uint16_t>(any_from(1, 2));
      added.cone = static_cast<std::uint16_t>(any_from(0, 200));
      added.search = 2;
    }
    if (course.bench.cast.empty()) {
      course.bench.cast.push_back(starting_at(*rc::gen::element(blinky, pinky, pathfinder),
                                              course.any_tile(), Direction::left));
    }
    const ghostwalk::Setup& setup = course.bench.current();
    const Route route = value_of(find_route(setup, {}, course.objective));
    const PlainTurns plain{setup, course.objective};
    if (const std::optional<std::size_t> shortest = plain_shortest(plain)) {
      ++found;
      RC_ASSERT(route.moves.size() == *shortest);
      RC_ASSERT(route.is_optimal());
      RC_ASSERT(wins_at_its_end(plain, route));
    } else {
      ++impossible;
      RC_ASSERT(route.outcome == RouteOutcome::impossible);
    }
  }));
  EXPECT_GT(found, 10);
  EXPECT_GT(impossible, 10);
}

// The effort is so small that the bound and the route do not come from the exact search.
TEST(Routes, TheWorldsBoundIsNeverBeaten) {
  EXPECT_TRUE(rc::check([] {
    RandomCourse course{5, 5};
    course.bench.set_speeds({Speed::one_pixel * *rc::gen::element(2U, 3U, 4U, 10U) / 4});
    course.bench.stage.fright_ticks = 0;
    course.bench.setup.board.offscreen = static_cast<std::uint8_t>(any_from(0, 1));
    const ghostwalk::Setup& setup = course.bench.current();
    const Route route = value_of(find_route(setup, {}, course.objective, 0.002));
    const PlainWorld plain{setup, course.objective};
    const std::optional<std::size_t> shortest = plain_shortest(plain);
    if (route.outcome == RouteOutcome::found) RC_ASSERT(wins_at_its_end(plain, route));
    if (!shortest) return;
    RC_ASSERT(route.outcome == RouteOutcome::found);
    RC_ASSERT(route.lower_bound <= *shortest);
  }));
}

TEST(Routes, ReplayUnderAnyRules) {
  std::array<int, 3> found{};
  for_any_bench(
      [&](Bench& bench, Random& random) {
        if (random() % 2 == 0) add_any_terrain(bench, random);
        const ghostwalk::Setup& setup = bench.current();
        const Objective objective{static_cast<Aim>(random() % 3),
                                  any_open_tile(setup.board.grid, random)};
        const Result<Route> route = find_route(setup, {}, objective, 0.002);
        if (!route || route->outcome != RouteOutcome::found) return;
        ++found.at(static_cast<std::size_t>(objective.aim));
        RC_ASSERT(route->lower_bound <= route->moves.size());
        if (objective.aim == Aim::survive) {
          RC_ASSERT(goes_on_for(20, *Game::start(setup), *route));
        } else {
          RC_ASSERT(wins_at_its_end(PlainWorld{setup, objective}, *route));
        }
      },
      1);
  for (const int count : found) EXPECT_GT(count, 0);
}

struct ClassicRoutes : testing::Test {
  std::array<std::uint8_t, classic_bytes> storage{};
  ghostwalk::Setup setup = classic(storage);
};

TEST_F(ClassicRoutes, AreTheSameOnAnyNumberOfThreads) {
  std::vector<Route> routes;
  for (const unsigned threads : {1U, 3U}) {
    with_threads(threads, [&] { routes.push_back(value_of(find_route(setup, {21}, {}, 0.08))); });
  }
  EXPECT_EQ(routes[0].moves, routes[1].moves);
  EXPECT_EQ(routes[0].searched, routes[1].searched);
  EXPECT_TRUE(wins_at_its_end(PlainWorld{setup, {}, {21}}, routes[0]));
  EXPECT_LE(routes[0].moves.size(), 2250U);
  EXPECT_GT(routes[0].lower_bound, 1600U);
  EXPECT_FALSE(routes[0].is_optimal());
}

TEST_F(ClassicRoutes, DependOnTheSeedOnlyIfGhostsDraw) {
  EXPECT_TRUE(value_of(find_route(setup, {1}, {}, 0.02)).depends_on_seed);
  const Route short_walk = value_of(find_route(setup, {1}, {Aim::reach, {6, 23}}, 0.02));
  EXPECT_EQ(short_walk.outcome, RouteOutcome::found);
  EXPECT_FALSE(short_walk.depends_on_seed);
}

TEST_F(ClassicRoutes, ALoopIsStillUncaughtAfterAHundredRounds) {
  const Route route = value_of(find_route(setup, {}, {Aim::survive}));
  EXPECT_TRUE(goes_on_for(100, *Game::start(setup), route));
  EXPECT_FALSE(route.is_optimal());
}

TEST_F(ClassicRoutes, SayWhatIsKnownAtTheMemoryLimit) {
  const Objective far_corner{.aim = Aim::reach, .to = {1, 1}, .turns = true};
  const Route whole = value_of(find_route(setup, {}, far_corner));
  ASSERT_TRUE(whole.is_optimal());
  EXPECT_FALSE(whole.hit_memory_limit);

  const Route none = value_of(find_route(setup, {}, far_corner, 1, {.memory_limit = 1000}));
  EXPECT_EQ(none.outcome, RouteOutcome::not_found);
  EXPECT_TRUE(none.hit_memory_limit);

  const Route some =
      value_of(find_route(setup, {}, {.turns = true}, 0.1, {.memory_limit = 3'000'000}));
  EXPECT_TRUE(some.hit_memory_limit);
  EXPECT_FALSE(some.is_optimal());
  EXPECT_GE(some.lower_bound, 244U);
}

TEST_F(ClassicRoutes, CanBeCancelled) {
  double done = 0;
  const Work work{.progress = [&](double fraction) { done = fraction; },
                  .should_stop = [&] { return done > 0.2; }};
  EXPECT_EQ(code_of(find_route(setup, {}, {}, 0.1, work)), ErrorCode::cancelled);
  EXPECT_LT(done, 0.3);
}

TEST(Routes, NobodyGetsPastAGhostInACorridor) {
  Bench bench{"########\n#P__G_.#\n########"};
  for (const bool turns : {false, true}) {
    for (const Aim aim : {Aim::clear, Aim::survive}) {
      const Route route = value_of(find_route(bench.current(), {}, {.aim = aim, .turns = turns}));
      EXPECT_EQ(route.outcome, RouteOutcome::impossible);
      EXPECT_GT(route.searched, 0U);
    }
  }
}

TEST(Routes, KeysAreFetchedInTheirOrderAndOnlyIfNeeded) {
  Bench bench{R"(
###############
#_____P_______#
#_###########_#
#_###########_#
###############)",
              {}};
  bench.terrain = {door({10, 1}, {4, 1}), door({2, 1}, {11, 1}), door({13, 2}, {1, 3})};
  for (const auto& [to, turns] : {std::pair{Tile{12, 1}, 10U}, {{13, 3}, 37U}}) {
    const Route exact = value_of(find_route(bench.current(), {}, {Aim::reach, to, false, true}));
    EXPECT_EQ(exact.moves.size(), turns);
    const Route route = value_of(find_route(bench.current(), {}, {Aim::reach, to}, 0.05));
    EXPECT_TRUE(wins_at_its_end(PlainWorld{bench.current(), {Aim::reach, to}}, route));
    EXPECT_LE(route.moves.size(), turns * 8);
  }

  bench.terrain = {door({10, 1}, {11, 1})};
  const Route none = value_of(find_route(bench.current(), {}, {Aim::reach, {13, 3}}));
  EXPECT_EQ(none.outcome, RouteOutcome::impossible);
  EXPECT_EQ(none.out_of_reach, (std::vector{Tile{13, 3}}));
}

TEST(Routes, ClearMoreItemsThanAreEverPlannedAtOnce) {
  std::string maze;
  for (int y = 0; y < 33; ++y) {
    for (int x = 0; x < 33; ++x) maze += x % 2 == 1 && y % 2 == 1 ? '#' : '.';
    maze += '\n';
  }
  maze[0] = 'P';
  Bench bench{maze, {starting_at(blinky, {32, 32}, Direction::left)}};
  const Route route = value_of(find_route(bench.current(), {}, {}, 0.05));
  EXPECT_TRUE(wins_at_its_end(PlainWorld{bench.current(), {}}, route));
  EXPECT_LT(route.moves.size(), 2 * route.lower_bound);
}

TEST(Routes, RefuseWhatMakesNoSense) {
  Bench bench{maze_a};
  EXPECT_EQ(code_of(find_route(bench.current(), {}, {})), ErrorCode::bad_argument);
  EXPECT_TRUE(code_of(find_route(bench.current(), {}, {Aim::reach, {0, 0}})));
  EXPECT_TRUE(code_of(find_route(bench.current(), {}, {Aim::survive}, 0)));

  std::string field;
  for (int y = 0; y < 101; ++y) field += std::string(101, '.') + "\n";
  EXPECT_EQ(code_of(find_route(Bench{field}.current(), {}, {})), ErrorCode::too_large);
}

}  // namespace
}  // namespace ghostwalk::test
