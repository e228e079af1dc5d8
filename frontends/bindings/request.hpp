// A package's request: the fields that it has added, and the outputs that it may now ask for.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bindings/bindings.h"
#include "commands/options.hpp"
#include "model/level.hpp"

struct gwb_request {
  using Output = std::function<ghostwalk::Result<std::string>()>;

  std::string maze = "classic";
  std::optional<std::string> maze_text;
  std::map<std::string, std::string> side_files;  ///< By the paths that the maze's file gives.
  std::vector<ghostwalk::OptionValue> options;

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
