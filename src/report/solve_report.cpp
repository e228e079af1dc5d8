#include "report/solve_report.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "report/json_parts.hpp"
#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

const char* unit_of(const SolveReport& report) {
  return report.replay.run.objective.turns ? "turn" : "frame";
}

std::size_t lead_in_of(const Route& route) {
  return route.moves.size() - route.loop;
}

std::string explain_none(const SolveReport& report) {
  const Route& route = report.route;
  const Playthrough& start = report.replay.game;
  if (!route.out_of_reach.empty()) {
    return fmt::format("No walk leads to {}, whatever the enemies do.",
                       list_tiles(route.out_of_reach, 6));
  }
  if (start.ending == Ending::seen) return "A guard sees the player on his start.";
  if (start.ending == Ending::caught) return "An enemy touches the player on his start.";
  return "Every state that the player can get to was searched.";
}

std::string draw_route(const SolveReport& report, const Terminal& terminal) {
  const Level& level = *report.replay.level;
  const int side = patch_side(level.maze, terminal);
  Mosaic mosaic = bare_mosaic(level, side);
  for (Patch& patch : mosaic.patches) {
    if (patch.colour == palette::floor) patch.symbol = ' ';
  }
  Signs signs = signs_of(level, &report.replay.run.setup);
  signs.routes.clear();
  const Overlay overlay = route_overlay(report);
  Overlay{.trails = overlay.trails}.stamp(mosaic, side);
  signs.stamp(mosaic, side);
  Overlay{.pins = overlay.pins}.stamp(mosaic, side);
  return draw(mosaic, terminal, true) + note_on_patches(side) + signs.describe(terminal.columns);
}

}  // namespace

std::string explain_route(const SolveReport& report) {
  const Route& route = report.route;
  if (route.outcome == RouteOutcome::impossible) return explain_none(report);
  if (route.loop > 0)
    return "The loop ends in the state in which it began, so it goes on for ever.";
  if (route.is_optimal()) return "No route is shorter.";

  std::string text;
  if (route.lower_bound > 0) {
    text = fmt::format("No route is shorter than {}", counted(route.lower_bound, unit_of(report)));
    const double excess = static_cast<double>(route.moves.size()) / route.lower_bound - 1;
    text += excess > 0 ? fmt::format(", and this one is {:.1f}% longer. ", 100 * excess) : ". ";
  }
  text += route.outcome == RouteOutcome::found ? "There may be a better one."
                                               : "Not every state was searched, so one may exist.";
  if (route.hit_memory_limit) {
    return text + " The search met its memory limit." +
           suggest({{{"max-memory", "MB"}}}, report.replay.spell);
  }
  const auto more = std::min(4 * report.effort, static_cast<std::uint32_t>(max_effort));
  if (more == report.effort) return text;
  return text + suggest({{{"effort", std::to_string(more)}}}, report.replay.spell);
}

std::string describe_objective(const Objective& objective) {
  std::string text = objective.aim == Aim::clear ? "Clear the level" : "Survive";
  if (objective.aim == Aim::reach) text = "Reach " + to_text(objective.to);
  return text + (objective.unseen ? " unseen" : "") + (objective.turns ? ", in turns" : "");
}

std::string describe_outcome(const SolveReport& report) {
  const Route& route = report.route;
  if (route.outcome == RouteOutcome::impossible) return "impossible (proved)";
  if (route.outcome == RouteOutcome::not_found) return "none found";
  if (route.loop > 0) {
    return fmt::format("a loop of {}, after {}", counted(route.loop, unit_of(report)),
                       describe_length(report.replay.run, lead_in_of(route)));
  }
  return describe_length(report.replay.run, route.moves.size()) +
         (route.is_optimal() ? ", optimal" : "");
}

