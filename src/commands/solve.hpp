// The solve command: finds a way to play a level.
#pragma once

#include "commands/run.hpp"
#include "report/solve_report.hpp"

namespace ghostwalk::commands {

struct SolveRequest : GameRequest {
  std::optional<std::uint32_t> effort{};  ///< Times the usual amount of search.
};

Option effort_option(std::optional<std::uint32_t>& effort);
Options options_of(SolveRequest& request);

/// The level must outlive the report.
Result<render::SolveReport> solve(const Level& level, const SolveRequest& request,
                                  const Caller& caller);

std::unique_ptr<Job> solve_job();

}  // namespace ghostwalk::commands
