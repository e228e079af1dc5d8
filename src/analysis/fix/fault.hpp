// What is wrong with a maze that has some passages open, and what that says of other passages.
#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "analysis/fix/passages.hpp"

namespace ghostwalk::fixing {

/// The walls and floor on which a fault depends.
struct Cause {
  std::vector<Tile> tiles{};

  /// The fault stays for as long as none of those tiles opens or closes. If this is false, they
  /// are only the likeliest places for a change.
  bool is_certain = false;

  /// Adds a tile and the four beside it.
  void add_around(Tile tile) {
    tiles.push_back(tile);
    for (const Direction side : tie_order) tiles.push_back(tile + step_of(side));
  }
};

/// A cause, as options. If it is certain, every set with all of `needs` and none of `cures` has a
/// fault.
struct Clause {
  Ids needs;
  Ids cures;
  bool is_certain = false;

  friend bool operator<(const Clause& a, const Clause& b) {
    return std::tie(a.needs, a.cures) < std::tie(b.needs, b.cures);
  }
};

struct Fault {
  Tile tile;
  std::uint64_t amount = 1;  ///< How much it matters to the search.
  std::vector<Cause> causes{};
  bool is_in_pocket = false;
};

/// Effort is counted in units of very roughly a nanosecond, and never by a clock.
namespace effort {
inline constexpr std::uint64_t per_tile = 100;        ///< To build a level and find its errors.
inline constexpr std::uint64_t per_state = 50;        ///< To explore a ghost's chain.
inline constexpr std::uint64_t per_ghost_frame = 20;  ///< To play the world.
inline constexpr std::uint64_t per_clause = 3;        ///< To test one.
inline constexpr std::uint64_t usual = 10'000'000'000;
}  // namespace effort

}  // namespace ghostwalk::fixing
