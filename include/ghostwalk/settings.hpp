// Everything that can be set about how ghosts play. presets.hpp has sets to start from.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/character.hpp>
#include <ghostwalk/frightened.hpp>
#include <ghostwalk/schedule.hpp>
#include <ghostwalk/speed.hpp>

namespace ghostwalk {

/// Which of a stage's speeds an actor goes at.
enum class Gait : std::uint8_t {
  ghost,
  elroy_1,
  elroy_2,
  frightened,
  tunnel,
  eyes,
  player,
  energized_player,
};

/// What changes from one level to the next.
struct Stage {
  std::array<Speed, 8> speeds{};  ///< By Gait.
  Schedule schedule{};
  std::uint32_t fright_ticks = 0;  ///< After an energizer; 0 if they frighten nobody.

  /// Items left when a leader speeds up and stops scattering, and when it speeds up again.
  std::array<std::uint32_t, 2> elroy_items{};

  /// Items that the second ghost, the third and each later one wait for in the house.
  std::array<std::uint32_t, 3> release_items{};

  std::uint32_t idle_frames = 240;  ///< A ghost leaves anyway if nothing is eaten for this long.
  bool has_slow_zones = true;

  friend constexpr bool operator==(const Stage&, const Stage&) = default;
  constexpr Speed& operator[](Gait gait) { return speeds[static_cast<std::size_t>(gait)]; }
  constexpr const Speed& operator[](Gait gait) const {
    return speeds[static_cast<std::size_t>(gait)];
  }
};

/// When a ghost and the player touch.
enum class Contact : std::uint8_t {
  swept,   ///< Whenever they share a tile, however briefly, so they cannot swap places.
  arcade,  ///< If they share a tile as a tick begins, or overlap in a small box during fright.
  none,    ///< Never: the game does its own.
};

inline constexpr std::size_t max_ghosts = 65535;
inline constexpr std::size_t max_players = 8;
inline constexpr std::size_t rom_bytes = 8192;  ///< The arcade draws from this many.

/// How ghosts play. What its spans view must outlive the mover.
struct Rules {
  std::span<const Character> cast;  ///< In the order in which they act, and leave the house.
  std::span<const Stage> stages;    ///< From level 1. The last serves for all later levels.
  Aiming aiming{};
  bool obeys_no_turn = true;  ///< Whether the board's no-turn tiles count.

  /// A hunter leaves a junction by another exit than a ghost that is just ahead of it.
  bool ghosts_part = false;

  Frightened fright{};
  std::span<const std::uint8_t> rom{};  ///< If given, draws follow the arcade's real sequence.

  /// Draws come from the C64 recipe's 16-bit xorshift, and only where there is a choice.
  bool draws_by_xorshift = false;

  // The rest concern only the world.
  Contact contact = Contact::swept;
  Homing homing = Homing::shortest;
  bool plans_at_frame_end = false;   ///< Ghosts plan as a frame ends, not on reaching a tile.
  bool revived_wait = false;         ///< Eaten ghosts but the first wait to be released again.
  bool recounts_after_death = true;  ///< A later life lets ghosts out after 7, 17 and 32 items.
  std::uint8_t meal_pause = 0;       ///< Tenths of a second that play stops for an eaten ghost.
  std::uint8_t dot_wait = 2;         ///< Ticks that the world's player stops for a dot.
  std::uint8_t energizer_wait = 7;   ///< Ticks that he stops for an energizer.

  // These concern both movers again.
  bool fright_flees = false;  ///< Frightened ghosts run as a runner does, and not at random.
  std::uint8_t players = 1;   ///< 1 to `max_players`.

  /// Tiles by which another player must be nearer before an enemy leaves the one that it hunts.
  std::uint8_t switch_margin = 3;

  /// Frames that a player may stay on one tile before the nearest hunter takes the shortest way to
  /// him. 0 turns that off.
  std::uint32_t patience = 0;

  /// Returns the place in the cast of the first ghost that `leads`, or else 0.
  [[nodiscard]] constexpr std::size_t leader() const {
    std::size_t first = 0;
    for (std::size_t i = cast.size(); i-- > 0;) {
      if (cast[i].leads) first = i;
    }
    return first;
  }

  /// Returns the rule by which eaten ghosts steer for the gate.
  [[nodiscard]] constexpr const TargetedRule& homing_rule() const {
    return homing == Homing::greedy ? greedy : shortest_way;
  }

  /// `level` is from 1, and there must be a stage.
  [[nodiscard]] constexpr const Stage& stage(std::uint32_t level) const {
    return stages[(level < stages.size() ? level : stages.size()) - 1];
  }
};

}  // namespace ghostwalk
