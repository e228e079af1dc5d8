#include "draw/pen.hpp"

#include <algorithm>
#include <cstdlib>

#include "draw/sign_shapes.hpp"

namespace ghostwalk::render {
namespace {

constexpr int least_sign_pixels = 7;

/// Fills the box between two tiles' middles, moved by `shift` pixels and grown by `side`.
void join_tiles(const Pen& pen, Tile from, Tile to, int side, int shift, Colour colour) {
  const Point a = pen.zoom.corner_of(from, pen.corner);
  const Point b = pen.zoom.corner_of(to, pen.corner);
  shift += pen.zoom.pixels / 2;
  pen.drawing.fill({std::min(a.x, b.x) + shift, std::min(a.y, b.y) + shift},
                   {std::abs(a.x - b.x) + side, std::abs(a.y - b.y) + side}, colour);
}

}  // namespace

void Pen::draw(const std::vector<Trail>& trails, bool are_centred) const {
  const int width = std::max(1, zoom.pixels / (are_centred ? 9 : 6));
  const int offsets = are_centred ? 1 : static_cast<int>(std::min<std::size_t>(trails.size(), 4));
  int count = 0;
  for (const Trail& trail : trails) {
    const int shift = (2 * (count++ % offsets) - offsets) * width / 2;
    for (std::size_t i = 0; i < trail.tiles.size(); ++i) {
      const Tile tile = trail.tiles[i];
      const Tile before = trail.tiles[trail.is_ordered && i > 0 ? i - 1 : i];
      const Colour colour = blend(trail.colour, trail.last_colour.value_or(trail.colour),
                                  static_cast<double>(i) / static_cast<double>(trail.tiles.size()));
      if (!trail.is_ordered || trail.tiles.size() <= 2) square(tile, 2 * width, colour);
      if (squared_length(tile - before) == 1) join_tiles(*this, before, tile, width, shift, colour);
    }
  }
}

void Pen::draw(const Pin& pin) const {
  const int side = std::max(zoom.pixels - 2, 7);
  square(pin.tile, side, palette::wall);
  square(pin.tile, side - 2, pin.colour);
}

void Pen::draw(const Sign& sign) const {
  if (zoom.pixels >= least_sign_pixels) {
    draw_sign(drawing, sign, zoom.corner_of(sign.tile, corner), zoom.pixels);
  } else if (sign.kind != SignKind::cost) {
    square(sign.tile, std::max(zoom.pixels, 3), sign.colour);
  }
}

void Pen::square(Tile tile, int side, Colour colour) const {
  join_tiles(*this, tile, tile, side, -side / 2, colour);
}

}  // namespace ghostwalk::render
