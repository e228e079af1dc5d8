// The one table of what a package can do with a game.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "bindings/bindings.h"
#include "bindings/records.hpp"

namespace ghostwalk::bindings {

/// An action's arguments, which have been checked against their types.
struct Arguments {
  std::int32_t a, b, c, d;
};

struct Action {
  using Function = std::int32_t (*)(gwb_game& game, const Arguments& arguments);

  std::string_view name;
  std::string_view help;
  std::array<Field, 4> arguments;  ///< Those that it does not take have no name.

  /// If it names a record, the action lists those, and returns how many.
  std::string_view lists;

  Function in_world;  ///< It is null if only the tile mover has it.
  Function in_tiles;  ///< It is null if only the world has it.
};

extern const std::span<const Action> actions;

}  // namespace ghostwalk::bindings
