// Reports for programs. Each is one JSON object on one line.
#pragma once

#include <string>

#include "analysis/check.hpp"
#include "level/level.hpp"
#include "render/heat_report.hpp"
#include "render/rng_report.hpp"
#include "render/run_report.hpp"

namespace ghostwalk::render {

std::string info_json(const Level& level);
std::string check_json(const CheckReport& report);
std::string heat_json(const HeatReport& report);
std::string rng_json(const RngReport& report);
std::string run_json(const RunReport& report);

}  // namespace ghostwalk::render
