// What the info command says of a level beyond its walls.
#pragma once

#include <string>

#include "model/level.hpp"
#include "report/json_parts.hpp"

namespace ghostwalk::render {

/// Returns whole lines of a text report, or nothing for a maze that has only its drawing.
std::string settings_text(const Level& level);

/// Returns an object of the same facts, with each piece of terrain and each route.
Json settings_json(const Level& level);

}  // namespace ghostwalk::render
