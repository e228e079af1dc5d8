// Each state's chance of a capture, or its mean turns to one, class by class. States are
// eliminated sparsely and without subtraction, which suits corridors and ghosts with few choices.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/pursuit/classes.hpp"
#include "analysis/pursuit/graph.hpp"
#include "analysis/solver/wide.hpp"

namespace ghostwalk::pursuit {

/// It keeps its memory from one call to the next.
class Hitting {
 public:
  /// Its range holds a chance of crossing a long maze against a drift, which a double's may not.
#ifdef __wasm__
  using Number = solver::Wide;  // Here a long double is worked out in software, and is slower.
#else
  using Number = long double;
#endif

  std::span<const Number> chances(const Graph& graph, const Classes& classes);

  /// There must be no trap. Returns nothing if a class is so dense that matrices would be quicker.
  std::span<const Number> steps(const Graph& graph, const Classes& classes);

 private:
  struct Entry {
    std::uint32_t column;
    Number chance;
  };

  /// A state's value is (gain + the sum of chance times value) / (leaving + the sum of chances).
  struct Row {
    std::vector<Entry> entries;          ///< For the others of its class that are not eliminated.
    std::vector<std::uint32_t> feeders;  ///< Rows that have had an entry for it.
    std::uint32_t live_feeders = 0;
    Number leaving = 0;
    Number gain = 0;
    bool is_eliminated = false;
  };

  /// Returns false if it takes more than `budget` multiplications.
  bool solve(const Graph& graph, const Classes& classes, std::uint32_t number, Number step,
             std::uint64_t budget);
  void load(const Graph& graph, const Classes& classes, std::uint32_t number, Number step);
  void eliminate(std::uint32_t pivot);

  std::vector<Number> values_;
  std::vector<std::uint32_t> row_of_;  ///< For each state of the class in hand.
  std::vector<Row> rows_;
  std::vector<std::uint32_t> waiting_;
  std::vector<std::uint32_t> eliminated_;
  std::vector<std::uint32_t> place_of_;  ///< A guess at where a column is in the row in hand.
};

}  // namespace ghostwalk::pursuit
