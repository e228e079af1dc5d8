// What is wrong with a level's guards as it begins.
#pragma once

#include "analysis/findings.hpp"
#include "model/scenario.hpp"

namespace ghostwalk {

/// Returns whether any enemy has to see the player first.
bool has_sighted_enemy(const Rules& rules);

/// The scenario's setup must be valid.
void find_guard_faults(const Level& level, const Scenario& scenario, Findings& findings);

}  // namespace ghostwalk
