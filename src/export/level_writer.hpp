// Writes a level as a level file, or its maze as a text.
#pragma once

#include <string>

#include "model/level.hpp"
#include "model/scenario.hpp"

namespace ghostwalk {

/// Returns a level file that leaves nothing to a preset or a survey, and needs no other file.
std::string write_level_file(const Level& level, const Scenario& scenario);

/// Returns one that points at the maze's file at `path` and keeps its reading. The board, the house
/// and the starts are left to the maze, and so is the cast unless `has_cast`.
std::string write_linked_level_file(const Level& level, const Scenario& scenario,
                                    const std::string& path, bool has_cast);

/// Returns all that a level has besides its drawing, as a level file that lacks its [maze]. What
/// the level leaves to a survey stays open, so that the maze can be redrawn.
std::string write_level_settings(const Level& level);

/// Returns those settings, followed by the maze.
std::string write_open_level_file(const Level& level);

/// Draws the maze in the standard characters. Without starts, those on the playfield become floor.
std::string write_text_grid(const Level& level, bool with_starts = true);

}  // namespace ghostwalk
