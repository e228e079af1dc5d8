// Tries sets of passages on a level: quickly for a search, and by a whole check for its answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/check.hpp"
#include "analysis/fix/hideouts.hpp"

namespace ghostwalk::fixing {

/// What is to be mended, and how it is checked.
struct Job {
  const Level& level;
  Overrides overrides;
  Opening opening;
  FixOptions options;
  std::vector<Dismissal> ignored;
};

/// A level with some passages open, and its check.
struct Checked {
  std::shared_ptr<const Level> level;
  CheckReport report;
  FaultCounts counts;
  std::vector<Tile> tiles;  ///< Where those are.
};

/// What a quick look at a set shows. Each fault is real, but some hiding spots may be missed.
struct Judgement {
  FaultCounts counts;
  std::vector<std::pair<std::size_t, std::uint64_t>> amounts;  ///< Each with its tile's index.
  std::vector<Clause> clauses;
  std::uint64_t effort = 0;
};

class Judge {
 public:
  /// It checks the level as it is. The job must outlive it.
  static Result<Judge> of(const Job& job, const Work& work);

  [[nodiscard]] const Catalogue& catalogue() const { return *catalogue_; }
  [[nodiscard]] const Checked& original() const { return *original_; }

  /// Unless it `counts_all`, it may stop early once it has a fault. Threads may share it.
  [[nodiscard]] Result<Judgement> glance(const Ids& set, bool counts_all) const;

  // These two add to `spent`, and later glances know the hiding spots that they find.

  /// Plays a part of a check's sample, and returns whether that found any.
  Result<bool> sample(const Ids& set, std::uint64_t& spent);

  Result<Checked> check(const Ids& set, std::uint64_t& spent);

 private:
  Judge(const Job& job, const Work& work)
      : job_(&job), work_{work.memory_limit, {}, work.should_stop} {}

  [[nodiscard]] Result<Level> level_with(const Ids& set) const;
  [[nodiscard]] bool must_go(const Finding& finding) const;

  /// Counts the errors and dead ends, and returns the findings that are listed of them.
  std::vector<Finding> count_drawn(const Findings& findings, FaultCounts& counts) const;

  void add(const Fault& fault, const Ids& set, Judgement& judgement) const;

  const Job* job_;
  Work work_;
  std::optional<Catalogue> catalogue_;
  std::optional<Checked> original_;
  std::vector<std::size_t> errors_at_first_;  ///< By kind.
  KnownHideouts hideouts_;
};

}  // namespace ghostwalk::fixing
