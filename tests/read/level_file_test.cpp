#include <ghostwalk/game.hpp>

#include "read/reading.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

/// What is added to it starts on line 10. The room at 7,1 is sealed.
const std::string paddock =
    "format = 2\n[maze]\ntext = '''\n"
    "#########\n"
    "#P..G.#.#\n"
    "#.###.#.#\n"
    "#.....###\n"
    "#########\n'''\n";

Level paddock_with(const std::string& tables) {
  return value_of(level_from(paddock + tables, "paddock.toml"));
}

std::vector<Tile> waypoints_of(const Scenario& scenario, std::size_t ghost) {
  const std::span<const Tile> route = scenario.setup().rules.cast[ghost].route;
  return {route.begin(), route.end()};
}

std::string rewritten(const Level& level) {
  return write_level_file(level, Scenario{level});
}

void expect_all_of_format_2(const Level& level) {
  const Scenario scenario{level};
  const auto& [board, rules] = scenario.setup();
  EXPECT_EQ(
      std::vector(board.terrain.begin(), board.terrain.end()),
      (std::vector{door({10, 1}, {1, 5}), one_way({3, 2}, Direction::down, Binds::players),
                   one_way({7, 4}, Direction::down, Binds::players),
                   teleporter({7, 5}, {11, 5}, false), costly({5, 1}, 3), costly({6, 1}, 3)}));
  EXPECT_EQ(level.exit(), (Tile{11, 1}));
  EXPECT_EQ(std::vector(level.dismissed().begin(), level.dismissed().end()),
            value_of(parse_dismissals("dead-end,11,3,hiding-spot@9,5")));
  EXPECT_EQ(start_of_player(board, 1), centre_of({9, 5}));
  EXPECT_EQ(std::tuple(rules.patience, rules.fright_flees, rules.players, rules.switch_margin),
            std::tuple(120U, true, 2, 5));
  ASSERT_EQ(rules.cast.size(), 3U);
  const Character& first = rules.cast[0];
  EXPECT_EQ(waypoints_of(scenario, 0), (std::vector<Tile>{{3, 3}, {7, 3}, {7, 1}}));
  EXPECT_EQ(std::tuple(first.patrol, first.pause, first.sight, first.cone, first.search),
            std::tuple(Patrol::back_and_forth, 2, 5, 120, 9));
  EXPECT_FALSE(first.start);
  EXPECT_TRUE(rules.cast[1].is_prey && rules.cast[1].speed == 80);
  EXPECT_EQ(validate(scenario.setup()), Status::ok);
}

TEST(FormatTwo, OpensWholeAndSoDoesWhatIsWrittenOfIt) {
  const Level level = level_in(data_file("levels/format-2.toml"));
  expect_all_of_format_2(level);
  const Level again = value_of(level_from(rewritten(level), "again.toml"));
  expect_all_of_format_2(again);
  EXPECT_EQ(rewritten(again), rewritten(level));
  const Level redrawn = value_of(level_from(write_level_settings(level) + "[maze]\nfile = 'maze'",
                                            "again.toml", {}, {{"maze", write_text_grid(level)}}));
  EXPECT_EQ(rewritten(redrawn), rewritten(level));
}

TEST(FormatTwo, IsKnownWithoutItsExtensionInAFenceOrAnotherOrder) {
  const std::string file = paddock + "[goal]\nexit = [5, 3]\n";
  for (const std::string& text : {"```toml\n" + file + "```\n", "rules = 'ms'\n" + file}) {
    EXPECT_EQ(value_of(level_from(text, "pasted")).exit(), (Tile{5, 3}));
  }
}

TEST(FormatTwo, DoorsAndTeleportersJoinRoomsToTheLevel) {
  EXPECT_EQ(paddock_with("").playfield.census().unreachable, 2U);
  for (const char* table : {"[[door]]\ntiles = [[6, 1]]",
                            "[[teleporter]]\nfrom = [7, 2]\nto = [5, 3]\nboth_ways = false"}) {
    const Level level = paddock_with(table);
    EXPECT_EQ(level.playfield.census().unreachable, 0U);
    EXPECT_EQ(Game::start(Scenario{level}.setup())->item_at({7, 1}), mark::dot);
  }
}

