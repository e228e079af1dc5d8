#include "analysis/pursuit/lone_steering.hpp"

#include <ghostwalk/tile_mover.hpp>

namespace ghostwalk::pursuit {
namespace {

detail::TileSteering steering_for(Setup setup, const Character& ghost, CommonState& state,
                                  std::vector<std::byte>& scratch) {
  setup.board.offscreen = 0;
  setup.board.has_fixed_walls = true;
  setup.rules.cast = {&ghost, 1};
  setup.rules.ghosts_part = false;
  setup.rules.players = 1;
  setup.rules.patience = 0;
  detail::Needs needs{setup};
  needs.has_whole_fields = true;  // It is asked about every tile and heading.
  scratch.resize(detail::bytes_of<TileMover::ScratchParts>(needs));
  const auto parts = detail::lay_out<TileMover::ScratchParts>(needs, scratch);
  return {setup, state, {}, parts.steering};
}

}  // namespace

LoneSteering::LoneSteering(const Setup& setup, const Character& ghost)
    : steering_(steering_for(setup, ghost, unused_state_, scratch_)) {
  steering_.clear_scratch();
}

}  // namespace ghostwalk::pursuit
