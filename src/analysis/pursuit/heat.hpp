// The frightened walk on terrain, which is solved as a lone ghost's graph is.
#pragma once

#include "analysis/steps.hpp"

namespace ghostwalk::pursuit {

/// Returns the shares after some steps, or else in the long run. The chain must have states.
Result<Shares> shares_on_terrain(const Chain& chain, const Start& start,
                                 std::optional<std::uint64_t> steps, const Work& work,
                                 const StepWatch& watch = {});

}  // namespace ghostwalk::pursuit
