#include "analysis/fix/progress.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/parallel.hpp"

namespace ghostwalk::fixing {

Progress::Progress(Judge& judge, std::uint64_t budget, const Work& work)
    : judge_(judge),
      work_(work),
      budget_(budget),
      hoped_counts_(judge.original().counts),
      checked_(judge.original()) {}

bool Progress::is_better(const FaultCounts& counts, const Ids& set, const FaultCounts& old_counts,
                         const Ids& old_set) const {
  return std::tuple{counts.errors, counts.total(), catalogue().count_passages(set)} <
         std::tuple{old_counts.errors, old_counts.total(), catalogue().count_passages(old_set)};
}

Judgement Progress::take(Result<Judgement> result) {
  if (!result) {
    if (!error_) error_ = result.error();
    return {.counts = {.errors = UINT32_MAX}, .amounts = {}, .clauses = {}};
  }
  spend(result->effort);
  return *std::move(result);
}

std::vector<Judgement> Progress::judge(std::span<const Ids> sets, bool counts_all) {
  std::vector<Result<Judgement>> results(sets.size(), cancelled());
  parallel_for(sets.size(), [&](std::size_t i) {
    if (!error_ && !work_.is_cancelled()) results[i] = judge_.glance(sets[i], counts_all);
  });
  std::vector<Judgement> judgements;
  bool has_learnt = false;
  for (const Ids& set : sets) {
    Judgement& judgement = judgements.emplace_back(take(std::move(results[judgements.size()])));
    const auto is_hopeful = [&] {
      return (counts_all || judgement.counts.total() == 0) && set != best_ &&
             is_better(judgement.counts, set, hoped_counts_, hope_);
    };
    if (has_learnt && is_hopeful()) judgement = take(judge_.glance(set, counts_all));
    if (is_hopeful() && judgement.counts.total() == 0) {
      const Result<bool> has_more = judge_.sample(set, spent_);
      has_learnt = has_learnt || (has_more && *has_more);
      if (!has_more || *has_more)
        judgement = take(has_more ? judge_.glance(set, counts_all) : has_more.error());
    }
    if (!is_hopeful()) continue;
    hope_ = set;
    hoped_counts_ = judgement.counts;
    ++changes_;
  }
  work_.report(std::min(1.0, static_cast<double>(spent_) / static_cast<double>(budget_)));
  return judgements;
}

std::optional<std::size_t> Progress::whole_size() const {
  if (hoped_counts_.total() > 0) return std::nullopt;
  return catalogue().count_passages(hope_);
}

void Progress::confirm() {
  if (hope_ == best_ || error_) return;
  Result<Checked> checked = judge_.check(hope_, spent_);
  if (!checked) {
    error_ = checked.error();
  } else if (is_better(checked->counts, hope_, checked_.counts, best_)) {
    best_ = hope_;
    checked_ = *std::move(checked);
  }
  hope_ = best_;
  hoped_counts_ = checked_.counts;
}

}  // namespace ghostwalk::fixing
