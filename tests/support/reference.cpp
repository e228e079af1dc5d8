#include "support/reference.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace ghostwalk::test {
namespace {

using Row = std::map<std::size_t, long double>;

struct PlainChain {
  std::vector<std::size_t> tile;  ///< Of each state.
  std::vector<Row> rows;
  Exact start;
};

void normalise(Exact& values) {
  const long double total = std::accumulate(values.begin(), values.end(), 0.0L);
  for (long double& value : values) value /= total;
}

PlainChain list_states(const Grid& grid, const Frightened& rule, const Start& start) {
  std::map<std::tuple<std::size_t, Direction, unsigned>, std::size_t> numbers;
  std::vector<GhostState> states;
  PlainChain chain;
  for_each_open_tile(grid, [&](Tile tile, std::size_t index) {
    for (const Direction heading : tie_order) {
      if (!grid.exits(tile).has(opposite(heading)) && !grid.exits(tile).empty()) continue;
      for (std::uint8_t memory = 0; memory < rule.memories(); ++memory) {
        numbers[{index, heading, memory}] = states.size();
        states.push_back({tile, heading, memory});
        chain.tile.push_back(index);
        chain.start.push_back(!start || (start->tile == tile && start->heading == heading) ? 1 : 0);
      }
    }
  });
  normalise(chain.start);
  for (const GhostState& state : states) {
    const Choices choices = rule({grid.exits(state.tile), state.heading, state.memory});
    Row& row = chain.rows.emplace_back();
    if (choices.weights.sum() == 0) row[chain.rows.size() - 1] = 1;
    for (const Direction exit : tie_order) {
      if (choices.weights[exit] == 0) continue;
      row[numbers.at({grid.index(grid.neighbour(state.tile, exit)), exit, choices.memory})] =
          static_cast<long double>(choices.weights[exit]) /
          static_cast<long double>(choices.weights.sum());
    }
  }
  return chain;
}

std::vector<bool> reachable_from(std::size_t state, const std::vector<Row>& rows) {
  std::vector<bool> seen(rows.size());
  std::vector<std::size_t> pending{state};
  seen[state] = true;
  while (!pending.empty()) {
    const Row& row = rows[pending.back()];
    pending.pop_back();
    for (const auto& [next, chance] : row) {
      if (!seen[next]) pending.push_back(next);
      seen[next] = true;
    }
  }
  return seen;
}

/// The stationary distribution of an irreducible chain, by textbook elimination.
Exact solve_dense(std::vector<Exact> matrix) {
  const std::size_t size = matrix.size();
  for (std::size_t k = size; k-- > 1;) {
    std::vector<std::size_t> onward;
    long double leaving = 0;
    for (std::size_t j = 0; j < k; ++j) {
      if (matrix[k][j] > 0) onward.push_back(j);
      leaving += matrix[k][j];
    }
    for (std::size_t i = 0; i < k; ++i) {
      if (matrix[i][k] == 0) continue;
      matrix[i][k] /= leaving;
      for (const std::size_t j : onward) matrix[i][j] += matrix[i][k] * matrix[k][j];
    }
  }
  Exact visits(size);
  visits[0] = 1;
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t k = i + 1; k < size; ++k) visits[k] += visits[i] * matrix[i][k];
  }
  normalise(visits);
  return visits;
}

/// The stationary distribution of the closed class that holds `state`.
Exact stationary(std::size_t state, const std::vector<Row>& rows) {
  const std::vector<bool> is_member = reachable_from(state, rows);
  std::vector<std::size_t> place(rows.size());
  std::size_t size = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) place[i] = is_member[i] ? size++ : 0;
  std::vector<Exact> matrix(size, Exact(size));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!is_member[i]) continue;
    for (const auto& [j, chance] : rows[i]) matrix[place[i]][place[j]] = chance;
  }

  const Exact visits = solve_dense(std::move(matrix));
  Exact result(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) result[i] = is_member[i] ? visits[place[i]] : 0;
  return result;
}

