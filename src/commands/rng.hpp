// The rng command: how each random source's draws fall.
#pragma once

#include "commands/job.hpp"
#include "report/rng_report.hpp"

namespace ghostwalk::commands {

struct RngRequest {
  std::vector<std::string> rom_chips{};  ///< Their bytes, in address order. None for the table.
  std::optional<std::uint32_t> seed{};   ///< Every command takes one, though this samples nothing.
};

Result<render::RngReport> rng(const RngRequest& request);
std::unique_ptr<Job> rng_job();

}  // namespace ghostwalk::commands
