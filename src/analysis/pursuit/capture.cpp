#include <ghostwalk/analysis/capture.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <tuple>

#include "analysis/parallel.hpp"
#include "analysis/pursuit/chase.hpp"
#include "analysis/pursuit/escape_counter.hpp"
#include "analysis/pursuit/explorer.hpp"
#include "analysis/pursuit/hitting.hpp"
#include "analysis/pursuit/solve.hpp"

namespace ghostwalk {
namespace {

using namespace pursuit;

constexpr std::size_t verdicts_per_task = 16;
constexpr std::uint64_t simulated_steps_per_pose = 50;

bool is_worse(const Verdict& a, const Verdict& b) {
  return std::tuple{a.escapes, b.worst_chance, a.undecided, a.mean_steps} >
         std::tuple{b.escapes, a.worst_chance, b.undecided, b.mean_steps};
}

/// Works out one tile after another, in the same memory.
class TileChecker {
 public:
  TileChecker(const Hunt& hunt, const Work& work, std::size_t most_listed)
      : hunt_(hunt), work_(work), most_listed_(most_listed), explorer_(hunt) {}

  Result<Verdict> check(Tile tile, std::optional<Direction> given_facing) {
    std::optional<Verdict> worst;
    for (const Direction facing : facings_for(hunt_.hunter, given_facing)) {
      Result<Verdict> verdict = check(Pose{tile, facing});
      if (!verdict) return verdict;
      if (!worst || is_worse(*verdict, *worst)) worst = *std::move(verdict);
    }
    return *std::move(worst);
  }

 private:
  Result<Verdict> check(Pose player) {
    if (std::optional<Verdict> verdict = find_escapes(player)) return *std::move(verdict);
    const Graph* const graph = explorer_.explore(player, OnCapture::stop);
    if (graph == nullptr) return simulate(player);
    Verdict verdict{player, hunt_.is_sampled ? Basis::sampled : Basis::proved, graph->starts};
    if (graph->starts == 0) return verdict;
    classes_.find(*graph);
    for (std::uint32_t start = 0; start < graph->starts; ++start) {
      verdict.escapes += classes_.may_be_trapped(start) ? 1U : 0U;
    }
    expects_escapes_ = verdict.escapes > 0;
    if (verdict.escapes > 0) {
      verdict.witness = witness(*graph);
      verdict.worst_chance = verdict.witness->chance;
      return verdict;
    }
    const Result<double> mean = mean_steps(*graph);
    if (!mean) return mean.error();
    verdict.mean_steps = *mean;
    return verdict;
  }

  /// Gives the same verdict as the whole graph would, if there are escapes and it can find them
  /// sooner.
  std::optional<Verdict> find_escapes(Pose player) {
    if (!expects_escapes_ || states_saved_ < 0 || !EscapeCounter::serves(hunt_))
      return std::nullopt;
    if (!counter_) counter_.emplace(hunt_, explorer_);
    const EscapeCounter::Count count = counter_->count(player);
    states_saved_ -= static_cast<std::int64_t>(count.searched);
    if (count.escapes == 0) return std::nullopt;
    // The witness is the first start that is in a trap, which the next tile often shares.
    for (std::uint32_t poses = witness_poses_; poses < count.starts; poses *= 2) {
      const Graph& graph = *explorer_.explore(player, OnCapture::stop, poses);
      states_saved_ -= graph.size();
      classes_.find(graph);
      for (std::uint32_t start = 0; start < graph.starts; ++start) {
        if (!classes_.is_in_trap(start)) continue;
        states_saved_ += count.starts;
        witness_poses_ = graph.states[start].pose + 1;
        return Verdict{.player = player,
                       .starts = count.starts,
                       .escapes = count.escapes,
                       .worst_chance = 0,
                       .witness = witness(graph)};
      }
    }
    return std::nullopt;
  }

