// Routes and ratings. Each game that is worth watching goes with its sticks, so that the page can
// play it again.
#include <sstream>

#include <fmt/format.h>

#include "call.hpp"
#include "commands/rate.hpp"
#include "commands/solve.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::web {
namespace {

Json replay_json(const Run& run, const std::vector<Stick>& moves, std::uint32_t loop) {
  std::string sticks;
  for (const Stick stick : moves) sticks += stick ? name_of(*stick, direction_names).front() : ' ';
  const std::optional<Tile> exit = exit_of(run.objective);
  return {{"seed", run.opening.seed},
          {"sticks", sticks},
          {"loop", loop},
          {"exit", exit ? json_of(*exit) : Json{}}};
}

/// The blocks are the colours and the CSV.
Reply tell_route(const render::SolveReport& report) {
  const auto& [replay, route, path, effort] = report;
  const bool is_found = route.outcome == RouteOutcome::found;
  std::ostringstream csv;
  render::write_route_csv(report, csv);
  return {render::line(
              {{"scenery", scenery_of(*replay.level, *replay.scenario)},
               {"goal", render::describe_objective(replay.run.objective)},
               {"outcome", render::describe_outcome(report)},
               {"explanation", render::explain_route(report)},
               {"replay", is_found ? replay_json(replay.run, route.moves, route.loop) : Json{}},
               {"path", json_of(path)},
               {"outOfReach", json_of(route.out_of_reach)}}),
          colours_of(*replay.level, render::bare_mosaic(*replay.level, 1)), csv.str()};
}

/// Returns null if there is no such game.
Json rated_game_json(Run run, Skill skill, std::optional<std::uint32_t> seed) {
  if (!seed) return {};
  run.player = skill;
  run.opening.seed = *seed;
  std::vector<Stick> moves;
  const auto record = [&](const Frame& frame) {
    if (frame.number > 0) moves.push_back(frame.stick);
  };
  return run.play(record) ? replay_json(run, moves, 0) : Json{};
}

Json player_json(const Run& run, const SkillRating& player) {
  using render::whole_percent;
  const auto [cleared, low, high] = player.cleared;
  const std::string eaten = " and ate " + whole_percent(player.mean_eaten) + " of the items";
  const std::string details =
      fmt::format("{} to {}, with 95% confidence. On average he lasted {:.0f} s{}.",
                  whole_percent(low), whole_percent(high), player.mean_frames / frames_per_second,
                  player.mean_eaten > 0 ? eaten : "");
  return {{"name", name_of(player.skill, render::skill_names)},
          {"cleared", cleared},
          {"low", low},
          {"high", high},
          {"words", {{"cleared", whole_percent(cleared)}, {"details", details}}},
          {"win", rated_game_json(run, player.skill, player.first_win)},
          {"loss", rated_game_json(run, player.skill, player.first_loss)}};
}

/// The blocks are the colours, the CSV, and each tile's deaths.
Reply tell_rating(const render::RateReport& report) {
  const Run& run = report.first_game.run;
  const double most = render::most_deaths({&report, 1});
  std::ostringstream csv;
  render::write_deaths_csv({&report, 1}, csv);
  const auto each_player = [&](const SkillRating& player) { return player_json(run, player); };
  return {render::line({{"scenery", scenery_of(report.level(), *report.first_game.scenario)},
                        {"scale", scale_json(render::deaths_bar(most))},
                        {"games", report.rating.players.front().games},
                        {"heading", exit_of(run.objective) ? "Games in which he reached the exit"
                                                           : "Games cleared in one life"},
                        {"explanation", render::explain_rating(report)},
                        {"players", list_of(report.rating.players, each_player)}}),
          colours_of(report.level(), render::deaths_mosaic(report, most, 1)), csv.str(),
          block_of(report.rating.deaths)};
}

}  // namespace

Result<Reply> picture_route(const Call& call) {
  commands::SolveRequest request;
  return with_level(call, request, options_of(request), [&](const Level& level) -> Result<Reply> {
    const Result<render::SolveReport> report = solve(level, request, call.caller);
    if (!report) return report.error();
    return tell_route(*report);
  });
}

Result<Reply> picture_rating(const Call& call) {
  commands::RateRequest request;
  return with_level(call, request, options_of(request), [&](const Level& level) -> Result<Reply> {
    const Result<render::RateReport> report = rate(level, request, call.caller);
    if (!report) return report.error();
    return tell_rating(*report);
  });
}

}  // namespace ghostwalk::web
