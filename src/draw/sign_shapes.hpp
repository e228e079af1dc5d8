// The shape of each sign, for pictures, films and their legends.
#pragma once

#include "draw/drawing.hpp"
#include "report/maps/signs.hpp"

namespace ghostwalk::render {

/// A tile of fewer pixels than this has no room for a shape, and takes its sign's colour.
inline constexpr int least_sign_pixels = 7;

/// Draws a sign on a tile that has this corner and side.
void draw_sign(Drawing& drawing, const Sign& sign, Point corner, int pixels);

}  // namespace ghostwalk::render
