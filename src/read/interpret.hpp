// The step that all formats share: it decides what a map's values mean.
#pragma once

#include "read/layers.hpp"
#include "read/read_options.hpp"

namespace ghostwalk {

/// Opens the note that a maze has starts for more players than a game has unless it asks.
inline constexpr std::string_view spare_starts_note = "There are starts for ";

/// Takes what the options leave open only on evidence. Otherwise the error has the likely readings.
Result<Maze> maze_of(const LayeredMap& map, const ReadOptions& options);

}  // namespace ghostwalk
