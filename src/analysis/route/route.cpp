#include <ghostwalk/analysis/route.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "analysis/poses.hpp"
#include "analysis/route/bound.hpp"
#include "analysis/route/exact.hpp"
#include "analysis/route/guided.hpp"
#include "analysis/route/survival.hpp"
#include "model/playfield.hpp"

namespace ghostwalk {
namespace routing {
namespace {

constexpr double usual_work = 4e9;  ///< For each search, at an effort of 1.

/// Returns the tiles that he must visit, in reading order.
std::vector<Tile> list_targets(const Board& board, const Objective& objective) {
  if (objective.aim == Aim::reach) return {objective.to};
  std::vector<Tile> items;
  if (objective.aim == Aim::survive) return items;
  for (Tile tile; tile.y < board.grid.height(); ++tile.y) {
    for (tile.x = 0; tile.x < board.grid.width(); ++tile.x) {
      if ((board.marks_at(tile) & mark::item) != 0) items.push_back(tile);
    }
  }
  return items;
}

std::optional<Error> refuse(const Board& board, const Objective& objective, std::size_t targets) {
  const std::vector<OptionValue> other_aims{{"to", "X,Y"}, {"goal", "survive"}};
  if (objective.aim == Aim::reach) {
    if (std::optional<Error> error = check_open(board.grid, objective.to, "the goal")) return error;
  } else if (objective.aim == Aim::clear && targets == 0) {
    return Error{ErrorCode::bad_argument, "the level has no items to clear.", {}, other_aims};
  }
  const auto doors = std::count_if(board.terrain.begin(), board.terrain.end(),
                                   [](const Terrain& piece) { return piece.has_key; });
  const std::size_t stops = targets + static_cast<std::size_t>(doors);
  if (stops <= max_route_items) return std::nullopt;
  return Error{ErrorCode::too_large,
               "the level has " + std::to_string(stops) + " items and locked doors, and a route " +
                   "can be planned for " + std::to_string(max_route_items) + ".",
               {},
               other_aims};
}

/// Runs the searches in turn, until one has settled the matter.
class Solver {
 public:
  Solver(Problem& problem, std::vector<Tile> targets, double effort, const Work& work)
      : problem_(problem),
        objective_(problem.objective()),
        board_(problem.setup().board),
        targets_(std::move(targets)),
        keys_(keys_of(board_)),
        effort_(effort),
        work_(work),
        bytes_(static_cast<double>(work.memory_limit)) {}

  Route solve() {
    // There are two graphs at most. A few games are allowed for, whatever the number of threads.
    const auto game = static_cast<double>(problem_.state_bytes() + problem_.scratch_bytes());
    if (!reserve(2 * PlayerGraph::bytes_for(board_.grid, objective_.turns) + 4 * game)) {
      return route_;
    }
    const PlayerGraph graph{board_, objective_.turns, keys_};
    route_.out_of_reach = unreached(graph);
    const std::unique_ptr<Attempt> attempt = problem_.start();
    if (!route_.out_of_reach.empty()) {
      route_.outcome = RouteOutcome::impossible;
    } else if (!attempt->is_playing()) {
      const bool has_won = attempt->verdict() == Verdict::won;
      route_.outcome = has_won ? RouteOutcome::found : RouteOutcome::impossible;
    } else if (objective_.aim == Aim::survive) {
      take(search_habits(problem_, graph, budget(2, 0, 0.7)));
      if (is_open()) take(search_cycle(problem_, budget(exact_share(), 0.7, 1)));
    } else {
      prove(graph);
      if (is_open() && !keys_.empty()) guide_by_keys(graph);
    }
    if (route_.outcome == RouteOutcome::impossible) {
      route_.lower_bound = 0;
    } else {
      for (const Stick stick : route_.moves) attempt->play(stick);
      route_.depends_on_seed = route_.outcome == RouteOutcome::found && attempt->has_drawn();
    }
    return route_;
  }

 private:
  [[nodiscard]] bool is_open() const {
    return route_.outcome == RouteOutcome::not_found && !work_.is_cancelled();
  }

  /// The world has so many states that searching them all settles only the smallest cases.
  [[nodiscard]] double exact_share() const { return objective_.turns ? 1.5 : 0.05; }

  [[nodiscard]] Budget budget(double share, double begin, double end) const {
    return {work_, share * usual_work * effort_, bytes_, begin, end};
  }

  bool reserve(double bytes) {
    bytes_ -= bytes;
    route_.hit_memory_limit |= bytes_ < 0;
    return bytes_ >= 0;
  }

  /// Calls `use(legs)`, if there is the memory for them.
  void with_legs(const PlayerGraph& graph, std::vector<Legs::Visit> stops, auto use) {
    const double bytes = Legs::bytes_for(graph, stops.size());
    if (reserve(bytes)) use(Legs{graph, std::move(stops), work_});
    bytes_ += bytes;
  }

  [[nodiscard]] bool is_target(Tile tile) const {
    return std::find(targets_.begin(), targets_.end(), tile) != targets_.end();
  }

  /// Adds what one search has learnt.
  void take(Route next) {
    next.lower_bound = std::max(next.lower_bound, route_.lower_bound);
    next.searched += route_.searched;
    next.hit_memory_limit |= route_.hit_memory_limit;
    route_ = std::move(next);
  }

