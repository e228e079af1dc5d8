// What guards see while nothing disturbs them. The tile mover plays them with no player about.
//
// A guard is any of the cast that has a routine and sight, so a routine of your own counts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/capture.hpp>

namespace ghostwalk {

/// A guard that has not repeated itself after this many turns is only sampled.
inline constexpr std::uint32_t max_patrol_turns = 1U << 18U;

constexpr bool keeps_watch(const Character& character) {
  return character.routine && character.sight > 0;
}

struct WatchOptions {
  bool doors_open = false;  ///< Otherwise they are shut, as the level begins.
  std::uint32_t seed = 1;   ///< It matters only to what is sampled.
};

/// The round that one guard settles into.
struct Round {
  std::size_t ghost = 0;    ///< Its place in the cast.
  std::vector<Pose> poses;  ///< After each turn whose number, modulo their count, is the index.
  bool repeats = true;      ///< Otherwise the poses are a sample of its turns.
};

struct WatchMap {
  /// For each tile, row by row, the fraction of turns after which some guard sees it.
  std::vector<double> shares;

  /// It is `sampled` if a guard never repeats itself, or if too many long rounds overlap.
  Basis basis = Basis::proved;

  /// The turns in which all the rounds repeat together, if they do so within 2^53.
  std::optional<std::uint64_t> period{};

  std::vector<Round> rounds{};  ///< In the order of the cast.
};

/// Returns the round of each guard. The rest of the cast is left out.
Result<std::vector<Round>> rounds_of(const Setup& setup, const WatchOptions& options = {},
                                     const Work& work = {});

/// Returns how much of the time each tile is watched. It refuses a cast with no guard.
Result<WatchMap> watch_of(const Setup& setup, const WatchOptions& options = {},
                          const Work& work = {});

}  // namespace ghostwalk
