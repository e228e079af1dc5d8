// The pursuit of Tony Smith's Phantom Slayer, which knows only its exits and the target's bearing.
#pragma once

#include <cstdint>

#include <ghostwalk/rule.hpp>

namespace ghostwalk {

/// Returns the one or two directions that an offset goes in.
constexpr Exits bearing(Offset offset) {
  Exits wanted;
  if (offset.x != 0) wanted = wanted.with(offset.x < 0 ? Direction::left : Direction::right);
  if (offset.y != 0) wanted = wanted.with(offset.y < 0 ? Direction::up : Direction::down);
  return wanted;
}

/// Version 1.0 goes towards the target, or else waits.
inline constexpr TargetedRule pursue{
    [](const View& view) { return Choices{evenly(view.exits & bearing(view.target - view.tile))}; },
    {.memory = 0}};

/// Version 1.0.1 heads away as far as a junction when it cannot go towards the target.
/// Its memory is 1 while it does.
inline constexpr TargetedRule pursue_with_detours{
    [](const View& view) {
      const bool was_detouring = view.memory != 0;
      const bool is_detouring = was_detouring && view.exits.count() < 3;

      Exits wanted =
          bearing(is_detouring ? view.tile - view.target : view.target - view.tile) & view.exits;
      if (was_detouring) wanted = wanted.without(opposite(view.heading));
      const auto detours = static_cast<std::uint8_t>(is_detouring || wanted.empty());
      return Choices{evenly(wanted.or_else(view.allowed())),
                     view.exits.empty() ? view.memory : detours};
    },
    {.memory = 1}};

}  // namespace ghostwalk
