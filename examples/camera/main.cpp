// A guard of one's own: a camera that sweeps, with a map of how much it watches each tile.
#include <array>
#include <cstdio>

#include <ghostwalk/analysis.hpp>

namespace gw = ghostwalk;

/// Looks left, down, right and down again, for four turns each, and stops to watch a player.
static gw::Action sweep(const gw::Senses& senses) {
  using enum gw::Direction;
  gw::Memory memory = senses.memory;
  memory.alert = senses.still_sees ? gw::Alert::chase : gw::Alert::patrol;
  if (senses.still_sees) return gw::wait(memory);
  memory.turns = (memory.turns + 1U) % 16U;
  return gw::face(std::array{left, down, right, down}[memory.turns / 4], memory);
}

int main() {
  constexpr std::string_view hall = R"(
#############
#_____G_____#
#___________#
#___#___#___#
#P__________#
#############)";
  const std::array cast{gw::Character{.name = "camera", .routine = sweep, .sight = 5, .cone = 120}};
  std::array<std::uint8_t, 2 * hall.size()> tiles{};
  const gw::Board board = *gw::survey(hall, gw::Wrap::none, tiles);
  const auto map = gw::watch_of({board, {.cast = cast, .stages = gw::arcade_stages}});
  if (!map) return 1;
  for (gw::Tile tile; tile.y < board.grid.height(); ++tile.y, std::puts("")) {
    for (tile.x = 0; tile.x < board.grid.width(); ++tile.x) {
      const double share = map->shares[board.grid.index(tile)];
      board.grid.is_open(tile) ? std::printf("%4.0f", 100 * share) : std::printf("   #");
    }
  }
}
