#include <cstdio>
#include <vector>

#include <ghostwalk/ghostwalk.hpp>
namespace gw = ghostwalk;

constexpr std::string_view maze = R"(
#############
#o....#....o#
#.##.....##.#
_..#.#-#.#.._
#.##.#H#.##.#
#....###....#
#.##..P..##.#
#############)";

int main() {
  std::vector<std::uint8_t> tiles(2 * maze.size());
  const auto board = gw::survey(maze, gw::Wrap::x, tiles);  // Finds the house, starts and corners.
  if (!board) return 1;
  const gw::Setup setup{*board, gw::fair_rules};
  std::vector<std::byte> state(gw::World::state_bytes(setup));
  std::vector<std::byte> scratch(gw::World::scratch_bytes(setup));
  auto world = gw::World::start(setup, state, scratch);
  while (world && !world->is_over()) {  // 60 times a second.
    for (const gw::Event& event : world->step(gw::Direction::left)) {
      if (event.kind == gw::EventKind::caught) std::printf("Caught by ghost %d\n", event.ghost);
    }  // Now draw world->player() and world->ghosts().
  }
}
