#include "commands/solve.hpp"

#include <utility>

#include "commands/report_job.hpp"

namespace ghostwalk::commands {
namespace {

Recording recording_of(const Route& route, bool in_turns) {
  Recording recording{.rows = {}, .in_turns = in_turns, .loop = route.loop};
  for (const Stick stick : route.moves) {
    recording.rows.push_back({static_cast<std::uint32_t>(recording.rows.size() + 1), stick, {}});
  }
  return recording;
}

class SolveJob : public ReportJob<SolveRequest, render::SolveReport> {
 public:
  SolveJob() : ReportJob{solve, render::solve_json, render::solve_text} {
    files = {csv_file(render::write_route_csv), picture(".gif"), picture(".png"), picture(".svg"),
             json_file()};
    maps = {{"visits", "How often the route enters each tile, with its start as once",
             [this](std::size_t) { return visits(); }}};
  }

  [[nodiscard]] bool has_fault() const override {
    return std::any_of(reports.begin(), reports.end(), [](const render::SolveReport& report) {
      return report.route.outcome != RouteOutcome::found;
    });
  }

 private:
  std::optional<Error> adopt(const Plan& plan) override {
    if (!plan.has(".csv") && !plan.has(".gif")) return std::nullopt;
    return plan.insist_on_one_maze("a CSV or a GIF holds one route");
  }

  [[nodiscard]] render::TileValues visits() const {
    const Grid grid = levels.front().playfield.grid();
    const std::vector<Tile>& path = reports.front().path;
    render::TileValues counts(grid.size());
    for (std::size_t i = 0; i < path.size(); ++i) {
      // A tunnel may run on beyond the maze's edge.
      if (grid.contains(path[i]) && (i == 0 || path[i] != path[i - 1]))
        ++counts[grid.index(path[i])];
    }
    return counts;
  }
};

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

std::unique_ptr<Job> solve_job() {
  return std::make_unique<SolveJob>();
}

}  // namespace ghostwalk::commands
