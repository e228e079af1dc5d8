#include "commands/check.hpp"

#include <algorithm>
#include <memory>

#include "analysis/poses.hpp"
#include "analysis/standing.hpp"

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

}  // namespace ghostwalk::commands
