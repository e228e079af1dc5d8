// The levels that need no file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "model/maze.hpp"
#include "model/names.hpp"
#include "model/script.hpp"

namespace ghostwalk {

struct BuiltInLevel {
  std::string_view text;           ///< Its maze, in the standard characters.
  std::optional<Preset> preset{};  ///< Its own rules. Without them, it is a bare maze.

  /// Adds what its drawing cannot say, to a setup that was surveyed into `storage`.
  void (*arrange)(Setup& setup, std::span<std::uint8_t> storage) = nullptr;

  /// Its own player. The script and `arrange` then belong to its own rules, and to no others.
  const Script* script = nullptr;

  /// Adds what a level file would: terrain and settings.
  void (*furnish)(Maze& maze) = nullptr;
};

extern const std::array<Named<BuiltInLevel>, 6> built_in_levels;

/// `name` may be in either case.
std::optional<Maze> built_in_maze(std::string_view name);

}  // namespace ghostwalk
