#include "commands/solve.hpp"

#include <utility>

namespace ghostwalk::commands {
namespace {

Recording recording_of(const Route& route, bool in_turns) {
  Recording recording{.rows = {}, .in_turns = in_turns, .loop = route.loop};
  for (const Stick stick : route.moves) {
    recording.rows.push_back({static_cast<std::uint32_t>(recording.rows.size() + 1), stick, {}});
  }
  return recording;
}

}  // namespace

Option effort_option(std::optional<std::uint32_t>& effort) {
  return count_option("effort", "N", "Search N times as much (default: 1)", effort, 1,
                      static_cast<std::uint64_t>(max_effort));
}

Options options_of(SolveRequest& request) {
  Option memory = memory_option(request);
  memory.help = "Stop a search that would need more (default: what is free)";
  Options options{effort_option(request.effort), memory};
  add_game_options(options, request);
  return options;
}

Result<render::SolveReport> solve(const Level& level, const SolveRequest& request,
                                  const Caller& caller) {
  Result<render::RunReport> replay = prepare(level, request, caller.spell);
  if (!replay) return replay.error();
  Run& run = replay->run;
  const std::uint32_t effort = request.effort.value_or(1);
  Result<Route> route = find_route(run.setup, run.opening, run.objective, effort,
                                   caller.work("Searching for a route", request));
  if (!route) return route.error();

  // The report shows the route as `run` plays it, and not as the search did.
  run.player = recording_of(*route, run.objective.turns);
  std::vector<Tile> path;
  Result<Playthrough> game = run.play([&](const Frame& frame) {
    path.push_back(std::visit([](const auto* mover) { return mover->player().tile; }, frame.mover));
  });
  if (!game) return game.error();
  replay->game = *std::move(game);
  return render::SolveReport{*std::move(replay), *std::move(route), std::move(path), effort};
}

}  // namespace ghostwalk::commands
