#include "analysis/pursuit/chase.hpp"

#include <algorithm>
#include <cstring>

#include "analysis/poses.hpp"

namespace ghostwalk::pursuit {
namespace {

TileGame start_endless_chase(Setup setup, const Hunter& hunter, std::uint32_t seed) {
  std::vector<Character> cast{hunter.ghost};
  if (hunter.leader) cast.insert(cast.begin(), *hunter.leader);
  cast.front().leads = true;
  // Time is counted in the hunter's own turns.
  for (Character& each : cast) {
    each.speed = static_cast<std::uint16_t>(
        std::clamp(each.speed * 100U / hunter.ghost.speed, 1U, max_speed));
  }
  const std::vector<Terrain> terrain = without_doors(setup.board.terrain);
  setup.board.terrain = terrain;
  Stage stage = fair_rules.stages.front();
  stage.schedule = {};
  setup.rules.stages = {&stage, 1};
  setup.rules.cast = cast;
  setup.rules.ghosts_part = false;
  setup.rules.players = 1;
  setup.rules.patience = 0;
  setup.rules.rom = {};
  setup.rules.draws_by_xorshift = false;
  setup.board.has_fixed_walls = true;
  return *TileGame::start(setup, {.seed = seed});
}

}  // namespace

Chase::Chase(const Setup& setup, const Hunter& hunter, Pose player, std::uint32_t seed)
    : game_(start_endless_chase(setup, hunter, seed)), is_frightened_(hunter.is_frightened) {
  static_cast<void>(game_.report(player));
  if (is_frightened_) game_.frighten(1);  // No frame is counted, so it lasts.
}

void Chase::place(GhostState ghost, std::optional<Pose> leader) {
  // A frightened ghost's memory is its place in the cycle of draws, which the mover keeps.
  if (is_frightened_ && game_.rules().fright.draws.cycles) {
    std::vector<std::byte> saved = game_.save();
    TileState state = game_.state();
    state.common.random.index = ghost.memory;
    std::memcpy(saved.data(), &state, sizeof state);
    static_cast<void>(game_.load(saved));
  }
  static_cast<void>(
      game_.place(game_.ghosts().size() - 1, {ghost.tile, ghost.heading}, ghost.memory));
  if (leader) static_cast<void>(game_.place(0, *leader));
}

Tile Chase::step() {
  game_.step();
  return game_.ghosts().back().tile;
}

}  // namespace ghostwalk::pursuit
