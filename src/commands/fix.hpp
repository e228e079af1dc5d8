// The fix command: the fewest new passages that remove what a check finds.
#pragma once

#include "commands/job.hpp"
#include "report/fix_report.hpp"

namespace ghostwalk::commands {

struct FixRequest : LevelRequest {
  FixOptions options{};
  std::optional<std::uint32_t> effort{};  ///< In place of the options' own.
  std::vector<Dismissal> ignored{};
};

Options options_of(FixRequest& request);

Result<render::FixReport> fix(const Level& level, const FixRequest& request, const Caller& caller);

std::unique_ptr<Job> fix_job();

}  // namespace ghostwalk::commands
