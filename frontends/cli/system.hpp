// What the command line needs of its system, besides read/disk.hpp. posix/ has it for the native
// program, and node/ for the npm package. A fault in printing ends the program.
#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "commands/caller.hpp"
#include "report/maps/terminal.hpp"

namespace ghostwalk::cli {

/// Ends the program as `report_refusal` says.
[[noreturn]] void refuse(const Error& error);

/// Ends the program as `report_failure` says.
[[noreturn]] void fail(const std::string& message);

void print(std::string_view text);
void print_to_stderr(std::string_view text);

/// Describes standard output. It has colours only on a terminal, and never under NO_COLOR.
render::Terminal detect_terminal();

/// Shows a task's progress in one line on standard error, if that is a terminal. The line appears
/// only once the work has taken a while, and is erased at the end. Any thread may call `show`.
using ShowProgress = std::function<void(const std::string& task, double fraction)>;
void with_progress_line(const std::function<void(const ShowProgress& show)>& work);

/// Returns the path from the root, with links followed as far as it exists. Here and below, an
/// error's message is the system's reason.
Result<std::string> real_path(const std::string& path);

/// Returns the way to a file from a folder.
std::string relative_path(const std::string& path, const std::string& folder);

/// The input may be "-".
bool is_same_file(const std::string& output, const std::string& input);

bool is_writable(const std::string& path);
bool is_empty_folder(const std::string& path);
std::optional<Error> make_folder(const std::string& path, bool with_parents);

/// Writes beside the target, and renames that.
std::optional<Error> replace_file(const std::string& target,
                                  const std::function<void(std::ostream&)>& write);

}  // namespace ghostwalk::cli
