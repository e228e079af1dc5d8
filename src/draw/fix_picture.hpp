// The picture that `fix` writes.
#pragma once

#include "draw/drawing.hpp"
#include "report/fix_report.hpp"

namespace ghostwalk::render {

Drawing repair_picture(const FixReport& report);

}  // namespace ghostwalk::render
