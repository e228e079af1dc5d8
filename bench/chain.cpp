// bench_chain MAZE FOLDER writes the arcade walk's chain as raw arrays for other solvers, and the
// shares against which all errors are measured.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <numeric>
#include <queue>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

#include "analysis/chain.hpp"
#include "read/maze_file.hpp"

namespace {

using namespace ghostwalk;

struct Entry {
  std::uint32_t from;
  std::uint32_t to;
  double chance;
};

struct SparseChain {
  std::vector<GhostState> states;  ///< In reading order.
  std::vector<Entry> entries;
};

SparseChain list_chain(const Chain& chain) {
  const Grid& grid = chain.grid();
  SparseChain sparse;
  std::vector<ByDirection<std::uint32_t>> number(grid.size());
  for_each_open_tile(grid, [&](Tile tile, std::size_t index) {
    for (const Direction back : grid.exits(tile)) {
      number[index][opposite(back)] = static_cast<std::uint32_t>(sparse.states.size());
      sparse.states.push_back({tile, opposite(back)});
    }
  });
  for (std::uint32_t from = 0; from < sparse.states.size(); ++from) {
    const GhostState state = sparse.states[from];
    const Transition& transition = chain.from({grid.exits(state.tile), state.heading});
    for (const Direction exit : tie_order) {
      if (transition.chances[exit] == 0) continue;
      sparse.entries.push_back({from, number[grid.index(grid.neighbour(state.tile, exit))][exit],
                                transition.chances[exit]});
    }
  }
  return sparse;
}

/// Ranks the states by plain nested dissection: each follows all those on either side of its cut.
std::vector<std::uint32_t> elimination_ranks(const Grid& grid,
                                             const std::vector<GhostState>& states) {
  const auto interleave = [](Tile tile) {
    std::uint64_t code = 0;
    for (int bit = 0; bit < 12; ++bit) {
      code |= static_cast<std::uint64_t>(((tile.x >> bit) & 1) + 2 * ((tile.y >> bit) & 1))
              << (2 * bit);
    }
    return code;
  };
  std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
  for (const GhostState& state : states) {
    const std::uint64_t here = interleave(state.tile);
    const std::uint64_t behind = interleave(grid.neighbour(state.tile, opposite(state.heading)));
    const auto level = static_cast<unsigned>(std::bit_width(here ^ behind));
    order.emplace_back((here | ((std::uint64_t{1} << level) - 1)) * 32 + level, order.size());
  }
  std::sort(order.begin(), order.end());
  std::vector<std::uint32_t> ranks(states.size());
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) ranks[order[rank].second] = rank;
  return ranks;
}

struct Term {
  std::uint32_t column;
  long double value;
};
using Row = std::vector<Term>;

/// Solves an irreducible chain by textbook subtraction-free elimination, a row at a time, in long
/// double. It shares no code with the solver.
std::vector<long double> stationary(std::vector<Row> rows) {
  std::vector<Row> earlier(rows.size());
  std::vector<long double> leaving(rows.size());
  std::vector<long double> work(rows.size());
  std::vector<bool> is_listed(rows.size());
  for (std::uint32_t i = 0; i < rows.size(); ++i) {
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> columns;
    const auto add = [&](const Row& row, long double factor) {
      for (const Term& term : row) {
        if (!is_listed[term.column]) columns.push(term.column);
        is_listed[term.column] = true;
        work[term.column] += factor * term.value;
      }
    };
    add(std::exchange(rows[i], {}), 1);
    while (!columns.empty()) {
      const Term term{columns.top(), std::exchange(work[columns.top()], 0)};
      columns.pop();
      is_listed[term.column] = false;
      if (term.column < i) {
        earlier[i].push_back(term);
        add(rows[term.column], term.value);
      } else if (term.column > i) {
        rows[i].push_back(term);
        leaving[i] += term.value;
      }
    }
    for (Term& term : rows[i]) term.value /= leaving[i];
  }

  std::vector<long double> visits(rows.size());
  for (std::size_t i = rows.size(); i-- > 0;) {
    visits[i] = i + 1 == rows.size() ? 1 : visits[i] / leaving[i];
    for (const Term& term : earlier[i]) visits[term.column] += visits[i] * term.value;
  }
  const long double total = std::accumulate(visits.begin(), visits.end(), 0.0L);
  for (long double& share : visits) share /= total;
  return visits;
}

template <class T>
void write_array(const std::filesystem::path& path, const std::vector<T>& values) {
  std::ofstream out{path, std::ios::binary};
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.write(reinterpret_cast<const char*>(values.data()),
            static_cast<std::streamsize>(values.size() * sizeof(T)));
}

void write_chain(const Playfield& playfield, const std::filesystem::path& folder) {
  const SparseChain chain = list_chain({playfield, arcade_fright});
  const std::vector<std::uint32_t> ranks = elimination_ranks(playfield.grid(), chain.states);
  std::vector<Row> rows(ranks.size());
  for (const Entry& entry : chain.entries) {
    rows[ranks[entry.from]].push_back({ranks[entry.to], entry.chance});
  }
  const std::vector<long double> by_rank = stationary(std::move(rows));

  std::vector<std::uint32_t> tile_of_state;
  std::vector<double> shares;
  for (std::size_t state = 0; state < ranks.size(); ++state) {
    if (state == 0 || chain.states[state].tile != chain.states[state - 1].tile) shares.push_back(0);
    shares.back() += static_cast<double>(by_rank[ranks[state]]);
    tile_of_state.push_back(static_cast<std::uint32_t>(shares.size() - 1));
  }
  write_array(folder / "entries.bin", chain.entries);
  write_array(folder / "tile_of_state.bin", tile_of_state);
  write_array(folder / "shares.bin", shares);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error{"usage: bench_chain MAZE FOLDER"};
  std::ostringstream text;
  text << std::ifstream{argv[1]}.rdbuf();
  const Result<Maze> maze = read_maze(text.str(), argv[1]);
  const Result<Playfield> playfield = maze ? Playfield::find(*maze) : maze.error();
  if (!playfield) throw std::runtime_error{playfield.error().message};
  write_chain(*playfield, argv[2]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
