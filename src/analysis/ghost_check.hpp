// The part of a check that takes ghosts one at a time.
#pragma once

#include "analysis/check.hpp"

namespace ghostwalk {

/// Fills in a report's `ghosts`, and adds their findings.
std::optional<Error> check_lone_ghosts(CheckReport& report, const WorkOn& work_on);

}  // namespace ghostwalk
