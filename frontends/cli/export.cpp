// ghostwalk export: a level or its chain, in another form.
#include "commands/export.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <sstream>

#include "cli/command.hpp"
#include "export/c_header.hpp"

namespace ghostwalk::cli {
namespace {

namespace fs = std::filesystem;
using commands::Export;
using commands::Form;

Writer text_writer(const std::string& text) {
  return [&text](std::ostream& out) { out << text; };
}

/// The library's folder is ours to replace. The game's files are the user's once they exist.
void add_project(const render::c64::Project& project, const fs::path& folder, OutputFiles& files) {
  const fs::path library = folder / "ghostwalk";
  std::error_code error;
  if (fs::exists(library, error) && !fs::exists(library / "rules.inc", error) &&
      !(fs::is_directory(library) && fs::is_empty(library))) {
    throw Refusal{library.string(), "this is in the way of the library. Choose another folder."};
  }
  fs::create_directories(library, error);
  if (error) throw Refusal{folder.string(), error.message() + ". Choose another folder."};

  for (const auto& [name, text] : project.library) files.add(library / name, text_writer(text));
  std::vector<std::string> kept;
  for (const auto& [name, text] : project.game) {
    if (fs::exists(fs::symlink_status(folder / name))) {
      kept.push_back(name);
    } else {
      files.add(folder / name, text_writer(text));
    }
  }
  if (!kept.empty()) fmt::print(stderr, "ghostwalk: kept your own {}.\n", fmt::join(kept, ", "));
}

/// A folder gets files named after the maze. PRISM's come in threes, so for them a name with no
/// extension is a folder too.
void add_files(const Export& exported, const commands::ExportRequest& request, fs::path path,
               OutputFiles& files) {
  const bool is_set = exported.files.size() > 1;
  const bool is_folder =
      fs::is_directory(path) || !path.has_filename() || (is_set && !path.has_extension());
  if (is_folder) {
    std::error_code reported_later;
    fs::create_directory(path, reported_later);
    path /= request.identifier;
  }
  // To name a file that exists is to ask for it to be replaced, and the rest of its set too.
  const bool replaces = !is_folder && exported.files.contains(path.extension()) && fs::exists(path);
  for (const auto& [extension, writer] : exported.files) {
    const fs::path file = is_folder || is_set ? fs::path{path}.replace_extension(extension) : path;
    files.add(file, writer, replaces || file == path);
  }
}

/// Returns the maze's path from the folder of the level file that is to point at it.
std::string link_to(const std::string& maze, const std::vector<std::string>& outputs) {
  if (outputs.size() > 1)
    throw Refusal{"--link", "a link starts from one folder. Give one output."};
  if (maze == "-" || !fs::is_regular_file(maze)) return "";
  if (outputs.empty()) return maze;
  const fs::path output = fs::absolute(outputs.front());
  return fs::proximate(fs::absolute(maze),
                       fs::is_directory(output) ? output : output.parent_path());
}

void run_export(const Invocation& invocation, commands::ExportRequest request) {
  const std::vector<std::string>& outputs = invocation.outputs;
  if (invocation.json) throw Refusal{"--json", "export writes only what --to names. Leave it out."};
  invocation.insist_on_one_maze("export takes one maze");
  if (!request.form && !outputs.empty()) {
    request.form = find_named(extension_of(outputs.front()), commands::form_extensions);
  }
  if (request.form == Form::c64 && outputs.empty()) {
    throw Refusal{"--to", "c64 is a project of several files. Add -o FOLDER."};
  }
  if (request.links) request.source = link_to(invocation.mazes.front(), outputs);
  request.identifier = render::identifier_for(invocation.mazes.front());
  const Level level = std::move(invocation.load_levels(request.reading, {}).front());
  const Export exported =
      or_refuse(export_level(level, request, ProgressLine{}.caller()), level.name);
  print_notes(exported);

  OutputFiles files;
  for (const std::string& output : outputs) {
    request.form == Form::c64 ? add_project(exported.project, output, files)
                              : add_files(exported, request, output, files);
  }
  files.protect(invocation.mazes);
  files.protect(level.other_files);
  files.write();
  if (!outputs.empty()) return;
  std::ostringstream out;
  exported.files.at(std::string{name_of(*request.form, commands::form_extensions)})(out);
  print(out.view());
}

}  // namespace

void print_notes(const Export& exported) {
  for (const OptionValue& option : exported.read_with) {
    fmt::print(stderr,
               "ghostwalk: read this text with {}, or export --to toml, which keeps that.\n",
               as_flag(option));
  }
  for (const std::string& note : exported.notes) fmt::print(stderr, "ghostwalk: {}\n", note);
}

Command export_command() {
  const auto request = std::make_shared<commands::ExportRequest>();
  return {"export", "Write a level as text, TOML, C or a C64 project, or its Markov chain",
          ".txt, .toml, .h, .tra or .drn, or a folder", options_of(*request),
          [request](const Invocation& invocation) { run_export(invocation, *request); }};
}

}  // namespace ghostwalk::cli
