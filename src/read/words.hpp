// What the names that games give to their tiles, layers and objects stand for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/cell.hpp>

namespace ghostwalk {

/// Returns a name's words in lower case, with no digits or plurals: "outerWalls2" has two.
std::vector<std::string> words_in(std::string_view name);

/// Returns whether the name has one of the words in `list`, which has a space between each two.
bool has_word(std::string_view name, std::string_view list);

/// Returns what a name such as "outer wall" or "PowerPellet" says that a cell is.
std::optional<Cell> cell_named(std::string_view name);

/// Does the same for a constant, which must say nothing else: TILE_WALL, but not WALL_COLOUR.
std::optional<Cell> cell_of_constant(std::string_view name);

/// Returns "player", "ghost" or a ghost's own name, if a name such as "PlayerStart" is one.
std::string actor_in(std::string_view name);

/// Returns whether a name such as "Guard 2" or "patrolPath" says that it is a guard or its route.
bool names_a_guard(std::string_view name);

enum class Role : std::uint8_t {
  unknown,
  collision,  ///< All that the layer holds blocks the way.
  walls,
  floor,
  art,
  items,  ///< These are eaten or broken, so they are not wall even if they collide.
};

Role role_of_layer(std::string_view name);

}  // namespace ghostwalk
