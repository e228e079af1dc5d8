// These functions draw mosaics and scales in a terminal.
#pragma once

#include <cstdint>
#include <string>

#include "model/maze.hpp"
#include "report/maps/colour_bar.hpp"
#include "report/maps/mosaic.hpp"

namespace ghostwalk::render {

enum class Colours : std::uint8_t { none, indexed, direct };

struct Terminal {
  Colours colours = Colours::none;
  int columns = 100;  ///< Characters.
  bool shows_maps = true;
};

/// Returns the side of a patch, in tiles, at which the maze fits the terminal.
int patch_side(const Maze& maze, const Terminal& terminal);

/// Returns how many characters wide a mosaic is drawn.
int columns_for(const Mosaic& mosaic, const Terminal& terminal);

/// With colour, patches are square, and show their symbols only if `with_symbols`.
std::string draw(const Mosaic& mosaic, const Terminal& terminal, bool with_symbols = false);

std::string draw(const ColourBar& scale, const Terminal& terminal);

}  // namespace ghostwalk::render
