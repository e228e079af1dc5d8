#include "analysis/fix/exact_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ghostwalk::fixing {
namespace {

constexpr std::size_t deepest = 256;  ///< Passages. It keeps the stack small.
constexpr std::uint64_t effort_per_option = 40;

}  // namespace

ExactSearch::ExactSearch(Progress& progress)
    : progress_(progress),
      selection_(progress.catalogue()),
      needed_by_(progress.catalogue().size()),
      cure_of_(progress.catalogue().size()),
      is_tried_(progress.catalogue().size()) {}

void ExactSearch::learn(const Judgement& judgement) {
  for (const Clause& clause : judgement.clauses) {
    if (!clause.is_certain) continue;
    const auto [kept, is_new] = known_.insert(clause);
    if (!is_new) continue;
    const auto number = static_cast<std::uint32_t>(clauses_.size());
    for (const Id option : clause.needs) needed_by_[option].push_back(number);
    for (const Id option : clause.cures) cure_of_[option].push_back(number);
    clauses_.push_back(&*kept);
    excuses_.push_back(0);  // It comes from the selection as it now is.
  }
}

void ExactSearch::flip(Id option) {
  selection_.flip(option);
  const bool is_chosen = selection_.has(option);
  for (const std::uint32_t clause : (is_chosen ? cure_of_ : needed_by_)[option]) ++excuses_[clause];
  for (const std::uint32_t clause : (is_chosen ? needed_by_ : cure_of_)[option]) --excuses_[clause];
}

Ids ExactSearch::still_open(const Ids& options) {
  progress_.spend(options.size() * effort_per_option);
  Ids open;
  for (const Id option : options) {
    if (!is_tried_[option] && selection_.fits(option)) open.push_back(option);
  }
  return open;
}

std::optional<ExactSearch::Branching> ExactSearch::branch_by_clauses() {
  progress_.spend(clauses_.size() * effort::per_clause);
  std::vector<Ids> choices;
  for (std::size_t i = 0; i < clauses_.size(); ++i) {
    if (excuses_[i] > 0) continue;
    if (choices.emplace_back(still_open(clauses_[i]->cures)).empty()) return Branching{};
  }
  if (choices.empty()) return std::nullopt;
  std::stable_sort(choices.begin(), choices.end(),
                   [](const Ids& a, const Ids& b) { return a.size() < b.size(); });

  // Clauses that share no cure each need one of their own.
  Branching branching{choices.front()};
  std::vector<bool> is_taken(is_tried_.size());
  for (const Ids& options : choices) {
    if (std::any_of(options.begin(), options.end(), [&](Id each) { return is_taken[each]; }))
      continue;
    std::size_t cheapest = SIZE_MAX;
    for (const Id option : options) {
      is_taken[option] = true;
      cheapest = std::min(cheapest, progress_.catalogue()[option].size());
    }
    branching.more_needed += cheapest;
  }
  return branching;
}

std::optional<ExactSearch::Branching> ExactSearch::branch_by_judging() {
  const Ids& set = selection_.ids();
  const Judgement judgement = std::move(progress_.judge({&set, 1}, false).front());
  if (judgement.counts.total() == 0) {
    progress_.confirm();
    if (progress_.whole_size().value_or(SIZE_MAX) <= selection_.passages()) return std::nullopt;
  }
  learn(judgement);
  if (std::optional<Branching> branching = branch_by_clauses()) return branching;
  Ids all(is_tried_.size());
  std::iota(all.begin(), all.end(), Id{0});
  return Branching{still_open(all), 1};
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than `deepest`.
bool ExactSearch::rule_out(std::size_t most_passages) {
  if (progress_.spent() >= until_) return false;
  if (selection_.passages() > most_passages) return has_met_limit_ = true;
  std::optional<Branching> branching = branch_by_clauses();
  if (!branching) branching = branch_by_judging();
  if (!branching || progress_.error()) return false;
  if (branching->options.empty()) return true;
  if (selection_.passages() + branching->more_needed > most_passages) return has_met_limit_ = true;

  bool is_ruled_out = true;
  for (const Id option : branching->options) {
    flip(option);
    is_ruled_out = rule_out(most_passages);
    flip(option);
    if (!is_ruled_out) break;
    is_tried_[option] = true;
  }
  for (const Id option : branching->options) is_tried_[option] = false;
  return is_ruled_out;
}

void ExactSearch::run(std::uint64_t until) {
  until_ = until;
  while (lower_bound_ && *lower_bound_ < progress_.whole_size().value_or(SIZE_MAX)) {
    const std::size_t at_once = branch_by_clauses().value_or(Branching{}).more_needed;
    if (at_once > *lower_bound_) {
      lower_bound_ = at_once;
      continue;
    }
    has_met_limit_ = false;
    if (*lower_bound_ > deepest || !rule_out(*lower_bound_)) return;
    lower_bound_ = has_met_limit_ ? std::optional{*lower_bound_ + 1} : std::nullopt;
  }
}

}  // namespace ghostwalk::fixing
