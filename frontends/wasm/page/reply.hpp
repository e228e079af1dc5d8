// What goes back to JavaScript.
#pragma once

#include <iterator>
#include <string>
#include <vector>

#include "report/json_parts.hpp"

namespace ghostwalk::web {

using render::Json;
using render::list_of;

/// A JSON text, and then any blocks of bytes that go with it.
using Reply = std::vector<std::string>;

template <class Elements>
std::string block_of(const Elements& elements) {
  return {reinterpret_cast<const char*>(std::data(elements)),
          std::size(elements) * sizeof(*std::data(elements))};
}

inline Json json_of(Tile tile) {
  return {{"x", tile.x}, {"y", tile.y}};
}

inline Json json_of(const std::vector<Tile>& tiles) {
  return list_of(tiles, [](Tile tile) { return json_of(tile); });
}

}  // namespace ghostwalk::web
