#include "commands/run.hpp"

#include <memory>

#include "commands/rng.hpp"
#include "read/recording_csv.hpp"

#include "commands/report_job.hpp"
#include "report/json_report.hpp"
#include "report/trace_csv.hpp"

namespace ghostwalk::commands {
namespace {

class RunJob : public ReportJob<RunRequest, render::RunReport> {
 public:
  RunJob() : ReportJob{commands::run, render::run_json, render::run_text} {
    files = {csv_file(render::write_trace), picture(".gif"), json_file()};
    maps = {{"items", "1 where an item is left at the end, and 0 elsewhere",
             [this](std::size_t) { return render::values_of(reports.front().game.has_item); }}};
  }

 private:
  std::optional<Error> adopt(const Plan& plan) override {
    return plan.insist_on_one_maze("run plays one maze");
  }
};

}  // namespace

void add_game_options(Options& options, GameRequest& request) {
  add_goal_options(options, request.goal);
  options.push_back(rom_option("Draw from your own ROM", request.rom_chips));
  add_cast_options(options, request);
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
}

Options options_of(RunRequest& request) {
  Option input =
      option("input", "FILE", "A CSV with the columns frame (or turn) and joy, as solve writes",
             request.input, read_recording, [](const Recording&) { return ""; });
  input.values = nullptr;
  input.type = ValueType::file;
  input.file_bytes = max_recording_bytes;
  Options options{
      input,
      named_option("skill", "NAME", "The automatic player: novice, average (default) or expert",
                   request.skill, render::skill_names),
      count_option("frames", "N", "Stop after N frames (default: the input's, or else 36000)",
                   request.frames, 0, max_frames),
      player_option(request.player), place_option(request.placement)};
  add_game_options(options, request);
  return options;
}

Result<render::RunReport> prepare(const Level& level, const GameRequest& request, Spell spell) {
  const Result<Objective> objective = objective_for(level, request.goal);
  if (!objective) return objective.error();
  const Result<render::RngReport> source = rng({request.rom_chips});
  if (!source) return source.error();
  Overrides overrides = request.overrides;
  if (source->rom) overrides.rom = source->rom->drawn;
  const auto scenario = std::make_shared<const Scenario>(level, std::move(overrides));
  const Result<Opening> opening = opening_for(scenario->setup().rules, request);
  if (!opening) return opening.error();
  const Run run{.setup = scenario->setup(), .opening = *opening, .objective = *objective};
  return render::RunReport{&level, scenario, run, {}, spell};
}

Result<render::RunReport> run(const Level& level, const RunRequest& request, const Caller& caller) {
  if (request.player ? request.input.has_value() : !request.placement.empty()) {
    return bad_option("player", "places need it, and recorded input cannot go with it.");
  }
  if (request.skill && (request.input || request.player)) {
    return bad_option("skill",
                      "this is for an automatic player, so it cannot go with recorded input or a "
                      "player who stands still. Leave one out.");
  }
  if (request.goal.turns && !request.input) {
    return bad_option("turns", "only recorded input can be played in turns.", {{"input", "FILE"}});
  }
  Result<render::RunReport> report = prepare(level, request, caller.spell);
  if (!report) return report;
  Run& run = report->run;
  run.frames = request.frames;
  if (report->scenario->script() != nullptr) run.player = *report->scenario->script();
  if (request.skill) run.player = *request.skill;
  if (request.input) {
    run.player.emplace<Recording>(*request.input).in_turns |= request.goal.turns;
  }
  if (request.player) run.player = Stand{request.player->pose(), request.placement};
  Result<Playthrough> game = run.play({}, caller.work("Playing", request));
  if (!game) return game.error();
  report->game = *std::move(game);
  return report;
}

std::unique_ptr<Job> run_job() {
  return std::make_unique<RunJob>();
}

}  // namespace ghostwalk::commands