  [[nodiscard]] std::vector<Tile> unreached(const PlayerGraph& graph) const {
    std::vector<Tile> tiles = targets_;
    std::erase_if(tiles, [&](Tile tile) { return graph.round_of(tile) != PlayerGraph::none; });
    return tiles;
  }

  /// Returns whether he can do without one of these keys.
  [[nodiscard]] bool can_spare(std::vector<Tile> keys, Tile key) const {
    std::erase(keys, key);
    return unreached(PlayerGraph{board_, objective_.turns, keys}).empty();
  }

  /// Each key that is weighed takes a walk of the whole level.
  [[nodiscard]] bool can_weigh_keys(const PlayerGraph& graph) const {
    return keys_.size() <= 64 && keys_.size() * graph.nodes().size() <= 4'000'000;
  }

  /// Sets the lower bound, and then searches every state that the budget allows. Without keys, the
  /// same legs then guide the beam.
  void prove(const PlayerGraph& graph) {
    std::vector<Legs::Visit> stops;
    for (const Tile key : keys_) {
      if (can_weigh_keys(graph) && !is_target(key) && !can_spare(keys_, key))
        stops.push_back({key});
    }
    for (const Tile tile : targets_) stops.push_back({tile});
    with_legs(graph, std::move(stops), [&](const Legs& legs) {
      const bool clears = objective_.aim == Aim::clear;
      const std::uint64_t walk =
          std::min<std::uint64_t>(least_walk(legs, !clears, work_), Legs::far);
      route_.lower_bound = objective_.turns
                               ? static_cast<std::uint32_t>(walk)
                               : least_frames(problem_.setup(), problem_.stage(), walk, clears);
      const auto least_left = [&](const Attempt& attempt) { return least_turns(legs, attempt); };
      take(search_shortest(problem_, least_left, budget(exact_share(), 0, exact_end())));
      if (is_open() && keys_.empty()) guide(legs);
    });
  }

  [[nodiscard]] double exact_end() const { return exact_share() / (exact_share() + 1); }

  [[nodiscard]] std::uint32_t least_turns(const Legs& legs, const Attempt& attempt) const {
    if (!objective_.turns) return 0;
    if (objective_.aim == Aim::clear) return attempt.items_left();
    const PlayerGraph::Id at = legs.graph().nearest_to(attempt.pose());
    if (at == PlayerGraph::none) return 0;
    // The walk counts all his turns on a costly tile, and he may have spent some of them already.
    const std::uint32_t walk = legs.length(at, static_cast<Stop>(legs.stops().size() - 1));
    return walk - std::min(walk, attempt.turns_spent());
  }

  /// Runs a beam, and keeps its route if that is the best so far.
  void guide(const Legs& legs) {
    Route next = search_by_tours(problem_, legs, effort_, budget(1, exact_end(), 1));
    if (!route_.moves.empty() && (next.moves.empty() || next.moves.size() >= route_.moves.size())) {
      next.outcome = RouteOutcome::found;
      next.moves = route_.moves;
    }
    take(std::move(next));
  }

  /// Tries with only the keys that he needs, and then with them all, as a door may be a way round.
  void guide_by_keys(const PlayerGraph& graph) {
    std::vector<Tile> needed = keys_;
    for (const Tile key : keys_) {
      if (can_weigh_keys(graph) && can_spare(needed, key)) std::erase(needed, key);
    }
    guide_through(needed);
    if (needed != keys_ && !route_.is_optimal()) guide_through(keys_);
  }

  void guide_through(std::span<const Tile> keys) {
    const PlayerGraph graph{board_, objective_.turns, keys};
    std::vector<Legs::Visit> stops;
    for (const Tile tile : targets_) {
      stops.push_back(
          {tile, objective_.aim == Aim::reach ? PlayerGraph::none : graph.round_of(tile)});
    }
    for (const Tile key : keys) {
      const std::uint32_t round = graph.round_of(key);
      if (round != PlayerGraph::none && !is_target(key)) stops.push_back({key, round});
    }
    with_legs(graph, std::move(stops), [&](const Legs& legs) { guide(legs); });
  }

  Problem& problem_;
  const Objective& objective_;
  const Board& board_;
  std::vector<Tile> targets_;
  std::vector<Tile> keys_;
  double effort_;
  const Work& work_;
  double bytes_;  ///< The memory that is still free.
  Route route_;
};

}  // namespace
}  // namespace routing

Result<Route> find_route(const Setup& setup, Opening opening, const Objective& objective,
                         double effort, const Work& work) {
  if (std::optional<Error> error = check_setup(setup, opening)) return *error;
  if (!(effort > 0 && effort <= max_effort)) {
    return Error{ErrorCode::bad_argument, "the effort must be above 0, and at most 1000."};
  }
  std::vector<Tile> targets = routing::list_targets(setup.board, objective);
  if (std::optional<Error> error = routing::refuse(setup.board, objective, targets.size())) {
    return *error;
  }
  routing::Problem problem{setup, opening, objective};
  Route route = routing::Solver{problem, std::move(targets), effort, work}.solve();
  if (work.is_cancelled()) return cancelled();
  return route;
}

}  // namespace ghostwalk
