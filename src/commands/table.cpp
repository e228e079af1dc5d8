#include "commands/table.hpp"

#include <array>

#include "commands/check.hpp"
#include "commands/export.hpp"
#include "commands/fix.hpp"
#include "commands/heat.hpp"
#include "commands/info.hpp"
#include "commands/rate.hpp"
#include "commands/rng.hpp"
#include "commands/solve.hpp"

namespace ghostwalk::commands {
namespace {

constexpr std::uint64_t max_threads = 256;

constexpr auto command_table = std::to_array<Command>({
    {"check", "Find a level's faults, and prove where its ghosts never go", check_job},
    {"export", "Write a level as text, TOML, C or a C64 project, or its Markov chain", export_job},
    {"fix", "Find the fewest new passages that remove what check finds", fix_job},
    {"heat", "Show where ghosts spend their time, or what guards watch", heat_job},
    {"info", "Show how a maze is understood: its playfield and tunnels", info_job},
    {"rate", "Estimate how hard levels are, with automatic players of three skills", rate_job},
    {"rng", "Show how often each random source draws each direction", rng_job, false},
    {"run", "Play a level, from recorded input or with an automatic player", run_job},
    {"solve", "Find a route through a level, or prove that there is none", solve_job},
});

}  // namespace

std::unique_ptr<Job> Command::start() const {
  std::unique_ptr<Job> job = make_job();
  job->options.push_back(count_option("threads", "N",
                                      "Default: all cores. Results do not depend on it",
                                      job->threads, 1, max_threads));
  return job;
}

std::span<const Command> all_commands() {
  return command_table;
}

const Command* find_command(std::string_view name) {
  for (const Command& command : command_table) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

}  // namespace ghostwalk::commands
