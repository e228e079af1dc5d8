#include "commands/fix.hpp"

#include <utility>

#include "commands/check.hpp"
#include "commands/solve.hpp"

#include "commands/export.hpp"
#include "commands/report_job.hpp"

namespace ghostwalk::commands {
namespace {

class FixJob : public ReportJob<FixRequest, render::FixReport> {
 public:
  FixJob() : ReportJob{fix, render::fix_json, render::fix_text} {
    files = {{".txt", [this](std::ostream& out) { return write_mended(Form::text, out); }},
             {".toml", [this](std::ostream& out) { return write_mended(Form::toml, out); }},
             picture(".png"),
             picture(".svg"),
             csv_file(render::write_passages_csv),
             json_file()};
    maps = {{"playfield", "1 on each tile of the mended playfield, and 0 elsewhere",
             [this](std::size_t) { return render::playfield_values(reports.front().level()); }}};
  }

  [[nodiscard]] bool has_fault() const override {
    return std::any_of(reports.begin(), reports.end(), [](const render::FixReport& report) {
      return !report.mending.repair.is_whole();
    });
  }

 private:
  std::optional<Error> adopt(const Plan& plan) override {
    return plan.extensions.empty() ? std::nullopt
                                   : plan.insist_on_one_maze("a file holds one repair");
  }

  std::optional<Error> write_mended(Form form, std::ostream& out) {
    const Level& level = reports.front().level();
    const Result<Export> exported = export_level(level, {request, form}, {reports.front().spell});
    if (!exported) return blame(level.name, exported.error());
    exported->files.begin()->second(out);
    notes.insert(notes.end(), exported->notes.begin(), exported->notes.end());
    if (form == Form::text && (level.maze.settings || level.maze.built_in != nullptr)) {
      notes.emplace_back(
          "a text has only the drawing, so its check may differ. A .toml file keeps the level's "
          "rules too.");
    }
    return std::nullopt;
  }
};

}  // namespace

Options options_of(FixRequest& request) {
  FixOptions& wanted = request.options;
  Options options{ghost_option("Remove this ghost's escapes, in place of errors and hiding spots",
                               wanted.ghost),
                  flag_option("dead-ends", "Remove dead ends too", wanted.dead_ends),
                  flag_option("mirror", "Keep the maze's left-right symmetry", wanted.mirror),
                  effort_option(request.effort),
                  ignore_option(request.ignored),
                  memory_option(request)};
  add_cast_options(options, request);
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
  return options;
}

Result<render::FixReport> fix(const Level& level, const FixRequest& request, const Caller& caller) {
  FixOptions options = request.options;
  if (request.effort) options.effort = *request.effort;
  Result<fixing::Mending> mending =
      fixing::mend({level, request.overrides, request.opening(), options, request.ignored},
                   caller.work("Searching for a repair", request));
  if (!mending) return mending.error();
  return render::FixReport{*std::move(mending), std::move(options), caller.spell};
}

std::unique_ptr<Job> fix_job() {
  return std::make_unique<FixJob>();
}

}  // namespace ghostwalk::commands