  Result<double> mean_steps(const Graph& graph) {
    const auto steps =
        is_dense_ ? std::span<const Hitting::Number>{} : hitting_.steps(graph, classes_);
    Hitting::Number total = 0;
    for (std::size_t start = 0; start < graph.starts && !steps.empty(); ++start) {
      total += steps[start];
    }
    using std::isfinite;
    is_dense_ = steps.empty() || !isfinite(total);
    if (is_dense_) return mean_steps_of(graph, *hunt_.poses, work_);
    return static_cast<double>(total / graph.starts);
  }

  Witness witness(const Graph& graph) {
    // A start that is in a trap makes the plainest witness, and one that must end in one the next.
    std::uint32_t best = 0;
    const auto rank = [&](std::uint32_t start) {
      return std::pair{!classes_.is_in_trap(start), classes_.may_capture(start)};
    };
    for (std::uint32_t start = 1; start < graph.starts; ++start) {
      if (rank(start) < rank(best)) best = start;
    }
    double chance = 0;
    if (classes_.may_capture(best)) {
      const auto chances = hitting_.chances(graph, classes_);
      while (!classes_.may_be_trapped(best)) ++best;
      for (std::uint32_t start = best; start < graph.starts; ++start) {
        if (classes_.may_be_trapped(start) && chances[start] < chances[best]) best = start;
      }
      // Rounding must not turn an escape into a certain capture.
      chance = std::min(static_cast<double>(chances[best]), std::nextafter(1.0, 0.0));
    }

    const GhostState first = explorer_.ghost_in(best);
    Witness found{{first.tile, first.heading}, explorer_.leader_in(best), chance};
    const std::vector<std::uint32_t> way = way_to_trap(graph, best);
    const std::span<const std::uint32_t> members = classes_.members(classes_.of(way.back()));
    found.trap_size = members.size();
    found.is_loop = std::all_of(members.begin(), members.end(),
                                [&](std::uint32_t state) { return graph.from(state).size() == 1; });
    if (way.size() + members.size() > most_listed_) return found;
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
      found.lead_in.push_back(explorer_.ghost_in(way[i]));
    }
    std::vector<std::uint32_t> trap{members.begin(), members.end()};
    std::iter_swap(trap.begin(), std::find(trap.begin(), trap.end(), way.back()));
    for (std::size_t i = 1; found.is_loop && i < trap.size(); ++i) {
      trap[i] = graph.from(trap[i - 1]).front().to;
    }
    for (const std::uint32_t state : trap) found.trap.push_back(explorer_.ghost_in(state));
    return found;
  }

  /// Returns a shortest way from a start to a trap, with both its ends.
  [[nodiscard]] std::vector<std::uint32_t> way_to_trap(const Graph& graph,
                                                       std::uint32_t start) const {
    if (classes_.is_in_trap(start)) return {start};
    std::vector<std::uint32_t> came_from(graph.size(), UINT32_MAX);
    std::vector<std::uint32_t> queue{start};
    std::size_t next = 0;
    for (; !classes_.is_in_trap(queue[next]); ++next) {
      for (const Edge& edge : graph.from(queue[next])) {
        if (came_from[edge.to] != UINT32_MAX || edge.to == start) continue;
        came_from[edge.to] = queue[next];
        queue.push_back(edge.to);
      }
    }
    std::vector<std::uint32_t> way{queue[next]};
    while (way.back() != start) way.push_back(came_from[way.back()]);
    std::reverse(way.begin(), way.end());
    return way;
  }

