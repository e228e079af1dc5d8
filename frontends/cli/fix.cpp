// ghostwalk fix: mends a level's walls.
#include "commands/fix.hpp"

#include <cstdio>
#include <memory>

#include "cli/command.hpp"
#include "commands/export.hpp"
#include "draw/fix_picture.hpp"

namespace ghostwalk::cli {
namespace {

void write_mended(const Level& level, const commands::LevelRequest& request, commands::Form form,
                  std::ostream& out) {
  const commands::Export exported =
      or_refuse(commands::export_level(level, {request, form}, {as_flag}), level.name);
  exported.files.begin()->second(out);
  print_notes(exported);
  if (form == commands::Form::text && (level.maze.settings || level.maze.built_in != nullptr)) {
    std::fputs(
        "ghostwalk: a text has only the drawing, so its check may differ. A .toml file keeps the "
        "level's rules too.\n",
        stderr);
  }
}

void run_fix(const Invocation& invocation, const commands::FixRequest& request) {
  std::vector<render::FixReport> reports;
  const auto level_as = [&](commands::Form form) -> Writer {
    return
        [&, form](std::ostream& out) { write_mended(reports.front().level(), request, form, out); };
  };
  const OutputFiles files(
      invocation.outputs,
      with_pictures(
          {{".csv", [&](std::ostream& out) { render::write_passages_csv(reports.front(), out); }},
           {".json", each_of(reports, render::fix_json)},
           {".toml", level_as(commands::Form::toml)},
           {".txt", level_as(commands::Form::text)}},
          [&] { return render::repair_picture(reports.front()); }));
  if (!invocation.outputs.empty()) invocation.insist_on_one_maze("a file holds one repair");
  for (const Level& level : invocation.load_levels(request.reading, files)) {
    ProgressLine progress;
    reports.push_back(or_refuse(fix(level, request, progress.caller()), level.name));
  }
  files.write();
  print_reports(reports, invocation.json, render::fix_json, render::fix_text);
  for (const render::FixReport& report : reports) {
    if (!report.mending.repair.is_whole()) throw FaultFound{};
  }
}

}  // namespace

Command fix_command() {
  const auto request = std::make_shared<commands::FixRequest>();
  return {"fix", "Find the fewest new passages that remove what check finds",
          ".txt, .toml, .png, .svg, .csv or .json", options_of(*request),
          [request](const Invocation& invocation) { run_fix(invocation, *request); }};
}

}  // namespace ghostwalk::cli
