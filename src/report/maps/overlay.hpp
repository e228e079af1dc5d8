// An overlay holds what is drawn over a maze: ghosts' paths, and marks on tiles.
#pragma once

#include <optional>
#include <vector>

#include "report/maps/mosaic.hpp"

namespace ghostwalk::render {

struct Trail {
  std::vector<Tile> tiles;
  bool is_ordered = true;  ///< Whether the tiles form a path, and not a set.
  Colour colour;
  char symbol = '*';  ///< The character for a terminal.

  /// If this is set, a picture fades the path to it, to show the order of its tiles.
  std::optional<Colour> last_colour{};
};

struct Pin {
  Tile tile;
  Colour colour;
  char symbol = '!';
};

/// Later things are drawn over earlier ones, and pins over trails.
struct Overlay {
  std::vector<Trail> trails{};
  std::vector<Pin> pins{};

  /// Draws the overlay on patches of `side` tiles a side.
  void stamp(Mosaic& mosaic, int side) const {
    for (const Trail& trail : trails) {
      for (const Tile tile : trail.tiles) mosaic.showing(tile, side).symbol = trail.symbol;
    }
    for (const Pin& pin : pins) mosaic.showing(pin.tile, side) = {pin.colour, pin.symbol};
  }
};

}  // namespace ghostwalk::render
