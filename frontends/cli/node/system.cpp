// The command line's system and disk in the npm package. web/cli/system.ts is the other side.
#include <sstream>
#include <utility>

#include "bindings/commands.hpp"
#include "cli/invocation.hpp"
#include "cli/system.hpp"
#include "read/disk.hpp"

/// Puts its answer where `systemAnswer` says, and returns false if that is the reason for a
/// failure.
extern "C" [[clang::import_module("host"), clang::import_name("system")]] bool host_system(
    const char* call, std::size_t call_bytes, const char* first, std::size_t first_bytes,
    const char* second, std::size_t second_bytes);

namespace ghostwalk {
namespace {

std::string system_answer;
bool refuses_in_json = false;

Result<std::string> ask_node(std::string_view call, std::string_view first = {},
                             std::string_view second = {}) {
  const bool is_done = host_system(call.data(), call.size(), first.data(), first.size(),
                                   second.data(), second.size());
  std::string answer = std::exchange(system_answer, {});
  if (is_done) return answer;
  return Error{ErrorCode::unreadable, std::move(answer)};
}

render::Json ask_for_json(std::string_view call, std::string_view first = {},
                          std::string_view second = {}) {
  return render::Json::parse(*ask_node(call, first, second));
}

/// A question that the system cannot answer counts as no.
bool is_so(std::string_view call, std::string_view first, std::string_view second = {}) {
  const Result<std::string> answer = ask_node(call, first, second);
  return answer && *answer == "true";
}

[[noreturn]] void exit_node(cli::ExitStatus status) {
  // Node throws, which leaves the module for good.
  static_cast<void>(ask_node("exit", std::to_string(status)));
  std::abort();
}

render::Json describe_usage() {
  const auto describe = [](const commands::Command& command) {
    return render::Json{{"name", command.name},
                        {"summary", command.summary},
                        {"mazeHelp", command.takes_mazes ? cli::maze_help() : ""},
                        {"options", bindings::describe_fields(cli::flags_of(command))}};
  };
  return {{"summary", cli::program_summary},
          {"version", GHOSTWALK_VERSION},
          {"commands", render::list_of(commands::all_commands(), describe)}};
}

}  // namespace

namespace disk {

Entry entry_at(const std::string& path) {
  constexpr auto entries = std::to_array<Named<Entry>>({{"nothing", Entry::nothing},
                                                        {"broken link", Entry::broken_link},
                                                        {"file", Entry::file},
                                                        {"folder", Entry::folder},
                                                        {"other", Entry::other}});
  const Result<std::string> name = ask_node("entryAt", path);
  return name ? *find_named(*name, entries) : Entry::unknown;
}

Result<std::string> read(const std::string& name, std::size_t limit) {
  Result<std::string> content = ask_node("read", name, std::to_string(limit));
  if (content && content->size() > limit) return Error{ErrorCode::too_large, ""};
  return content;
}

std::string path_beside(const std::string& name, const std::string& path) {
  return *ask_node("pathBeside", name, path);
}

std::string normal_path(const std::string& path) {
  return *ask_node("normalPath", path);
}

}  // namespace disk

namespace cli {

void refuse(const Error& error) {
  exit_node(report_refusal(error, refuses_in_json));
}

void fail(const std::string& message) {
  exit_node(report_failure(message));
}

void print(std::string_view text) {
  static_cast<void>(ask_node("print", "", text));
}

void print_to_stderr(std::string_view text) {
  static_cast<void>(ask_node("printToStderr", "", text));
}

render::Terminal detect_terminal() {
  const render::Json facts = ask_for_json("terminal");
  return {facts["colours"].get<render::Colours>(),
          facts.value("columns", render::Terminal{}.columns)};
}

void with_progress_line(const std::function<void(const ShowProgress& show)>& work) {
  if (!ask_for_json("showsProgress").get<bool>()) return work(nullptr);
  bool is_shown = false;
  work([&](const std::string& task, double fraction) {
    if (*ask_node("isProgressDue") != "true") return;
    is_shown = true;
    print_to_stderr(progress_line(task, fraction));
  });
  if (is_shown) print_to_stderr(erase_line);
}

Result<std::string> real_path(const std::string& path) {
  return ask_node("realPath", path);
}

std::string relative_path(const std::string& path, const std::string& folder) {
  const Result<std::string> way = ask_node("relativePath", path, folder);
  return way ? *way : path;
}

bool is_same_file(const std::string& output, const std::string& input) {
  return is_so("isSameFile", output, input);
}

bool is_writable(const std::string& path) {
  return is_so("isWritable", path);
}

bool is_empty_folder(const std::string& path) {
  return is_so("isEmptyFolder", path);
}

std::optional<Error> make_folder(const std::string& path, bool with_parents) {
  const Result<std::string> made = ask_node(with_parents ? "makeFolders" : "makeFolder", path);
  return made ? std::nullopt : std::optional{made.error()};
}

std::optional<Error> replace_file(const std::string& target,
                                  const std::function<void(std::ostream&)>& write) {
  std::ostringstream out;
  write(out);
  const Result<std::string> done = ask_node("replaceFile", target, out.str());
  return done ? std::nullopt : std::optional{done.error()};
}

extern "C" {

[[clang::export_name("systemAnswer")]] char* room_for_answer(std::size_t bytes) {
  return system_answer.assign(bytes, '\0').data();
}

/// Returns the exit status. Node parses the arguments, and prints any help.
[[clang::export_name("commandLine")]] int command_line(bool as_json, bool ran_out_of_memory) {
  refuses_in_json = as_json;
  if (ran_out_of_memory) refuse(out_of_memory());
  const Result<std::string> parsed = ask_node("parse", render::line(describe_usage()));
  if (!parsed) refuse({ErrorCode::bad_argument, parsed.error().message});
  const render::Json words = render::Json::parse(*parsed);
  Invocation invocation;
  words["mazes"].get_to(invocation.mazes);
  for (const auto& each : words["values"].items())
    each.value().get_to(invocation.values[each.key()]);
  return perform(*commands::find_command(words["command"].get<std::string>()), invocation);
}

}  // extern "C"
}  // namespace cli
}  // namespace ghostwalk
