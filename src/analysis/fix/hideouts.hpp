// The hiding spots that a search has met, so that it can try them again in other mazes at once.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "analysis/fix/fault.hpp"
#include "analysis/standing.hpp"

namespace ghostwalk::fixing {

/// A whole check plays thousands of games. One that showed a hiding spot mostly shows it again
/// after a change elsewhere, so playing those few tells much of what a check would.
class KnownHideouts {
 public:
  [[nodiscard]] bool empty() const { return stands_.empty(); }

  /// Keeps a game in which he is never caught. With no placement, it is from the level's start.
  void learn(const Setup& setup, Opening opening, Stand stand);

  /// Returns a fault for each place where a known game still ends so, up to `most`, and adds to
  /// `spent`. `matters(tile)` says whether a hiding spot there counts.
  [[nodiscard]] std::vector<Fault> find(const Setup& setup, Opening opening,
                                        const std::function<bool(Tile)>& matters, std::size_t most,
                                        std::uint64_t& spent) const;

 private:
  std::vector<Stand> stands_;
};

}  // namespace ghostwalk::fixing
