// The shape of each sign, for pictures, films and their legends.
#pragma once

#include "draw/drawing.hpp"
#include "report/maps/signs.hpp"

namespace ghostwalk::render {

/// Draws a sign on a tile that has this corner and side.
void draw_sign(Drawing& drawing, const Sign& sign, Point corner, int pixels);

}  // namespace ghostwalk::render
