#include "report/maps/mosaic.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/parallel.hpp"

namespace ghostwalk::render {
namespace {

template <class Paint>
Mosaic make_mosaic(const Maze& maze, int side, const Paint& paint) {
  Mosaic mosaic{divide_up(maze.width, side), divide_up(maze.height, side), {}};
  const auto width = static_cast<std::size_t>(mosaic.width);
  mosaic.patches.resize(width * static_cast<std::size_t>(mosaic.height));
  const std::size_t patches_per_task =
      chunk_count(1U << 16U, static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
  parallel_chunks(mosaic.patches.size(), patches_per_task, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      const Tile corner{static_cast<int>(i % width) * side, static_cast<int>(i / width) * side};
      mosaic.patches[i] = paint(corner);
    }
  });
  return mosaic;
}

Patch patch_of(Cell cell) {
  switch (cell) {
    case Cell::wall:
      return {palette::wall, '#'};
    case Cell::door:
      return {palette::faint_ink, '-'};
    case Cell::house:
      return {palette::house, 'H'};
    case Cell::floor:
      return {palette::floor, ' '};
    case Cell::dot:
      return {palette::floor, '.'};
    case Cell::energizer:
      return {palette::floor, 'o'};
    case Cell::player_start:
      return {palette::floor, 'P'};
    case Cell::ghost_start:
      return {palette::floor, 'G'};
  }
  return {};
}

Patch off_playfield(Cell cell) {
  return {cell == Cell::house || cell == Cell::door ? palette::house : palette::wall, ' '};
}

constexpr std::array<Colour, 4> shades{
    {{252, 240, 196}, {250, 194, 96}, {238, 124, 32}, {196, 44, 22}}};

}  // namespace

Mosaic heat_mosaic(const HeatReport& report, const HeatMap& map, const HeatScale& scale, int side) {
  const Level& level = *report.level;
  return make_mosaic(level.maze, side, [&](Tile corner) -> Patch {
    double share = 0;
    double even = 0;
    for_each_in_square(level.maze, corner, side, [&](std::size_t index) {
      share += map.shares[index];
      even += report.even.baseline_at(index);
    });
    if (even == 0) return off_playfield(level.maze.at(corner));
    if (share == 0) return {palette::never, '0'};
    const double position = scale.position(share / even);
    return {HeatScale::colour_at(position), digit_at((position + 1) / 2)};
  });
}

double greatest_in_square(const Level& level, std::span<const double> values, Tile corner,
                          int side) {
  double most = -1;
  for_each_in_square(level.maze, corner, side, [&](std::size_t index) {
    if (level.playfield.grid().is_open_at(index)) most = std::max(most, values[index]);
  });
  return most;
}

Mosaic shaded_mosaic(const Level& level, std::span<const double> values, double most, int side) {
  return make_mosaic(level.maze, side, [&](Tile corner) -> Patch {
    const double value = greatest_in_square(level, values, corner, side);
    if (value < 0) return off_playfield(level.maze.at(corner));
    if (value == 0) return {palette::never, '0'};
    return {colour_on(shades, value / most), digit_at(value / most)};
  });
}

ColourBar shading_bar(double most, std::string caption,
                      const std::function<std::string(double)>& label) {
  return {shades, {{0, "> 0"}, {0.5, label(most / 2)}, {1, label(most)}}, std::move(caption), true};
}

Mosaic bare_mosaic(const Level& level, int side) {
  Mosaic mosaic = maze_mosaic(level, side);
  for (Patch& patch : mosaic.patches) {
    if (patch.colour == palette::floor) patch.symbol = ' ';
    if (patch.colour == palette::unreachable) patch.colour = palette::never;
  }
  return mosaic;
}

Mosaic maze_mosaic(const Level& level, int side) {
  const std::vector<Cell> cells = level.maze.cells_with_starts();
  return make_mosaic(level.maze, side, [&](Tile corner) {
    Patch patch = patch_of(level.maze.at(corner));
    bool has_playfield = false;
    for_each_in_square(level.maze, corner, side, [&](std::size_t index) {
      if (has_playfield || !is_open(cells[index])) return;
      has_playfield = level.playfield.grid().is_open_at(index);
      patch = has_playfield ? patch_of(cells[index]) : Patch{palette::unreachable, 'x'};
    });
    return patch;
  });
}

}  // namespace ghostwalk::render
