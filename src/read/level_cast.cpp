#include "read/level_cast.hpp"

#include <memory>

#include "model/scenario.hpp"
#include "read/level_terrain.hpp"

namespace ghostwalk {
namespace {

using toml_values::Faults;
using toml_values::Keys;

constexpr std::size_t max_stages = 256;

std::vector<Tile> read_route(Faults& faults, const toml::node& node, const Maze& maze) {
  std::vector<Tile> route;
  for (const toml::node& each : faults.list_of(
           node, 1, max_waypoints, "a list of 1 to 32767 waypoints, as in [[7, 4], [9, 4]]")) {
    route.push_back(read_open_tile(faults, each, maze, "A waypoint"));
  }
  return route;
}

Character read_name(Faults& faults, Keys& keys, int format) {
  const toml::node* const name = keys.find("name");
  const std::optional<Character> known =
      find_character(name != nullptr ? name->value_or(std::string{}) : "");
  if (known && known->routine && format == 1) {
    faults.fail(name->source(),
                "a " + std::string{known->name} + " " + std::string{needs_format_2});
  }
  if (!known && name != nullptr) faults.expected(*name, "a name: one of " + list_characters());
  return known.value_or(Character{});
}

Character read_ghost(Faults& faults, const toml::node& node, const Maze& maze,
                     LevelSettings& settings) {
  Keys keys{faults, node};
  Character ghost = read_name(faults, keys, settings.format);
  keys.limit("whim", 0, max_whim);
  keys.limit("speed", 1, max_speed);
  keys.limit("sight", 0, max_sight);
  keys.limit("cone", 0, max_cone);
  if (const toml::node* const route = keys.find("route")) {
    if (!walks_a_route(ghost) && keys.find("name") != nullptr) {
      faults.fail(route->source(),
                  R"(only a guard walks a route. Take it out, or put name = "guard".)");
    }
    ghost.route = *settings.routes.emplace_back(
        std::make_shared<const std::vector<Tile>>(read_route(faults, *route, maze)));
  }
  for_each_setting([&](const char* key, auto& value) { keys(key, value); }, ghost);
  std::optional<Tile> start;
  std::optional<Direction> heading;
  keys("start", start);
  keys("heading", heading);
  keys.finish();
  if (keys.find("name") == nullptr) faults.expected(node, "a name: one of " + list_characters());
  // A sentry's heading is the way that it looks from its post.
  if (!start && heading && !ghost.route.empty()) start = ghost.route.front();
  if (start) ghost.start = Pose{*start, heading.value_or(Direction::left)};
  return ghost;
}

Stage read_stage(Faults& faults, const toml::node& node, Stage stage) {
  in_table(faults, &node, [&](Keys& keys) {
    for_each_setting([&](const char* key, auto& value) { keys(key, value); }, stage);
  });
  if (faults.first) return stage;
  if (const Status status = validate(stage); status != Status::ok) {
    faults.fail(node.source(), explain(status));
  }
  return stage;
}

}  // namespace

void read_cast(Faults& faults, const toml::node& node, const Maze& maze, LevelSettings& settings) {
  const std::span<const Stage> stages =
      settings.stages.empty() ? settings.rules.stages : settings.stages;
  std::uint16_t fastest = Character{}.speed;
  for (const toml::node& each :
       faults.list_of(node, 1, max_ghosts, "[[ghost]] for each, up to 65535")) {
    const Character& ghost = settings.cast.emplace_back(read_ghost(faults, each, maze, settings));
    if (faults.first) return;
    if (ghost.speed <= fastest) continue;
    fastest = ghost.speed;
    for (const Stage& stage : stages) {
      if (fastest_rate(stage, {&ghost, 1}) <= Speed::max_rate) continue;
      faults.fail(each.as_table()->get("speed")->source(),
                  "with the stages' speeds, this passes 960 tiles a second. Lower one of them.");
    }
  }
}

std::vector<Stage> read_stages(Faults& faults, const toml::node& node,
                               std::span<const Stage> usual) {
  std::vector<Stage> stages;
  if (node.is_table()) {
    for (const Stage& stage : usual) stages.push_back(read_stage(faults, node, stage));
    return stages;
  }
  for (const toml::node& each :
       faults.list_of(node, 1, max_stages, "[stage], or up to 256 of [[stage]]")) {
    stages.push_back(read_stage(faults, each, stages.empty() ? usual.front() : stages.back()));
  }
  return stages;
}

}  // namespace ghostwalk
