// The picture that `solve` writes.
#pragma once

#include <span>

#include "draw/drawing.hpp"
#include "report/solve_report.hpp"

namespace ghostwalk::render {

Drawing route_picture(std::span<const SolveReport> reports);

}  // namespace ghostwalk::render
