// The tables of a level file that say who plays, and how fast.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/maze.hpp"
#include "model/settings.hpp"
#include "read/toml_values.hpp"

namespace ghostwalk {

/// Ends the message for something that format 1 did not have.
inline constexpr std::string_view needs_format_2 =
    "needs a level file of format 2. Put 'format = 2' on the first line, and 'patience = 0' under "
    "[settings] if ghosts are to play as they did.";

/// One table changes all the preset's stages. Each of a list changes the one before it.
std::vector<Stage> read_stages(toml_values::Faults& faults, const toml::node& node,
                               std::span<const Stage> usual);

/// Reads each [[ghost]] into settings that have their stages.
void read_cast(toml_values::Faults& faults, const toml::node& node, const Maze& maze,
               LevelSettings& settings);

}  // namespace ghostwalk
