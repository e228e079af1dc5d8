// Counts a lone ghost's escapes without building its graph. Most starts of a ghost that has escapes
// cannot reach the player at all, so it searches back from him and leaves the rest alone.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/pursuit/explorer.hpp"

namespace ghostwalk::pursuit {

/// It keeps its memory from one call to the next.
class EscapeCounter {
 public:
  struct Count {
    std::uint32_t starts = 0;
    std::uint32_t escapes = 0;
    std::size_t searched = 0;  ///< States, which measure what the count has cost.
  };

  /// Going backwards means trying every value of the memory, so the rule must declare few.
  static bool serves(const Hunt& hunt);

  /// The hunt must be one that it serves.
  EscapeCounter(const Hunt& hunt, Explorer& explorer);

  Count count(Pose player);

 private:
  enum class Outlook : std::uint8_t {
    unasked,   ///< It is hopeless so far, and its outcomes are not known.
    hopeless,  ///< It cannot lead to a capture.
    hopeful,   ///< It can.
    doubtful,  ///< It can, but it can also lead to a hopeless state.
    caught,
  };

  /// A state's number is its pose's, followed by these bits of its memory.
  [[nodiscard]] std::uint32_t state_of(std::uint32_t pose, unsigned memory) const {
    return pose << memory_bits_ | (memory & memory_mask_);
  }

  /// Changes each state that leads to one in `found` from one outlook to another, and adds it.
  void spread_back(std::vector<std::uint32_t>& found, Outlook from, Outlook to);

  [[nodiscard]] bool leads_to_hopeless(std::uint32_t state) const;

  const Poses& poses_;
  Explorer& explorer_;
  unsigned memory_bits_;
  unsigned memory_mask_;

  /// The poses from which a move can end in pose p start at `ways_in_[first_way_in_[p]]`.
  std::vector<std::uint32_t> first_way_in_;
  std::vector<std::uint32_t> ways_in_;

  Pose player_;
  std::vector<Outlook> outlooks_;   ///< By state. Some may be out of every start's reach.
  std::vector<Outcomes> outcomes_;  ///< By state.
  std::vector<std::uint32_t> hopeful_;
  std::vector<std::uint32_t> doubtful_;
};

}  // namespace ghostwalk::pursuit
