// Times the mean and the worst frame of pathfinders on large maps, beside one plain breadth-first
// search and libtcod's Dijkstra map. It prints Markdown tables.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <memory>
#include <numeric>
#include <string_view>
#include <vector>

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <ghostwalk/game.hpp>

namespace gw = ghostwalk;

namespace {

/// Returns the milliseconds of processor time that `work()` takes.
double time_of(auto work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
  };
  const double start = now();
  work();
  return now() - start;
}

/// The least of several times is kept, since noise only adds.
double least_time_of(int runs, auto work) {
  double least = time_of(work);
  while (--runs > 0) least = std::min(least, time_of(work));
  return least;
}

/// A square map with a wall round it. Its tiles with two odd coordinates are open.
struct Map {
  int side;  ///< Tiles.
  std::vector<std::uint8_t> open = std::vector<std::uint8_t>(index({0, side}));

  [[nodiscard]] std::size_t index(gw::Tile tile) const {
    const int place = tile.y * side + tile.x;
    return static_cast<std::size_t>(place);
  }

  [[nodiscard]] bool is_inside(gw::Tile tile) const {
    return std::min(tile.x, tile.y) > 0 && std::max(tile.x, tile.y) < side - 1;
  }

  /// Returns an open tile at about these percentages of the width and the height.
  [[nodiscard]] gw::Tile at(int across, int down) const {
    return {(side - 3) * across / 200 * 2 + 1, (side - 3) * down / 200 * 2 + 1};
  }

  void for_each_inside(auto visit) const {
    for (int y = 1; y < side - 1; ++y) {
      for (int x = 1; x < side - 1; ++x) visit(gw::Tile{x, y});
    }
  }
};

Map room(int side) {
  Map map{side};
  map.for_each_inside([&](gw::Tile tile) { map.open[map.index(tile)] = 1; });
  return map;
}

/// Carves a maze by depth-first search, and removes 22.5% of the walls that are left, for loops.
Map corridors(int side) {
  Map map{side};
  gw::Random random{1};
  map.open[map.index({1, 1})] = 1;
  for (std::vector<gw::Tile> path{{1, 1}}; !path.empty();) {
    std::vector<gw::Offset> ways;
    for (const gw::Offset way : gw::unit_steps.values) {
      const gw::Tile cell = path.back() + 2 * way;
      if (map.is_inside(cell) && map.open[map.index(cell)] == 0) ways.push_back(way);
    }
    if (ways.empty()) {
      path.pop_back();
      continue;
    }
    const gw::Offset way = ways[random() % ways.size()];
    map.open[map.index(path.back() + way)] = map.open[map.index(path.back() + 2 * way)] = 1;
    path.push_back(path.back() + 2 * way);
  }
  map.for_each_inside([&](gw::Tile tile) {
    if ((tile.x + tile.y) % 2 == 1 && random() % 1000 < 225) map.open[map.index(tile)] = 1;
  });
  return map;
}

/// Times a search of the whole map with an array for its queue, in memory that it already has.
double time_breadth_first(const Map& map) {
  std::vector<int> distances(map.open.size());
  std::vector<int> queue(map.open.size());
  return least_time_of(20, [&] {
    std::ranges::fill(distances, -1);
    const std::uint8_t* const open = map.open.data();
    int* const distance = distances.data();
    int* end = queue.data();
    distance[*end++ = static_cast<int>(map.index(map.at(50, 50)))] = 0;
    for (const int* next = queue.data(); next != end; ++next) {
      const int tile = *next;
      for (const int beside : {tile - map.side, tile - 1, tile + 1, tile + map.side}) {
        if (open[beside] == 0 || distance[beside] >= 0) continue;
        distance[beside] = distance[tile] + 1;
        *end++ = beside;
      }
    }
  });
}

double time_libtcod(const Map& map) {
  const std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> floor{TCOD_map_new(map.side, map.side),
                                                             TCOD_map_delete};
  map.for_each_inside([&](gw::Tile tile) {
    TCOD_map_set_properties(floor.get(), tile.x, tile.y, true, map.open[map.index(tile)] != 0);
  });
  // A diagonal cost of 0 forbids diagonal moves.
  const std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_Dijkstra*)> dijkstra{
      TCOD_dijkstra_new(floor.get(), 0), TCOD_dijkstra_delete};
  const gw::Tile root = map.at(50, 50);
  return least_time_of(2, [&] { TCOD_dijkstra_compute(dijkstra.get(), root.x, root.y); });
}

enum class Scene { chase, scatter, cut_off, eaten, patience };
constexpr std::array scene_names{"Chase", "Scatter", "Cut off", "Eaten", "Patience"};

