// A package's request: the fields that it has added, and the outputs that it may now ask for.
#pragma once

#include <exception>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bindings/bindings.h"
#include "commands/options.hpp"
#include "flags.hpp"
#include "model/errors.hpp"
#include "model/level.hpp"

namespace ghostwalk::bindings {

/// Returns the options of a game, bound to a request.
commands::Options game_options(commands::LevelRequest& request);

/// No exception may reach a package. A failed allocation is the only one that our code lets by.
template <class T>
T unless_out_of_memory([[maybe_unused]] const T& otherwise, const auto& job) {
#if __cpp_exceptions
  try {
    return job();
  } catch (const std::exception&) {
    return otherwise;
  }
#else
  return job();
#endif
}

}  // namespace ghostwalk::bindings

struct gwb_request {
  using Output = std::function<ghostwalk::Result<std::string>()>;

  std::string maze = "classic";
  std::optional<std::string> maze_text;
  std::map<std::string, std::string> side_files;  ///< By the paths that the maze's file gives.
  std::vector<ghostwalk::OptionValue> options;
  ghostwalk::Spell spell = ghostwalk::as_flag;
  bool is_incomplete = false;                   ///< There was no memory for a field.
  mutable std::set<std::string> missing_files;  ///< Side files that were wanted and not given.

  /// Each is made only when it is asked for, and keeps alive what it is made from.
  std::map<std::string, Output> outputs;
  std::string last_output;

  /// Sets every option that was added. One that is not among these is refused.
  [[nodiscard]] std::optional<ghostwalk::Error> set_all(
      const ghostwalk::commands::Options& known) const;

  [[nodiscard]] ghostwalk::Result<ghostwalk::Level> level(
      const ghostwalk::ReadOptions& reading) const;

  /// Does a job in place of the last. Its error, or a lack of memory, becomes the outputs.
  bool attempt(const std::function<std::optional<ghostwalk::Error>()>& job);
};