Overlay route_overlay(const SolveReport& report) {
  const Route& route = report.route;
  const Grid& grid = report.replay.run.setup.board.grid;
  Trail trail{.tiles = {}, .colour = route_begins, .last_colour = route_ends};
  const std::span shown = std::span{report.path}.subspan(
      route.loop > 0 ? std::min(lead_in_of(route), report.path.size()) : 0);
  std::unique_copy(shown.begin(), shown.end(), std::back_inserter(trail.tiles));
  std::erase_if(trail.tiles, [&](Tile tile) { return !grid.contains(tile); });

  Overlay overlay{.pins = {{report.path.front(), palette::player, 'P'}}};
  if (route.outcome == RouteOutcome::found) overlay.trails.push_back(std::move(trail));
  const Objective& objective = report.replay.run.objective;
  if (objective.aim == Aim::reach && objective.to != report.replay.level->exit()) {
    overlay.pins.push_back({objective.to, palette::exit, 'X'});
  }
  for (const Tile tile : route.out_of_reach) overlay.pins.push_back({tile, palette::unreachable});
  return overlay;
}

std::string solve_text(const SolveReport& report, const Terminal& terminal) {
  const RunReport& replay = report.replay;
  const Route& route = report.route;
  std::string text = heading(*replay.level, replay.spell) +
                     fmt::format("Level {} by the {} rules\n\n", replay.run.opening.level,
                                 replay.scenario->rules_name());
  if (terminal.shows_maps) text += draw_route(report, terminal) + "\n";
  text += field("Goal", describe_objective(replay.run.objective)) +
          field("Route", describe_outcome(report));
  if (route.depends_on_seed) {
    text +=
        field("Seed", fmt::format("{} only, as enemies drew at random", replay.run.opening.seed));
  }
  return text + field("Searched", counted(route.searched, unit_of(report))) + "\n" +
         paragraph(explain_route(report), terminal.columns);
}

std::string solve_json(const SolveReport& report) {
  constexpr std::array outcomes{"found", "impossible", "not_found"};
  const auto pair_of = [](Tile tile) { return Json::array({tile.x, tile.y}); };
  const RunReport& replay = report.replay;
  const Objective& objective = replay.run.objective;
  const Route& route = report.route;
  Json object{{"maze", to_json(*replay.level, replay.spell)},
              {"rules", replay.scenario->rules_name()},
              {"level", replay.run.opening.level},
              {"seed", replay.run.opening.seed},
              {"goal", name_of(objective.aim, aim_names)}};
  if (objective.aim == Aim::reach) object["to"] = pair_of(objective.to);
  object["unseen"] = objective.unseen;
  object["outcome"] = outcomes.at(static_cast<std::size_t>(route.outcome));
  object[objective.turns ? "turns" : "frames"] =
      route.outcome == RouteOutcome::found ? Json(route.moves.size()) : Json();
  if (route.loop > 0) {
    object["lead_in"] = lead_in_of(route);
    object["loop"] = route.loop;
  }
  object["optimal"] = route.is_optimal();
  object["lower_bound"] = route.lower_bound;
  object["depends_on_seed"] = route.depends_on_seed;
  object["out_of_reach"] = list_of(route.out_of_reach, pair_of);
  object["searched"] = route.searched;
  object["hit_memory_limit"] = route.hit_memory_limit;
  return line(object);
}

void write_route_csv(const SolveReport& report, std::ostream& out) {
  const Route& route = report.route;
  out << unit_of(report) << ",joy,x,y" << (route.loop > 0 ? ",loop\n" : "\n");
  if (route.outcome != RouteOutcome::found) return;
  for (std::size_t row = 0; row < report.path.size(); ++row) {
    const Stick stick = row > 0 ? route.moves[row - 1] : Stick{};
    out << fmt::format("{},{},{}", row, stick ? name_of(*stick, direction_names) : "none",
                       to_text(report.path[row]));
    if (route.loop > 0) out << (row > lead_in_of(route) ? ",1" : ",0");
    out << '\n';
  }
}

}  // namespace ghostwalk::render
