#include "analysis/cast_check.hpp"
#include "report/check_phrases.hpp"
#include "report/json_parts.hpp"
#include "report/json_report.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

Json pair_of(Tile tile) {
  return {tile.x, tile.y};
}

Json start_of(Pose pose) {
  return to_json(pose, "heading");
}

Json finding_json(const CheckReport& report, const Finding& finding) {
  Json object{{"id", finding.kind->id},
              {"severity", name_of(finding.kind->severity, severity_names)},
              {"message", describe_finding(report, finding)},
              {"x", finding.tile.x},
              {"y", finding.tile.y}};
  if (const Place place = report.level->maze.place_of(finding.tile); place.line > 0) {
    object["file"] = report.level->maze.file.empty() ? report.level->name : report.level->maze.file;
    object["line"] = place.line;
    object["column"] = place.column;
  }
  if (!finding.remedies.empty()) object["remedies"] = to_json(finding.remedies);
  if (!finding.witness.empty()) object["command"] = command_for(report, finding.witness);
  if (!finding.loop.empty()) object["loop"] = list_of(finding.loop, pair_of);
  return object;
}

/// Returns the count and the fix of each kind that was found, even if all of it is ignored.
Json kinds_json(const CheckReport& report) {
  Json list = Json::array();
  for (const Findings::Group& group : report.findings.groups()) {
    if (group.count + group.dismissed == 0) continue;
    Json& object =
        list.emplace_back(Json{{"id", group.kind->id},
                               {"severity", name_of(group.kind->severity, severity_names)},
                               {"count", group.count},
                               {"listed", group.listed.size()},
                               {"ignored", group.dismissed},
                               {"fix", group.kind->fix}});
    const std::vector<std::string> commands = fix_commands(report, group);
    if (!commands.empty()) object["command"] = commands.front();
  }
  return list;
}

Json verdict_json(const Verdict& verdict) {
  Json object = to_json(verdict.player, "facing");
  object["starts"] = verdict.starts;
  object["escapes"] = verdict.escapes;
  object["worst_chance"] = verdict.undecided > 0 ? Json{} : Json(verdict.worst_chance);
  object["mean_steps"] = verdict.mean_steps ? Json(*verdict.mean_steps) : Json{};
  object["basis"] = name_of(verdict.basis);
  return object;
}

Json witness_json(const CheckReport& report, const GhostReport& ghost, const Verdict& verdict) {
  const auto tile_of_state = [](const GhostState& state) { return pair_of(state.tile); };
  const Witness& witness = *verdict.witness;
  Json object{{"player", to_json(verdict.player, "facing")}, {"from", start_of(witness.start)}};
  if (witness.leader_start) object["leader"] = start_of(*witness.leader_start);
  object["chance"] = witness.chance;
  object["kind"] = witness.is_loop ? "loop" : "closed set";
  object["size"] = witness.trap_size;
  if (!witness.trap.empty()) {
    object["lead_in"] = list_of(witness.lead_in, tile_of_state);
    object["tiles"] = list_of(witness.trap, tile_of_state);
  }
  object["command"] = command_for(report, options_for(ghost.lone.name, verdict));
  return object;
}

Json ghost_json(const CheckReport& report, const GhostReport& ghost) {
  Json object{{"name", ghost.lone.name},
              {"tiles_with_escapes", ghost.tiles_with_escapes},
              {"escapes", ghost.escapes},
              {"undecided", ghost.undecided},
              {"slow_tiles", ghost.slow_tiles.size()},
              {"basis", name_of(ghost.basis)},
              {"worst", verdict_json(ghost.worst)},
              {"holds_in_cast", ghost.lone.company == Company::harmless},
              {"witnesses", Json::array()}};
  if (ghost.lone.hunter.leader) object["leader"] = ghost.lone.hunter.leader->name;
  if (ghost.worst.witness) object["witnesses"].push_back(witness_json(report, ghost, ghost.worst));
  for (const Verdict& verdict : ghost.verdicts) {
    if (!verdict.witness || verdict.player.tile == ghost.worst.player.tile) continue;
    object["witnesses"].push_back(witness_json(report, ghost, verdict));
  }
  if (ghost.way_out) {
    object["way_out"] = {{"whim", suggested_whim},
                         {"with_whim", verdict_json(ghost.way_out->with_whim)},
                         {"pathfinder", verdict_json(ghost.way_out->as_pathfinder)}};
  }
  return object;
}

Json result_json(Pose place, const StandResult& result) {
  constexpr std::array fates{"caught", "never", "undecided"};
  Json object = to_json(place, "facing");
  object["fate"] = fates.at(static_cast<std::size_t>(result.fate));
  object["frame"] = result.frame;
  if (result.fate == Fate::never) object["period"] = result.period;
  return object;
}

Json start_json(const CheckReport& report) {
  const auto [caught, never, undecided, last] = report.start_tally();
  return {{"places", report.places.size()},
          {"caught", caught},
          {"never", never},
          {"undecided", undecided},
          {"last", last ? result_json(report.places[*last], report.results[*last]) : Json{}}};
}

void add_spots(const CheckReport& report, Json& object) {
  Json& list = object["hiding_spots"] = Json::array();
  std::uint64_t placements = 0;
  std::uint64_t undecided = 0;
  for (const HidingSpot& spot : *report.spots) {
    placements += spot.placements;
    undecided += spot.undecided;
  }
  for (const Hideout& hideout : report.hideouts) {
    const HidingSpot& spot = hideout.sample;
    list.push_back(to_json(spot.place, "facing"));
    list.back().update({{"rate", spot.rate()},
                        {"placements", spot.placements},
                        {"undecided", spot.undecided},
                        {"from_start", hideout.from_start},
                        {"witness", list_of(spot.witness, start_of)},
                        {"command", command_for(report, options_for(hideout))}});
  }
  object["sample"] = {{"places", report.spots->size()},
                      {"placements", placements},
                      {"undecided", undecided},
                      {"seed", report.opening.seed}};
}

}  // namespace

std::string check_json(const CheckReport& report) {
  Json object{
      {"maze", to_json(*report.level, report.spell)},
      {"rules", report.scenario->rules_name()},
      {"level", report.opening.level},
      {"errors", report.findings.count(Severity::error)},
      {"warnings", report.findings.count() - report.findings.count(Severity::error)},
      {"kinds", kinds_json(report)},
      {"findings", list_of(report.findings.listed(),
                           [&](const Finding& each) { return finding_json(report, each); })},
      {"ghosts",
       list_of(report.ghosts, [&](const GhostReport& each) { return ghost_json(report, each); })},
      {"hiding_spots", nullptr}};
  if (report.spots) add_spots(report, object);
  if (!report.places.empty()) object["from_start"] = start_json(report);
  if (const std::vector<Tile> doors = doors_of(report); !doors.empty()) {
    object["open_doors"] = list_of(doors, pair_of);
  }
  if (report.unseen && report.unseen->outcome == RouteOutcome::found) {
    object["unseen_turns"] = report.unseen->moves.size();
  }
  if (report.placed) {
    Json& drawn = object["witness"] = result_json(report.placed_player, report.placed->result);
    drawn["placement"] = list_of(report.placed->placement, start_of);
    drawn["loops"] =
        list_of(report.placed->loops, [](const auto& loop) { return list_of(loop, pair_of); });
  }
  if (report.scope.from_the_start) {
    Json& list = object["standing"] = Json::array();
    for (std::size_t i = 0; i < report.results.size(); ++i) {
      list.push_back(result_json(report.places[i], report.results[i]));
    }
  }
  return line(object);
}

}  // namespace ghostwalk::render
