// Turns a command's table of options into flags, and loads the files that they name.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/refusal.hpp"
#include "commands/caller.hpp"
#include "commands/export.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own.
class App;
}  // namespace CLI

namespace ghostwalk::cli {

/// What only a command line has: the names of files, and how to print.
struct Invocation {
  std::vector<std::string> mazes{};
  std::vector<std::string> outputs{};
  std::map<std::string, std::vector<std::string>> files{};  ///< By the option that names them.
  bool json = false;

  /// Reads every maze before any work starts, so that a bad one is refused at once. So is an output
  /// that would replace a file that one of them names.
  [[nodiscard]] std::vector<Level> load_levels(const ReadOptions& reading,
                                               const OutputFiles& written) const;

  /// Returns the value, or throws a Refusal that names the files at fault.
  template <class T>
  T take(Result<T> result, const std::string& maze) const {
    if (result) return *std::move(result);
    Error error = result.error();
    const auto named = files.find(error.option);
    if (named == files.end()) throw Refusal{maze, error};
    error.option.clear();
    throw Refusal{fmt::format("{}", fmt::join(named->second, " + ")), error};
  }

  /// Refuses several mazes, for the reason given.
  void insist_on_one_maze(std::string_view reason) const {
    if (mazes.size() > 1) throw Refusal{mazes[1], fmt::format("{}. Name just one.", reason)};
  }
};

struct Command {
  std::string name;
  std::string summary;
  std::string output_kinds;   ///< The files that -o writes, for help.
  commands::Options options;  ///< They are bound to a request that `run` keeps alive.
  std::function<void(const Invocation&)> run;
  bool takes_mazes = true;
};

void add_command(CLI::App& program, const Command& command);

/// Says on standard error what an export leaves out.
void print_notes(const commands::Export& exported);

Command check_command();
Command export_command();
Command fix_command();
Command heat_command();
Command info_command();
Command rate_command();
Command rng_command();
Command run_command();
Command solve_command();

}  // namespace ghostwalk::cli
