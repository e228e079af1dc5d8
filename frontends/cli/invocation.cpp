#include "cli/invocation.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "cli/export.hpp"
#include "cli/output.hpp"
#include "commands/memory.hpp"
#include "flags.hpp"
#include "model/built_in.hpp"
#include "read/files.hpp"
#include "report/json_report.hpp"

namespace ghostwalk::cli {
namespace {

using commands::Job;
using commands::Option;

std::vector<std::string> extensions_of(const Job& job) {
  std::vector<std::string> extensions;
  for (const commands::OutputFile& file : job.files) extensions.push_back(file.name);
  return extensions;
}

/// Refuses inputs that clash with one another or with an output, before it reads any of them.
void set_options(const commands::Options& options, const Invocation& invocation) {
  std::vector<std::string> inputs = invocation.mazes;
  for (const Option& option : options) {
    for (const std::string& value : invocation.all(option.name)) {
      option.file_bytes > 0 ? inputs.push_back(value)
                            : or_refuse(option.set(value), as_flag({option.name}));
    }
  }
  if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
    refuse("-", "standard input holds one file. Name it once.");
  }
  for (const std::string& output : invocation.all("output")) refuse_if_among(output, inputs);
  for (const Option& option : options) {
    if (option.file_bytes == 0) continue;
    for (const std::string& path : invocation.all(option.name)) {
      const std::string name = display_name(path);
      or_refuse(option.set(or_refuse(read_file(path, option.file_bytes, option.help + "."), name)),
                name);
    }
  }
}

OutputFiles files_by_extension(const Job& job, const std::vector<std::string>& names) {
  OutputFiles files;
  for (const std::string& name : names) {
    const commands::OutputFile* const file = job.file(extension_of(name));
    if (file == nullptr) {
      std::vector<std::string> kinds = extensions_of(job);
      std::sort(kinds.begin(), kinds.end());
      refuse(name, fmt::format("this command cannot write that kind of file. End the name in {}.",
                               fmt::join(kinds, " or ")));
    }
    files.add(name, file->write);
  }
  return files;
}

void prepare(Job& job, const Invocation& invocation, std::string source) {
  commands::Plan plan{.spell = as_flag,
                      .mazes = invocation.mazes,
                      .is_for_programs = invocation.has("json"),
                      .source = std::move(source)};
  for (const std::string& maze : invocation.mazes) plan.maze_words.push_back(maze_word(maze));
  for (const std::string& name : invocation.all("output")) {
    plan.extensions.push_back(extension_of(name));
  }
  const std::optional<Error> error = job.prepare(plan);
  if (error) or_refuse(error, error->file.empty() ? "-o" : error->file);
}

void run_job(Job& job, const Invocation& invocation) {
  std::optional<Error> error;
  with_progress_line([&](const ShowProgress& show) {
    error = job.run({as_flag, [&](const std::string& task) {
                       Work work{commands::available_memory()};
                       if (show) work.progress = [=](double fraction) { show(task, fraction); };
                       work.report(0);
                       return work;
                     }});
  });
  if (!error) return;
  // The fault of an option's files is said to be theirs.
  for (const Option& option : job.options) {
    if (option.file_bytes == 0 || option.name != error->option || !invocation.has(option.name))
      continue;
    error->file = fmt::format("{}", fmt::join(invocation.all(option.name), " + "));
    error->option.clear();
  }
  refuse(*error);
}

void say_notes(Job& job) {
  for (const std::string& note : std::exchange(job.notes, {})) say(note);
}

}  // namespace

std::string maze_help() {
  return "Source code, JSON, text, CSV, a Godot or Unity scene, Tiled, LDtk, PNG\nor a .toml level "
         "file; - for standard input;\nor one of " +
         list_names(built_in_levels) + " (default: classic)";
}

commands::Options flags_of(const commands::Command& command) {
  const std::unique_ptr<Job> job = command.start();
  commands::Options options = job->options;
  options.insert(options.end() - 1,
                 typed(commands::ValueType::flag,
                       {"json", "", "Print JSON, one object a line, in place of text", nullptr}));
  const std::vector<std::string> kinds = extensions_of(*job);
  options.push_back({"output", "FILE",
                     fmt::format("Also write a {} or {}{} file; may be repeated",
                                 fmt::join(kinds.begin(), kinds.end() - 1, ", "), kinds.back(),
                                 command.name == "export" ? ", or a folder" : ""),
                     nullptr, nullptr, true});
  for (Option& option : options) option.set = nullptr, option.values = nullptr;
  return options;
}

ExitStatus perform(const commands::Command& command, Invocation invocation) {
  if (command.takes_mazes && invocation.mazes.empty()) invocation.mazes = {"classic"};
  const std::unique_ptr<Job> job = command.start();
  set_options(job->options, invocation);
  const bool is_export = command.name == "export";
  const std::vector<std::string> outputs = invocation.all("output");
  OutputFiles files = is_export ? OutputFiles{} : files_by_extension(*job, outputs);
  if (is_export) refuse_export(*job, invocation);
  prepare(*job, invocation, is_export ? link_source(invocation) : "");

  job->on_threads([&] {
    // Every maze is read before any work starts, so that a bad one is refused at once.
    for (const std::string& name : invocation.mazes) {
      job->levels.push_back(or_refuse(load_level(name, job->reading()), display_name(name)));
      files.protect(job->levels.back().other_files);
    }
    run_job(*job, invocation);
    say_notes(*job);
    if (is_export) files = exported_files(*job, invocation);
    // The files go first, since a closed pipe, as after `| head`, ends the program.
    files.write();
    say_notes(*job);
    if (is_export && !outputs.empty()) return;
    print(invocation.has("json") ? job->json() : job->text(detect_terminal()));
  });
  return job->has_fault() ? status_fault : status_done;
}

std::string progress_line(std::string_view task, double fraction) {
  constexpr int width = 20;
  const std::string done(static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) * width), '#');
  return fmt::format("{}[{:.<{}}] {:3.0f}% {}", erase_line, done, width, fraction * 100, task);
}

ExitStatus report_refusal(const Error& error, bool as_json) {
  say(printable(describe(error, as_flag)));
  print_to_stderr(draw_readings(error.readings, as_flag));
  if (as_json) print(render::error_json(error, as_flag));
  return status_refused;
}

ExitStatus report_failure(std::string_view message) {
  say(printable(message));
  return status_failed;
}

}  // namespace ghostwalk::cli