TEST(FormatTwo, ASealedRoomBecomesPlayableWhenItsWallIsOpened) {
  Game game = *Game::start(Scenario{paddock_with("")}.setup());
  EXPECT_FALSE(game.board().grid.is_open({7, 2}));
  EXPECT_EQ(game.set_open({6, 1}, true), Status::ok);
  EXPECT_TRUE(game.board().grid.is_open({7, 2}));
}

TEST(FormatTwo, TeleportersMayLeadToEachOtherOrInAChain) {
  const auto one = [](const std::string& from, const std::string& to) {
    return "[[teleporter]]\nfrom = " + from + "\nto = " + to + "\nboth_ways = false\n";
  };
  const Level level =
      paddock_with(one("[2, 1]", "[4, 3]") + one("[4, 3]", "[2, 1]") + one("[5, 2]", "[2, 1]"));
  const BoardGraph graph = level.playfield.graph();
  EXPECT_EQ(graph.destination({1, 1}, Direction::right), (Tile{4, 3}));
  EXPECT_EQ(graph.destination({3, 3}, Direction::right), (Tile{2, 1}));
  EXPECT_EQ(graph.destination({5, 1}, Direction::down), (Tile{2, 1}));
}

TEST(FormatTwo, EachFaultHasItsPlaceAndItsCause) {
  const std::string pad = "[[teleporter]]\nfrom = [2, 1]\nto = ";
  const std::string sentry = "[[ghost]]\nname = 'guard'\n";
  const std::vector<std::array<std::string, 3>> faults{
      {pad + "[2, 2]", "12:6", "2,2 is a wall"},
      {pad + "[9, 1]", "12:6", "outside the maze, whose last is 8,4"},
      {pad + "[2, 1]", "10:1", "leads to itself"},
      {pad + "[2, 3]\n" + pad + "[4, 3]", "13:1", "2,1 already leads to 2,3"},
      {"[[teleporter]]\nfrom = [7, 1]\nto = [7, 2]", "10:1", "sealed off"},
      {"[[teleporter]]\nfrom = [2, 1]", "10:1", "needs the key 'to'"},
      {"[[one_way]]\ntiles = [[1, 2], [2, 1]]\nway = 'up'", "11:18", "faces a wall at 2,0"},
      {"[[one_way]]\ntiles = [[1, 2]]\nway = 'up'\n[[one_way]]\ntiles = [[1, 2]]\nway = 'down'",
       "14:10", "another way"},
      {"[[one_way]]\ntiles = [[1, 2]]", "10:1", "needs the key 'way'"},
      {"[[one_way]]\ntiles = [1, 2]\nway = 'up'", "11:9", "as in [[3, 5], [4, 5]]"},
      {"[[one_way]]\ntile = [[1, 2]]", "11:1", "Did you mean 'tiles'?"},
      {"[[cost]]\ntiles = [[1, 2]]\ncost = 0", "12:8", "from 1 to 255"},
      {"[[cost]]\nvalues = '~'\ncost = 2", "11:10", "no open tile has"},
      {"[cost]\ncost = 2", "10:1", "[[cost]], in two pairs"},
      {"[[door]]\ntiles = [[6, 1]]\nkey = [0, 0]", "12:7", "A key must be on an open tile"},
      {"[goal]\nexit = [0, 1]", "11:8", "The exit must be on an open tile"},
      {"[check]\nignore = ['dead-end', 'ded']", "11:23", "The kinds are"},
      {"[settings]\nplayers = 9", "11:11", "from 1 to 8"},
      {"[settings]\nfright = true", "11:10", "random, flee"},
      {sentry + "route = [[1, 1], [2, 2]]", "12:18", "A waypoint must be on an open tile"},
      {sentry + "route = []", "12:9", "1 to 32767 waypoints"},
      {sentry + "route = 'hall'", "12:9", "no drawn route"},
      {sentry + "cone = 400", "12:8", "from 0 to 360"},
      {sentry + "speed = 0", "12:9", "from 1 to 800"},
      {sentry + "speed = 800\n[stage]\nghost_speed = 200", "12:9", "passes 960"},
      {"[[ghost]]\nname = 'inky'\nroute = [[1, 1]]", "12:9", "only a guard"}};
  for (const auto& [tables, place, cause] : faults) {
    const std::string message = reading_of(paddock + tables, "paddock.toml");
    EXPECT_TRUE(message.starts_with("file:" + place + ":") && contains(message, cause))
        << tables << "\n"
        << message;
  }
}

