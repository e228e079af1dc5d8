#include "analysis/simulate.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <random>
#include <string>
#include <vector>

#include <ghostwalk/rule.hpp>

#include "analysis/parallel.hpp"
#include "analysis/pursuit/chase.hpp"

namespace ghostwalk {
namespace {

constexpr std::uint64_t steps_per_task = 1 << 18;

/// Picks uniformly among the states that `start` allows.
GhostState pick_start(const Chain& chain, const Start& start, std::span<const Tile> tiles,
                      std::mt19937_64& source) {
  const auto memory = static_cast<std::uint8_t>(random_below(chain.memories(), source));
  if (start) return {start->tile, start->heading, memory};
  for (;;) {
    const Tile tile = tiles[static_cast<std::size_t>(random_below(tiles.size(), source))];
    const auto heading = static_cast<Direction>(random_below(4, source));
    if (chain.states() == 0 || ways_back(chain.graph(), tile).has(opposite(heading))) {
      return {tile, heading, memory};
    }
  }
}

/// Plays the bare rule, which is quickest.
struct RuleWalker {
  Grid grid;
  Frightened rule;
  std::mt19937_64& source;
  GhostState ghost{};

  void place(GhostState start, std::nullopt_t /*leader*/) { ghost = start; }
  Tile step() {
    ghost = ghostwalk::step(grid, ghost, rule, source);
    return ghost.tile;
  }
};

/// Counts the visits to each tile. Whole numbers add exactly, so the threads' order does not
/// matter.
class VisitCounter {
 public:
  explicit VisitCounter(std::size_t tiles) : counts_(tiles, 0.0) {}

  void add(std::span<const std::uint32_t> visited) {
    const Lock lock{mutex_};
    for (const std::uint32_t index : visited) ++counts_[index];
    total_ += static_cast<double>(visited.size());
  }

  Shares into_shares() && {
    for (double& count : counts_) count /= total_;
    return std::move(counts_);
  }

 private:
  Mutex mutex_;
  Shares counts_;
  double total_ = 0;
};

}  // namespace

Result<Simulation> simulate(const Chain& chain, const Trial& trial, const Work& work) {
  if (trial.steps == 0 || trial.steps > max_simulated_steps) {
    return Error{ErrorCode::bad_argument,
                 "a simulation takes from 1 to " + std::to_string(max_simulated_steps) + " steps."};
  }
  const Grid& grid = chain.grid();
  if (const std::optional<Error> error = check_start(chain.graph(), trial.start)) return *error;
  std::vector<Tile> tiles;
  for_each_open_tile(grid, [&](Tile tile, std::size_t) { tiles.push_back(tile); });

  // A ghost that stops at once still costs a step.
  const std::uint64_t ghosts = std::max<std::uint64_t>(
      1, trial.stop_after
             ? trial.steps / std::max<std::uint64_t>(*trial.stop_after, 1)
             : static_cast<std::uint64_t>(std::sqrt(static_cast<double>(trial.steps)) / 4));
  const auto steps_of = [&](std::uint64_t ghost) {
    return trial.stop_after.value_or(trial.steps / ghosts + (ghost < trial.steps % ghosts ? 1 : 0));
  };

  const auto walk = [&](auto& walker, Tile tile, std::uint64_t steps,
                        std::vector<std::uint32_t>& visited) {
    for (; steps > 0; --steps) {
      tile = walker.step();
      if (!trial.stop_after) visited.push_back(static_cast<std::uint32_t>(grid.index(tile)));
    }
    if (trial.stop_after) visited.push_back(static_cast<std::uint32_t>(grid.index(tile)));
  };

  const Setup setup = chain.setup();
  VisitCounter counter{grid.size()};
  std::atomic<std::uint64_t> finished = 0;
  const auto ghosts_per_task = static_cast<std::size_t>(steps_per_task / (steps_of(0) + 1) + 1);
  parallel_chunks(
      static_cast<std::size_t>(ghosts), ghosts_per_task, [&](std::size_t begin, std::size_t end) {
        if (work.is_cancelled()) return;
        std::seed_seq seeds{trial.seed, static_cast<std::uint32_t>(begin / ghosts_per_task)};
        std::mt19937_64 source{seeds};
        std::vector<std::uint32_t> visited;
        const auto play = [&](auto&& walker) {
          for (std::size_t number = begin; number < end; ++number) {
            const GhostState start = pick_start(chain, trial.start, tiles, source);
            walker.place(start, std::nullopt);
            walk(walker, start.tile, steps_of(number), visited);
          }
        };
        if (chain.has_terrain()) {
          play(pursuit::Chase{setup,
                              {.is_frightened = true},
                              {tiles.front()},
                              static_cast<std::uint32_t>(source())});
        } else {
          play(RuleWalker{grid, chain.rule(), source});
        }
        counter.add(visited);
        work.report(static_cast<double>(finished += end - begin) / static_cast<double>(ghosts));
      });
  if (work.is_cancelled()) return cancelled();
  return Simulation{std::move(counter).into_shares(), ghosts,
                    trial.stop_after ? ghosts * *trial.stop_after : trial.steps};
}

}  // namespace ghostwalk
