// The backward half of a solve goes from the last edges eliminated to the first. Each edge's visits
// are the sum of those that its feeders bring.
#pragma once

#include <span>

#include "analysis/solver/panels.hpp"

namespace ghostwalk::solver {

// In both functions, `visits` has an entry for each edge and one more for the source. With doubles
// they can read only plain panels, and return false if the range was too small.

/// Counts each edge's visits for one visit to its closed class's root, or 0 outside any class.
template <class Number>
bool count_cycle_visits(const PanelTree& tree, std::span<Number> visits);

/// Sets each root's entry of `absorbed` to how many walkers end in its class. `visits` is scratch.
template <class Number>
bool count_absorbed(const PanelTree& tree, std::span<Number> visits, std::span<Number> absorbed);

}  // namespace ghostwalk::solver