TEST(FormatTwo, ItsKeysAreRefusedInFormatOne) {
  for (const char* tables :
       {"[[door]]\ntiles = [[6, 1]]", "[goal]\nexit = [1, 1]", "[settings]\npatience = 5",
        "[[ghost]]\nname = 'inky'\nspeed = 50", "[[ghost]]\nname = 'guard'"}) {
    const std::string message =
        reading_of("format = 1" + paddock.substr(10) + tables, "paddock.toml");
    EXPECT_TRUE(message.starts_with("file:1") &&
                contains(message, "needs a level file of format 2"))
        << message;
  }
}

TEST(FormatOne, PlaysAsItDidBeforeThereWasPatienceAndSoDoesItsExport) {
  const auto after_standing_still = [](const Level& level, const Overrides& overrides = {}) {
    Game game = *Game::start(Scenario{level, overrides}.setup());
    for (int frame = 0; frame < 1500; ++frame) game.step(Stick{});
    std::vector<Pixel> pixels;
    for (const Ghost& ghost : game.ghosts()) pixels.push_back(ghost.pixel);
    return game.is_over() ? std::vector<Pixel>{} : pixels;
  };
  // The runtime of release 0.4 gave these.
  const std::vector<Pixel> as_it_did{{54, 76}, {11, 50}, {30, 60}, {12, 12}};
  const Level level = level_in(data_file("levels/format-1-fair.toml"));
  EXPECT_EQ(after_standing_still(level), as_it_did);
  EXPECT_EQ(after_standing_still(level, {.preset = find_preset("fair")}), as_it_did);
  EXPECT_EQ(after_standing_still(value_of(level_from(rewritten(level), "again.toml"))), as_it_did);
  EXPECT_TRUE(after_standing_still(level, {.patience = 300}).empty());
}

TEST(FormatTwo, TwoStartsAreTwoPlayersOnceTheyAreAskedFor) {
  const std::string file = "format = 2\n[maze]\ntext = '#P..P.G#'\n";
  EXPECT_TRUE(contains(notes_of(level_from(file, "two.toml")), "only the one at 1,0"));
  const Level level = value_of(level_from(file + "[settings]\nplayers = 2", "two.toml"));
  EXPECT_TRUE(level.maze.reading.notes.empty());
  const Level again = value_of(level_from(rewritten(level), "two.toml"));
  EXPECT_EQ(Game::start(Scenario{again}.setup())->player(1).tile, (Tile{4, 0}));
}

TEST(FormatTwo, AGuardWithNoRouteIsGivenOne) {
  const Overrides guards{.cast = value_of(parse_cast("guard*2"))};
  const Scenario bare{paddock_with(""), guards};
  EXPECT_EQ(waypoints_of(bare, 0), (std::vector<Tile>{{4, 1}, {5, 1}}));
  EXPECT_EQ(waypoints_of(bare, 1), (std::vector<Tile>{{4, 1}, {2, 1}}));
  const Level posted = paddock_with("[[ghost]]\nname = 'guard'\nstart = [3, 3]");
  EXPECT_EQ(waypoints_of(Scenario{posted}, 0), (std::vector<Tile>{{3, 3}}));
  const Level routed = paddock_with("[[ghost]]\nname = 'guard'\nroute = [[1, 3], [7, 1], [5, 3]]");
  const Scenario recast{routed, guards};
  EXPECT_EQ(waypoints_of(recast, 0), (std::vector<Tile>{{1, 3}, {5, 3}}));
  EXPECT_EQ(recast.sealed_waypoints(), (std::vector<std::pair<std::size_t, Tile>>{{0, {7, 1}}}));
}

