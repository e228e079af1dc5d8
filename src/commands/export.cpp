#include "commands/export.hpp"

#include <memory>
#include <sstream>

#include "analysis/lone_ghost.hpp"
#include "commands/check.hpp"
#include "export/c_header.hpp"
#include "export/level_writer.hpp"
#include "export/model_files.hpp"
#include "read/maze_file.hpp"
#include "report/phrases.hpp"

#include "report/json_parts.hpp"

namespace ghostwalk::commands {
namespace {

Export one_file(Form form, std::string text) {
  return {{{std::string{name_of(form, form_extensions)},
            [kept = std::move(text)](std::ostream& out) { out << kept; }}}};
}

Export export_text(const Level& level, Spell spell) {
  const std::string text = write_text_grid(level);
  Export exported = one_file(Form::text, text);
  const Result<Maze> maze = read_maze(text, "maze.txt");
  const Result<Playfield> playfield = maze ? Playfield::find(*maze) : maze.error();
  if (const Wrap wrap = level.playfield.wrap(); !playfield || playfield->wrap() != wrap) {
    exported.notes = {"read this text with " +
                      spell({"wrap", std::string{name_of(wrap, wrap_names)}}) + ", or export " +
                      spell({"to", "toml"}) + ", which keeps that."};
  }
  if (!level.maze.terrain.empty()) {
    exported.notes.emplace_back(
        "a text has no terrain, and its doors are floor. A level file keeps them.");
  }
  return exported;
}

/// The C64 has no room for a distance field, so its game is the level's with a patience of 0.
Result<Export> export_c64(const Level& level, const Setup& setup, const ExportRequest& request,
                          const Caller& caller) {
  Result<render::c64::Project> project =
      render::c64::project(setup, request.opening().level, request.identifier);
  if (!project) return project.error();
  Export exported{.project = *std::move(project)};
  if (setup.rules.patience == 0) return exported;
  CheckRequest without_patience{request};
  without_patience.overrides.patience = 0;
  const Result<CheckReport> report = check(level, without_patience, caller);
  if (!report) return report.error();
  std::string note = "the C64 has no room for patience. Without it, a check finds " +
                     render::counted(report->hideouts.size(), "hiding spot") + ".";
  if (!report->hideouts.empty()) {
    note += " To list them, run one with " + caller.spell({"patience", "0"}) + ".";
  }
  exported.notes.push_back(note);
  return exported;
}

Result<Export> export_chain(const Level& level, const Setup& setup, const ExportRequest& request,
                            const Caller& caller) {
  const Result<LoneGhost> ghost = find_lone_ghost(request.ghost.value_or("frightened"), setup,
                                                  request.overrides.whim.value_or(0));
  if (!ghost) return ghost.error();
  if (!ghost->hunter.is_frightened && !request.player) return needs_player();
  std::optional<Pose> player;
  if (request.player) player = request.player->pose();
  Result<pursuit::Model> found = pursuit::model_of(
      ghost->setup, ghost->hunter, player, request.starts, caller.work("exploring", request));
  if (!found) return found.error();

  const auto model = std::make_shared<const pursuit::Model>(*std::move(found));
  const Grid grid = level.playfield.grid();
  Export exported;
  if (const std::string doors = render::describe_doors(level); !doors.empty())
    exported.notes = {doors + "."};
  if (request.form == Form::drn) {
    exported.files = {{".drn", [=](std::ostream& out) { render::write_drn(*model, grid, out); }}};
    return exported;
  }
  exported.files = {{".tra", [=](std::ostream& out) { render::write_transitions(*model, out); }},
                    {".sta", [=](std::ostream& out) { render::write_states(*model, out); }},
                    {".lab", [=](std::ostream& out) { render::write_labels(*model, grid, out); }}};
  return exported;
}

class ExportJob : public Job {
 public:
  ExportJob() {
    options = options_of(request_);
    // These stand for its files until it has run.
    for (const Named<Form>& each : form_extensions) files.push_back({std::string{each.name}, {}});
  }

