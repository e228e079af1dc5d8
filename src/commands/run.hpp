// The run command: plays a level in the runtime.
#pragma once

#include "commands/goal.hpp"
#include "commands/job.hpp"
#include "report/run_report.hpp"

namespace ghostwalk::commands {

/// Which game to play, whoever plays it.
struct GameRequest : LevelRequest {
  GoalRequest goal{};
  std::vector<std::string> rom_chips{};  ///< Their bytes, in address order.
};

void add_game_options(Options& options, GameRequest& request);

/// Returns the report of a game that has no player yet, and has not been played.
Result<render::RunReport> prepare(const Level& level, const GameRequest& request, Spell spell);

struct RunRequest : GameRequest {
  std::optional<Recording> input{};
  std::optional<Skill> skill{};
  std::optional<std::uint32_t> frames{};  ///< The most to play, in place of the player's own limit.
  std::optional<PlayerPlace> player{};    ///< He stands still there.
  std::vector<Pose> placement{};
};

Options options_of(RunRequest& request);

/// The level must outlive the report, whose Run can be played again to watch it.
Result<render::RunReport> run(const Level& level, const RunRequest& request, const Caller& caller);

std::unique_ptr<Job> run_job();

}  // namespace ghostwalk::commands