/// Four pathfinders under the `fair` rules, each in the corner farthest from its own. The player
/// starts in the middle.
struct Level {
  Level(const Map& map, Scene scene)
      : storage(gw::survey_bytes(map.side, map.side)),
        setup{*gw::survey(map.side, map.side, gw::Wrap::none, storage,
                          [&](gw::Tile tile) {
                            return map.open[map.index(tile)] != 0 ? gw::Cell::floor
                                                                  : gw::Cell::wall;
                          })},
        door(map.at(30, 30)) {
    const std::array starts{map.at(1, 99), map.at(99, 99), map.at(1, 1), map.at(99, 1)};
    for (std::size_t i = 0; i < cast.size(); ++i) {
      cast[i] = gw::pathfinder;
      cast[i].corner = static_cast<gw::Corner>(i);
      cast[i].start = gw::Pose{starts[i]};
      if (scene == Scene::cut_off) wall_in(starts[i]);
    }
    stage.schedule[0] = {scene == Scene::chase ? gw::Mode::chase : gw::Mode::scatter};
    setup.board.player_start = gw::centre_of(map.at(50, 50));
    setup.rules.cast = cast;
    setup.rules.stages = {&stage, 1};
    if (scene == Scene::patience) setup.rules.patience = 1;
  }

  /// Makes a closed room of 3x3 tiles.
  void wall_in(gw::Tile centre) {
    for (int y = -2; y <= 2; ++y) {
      for (int x = -2; x <= 2; ++x) {
        setup.board.grid.set_open(storage, gw::Wrap::none, centre + gw::Offset{x, y},
                                  std::max(x * x, y * y) < 4);
      }
    }
  }

  std::vector<std::uint8_t> storage;
  gw::Setup setup;
  gw::Tile door;
  std::array<gw::Character, 4> cast;
  gw::Stage stage = gw::arcade_stages[0];
};

void play_frame(gw::Game& world, Scene scene, int frame, gw::Direction way) {
  if (scene == Scene::eaten && frame == 0) (void)world.eat_ghost(0);
  world.step(scene == Scene::patience ? gw::Stick{} : way);
}

void play_frame(gw::TileGame& mover, Scene scene, int /*frame*/, gw::Direction way) {
  const gw::Tile tile = mover.player().tile;
  if (scene != Scene::patience && mover.grid().exits(tile).has(way)) {
    (void)mover.report({tile + gw::step_of(way), way});
  }
  mover.count_frame();
  mover.step();
}

/// Adds the time of each frame, as the least of three games. The door changes in every tenth.
template <class Game>
void time_game(const Level& level, Scene scene, int frames, std::vector<double>& all) {
  std::vector<double> times(static_cast<std::size_t>(frames), 1e9);
  for (int run = 0; run < 3; ++run) {
    auto game = Game::start(level.setup);
    gw::Random random{1};
    gw::Direction way = gw::Direction::left;
    for (int frame = 0; double& time : times) {
      if (frame % 10 == 5) way = gw::tie_order[random() % 4];
      time = std::min(time, time_of([&] {
                        if (frame % 10 == 0) (void)game->set_open(level.door, frame % 20 != 0);
                        play_frame(*game, scene, frame++, way);
                      }));
    }
  }
  all.insert(all.end(), times.begin(), times.end());
}

void print_row(const char* name, const Map& map, bool has_each_scene) {
  const double search = time_breadth_first(map);
  const double libtcod = time_libtcod(map);
  const double scratch = static_cast<double>(gw::World::scratch_bytes(Level{map, {}}.setup)) / 1e6;
  const auto print = [&](const char* scene, const std::vector<double>& times) {
    const double worst = std::ranges::max(times);
    const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    std::printf("| %dx%d %s%s%s | %.2f ms | %.2f ms | %.2f ms | %.2f | %.0f ms | %.1f MB |\n",
                map.side, map.side, name, *scene != 0 ? ", " : "", scene, mean, worst, search,
                worst / search, libtcod, scratch);
  };
  std::vector<double> all;
  for (std::size_t number = 0; number < scene_names.size(); ++number) {
    const auto scene = static_cast<Scene>(number);
    const Level level{map, scene};
    std::vector<double> times;
    time_game<gw::Game>(level, scene, 120, times);
    if (scene != Scene::eaten) time_game<gw::TileGame>(level, scene, 30, times);
    if (has_each_scene) print(scene_names[number], times);
    all.insert(all.end(), times.begin(), times.end());
  }
  if (!has_each_scene) print("", all);
}

}  // namespace

int main(int argc, char** argv) {
  const bool has_each_scene = argc > 1 && std::string_view{argv[1]} == "--all";
  std::puts(
      "Four pathfinders and a door, in both movers:\n\n"
      "| Map | Mean frame | Worst frame | One breadth-first search | Worst, in searches "
      "| libtcod's Dijkstra map | Scratch |\n| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
  for (const int side : {511, 1024}) {
    print_row("corridors", corridors(side), has_each_scene);
    print_row("room", room(side), has_each_scene);
  }
  std::puts("");
}
