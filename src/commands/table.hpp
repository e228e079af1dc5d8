// The one table of commands, from which the command line and the packages take theirs.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "commands/job.hpp"

namespace ghostwalk::commands {

struct Command {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Job> (*make_job)();
  bool takes_mazes = true;

  /// Returns a new job. Its last option is `threads`.
  [[nodiscard]] std::unique_ptr<Job> start() const;
};

std::span<const Command> all_commands();

/// Returns null if there is no such command.
const Command* find_command(std::string_view name);

}  // namespace ghostwalk::commands
