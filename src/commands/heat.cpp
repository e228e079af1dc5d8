#include "commands/heat.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/lone_ghost.hpp"
#include "analysis/long_run.hpp"
#include "analysis/poses.hpp"
#include "analysis/simulate.hpp"
#include "commands/check.hpp"
#include "model/settings.hpp"

#include "commands/report_job.hpp"
#include "report/heat_csv.hpp"
#include "report/json_report.hpp"
#include "report/text_report.hpp"

namespace ghostwalk::commands {
namespace {

using render::HeatMap;
using render::HeatReport;

bool is_of_hunter(const HeatRequest& request) {
  return request.ghost && *request.ghost != "frightened";
}

/// Returns the level's own walk and those to show with it.
std::vector<Frightened> walks_for(const Level& level, const HeatRequest& request) {
  const Overrides& overrides = request.overrides;
  const Frightened own = walk_of(level.maze, overrides);
  if (request.ranks) {
    std::vector<Frightened> walks;
    const auto add = [&](const Draws& draws) {
      for (const auto& turn : turn_names) walks.push_back({draws, turn.value});
    };
    for (const auto& source : draws_names) add(source.value);
    if (name_of(own.draws, draws_names).empty()) add(own.draws);
    return walks;
  }
  if (request.other_walk) return {own, *request.other_walk};
  // A bare maze's own walk is even, and so shows nothing of what the maze does to a biased one.
  const bool shows_arcade = is_bare(level.maze, overrides) && !overrides.draws && !overrides.turn &&
                            !request.is_for_programs;
  return shows_arcade ? std::vector{own, arcade_fright} : std::vector{own};
}

/// Returns the names, once each, of those of a cast that a map says nothing of.
template <class IsLeftOut>
std::vector<std::string> names_left_out(std::span<const Character> cast, IsLeftOut is_left_out) {
  std::set<std::string> names;
  for (const Character& each : cast) {
    if (is_left_out(each)) names.insert(each.name);
  }
  return {names.begin(), names.end()};
}

Result<Shares> shares_of(const HeatReport& report, const Frightened& walk,
                         const HeatRequest& request, const Work& work) {
  const Level& level = *report.level;
  if (work.is_cancelled()) return cancelled();
  const Start& start = request.starts.ghost;
  if (request.steps) return shares_after(*request.steps, {level.playfield, walk}, start, work);
  if (walk != Frightened{} || start) return long_run_shares({level.playfield, walk}, start, work);
  Shares shares(level.playfield.grid().size());
  for (std::size_t tile = 0; tile < shares.size(); ++tile)
    shares[tile] = report.even.share_at(tile);
  return shares;
}

/// Mirror-image variants tie but for rounding, which must not decide their order.
bool is_less_biased(const HeatMap& first, const HeatMap& second) {
  return std::round(first.summary.bias * 1e10) < std::round(second.summary.bias * 1e10);
}

std::optional<Error> add_walks(HeatReport& report, const HeatRequest& request,
                               const Caller& caller) {
  const Level& level = *report.level;
  const std::vector<Frightened> walks = walks_for(level, request);
  report.maps.resize(walks.size());
  const auto has_routine = [](const Character& each) { return each.routine.has_value(); };
  if (request.overrides.cast) {
    report.left_out = names_left_out(*request.overrides.cast, has_routine);
  } else if (level.maze.settings) {
    report.left_out = names_left_out(level.maze.settings->cast, has_routine);
  }
  // The last ones, with `index`, need most memory, so a refusal comes early if they go first.
  for (std::size_t done = 0; done < walks.size(); ++done) {
    const std::size_t place = walks.size() - 1 - done;
    const Work whole = caller.work("solving", request);
    Work part = whole;
    part.progress = [&](double fraction) {
      whole.report((static_cast<double>(done) + fraction) / static_cast<double>(walks.size()));
    };
    Result<Shares> shares = shares_of(report, walks[place], request, part);
    if (!shares) return shares.error();
    const Summary summary = summarise(report.even, *shares);
    report.maps[place] = {walks[place], *std::move(shares), summary};
  }
  const Frightened own = walk_of(level.maze, request.overrides);
  if (request.ranks) std::stable_sort(report.maps.begin(), report.maps.end(), is_less_biased);
  while (report.map().walk != own) ++report.chosen;
  if (!request.simulated_steps) return std::nullopt;

  const Trial trial{*request.simulated_steps, request.opening().seed, report.start, request.steps};
  const Result<Simulation> sample =
      simulate({level.playfield, own}, trial, caller.work("simulating", request));
  if (!sample) return sample.error();
  report.simulation = {sample->steps, sample->ghosts, trial.seed,
                       distance_between(sample->shares, report.map().shares)};
  return std::nullopt;
}

/// Adds the hunter's map, without its summary.
std::optional<Error> add_hunter(HeatReport& report, const HeatRequest& request,
                                const Caller& caller) {
  const Scenario scenario{*report.level, request.overrides};
  const Result<LoneGhost> ghost =
      find_lone_ghost(*request.ghost, scenario.setup(), request.overrides.whim.value_or(0));
  if (!ghost) return ghost.error();
  const auto& [tile, facing] = *request.player;
  const Result<HunterHeat> found =
      heat_of(ghost->setup, ghost->hunter, tile, facing,
              {request.starts.ghost, request.starts.leader, request.opening().seed}, request.steps,
              caller.work("solving", request));
  if (!found) return found.error();
  report.maps.push_back({{}, {found->shares.begin(), found->shares.end()}, {}});
  report.hunter = {ghost->name, *request.player, found->basis};
  return std::nullopt;
}

std::optional<Error> add_ghosts(HeatReport& report, const HeatRequest& request,
                                const Caller& caller) {
  Result<EvenWalk> even = EvenWalk::on(report.level->playfield, caller.work("solving", request));
  if (!even) return even.error();
  report.even = *std::move(even);
  if (!is_of_hunter(request)) return add_walks(report, request, caller);
  if (std::optional<Error> error = add_hunter(report, request, caller)) return error;
  report.maps.front().summary = summarise(report.even, report.map().shares);
  return std::nullopt;
}

std::optional<Error> add_watch(HeatReport& report, const HeatRequest& request,
                               const Caller& caller) {
  const auto scenario = std::make_shared<const Scenario>(*report.level, request.overrides);
  Result<WatchMap> found =
      watch_of(scenario->setup(), {request.opens_doors, request.opening().seed},
               caller.work("watching", request));
  if (!found) return found.error();
  report.maps.push_back({{}, {found->shares.begin(), found->shares.end()}, {}});
  report.watch = {scenario, std::move(found->rounds), found->period, found->basis};
  report.are_doors_open = request.opens_doors;
  report.left_out = names_left_out(scenario->setup().rules.cast, std::not_fn(keeps_watch));
  return std::nullopt;
}

std::optional<Error> refuse_beside_watch(const HeatRequest& request) {
  const Overrides& overrides = request.overrides;
  if (!request.ghost && !request.player && !request.starts.ghost && !request.starts.leader &&
      !request.steps && !request.ranks && !request.simulated_steps && !overrides.draws &&
      !overrides.turn) {
    return std::nullopt;
  }
  return bad_option("watch",
                    "ghost, player, from, leader, steps, compare, simulate, rng and turn are for "
                    "maps of where ghosts go. Leave them out.");
}

class HeatJob : public ReportJob<HeatRequest, HeatReport> {
 public:
  HeatJob() : ReportJob{heat, render::heat_json, render::heat_text} {
    files = {picture(".png"),
             picture(".svg"),
             picture(".gif"),
             picture(".html"),
             csv_file(render::write_heat_csv),
             json_file()};
    maps = {{"shares", "Each tile's share of the time; with watch, the share for which it is seen",
             [this](std::size_t i) { return render::values_of(reports.front().maps[i].shares); },
             [this] { return reports.front().maps.size(); }, "variants",
             [this] { return reports.front().chosen; }}};
  }

