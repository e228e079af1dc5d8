#include "analysis/route/survival.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/route/beam.hpp"

namespace ghostwalk::routing {
namespace {

/// The quarter turns anticlockwise that he prefers, in order. With none, he waits.
struct Habit {
  std::size_t count;
  std::array<std::size_t, 4> turns;

  [[nodiscard]] Stick choose(const Attempt& attempt) const {
    for (const std::size_t turn : std::span{turns}.first(count)) {
      const Direction way = tie_order[(index_of(attempt.pose().heading) + turn) % 4];
      if (attempt.exits().has(way)) return way;
    }
    return {};
  }
};

// He stands, shuttles between two tiles, keeps to a wall, or goes straight on where he can.
constexpr std::array<Habit, 6> habits{{{0, {}},
                                       {1, {2}},
                                       {4, {1, 0, 3, 2}},
                                       {4, {3, 0, 1, 2}},
                                       {4, {0, 1, 3, 2}},
                                       {4, {0, 3, 1, 2}}}};

struct Trial {
  std::vector<Stick> sticks{};
  std::size_t loop = 0;  ///< If not 0, the state is as it was this many sticks ago.
};

// Brent's method: compare with a snapshot that is taken again after ever longer gaps.
Trial keep_habit(Attempt& attempt, const Habit& habit, std::size_t longest) {
  Trial trial;
  State snapshot;
  for (std::size_t taken_at = 0; trial.sticks.size() < longest;) {
    attempt.forget_counters();
    if (attempt.state() == snapshot) {
      trial.loop = trial.sticks.size() - taken_at;
      break;
    }
    if (trial.sticks.size() >= 2 * taken_at) {
      snapshot = attempt.state();
      taken_at = trial.sticks.size();
    }
    attempt.move(habit.choose(attempt), trial.sticks);
    if (!attempt.is_playing()) break;
  }
  return trial;
}

/// Cuts a route off where its state first repeats, which Brent's method notices only later.
void trim(const Problem& problem, Route& route) {
  const std::array games{problem.start(), problem.start()};
  std::size_t played = 0;
  while (played < route.loop) games[1]->play(route.moves[played++]);
  for (; played < route.moves.size(); ++played) {
    for (const auto& game : games) game->forget_counters();
    if (games[0]->state() == games[1]->state()) break;
    games[0]->play(route.moves[played - route.loop]);
    games[1]->play(route.moves[played]);
  }
  route.moves.resize(played);
}

/// Returns the frames before which no state can repeat, as the schedule is still running.
double frames_to_settle(const Schedule& schedule) {
  double frames = 0;
  for (const Phase phase : schedule) {
    if (phase.frames == 0) return frames;
    frames += phase.frames;
  }
  return 0;  // This schedule comes round again.
}

/// Tries each habit from each of the beam's games, and keeps the shortest route that closes.
void try_habits(Problem& problem, const Beam& beam, std::size_t longest, Route& route) {
  std::vector<Trial> trials(beam.kept().size() * habits.size());
  problem.for_each(trials.size(), habits.size(), [&](Attempt& attempt, std::size_t i) {
    attempt.load(beam.kept()[i / habits.size()].state);
    trials[i] = keep_habit(attempt, habits[i % habits.size()], longest);
  });
  std::size_t best = 0;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    route.searched += trials[i].sticks.size();
    // Taking 1 makes no loop at all the longest.
    if (trials[i].loop - 1 < trials[best].loop - 1) best = i;
  }
  if (trials[best].loop == 0) return;
  route.outcome = RouteOutcome::found;
  route.moves = beam.sticks_to(beam.kept()[best / habits.size()]);
  route.moves.insert(route.moves.end(), trials[best].sticks.begin(), trials[best].sticks.end());
  route.loop = static_cast<std::uint32_t>(trials[best].loop);
  trim(problem, route);
}

}  // namespace

Route search_habits(Problem& problem, const PlayerGraph& graph, const Budget& budget) {
  const Legs no_stops{graph, {}, budget.caller};
  const std::array tours{Tour{no_stops, 0, 0, budget.caller}};
  const double tile = problem.tile_time();
  const double node_work = Beam::work_for(problem, no_stops);
  const double stick_work = problem.work_for(tile) / tile;
  const double settled = frames_to_settle(problem.stage().schedule);

  Route route;
  const double wanted = std::clamp(budget.work / 2 / node_work / (settled + 1), 4.0, 64.0);
  const double room = (budget.bytes - budget.work / node_work * Beam::bytes_per_step) /
                      Beam::bytes_for(problem, no_stops, habits.size());
  route.hit_memory_limit = room < wanted;
  if (room < 1) return route;
  const auto width = static_cast<std::size_t>(std::min(wanted, room));
  // Trials are brief at first, which favours short loops.
  const double longest_trial = budget.work / stick_work / wanted / habits.size() / 4;
  double trial = 128 * tile;

  Beam beam{problem, no_stops, tours, {.width = width, .crowding = 1}};
  for (double done = 0, next_try = settled; done < 1 && budget.allows(done) && beam.advance();) {
    if (beam.now() >= next_try) {
      trial = std::min(1.05 * trial, longest_trial);
      try_habits(problem, beam, static_cast<std::size_t>(trial), route);
      if (route.outcome == RouteOutcome::found) break;
      next_try = beam.now() + 2 * tile;
    }
    done = (static_cast<double>(beam.expanded()) * node_work +
            static_cast<double>(route.searched) * stick_work) /
           budget.work;
  }
  route.searched += beam.searched();
  return route;
}

}  // namespace ghostwalk::routing
