#include "commands/check.hpp"

#include <algorithm>
#include <memory>

#include "analysis/poses.hpp"
#include "analysis/standing.hpp"

#include "commands/report_job.hpp"
#include "report/check_csv.hpp"
#include "report/check_text.hpp"
#include "report/json_report.hpp"

namespace ghostwalk::commands {
namespace {

Option ghosts_option(std::vector<std::string>& names) {
  const auto set = [&names](std::string_view list) -> std::optional<Error> {
    for (const std::string_view name : split_list(list)) {
      if (lower_case(name) == all_ghosts) {
        names.emplace_back(all_ghosts);
        continue;
      }
      const Result<LoneGhost> known = find_lone_ghost(name, {});
      if (!known) return known.error();
      names.push_back(known->name);
    }
    return std::nullopt;
  };
  return typed(
      ValueType::choice,
      {"ghost", "NAME",
       "Check this ghost alone, and not the cast; may be repeated:\n" + list_lone_ghosts() +
           "\nOr all: each of the cast's hunters alone, and the cast too",
       set, [&names] { return names; }, true},
      list_lone_ghosts() + "," + std::string{all_ghosts});
}

std::optional<Error> refuse(const Level& level, const Setup& setup, const CheckRequest& request) {
  const CheckScope& scope = request.scope;
  const bool is_placed = !scope.placement.empty();
  if ((scope.from_the_start || is_placed) &&
      (!scope.ghosts.empty() || scope.starts.ghost || scope.starts.leader)) {
    return bad_option(
        scope.from_the_start ? "standing" : "place",
        "this plays the whole cast, so a lone ghost and its start do not apply. Choose "
        "the cast instead.",
        {{"ghosts", "LIST"}});
  }
  if (is_placed && (scope.from_the_start || !scope.player || !scope.player->facing)) {
    return bad_option("place", "this needs a player with a facing, and cannot go with standing.",
                      {{"player", "X,Y,FACING"}});
  }
  const BoardGraph graph = level.playfield.graph();
  std::optional<Error> error = check_setup(setup, request.opening());
  if (!error && scope.player) error = check_stand(setup, {{scope.player->tile}, scope.placement});
  if (!error) error = check_start(graph, scope.starts.ghost);
  if (!error) error = check_start(graph, scope.starts.leader);
  return error;
}

class CheckJob : public ReportJob<CheckRequest, CheckReport> {
 public:
  CheckJob() : ReportJob{check, render::check_json, render::check_text} {
    options.push_back(named_option("fail-on", "SEVERITY",
                                   "Exit with 1 at an error (default), or at a warning too",
                                   fail_on_, severity_names));
    files = {picture(".png"),
             picture(".svg"),
             picture(".gif"),
             picture(".html"),
             csv_file(render::write_check_csv),
             json_file()};
    maps = {
        ghost_map("escapes", "The starts from which a lone ghost may never reach a player there",
                  [](const Verdict& each) { return static_cast<double>(each.escapes); }),
        ghost_map("worst-chance", "Its least chance of reaching him, over its starts",
                  [](const Verdict& each) {
                    return each.undecided > 0 ? render::no_value : each.worst_chance;
                  }),
        ghost_map("mean-steps", "Its mean steps to reach him, where that is certain",
                  [](const Verdict& each) { return each.mean_steps.value_or(render::no_value); }),
        {"hiding",
         "The share of the cast's sampled placements that never catch him, at his best facing",
         [this](std::size_t) { return hiding_values(); },
         [this] { return reports.front().spots ? 1U : 0U; }},
        {"caught-frame",
         "With standing: the frame in which he is caught, at his best facing; infinite for never",
         [this](std::size_t) { return caught_values(); },
         [this] { return request.scope.from_the_start ? 1U : 0U; }}};
  }

  [[nodiscard]] bool has_fault() const override {
    return std::any_of(reports.begin(), reports.end(), [&](const CheckReport& report) {
      return report.findings.count(fail_on_.value_or(Severity::error)) > 0;
    });
  }

 private:
  std::optional<Error> adopt(const Plan& plan) override {
    maze_words_ = plan.maze_words;
    return plan.has(".gif") ? plan.insist_on_one_maze("a GIF shows one maze") : std::nullopt;
  }

  void finish() override {
    for (std::size_t i = 0; i < reports.size(); ++i) reports[i].maze_argument = maze_words_.at(i);
  }

