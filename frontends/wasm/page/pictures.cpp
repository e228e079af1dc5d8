// What the lab draws, less the walls, which are in its own colours.
#include <algorithm>

#include <ghostwalk/game.hpp>

#include "call.hpp"
#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::web {
namespace {

constexpr int ramp_stops = 25;
constexpr std::size_t most_cast_drawn = 256;

/// Lists where each ghost starts, what it sees from there, and the round that it walks.
Json cast_json(const Level& level, const Setup& setup) {
  const std::span<const Character> cast = setup.rules.cast;
  const Expected<TileGame> game = TileGame::start(setup);
  Json list = Json::array();
  for (std::size_t i = 0; game && i < std::min(cast.size(), most_cast_drawn); ++i) {
    const Pose pose = game->pose(i);
    std::vector<Tile> view;
    if (cast[i].sight > 0) {
      for_each_in_view(setup.board.grid, pose, cast[i].vision(),
                       [&](Tile tile) { view.push_back(tile); });
    }
    const bool is_placed = cast[i].start || !cast[i].route.empty() ||
                           (setup.board.marks_at(pose.tile) & mark::ghost_start) != 0;
    list.emplace_back(render::to_json(pose, "heading"))
        .update({{"name", cast[i].name},
                 {"isInHouse", !is_placed},
                 {"view", json_of(view)},
                 {"round", Json::array()}});
  }
  const Result<std::vector<Round>> rounds = rounds_of(setup);
  if (!rounds || rounds->empty()) return list;
  const std::vector<render::Trail> routes = render::signs_of(level, cast, *rounds).routes;
  auto route = routes.begin();
  for (const Round& round : *rounds) {
    if (round.repeats && round.ghost < list.size()) {
      list[round.ghost]["round"] = json_of(route++->tiles);
    }
  }
  return list;
}

}  // namespace

Json scale_json(const render::ColourBar& scale) {
  Json ramp = Json::array();
  for (int stop = 0; stop < ramp_stops; ++stop) {
    ramp.push_back(css_of(colour_on(scale.ramp, stop / (ramp_stops - 1.0))));
  }
  Json swatches = Json::array();
  if (scale.has_zero) {
    swatches.push_back({{"label", "none"}, {"colour", css_of(render::palette::never)}});
  }
  const auto tick_json = [](const render::ColourBar::Tick& tick) {
    return Json{{"at", tick.position}, {"label", tick.label}};
  };
  return {{"caption", scale.caption},
          {"ramp", ramp},
          {"ticks", list_of(scale.ticks, tick_json)},
          {"swatches", swatches}};
}

std::string colours_of(const Level& level, const render::Mosaic& mosaic) {
  std::vector<std::array<std::uint8_t, 4>> colours(mosaic.patches.size());
  for_each_open_tile(level.playfield.grid(), [&](Tile, std::size_t index) {
    const render::Colour colour = mosaic.patches[index].colour;
    colours[index] = {colour.red, colour.green, colour.blue, UINT8_MAX};
  });
  return block_of(colours);
}

Json scenery_of(const Level& level, const Scenario& scenario) {
  const Board& board = scenario.setup().board;
  const std::vector<Pose> barred =
      scenario.setup().rules.obeys_no_turn ? no_turn_of(board) : std::vector<Pose>{};
  return {{"cast", cast_json(level, scenario.setup())},
          {"size", render::describe_size(level)},
          {"joins", render::describe_joins(level.playfield)},
          {"unreachable", level.playfield.census().unreachable},
          {"rules", scenario.rules_name()},
          {"player", json_of(tile_of(board.player_start))},
          {"barred", list_of(barred, [](Pose exit) { return render::to_json(exit, "heading"); })}};
}

Result<Reply> picture_maze(const Call& call) {
  commands::LevelRequest request;
  return with_level(call, request, {}, [&](const Level& level) {
    return Reply{render::line({{"scenery", scenery_of(level, Scenario{level, request.overrides})}}),
                 colours_of(level, render::maze_mosaic(level, 1))};
  });
}

}  // namespace ghostwalk::web