/// For each state, the first state of its closed class, or the count of states if it is transient.
std::vector<std::size_t> class_leaders(const std::vector<Row>& rows) {
  std::vector<std::vector<bool>> reaches;
  for (std::size_t i = 0; i < rows.size(); ++i) reaches.push_back(reachable_from(i, rows));
  std::vector<std::size_t> leaders(rows.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = rows.size(); j-- > 0;) {
      if (!reaches[i][j]) continue;
      leaders[i] = reaches[j][i] ? j : rows.size();
      if (!reaches[j][i]) break;
    }
  }
  return leaders;
}

/// The chance of ending in each closed class, by its leader.
std::map<std::size_t, long double> class_chances(const PlainChain& chain) {
  const std::vector<std::size_t> leaders = class_leaders(chain.rows);
  const std::size_t restart = chain.rows.size();
  std::map<std::size_t, long double> reached;
  for (const std::size_t leader : leaders) {
    if (leader != restart) reached[leader] = 0;
  }
  if (reached.size() == 1) return {{reached.begin()->first, 1}};

  // If entering a closed class starts the walk again, each is entered as often as it is reached.
  std::vector<Row> restarting = chain.rows;
  restarting.emplace_back();
  for (std::size_t i = 0; i < restart; ++i) {
    if (leaders[i] != restart) restarting[i] = {{restart, 1}};
    if (chain.start[i] > 0) restarting[restart][i] = chain.start[i];
  }
  const Exact entries = stationary(restart, restarting);
  for (std::size_t i = 0; i < restart; ++i) {
    if (leaders[i] != restart) reached[leaders[i]] += entries[i] / entries[restart];
  }
  return reached;
}

}  // namespace

Exact reference_long_run(const Grid& grid, const Frightened& rule, const Start& start) {
  const PlainChain chain = list_states(grid, rule, start);

  Exact shares(grid.size());
  for (const auto& [leader, chance] : class_chances(chain)) {
    const Exact within = stationary(leader, chain.rows);
    for (std::size_t i = 0; i < within.size(); ++i) shares[chain.tile[i]] += chance * within[i];
  }
  return shares;
}

Exact reference_cycles(const Grid& grid, const Frightened& rule) {
  const PlainChain chain = list_states(grid, rule, {});
  std::vector<std::size_t> next;
  for (const Row& row : chain.rows) next.push_back(row.begin()->first);
  // After more steps than there are states, every ghost is on its cycle.
  std::vector<std::size_t> far = next;
  for (std::size_t steps = 1; steps < next.size(); steps *= 2) {
    const std::vector<std::size_t> half = far;
    for (std::size_t& state : far) state = half[state];
  }
  Exact arrived(next.size());
  for (std::size_t i = 0; i < next.size(); ++i) arrived[far[i]] += chain.start[i];

  Exact shares(grid.size());
  for (std::size_t i = 0; i < next.size(); ++i) {
    if (arrived[i] == 0) continue;
    std::vector<std::size_t> cycle{i};
    while (next[cycle.back()] != i) cycle.push_back(next[cycle.back()]);
    for (const std::size_t state : cycle) {
      shares[chain.tile[state]] += arrived[i] / static_cast<long double>(cycle.size());
    }
  }
  return shares;
}

Exact reference_after(int steps, const Grid& grid, const Frightened& rule, const Start& start) {
  const PlainChain chain = list_states(grid, rule, start);
  Exact now = chain.start;
  for (int step = 0; step < steps; ++step) {
    Exact next(now.size());
    for (std::size_t i = 0; i < now.size(); ++i) {
      for (const auto& [j, chance] : chain.rows[i]) next[j] += now[i] * chance;
    }
    now = next;
  }
  Exact shares(grid.size());
  for (std::size_t i = 0; i < now.size(); ++i) shares[chain.tile[i]] += now[i];
  return shares;
}

testing::AssertionResult agree(std::span<const double> shares, const Exact& exact,
                               double tolerance) {
  if (shares.size() != exact.size()) return testing::AssertionFailure() << "the sizes differ";
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const bool is_promised = exact[i] >= 1e-250L || exact[i] == 0;
    const long double allowed = is_promised ? exact[i] * tolerance : 1e-250L;
    if (shares[i] >= 0 && std::abs(shares[i] - exact[i]) <= allowed) continue;
    return testing::AssertionFailure()
           << "tile " << i << " has " << shares[i] << ", not " << exact[i];
  }
  return testing::AssertionSuccess();
}

}  // namespace ghostwalk::test
