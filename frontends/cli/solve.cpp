// ghostwalk solve: finds a way to play a level.
#include "commands/solve.hpp"

#include <memory>

#include "cli/command.hpp"
#include "draw/film.hpp"
#include "draw/route_picture.hpp"

namespace ghostwalk::cli {
namespace {

void run_solve(const Invocation& invocation, const commands::SolveRequest& request) {
  std::vector<render::SolveReport> reports;
  const Writer gif = [&](std::ostream& out) {
    const render::RunReport& replay = reports.front().replay;
    render::write_run_gif(*replay.level, replay.run, replay.game.frames, out);
  };
  const OutputFiles files(
      invocation.outputs,
      with_pictures(
          {{".csv", [&](std::ostream& out) { render::write_route_csv(reports.front(), out); }},
           {".gif", gif},
           {".json", each_of(reports, render::solve_json)}},
          [&] { return render::route_picture(reports); }));
  if (files.has(".csv") || files.has(".gif")) {
    invocation.insist_on_one_maze("a CSV or a GIF holds one route");
  }
  const std::vector<Level> levels = invocation.load_levels(request.reading, files);
  for (const Level& level : levels) {
    ProgressLine progress;
    reports.push_back(invocation.take(solve(level, request, progress.caller()), level.name));
  }
  files.write();
  print_reports(reports, invocation.json, render::solve_json, render::solve_text);
  for (const render::SolveReport& report : reports) {
    if (report.route.outcome != RouteOutcome::found) throw FaultFound{};
  }
}

}  // namespace

Command solve_command() {
  const auto request = std::make_shared<commands::SolveRequest>();
  return {"solve", "Find a route through a level, or prove that there is none",
          ".csv, .gif, .png, .svg or .json", options_of(*request),
          [request](const Invocation& invocation) { run_solve(invocation, *request); }};
}

}  // namespace ghostwalk::cli
