#include "analysis/pursuit/heat.hpp"

#include <algorithm>
#include <utility>

#include <ghostwalk/analysis/capture.hpp>

#include "analysis/pursuit/chase.hpp"
#include "analysis/pursuit/classes.hpp"
#include "analysis/pursuit/explorer.hpp"
#include "analysis/pursuit/solve.hpp"

namespace ghostwalk {
namespace {

using namespace pursuit;

constexpr std::uint64_t simulated_steps = 20'000;  ///< From each start, for the long run.

std::vector<double> on_the_starts(const Graph& graph) {
  std::vector<double> shares(graph.size());
  std::fill_n(shares.begin(), graph.starts, 1.0 / graph.starts);
  return shares;
}

Shares by_tile(const Graph& graph, const Poses& poses, const std::vector<double>& by_state) {
  Shares shares(poses.grid().size(), 0.0);
  for (std::uint32_t state = 0; state < graph.size(); ++state) {
    shares[poses.grid().index(poses[graph.states[state].pose].tile)] += by_state[state];
  }
  return shares;
}

Result<Shares> after_steps(const Graph& graph, const Poses& poses, std::uint64_t steps,
                           const Work& work, const StepWatch& watch) {
  std::vector<double> shares = on_the_starts(graph);
  std::vector<double> next(graph.size());
  const std::function<Shares()> now = [&] { return by_tile(graph, poses, shares); };
  if (watch) watch(0, now);
  for (std::uint64_t step = 1; step <= steps; ++step) {
    if (work.is_cancelled()) return cancelled();
    std::fill(next.begin(), next.end(), 0.0);
    for (std::size_t state = 0; state < shares.size(); ++state) {
      if (shares[state] < negligible_chance) continue;
      for (const Edge& edge : graph.from(state)) next[edge.to] += shares[state] * edge.chance;
    }
    shares.swap(next);
    if (watch) watch(step, now);
    work.report(static_cast<double>(step) / static_cast<double>(steps));
  }
  return now();
}

/// With no choices, each start ends up going round one loop.
std::vector<double> round_the_loops(const Graph& graph) {
  Classes classes;
  classes.find(graph);
  std::vector<double> shares = on_the_starts(graph);
  for (std::size_t number = classes.size(); number-- > 0;) {
    const std::span<const std::uint32_t> states = classes.members(number);
    double total = 0;
    for (const std::uint32_t state : states) total += std::exchange(shares[state], 0);
    if (!classes.is_in_trap(states.front())) {
      shares[graph.from(states.front()).front().to] += total;
      continue;
    }
    double turns = 0;
    for (const std::uint32_t state : states) turns += graph.turns_in(state);
    for (const std::uint32_t state : states) shares[state] = total * graph.turns_in(state) / turns;
  }
  return shares;
}

/// With `steps`, the graph must have been explored by turns.
Result<Shares> solve_shares(const Graph& graph, const Poses& poses,
                            std::optional<std::uint64_t> steps, const Work& work,
                            const StepWatch& watch = {}) {
  if (steps) return after_steps(graph, poses, *steps, work, watch);
  if (graph.edges.size() == graph.size()) return by_tile(graph, poses, round_the_loops(graph));
  const Result<std::vector<double>> shares = long_run_of(graph, poses, work);
  if (!shares) return shares.error();
  return by_tile(graph, poses, *shares);
}

/// Adds `weight` in all. For the long run, the first half of each walk is left out.
void simulate(Hunt hunt, Pose player, std::optional<std::uint64_t> steps, double weight,
              std::vector<double>& shares) {
  hunt.is_sampled = true;
  Chase chase{hunt.setup, hunt.hunter, player, hunt.starts.seed};
  std::vector<std::size_t> visits;
  for_each_start(hunt, player.tile, OnCapture::pass_through,
                 [&](std::uint32_t pose, std::uint32_t leader) {
                   Tile tile = (*hunt.poses)[pose].tile;
                   chase.place({tile, (*hunt.poses)[pose].heading}, (*hunt.poses)[leader]);
                   for (std::uint64_t step = 0; step < steps.value_or(simulated_steps); ++step) {
                     if (!steps && step > simulated_steps / 2) {
                       visits.push_back(hunt.poses->grid().index(tile));
                     }
                     tile = chase.step();
                   }
                   visits.push_back(hunt.poses->grid().index(tile));
                 });
  for (const std::size_t index : visits) {
    shares[index] += weight / static_cast<double>(visits.size());
  }
}

}  // namespace

Result<HunterHeat> heat_of(const Setup& setup, const Hunter& hunter, Tile player,
                           std::optional<Direction> facing, const Starts& starts,
                           std::optional<std::uint64_t> steps, const Work& work) {
  const Result<Hunt> planned =
      plan_hunt(setup, hunter, player, starts, work, steps ? Clock::by_turn : Clock::by_move);
  if (!planned) return planned.error();
  const Hunt& hunt = *planned;
  const Poses& poses = *hunt.poses;
  const Grid& grid = poses.grid();
  HunterHeat heat{std::vector<double>(grid.size()),
                  hunt.is_sampled ? Basis::sampled : Basis::proved};
  if (poses.size() == 0) {
    heat.shares[grid.index(player)] = 1;
    return heat;
  }
  Explorer explorer{hunt};
  const std::vector<Direction> facings = facings_for(hunter, facing);
  const double weight = 1.0 / static_cast<double>(facings.size());
  for (const Direction each : facings) {
    const Graph* const graph = explorer.explore({player, each}, OnCapture::pass_through);
    if (graph == nullptr) {
      heat.basis = Basis::simulated;
      simulate(hunt, {player, each}, steps, weight, heat.shares);
      continue;
    }
    const Result<Shares> shares = solve_shares(*graph, poses, steps, work);
    if (work.is_cancelled()) return cancelled();
    if (!shares) return shares.error();
    for (std::size_t i = 0; i < grid.size(); ++i) heat.shares[i] += weight * (*shares)[i];
  }
  return heat;
}

Result<Shares> pursuit::shares_on_terrain(const Chain& chain, const Start& start,
                                          std::optional<std::uint64_t> steps, const Work& work,
                                          const StepWatch& watch) {
  const Setup setup = chain.setup();
  const Hunter hunter{.is_frightened = true};
  Result<Hunt> hunt = plan_hunt(setup, hunter, tile_of(setup.board.player_start), {start}, work,
                                steps ? Clock::by_turn : Clock::by_move);
  if (!hunt) return hunt.error();
  hunt->memories = chain.memories();
  Explorer explorer{*hunt};
  return solve_shares(*explorer.explore({}, OnCapture::pass_through), *hunt->poses, steps, work,
                      watch);
}

}  // namespace ghostwalk
