// What is wrong with a level as it is drawn and set up.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/findings.hpp"
#include "analysis/lone_ghost.hpp"
#include "model/level.hpp"
#include "model/scenario.hpp"

namespace ghostwalk {

/// Returns the options that replay a verdict's witness.
std::vector<OptionValue> options_for(const std::string& ghost, const Verdict& verdict);

bool has_hunter(const Rules& rules);

/// Finds what needs no search of the game, less what the level file or `ignored` dismisses.
Result<Findings> find_level_faults(const Level& level, const Scenario& scenario,
                                   const Work& work = {}, std::vector<Dismissal> ignored = {});

}  // namespace ghostwalk
