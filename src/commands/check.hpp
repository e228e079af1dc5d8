// The check command: a level's faults, and where its ghosts never go.
#pragma once

#include "analysis/check.hpp"
#include "commands/job.hpp"

namespace ghostwalk::commands {

struct CheckRequest : LevelRequest {
  CheckScope scope{};
};

Option ghost_option(std::string help, std::optional<std::string>& ghost);
Option ignore_option(std::vector<Dismissal>& ignored);
Options options_of(CheckRequest& request);

/// Refuses a request that makes no sense, or that does not fit the level. It is quick.
std::optional<Error> refuse(const Level& level, const CheckRequest& request);

/// The level must outlive the report.
Result<CheckReport> check(const Level& level, const CheckRequest& request, const Caller& caller);

std::unique_ptr<Job> check_job();

}  // namespace ghostwalk::commands
