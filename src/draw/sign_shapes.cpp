#include "draw/sign_shapes.hpp"

#include <cmath>
#include <numbers>

namespace ghostwalk::render {
namespace {

constexpr int least_text_pixels = 12;

std::vector<Vertex> regular(int sides, double radius) {
  std::vector<Vertex> corners;
  for (int i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    corners.push_back({radius * std::cos(angle), radius * std::sin(angle)});
  }
  return corners;
}

/// Completes a shape from its upper half.
std::vector<Vertex> mirrored(std::vector<Vertex> half) {
  for (std::size_t i = half.size(); i-- > 0;) {
    if (half[i].y != 0) half.push_back({half[i].x, -half[i].y});
  }
  return half;
}

/// Returns a shape, in tiles from the tile's middle. An arrow points right.
std::vector<Vertex> outline_of(SignKind kind) {
  switch (kind) {
    case SignKind::cost:
      return mirrored({{-0.36, -0.14}, {-0.22, -0.28}, {0.22, -0.28}, {0.36, -0.14}});
    case SignKind::waypoint:
      return regular(4, 0.24);
    case SignKind::one_way:
      return mirrored({{-0.36, -0.11}, {0, -0.11}, {0, -0.32}, {0.38, 0}});
    case SignKind::landing:
      return regular(4, 0.44);
    case SignKind::pad:
      return regular(20, 0.38);
    case SignKind::door:
      return mirrored({{-0.4, -0.4}, {0.4, -0.4}});
    case SignKind::key:
      return {{-0.46, -0.14}, {-0.34, -0.28}, {-0.12, -0.28}, {0.02, -0.08},
              {0.46, -0.08},  {0.46, 0.26},   {0.36, 0.26},   {0.36, 0.08},
              {0.26, 0.08},   {0.26, 0.22},   {0.16, 0.22},   {0.16, 0.08},
              {0.02, 0.08},   {-0.12, 0.28},  {-0.34, 0.28},  {-0.46, 0.14}};
    case SignKind::exit:
      return {{-0.3, 0.42}, {-0.3, -0.44}, {0.42, -0.16}, {-0.17, 0.1}, {-0.17, 0.42}};
  }
  return {};
}

}  // namespace

void draw_sign(Drawing& drawing, const Sign& sign, Point corner, int pixels) {
  const Offset along = step_of(sign.kind == SignKind::one_way ? sign.way : Direction::right);
  Polygon polygon{outline_of(sign.kind), sign.colour};
  for (Vertex& at : polygon.corners) {
    at = {corner.x + pixels * (0.5 + at.x * along.x - at.y * along.y),
          corner.y + pixels * (0.5 + at.x * along.y + at.y * along.x)};
  }
  drawing.items.emplace_back(std::move(polygon));
  if (sign.text.empty() || pixels < least_text_pixels) return;
  const bool is_key = sign.kind == SignKind::key;
  const double height = pixels * (sign.text.size() > 2 ? 0.4 : 0.6);
  drawing.write({corner.x + static_cast<int>(std::lround(pixels * (is_key ? 0.27 : 0.5))),
                 corner.y + static_cast<int>(std::lround(pixels * 0.5 + height * 0.31))},
                sign.text, {static_cast<float>(height), palette::wall, Align::centre});
}

}  // namespace ghostwalk::render