const std::string patrolled_map = R"(<map tilewidth="16" tileheight="16" width="5" height="4">
<layer name="Walls" width="5" height="4"><data encoding="csv">
1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,1,1,1,1</data></layer>
<layer name="Mud" width="5" height="4"><data encoding="csv">
0,0,0,0,0, 2,2,0,0,0, 0,0,0,0,0, 0,0,0,0,0</data></layer>
<objectgroup name="Things">
<object name="Guard 1" x="24" y="24"><polyline points="0,0 32,0 32,16"/></object>
<object name="round" x="24" y="24"><polygon points="0,0 32,0 32,16 0,16"/></object>
<object name="stray" x="8" y="8"><polyline points="0,0 16,16"/></object>
</objectgroup></map>)";

Result<Level> patrolled_level(const std::string& tables, int format = 2) {
  return level_from("format = " + std::to_string(format) +
                        "\n[maze]\nfile = 'map.tmx'\nlayer = 'Walls'\n" + tables,
                    "level.toml", {}, {{"map.tmx", patrolled_map}});
}

TEST(DrawnRoutes, ATiledPolylineIsAGuardIfItsNameSaysSo) {
  const Scenario bare{value_of(level_from(patrolled_map, "map.tmx"))};
  ASSERT_EQ(bare.ghost_names(), std::vector<std::string>{"guard"});
  EXPECT_EQ(waypoints_of(bare, 0), (std::vector<Tile>{{1, 1}, {3, 1}, {3, 2}}));
  EXPECT_EQ(bare.setup().rules.cast[0].patrol, Patrol::back_and_forth);
  EXPECT_EQ(Scenario{value_of(patrolled_level("", 1))}.ghost_names().front(), "blinky");
}

TEST(DrawnRoutes, ALevelFileTakesThemInOrderOrByNameAndTerrainFromALayer) {
  const std::string sentry = "[[ghost]]\nname = 'guard'\n";
  const Scenario scenario{value_of(patrolled_level(sentry + "route = 'round'\n" + sentry +
                                                   "[[cost]]\nvalues = 'Mud:all'\ncost = 2"))};
  const auto& [board, rules] = scenario.setup();
  EXPECT_EQ(std::pair(rules.cast[0].route.size(), rules.cast[0].patrol),
            std::pair(std::size_t{4}, Patrol::loop));
  EXPECT_EQ(rules.cast[1].route.size(), 3U);
  EXPECT_EQ(std::vector(board.terrain.begin(), board.terrain.end()),
            std::vector{costly({1, 1}, 2)});
  EXPECT_TRUE(contains(notes_of(patrolled_level(sentry + "route = 'stray'")),
                       "7:9: the route 'stray' has a waypoint at 0,0"));
  EXPECT_TRUE(contains(notes_of(patrolled_level(sentry + "route = 'hall'")), "'round'"));
}

TEST(DrawnRoutes, AnLdtkEntityWalksFromWhereItStandsThroughItsPoints) {
  const Scenario scenario{value_of(level_from(R"({"layerInstances": [
    {"__type": "Entities", "__identifier": "Entities", "__gridSize": 16, "entityInstances": [
      {"__identifier": "Mob", "px": [24, 32], "__pivot": [0.5, 1], "width": 16, "height": 16,
       "fieldInstances": [{"__identifier": "patrol", "__type": "Array<Point>",
                           "__value": [{"cx": 3, "cy": 1}, null, {"cx": 3, "cy": 2}]}]}]},
    {"__type": "IntGrid", "__identifier": "Walls", "__gridSize": 16, "__cWid": 5, "__cHei": 4,
     "intGridCsv": [1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,1,1,1,1]}]})",
                                              "level.ldtkl"))};
  EXPECT_EQ(waypoints_of(scenario, 0), (std::vector<Tile>{{1, 1}, {3, 1}, {3, 2}}));
}

}  // namespace
}  // namespace ghostwalk::test
