// The backward half of a solve: from the last wires eliminated to the first, each wire's visits
// are the sum of what flows into it, over its chance of being left.
#pragma once

#include <span>

#include "analysis/solver/panels.hpp"

namespace ghostwalk::solver {

// In both, `visits` has an entry for each wire and one more for the source. Doubles can read only
// plain panels, and return false if their range was not enough.

/// The visits to each wire for one to the root of its closed class; 0 outside such classes.
template <class Number>
bool count_cycle_visits(const PanelTree& tree, std::span<Number> visits);

/// Sets each root's entry of `absorbed` to how many walkers end in its class. `visits` is scratch.
template <class Number>
bool count_absorbed(const PanelTree& tree, std::span<Number> visits, std::span<Number> absorbed);

}  // namespace ghostwalk::solver
