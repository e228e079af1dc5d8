#include "cli/posix/program.hpp"

#include <algorithm>
#include <csignal>
#include <exception>
#include <new>

#include <CLI/CLI.hpp>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "flags.hpp"

namespace ghostwalk::cli {
namespace {

void add_flag(CLI::App& app, const commands::Option& option, Invocation& invocation) {
  const std::string flag = (option.name == "output" ? "-o," : "") + as_flag({option.name});
  const auto take = [name = option.name, &invocation](const std::vector<std::string>& values) {
    invocation.values[name] = values;
  };
  CLI::Option* added = nullptr;
  if (option.value_name.empty()) {
    added = app.add_flag_callback(
        flag, [take] { take({""}); }, option.help);
  } else if (option.repeats) {
    added = app.add_option_function<std::vector<std::string>>(flag, take, option.help)
                ->allow_extra_args(option.file_bytes > 0);
  } else {
    added = app.add_option_function<std::string>(
        flag, [take](const std::string& value) { take({value}); }, option.help);
  }
  added->type_name(option.value_name);
  if (!option.group.empty()) added->group(option.group);
}

int parse_and_perform(int argc, char** argv) {
  CLI::App program{std::string{program_summary}, "ghostwalk"};
  program.set_version_flag("--version", "ghostwalk " GHOSTWALK_VERSION);
  program.require_subcommand(0, 1);
  Invocation invocation;
  for (const commands::Command& command : commands::all_commands()) {
    CLI::App& app =
        *program.add_subcommand(std::string{command.name}, std::string{command.summary});
    if (command.takes_mazes) app.add_option("MAZE", invocation.mazes, maze_help())->type_name("");
    for (const commands::Option& option : flags_of(command)) add_flag(app, option, invocation);
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> named = program.get_subcommands();
    refuse("", error.what() + std::string{". See 'ghostwalk "} +
                   (named.empty() ? "" : named.front()->get_name() + " ") + "--help'.");
  }
  for (const CLI::App* const named : program.get_subcommands()) {
    return perform(*commands::find_command(named->get_name()), invocation);
  }
  print_to_stderr(program.help() + "Try 'ghostwalk heat'.\n");
  return status_refused;
}

int run_or_refuse(int argc, char** argv) {
  const bool as_json = std::find(argv, argv + argc, std::string_view{"--json"}) != argv + argc;
  try {
    return parse_and_perform(argc, argv);
  } catch (const Error& error) {
    return report_refusal(error, as_json);
  } catch (const std::bad_alloc&) {
    return report_refusal(out_of_memory(), as_json);
  }
}

}  // namespace

void refuse(const Error& error) {
  throw Error{error};
}

void fail(const std::string& message) {
  throw std::runtime_error{message};
}

}  // namespace ghostwalk::cli

int gwb_main(int argc, char** argv) {
  using namespace ghostwalk;
  // Past a limit on file size, fail the write and clear up, instead of dying in the middle.
  std::signal(SIGXFSZ, SIG_IGN);
  cli::remove_drafts_on_signals();
  try {
    return cli::run_or_refuse(argc, argv);
  } catch (const std::exception& error) {
    return cli::report_failure(error.what());
  }
}
