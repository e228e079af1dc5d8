#include "render/sheet.hpp"

#include <algorithm>
#include <cmath>

namespace ghostwalk::render {
namespace {

// Pixels.
constexpr int margin = 28;
constexpr int title_height = 66;
constexpr int caption_height = 48;
constexpr int gap = 20;
constexpr int least_width = 620;
constexpr int least_figure_width = 200;

/// How a maze is sized: either several pixels a tile, or several tiles a pixel.
struct Zoom {
  int pixels = 1;
  int tiles = 1;

  [[nodiscard]] Size size_of(const Maze& maze) const {
    return {divide_up(maze.width, tiles) * pixels, divide_up(maze.height, tiles) * pixels};
  }
};

/// A maze alone keeps every tile. On a sheet, each takes about the same area.
Zoom zoom_for(const Maze& maze, bool is_alone) {
  const double area = is_alone ? 700'000 : 60'000;
  const double longest = is_alone ? max_side : 640;
  const double pixels =
      std::min({std::sqrt(area / maze.width / maze.height) + 0.4,
                longest / std::max(maze.width, maze.height), is_alone ? 22.0 : 16.0});
  if (pixels >= 1 || is_alone) return {.pixels = std::max(1, static_cast<int>(pixels))};
  return {.tiles = std::max(divide_up(std::max(maze.width, maze.height), 640),
                            static_cast<int>(std::sqrt(maze.width * maze.height / area)))};
}

void draw_mosaic(Image& image, Point corner, const Mosaic& mosaic, int pixels) {
  for (int y = 0; y < mosaic.height; ++y) {
    for (int x = 0; x < mosaic.width; ++x) {
      image.fill({corner.x + x * pixels, corner.y + y * pixels}, {pixels, pixels},
                 mosaic.at(x, y).colour);
    }
  }
}

}  // namespace

Image draw(const Sheet& sheet) {
  const auto count = static_cast<int>(sheet.figures.size());
  Size cell{count == 1 ? least_width : least_figure_width, 0};
  for (const Figure& figure : sheet.figures) {
    const Size size = zoom_for(*figure.maze, count == 1).size_of(*figure.maze);
    cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
  }
  const int columns = divide_up(count, divide_up(count, 5));
  const int width = std::max(least_width, columns * (cell.width + gap) - gap);
  const int row_height = cell.height + caption_height + gap;
  const int key_top = margin + title_height + divide_up(count, columns) * row_height;

  const Font font;
  Image image{{width + 2 * margin, key_top + sheet.key_height + margin}, palette::page};
  font.draw(image, {margin, margin + 20}, sheet.title, {26}, width);
  font.draw(image, {margin, margin + 46}, sheet.subtitle, {17, palette::faint_ink}, width);
  for (int i = 0; i < count; ++i) {
    const Figure& figure = sheet.figures[static_cast<std::size_t>(i)];
    const Zoom zoom = zoom_for(*figure.maze, count == 1);
    const Size size = zoom.size_of(*figure.maze);
    const int centre = margin + i % columns * (cell.width + gap) + cell.width / 2;
    const int bottom = margin + title_height + i / columns * row_height + cell.height;
    draw_mosaic(image, {centre - size.width / 2, bottom - size.height}, figure.paint(zoom.tiles),
                zoom.pixels);
    font.draw(image, {centre, bottom + 23}, figure.caption, {17, palette::ink, Align::centre},
              cell.width);
    font.draw(image, {centre, bottom + 43}, figure.detail, {15, palette::faint_ink, Align::centre},
              cell.width);
  }
  sheet.draw_key(image, font, {margin + (width - least_width) / 2, key_top}, least_width);
  return image;
}

}  // namespace ghostwalk::render
