// What the two searches for a repair share: the judge, the effort spent and the best set so far.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/fix/judge.hpp"

namespace ghostwalk::fixing {

/// After an error, it answers as if no effort were left, so the searches need not test each call.
class Progress {
 public:
  Progress(Judge& judge, std::uint64_t budget, const Work& work);

  [[nodiscard]] const Catalogue& catalogue() const { return judge_.catalogue(); }
  [[nodiscard]] const std::optional<Error>& error() const { return error_; }

  [[nodiscard]] std::uint64_t spent() const { return error_ ? UINT64_MAX / 2 : spent_; }
  [[nodiscard]] std::uint64_t budget() const { return budget_; }
  void spend(std::uint64_t effort) { spent_ += effort; }

  /// Judges sets on every core, and keeps any that is the best so far.
  std::vector<Judgement> judge(std::span<const Ids> sets, bool counts_all = true);

  /// Returns the best set, as far as is known without checking it.
  [[nodiscard]] const Ids& hope() const { return hope_; }

  /// Returns the passages of that set, if it seems to leave nothing.
  [[nodiscard]] std::optional<std::size_t> whole_size() const;

  /// Returns how many times it has changed.
  [[nodiscard]] std::size_t changes() const { return changes_; }

  /// Checks that set. Unless it is then the best that has been checked, that one takes its place.
  void confirm();

  [[nodiscard]] const Ids& best() const { return best_; }
  [[nodiscard]] const Checked& checked() const { return checked_; }

 private:
  Judgement take(Result<Judgement> result);
  [[nodiscard]] bool is_better(const FaultCounts& counts, const Ids& set,
                               const FaultCounts& old_counts, const Ids& old_set) const;

  Judge& judge_;
  const Work& work_;
  std::uint64_t budget_;
  std::uint64_t spent_ = 0;
  std::optional<Error> error_;
  std::size_t changes_ = 0;

  Ids hope_;
  FaultCounts hoped_counts_;
  Ids best_;
  Checked checked_;
};

}  // namespace ghostwalk::fixing
