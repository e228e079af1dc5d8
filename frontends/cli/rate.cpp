// ghostwalk rate: how hard levels are.
#include "commands/rate.hpp"

#include <memory>

#include "cli/command.hpp"
#include "draw/rate_picture.hpp"

namespace ghostwalk::cli {
namespace {

void run_rate(const Invocation& invocation, const commands::RateRequest& request) {
  std::vector<render::RateReport> reports;
  const OutputFiles files(
      invocation.outputs,
      with_pictures({{".csv", [&](std::ostream& out) { render::write_deaths_csv(reports, out); }},
                     {".json", each_of(reports, render::rate_json)}},
                    [&] { return render::deaths_picture(reports); }));
  const std::vector<Level> levels = invocation.load_levels(request.reading, files);
  for (const Level& level : levels) {
    ProgressLine progress;
    reports.push_back(invocation.take(rate(level, request, progress.caller()), level.name));
  }
  render::rank(reports);
  files.write();
  if (reports.size() > 1 && !invocation.json) return print(render::ranking_text(reports));
  print_reports(reports, invocation.json, render::rate_json, render::rate_text);
}

}  // namespace

Command rate_command() {
  const auto request = std::make_shared<commands::RateRequest>();
  return {"rate", "Estimate how hard levels are, with automatic players of three skills",
          ".png, .svg, .csv or .json", options_of(*request),
          [request](const Invocation& invocation) { run_rate(invocation, *request); }};
}

}  // namespace ghostwalk::cli
