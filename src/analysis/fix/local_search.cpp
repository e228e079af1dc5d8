#include "analysis/fix/local_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace ghostwalk::fixing {
namespace {

constexpr std::size_t usual_flips = 16;  ///< That one step weighs.
constexpr std::size_t hurried_flips = 4;
constexpr std::uint64_t ample_judgements = 500;
constexpr int most_sweeps = 64;
constexpr std::size_t least_swept = 16;     ///< Options. Fewer are better chosen one by one.
constexpr std::uint32_t idle_steps = 1500;  ///< It gives up after these with nothing better.

Ids flipped(Ids set, Id option) {
  const auto place = std::lower_bound(set.begin(), set.end(), option);
  if (place != set.end() && *place == option) {
    set.erase(place);
  } else {
    set.insert(place, option);
  }
  return set;
}

/// Adds an option for each clause that has none yet: the one that is in most clauses still open.
void cover(const std::vector<Clause>& clauses, Selection& selection) {
  std::map<Id, std::vector<std::size_t>> cured_by;
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    for (const Id option : clauses[i].cures) cured_by[option].push_back(i);
  }
  std::vector<bool> is_cured(clauses.size());
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    if (is_cured[i]) continue;
    std::pair<std::ptrdiff_t, Id> best{};
    for (const Id option : clauses[i].cures) {
      const std::vector<std::size_t>& cured = cured_by[option];
      const auto gain = std::count_if(cured.begin(), cured.end(),
                                      [&](std::size_t each) { return !is_cured[each]; });
      if (gain > best.first && selection.fits(option)) best = {gain, option};
    }
    if (best.first == 0) continue;
    selection.flip(best.second);
    for (const std::size_t each : cured_by[best.second]) is_cured[each] = true;
  }
}

}  // namespace

LocalSearch::LocalSearch(Progress& progress)
    : progress_(progress),
      selection_(progress.catalogue()),
      tabu_until_(progress.catalogue().size()),
      weights_(progress.catalogue().maze().cells.size(), 1) {}

bool LocalSearch::is_hurried() const {
  return judgement_.effort * ample_judgements > progress_.budget();
}

void LocalSearch::sweep() {
  for (int round = 0; round < most_sweeps && progress_.spent() < progress_.budget() / 2; ++round) {
    const Ids before = selection_.ids();
    cover(judgement_.clauses, selection_);
    if (selection_.ids().size() < before.size() + (is_hurried() ? 1 : least_swept)) {
      return selection_.assign(before);
    }
    judgement_ = std::move(progress_.judge({&selection_.ids(), 1}).front());
  }
}

Ids LocalSearch::likely_flips() {
  const std::size_t most_flips = is_hurried() ? hurried_flips : usual_flips;
  Ids flips;
  const auto offer_some = [&](Ids options) {
    for (; !options.empty() && flips.size() < most_flips; options.pop_back()) {
      std::swap(options.back(),
                options[static_cast<std::size_t>(random_below(options.size(), random_))]);
      const Id option = options.back();
      const bool is_new = std::find(flips.begin(), flips.end(), option) == flips.end();
      if (is_new && tabu_until_[option] <= steps_ &&
          (selection_.has(option) || selection_.fits(option))) {
        flips.push_back(option);
      }
    }
  };
  const bool has_room = selection_.passages() + 1 < progress_.whole_size().value_or(SIZE_MAX);
  if (has_room) {
    // An option that several faults name comes up more often.
    Ids named;
    for (const Clause& clause : judgement_.clauses) {
      named.insert(named.end(), clause.cures.begin(), clause.cures.end());
      named.insert(named.end(), clause.needs.begin(), clause.needs.end());
    }
    offer_some(std::move(named));
    const auto is_certain = [](const Clause& clause) { return clause.is_certain; };
    if (!std::all_of(judgement_.clauses.begin(), judgement_.clauses.end(), is_certain)) {
      Ids any(flips.size() < most_flips && !tabu_until_.empty() ? 4 * most_flips : 0);
      for (Id& option : any) option = static_cast<Id>(random_below(tabu_until_.size(), random_));
      offer_some(std::move(any));
    }
  }
  if (flips.empty()) offer_some(selection_.ids());
  return flips;
}

void LocalSearch::step() {
  ++steps_;
  const Ids flips = likely_flips();
  if (flips.empty()) return;
  std::vector<Ids> sets;
  for (const Id option : flips) sets.push_back(flipped(selection_.ids(), option));
  std::vector<Judgement> judgements = progress_.judge(sets);

  std::size_t best = 0;
  std::pair<std::uint64_t, std::size_t> least{UINT64_MAX, 0};
  for (std::size_t i = 0; i < sets.size(); ++i) {
    std::pair<std::uint64_t, std::size_t> cost{0, sets[i].size()};
    for (const auto& [tile, amount] : judgements[i].amounts) cost.first += weights_[tile] * amount;
    if (cost >= least) continue;
    least = cost;
    best = i;
  }
  const bool is_no_better = judgements[best].counts.total() >= judgement_.counts.total();
  selection_.flip(flips[best]);
  tabu_until_[flips[best]] = steps_ + 2 + random_() % 4;
  judgement_ = std::move(judgements[best]);
  for (const auto& [tile, amount] : judgement_.amounts) weights_[tile] += is_no_better ? 1U : 0U;
}

bool LocalSearch::run(std::uint64_t until, std::size_t least) {
  // A check may have taught the judge more since the last call.
  judgement_ = std::move(progress_.judge({&selection_.ids(), 1}).front());
  if (steps_ == 0) sweep();
  while (progress_.spent() < until && progress_.whole_size().value_or(SIZE_MAX) > least) {
    if (steps_ - improved_at_ > idle_steps) return false;
    const std::size_t changes = progress_.changes();
    step();
    if (progress_.changes() != changes) improved_at_ = steps_;
  }
  return true;
}

void LocalSearch::prune(std::uint64_t until) {
  for (const Id option : Ids{progress_.hope()}) {
    if (progress_.spent() >= until) return;
    const Ids without = flipped(progress_.hope(), option);
    progress_.judge({&without, 1});
  }
}

}  // namespace ghostwalk::fixing
