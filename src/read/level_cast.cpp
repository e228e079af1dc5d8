#include "read/level_cast.hpp"

#include <memory>

#include "model/option_values.hpp"
#include "model/scenario.hpp"
#include "read/layers.hpp"
#include "read/level_terrain.hpp"

namespace ghostwalk {
namespace {

using toml_values::Faults;
using toml_values::Keys;

constexpr std::size_t max_stages = 256;

/// Gives each guard its route: a list in the file, or one that the maze's editor drew.
class RouteReader {
 public:
  RouteReader(Faults& faults, const Maze& maze, LevelSettings& settings)
      : faults_(faults), maze_(maze), settings_(settings) {}

  void read(const toml::node& node, Character& ghost) {
    if (node.is_string()) return take_named(node, ghost);
    std::vector<Tile> route;
    for (const toml::node& each : faults_.list_of(
             node, 1, max_waypoints, "a list of 1 to 32767 waypoints, as in [[7, 4], [9, 4]]")) {
      route.push_back(read_open_tile(faults_, each, maze_, "A waypoint"));
    }
    keep(std::move(route), ghost);
  }

  /// Takes the next drawn route that is a guard's, if there is one.
  void take_next(const toml::node& node, Character& ghost) {
    while (next_ < maze_.routes.size() && !maze_.routes[next_].is_guards) ++next_;
    if (next_ < maze_.routes.size()) take(maze_.routes[next_++], node, ghost);
  }

 private:
  void take_named(const toml::node& node, Character& ghost) {
    if (maze_.routes.empty()) {
      return faults_.fail(
          node.source(),
          "the maze has no drawn route. Draw a polyline in Tiled or a list of points "
          "in LDtk, or give waypoints, as in [[7, 4], [9, 4]].");
    }
    for (std::size_t i = names_.size(); i < maze_.routes.size(); ++i) {
      names_.push_back(maze_.routes[i].name);
    }
    if (!spend(names_.size(), node)) return;
    const Result<std::size_t> found = choose_named(names_, node.value_or(std::string{}), "route");
    found ? take(maze_.routes[*found], node, ghost)
          : faults_.fail(node.source(), found.error().message);
  }

  void take(const DrawnRoute& route, const toml::node& node, Character& ghost) {
    if (!spend(route.waypoints.size(), node)) return;
    for (const Tile tile : route.waypoints) {
      if (maze_.is_open_at(tile)) continue;
      return faults_.fail(node.source(), "the route '" + route.name + "' has a waypoint at " +
                                             to_text(tile) +
                                             ", which is not open. Move it in the editor.");
    }
    ghost.patrol = route.patrol();
    keep(route.waypoints, ghost);
  }

  /// A short file could otherwise name one long route for each of thousands of guards.
  bool spend(std::size_t steps, const toml::node& node) {
    steps_ += steps;
    if (steps_ > max_cells) {
      faults_.fail(node.source(),
                   "there are too many guards for so many or such long drawn routes. Remove some.");
    }
    return steps_ <= max_cells;
  }

  void keep(std::vector<Tile> route, Character& ghost) {
    ghost.route =
        *settings_.routes.emplace_back(std::make_shared<const std::vector<Tile>>(std::move(route)));
  }

  Faults& faults_;
  const Maze& maze_;
  LevelSettings& settings_;
  std::vector<std::string> names_;
  std::size_t next_ = 0;
  std::size_t steps_ = 0;  ///< Names compared and waypoints copied.
};

Character read_name(Faults& faults, Keys& keys, int format) {
  const toml::node* const name = keys.find("name");
  if (name == nullptr) return {};
  const std::optional<Character> known = find_character(name->value_or(std::string{}));
  if (known && known->routine && format == 1) {
    faults.fail(name->source(),
                "a " + std::string{known->name} + " " + std::string{needs_format_2});
  }
  if (!known) faults.expected(*name, "a name: one of " + list_characters());
  return known.value_or(Character{});
}

Character read_ghost(Faults& faults, const toml::node& node, int format, RouteReader& routes) {
  Keys keys{faults, node};
  Character ghost = read_name(faults, keys, format);
  keys.limit("whim", 0, max_whim);
  keys.limit("speed", 1, max_speed);
  keys.limit("sight", 0, max_sight);
  keys.limit("cone", 0, max_cone);
  if (const toml::node* const route = keys.find("route")) {
    if (!walks_a_route(ghost) && keys.find("name") != nullptr) {
      faults.fail(route->source(),
                  R"(only a guard walks a route. Take it out, or put name = "guard".)");
    }
    routes.read(*route, ghost);
  } else if (walks_a_route(ghost) && keys.find("start") == nullptr) {
    routes.take_next(node, ghost);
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
  const std::span<const Stage> stages = settings.stages_in_play();
  RouteReader routes{faults, maze, settings};
  std::uint16_t fastest = Character{}.speed;
  for (const toml::node& each :
       faults.list_of(node, 1, max_ghosts, "[[ghost]] for each, up to 65535")) {
    const Character& ghost =
        settings.cast.emplace_back(read_ghost(faults, each, settings.format, routes));
    if (faults.first) return;
    if (ghost.speed <= fastest) continue;
    fastest = ghost.speed;
    for (const Stage& stage : stages) {
      if (fastest_rate(stage, {&ghost, 1}) <= 100 * Speed::max_rate) continue;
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
