// Reports for people at a terminal.
#pragma once

#include <string>

#include "level/level.hpp"
#include "render/heat_report.hpp"
#include "render/terminal.hpp"

namespace ghostwalk::render {

std::string info_text(const Level& level, const Terminal& terminal);
std::string heat_text(const HeatReport& report, const Terminal& terminal);

}  // namespace ghostwalk::render
