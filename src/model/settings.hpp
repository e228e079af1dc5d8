// What a level file says of its level beyond the maze.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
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

  /// Returns another preset's rules, with just what this level had changed from its own.
  [[nodiscard]] Rules rules_under(const Preset& other) const {
    Rules changed = *other.rules;
    const auto keep_change = [](const char*, auto& value, const auto& own, const auto& usual) {
      if (own != usual) value = own;
    };
    for_each_setting(keep_change, changed, rules, *preset.rules);
    changed.fright_flees = changed.fright_flees || rules.fright_flees;
    return changed;
  }

  [[nodiscard]] std::span<const Stage> stages_in_play() const {
    return stages.empty() ? rules.stages : stages;
  }
};

}  // namespace ghostwalk
