// The enemies that a user can name.
#pragma once

#include <ghostwalk/character.hpp>

namespace ghostwalk {

inline constexpr auto built_in_characters = built_in_ghosts;

/// Returns whether a built-in character is a guard.
constexpr bool walks_a_route(const Character& character) {
  return character.routine && !character.is_prey;
}

}  // namespace ghostwalk
