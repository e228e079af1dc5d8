#include "draw/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "draw/sign_shapes.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

// These sizes are in pixels.
constexpr int margin = 28;
constexpr int title_height = 66;
constexpr int caption_height = 48;
constexpr int gap = 20;
constexpr int least_width = 620;
constexpr int least_figure_width = 200;

constexpr int few_figures = 6;  ///< Up to this many are drawn larger, three to a row.

/// A maze is drawn at either several pixels a tile, or several tiles a pixel.
struct Zoom {
  int pixels = 1;
  int tiles = 1;

  [[nodiscard]] Size size_of(const Maze& maze) const {
    return {divide_up(maze.width, tiles) * pixels, divide_up(maze.height, tiles) * pixels};
  }
};

/// A single maze keeps every tile. Each of several mazes takes about the same area.
Zoom zoom_for(const Maze& maze, int figures, bool has_signs) {
  const bool is_alone = figures == 1;
  double area = figures <= few_figures ? 170'000 : 60'000;
  if (is_alone) area = 700'000;
  const double longest = is_alone ? max_side : 640;
  const double pixels = std::min({std::sqrt(area / maze.width / maze.height) + 0.4,
                                  longest / std::max(maze.width, maze.height),
                                  (is_alone ? 22.0 : 16.0) * (has_signs ? 1.5 : 1)});
  if (pixels >= 1 || is_alone) return {.pixels = std::max(1, static_cast<int>(pixels))};
  return {.tiles = std::max(divide_up(std::max(maze.width, maze.height), 640),
                            static_cast<int>(std::sqrt(maze.width * maze.height / area)))};
}

/// Draws on a maze that has its place on the sheet.
struct Pen {
  Drawing& drawing;
  Point corner;
  Zoom zoom;

  [[nodiscard]] Point corner_of(Tile tile) const {
    return {corner.x + tile.x / zoom.tiles * zoom.pixels,
            corner.y + tile.y / zoom.tiles * zoom.pixels};
  }

  /// Fills the box from the middle of one tile to the middle of another, and `side` pixels more.
  void join(Tile from, Tile to, int side, int shift, Colour colour) const {
    const Point a = corner_of(from);
    const Point b = corner_of(to);
    shift += zoom.pixels / 2;
    drawing.fill({std::min(a.x, b.x) + shift, std::min(a.y, b.y) + shift},
                 {std::abs(a.x - b.x) + side, std::abs(a.y - b.y) + side}, colour);
  }

  void square(Tile tile, int side, Colour colour) const {
    join(tile, tile, side, -side / 2, colour);
  }

  void draw(const std::vector<Trail>& trails, bool are_centred) const {
    const int width = std::max(1, zoom.pixels / (are_centred ? 9 : 6));
    const int offsets = are_centred ? 1 : static_cast<int>(std::min<std::size_t>(trails.size(), 4));
    int count = 0;
    for (const Trail& trail : trails) {
      // Each trail has its own offset, so that trails that share a corridor all show.
      const int shift = (2 * (count++ % offsets) - offsets) * width / 2;
      for (std::size_t i = 0; i < trail.tiles.size(); ++i) {
        const Tile tile = trail.tiles[i];
        const Tile before = trail.tiles[trail.is_ordered && i > 0 ? i - 1 : i];
        const Colour colour =
            blend(trail.colour, trail.last_colour.value_or(trail.colour),
                  static_cast<double>(i) / static_cast<double>(trail.tiles.size()));
        if (!trail.is_ordered || trail.tiles.size() <= 2) square(tile, 2 * width, colour);
        if (squared_length(tile - before) == 1) join(before, tile, width, shift, colour);
      }
    }
  }

  void draw(const Figure& figure, const Signs& signs) const {
    Mosaic mosaic =
        figure.paint ? figure.paint(zoom.tiles) : bare_mosaic(*figure.level, zoom.tiles);
    const bool has_room = zoom.pixels >= least_sign_pixels;
    if (!has_room) signs.stamp(mosaic, zoom.tiles);
    drawing.items.emplace_back(
        Patches{corner, std::move(mosaic), zoom.pixels, zoom.tiles, figure.tip});
    draw(signs.routes, true);
    draw(figure.overlay.trails, false);
    for (const Pin& pin : figure.overlay.pins) {
      const int side = std::max(zoom.pixels - 2, 7);
      square(pin.tile, side, palette::wall);
      square(pin.tile, side - 2, pin.colour);
    }
    for (const Sign& sign : signs.signs) {
      if (has_room) draw_sign(drawing, sign, corner_of(sign.tile), zoom.pixels);
    }
  }
};

/// Returns each figure's signs. Figures of one level come together, and so share the work.
std::vector<Signs> signs_for(std::span<const Figure> figures) {
  std::vector<Signs> signs;
  const Level* last = nullptr;
  for (const Figure& figure : figures) {
    if (figure.signs) {
      signs.push_back(*figure.signs);
    } else {
      signs.push_back(figure.level == last ? Signs{signs.back()} : signs_of(*figure.level));
    }
    last = figure.signs ? nullptr : figure.level;
  }
  return signs;
}

}  // namespace

Drawing draw(const Sheet& sheet) {
  const auto count = static_cast<int>(sheet.figures.size());
  const std::vector<Signs> signs = signs_for(sheet.figures);
  Signs kinds{sheet.legend.signs};
  for (const Signs& each : signs) {
    for (const Sign& sign : each.legend()) kinds.signs.push_back(sign);
  }
  Legend legend = sheet.legend;
  legend.signs = kinds.legend();

  Size cell{count == 1 ? least_width : least_figure_width, 0};
  for (const Figure& figure : sheet.figures) {
    const Size size =
        zoom_for(figure.level->maze, count, !kinds.empty()).size_of(figure.level->maze);
    cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
  }
  const int columns = divide_up(count, divide_up(count, count <= few_figures ? 3 : 5));
  const int width = std::max(least_width, columns * (cell.width + gap) - gap);
  const int row_height = cell.height + caption_height + gap;
  const int legend_top = margin + title_height + divide_up(count, columns) * row_height;

  Drawing drawing{{width + 2 * margin, legend_top + height_of(legend, least_width) + margin},
                  sheet.title};
  drawing.write({margin, margin + 20}, sheet.title, {26}, width);
  drawing.write({margin, margin + 46}, sheet.subtitle, {17, palette::faint_ink}, width);
  for (int i = 0; i < count; ++i) {
    const Figure& figure = sheet.figures[static_cast<std::size_t>(i)];
    const Zoom zoom = zoom_for(figure.level->maze, count, !kinds.empty());
    const Size size = zoom.size_of(figure.level->maze);
    const int centre = margin + i % columns * (cell.width + gap) + cell.width / 2;
    const int bottom = margin + title_height + i / columns * row_height + cell.height;
    const Point corner{centre - size.width / 2, bottom - size.height};
    Pen{drawing, corner, zoom}.draw(figure, signs[static_cast<std::size_t>(i)]);
    drawing.write({centre, bottom + 23}, figure.caption, {17, palette::ink, Align::centre},
                  cell.width);
    drawing.write({centre, bottom + 43}, figure.detail, {15, palette::faint_ink, Align::centre},
                  cell.width);
  }
  draw_legend(drawing, legend, {margin + (width - least_width) / 2, legend_top}, least_width);
  return drawing;
}

std::string short_name(const Level& level) {
  return std::filesystem::path{level.name}.filename().string();
}

std::string short_name(const Level& first, std::size_t levels) {
  return levels == 1 ? short_name(first) : counted(levels, "maze");
}

}  // namespace ghostwalk::render
