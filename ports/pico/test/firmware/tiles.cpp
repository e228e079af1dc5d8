// Plays the tile mover. "r", a maze and "q" ask for the recipe's checksums. "m" and a byte of seed
// ask for the state's hash after each step of a game with one ghost of each kind.
#include "measured/tiles.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

#include <ghostwalk/survey.hpp>

#include "board.hpp"
#include "input.hpp"
#include "model/recipe.hpp"

namespace gw = ghostwalk;

namespace {

std::array<char, 1024> maze;
std::array<std::uint8_t, 2 * maze.size()> storage;
alignas(gw::block_alignment) std::array<std::byte, 4096> recipe_state;
alignas(gw::block_alignment) std::array<std::byte, 16> recipe_scratch;

/// The level arrives as the program runs, so it cannot have been compiled into the mover.
void play_recipe() {
  std::size_t length = 0;
  for (char cell = receive(); cell != 'q' && length < maze.size(); cell = receive()) {
    maze[length++] = cell;
  }
  const auto surveyed = gw::survey({maze.data(), length}, gw::Wrap::none, storage);
  if (!surveyed) return board::print(gw::explain(surveyed.status()));
  gw::Setup setup{*surveyed};
  gw::recipe::arrange(setup.board);
  setup.rules = gw::recipe::rules;
  auto mover =
      gw::TileMover::start(setup, recipe_state, recipe_scratch, {.seed = gw::recipe::seed});
  if (!mover) return board::print(gw::explain(mover.status()));

  const measured::Tiles tiles{*mover};
  gw::ScriptedPlayer script{gw::recipe::script};
  std::uint16_t checksum = 0;
  for (std::uint32_t frame = 1; frame <= gw::recipe::script.frames; ++frame) {
    script.play_frame(tiles);
    for (const gw::Walker& ghost : mover->ghosts()) {
      checksum = gw::add_to_checksum(checksum, ghost.tile);
    }
    if (frame % 100 == 0) board::print_word(checksum);
  }
}

/// The player walks at random, and there is a fright now and then.
void play_mixed_cast(std::uint32_t seed) {
  const auto [mover, state] = measured::start_mixed_cast({.seed = seed});
  const measured::Tiles tiles{*mover};
  gw::Random random{seed};
  gw::GhostState player{tiles.state().player.tile};
  for (int step = 1; step <= 150; ++step) {
    player = gw::step(mover->grid(), player, gw::Frightened{}, random);
    if (tiles.report({player.tile, player.heading}) != gw::Status::ok) return;
    for (int frame = 0; frame < 16; ++frame) tiles.count_frame();
    if (step % 50 == 20) tiles.frighten(200);
    tiles.step();
    board::print_hash(state);
  }
}

}  // namespace

void run() {
  receive() == 'r' ? play_recipe() : play_mixed_cast(static_cast<std::uint8_t>(receive()));
}