  OutputMap ghost_map(std::string name, std::string help, double (*value)(const Verdict&)) {
    const auto make = [this, value](std::size_t ghost) {
      const std::vector<Verdict>& verdicts = reports.front().ghosts[ghost].verdicts;
      return render::greatest_values(levels.front(), verdicts.size(), [&](std::size_t i) {
        return std::pair{verdicts[i].player.tile, value(verdicts[i])};
      });
    };
    return {std::move(name), std::move(help), make,
            [this] { return reports.front().ghosts.size(); }, "ghosts"};
  }

  [[nodiscard]] render::TileValues hiding_values() const {
    const std::vector<HidingSpot>& spots = *reports.front().spots;
    return render::greatest_values(levels.front(), spots.size(), [&](std::size_t i) {
      return std::pair{spots[i].place.tile, spots[i].rate()};
    });
  }

  [[nodiscard]] render::TileValues caught_values() const {
    const CheckReport& report = reports.front();
    return render::greatest_values(levels.front(), report.results.size(), [&](std::size_t i) {
      const StandResult& result = report.results[i];
      const double uncaught = result.fate == Fate::never ? HUGE_VAL : render::no_value;
      return std::pair{report.places[i].tile,
                       result.fate == Fate::caught ? result.frame : uncaught};
    });
  }

  std::optional<Severity> fail_on_;
  std::vector<std::string> maze_words_;
};

}  // namespace

Option ghost_option(std::string help, std::optional<std::string>& ghost) {
  const auto parse = [](std::string_view text) -> Result<std::string> {
    const Result<LoneGhost> known = find_lone_ghost(text, {});
    if (!known) return known.error();
    return known->name;
  };
  return typed(ValueType::choice,
               option("ghost", "NAME", std::move(help) + ":\n" + list_lone_ghosts(), ghost, parse,
                      [](const std::string& name) { return name; }),
               list_lone_ghosts());
}

Option ignore_option(std::vector<Dismissal>& ignored) {
  const auto set = [&ignored](std::string_view list) -> std::optional<Error> {
    const Result<std::vector<Dismissal>> parsed = parse_dismissals(list);
    if (!parsed) return parsed.error();
    ignored.insert(ignored.end(), parsed->begin(), parsed->end());
    return std::nullopt;
  };
  const auto values = [&ignored] {
    std::vector<std::string> texts(ignored.size());
    std::transform(ignored.begin(), ignored.end(), texts.begin(),
                   [](const Dismissal& each) { return to_text(each); });
    return texts;
  };
  return {"ignore",
          "WHAT",
          "Leave out the findings of a kind, on a tile, or both; may be repeated:\n"
          "dead-end, 3,4 or dead-end@3,4",
          set,
          values,
          true};
}

Options options_of(CheckRequest& request) {
  CheckScope& scope = request.scope;
  Options options{ignore_option(scope.ignored), ghosts_option(scope.ghosts)};
  add_start_options(options, scope.player, scope.starts);
  options.insert(
      options.end(),
      {flag_option("standing",
                   "Time the whole cast from the level's start, for each tile and facing",
                   scope.from_the_start),
       place_option(scope.placement), memory_option(request)});
  add_cast_options(options, request);
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
  return options;
}

std::optional<Error> refuse(const Level& level, const CheckRequest& request) {
  return refuse(level, Scenario{level, request.overrides}.setup(), request);
}

Result<CheckReport> check(const Level& level, const CheckRequest& request, const Caller& caller) {
  // A witness says what to check, and takes all the rest from this request.
  CheckRequest rest = request;
  rest.scope = {};
  CheckReport report{.level = &level,
                     .scenario = std::make_shared<const Scenario>(level, request.overrides),
                     .scope = request.scope,
                     .opening = request.opening(),
                     .whim = request.overrides.whim.value_or(0),
                     .spell = caller.spell,
                     .options = given(options_of(rest))};
  std::optional<Error> error = refuse(level, report.scenario->setup(), request);
  if (!error) {
    error = fill_in(report, [&](const std::string& task) { return caller.work(task, request); });
  }
  if (error) return *error;
  return report;
}

std::unique_ptr<Job> check_job() {
  return std::make_unique<CheckJob>();
}

}  // namespace ghostwalk::commands
