#include "analysis/steps.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>

#include "analysis/buffer.hpp"
#include "analysis/parallel.hpp"
#include "analysis/pursuit/heat.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t max_memories = Frightened{index_draws}.memories();  ///< Any other walk has 1.
constexpr std::size_t tiles_per_task = 8192;

/// The chance of each state, and how to advance it.
class Distribution {
 public:
  Distribution(const Chain& chain, const Start& start)
      : chain_(chain),
        first_state_(chain.grid().size()),
        now_(chain.states(), 0.0),
        next_(chain.states()) {
    std::uint32_t states = 0;
    tiles_.reserve(chain.census().tiles);
    for_each_open_tile(chain.grid(), [&](Tile tile, std::size_t index) {
      tiles_.push_back(tile);
      first_state_[index] = states;
      states += chain.grid().exits_at(index).count() * chain.memories();
    });
    if (start) {
      std::fill_n(&now_[state_of(start->tile, start->heading)], chain.memories(),
                  1.0 / chain.memories());
    } else {
      std::fill(now_.begin(), now_.end(), 1 / static_cast<double>(states));
    }
  }

  static double bytes_for(const Chain& chain) {
    return static_cast<double>(chain.grid().size() * (sizeof(std::uint32_t) + sizeof(double)) +
                               chain.census().tiles * sizeof(Tile) +
                               chain.states() * 2 * sizeof(double));
  }

  void step() {
    parallel_chunks(tiles_.size(), tiles_per_task, [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) leave(tiles_[i]);
    });
    std::swap(now_, next_);
  }

  [[nodiscard]] Shares shares() const {
    Shares shares(chain_.grid().size(), 0.0);
    for_each_open_tile(chain_.grid(), [&](Tile, std::size_t index) {
      const double* const states = &now_[first_state_[index]];
      shares[index] = std::accumulate(
          states, states + std::size_t{chain_.grid().exits_at(index).count()} * chain_.memories(),
          0.0);
    });
    return shares;
  }

 private:
  /// The one with memory 0; the others follow it.
  [[nodiscard]] std::size_t state_of(Tile tile, Direction heading) const {
    const std::size_t index = chain_.grid().index(tile);
    return first_state_[index] +
           chain_.grid().exits_at(index).count_before(opposite(heading)) * chain_.memories();
  }

  /// A state is entered only from the tile behind it, so no two tiles write the same one.
  void leave(Tile tile) {
    const Grid& grid = chain_.grid();
    const Exits exits = grid.exits(tile);
    const std::size_t memories = chain_.memories();
    const double* const first = &now_[first_state_[grid.index(tile)]];
    for (const Direction exit : exits) {
      std::array<double, max_memories> arriving{};
      const double* here = first;
      for (const Direction back : exits) {
        for (std::uint8_t memory = 0; memory < memories; ++memory, ++here) {
          const Transition& transition = chain_.from({exits, opposite(back), memory});
          arriving[transition.memory] +=
              *here < negligible_chance ? 0 : *here * transition.chances[exit];
        }
      }
      double* const next = &next_[state_of(grid.neighbour(tile, exit), exit)];
      next[0] = arriving[0];
      if (memories > 1) std::copy(arriving.begin(), arriving.end(), next);
    }
  }

  const Chain& chain_;
  std::vector<Tile> tiles_;
  Buffer<std::uint32_t> first_state_;  ///< For each open tile.
  Buffer<double> now_;
  Buffer<double> next_;
};

}  // namespace

Result<Shares> shares_after(std::uint64_t steps, const Chain& chain, const Start& start,
                            const Work& work, const StepWatch& watch) {
  if (steps > max_steps) {
    return Error{ErrorCode::too_large,
                 "the limit is " + std::to_string(max_steps) +
                     " steps. Give no count of steps for the long-run average."};
  }
  if (const std::optional<Error> error = check_start(chain.graph(), start)) return *error;
  if (chain.states() == 0) {
    if (watch) watch(steps, [&] { return stay_put(chain.grid()); });
    return stay_put(chain.grid());
  }
  if (chain.has_terrain()) return pursuit::shares_on_terrain(chain, start, steps, work, watch);
  if (const double bytes = Distribution::bytes_for(chain);
      bytes > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::about, bytes, work);
  }

  Distribution distribution{chain, start};
  const std::function<Shares()> shares = [&] { return distribution.shares(); };
  if (watch) watch(0, shares);
  for (std::uint64_t step = 1; step <= steps; ++step) {
    if (work.is_cancelled()) return cancelled();
    distribution.step();
    if (watch) watch(step, shares);
    work.report(static_cast<double>(step) / static_cast<double>(steps));
  }
  return distribution.shares();
}

}  // namespace ghostwalk
