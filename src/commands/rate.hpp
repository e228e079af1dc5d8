// The rate command: how hard a level is.
#pragma once

#include "commands/run.hpp"
#include "report/rate_report.hpp"

namespace ghostwalk::commands {

struct RateRequest : GameRequest {
  std::optional<std::uint32_t> games{};  ///< For each skill.
};

Options options_of(RateRequest& request);

/// The level must outlive the report.
Result<render::RateReport> rate(const Level& level, const RateRequest& request,
                                const Caller& caller);

std::unique_ptr<Job> rate_job();

}  // namespace ghostwalk::commands
