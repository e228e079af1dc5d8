#include "analysis/fix/mend.hpp"

#include <algorithm>
#include <string>

#include <ghostwalk/analysis/route.hpp>

#include "analysis/fix/exact_search.hpp"
#include "analysis/fix/local_search.hpp"

namespace ghostwalk::fixing {
namespace {

constexpr double mending_bytes_per_tile = 200;

/// The two searches take turns, which grow longer, until one meets the other's bound.
std::optional<std::size_t> search_for_repair(Progress& progress, std::uint64_t budget) {
  LocalSearch local{progress};
  ExactSearch exact{progress};
  bool may_improve = true;
  for (std::uint64_t turn = budget / 64 + 1; progress.spent() < budget;
       turn = std::min(2 * turn, budget / 8 + 1)) {
    if (may_improve) {
      may_improve =
          local.run(std::min(budget, progress.spent() + 2 * turn), exact.lower_bound().value_or(0));
    }
    if (progress.whole_size()) {
      progress.confirm();
      may_improve = may_improve || !progress.whole_size();
    }
    const std::uint64_t before = progress.spent();
    exact.run(std::min(budget, before + turn));
    const bool is_proved = exact.lower_bound() >= progress.whole_size().value_or(SIZE_MAX);
    if (is_proved || (!may_improve && progress.spent() < before + turn)) break;
  }
  if (progress.hope() != progress.best()) local.prune(budget + budget / 8);
  progress.confirm();
  return exact.lower_bound();
}

}  // namespace

Result<Mending> mend(const Job& job, const Work& work) {
  if (!(job.options.effort > 0 && job.options.effort <= max_effort)) {
    return Error{ErrorCode::bad_argument, "the effort must be above 0, and at most " +
                                              std::to_string(static_cast<int>(max_effort)) + "."};
  }
  const double bytes = mending_bytes_per_tile * static_cast<double>(job.level.maze.cells.size());
  if (bytes > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::at_least, bytes, work);
  }
  Result<Judge> judge = Judge::of(job, work);
  if (!judge) return judge.error();
  const Checked& before = judge->original();
  if (before.counts.total() == 0) return Mending{{}, before, before};

  const auto budget =
      static_cast<std::uint64_t>(job.options.effort * static_cast<double>(effort::usual)) + 1;
  Progress progress{*judge, budget, work};
  std::optional<std::size_t> lower_bound = search_for_repair(progress, budget);
  if (progress.error()) return *progress.error();
  Repair repair{judge->catalogue().passages(progress.best()), before.counts,
                progress.checked().counts, lower_bound};
  // A check's sample can miss a hiding spot that the search has proved.
  if (repair.is_whole())
    repair.lower_bound = std::min(lower_bound.value_or(SIZE_MAX), repair.passages.size());
  return Mending{std::move(repair), before, progress.checked()};
}

}  // namespace ghostwalk::fixing
