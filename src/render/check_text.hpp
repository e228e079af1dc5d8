// A check in plain sentences, worst first.
#pragma once

#include <string>

#include "analysis/check.hpp"
#include "render/terminal.hpp"

namespace ghostwalk::render {

std::string check_text(const CheckReport& report, const Terminal& terminal);

/// "1 error and 3 warnings".
std::string describe_findings(const CheckReport& report);

/// "escapes on 22 of 300 tiles", or the like.
std::string describe_outcome(const GhostReport& ghost);

}  // namespace ghostwalk::render
