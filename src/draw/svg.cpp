#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

extern "C" {
#include <b64/cencode.h>
}

#include "draw/drawing.hpp"
#include "model/text.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t max_rectangles = 20'000;  ///< More patches than this become a bitmap.
constexpr double max_tips = 20'000;             ///< Beyond this, a tooltip covers several tiles.
constexpr double em_per_height = 0.859;         ///< From DejaVu Sans's ascent and descent.

/// Escapes text for XML and HTML, between tags or in an attribute's double quotes.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char32_t character : decode(printable(text))) {
    const bool is_markup =
        std::u32string_view{U"&<>\"'"}.find(character) != std::u32string_view::npos;
    const bool is_barred = character == 0xFFFE || character == 0xFFFF;  // XML forbids these.
    result += is_markup ? fmt::format("&#{};", static_cast<unsigned>(character))
                        : encode(is_barred ? U'\uFFFD' : character);
  }
  return result;
}

std::string place(Point corner, Size size) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", corner.x, corner.y, size.width,
                     size.height);
}

void write_box(const Box& box, std::ostream& out) {
  out << "<rect " << place(box.corner, box.size) << " fill=\"" << css_of(box.colour) << "\"/>\n";
}

void write_polygon(const Polygon& polygon, std::ostream& out) {
  out << "<polygon points=\"";
  for (const Vertex& corner : polygon.corners)
    out << fmt::format("{:.1f},{:.1f} ", corner.x, corner.y);
  out << fmt::format(R"(" fill="{}" stroke="{}" stroke-width="2" stroke-linejoin="round" )"
                     R"(paint-order="stroke" shape-rendering="geometricPrecision"/>)"
                     "\n",
                     css_of(polygon.colour), css_of(palette::wall));
}

void write_bitmap(const Patches& patches, std::ostream& out) {
  const Mosaic& mosaic = patches.mosaic;
  Image image{{mosaic.width, mosaic.height}, palette::page};
  paint(image, {{}, mosaic});
  std::ostringstream png;
  image.write_png(png);
  const std::string bytes = png.str();
  std::string text(2 * bytes.size() + 8, '\0');
  base64_encodestate state{};
  base64_init_encodestate(&state);
  auto length = static_cast<std::size_t>(
      base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state));
  length += static_cast<std::size_t>(base64_encode_blockend(&text[length], &state));
  text.resize(length);
  std::erase(text, '\n');
  out << "<image "
      << place(patches.corner, {mosaic.width * patches.pixels, mosaic.height * patches.pixels})
      << R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="data:image/png;base64,)"
      << text << "\"/>\n";
}

void write_patches(const Patches& patches, std::ostream& out) {
  const Mosaic& mosaic = patches.mosaic;
  if (mosaic.patches.size() > max_rectangles) return write_bitmap(patches, out);
  const int pixels = patches.pixels;
  for (int y = 0; y < mosaic.height; ++y) {
    for (int x = 0, end = 0; x < mosaic.width; x = end) {
      while (end < mosaic.width && mosaic.at(end, y).colour == mosaic.at(x, y).colour) ++end;
      write_box({{patches.corner.x + x * pixels, patches.corner.y + y * pixels},
                 {(end - x) * pixels, pixels},
                 mosaic.at(x, y).colour},
                out);
    }
  }
}

/// Writes invisible squares whose titles are the tooltips. Each covers `group` patches a side.
void write_tips(const Patches& patches, int group, std::ostream& out) {
  for (int y = 0; y < patches.mosaic.height; y += group) {
    for (int x = 0; x < patches.mosaic.width; x += group) {
      const std::string tip =
          patches.tip({x * patches.tiles, y * patches.tiles}, group * patches.tiles);
      if (tip.empty()) continue;
      out << "<rect class=\"tip\" "
          << place({patches.corner.x + x * patches.pixels, patches.corner.y + y * patches.pixels},
                   {group * patches.pixels, group * patches.pixels})
          << "><title>" << escaped(tip) << "</title></rect>\n";
    }
  }
}

void write_picture(const Drawing& drawing, bool with_tips, std::ostream& out) {
  out << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(aria-label="{2}" font-family="'DejaVu Sans', Verdana, sans-serif" shape-rendering="crispEdges">)"
      "\n",
      drawing.size.width, drawing.size.height, escaped(drawing.title));
  write_box({{}, drawing.size, palette::page}, out);
  const Font font;
  double patch_count = 0;
  for (const auto& item : drawing.items) {
    if (const auto* const box = std::get_if<Box>(&item)) write_box(*box, out);
    if (const auto* const polygon = std::get_if<Polygon>(&item)) write_polygon(*polygon, out);
    if (const auto* const patches = std::get_if<Patches>(&item)) {
      write_patches(*patches, out);
      patch_count += static_cast<double>(patches->mosaic.patches.size());
    }
    if (const auto* const label = std::get_if<Label>(&item)) {
      constexpr std::array anchors{"start", "middle", "end"};
      out << fmt::format(
          R"(<text x="{}" y="{}" font-size="{:.1f}" fill="{}" text-anchor="{}">{}</text>)"
          "\n",
          label->anchor.x, label->anchor.y, label->style.height * em_per_height,
          css_of(label->style.colour), anchors.at(static_cast<std::size_t>(label->style.align)),
          escaped(font.fitted(label->text, label->style, label->room)));
    }
  }
  for (const auto& item : drawing.items) {
    const auto* const patches = std::get_if<Patches>(&item);
    if (!with_tips || patches == nullptr || !patches->tip) continue;
    write_tips(*patches, static_cast<int>(std::ceil(std::sqrt(patch_count / max_tips))), out);
  }
  out << "</svg>\n";
}

}  // namespace

void write_svg(const Drawing& drawing, std::ostream& out) {
  write_picture(drawing, false, out);
}

void write_html(const Drawing& drawing, std::string_view report, std::ostream& out) {
  out << fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>
body {{ margin: 0 auto; width: fit-content; max-width: 100%; background: {1}; color: {2}; font: 14px sans-serif; }}
svg {{ max-width: 100%; height: auto; }}
.tip {{ fill: transparent; }}
.tip:hover {{ stroke: {2}; stroke-width: 2; }}
p, pre {{ margin: 0 28px 28px; overflow-x: auto; }}
</style>
)",
                     escaped(drawing.title), css_of(palette::page), css_of(palette::ink));
  write_picture(drawing, true, out);
  out << "<p>Point at a tile for its values.</p>\n<pre>\n";
  LineReader lines{report};
  while (const std::optional<std::string_view> line = lines.next()) out << escaped(*line) << '\n';
  out << "</pre>\n</html>\n";
}

}  // namespace ghostwalk::render
