// Plays one life of a level in the runtime, and sums it up.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include <ghostwalk/analysis/rate.hpp>
#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/route.hpp>
#include <ghostwalk/analysis/work.hpp>

#include "analysis/standing.hpp"
#include "model/recording.hpp"
#include "model/script.hpp"

namespace ghostwalk {

enum class Ending : std::uint8_t { frames, input, caught, cleared, seen };

struct Playthrough {
  Ending ending = Ending::frames;
  std::uint32_t frames = 0;
  std::uint32_t decisions = 0;
  std::vector<Tile> ghosts;  ///< Where they are at the end.
  Tile player;
  std::vector<std::uint16_t> checksums;  ///< One after each 100 frames.
  std::vector<bool> has_item;            ///< At the end, for each tile, row by row.
  std::uint32_t items_eaten = 0;
  std::uint32_t items_left = 0;
  std::uint32_t ghosts_eaten = 0;
  std::optional<std::size_t> catcher;  ///< Its place in the cast.
  std::vector<Tile> doors_opened;
  std::vector<Alert> alerts;       ///< Each ghost's, at the end.
  std::uint32_t times_seen = 0;    ///< That an enemy with sight began a chase.
  std::uint32_t times_hunted = 0;  ///< That a hunter's patience ended.

  /// The first frame in which ghosts made more or fewer draws than the recording has.
  std::optional<std::uint32_t> draws_differ_at;
};

/// A run as a frame leaves it, with that frame's inputs.
struct Frame {
  std::variant<const World*, const TileMover*> mover;
  std::uint32_t number = 0;  ///< 0 before the first.
  Stick stick{};
  std::span<const Draw> draws{};
  std::function<bool(Tile)> has_item{};  ///< Set in turns, as the tile mover keeps no items.
};

/// Returns the tile that an automatic player makes for, if he is not to eat every item.
inline std::optional<Tile> exit_of(const Objective& objective) {
  return objective.aim == Aim::reach ? std::optional{objective.to} : std::nullopt;
}

/// A game that comes out the same each time that it is played.
struct Run {
  Setup setup;
  Opening opening{};

  /// A Script and a Recording in turns are played on the tile mover, and the others in the world.
  std::variant<Skill, Recording, Script, Stand> player = Skill::average;

  std::optional<std::uint32_t> frames{};  ///< The most to play, in place of the player's own limit.

  /// Getting to its tile clears the level. A Script and a Stand have no objective.
  Objective objective{};

  [[nodiscard]] bool is_in_turns() const {
    const auto* const recording = std::get_if<Recording>(&player);
    return recording != nullptr && recording->in_turns;
  }

  [[nodiscard]] bool is_on_tiles() const {
    return std::holds_alternative<Script>(player) || is_in_turns();
  }

  [[nodiscard]] Result<Playthrough> play(const std::function<void(const Frame&)>& watch = {},
                                         const Work& work = {}) const;
};

}  // namespace ghostwalk
