// Two ghosts of one's own, on the tile mover: one with a new target, and one with a new rule.
#include <array>
#include <cstdio>
#include <vector>

#include <ghostwalk/ghostwalk.hpp>

namespace gw = ghostwalk;

namespace {

/// Aims two tiles behind the player, to cut off his retreat.
gw::Tile behind(const gw::Scene& scene) {
  return scene.ahead_of_player(-2);
}

/// Takes any way on, but the one nearest the target is six times as likely as another.
gw::Choices tipsy(const gw::View& view) {
  gw::Weights weights = gw::evenly(view.allowed());
  weights[gw::nearest_exit(view.allowed(), view.target - view.tile)] *= 6;
  return {weights};
}

constexpr std::string_view maze = R"(
###########
#G...#...G#
#.##...##.#
#....#....#
#.##.P.##.#
###########)";

}  // namespace

int main() {
  constexpr std::array cast{
      gw::Character{.name = "shadow", .target = behind, .scatter = gw::Scatter::never},
      gw::Character{.name = "tipsy", .rule = tipsy, .scatter = gw::Scatter::never}};
  std::vector<std::uint8_t> tiles(2 * maze.size());
  const auto board = gw::survey(maze, gw::Wrap::none, tiles);
  if (!board) return 1;
  gw::Setup setup{*board};
  setup.rules.cast = cast;

  std::vector<std::byte> state(gw::TileMover::state_bytes(setup));
  std::vector<std::byte> scratch(gw::TileMover::scratch_bytes(setup));
  auto mover = gw::TileMover::start(setup, state, scratch);
  for (int turn = 1; mover && turn <= 100; ++turn) {
    if (const auto catcher = mover->step()) {
      std::printf("Caught by %s on turn %d\n", cast[*catcher].name, turn);
      return 0;
    }
  }
  return 1;
}
