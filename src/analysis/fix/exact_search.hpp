// Rules out every set of passages of one size after another, until one of them is a repair.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "analysis/fix/progress.hpp"

namespace ghostwalk::fixing {

/// Each set that it judges leaves clauses, which rule out many others without a look at them. It
/// branches on the cures of the clause that has fewest.
class ExactSearch {
 public:
  explicit ExactSearch(Progress& progress);

  /// Goes on until this much effort has been spent in all, or there is no more to prove.
  void run(std::uint64_t until);

  /// Returns the fewest passages that a repair could have, or nothing if there is no repair.
  [[nodiscard]] std::optional<std::size_t> lower_bound() const { return lower_bound_; }

 private:
  struct Branching {
    Ids options;                  ///< A repair that has the selection has one of these too.
    std::size_t more_needed = 0;  ///< It has at least this many more passages.
  };

  /// Returns false if it was stopped, by a repair or by the effort.
  bool rule_out(std::size_t most_passages);

  /// Returns nothing if no known clause shows a fault in the selection.
  std::optional<Branching> branch_by_clauses();

  /// Returns nothing if the selection is a repair.
  std::optional<Branching> branch_by_judging();

  Ids still_open(const Ids& options);
  void learn(const Judgement& judgement);
  void flip(Id option);

  Progress& progress_;
  Selection selection_;
  std::optional<std::size_t> lower_bound_ = 1;
  std::uint64_t until_ = 0;
  bool has_met_limit_ = false;  ///< Some set was ruled out only for its size.

  std::set<Clause> known_;
  std::vector<const Clause*> clauses_;
  std::vector<std::uint32_t>
      excuses_;  ///< For each clause: its needs not chosen, and cures chosen.
  std::vector<std::vector<std::uint32_t>> needed_by_;  ///< The clauses of each option.
  std::vector<std::vector<std::uint32_t>> cure_of_;
  std::vector<bool> is_tried_;  ///< Every set with this option has been ruled out, in this branch.
};

}  // namespace ghostwalk::fixing
