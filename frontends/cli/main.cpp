#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <exception>
#include <new>
#include <span>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "model/text.hpp"
#include "report/json_report.hpp"

namespace {

constexpr int status_fault = 1;
constexpr int status_refused = 2;
constexpr int status_failed = 3;

int fail(int status, std::string_view message) {
  std::fprintf(stderr, "ghostwalk: %s\n", ghostwalk::printable(message).c_str());
  return status;
}

/// A script that asked for JSON gets the refusal in that form too.
int refuse(const ghostwalk::Error& error, std::span<char*> arguments) {
  using namespace ghostwalk;
  if (std::find(arguments.begin(), arguments.end(), std::string_view{"--json"}) !=
      arguments.end()) {
    std::fputs(render::error_json(error, as_flag).c_str(), stdout);
  }
  fail(status_refused, describe(error, as_flag));
  std::fputs(draw_readings(error.readings, as_flag).c_str(), stderr);
  return status_refused;
}

int run(int argc, char** argv) {
  CLI::App program{"Works out exactly where a maze game's ghosts go.", "ghostwalk"};
  program.set_version_flag("--version", "ghostwalk " GHOSTWALK_VERSION);
  program.require_subcommand(0, 1);
  using namespace ghostwalk::cli;
  const std::array all{check_command(), export_command(), fix_command(),
                       heat_command(),  info_command(),   rate_command(),
                       rng_command(),   run_command(),    solve_command()};
  for (const Command& command : all) add_command(program, command);
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> commands = program.get_subcommands();
    throw Refusal{"", fmt::format("{}. See 'ghostwalk {}--help'.", error.what(),
                                  commands.empty() ? "" : commands.front()->get_name() + " ")};
  }
  if (!program.get_subcommands().empty()) return 0;
  std::fprintf(stderr, "%sTry 'ghostwalk heat'.\n", program.help().c_str());
  return status_refused;
}

}  // namespace

int main(int argc, char** argv) {
  // Past a limit on file size, fail the write and clear up, instead of dying in the middle.
  std::signal(SIGXFSZ, SIG_IGN);
  ghostwalk::cli::remove_drafts_on_signals();
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  try {
    return run(argc, argv);
  } catch (const ghostwalk::cli::FaultFound&) {
    return status_fault;
  } catch (const ghostwalk::cli::Refusal& refusal) {
    return refuse(refusal.error, arguments);
  } catch (const std::bad_alloc&) {
    return refuse({ghostwalk::ErrorCode::out_of_memory,
                   "out of memory. Crop the maze or scale it down, or free some memory."},
                  arguments);
  } catch (const std::exception& error) {
    return fail(status_failed, error.what());
  }
}