  [[nodiscard]] ReadOptions reading() const override { return request_.reading; }

  std::optional<Error> run(const Caller& caller) override {
    Result<Export> exported = export_level(levels.front(), request_, caller);
    if (!exported) return blame(levels.front().name, exported.error());
    notes = exported->notes;
    files.clear();
    for (const auto& [extension, write] : exported->files)
      files.push_back(plain_file(extension, write));
    add_project_files(exported->project.library, std::string{c64_library_folder} + "/");
    add_project_files(exported->project.game, "");
    return std::nullopt;
  }

  [[nodiscard]] std::string json() const override {
    return render::line(
        {{"files", render::list_of(files, [](const OutputFile& each) { return each.name; })},
         {"notes", notes}});
  }

  /// Returns the main file, or nothing for a project.
  [[nodiscard]] std::string text(const render::Terminal& /*terminal*/) const override {
    std::ostringstream out;
    if (const OutputFile* const main = file(name_of(*request_.form, form_extensions)))
      main->write(out);
    return out.str();
  }

 private:
  std::optional<Error> adopt(const Plan& plan) override {
    if (!request_.form && !plan.extensions.empty()) {
      request_.form = find_named(plan.extensions.front(), form_extensions);
    }
    request_.source = plan.source;
    request_.identifier = render::identifier_for(plan.mazes.front());
    return plan.insist_on_one_maze("export takes one maze");
  }

  void add_project_files(const std::vector<render::c64::File>& some, const std::string& folder) {
    for (const render::c64::File& each : some) {
      files.push_back(
          plain_file(folder + each.name, [text = each.text](std::ostream& out) { out << text; }));
    }
  }

  ExportRequest request_;
};

}  // namespace

Options options_of(ExportRequest& request) {
  Options options{
      named_option("to", "FORM",
                   list_names(form_names) + " (default: as the output's extension says)",
                   request.form, form_names),
      flag_option("link", "For toml: point at the maze's file, and keep how it was read",
                  request.links),
      ghost_option("For a chain: a hunter, and not the frightened walk", request.ghost)};
  add_start_options(options, request.player, request.starts);
  add_cast_options(options, request);
  options.push_back(players_option(request.overrides));
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
  return options;
}

Result<Export> export_level(const Level& level, const ExportRequest& request,
                            const Caller& caller) {
  if (!request.form)
    return bad_option("to", "say which form to write: " + list_names(form_names) + ".");
  const Form form = *request.form;
  const bool is_chain = form == Form::prism || form == Form::drn;
  if (!is_chain &&
      (request.ghost || request.player || request.starts.ghost || request.starts.leader)) {
    return bad_option(
        "to", "a lone ghost, its start and a player are for a chain. Choose a cast instead.",
        {{"ghosts", "LIST"}});
  }
  if (request.links && (form != Form::toml || request.source.empty() || level.maze.settings)) {
    return bad_option("link",
                      "only a level file can point at a maze, and only at one in a file that is no "
                      "level file itself. Leave it out.");
  }
  if (form == Form::text) return export_text(level, caller.spell);
  const Scenario scenario{level, request.overrides};
  if (is_chain) return export_chain(level, scenario.setup(), request, caller);
  if (request.links) {
    const Overrides& overrides = request.overrides;
    return one_file(form, write_linked_level_file(level, scenario, request.source,
                                                  overrides.cast || overrides.whim));
  }
  if (form == Form::toml) return one_file(form, write_level_file(level, scenario));
  if (form == Form::c)
    return one_file(form, render::c_header(scenario.setup(), level.exit(), request.identifier));
  return export_c64(level, scenario.setup(), request, caller);
}

std::unique_ptr<Job> export_job() {
  return std::make_unique<ExportJob>();
}

}  // namespace ghostwalk::commands
