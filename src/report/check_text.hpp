// A check for a terminal: the verdict, the findings by kind, and then what was tried.
#pragma once

#include <string>

#include "analysis/check.hpp"
#include "report/maps/terminal.hpp"

namespace ghostwalk::render {

std::string check_text(const CheckReport& report, const Terminal& terminal);

}  // namespace ghostwalk::render
