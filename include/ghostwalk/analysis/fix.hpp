// The fewest new passages that remove a level's errors, hiding spots, escapes or dead ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

inline constexpr int max_passage_length = 4;  ///< Tiles.

/// A straight run of wall tiles between two floor tiles, clear of the house and the outer edge.
using Passage = std::vector<Tile>;

/// By default, what must go is the errors that walls can mend, and the cast's hiding spots.
struct FixOptions {
  /// In their place, the escapes of this ghost alone. It is one of the cast, or a built-in one.
  std::optional<std::string> ghost{};

  bool dead_ends = false;  ///< These must go too.
  bool mirror = false;     ///< The passages keep the walls' left-right symmetry.
  double effort = 1;       ///< The search's work grows in step with it. 1 is up to several seconds.
};

/// What a check counts, of the things that were to go.
struct FaultCounts {
  std::uint64_t errors = 0;
  std::uint64_t hiding_spots = 0;  ///< They are sampled, so 0 does not prove that there is none.
  std::uint64_t escapes = 0;       ///< Summed over the player's tiles.
  std::uint64_t dead_ends = 0;

  [[nodiscard]] std::uint64_t total() const { return errors + hiding_spots + escapes + dead_ends; }
};

struct Repair {
  std::vector<Passage> passages{};  ///< Together they make no new block of 2x2 floor.
  FaultCounts before{};
  FaultCounts after{};

  /// Proved: any fewer passages leave something. It is unset if every set of them does.
  std::optional<std::size_t> lower_bound = 0;

  [[nodiscard]] bool is_whole() const { return after.total() == 0; }
  [[nodiscard]] bool is_minimal() const { return is_whole() && lower_bound == passages.size(); }
};

/// Returns the best repair that it finds. The answer is the same on any number of threads.
Result<Repair> fix(const Setup& setup, Opening opening = {}, const FixOptions& options = {},
                   const Work& work = {});

}  // namespace ghostwalk
