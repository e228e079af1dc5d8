// The heat command: where ghosts spend their time.
#pragma once

#include "commands/job.hpp"
#include "report/heat_report.hpp"

namespace ghostwalk::commands {

struct HeatRequest : LevelRequest {
  std::optional<std::string> ghost{};  ///< A hunter, in place of the frightened walk.
  std::optional<PlayerPlace> player{};
  Starts starts{};
  std::optional<std::uint64_t> steps{};  ///< If unset, the long run.
  bool ranks = false;                    ///< Solve every source and turn rule.
  std::optional<std::uint64_t> simulated_steps{};
  bool watches = false;      ///< Show what guards see, in place of where ghosts go.
  bool opens_doors = false;  ///< For that. Every other map has them open anyway.

  /// A walk to show beside the first. Without one, a bare maze with no walk named gets the
  /// arcade's.
  std::optional<Frightened> other_walk{};
  bool is_for_programs = false;  ///< Nobody will look at the result, so no walk goes beside it.
};

Options options_of(HeatRequest& request);

/// Refuses a request that makes no sense, or that does not fit the level. It is quick.
std::optional<Error> refuse(const Level& level, const HeatRequest& request);

/// The level must outlive the report.
Result<render::HeatReport> heat(const Level& level, const HeatRequest& request,
                                const Caller& caller);

/// Shows `watch` each step up to the request's `steps`, which must be set.
std::optional<Error> follow_heat(const Level& level, HeatRequest request, const StepWatch& watch);

std::unique_ptr<Job> heat_job();

}  // namespace ghostwalk::commands
