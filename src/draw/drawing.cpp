#include "draw/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace ghostwalk::render {
namespace {

/// Returns the pixels from a point to a polygon's edge, which are negative inside it.
double distance_outside(const Polygon& polygon, Vertex point) {
  double least = HUGE_VAL;
  bool is_inside = false;
  Vertex from = polygon.corners.back();
  for (const Vertex& to : polygon.corners) {
    const Vertex edge{to.x - from.x, to.y - from.y};
    const Vertex away{point.x - from.x, point.y - from.y};
    const double along = std::clamp(
        (away.x * edge.x + away.y * edge.y) / (edge.x * edge.x + edge.y * edge.y), 0.0, 1.0);
    const Vertex gap{away.x - along * edge.x, away.y - along * edge.y};
    least = std::min(least, gap.x * gap.x + gap.y * gap.y);
    if ((from.y > point.y) != (to.y > point.y) && away.x < away.y / edge.y * edge.x) {
      is_inside = !is_inside;
    }
    from = to;
  }
  return is_inside ? -std::sqrt(least) : std::sqrt(least);
}

void paint(Image& image, const Polygon& polygon) {
  Vertex low = polygon.corners.front();
  Vertex high = low;
  for (const Vertex& corner : polygon.corners) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  for (int y = static_cast<int>(low.y) - 2; y < high.y + 2; ++y) {
    for (int x = static_cast<int>(low.x) - 2; x < high.x + 2; ++x) {
      const double distance = distance_outside(polygon, {x + 0.5, y + 0.5});
      image.tint({x, y}, palette::wall, std::clamp(1.5 - distance, 0.0, 1.0));
      image.tint({x, y}, polygon.colour, std::clamp(0.5 - distance, 0.0, 1.0));
    }
  }
}

}  // namespace

void paint(Image& image, const Patches& patches) {
  const int pixels = patches.pixels;
  for (int y = 0; y < patches.mosaic.height; ++y) {
    for (int x = 0; x < patches.mosaic.width; ++x) {
      image.fill({patches.corner.x + x * pixels, patches.corner.y + y * pixels}, {pixels, pixels},
                 patches.mosaic.at(x, y).colour);
    }
  }
}

void paint(Image& image, const Drawing& drawing, const Font& font) {
  for (const auto& item : drawing.items) {
    if (const auto* const box = std::get_if<Box>(&item)) {
      image.fill(box->corner, box->size, box->colour);
    }
    if (const auto* const polygon = std::get_if<Polygon>(&item)) paint(image, *polygon);
    if (const auto* const patches = std::get_if<Patches>(&item)) paint(image, *patches);
    if (const auto* const label = std::get_if<Label>(&item)) {
      font.draw(image, label->anchor, label->text, label->style, label->room);
    }
  }
}

Image rasterise(const Drawing& drawing) {
  Image image{drawing.size, palette::page};
  paint(image, drawing, Font{});
  return image;
}

}  // namespace ghostwalk::render
