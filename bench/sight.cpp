// Times a field of view beside libtcod's, and a look at one tile. It prints a Markdown table.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <memory>
#include <vector>

#include <libtcod/fov.h>

#include <ghostwalk/random.hpp>
#include <ghostwalk/sight.hpp>

namespace gw = ghostwalk;

namespace {

/// libtcod clears its whole map for each view, so the map is no larger than the view.
struct Room {
  Room(int sight, unsigned wall_percent, gw::Random& random)
      : side(2 * sight + 1), eye{{sight, sight}}, bytes(static_cast<std::size_t>(side * side)) {
    grid = *gw::Grid::build(side, side, gw::Wrap::none, bytes, [&](gw::Tile tile) {
      const bool is_open = tile == eye.tile || random() % 100 >= wall_percent;
      TCOD_map_set_properties(map.get(), tile.x, tile.y, is_open, is_open);
      if (is_open && gw::squared_length(tile - eye.tile) <= std::int64_t{sight} * sight) {
        in_range.push_back(tile);
      }
      return is_open;
    });
    for (gw::Tile& player : players) player = in_range[random() % in_range.size()];
  }

  int side;  ///< Tiles.
  gw::Pose eye;
  std::vector<std::uint8_t> bytes;
  gw::Grid grid;
  std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> map{TCOD_map_new(side, side), TCOD_map_delete};
  std::vector<gw::Tile> in_range;
  std::array<gw::Tile, 64> players;
};

/// Returns the nanoseconds of processor time that `work(room)` takes: the median of five runs.
double time_of(const std::vector<Room>& rooms, auto work) {
  std::array<double, 5> runs{};
  for (double& run : runs) {
    const std::clock_t start = std::clock();
    double calls = 0;
    for (; std::clock() - start < CLOCKS_PER_SEC / 50; calls += static_cast<double>(rooms.size())) {
      for (const Room& room : rooms) work(room);
    }
    run = static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / calls;
  }
  std::ranges::sort(runs);
  return runs[2];
}

/// The results go here, so that the compiler cannot leave them out.
volatile unsigned sink = 0;

void print_row(int sight, unsigned wall_percent) {
  gw::Random random{1};
  std::vector<Room> rooms;
  rooms.reserve(200);
  while (rooms.size() < 200) rooms.emplace_back(sight, wall_percent, random);

  const gw::Vision vision{sight, 360};
  std::vector<std::uint8_t> lit(rooms[0].grid.size());
  const double view = time_of(rooms, [&](const Room& room) {
    std::ranges::fill(lit, 0);
    for_each_in_view(room.grid, room.eye, vision,
                     [marks = lit.data(), side = room.side](gw::Tile tile) {
                       marks[tile.y * side + tile.x] = 1;
                     });
    sink = lit[room.grid.index(room.players[0])];
  });
  const double looks = time_of(rooms, [&](const Room& room) {
    for (const gw::Tile& player : room.players) {
      sink = is_in_view(room.grid, room.eye, vision, player) ? 1 : 0;
    }
  });
  const auto time_libtcod = [&](int algorithm) {
    return time_of(rooms, [&](const Room& room) {
      TCOD_map_compute_fov(room.map.get(), sight, sight, sight, false,
                           static_cast<TCOD_fov_algorithm_t>(algorithm));
    });
  };
  const double symmetric = time_libtcod(FOV_SYMMETRIC_SHADOWCAST);
  double fastest = symmetric;
  for (const int other : {FOV_BASIC, FOV_DIAMOND, FOV_SHADOW, FOV_PERMISSIVE_0, FOV_RESTRICTIVE}) {
    fastest = std::min(fastest, time_libtcod(other));
  }
  const double look = looks / static_cast<double>(rooms[0].players.size());
  std::printf("| %d | %u%% | %.0f ns | %.0f ns | %.0f ns | %.0f ns | 1/%.0f |\n", sight,
              wall_percent, view, symmetric, fastest, look, fastest / look);
}

}  // namespace

int main() {
  std::puts(
      "| Sight | Walls | `for_each_in_view` | libtcod, symmetric | libtcod, fastest "
      "| `is_in_view` | Of libtcod's fastest |\n| ---: | ---: | ---: | ---: | ---: | ---: | ---: "
      "|");
  for (const int sight : {6, 12, 40}) {
    for (const unsigned wall_percent : {0U, 10U, 30U}) print_row(sight, wall_percent);
  }
}