 private:
  std::optional<Error> adopt(const Plan& plan) override {
    if (plan.has(".gif") &&
        ((!request.steps && !request.watches) || request.ranks || plan.mazes.size() > 1)) {
      return Error{ErrorCode::bad_argument, "a GIF shows one map, step by step. Give " +
                                                plan.spell({"steps", "N"}) + " or " +
                                                plan.spell({"watch"}) + ", and one maze, and not " +
                                                plan.spell({"compare"}) + "."};
    }
    request.is_for_programs =
        plan.is_for_programs && !plan.has(".png") && !plan.has(".svg") && !plan.has(".html");
    return std::nullopt;
  }
};

}  // namespace

Options options_of(HeatRequest& request) {
  Options options;
  add_walk_options(options, request.overrides);
  options.push_back(ghost_option("Show a hunter, and not the frightened walk", request.ghost));
  add_start_options(options, request.player, request.starts);
  options.insert(
      options.end(),
      {count_option("steps", "N", "Show the chances after exactly N steps, not the long run",
                    request.steps, 0, max_steps),
       flag_option("compare", "Rank every source and turn rule by bias", request.ranks),
       count_option("simulate", "STEPS", "Also play this many steps in the runtime, and compare",
                    request.simulated_steps, 1, max_simulated_steps),
       flag_option("watch", "Show how much of the time guards see each tile", request.watches),
       flag_option("doors-open", "Watch with every door open, and not as the level begins",
                   request.opens_doors),
       memory_option(request)});
  add_cast_options(options, request);
  add_maze_options(options, request);
  return options;
}

std::optional<Error> refuse(const Level& level, const HeatRequest& request) {
  if (request.watches) return refuse_beside_watch(request);
  const Overrides& overrides = request.overrides;
  if (!request.ghost && (request.player || request.starts.leader || overrides.whim)) {
    return bad_option("ghost", "a player, a leader and a whim are for a hunter. Name one.",
                      {{"ghost", "blinky"}});
  }
  if (is_of_hunter(request)) {
    if (!request.player) return needs_player();
    if (request.ranks || request.simulated_steps || overrides.draws || overrides.turn) {
      return bad_option(
          "ghost", "compare, simulate, rng and turn are for the frightened walk. Leave them out.");
    }
  } else {
    Rules rules;
    rules.fright_flees = overrides.fright_flees.value_or(level.maze.settings &&
                                                         level.maze.settings->rules.fright_flees);
    if (std::optional<Error> error = check_hunter({.is_frightened = true}, rules)) return error;
  }
  return check_start(level.playfield.graph(), request.starts.ghost);
}

Result<HeatReport> heat(const Level& level, const HeatRequest& request, const Caller& caller) {
  HeatReport report{&level, caller.spell, request.steps, request.starts.ghost, request.ranks};
  std::optional<Error> error = refuse(level, request);
  if (!error) error = (request.watches ? add_watch : add_ghosts)(report, request, caller);
  if (error) return *error;
  return report;
}

std::optional<Error> follow_heat(const Level& level, HeatRequest request, const StepWatch& watch) {
  if (!is_of_hunter(request)) {
    const Chain chain{level.playfield, walk_of(level.maze, request.overrides)};
    const Result<Shares> last =
        shares_after(*request.steps, chain, request.starts.ghost, {}, watch);
    return last ? std::nullopt : std::optional{last.error()};
  }
  std::optional<Error> error;
  for (std::uint64_t step = 0, last = *request.steps; step <= last && !error; ++step) {
    request.steps = step;
    watch(step, [&] {
      HeatReport report{&level};
      error = add_hunter(report, request, {});
      return error ? Shares(level.maze.cells.size(), 0) : std::move(report.maps.front().shares);
    });
  }
  return error;
}

std::unique_ptr<Job> heat_job() {
  return std::make_unique<HeatJob>();
}

}  // namespace ghostwalk::commands
