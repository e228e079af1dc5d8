// The levels that need no file.
#pragma once

#include <array>
#include <string_view>

#include "level/names.hpp"

namespace ghostwalk {

/// Each is a text in the standard characters.
extern const std::array<Named<std::string_view>, 5> built_in_levels;

}  // namespace ghostwalk
