// A frightened ghost wanders a small maze with a tunnel, using the runtime alone.
#include <array>
#include <cstdint>
#include <cstdio>
#include <string_view>

#include <ghostwalk/ghostwalk.hpp>

namespace gw = ghostwalk;

int main() {
  constexpr std::array<std::string_view, 5> rows{
      "#########",  //
      "#...#...#",  //
      "..#...#..",  //
      "#...#...#",  //
      "#########",
  };
  const auto is_open = [&](gw::Tile tile) {
    return rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)] == '.';
  };
  std::array<std::uint8_t, 45> storage{};
  const auto grid = gw::Grid::build(9, 5, gw::Wrap::x, storage, is_open);
  if (!grid) return 1;

  gw::Random random{7};
  gw::GhostState ghost{{1, 2}, gw::Direction::right};
  for (int i = 0; i < 12; ++i) {
    ghost = gw::step(*grid, ghost, gw::arcade_fright, random);
    std::printf("%d,%d\n", ghost.tile.x, ghost.tile.y);
  }
}
