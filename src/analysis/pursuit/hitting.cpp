#include "analysis/pursuit/hitting.hpp"

#include <algorithm>
#include <numeric>

namespace ghostwalk::pursuit {
namespace {

constexpr std::size_t max_sparse_class = 100'000;  ///< States.
constexpr std::uint64_t products_per_state = 40;   ///< Past which dense matrices are quicker.

}  // namespace

std::span<const Hitting::Number> Hitting::chances(const Graph& graph, const Classes& classes) {
  values_.resize(graph.size());
  for (std::uint32_t number = 0; number < classes.size(); ++number) {
    const std::uint32_t first = classes.members(number).front();
    if (classes.may_capture(first) && classes.may_be_trapped(first)) {
      solve(graph, classes, number, 0, UINT64_MAX);
      continue;
    }
    for (const std::uint32_t state : classes.members(number)) {
      values_[state] = classes.may_capture(first) ? 1 : 0;
    }
  }
  return values_;
}

std::span<const Hitting::Number> Hitting::steps(const Graph& graph, const Classes& classes) {
  if (classes.largest() > max_sparse_class) return {};
  values_.resize(graph.size());
  for (std::uint32_t number = 0; number < classes.size(); ++number) {
    const std::uint64_t budget = products_per_state * (classes.members(number).size() + 1000);
    if (!solve(graph, classes, number, 1, budget)) return {};
  }
  return values_;
}

bool Hitting::solve(const Graph& graph, const Classes& classes, std::uint32_t number, Number step,
                    std::uint64_t budget) {
  const std::span<const std::uint32_t> states = classes.members(number);
  if (states.size() == 1) {
    Number gain = step * graph.turns_after(states[0]);
    Number leaving = 0;
    for (const Edge& edge : graph.from(states[0])) {
      if (edge.to == states[0]) continue;
      gain += edge.chance * values_[edge.to];
      leaving += edge.chance;
    }
    values_[states[0]] = Number{0} < leaving ? gain / leaving : 0;
    return true;
  }

  load(graph, classes, number, step);
  // The cheapest go first, in sweeps whose price rises when few will pay it.
  for (std::uint64_t price = 2, spent = 0; !waiting_.empty();) {
    const std::size_t before = waiting_.size();
    std::erase_if(waiting_, [&](std::uint32_t row) {
      const std::uint64_t cost = rows_[row].live_feeders * std::uint64_t{rows_[row].entries.size()};
      if (cost > price || spent > budget) return false;
      spent += cost;
      eliminate(row);
      return true;
    });
    if (spent > budget) return false;
    if (waiting_.size() * 8 >= before * 7) price += price / 2;
  }
  for (std::size_t i = eliminated_.size(); i-- > 0;) {
    const Row& row = rows_[eliminated_[i]];
    Number value = row.gain;
    for (const Entry& entry : row.entries) value += entry.chance * values_[states[entry.column]];
    values_[states[eliminated_[i]]] = value;
  }
  return true;
}

void Hitting::load(const Graph& graph, const Classes& classes, std::uint32_t number, Number step) {
  const std::span<const std::uint32_t> states = classes.members(number);
  row_of_.resize(graph.size());
  rows_.resize(std::max(rows_.size(), states.size()));
  place_of_.resize(rows_.size());
  waiting_.resize(states.size());
  std::iota(waiting_.begin(), waiting_.end(), 0U);
  eliminated_.clear();
  for (const std::uint32_t i : waiting_) {
    row_of_[states[i]] = i;
    Row& row = rows_[i];
    row.entries.clear();
    row.feeders.clear();
    row = {std::move(row.entries),
           std::move(row.feeders),
           0,
           0,
           step * graph.turns_after(states[i]),
           false};
  }
  for (const std::uint32_t i : waiting_) {
    for (const Edge& edge : graph.from(states[i])) {
      if (classes.of(edge.to) != number) {
        rows_[i].leaving += edge.chance;
        rows_[i].gain += edge.chance * values_[edge.to];
      } else if (edge.to != states[i]) {
        const std::uint32_t column = row_of_[edge.to];
        rows_[i].entries.push_back({column, edge.chance});
        rows_[column].feeders.push_back(i);
        ++rows_[column].live_feeders;
      }
    }
  }
}

/// Routes what enters a state straight to where it leads. A way back to the same state is
/// dropped, which changes neither side of that state's equation.
void Hitting::eliminate(std::uint32_t pivot) {
  Row& own = rows_[pivot];
  Number total = own.leaving;
  for (const Entry& entry : own.entries) total += entry.chance;
  own.leaving /= total;
  own.gain /= total;
  for (Entry& entry : own.entries) {
    entry.chance /= total;
    --rows_[entry.column].live_feeders;
  }
  own.is_eliminated = true;
  eliminated_.push_back(pivot);

  for (const std::uint32_t feeder : own.feeders) {
    Row& row = rows_[feeder];
    if (row.is_eliminated) continue;
    std::vector<Entry>& entries = row.entries;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      place_of_[entries[i].column] = static_cast<std::uint32_t>(i);
    }
    const Number share = entries[place_of_[pivot]].chance;
    row.leaving += share * own.leaving;
    row.gain += share * own.gain;
    for (const auto& [column, chance] : own.entries) {
      const std::size_t place = place_of_[column];
      if (place < entries.size() && entries[place].column == column) {
        entries[place].chance += share * chance;
      } else if (column != feeder) {
        entries.push_back({column, share * chance});
        rows_[column].feeders.push_back(feeder);
        ++rows_[column].live_feeders;
      }
    }
    entries[place_of_[pivot]] = entries.back();
    entries.pop_back();
  }
}

}  // namespace ghostwalk::pursuit
