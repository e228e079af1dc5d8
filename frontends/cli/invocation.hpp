// What the command line does with its arguments, whichever system has parsed them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "commands/table.hpp"

namespace ghostwalk::cli {

enum ExitStatus : int { status_done, status_fault, status_refused, status_failed };

inline constexpr std::string_view program_summary =
    "Works out exactly where a maze game's ghosts go.";

struct Invocation {
  std::vector<std::string> mazes{};

  /// What was given for each option. A flag has one empty value, and a file its name.
  std::map<std::string, std::vector<std::string>> values{};

  [[nodiscard]] bool has(const std::string& option) const { return values.contains(option); }

  [[nodiscard]] std::vector<std::string> all(const std::string& option) const {
    return has(option) ? values.at(option) : std::vector<std::string>{};
  }
};

std::string maze_help();

/// Returns the command's options with `json` and `output`, for a parser. They cannot be set.
commands::Options flags_of(const commands::Command& command);

ExitStatus perform(const commands::Command& command, Invocation invocation);

inline constexpr std::string_view erase_line = "\r\x1b[K";

/// Returns a bar that takes the place of the terminal's last line.
std::string progress_line(std::string_view task, double fraction);

/// Says why on standard error. A script that asked for JSON gets it in that form too.
ExitStatus report_refusal(const Error& error, bool as_json);

/// Says what went wrong that was no fault of the input, such as a full disk.
ExitStatus report_failure(std::string_view message);

}  // namespace ghostwalk::cli
