// What the commands have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/input.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own.
class App;
class Option;
}  // namespace CLI

namespace ghostwalk::cli {

/// The options of every command.
struct Common {
  bool json = false;
  std::vector<std::string> outputs;
  std::uint32_t seed = 1;
  bool has_seed = false;  ///< The user gave it.
  unsigned threads = 0;   ///< 0 for all cores.
};

/// Declares a command's options. Those that it is given must outlive the parse.
class Command {
 public:
  Command(CLI::App& program, const std::string& name, const std::string& summary);

  /// `take` parses the value, and throws a Refusal if it is bad.
  using Take = std::function<void(std::string_view option, const std::string& value)>;
  CLI::Option* option(const std::string& name, const std::string& value_name,
                      const std::string& help, const Take& take);

  void flag(const std::string& name, const std::string& help, bool& is_set);
  void files(const std::string& name, const std::string& help, std::vector<std::string>& names);

  /// MAZE..., and the options that say how to read them.
  void mazes(MazeInputs& inputs);

  /// The options that choose a level's ghosts and its difficulty.
  void cast(Overrides& overrides, Opening& opening);

  /// Adds the common options, where `kinds` are the files that -o writes, and says what to run.
  void finish(Common& common, const std::string& kinds, const std::function<void()>& run);

 private:
  CLI::App* app_;
};

void add_heat(CLI::App& program);
void add_info(CLI::App& program);
void add_rng(CLI::App& program);
void add_run(CLI::App& program);

}  // namespace ghostwalk::cli
