// Plays guards and a runner on both movers, given a byte of seed. After each of the tile mover's
// steps, and each eighth frame of the world, it prints the state's hash. Its last line has a bit
// for each Alert that a guard was in.
#include <array>
#include <cstdint>

#include <ghostwalk/ghostwalk.hpp>

#include "board.hpp"
#include "input.hpp"
#include "measured/game.hpp"

namespace gw = ghostwalk;

namespace {

constexpr std::string_view maze = R"(
#############
#___________#
#_##_###_##_#
#_#_______#_#
#_____#_____#
#_#_______#_#
#_##_###_##_#
#P_________G#
#############)";

constexpr auto terrain = std::array{gw::door({4, 2}, {2, 7}), gw::teleporter({3, 3}, {9, 5}),
                                    gw::one_way({8, 6}, gw::Direction::up), gw::costly({6, 5}, 3)};
constexpr auto ring = std::array<gw::Tile, 3>{{{1, 1}, {11, 1}, {11, 4}}};
constexpr auto hall = std::array<gw::Tile, 3>{{{9, 1}, {4, 4}, {1, 2}}};

constexpr gw::Character solid_guard(std::span<const gw::Tile> route, std::uint16_t cone) {
  gw::Character character = gw::guard;
  character.route = route;
  character.cone = cone;
  character.pause = 1;
  character.search = 12;
  character.is_solid = true;
  return character;
}

constexpr auto cast = std::array{solid_guard(ring, 70), solid_guard(hall, 200), gw::runner};

constexpr gw::Baked<2 * maze.size()> level{[](auto storage) {
  return gw::Setup{*gw::survey(maze, gw::Wrap::none, storage, terrain),
                   {.cast = cast, .stages = gw::phantom_stages, .contact = gw::Contact::none}};
}};

void play_turn(gw::TileMover& mover, gw::Direction way) {
  const gw::Tile tile = mover.player().tile;
  if (mover.graph().exits(tile, gw::Actor::player).has(way)) {
    (void)mover.report({mover.graph().destination(tile, way), way});
  }
  mover.step();
}

void play_turn(gw::World& world, gw::Direction way) {
  for (int frame = 0; frame < 8; ++frame) world.step(way);
}

/// The player walks at random, makes a noise now and then, and is out for half of the time.
template <class Mover>
std::uint32_t play(std::uint32_t seed) {
  const auto [mover, state] = measured::start<Mover, level>({.seed = seed});
  gw::Random random{seed};
  std::uint32_t alerts = 0;
  for (int turn = 0; turn < 200; ++turn) {
    (void)mover->set_playing(0, turn % 100 < 50);
    if (turn % 100 == 10) (void)mover->noise(mover->player().tile, 20);
    play_turn(*mover, gw::tie_order[random() % 4]);
    board::print_hash(state);
    for (std::size_t ghost = 0; ghost < 2; ++ghost) {
      alerts |= 1U << static_cast<unsigned>(mover->memory(ghost).alert);
    }
  }
  return alerts;
}

}  // namespace

void run() {
  const auto seed = static_cast<std::uint8_t>(receive());
  const std::uint32_t alerts = play<gw::TileMover>(seed);
  board::print_word(alerts & play<gw::World>(seed));
}
