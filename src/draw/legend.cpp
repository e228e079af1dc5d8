#include "draw/legend.hpp"

#include <algorithm>
#include <cmath>

#include "draw/sign_shapes.hpp"

namespace ghostwalk::render {
namespace {

// These sizes are in pixels.
constexpr int swatch = 18;  ///< A swatch's side, and the bar's height.
constexpr int legend_row = swatch + 8;
constexpr int bar_height = 60;
constexpr int entry_width = 150;

void draw_bar(Drawing& drawing, Point corner, int width, const ColourBar& bar) {
  const int label_line = corner.y + swatch + 21;
  drawing.write({corner.x + width / 2, label_line + 23}, bar.caption,
                {15, palette::faint_ink, Align::centre});
  if (bar.has_zero) {
    drawing.fill(corner, {2 * swatch, swatch}, palette::never);
    drawing.write({corner.x + swatch, label_line}, "none", {15, palette::ink, Align::centre});
    corner.x += 3 * swatch;
    width -= 3 * swatch;
  }
  for (int x = 0; x < width; ++x) {
    drawing.fill({corner.x + x, corner.y}, {1, swatch}, colour_on(bar.ramp, x / (width - 1.0)));
  }
  for (const ColourBar::Tick& tick : bar.ticks) {
    const auto x = static_cast<int>(std::lround(tick.position * (width - 1)));
    TextStyle style{15, palette::ink, Align::centre};
    if (x == 0) style.align = Align::left;
    if (x == width - 1) style.align = Align::right;
    drawing.fill({corner.x + x, corner.y + swatch}, {1, 5}, palette::ink);
    drawing.write({corner.x + x, label_line}, tick.label, style);
  }
}

int entries_across(int width) {
  return std::max(1, width / entry_width);
}

}  // namespace

int height_of(const Legend& legend, int width) {
  const int rows = divide_up(static_cast<int>(legend.swatches.size() + legend.signs.size()),
                             entries_across(width));
  if (legend.bar) return bar_height + (rows > 0 ? 10 + rows * legend_row : 0);
  return std::max(0, rows * legend_row - (legend_row - swatch));
}

void draw_legend(Drawing& drawing, const Legend& legend, Point corner, int width) {
  if (legend.bar) {
    draw_bar(drawing, corner, width, *legend.bar);
    corner.y += bar_height + swatch;
  }
  const int across = entries_across(width);
  int place = 0;
  const auto add_entry = [&](std::string_view name) {
    const Point at{corner.x + place % across * width / across,
                   corner.y + place / across * legend_row};
    drawing.write({at.x + swatch + 8, at.y + 14}, name, {15});
    ++place;
    return at;
  };
  for (const auto& [name, colour] : legend.swatches) {
    drawing.fill(add_entry(name), {swatch, swatch}, colour);
  }
  for (const Sign& sign : legend.signs) {
    const Point at = add_entry(sign.meaning);
    draw_sign(drawing, sign, {at.x - 3, at.y - 3}, swatch + 6);
  }
}

}  // namespace ghostwalk::render
