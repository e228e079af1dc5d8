// The part of a check that plays the whole cast against a player who stands still.
#pragma once

#include <string>
#include <vector>

#include "analysis/check.hpp"

namespace ghostwalk {

/// Returns why it is no fault that a player who stands still is safe, as a clause, or else nothing.
std::string why_nobody_hunts(const Rules& rules);

/// Returns the options that replay a hideout's witness.
std::vector<OptionValue> options_for(const Hideout& hideout);

/// Plays what the report's scope asks of the cast, and adds the findings.
std::optional<Error> check_cast(CheckReport& report, const WorkOn& work_on);

}  // namespace ghostwalk
