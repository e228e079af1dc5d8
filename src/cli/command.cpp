#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include "analysis/parallel.hpp"
#include "cli/values.hpp"
#include "level/built_in.hpp"

namespace ghostwalk::cli {
namespace {

constexpr std::uint64_t max_threads = 256;

}  // namespace

Command::Command(CLI::App& program, const std::string& name, const std::string& summary)
    : app_(program.add_subcommand(name, summary)) {}

CLI::Option* Command::option(const std::string& name, const std::string& value_name,
                             const std::string& help, const Take& take) {
  return app_
      ->add_option_function<std::string>(
          name, [=](const std::string& value) { take(name, value); }, help)
      ->type_name(value_name);
}

void Command::flag(const std::string& name, const std::string& help, bool& is_set) {
  app_->add_flag(name, is_set, help);
}

void Command::files(const std::string& name, const std::string& help,
                    std::vector<std::string>& names) {
  app_->add_option(name, names, help)->type_name("FILE");
}

void Command::mazes(MazeInputs& inputs) {
  app_->add_option(
          "MAZE", inputs.names,
          fmt::format(
              "A text, .lay or .map file; - for standard input; or one of\n{} (default: classic)",
              list_names(built_in_levels)))
      ->type_name("");
  option("--rules", "PRESET", list_presets() + " (default: fair; for classic, arcade)",
         [&](std::string_view name, const std::string& value) {
           inputs.overrides.preset = find_preset(value);
           if (inputs.overrides.preset) return;
           throw Refusal{name, fmt::format("'{}' is not one of {}.", value, list_presets())};
         });
  option("--wrap", "EDGES", "Which edges join: auto (default), " + list_names(wrap_names),
         [&](std::string_view name, const std::string& value) {
           if (lower_case(value) != "auto") {
             inputs.wrap = parse_name(name, value, wrap_names, ", auto");
           }
         });
  const auto take_list = [&inputs](WallList::Names names) {
    return [&inputs, names](std::string_view name, const std::string& value) {
      inputs.reading.walls = WallList{names, or_refuse(CharacterList::parse(value), name)};
    };
  };
  CLI::Option* const walls =
      option("--walls", "LIST", "The characters that are wall, as in '#,X,0-9'; the rest are open",
             take_list(WallList::Names::walls));
  option("--floor", "LIST", "The characters that are open, as in '.,space'; the rest are wall",
         take_list(WallList::Names::floor))
      ->excludes(walls);
  option("--skip-lines", "N", "Ignore the first N lines of the file",
         [&](std::string_view name, const std::string& value) {
           inputs.reading.skip_lines = parse_count(name, value, 0, UINT32_MAX);
         });
}

void Command::cast(Overrides& overrides, Opening& opening) {
  option(
      "--ghosts", "LIST",
      "The cast, as in 'blinky,phantom*3', from\n" + list_characters() + " (default: the preset's)",
      [&](std::string_view name, const std::string& value) {
        overrides.cast = or_refuse(parse_cast(value), name);
      });
  option("--whim", "N", "Each ghost ignores its rule N times in 256 (default: 0)",
         [&](std::string_view name, const std::string& value) {
           overrides.whim = static_cast<std::uint16_t>(parse_count(name, value, 0, max_whim));
         });
  option("--level", "N", "The row of the tables of speeds and times (default: 1)",
         [&](std::string_view name, const std::string& value) {
           opening.level = static_cast<std::uint32_t>(parse_count(name, value, 1, UINT32_MAX));
         });
}

void Command::finish(Common& common, const std::string& kinds, const std::function<void()>& run) {
  flag("--json", "Print JSON, one object a line, in place of text", common.json);
  app_->add_option("-o,--output", common.outputs,
                   "Also write a " + kinds + " file; may be repeated")
      ->type_name("FILE")
      ->allow_extra_args(false);
  option("--seed", "N", "The seed of whatever is sampled (default: 1)",
         [&](std::string_view name, const std::string& value) {
           common.seed = static_cast<std::uint32_t>(parse_count(name, value, 0, UINT32_MAX));
           common.has_seed = true;
         });
  option("--threads", "N", "Default: all cores. Results do not depend on it",
         [&](std::string_view name, const std::string& value) {
           common.threads = static_cast<unsigned>(parse_count(name, value, 1, max_threads));
         });
  app_->callback(
      [&common, run] { common.threads == 0 ? run() : with_threads(common.threads, run); });
}

}  // namespace ghostwalk::cli
