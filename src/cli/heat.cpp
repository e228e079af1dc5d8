// ghostwalk heat: where frightened ghosts spend their time.
#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/long_run.hpp"
#include "analysis/simulate.hpp"
#include "analysis/steps.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/memory.hpp"
#include "cli/output.hpp"
#include "cli/values.hpp"
#include "render/heat_csv.hpp"
#include "render/json_report.hpp"
#include "render/pictures.hpp"
#include "render/text_report.hpp"

namespace ghostwalk::cli {
namespace {

using render::HeatMap;
using render::HeatReport;

constexpr std::size_t megabyte = 1'000'000;

struct HeatOptions {
  Common common;
  MazeInputs inputs;
  std::optional<Draws> draws;
  std::optional<Turn> turn;
  std::optional<std::uint64_t> steps;
  Start start;
  bool compare = false;
  std::optional<std::uint64_t> simulated_steps;
  std::optional<std::size_t> memory_limit;  ///< Bytes.

  [[nodiscard]] Frightened walk() const {
    const std::optional<Preset>& preset = inputs.overrides.preset;
    const Frightened usual = preset ? preset->rules->fright : arcade_fright;
    return {draws.value_or(usual.draws), turn.value_or(usual.turn)};
  }
};

/// Every named source, and the user's own odds, with every turn rule.
std::vector<Frightened> variants_of(const Frightened& walk) {
  std::vector<Frightened> variants;
  const auto add = [&](const Draws& draws) {
    for (const auto& turn : turn_names) variants.push_back({draws, turn.value});
  };
  for (const auto& source : draws_names) add(source.value);
  if (name_of(walk.draws, draws_names).empty()) add(walk.draws);
  return variants;
}

/// Mirror-image variants tie but for rounding, which must not decide their order.
bool is_less_biased(const HeatMap& first, const HeatMap& second) {
  return std::round(first.summary.bias * 1e10) < std::round(second.summary.bias * 1e10);
}

HeatReport analyse(const Level& level, const HeatOptions& options) {
  ProgressLine progress;
  const auto work_on = [&](std::string_view task, std::size_t done, std::size_t total) {
    Work work{options.memory_limit ? *options.memory_limit : available_memory()};
    if (!progress.is_enabled()) return work;
    work.progress = [=, &progress](double fraction) {
      progress.show(task, (static_cast<double>(done) + fraction) / static_cast<double>(total));
    };
    work.report(0);
    return work;
  };

  HeatReport report{&level, options.steps, options.start, {}, 0, {}};
  const std::vector<Frightened> walks =
      options.compare ? variants_of(options.walk()) : std::vector{options.walk()};
  report.maps.resize(walks.size());
  // The last ones, with `index`, need most memory, so a refusal comes early if they go first.
  for (std::size_t done = 0; done < walks.size(); ++done) {
    const std::size_t place = walks.size() - 1 - done;
    const Frightened& walk = walks[place];
    const Chain chain{level.playfield, walk};
    const Work work = work_on("solving", done, walks.size());
    Shares shares =
        or_refuse(options.steps ? shares_after(*options.steps, chain, options.start, work)
                                : long_run_shares(chain, options.start, work),
                  level.name);
    const Summary summary = summarise(level.playfield, shares);
    report.maps[place] = {walk, std::move(shares), summary};
  }
  std::stable_sort(report.maps.begin(), report.maps.end(), is_less_biased);
  while (report.map().walk != options.walk()) ++report.chosen;

  if (options.simulated_steps) {
    const Trial trial{*options.simulated_steps, options.common.seed, options.start, options.steps};
    const Simulation sample =
        or_refuse(simulate({level.playfield, options.walk()}, trial, work_on("simulating", 0, 1)),
                  level.name);
    report.simulation = {sample.steps, sample.ghosts, trial.seed,
                         distance_between(sample.shares, report.map().shares)};
  }
  return report;
}

void run(const HeatOptions& options) {
  std::vector<HeatReport> reports;
  const OutputFiles files{
      options.common.outputs,
      options.inputs.names,
      {{".png", [&](std::ostream& out) { render::heat_picture(reports).write_png(out); }},
       {".csv", [&](std::ostream& out) { render::write_heat_csv(reports, out); }},
       {".json", [&](std::ostream& out) {
          for (const HeatReport& report : reports) out << render::heat_json(report);
        }}}};
  const std::vector<Level> levels = load_levels(options.inputs);
  for (const Level& level : levels) {
    if (const auto error = check_start(level.playfield.grid(), options.start)) {
      throw Refusal{level.name, *error};
    }
  }

  reports.reserve(levels.size());
  for (const Level& level : levels) reports.push_back(analyse(level, options));
  // Files first: a closed pipe, as after `| head`, ends the program.
  files.write();
  print_reports(reports, options.common.json, render::heat_json, render::heat_text);
}

}  // namespace

void add_heat(CLI::App& program) {
  const auto options = std::make_shared<HeatOptions>();
  HeatOptions& set = *options;
  Command command{program, "heat", "Show where frightened ghosts spend their time"};
  command.option("--rng", "SOURCE",
                 list_names(draws_names) + ", or odds U,L,D,R (default: arcade, or as --rules has)",
                 [&](auto name, const auto& value) { set.draws = parse_draws(name, value); });
  command.option(
      "--turn", "RULE",
      "If a draw is blocked: " + list_names(turn_names) + " (default: cw, or likewise)",
      [&](auto name, const auto& value) { set.turn = parse_name(name, value, turn_names); });
  command.option(
      "--steps", "N", "Show the chances after exactly N steps, not the long run",
      [&](auto name, const auto& value) { set.steps = parse_count(name, value, 0, max_steps); });
  command.option("--from", "X,Y,HEADING", "Start there, not evenly over the maze",
                 [&](auto name, const auto& value) { set.start = parse_arrival(name, value); });
  command.flag("--compare", "Rank every source and turn rule by bias", set.compare);
  command.option("--simulate", "STEPS", "Also play this many steps in the runtime, and compare",
                 [&](auto name, const auto& value) {
                   set.simulated_steps = parse_count(name, value, 1, max_simulated_steps);
                 });
  command.option("--max-memory", "MB", "Refuse a solve that needs more (default: what is free)",
                 [&](auto name, const auto& value) {
                   set.memory_limit = parse_count(name, value, 1, SIZE_MAX / megabyte) * megabyte;
                 });
  command.mazes(set.inputs);
  command.finish(set.common, ".png, .csv or .json", [options] { run(*options); });
}

}  // namespace ghostwalk::cli
