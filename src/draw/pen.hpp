// A Pen draws trails, pins and signs on a maze that has its place in a drawing.
#pragma once

#include <vector>

#include "draw/drawing.hpp"
#include "report/maps/signs.hpp"

namespace ghostwalk::render {

/// A maze is drawn at either several pixels a tile, or several tiles a pixel.
struct Zoom {
  int pixels = 1;
  int tiles = 1;

  [[nodiscard]] Size size_of(const Maze& maze) const {
    return {divide_up(maze.width, tiles) * pixels, divide_up(maze.height, tiles) * pixels};
  }

  /// Returns a tile's corner, given the maze's.
  [[nodiscard]] Point corner_of(Tile tile, Point origin) const {
    return {origin.x + tile.x / tiles * pixels, origin.y + tile.y / tiles * pixels};
  }
};

struct Pen {
  Drawing& drawing;
  Point corner;  ///< The maze's.
  Zoom zoom;

  /// Unless they are centred, trails are set apart, so that those that share a corridor all show.
  void draw(const std::vector<Trail>& trails, bool are_centred) const;

  void draw(const Pin& pin) const;

  /// Where tiles are too small for a shape, a sign is a dot of its colour, and a cost is left out.
  void draw(const Sign& sign) const;

  /// Fills a square of `side` pixels on a tile's middle.
  void square(Tile tile, int side, Colour colour) const;
};

}  // namespace ghostwalk::render
