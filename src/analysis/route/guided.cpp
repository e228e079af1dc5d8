#include "analysis/route/guided.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "analysis/route/beam.hpp"
#include "analysis/route/bound.hpp"
#include "model/recording.hpp"

namespace ghostwalk::routing {
namespace {

constexpr double usual_width = 300;  ///< At an effort of 1. On the classic maze, more gains little.
constexpr double least_width = 8;
constexpr double usual_tours = 32;
constexpr double steps_per_stop = 120;  ///< Of annealing.

std::vector<Legs::Visit> list_stops(const PlayerGraph& graph, std::span<const Tile> targets,
                                    std::span<const Tile> keys, Aim aim) {
  std::vector<Legs::Visit> stops;
  for (const Tile tile : targets) {
    stops.push_back({tile, aim == Aim::reach ? PlayerGraph::none : graph.round_of(tile)});
  }
  for (const Tile key : keys) {
    const std::uint32_t round = graph.round_of(key);
    const bool is_listed = std::find(targets.begin(), targets.end(), key) != targets.end();
    if (round != PlayerGraph::none && !is_listed) stops.push_back({key, round});
  }
  return stops;
}

std::vector<Tour> plan_tours(const Legs& legs, double effort, const Budget& budget) {
  const auto stops = static_cast<double>(legs.stops().size());
  const double affordable = budget.work / 3 / (4 * stops + 100);  // Steps.
  const double steps = std::min(steps_per_stop * stops, affordable / 2);
  const double count = std::min({usual_tours * effort, affordable / steps, stops});
  std::vector<std::optional<Tour>> planned(static_cast<std::size_t>(std::ceil(count)));
  parallel_for(planned.size(), [&](std::size_t i) {
    planned[i].emplace(legs, static_cast<std::uint64_t>(steps), static_cast<std::uint32_t>(i),
                       budget.caller);
  });
  std::vector<Tour> tours;
  tours.reserve(planned.size());
  for (const std::optional<Tour>& tour : planned) tours.push_back(*tour);
  return tours;
}

/// Returns about how many frames or turns the best of the tours takes.
double estimate_length(const Problem& problem, const Legs& legs, std::span<const Tour> tours) {
  std::int64_t shortest = INT64_MAX;
  for (const Tour& tour : tours) {
    shortest = std::min(shortest, tour.length(legs, PlayerGraph::start));
  }
  if (problem.objective().turns) return static_cast<double>(shortest) + 1;
  return least_frames(problem.setup(), problem.stage(), static_cast<std::uint64_t>(shortest),
                      problem.objective().aim == Aim::clear) +
         1.0;
}

double stop_length(const Problem& problem) {
  if (problem.objective().turns || problem.objective().aim != Aim::clear) return 0;
  const double speed = problem.stage()[Gait::player].rate / double{Speed::one_pixel};
  return speed * problem.setup().rules.dot_wait;
}

}  // namespace

Route search_by_tours(Problem& problem, std::span<const Tile> targets, std::span<const Tile> keys,
                      double effort, const Budget& budget) {
  const Objective& objective = problem.objective();
  const PlayerGraph graph{problem.setup().board, objective.turns, keys};
  Route route;
  const double bytes = budget.bytes - Legs::bytes_for(graph, targets.size() + keys.size());
  route.hit_memory_limit = bytes < 0;
  if (route.hit_memory_limit) return route;
  const Legs legs{graph, list_stops(graph, targets, keys, objective.aim), budget.caller};
  const std::vector<Tour> tours = plan_tours(legs, effort, budget);

  const double tile = graph.tile_length();
  const double length = estimate_length(problem, legs, tours);
  const double longest = 3 * length + 200 * tile;
  const double affordable = budget.work / Beam::work_for(problem, legs) / length;  // A width.
  if (longest > max_frames || affordable < 1) return route;

  // A beam that fails is tried again, wider if it can be, and caring more for variety than haste.
  double wanted = usual_width * effort;
  for (const double crowding : {tile / 8, 2 * tile, 32 * tile}) {
    wanted = std::max(std::min(wanted, affordable), least_width);
    const double room = bytes / Beam::bytes_for(problem, legs, longest);
    route.hit_memory_limit = room < wanted;
    const auto width = static_cast<std::size_t>(std::min(wanted, room));
    if (width == 0) break;
    Beam beam{problem, legs, tours, {width, crowding, stop_length(problem)}};
    while (beam.now() < longest && budget.allows(beam.now() / length) && beam.advance()) {
    }
    route.searched += beam.searched();
    if (beam.winner()) {
      route.outcome = RouteOutcome::found;
      route.moves = beam.sticks_to(*beam.winner());
      break;
    }
    wanted *= 2;
  }
  return route;
}

}  // namespace ghostwalk::routing
