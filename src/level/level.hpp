// A maze that is ready to analyse.
#pragma once

#include <string>

#include "level/maze.hpp"
#include "level/playfield.hpp"

namespace ghostwalk {

struct Level {
  std::string name;  ///< As the user gave it, so it may hold anything.
  Maze maze;
  Playfield playfield;
};

}  // namespace ghostwalk
