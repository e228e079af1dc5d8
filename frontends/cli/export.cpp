#include "cli/export.hpp"

#include <fmt/ranges.h>

#include "commands/export.hpp"
#include "export/c_header.hpp"
#include "read/disk.hpp"

namespace ghostwalk::cli {
namespace {

using disk::Entry;
using disk::entry_at;

bool is_c64(const commands::Job& job) {
  const std::vector<OptionValue> options = given(job.options);
  return std::find(options.begin(), options.end(), OptionValue{"to", "c64"}) != options.end();
}

std::string inside(const std::string& folder, std::string_view name) {
  return (folder.empty() || folder.ends_with('/') ? folder : folder + "/") + std::string{name};
}

/// The library's folder is ours to replace. The game's files are the user's once they exist.
void add_project(const commands::Job& job, const std::string& folder, OutputFiles& files) {
  const std::string library = inside(folder, commands::c64_library_folder);
  if (entry_at(library) >= Entry::file && entry_at(inside(library, "rules.inc")) < Entry::file &&
      !is_empty_folder(library)) {
    refuse(library, "this is in the way of the library. Choose another folder.");
  }
  if (const std::optional<Error> error = make_folder(library, true)) {
    refuse(folder, error->message + ". Choose another folder.");
  }
  std::vector<std::string> kept;
  for (const auto& [name, write] : job.files) {
    const std::string path = inside(folder, name);
    const bool is_users = !path.starts_with(library + "/") && entry_at(path) != Entry::nothing;
    is_users ? kept.push_back(name) : files.add(path, write);
  }
  if (!kept.empty()) say(fmt::format("kept your own {}.", fmt::join(kept, ", ")));
}

/// A folder gets files named after the maze. PRISM's come in threes, so for them a name with no
/// extension is a folder too.
void add_files(const commands::Job& job, const std::string& maze, const std::string& path,
               OutputFiles& files) {
  const bool is_set = job.files.size() > 1;
  const std::string own = path.substr(path.size() - extension_of(path).size());
  const bool is_folder = entry_at(path) == Entry::folder || path.empty() || path.ends_with('/') ||
                         (is_set && own.empty());
  if (is_folder) make_folder(path, false);  // Any fault is reported with the first file.
  const std::string stem = is_folder ? inside(path, render::identifier_for(maze))
                                     : path.substr(0, path.size() - own.size());
  // To name a file that exists is to ask for it to be replaced, and the rest of its set too.
  const bool replaces = !is_folder && job.file(own) != nullptr && entry_at(path) >= Entry::file;
  for (const auto& [extension, write] : job.files) {
    const std::string file = is_folder || is_set ? stem + extension : path;
    files.add(file, write, replaces || file == path);
  }
}

}  // namespace

void refuse_export(const commands::Job& job, const Invocation& invocation) {
  if (invocation.has("json")) refuse("--json", "export writes only what --to names. Leave it out.");
  if (is_c64(job) && !invocation.has("output")) {
    refuse("--to", "c64 is a project of several files. Add -o FOLDER.");
  }
  if (invocation.has("link") && invocation.all("output").size() > 1) {
    refuse("--link", "a link starts from one folder. Give one output.");
  }
}

std::string link_source(const Invocation& invocation) {
  const std::string& maze = invocation.mazes.front();
  if (!invocation.has("link") || maze == "-" || entry_at(maze) != Entry::file) return "";
  if (!invocation.has("output")) return maze;
  const std::string output = invocation.all("output").front();
  return relative_path(maze, entry_at(output) == Entry::folder ? output : folder_of(output));
}

OutputFiles exported_files(const commands::Job& job, const Invocation& invocation) {
  OutputFiles files;
  for (const std::string& output : invocation.all("output")) {
    is_c64(job) ? add_project(job, output, files)
                : add_files(job, invocation.mazes.front(), output, files);
  }
  files.protect(invocation.mazes);
  files.protect(job.levels.front().other_files);
  return files;
}

}  // namespace ghostwalk::cli
