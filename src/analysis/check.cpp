#include "analysis/check.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "analysis/cast_check.hpp"
#include "analysis/ghost_check.hpp"
#include "analysis/guard_faults.hpp"
#include "analysis/owned_search.hpp"
#include "analysis/poses.hpp"

namespace ghostwalk {
namespace {

constexpr std::uint64_t least_slow_steps = 500;  ///< A ghost takes over a minute for these.
constexpr double unseen_effort = 0.25;

/// A capture is slow only if it is much longer than any walk. Without one-way moves, none is more
/// than twice the longest that ends on the player's start.
std::uint64_t slow_steps_on(const BoardGraph& graph, const Board& board) {
  OwnedSearch search{graph};
  search.begin({.is_backward = true});
  search.add_source(tile_of(board.player_start));
  while (search.advance()) {
  }
  return std::max(least_slow_steps, std::uint64_t{4} * search.radius());
}

std::optional<Error> look_for_unseen_route(CheckReport& report, const Work& work) {
  const Setup& setup = report.scenario->setup();
  const std::optional<Tile> goal = report.level->exit();
  const Findings::Group& walled_off = report.findings.of("unreachable-goal");
  if (!goal || !has_sighted_enemy(setup.rules) || walled_off.count + walled_off.dismissed > 0 ||
      report.findings.is_dismissed("no-unseen-route", *goal)) {
    return std::nullopt;
  }
  Result<Route> route = find_route(setup, report.opening,
                                   {.aim = Aim::reach, .to = *goal, .unseen = true, .turns = true},
                                   unseen_effort, work);
  if (!route) return route.error();
  if (route->outcome == RouteOutcome::impossible) {
    report.findings.add({"no-unseen-route",
                         std::string{"the player is seen or caught on every way to this exit, "
                                     "whenever he moves or waits"} +
                             (route->depends_on_seed ? ", with this seed." : "."),
                         *goal});
  } else if (route->outcome == RouteOutcome::not_found) {
    report.findings.add({"not-checked",
                         "the search for an unseen route to this exit was cut short. The solve "
                         "command can search for longer.",
                         *goal});
  }
  report.unseen = *std::move(route);
  return std::nullopt;
}

}  // namespace

bool CheckScope::has_all_ghosts() const {
  if (ghosts.empty()) return starts.ghost || starts.leader;
  return std::count(ghosts.begin(), ghosts.end(), all_ghosts) > 0;
}

StartTally CheckReport::start_tally() const {
  StartTally tally;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const StandResult& result = results[i];
    tally.never += result.fate == Fate::never ? 1U : 0U;
    tally.undecided += result.fate == Fate::undecided ? 1U : 0U;
    if (result.fate != Fate::caught) continue;
    ++tally.caught;
    if (!tally.last || result.frame > results[*tally.last].frame) tally.last = i;
  }
  return tally;
}

std::size_t CheckReport::undecided_runs() const {
  std::size_t runs = start_tally().undecided;
  if (!spots) return runs;
  for (const HidingSpot& spot : *spots) runs += spot.undecided;
  return runs;
}

std::optional<Error> fill_in(CheckReport& report, const WorkOn& work_on) {
  CheckScope& scope = report.scope;
  const Setup& setup = report.scenario->setup();
  scope.starts.seed = report.opening.seed;
  Result<Findings> faults =
      find_level_faults(*report.level, *report.scenario, work_on("faults"), scope.ignored);
  if (!faults) return faults.error();
  report.findings = *std::move(faults);

  bool plays_cast = scope.from_the_start || !scope.placement.empty();
  if (!plays_cast && !scope.is_lone()) {
    if (!scope.player && !scope.skips_hiding_spots) {
      std::optional<Error> error = look_for_unseen_route(report, work_on("unseen route"));
      if (error) return error;
    }
    report.why_no_spots = report.findings.is_dismissed_everywhere("hiding-spot")
                              ? "they are ignored"
                              : why_nobody_hunts(setup.rules);
    plays_cast = !scope.skips_hiding_spots && report.why_no_spots.empty();
  }
  if (!plays_cast && !scope.is_lone() && !scope.has_all_ghosts()) return std::nullopt;

  const std::optional<Error> too_large = check_tile_count(report.level->playfield.census().tiles);
  if (too_large && !scope.player) {
    report.findings.add({"not-checked",
                         "hiding spots and escapes were not looked for: " + too_large->message,
                         tile_of(setup.board.player_start),
                         {},
                         too_large->remedies});
    return std::nullopt;
  }
  report.slow_steps = slow_steps_on(report.level->playfield.graph(), setup.board);
  if (std::optional<Error> error = check_lone_ghosts(report, work_on)) return error;
  return plays_cast ? check_cast(report, work_on) : std::nullopt;
}

Result<CheckReport> check_level(const Level& level, const Overrides& overrides,
                                const CheckScope& scope, Opening opening, const Work& work) {
  CheckReport report{&level, std::make_shared<const Scenario>(level, overrides), scope, opening,
                     overrides.whim.value_or(0)};
  if (std::optional<Error> error = fill_in(report, [&](const std::string&) { return work; })) {
    return *error;
  }
  return report;
}

}  // namespace ghostwalk
