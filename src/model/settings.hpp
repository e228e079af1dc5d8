// What a level file says of its level beyond the maze.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "model/finding_kinds.hpp"
#include "model/settings_table.hpp"

namespace ghostwalk {

inline constexpr int level_format = 2;  ///< The latest, which is the one that is written.

/// Whatever is unset or empty is left to the preset or the survey.
struct LevelSettings {
  Preset preset = presets[0];
  Rules rules = *presets[0].rules;  ///< The cast and the stages below replace its own.
  std::vector<Character> cast{};
  std::vector<Stage> stages{};
  std::vector<std::shared_ptr<const std::vector<Tile>>> routes{};  ///< The cast views these.
  int format = level_format;

  Offset player_offset{};  ///< Pixels from the centre of the player's tile.
  std::optional<Direction> player_facing{};
  std::vector<Tile> other_starts{};  ///< Of the players after the first.
  std::optional<House> house{};
  std::optional<Corners> corners{};
  std::uint8_t offscreen = 0;  ///< Tiles beyond each mouth of a tunnel.
  std::optional<std::vector<Tile>> slow{};
  std::vector<Pose> no_turn{};

  std::optional<Tile> exit{};  ///< The tile that the player must reach.
  std::vector<Dismissal> dismissed{};
};

}  // namespace ghostwalk
