#include "report/json_report.hpp"

#include <fmt/format.h>

#include "model/names.hpp"
#include "model/text.hpp"
#include "report/json_parts.hpp"
#include "report/level_facts.hpp"
#include "report/phrases.hpp"
#include "report/watch_report.hpp"

namespace ghostwalk::render {
namespace {

Json spot_json(const Spot& spot) {
  return {{"x", spot.tile.x}, {"y", spot.tile.y}, {"share", spot.share}};
}

Json map_json(const HeatMap& map) {
  const Quadrants& quadrants = map.summary.quadrants;
  return {{"rng", name_of(map.walk.draws)},
          {"turn", name_of(map.walk.turn, turn_names)},
          {"quadrants",
           {{"top_left", quadrants.top_left},
            {"top_right", quadrants.top_right},
            {"bottom_left", quadrants.bottom_left},
            {"bottom_right", quadrants.bottom_right}}},
          {"bias", map.summary.bias},
          {"hottest", spot_json(map.summary.hottest)},
          {"coldest", spot_json(map.summary.coldest)}};
}

}  // namespace

Json to_json(const Level& level, Spell spell) {
  const Reading& reading = level.maze.reading;
  const Census& census = level.playfield.census();
  Json object{{"name", level.name},
              {"width", level.maze.width},
              {"height", level.maze.height},
              {"tiles", census.tiles},
              {"junctions", census.junctions},
              {"dead_ends", census.dead_ends},
              {"unreachable", census.unreachable},
              {"wrap", name_of(level.playfield.wrap(), wrap_names)}};
  if (!reading.options.empty() || !reading.notes.empty()) {
    object["reading"] = {{"options", words_of(reading.options, spell)}, {"notes", reading.notes}};
  }
  return object;
}

Json to_json(Pose pose, const char* key) {
  return {{"x", pose.tile.x}, {"y", pose.tile.y}, {key, name_of(pose.heading, direction_names)}};
}

std::string error_json(const Error& error, Spell spell) {
  return line({{"error", to_json(error, spell)}});
}

std::string info_json(const Level& level, Spell spell) {
  Json object = to_json(level, spell);
  object.update(settings_json(level));
  return line(object);
}

void add_assumptions(Json& object, const HeatReport& report) {
  for (const Tile door : doors_of(*report.level)) {
    object[report.are_doors_open ? "doors_open" : "doors_shut"].push_back({door.x, door.y});
  }
  if (!report.left_out.empty()) object["left_out"] = report.left_out;
}

std::string heat_json(const HeatReport& report) {
  if (report.watch) return watch_json(report);
  Json object{{"maze", to_json(*report.level, report.spell)}};
  object.update(map_json(report.map()));
  if (report.steps) object["steps"] = *report.steps;
  if (report.start) object["from"] = to_json(*report.start, "heading");
  if (report.hunter) {
    const auto& [name, player, basis] = *report.hunter;
    object.erase("rng");
    object.erase("turn");
    object["ghost"] = name;
    object["player"] = to_json(player.pose(), "facing");
    if (!player.facing) object["player"].erase("facing");
    object["basis"] = name_of(basis);
  }
  if (report.is_ranking) {
    for (const HeatMap& map : report.maps) object["variants"].push_back(map_json(map));
  }
  if (const std::optional<SimulationCheck>& check = report.simulation) {
    object["simulation"] = {{"steps", check->steps},
                            {"ghosts", check->ghosts},
                            {"seed", check->seed},
                            {"distance", check->distance}};
  }
  add_assumptions(object, report);
  return line(object);
}

std::string rng_json(const RngReport& report) {
  Json object;
  for (const auto& [name, draws] : report.sources()) {
    for (const auto& [direction_name, direction] : direction_names) {
      object[std::string{name}][std::string{direction_name}] = draws.odds[direction];
    }
  }
  if (report.rom) {
    object["rom"] = {{"crc32", fmt::format("{:08x}", report.rom->crc)},
                     {"known", report.rom->crc == known_rom_crc}};
  }
  return line(object);
}

std::string run_json(const RunReport& report) {
  const Playthrough& game = report.game;
  constexpr std::array endings{"frames", "input", "caught", "cleared", "seen"};
  Json object{{"maze", to_json(*report.level, report.spell)},
              {"rules", report.scenario->rules_name()},
              {"level", report.run.opening.level},
              {"seed", report.run.opening.seed},
              {"ending", endings.at(static_cast<std::size_t>(game.ending))},
              {"frames", game.frames},
              {"decisions", game.decisions},
              {"cast", report.scenario->ghost_names()},
              {"ghosts", Json::array()},
              {"player", {game.player.x, game.player.y}},
              {"checksums", Json::array()}};
  for (const Tile tile : game.ghosts) object["ghosts"].push_back({tile.x, tile.y});
  for (const std::uint16_t checksum : game.checksums) {
    object["checksums"].push_back(fmt::format("{:04x}", checksum));
  }
  if (!report.run.is_on_tiles()) {
    object["items_eaten"] = game.items_eaten;
    object["items_left"] = game.items_left;
    object["ghosts_eaten"] = game.ghosts_eaten;
  }
  if (const auto* const skill = std::get_if<Skill>(&report.run.player)) {
    object["skill"] = name_of(*skill, skill_names);
  }
  if (report.run.is_in_turns()) object["turns"] = game.frames;
  object["doors_opened"] = list_of(game.doors_opened, [](Tile door) {
    return Json{door.x, door.y};
  });
  object["times_seen"] = game.times_seen;
  object["times_hunted"] = game.times_hunted;
  if (game.catcher) object["caught_by"] = object["cast"][*game.catcher];
  if (game.draws_differ_at) object["draws_differ_at"] = *game.draws_differ_at;
  return line(object);
}

}  // namespace ghostwalk::render
