#include "model/built_in.hpp"

#include <ghostwalk/classic.hpp>
#include <ghostwalk/guard.hpp>

#include "model/recipe.hpp"
#include "model/settings.hpp"
#include "model/text.hpp"

namespace ghostwalk {
namespace {

// The maze of the ghost-targeting recipe in c64-kb.
constexpr std::string_view recipe_maze = R"(
###########################
#............#............#
#.####.#####.#.#####.####.#
#.####.#####.#.#####.####.#
#.........................#
#.####.#.#########.#.####.#
#......#.....#.....#......#
######.#####.#.#####.######
######.#...........#.######
######.#.#########.#.######
######...#########...######
######.#.#########.#.######
######.#...........#.######
######.#.#########.#.######
#............#............#
#.####.#####.#.#####.####.#
#...##...............##...#
###.##.#.#########.#.##.###
#......#.....#.....#......#
#.##########.#.##########.#
#.........................#
###########################
)";

// Small enough for a handheld's screen.
constexpr std::string_view pocket_maze = R"(
###############
#o...........o#
#.##.#####.##.#
#....__G__....#
#.##.##-##.##.#
#..#.#HHH#.#..#
##.#.#####.#.##
#...._____....#
#.####.#.####.#
#o.....P.....o#
###############
)";

// Wide, with two tunnels.
constexpr std::string_view harbour_maze = R"(
#############################################
#o.......#...........###...........#.......o#
#.###.##.#.####.####.###.####.####.#.##.###.#
#.###.##......#...............#......##.###.#
#.....#####.#.#.##.#######.##.#.#.#####.....#
#####.......#...##.___G___.##...#.......#####
_____.#####.######.###-###.######.#####._____
#####.#...#........#HHHHH#........#...#.#####
#.......#.#.###.##.#######.##.###.#.#.......#
#.#####.#...#...##._______.##...#...#.#####.#
#...#...###.#.####.#######.####.#.###...#...#
###.#.#.....#...................#.....#.#.###
___...#.#######.###.#####.###.#######.#...___
###.###.#.......#.....P.....#.......#.###.###
#.......#.###.#.#.#########.#.#.###.#.......#
#.#######.###.#.#.....#.....#.#.###.#######.#
#o............#...###...###...#............o#
#############################################
)";

// Dead ends round a hall with a tomb in it.
constexpr std::string_view crypt_maze = R"(
#########################
#o....#.......#...#....o#
#.###.#.#####.#.#.#.###.#
#.#...#.#...#...#.....#.#
#.#.###.#.#.#########.#.#
#.#.......#.....G.....#.#
#.#####.###.##_##.#####.#
#.....#.#_________#.....#
#####.#.#_________#.###.#
#o..#...____###____.#o#.#
#.#.#####_________#.#.#.#
#.#.....#_________#.#...#
#.#####.####_######.#####
#...#.......P.....#.....#
###.#.###.#######.#####.#
#...#...#.#.....#.......#
#.#####.#.#.###.###.###.#
#.......#...#o#.....#...#
#.#########.#.#######.###
#...........#...........#
#########################
)";

// The key is in the office at the top right, and the exit beyond the vault at the top left. The
// exit has an item, so that taking all the others does not clear the level before he is out.
constexpr std::string_view museum_maze = R"(
###############################
#.______#_____________#_______#
#_##_##_#_##_##_##_##_#_##_##_#
#_##.##_#_##.##_##.##___##_##_#
#_##_##_#_____________#_##_##_#
#_______####_#####_####_______#
####_####_____________#####_###
#._____.#_##___.___##_#._____.#
#_______#_##__###__##_#_______#
#_##_##_______###_______##_##_#
#_##_##_#_##__###__##_#_##_##_#
#_______#_##___.___##_#_______#
#._____.#_____________#._____.#
####_##########_##########_####
#_____#_________________#_____#
#_#_#___##_##_____##_##___#_#_#
#P____#____###_._###____#____.#
###############################
)";

void furnish_museum(Maze& maze) {
  auto settings = std::make_shared<LevelSettings>();
  const auto post = [&](std::vector<Tile> route, Patrol patrol, std::uint16_t pause) {
    Character& added = settings->cast.emplace_back(guard);
    added.route =
        *settings->routes.emplace_back(std::make_shared<const std::vector<Tile>>(std::move(route)));
    added.patrol = patrol;
    added.pause = pause;
    added.speed = 50;
  };
  post({{23, 14}, {7, 14}}, Patrol::back_and_forth, 2);
  post({{9, 6}, {21, 6}, {21, 12}, {9, 12}}, Patrol::loop, 0);
  post({{23, 8}, {29, 8}, {29, 11}, {23, 11}}, Patrol::loop, 0);
  post({{23, 1}, {29, 1}, {29, 5}, {23, 5}}, Patrol::loop, 1);
  post({{9, 4}, {21, 4}}, Patrol::back_and_forth, 6);
  post({{7, 8}, {1, 8}}, Patrol::back_and_forth, 6);
  post({{1, 5}, {7, 5}, {7, 1}}, Patrol::back_and_forth, 1);
  settings->exit = Tile{1, 1};
  maze.terrain = {door({4, 6}, {26, 3})};
  maze.settings = std::move(settings);
}

}  // namespace

const std::array<Named<BuiltInLevel>, 6> built_in_levels{
    {{"classic", {classic_maze, Preset{"arcade", &arcade_rules}, add_classic_settings}},
     {"recipe",
      {recipe_maze, Preset{"recipe", &recipe::rules},
       [](Setup& setup, std::span<std::uint8_t>) { recipe::arrange(setup.board); },
       &recipe::script}},
     {"pocket", {pocket_maze}},
     {"harbour", {harbour_maze}},
     {"crypt", {crypt_maze}},
     {"museum", {.text = museum_maze, .furnish = furnish_museum}}}};

std::optional<Maze> built_in_maze(std::string_view name) {
  for (const auto& [known, level] : built_in_levels) {
    if (known != lower_case(name)) continue;
    Maze maze;
    for (const char character : level.text.substr(1)) {
      character == '\n' ? void(++maze.height) : maze.cells.push_back(*cell_of(character));
    }
    maze.width = static_cast<int>(maze.cells.size()) / maze.height;
    if (level.preset) maze.built_in = &level;
    if (level.furnish != nullptr) level.furnish(maze);
    return maze;
  }
  return std::nullopt;
}

}  // namespace ghostwalk
