#include "report/level_facts.hpp"

#include <algorithm>
#include <vector>

#include <fmt/ranges.h>

#include "model/option_values.hpp"
#include "model/scenario.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t most_enemies_told = 12;

std::string count_terrain(std::span<const Terrain> terrain) {
  constexpr std::array nouns{"one-way tile", "teleporter", "costly tile", "door"};
  std::array<std::size_t, nouns.size()> counts{};
  for (const Terrain& piece : terrain) ++counts.at(static_cast<std::size_t>(piece.kind));
  std::vector<std::string> parts;
  for (std::size_t kind = 0; kind < nouns.size(); ++kind) {
    if (counts.at(kind) > 0) parts.push_back(counted(counts.at(kind), nouns.at(kind)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describe_enemy(const std::string& name, const Character& enemy) {
  std::string text = name;
  if (enemy.route.size() == 1) text += ", posted at " + to_text(enemy.route.front());
  if (enemy.route.size() > 1) {
    text += fmt::format(", {} from {}, {}", counted(enemy.route.size(), "waypoint"),
                        to_text(enemy.route.front()),
                        enemy.patrol == Patrol::loop ? "in a loop" : "back and forth");
  }
  if (enemy.sight > 0) text += fmt::format(", sight {}, cone {}", enemy.sight, enemy.cone);
  if (enemy.speed != Character{}.speed) text += fmt::format(", speed {}%", enemy.speed);
  return text;
}

Json tile_json(Tile tile) {
  return {{"x", tile.x}, {"y", tile.y}};
}

Json terrain_json(const Terrain& piece) {
  Json object{
      {"kind", name_of(piece.kind, terrain_names)}, {"x", piece.tile.x}, {"y", piece.tile.y}};
  if (piece.kind == TerrainKind::one_way) {
    object["way"] = name_of(piece.way, direction_names);
    object["binds"] = name_of(piece.binds, binds_names);
  }
  if (piece.kind == TerrainKind::teleporter) {
    object["to"] = tile_json(piece.other);
    object["both_ways"] = piece.both_ways;
  }
  if (piece.kind == TerrainKind::cost) object["cost"] = piece.cost;
  if (piece.has_key) object["key"] = tile_json(piece.other);
  return object;
}

Json enemy_json(const Character& enemy) {
  Json object{{"name", enemy.name}, {"speed", enemy.speed}};
  if (enemy.sight > 0) {
    object.update({{"sight", enemy.sight}, {"cone", enemy.cone}, {"search", enemy.search}});
  }
  if (!enemy.route.empty()) {
    object.update({{"route", list_of(enemy.route, tile_json)},
                   {"patrol", name_of(enemy.patrol, patrol_names)},
                   {"pause", enemy.pause}});
  }
  return object;
}

}  // namespace

std::string settings_text(const Level& level) {
  if (level.maze.is_only_a_drawing()) return "";
  const Scenario scenario{level};
  const auto& [board, rules] = scenario.setup();
  std::string text = field("Rules", scenario.rules_name());
  if (!board.terrain.empty()) text += field("Terrain", count_terrain(board.terrain));
  if (level.exit()) text += field("Exit", to_text(*level.exit()));
  if (rules.players > 1) text += field("Players", std::to_string(rules.players));
  text += field("Patience", rules.patience > 0 ? counted(rules.patience, "frame") : "off");
  if (rules.fright_flees) text += field("Fright", "ghosts flee");
  const std::vector<std::string> names = scenario.ghost_names();
  for (std::size_t i = 0; i < std::min(names.size(), most_enemies_told); ++i) {
    text += field(i == 0 ? "Enemies" : "", describe_enemy(names[i], rules.cast[i]));
  }
  if (names.size() > most_enemies_told) {
    text += field("", fmt::format("and {} more", names.size() - most_enemies_told));
  }
  return text;
}

Json settings_json(const Level& level) {
  if (level.maze.is_only_a_drawing()) return Json::object();
  const Scenario scenario{level};
  const auto& [board, rules] = scenario.setup();
  Json object{{"rules", scenario.rules_name()},
              {"terrain", list_of(board.terrain, terrain_json)},
              {"players", rules.players},
              {"patience", rules.patience},
              {"fright", name_of(rules.fright_flees, fright_names)},
              {"ghosts", list_of(rules.cast, enemy_json)}};
  if (level.exit()) object["exit"] = tile_json(*level.exit());
  return object;
}

}  // namespace ghostwalk::render
