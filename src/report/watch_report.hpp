// What `heat` says of a watch map. The report's `watch` must be set.
#pragma once

#include <string>

#include "report/heat_report.hpp"
#include "report/maps/signs.hpp"
#include "report/maps/terminal.hpp"

namespace ghostwalk::render {

std::string watch_text(const HeatReport& report, const Terminal& terminal);
std::string watch_json(const HeatReport& report);

/// Returns "3 guards, repeating every 84 turns (proved)".
std::string describe_patrol(const HeatReport& report);

/// Returns "112 of 180 tiles are seen at some time, and 3 always".
std::string describe_cover(const HeatReport& report);

/// Returns the level's signs, with the rounds that the guards walked.
Signs watch_signs(const HeatReport& report);

ColourBar watch_bar();

}  // namespace ghostwalk::render
