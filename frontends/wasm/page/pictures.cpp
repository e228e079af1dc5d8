// What the lab draws, less the walls, which are in its own colours.
#include <fmt/format.h>

#include "call.hpp"
#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::web {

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
  Json barred = Json::array();
  for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
    for (const Direction exit : Exits::from_mask(board.marks_at(tile))) {
      barred.push_back(render::to_json({tile, exit}, "heading"));
    }
  });
  const auto sign_json = [](const render::Sign& sign) {
    return Json{{"x", sign.tile.x},
                {"y", sign.tile.y},
                {"symbol", std::string{sign.symbol()}},
                {"colour", fmt::format("#{:02x}{:02x}{:02x}", sign.colour.red, sign.colour.green,
                                       sign.colour.blue)},
                {"isDoor", sign.kind == render::SignKind::door}};
  };
  return {{"signs", list_of(render::signs_of(level, &scenario.setup()).signs, sign_json)},
          {"size", render::describe_size(level)},
          {"joins", render::describe_joins(level.playfield)},
          {"unreachable", level.playfield.census().unreachable},
          {"rules", scenario.rules_name()},
          {"player", json_of(tile_of(board.player_start))},
          {"barred", scenario.setup().rules.obeys_no_turn ? barred : Json::array()}};
}

Result<Reply> picture_maze(const Call& call) {
  commands::LevelRequest request;
  return with_level(call, request, {}, [&](const Level& level) {
    return Reply{render::line({{"scenery", scenery_of(level, Scenario{level, request.overrides})}}),
                 colours_of(level, render::maze_mosaic(level, 1))};
  });
}

}  // namespace ghostwalk::web
