// ghostwalk heat: where ghosts spend their time.
#include "commands/heat.hpp"

#include <memory>

#include "cli/command.hpp"
#include "draw/film.hpp"
#include "draw/pictures.hpp"
#include "report/heat_csv.hpp"
#include "report/json_report.hpp"
#include "report/text_report.hpp"

namespace ghostwalk::cli {
namespace {

void write_film(const render::HeatReport& report, const commands::HeatRequest& request,
                std::ostream& out) {
  if (report.watch) return render::write_patrol_gif(report, out);
  const Level& level = *report.level;
  render::Film film{out, level, *request.steps, 1, render::most_step_frames};
  const auto watch = [&](std::uint64_t step, const std::function<Shares()>& shares) {
    if (film.shows(step)) film.add(shares(), step);
  };
  or_refuse(follow_heat(level, request, watch), level.name);
  film.finish();
}

void run_heat(const Invocation& invocation, commands::HeatRequest request) {
  std::vector<render::HeatReport> reports;
  const OutputFiles files(
      invocation.outputs,
      with_pictures(
          {{".csv", [&](std::ostream& out) { render::write_heat_csv(reports, out); }},
           {".gif", [&](std::ostream& out) { write_film(reports.front(), request, out); }},
           {".json", each_of(reports, render::heat_json)}},
          [&] { return render::heat_picture(reports); },
          [&] { return in_words(reports, render::heat_text); }));
  if (files.has(".gif") &&
      ((!request.steps && !request.watches) || request.ranks || invocation.mazes.size() > 1)) {
    throw Refusal{"-o",
                  "a GIF shows one map, step by step. Give --steps N or --watch, and one maze, and "
                  "not --compare."};
  }
  request.is_for_programs =
      invocation.json && !files.has(".png") && !files.has(".svg") && !files.has(".html");
  const std::vector<Level> levels = invocation.load_levels(request.reading, files);
  for (const Level& level : levels) or_refuse(refuse(level, request), level.name);
  for (const Level& level : levels) {
    ProgressLine progress;
    reports.push_back(or_refuse(heat(level, request, progress.caller()), level.name));
  }
  // The files go first, since a closed pipe, as after `| head`, ends the program.
  files.write();
  print_reports(reports, invocation.json, render::heat_json, render::heat_text);
}

}  // namespace

Command heat_command() {
  const auto request = std::make_shared<commands::HeatRequest>();
  return {"heat", "Show where ghosts spend their time, or what guards watch",
          ".png, .svg, .gif, .html, .csv or .json", options_of(*request),
          [request](const Invocation& invocation) { run_heat(invocation, *request); }};
}

}  // namespace ghostwalk::cli
