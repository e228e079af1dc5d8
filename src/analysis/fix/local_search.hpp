// Looks for a good repair by opening or closing one passage at a time. It proves nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/fix/progress.hpp"

namespace ghostwalk::fixing {

/// A tabu search. A fault that lasts weighs more and more, which drives it out of a rut. Once it
/// has a whole repair, it tries only smaller sets.
class LocalSearch {
 public:
  explicit LocalSearch(Progress& progress);

  /// Goes on until this much effort has been spent in all, or the hope has `least` passages or
  /// fewer and is whole. Returns false if it has stopped finding anything better.
  bool run(std::uint64_t until, std::size_t least);

  /// Closes each passage of the best set that does no good.
  void prune(std::uint64_t until);

 private:
  /// Opens a passage for each fault at once, as long as there are many or it is hurried.
  void sweep();

  /// Returns whether the effort allows too few judgements to weigh many flips at each step.
  [[nodiscard]] bool is_hurried() const;

  Ids likely_flips();
  void step();

  Progress& progress_;
  Selection selection_;
  Judgement judgement_;  ///< Of the selection.
  Random random_;
  std::uint32_t steps_ = 0;
  std::uint32_t improved_at_ = 0;          ///< A step.
  std::vector<std::uint32_t> tabu_until_;  ///< A step, for each option.
  std::vector<std::uint32_t> weights_;     ///< For each tile.
};

}  // namespace ghostwalk::fixing
