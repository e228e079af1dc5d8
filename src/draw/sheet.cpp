#include "draw/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "draw/pen.hpp"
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

void draw_figure(const Pen& pen, const Figure& figure, const Signs& signs) {
  const auto [pixels, tiles] = pen.zoom;
  pen.drawing.items.emplace_back(
      Patches{pen.corner, figure.paint ? figure.paint(tiles) : bare_mosaic(*figure.level, tiles),
              pixels, tiles, figure.tip});
  pen.draw(signs.routes, true);
  pen.draw(figure.overlay.trails, false);
  for (const Pin& pin : figure.overlay.pins) pen.draw(pin);
  for (const Sign& sign : signs.signs) pen.draw(sign);
}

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
    draw_figure({drawing, corner, zoom}, figure, signs[static_cast<std::size_t>(i)]);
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
