#include "movers.hpp"

#include <array>

namespace ghostwalk::web {
namespace {

constexpr std::size_t longest_forecast = 64;  ///< Tiles.

// These are indexed by EventKind, Activity and Mode.
constexpr std::array event_names{"dotEaten",   "energizerEaten", "ghostEaten",   "caught",
                                 "cleared",    "modeChanged",    "leftHouse",    "revived",
                                 "doorOpened", "alertChanged",   "patienceEnded"};
constexpr std::array state_names{"maze", "home", "leaving", "eyes", "entering"};
constexpr std::array mode_names{"chase", "scatter", "frightened"};

Result<Json> unless(Status status, Json answer = {}) {
  if (status == Status::ok) return answer;
  return Error{ErrorCode::bad_argument, explain(status)};
}

Json events_json(Events events) {
  return list_of(events, [](const Event& event) {
    const EventKind kind = event.kind;
    Json object{{"kind", event_names.at(static_cast<std::size_t>(kind))},
                {"tile", json_of(event.tile())}};
    if (kind == EventKind::ghost_eaten || kind == EventKind::caught ||
        kind == EventKind::left_house || kind == EventKind::revived ||
        kind == EventKind::alert_changed || kind == EventKind::patience_ended) {
      object["ghost"] = event.ghost;
    }
    return object;
  });
}

/// Positions are in tiles, so that the middle of tile 0 is 0.5.
Json actor_json(Pixel pixel, Tile tile) {
  const Offset from_middle = pixel - centre_of({});
  Json object;
  object["x"] = 0.5 + 1.0 * from_middle.x / pixels_per_tile;
  object["y"] = 0.5 + 1.0 * from_middle.y / pixels_per_tile;
  object["tile"] = json_of(tile);
  return object;
}

/// Only an enemy that must first see a player has an alert.
void add_alert(Json& object, const auto& mover, std::size_t ghost) {
  if (mover.rules().cast[ghost].sight == 0) return;
  object["alert"] = name_of(mover.memory(ghost).alert, alert_names);
}

Json ghost_json(const World& world, std::size_t index) {
  const Ghost& ghost = world.ghosts()[index];
  const std::optional<Tile> target = world.target(index);
  Json object = actor_json(ghost.pixel, ghost.tile);
  object["name"] = world.rules().cast[index].name;
  object["heading"] = name_of(ghost.heading, direction_names);
  object["activity"] = state_names.at(static_cast<std::size_t>(ghost.activity));
  object["isFrightened"] = ghost.is_frightened();
  object["isFlashing"] = ghost.is_frightened() && ghost.is_white;
  object["target"] = target ? json_of(*target) : Json{};
  add_alert(object, world, index);
  return object;
}

Json view_json(const World& world) {
  const WorldState& state = world.state();
  Json view{{"frame", state.frame},
            {"level", state.common.level},
            {"mode", mode_names.at(static_cast<std::size_t>(world.mode()))},
            {"itemsLeft", state.items_left},
            {"status", state.is_cleared ? "cleared" : "playing"},
            {"player", actor_json(state.player.pixel, state.player.tile)}};
  if (state.is_caught) view["status"] = "caught";
  view["player"]["facing"] = name_of(state.player.facing, direction_names);
  Json& ghosts = view["ghosts"] = Json::array();
  for (std::size_t i = 0; i < world.ghosts().size(); ++i) ghosts.push_back(ghost_json(world, i));
  return view;
}

Result<Json> forecast_json(World& world, std::size_t ghost) {
  std::vector<Tile> tiles;
  world.forecast(ghost, [&](Tile tile) {
    tiles.push_back(tile);
    return tiles.size() < longest_forecast;
  });
  return unless(ghost < world.ghosts().size() ? Status::ok : Status::bad_argument, json_of(tiles));
}

Json view_json(const TileMover& mover) {
  Json ghosts = Json::array();
  for (std::size_t i = 0; i < mover.ghosts().size(); ++i) {
    add_alert(ghosts.emplace_back(render::to_json(mover.pose(i), "heading")), mover, i);
  }
  return {{"mode", mode_names.at(static_cast<std::size_t>(mover.mode()))}, {"ghosts", ghosts}};
}

Result<Json> in_view_json(const auto& mover, std::size_t ghost) {
  if (ghost >= mover.ghosts().size()) return unless(Status::bad_argument);
  std::vector<Tile> tiles;
  if (const Vision vision = mover.rules().cast[ghost].vision(); vision.sight > 0) {
    for_each_in_view(mover.board().grid, mover.pose(ghost), vision,
                     [&](Tile tile) { tiles.push_back(tile); });
  }
  return json_of(tiles);
}

/// Performs the verbs that both movers have.
template <class Mover>
Result<Json> perform_shared(Mover& mover, const Call& call) {
  if (call.verb == "set-open") {
    return unless(mover.set_open(call.tile(), call.is_open == true));
  }
  if (call.verb == "set-cost") {
    return unless(mover.set_cost(call.tile(), call.cost.value_or(1), call.slows != false));
  }
  if (call.verb == "noise") return unless(mover.noise(call.tile(), call.loudness.value_or(0)));
  if (call.verb == "in-view") return in_view_json(mover, call.ghost_index.value_or(0));
  return view_json(mover);
}

}  // namespace

Result<Json> perform(World& world, const Call& call, std::uint32_t frames) {
  const std::string_view verb = *call.verb;
  if (verb == "step") return events_json(world.step(call.direction));
  if (verb == "follow") {
    const Expected<Events> events = world.step(Pixel{call.tile().x, call.tile().y},
                                               call.direction.value_or(world.player().facing));
    return unless(events.status(), events ? events_json(*events) : Json{});
  }
  if (verb == "forecast") return forecast_json(world, call.ghost_index.value_or(0));
  if (verb == "frighten") {
    world.frighten(Frames{frames});
  } else if (verb == "next-life") {
    world.next_life();
  } else if (verb == "next-level") {
    world.next_level();
  } else {
    return perform_shared(world, call);
  }
  return Json{};
}

Result<Json> perform(TileMover& mover, const Call& call, std::uint32_t frames) {
  if (call.verb == "frighten") {
    mover.frighten(frames);
    return Json{};
  }
  if (call.verb != "step") return perform_shared(mover, call);
  const Status status = mover.report({call.tile(), call.direction.value_or(mover.player().facing)});
  if (status != Status::ok) return unless(status);
  for (std::uint32_t frame = 0; frame < frames; ++frame) mover.count_frame();
  const std::optional<std::size_t> toucher = mover.step();
  return toucher ? Json(*toucher) : Json{};
}

std::string tiles_of(const World& world) {
  const Grid& grid = world.board().grid;
  std::string tiles(grid.size(), '\0');
  for_each_open_tile(grid, [&](Tile tile, std::size_t index) {
    const std::uint8_t item = world.item_at(tile);
    tiles[index] = static_cast<char>(item == mark::energizer ? 3 : 1 + (item == mark::dot ? 1 : 0));
  });
  return tiles;
}

}  // namespace ghostwalk::web
