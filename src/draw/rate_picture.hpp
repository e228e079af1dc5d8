// The picture that `rate` writes.
#pragma once

#include <span>

#include "draw/drawing.hpp"
#include "report/rate_report.hpp"

namespace ghostwalk::render {

Drawing deaths_picture(std::span<const RateReport> reports);

}  // namespace ghostwalk::render
