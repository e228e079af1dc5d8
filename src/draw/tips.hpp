// These functions make a page's tooltips. Their arguments must outlive the Tip that they return.
#pragma once

#include "analysis/check.hpp"
#include "draw/drawing.hpp"
#include "report/heat_report.hpp"

namespace ghostwalk::render {

Tip heat_tip(const HeatReport& report, const HeatMap& map);
Tip watch_tip(const Level& level, const Shares& shares);
Tip level_tip(const CheckReport& report);
Tip ghost_tip(const Level& level, const GhostReport& ghost);

}  // namespace ghostwalk::render
