// A Drawing is a display list, from which both the PNG and the SVG are made.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <variant>
#include <vector>

#include "draw/font.hpp"
#include "draw/image.hpp"
#include "report/maps/mosaic.hpp"

namespace ghostwalk::render {

struct Box {
  Point corner;
  Size size;
  Colour colour;
};

/// It has a dark edge, so that it shows on any colour.
struct Polygon {
  std::vector<Vertex> corners;
  Colour colour;
};

struct Label {
  Point anchor;  ///< A point on the baseline.
  std::string text;
  TextStyle style;
  int room = INT32_MAX;  ///< The most pixels across. Wider text loses its middle.
};

/// Returns the tooltip for the square of tiles with this corner and side, or an empty string.
using Tip = std::function<std::string(Tile corner, int side)>;

struct Patches {
  Point corner;
  Mosaic mosaic;
  int pixels = 1;  ///< The side of a patch in pixels.
  int tiles = 1;   ///< The side of a patch in tiles.
  Tip tip{};
};

struct Drawing {
  Size size;
  std::string title;
  std::vector<std::variant<Box, Polygon, Label, Patches>> items{};  ///< Later items are on top.

  void fill(Point corner, Size extent, Colour colour) {
    items.emplace_back(Box{corner, extent, colour});
  }

  void write(Point anchor, std::string_view text, TextStyle style, int room = INT32_MAX) {
    items.emplace_back(Label{anchor, std::string{text}, style, room});
  }
};

void paint(Image& image, const Patches& patches);
void paint(Image& image, const Drawing& drawing, const Font& font);
Image rasterise(const Drawing& drawing);

void write_svg(const Drawing& drawing, std::ostream& out);

/// Writes one page with no script. It has the picture, with tooltips, and the report below it.
void write_html(const Drawing& drawing, std::string_view report, std::ostream& out);

}  // namespace ghostwalk::render
