// A maze that is ready to analyse.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/finding_kinds.hpp"
#include "model/maze.hpp"
#include "model/playfield.hpp"

namespace ghostwalk {

struct Level {
  std::string name;  ///< As the user gave it, so it may hold anything.
  Maze maze;
  Playfield playfield;
  std::vector<std::string> other_files{};  ///< That were read for it.

  /// Returns the tile that its file says the player must reach.
  [[nodiscard]] std::optional<Tile> exit() const;

  /// Returns the findings that its file does not want.
  [[nodiscard]] std::span<const Dismissal> dismissed() const;
};

/// Finds the playfield, and what depends on it.
Result<Level> make_level(std::string name, Maze maze);

}  // namespace ghostwalk
