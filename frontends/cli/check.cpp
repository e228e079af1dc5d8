// ghostwalk check: a level's faults, and where its ghosts never go.
#include "commands/check.hpp"

#include <memory>

#include "cli/command.hpp"
#include "draw/film.hpp"
#include "draw/pictures.hpp"
#include "report/check_csv.hpp"
#include "report/check_text.hpp"
#include "report/json_report.hpp"

namespace ghostwalk::cli {
namespace {

struct CheckOptions {
  commands::CheckRequest request;
  std::optional<Severity> fail_on;
};

void run_check(const Invocation& invocation, const CheckOptions& options) {
  const commands::CheckRequest& request = options.request;
  std::vector<CheckReport> reports;
  const OutputFiles files(
      invocation.outputs,
      with_pictures(
          {{".csv", [&](std::ostream& out) { render::write_check_csv(reports, out); }},
           {".gif", [&](std::ostream& out) { render::write_witness_gif(reports.front(), out); }},
           {".json", each_of(reports, render::check_json)}},
          [&] { return render::check_picture(reports); },
          [&] { return in_words(reports, render::check_text); }));
  if (files.has(".gif")) invocation.insist_on_one_maze("a GIF shows one maze");
  const std::vector<Level> levels = invocation.load_levels(request.reading, files);
  // Every maze is refused before any is checked. For just one, `check` does that with its own
  // survey.
  if (levels.size() > 1) {
    for (const Level& level : levels) or_refuse(refuse(level, request), level.name);
  }

  bool has_failed = false;
  for (const Level& level : levels) {
    const std::string& maze = invocation.mazes[reports.size()];
    ProgressLine progress;
    CheckReport& report =
        reports.emplace_back(or_refuse(check(level, request, progress.caller()), level.name));
    report.maze_argument = shell_word(maze.starts_with('-') && maze != "-" ? "./" + maze : maze);
    has_failed |= report.findings.count(options.fail_on.value_or(Severity::error)) > 0;
  }
  files.write();
  print_reports(reports, invocation.json, render::check_json, render::check_text);
  if (has_failed) throw FaultFound{};
}

}  // namespace

Command check_command() {
  const auto parsed = std::make_shared<CheckOptions>();
  commands::Options options = options_of(parsed->request);
  options.push_back(commands::named_option("fail-on", "SEVERITY",
                                           "Exit with 1 at an error (default), or at a warning too",
                                           parsed->fail_on, severity_names));
  return {"check", "Find a level's faults, and prove where its ghosts never go",
          ".png, .svg, .gif, .html, .csv or .json", options,
          [parsed](const Invocation& invocation) { run_check(invocation, *parsed); }};
}

}  // namespace ghostwalk::cli
