// How hard a level is, as sampled by automatic players who see only what a person sees. They are
// programs, and were not calibrated against people.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

/// The players differ in reaction time, look-ahead and slips.
enum class Skill : std::uint8_t { novice, average, expert };

inline constexpr std::array skills{Skill::novice, Skill::average, Skill::expert};

inline constexpr std::uint32_t max_games = 1'000'000;     ///< For each skill.
inline constexpr std::uint32_t max_rated_items = 10'000;  ///< The most that a game may clear.

struct RateOptions {
  std::uint32_t games = 100;   ///< For each skill, from 1.
  std::optional<Tile> exit{};  ///< If it is set, a player clears the level by getting there.
};

/// A fraction of games, with its 95% interval by Wilson's method.
struct Fraction {
  double value = 0;
  double low = 0;
  double high = 1;
};

/// What became of one skill's games. Each is one life.
struct SkillRating {
  Skill skill = Skill::average;
  std::uint32_t games = 0;
  std::uint32_t wins = 0;
  std::uint32_t unfinished = 0;  ///< He was not caught, but stopped getting anywhere.
  Fraction cleared{};
  double mean_frames = 0;  ///< Over all the games, however they ended.
  double mean_eaten = 0;   ///< The fraction of the items, or 0 if there are none.

  std::optional<std::uint32_t> first_win{};   ///< The seed of the first game that he cleared.
  std::optional<std::uint32_t> first_loss{};  ///< The seed of the first that he did not.
};

struct Rating {
  std::array<SkillRating, skills.size()> players{};  ///< By Skill.
  std::vector<std::uint32_t> deaths;                 ///< On each tile, row by row, for all skills.

  [[nodiscard]] const SkillRating& operator[](Skill skill) const {
    return players.at(static_cast<std::size_t>(skill));
  }

  /// Returns the fraction of all the games that were cleared. Levels are ranked by this.
  [[nodiscard]] Fraction overall() const;
};

/// Plays games with the opening's seed and those after it. The level needs items or an exit.
Result<Rating> rate(const Setup& setup, Opening opening = {}, const RateOptions& options = {},
                    const Work& work = {});

/// Returns whether fewer of one level's games were cleared than of another's, by more than the 95%
/// interval of the difference.
bool is_clearly_harder(const Rating& level, const Rating& other);

}  // namespace ghostwalk