  [[nodiscard]] Verdict simulate(Pose player) const {
    Verdict verdict{player, Basis::simulated};
    Hunt sample = hunt_;
    sample.is_sampled = true;
    Chase chase{hunt_.setup, hunt_.hunter, player, hunt_.starts.seed};
    // The starts share one limit, so a tile that is hard to reach costs no more than a few of them.
    std::uint64_t steps = 0;
    const std::uint64_t limit =
        simulated_steps_per_pose * (hunt_.poses->total_turns() + sampled_starts * 20);
    for_each_start(sample, player.tile, OnCapture::stop,
                   [&](std::uint32_t pose, std::uint32_t leader) {
                     if (steps >= limit) return;
                     ++verdict.starts;
                     chase.place({(*hunt_.poses)[pose].tile, (*hunt_.poses)[pose].heading},
                                 (*hunt_.poses)[leader]);
                     bool is_caught = false;
                     for (; !is_caught && steps < limit; ++steps)
                       is_caught = chase.step() == player.tile;
                     // It touches him on the last turn that his tile costs.
                     steps += is_caught ? hunt_.poses->graph().turns(player.tile) - 1 : 0;
                     verdict.undecided += is_caught ? 0 : 1;
                   });
    if (verdict.undecided == 0 && verdict.starts > 0) {
      verdict.mean_steps = static_cast<double>(steps) / static_cast<double>(verdict.starts);
    }
    return verdict;
  }

  const Hunt& hunt_;
  const Work& work_;
  std::size_t most_listed_;
  Explorer explorer_;
  std::optional<EscapeCounter> counter_;
  Classes classes_;
  Hitting hitting_;
  bool is_dense_ = false;        ///< Once one tile's chain is dense, its neighbours' will be too.
  bool expects_escapes_ = true;  ///< The last tile had some.

  /// By searching backwards. That does not pay where most states can reach the player.
  std::int64_t states_saved_ = 0;

  std::uint32_t witness_poses_ = 16;  ///< The last witness started on one of this many first poses.
};

}  // namespace

Result<Verdict> check_tile(const Setup& setup, const Hunter& hunter, Tile player,
                           std::optional<Direction> facing, const Starts& starts,
                           const Work& work) {
  const Result<Hunt> hunt = plan_hunt(setup, hunter, player, starts, work);
  if (!hunt) return hunt.error();
  return TileChecker{*hunt, work, SIZE_MAX}.check(player, facing);
}

Result<std::vector<Verdict>> check_every_tile(const Setup& setup, const Hunter& hunter,
                                              const Starts& starts, const Work& work) {
  const Result<Hunt> hunt = plan_hunt(setup, hunter, std::nullopt, starts, work);
  if (!hunt) return hunt.error();
  const std::vector<Tile>& tiles = hunt->poses->tiles();
  std::vector<Verdict> verdicts(tiles.size());
  std::vector<std::optional<Error>> errors(chunk_count(tiles.size(), verdicts_per_task));
  std::atomic<std::size_t> done = 0;
  const Work quietly{work.memory_limit};
  parallel_chunks(tiles.size(), verdicts_per_task, [&](std::size_t begin, std::size_t end) {
    TileChecker checker{*hunt, quietly, max_listed_states};
    for (std::size_t i = begin; i < end; ++i) {
      Result<Verdict> verdict =
          work.is_cancelled() ? cancelled() : checker.check(tiles[i], std::nullopt);
      if (!verdict) {
        errors[begin / verdicts_per_task] = verdict.error();
        return;
      }
      verdicts[i] = *std::move(verdict);
      work.report(static_cast<double>(++done) / static_cast<double>(tiles.size()));
    }
  });
  for (const std::optional<Error>& error : errors) {
    if (error) return *error;
  }
  return verdicts;
}

std::vector<Tile> replay(const Setup& setup, const Hunter& hunter, const Verdict& verdict,
                         std::size_t steps, std::uint32_t seed) {
  if (!verdict.witness || check_setup(setup)) return {};
  const Witness& witness = *verdict.witness;
  if (witness.chance > 0 && witness.trap.empty()) return {};
  Chase chase{setup, hunter, verdict.player, seed};
  chase.place(witness.chance > 0 ? witness.trap.front()
                                 : GhostState{witness.start.tile, witness.start.heading},
              witness.leader_start);
  std::vector<Tile> tiles(steps);
  for (Tile& tile : tiles) tile = chase.step();
  return tiles;
}

}  // namespace ghostwalk
