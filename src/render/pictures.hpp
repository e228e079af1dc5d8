// The pictures that the commands write.
#pragma once

#include <span>

#include "level/level.hpp"
#include "render/heat_report.hpp"
#include "render/image.hpp"

namespace ghostwalk::render {

/// Every map of every report, on one colour scale.
Image heat_picture(std::span<const HeatReport> reports);

/// The mazes as they were understood.
Image check_picture(std::span<const CheckReport> reports);
Image maze_picture(std::span<const Level> levels);

}  // namespace ghostwalk::render
