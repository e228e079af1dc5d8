// A lone ghost's check, and the witnesses of escapes and hiding spots.
#include "commands/check.hpp"

#include <sstream>

#include <fmt/format.h>

#include "analysis/poses.hpp"
#include "call.hpp"
#include "report/check_csv.hpp"
#include "report/check_phrases.hpp"
#include "report/maps/check_maps.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::web {
namespace {

constexpr std::size_t wandering_steps = 2000;  ///< This much is shown of a witness with no loop.

Json key_json(const GhostReport& ghost) {
  namespace palette = render::palette;
  Json swatches = Json::array();
  if (ghost.tiles_with_escapes > 0) {
    swatches.push_back({{"label", "has escapes"}, {"colour", css_of(palette::escape)}});
  }
  if (ghost.undecided > 0) {
    swatches.push_back({{"label", "undecided"}, {"colour", css_of(palette::warning)}});
  }
  Json key{{"caption", ""}, {"ramp", Json::array()}, {"ticks", Json::array()}};
  if (ghost.tiles_with_escapes < ghost.verdicts.size()) {
    const double slowest = render::slowest_steps(ghost);
    const auto tick = [&](double at) {
      const double steps = at * slowest;
      return Json{{"at", at}, {"label", fmt::format("{:.{}g}", steps, steps < 1000 ? 3 : 5)}};
    };
    key = {{"caption", "Mean steps to a capture"},
           {"ramp", {css_of(palette::quick), css_of(palette::slow)}},
           {"ticks", {tick(0), tick(0.5), tick(1)}}};
  }
  key["swatches"] = swatches;
  return key;
}

/// The blocks are the colours, a line about each tile, and the CSV.
Result<Reply> tell_ghost(const CheckReport& report) {
  const Level& level = *report.level;
  if (report.ghosts.empty()) {
    return check_tile_count(level.playfield.census().tiles)
        .value_or(commands::bad_option("ghost", "name a ghost."));
  }
  const GhostReport& ghost = report.ghosts.front();
  std::vector<std::string> tips(level.maze.cells.size());
  for (const Verdict& verdict : ghost.verdicts) {
    tips[level.maze.index(verdict.player.tile)] = render::describe_verdict(verdict);
  }
  std::ostringstream csv;
  render::write_check_csv({&report, 1}, csv);
  return Reply{render::line({{"scenery", scenery_of(level, *report.scenario)},
                             {"scale", key_json(ghost)},
                             {"ghost", ghost.lone.name},
                             {"outcome", render::describe_outcome(ghost)},
                             {"basis", render::name_of(ghost.basis)},
                             {"hasEscapes", ghost.escapes > 0},
                             {"advice", offer_of_repair(report.findings.of("escapes"))},
                             {"worst", json_of(ghost.worst.player.tile)},
                             {"tips", tips}}),
               colours_of(level, render::ghost_mosaic(level, ghost, 1)), csv.str()};
}

/// The tiles are a step apart. After the last, the ghost goes on from any `loop_start`.
Json trail_json(std::string_view ghost, const std::vector<Tile>& tiles, const Json& loop_start) {
  return {{"ghost", ghost}, {"tiles", json_of(tiles)}, {"loopStart", loop_start}};
}

Json lone_trail(const GhostReport& ghost) {
  const Witness& witness = *ghost.worst.witness;
  const auto& [name, hunter, setup, company] = ghost.lone;
  if (!witness.is_loop) {
    return trail_json(name, replay(setup, hunter, ghost.worst, wandering_steps), nullptr);
  }
  std::vector<Tile> tiles;
  for (const GhostState& state : witness.lead_in) tiles.push_back(state.tile);
  for (const GhostState& state : witness.trap) tiles.push_back(state.tile);
  return trail_json(name, tiles, witness.lead_in.size());
}

Result<Reply> tell_witness(const CheckReport& report) {
  Json trails = Json::array();
  if (report.placed) {
    const std::span<const Character> cast = report.scenario->setup().rules.cast;
    for (std::size_t i = 0; i < report.placed->loops.size(); ++i) {
      trails.push_back(trail_json(cast[i].name, report.placed->loops[i], 0));
    }
    return Reply{render::line({{"player", json_of(report.placed_player.tile)},
                               {"paragraphs", {render::describe_witness(report)}},
                               {"trails", trails}})};
  }
  if (report.ghosts.empty()) return commands::bad_option("ghost", "name a ghost or a hiding spot.");
  const GhostReport& ghost = report.ghosts.front();
  if (ghost.worst.witness) trails.push_back(lone_trail(ghost));
  Json paragraphs{render::describe_worst(ghost), render::describe_way_out(report, ghost)};
  if (!ghost.worst.witness) paragraphs[1] = render::describe_verdict(ghost.worst);
  return Reply{render::line({{"player", json_of(ghost.worst.player.tile)},
                             {"paragraphs", paragraphs},
                             {"trails", trails}})};
}

}  // namespace

Result<Reply> check_and_tell(const Call& call, const CheckScope& scope,
                             Result<Reply> (*tell)(const CheckReport&)) {
  commands::CheckRequest request;
  request.scope = scope;
  return with_level(call, request, options_of(request), [&](const Level& level) -> Result<Reply> {
    const Result<CheckReport> report = check(level, request, call.caller);
    if (!report) return report.error();
    return tell(*report);
  });
}

Result<Reply> picture_ghost(const Call& call) {
  return check_and_tell(call, {}, tell_ghost);
}

/// The call names one ghost and the player's tile, or a placement of the cast, or the level's
/// start.
Result<Reply> show_witness(const Call& call) {
  return check_and_tell(call, {}, tell_witness);
}

}  // namespace ghostwalk::web
