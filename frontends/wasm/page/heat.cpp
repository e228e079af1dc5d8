// Heat maps: as pictures and tables for the lab.
#include "commands/heat.hpp"

#include <sstream>

#include <fmt/format.h>

#include "call.hpp"
#include "report/heat_csv.hpp"
#include "report/phrases.hpp"
#include "report/watch_report.hpp"

namespace ghostwalk::web {
namespace {

using render::HeatMap;
using render::HeatReport;
using render::HeatScale;

using TellHeat = Reply (*)(const HeatReport&, const commands::HeatRequest&);

Result<Reply> solve_and_tell(const Call& call, bool is_for_programs, TellHeat tell) {
  commands::HeatRequest request;
  request.is_for_programs = is_for_programs;
  if (call.other_draws && call.other_turn)
    request.other_walk = {*call.other_draws, *call.other_turn};
  return with_level(call, request, options_of(request), [&](const Level& level) -> Result<Reply> {
    const Result<HeatReport> report = heat(level, request, call.caller);
    if (!report) return report.error();
    return tell(*report, request);
  });
}

std::string percent(double fraction) {
  return fmt::format("{:.1f}%", fraction * 100);
}

/// Lists, by a tile's mask of exits, each heading on which a ghost can arrive, and its chance of
/// each exit. For a source that cycles, that is the mean over the places in the cycle.
Json odds_json(const Chain& chain) {
  Json by_mask = Json::array();
  for (unsigned mask = 0; mask < 16; ++mask) {
    const Exits exits = Exits::from_mask(mask);
    Json& arrivals = by_mask.emplace_back(Json::array());
    for (const Direction back : exits) {
      ByDirection<double> chances{};
      for (std::uint8_t memory = 0; memory < chain.memories(); ++memory) {
        const Transition& transition = chain.from({exits, opposite(back), memory});
        for (const Direction exit : exits) chances[exit] += transition.chances[exit];
      }
      for (double& chance : chances.values) chance /= chain.memories();
      arrivals.push_back(
          {{"heading", name_of(opposite(back), direction_names)}, {"chances", chances.values}});
    }
  }
  return by_mask;
}

Json figures_json(const HeatReport& report, const HeatMap& map) {
  const Quadrants& quadrants = map.summary.quadrants;
  return {
      {"walk", {{"rng", name_of(map.walk.draws)}, {"turn", name_of(map.walk.turn, turn_names)}}},
      {"role", render::describe_role(report, map)},
      {"quadrants",
       {percent(quadrants.top_left), percent(quadrants.top_right), percent(quadrants.bottom_left),
        percent(quadrants.bottom_right)}},
      {"bias", percent(map.summary.bias)},
      {"cycles", map.walk.draws.cycles},
      {"odds", odds_json({report.level->playfield, map.walk})}};
}

/// The blocks are each tile's exits and even share, and then each map's colours and shares.
Reply tell_picture(const HeatReport& report, const commands::HeatRequest& request) {
  const Level& level = *report.level;
  const HeatScale scale{{&report, 1}};
  const Grid& grid = level.playfield.grid();
  std::vector<std::uint8_t> exits(grid.size());
  std::vector<double> even_shares(grid.size());
  for_each_open_tile(grid, [&](Tile, std::size_t index) {
    exits[index] = static_cast<std::uint8_t>(grid.exits_at(index).mask());
    even_shares[index] = report.even.baseline_at(index);
  });

  const auto figures_of = [&](const HeatMap& map) { return figures_json(report, map); };
  Reply reply{render::line({{"scenery", scenery_of(level, Scenario{level, request.overrides})},
                            {"scale", scale_json(scale.bar())},
                            {"time", render::describe_time(report)},
                            {"figures", list_of(report.maps, figures_of)}}),
              block_of(exits), block_of(even_shares)};
  for (const HeatMap& map : report.maps) {
    reply.push_back(colours_of(level, render::heat_mosaic(report, map, scale, 1)));
    reply.push_back(block_of(map.shares));
  }
  return reply;
}

}  // namespace

Result<Reply> picture_heat(const Call& call) {
  return solve_and_tell(call, false, tell_picture);
}

Result<Reply> export_heat_csv(const Call& call) {
  return solve_and_tell(call, true, [](const HeatReport& report, const commands::HeatRequest&) {
    std::ostringstream csv;
    render::write_heat_csv({&report, 1}, csv);
    return Reply{"null", csv.str()};
  });
}

/// The blocks are the colours and the CSV.
Result<Reply> picture_watch(const Call& call) {
  commands::HeatRequest request;
  request.watches = true;
  return with_level(call, request, {}, [&](const Level& level) -> Result<Reply> {
    const Result<HeatReport> report = heat(level, request, call.caller);
    if (!report) return report.error();
    std::ostringstream csv;
    render::write_heat_csv({&*report, 1}, csv);
    return Reply{render::line({{"scenery", scenery_of(level, *report->watch->scenario)},
                               {"scale", scale_json(render::watch_bar())}}),
                 colours_of(level, render::shaded_mosaic(level, report->map().shares, 1, 1)),
                 csv.str()};
  });
}

/// Lists the headings with which a ghost can start on a tile.
Result<Reply> list_arrivals(const Call& call) {
  commands::LevelRequest request;
  return with_level(call, request, {}, [&](const Level& level) {
    return Reply{render::line(
        list_of(level.playfield.grid().is_open(call.tile())
                    ? ways_back(level.playfield.graph(), call.tile())
                    : Exits{},
                [](Direction back) { return name_of(opposite(back), direction_names); }))};
  });
}

}  // namespace ghostwalk::web
