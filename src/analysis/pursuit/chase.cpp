#include "analysis/pursuit/chase.hpp"

namespace ghostwalk::pursuit {
namespace {

std::vector<Character> cast_of(const Hunter& hunter) {
  std::vector<Character> cast{hunter.ghost};
  if (hunter.leader) cast.insert(cast.begin(), *hunter.leader);
  cast.front().leads = true;
  return cast;
}

Setup in_endless_chase(Setup setup, std::span<const Character> cast, Stage& stage) {
  stage.schedule = {};
  setup.rules.stages = {&stage, 1};
  setup.rules.cast = cast;
  setup.rules.ghosts_part = false;
  setup.rules.rom = {};
  setup.rules.draws_by_xorshift = false;
  setup.board.has_fixed_walls = true;
  return setup;
}

}  // namespace

Chase::Chase(const Setup& setup, const Hunter& hunter, Pose player, std::uint32_t seed)
    : cast_(cast_of(hunter)),
      stage_(setup.rules.stages.front()),
      mover_(in_endless_chase(setup, cast_, stage_), {.seed = seed}),
      is_frightened_(hunter.is_frightened) {
  static_cast<void>(mover_->report(player));
}

void Chase::place(GhostState ghost, std::optional<Pose> leader) {
  const auto place_hunter = [&] {
    static_cast<void>(mover_->place(cast_.size() - 1, {ghost.tile, ghost.heading}, ghost.memory));
  };
  // A frightened ghost's memory is its place in a cycle of draws, which each reversal moves on.
  for (int draws = 0; is_frightened_ && draws < 5; ++draws) {
    if (draws > 0 && mover_->state().common.dice.index == ghost.memory) break;
    place_hunter();
    mover_->frighten(1);
  }
  place_hunter();
  if (leader) static_cast<void>(mover_->place(0, *leader));
}

Tile Chase::step() {
  mover_->step();
  return mover_->ghosts().back().tile;
}

}  // namespace ghostwalk::pursuit
