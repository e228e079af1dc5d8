// Makes the runtime's characters of C's, whose own functions are called through those here.
#pragma once

#include <cstdint>

#include "model/c_structs.hpp"

namespace ghostwalk::capi {

inline Tile call_target(const Scene& scene) {
  const auto& c = *static_cast<const gw_character*>(scene.context);
  const gw_scene question{to_c(scene.player.tile), to_c(scene.self), to_c(scene.leader),
                          to_c(scene.corner), code(scene.player.heading)};
  gw_point target{};
  c.target(&question, c.context, &target);
  return tile_from(target);
}

inline Choices call_rule(const View& view) {
  const auto& c = *static_cast<const gw_character*>(view.context);
  const auto& [up, left, down, right] = view.distances.values;
  const gw_view question{to_c(view.tile),
                         to_c(view.target),
                         {up, left, down, right},
                         code(view.exits.mask()),
                         code(view.allowed().mask()),
                         code(view.barred.mask()),
                         code(view.heading),
                         view.memory};
  gw_choices answer{};
  c.rule(&question, c.context, &answer);
  return {{answer.weights[0], answer.weights[1], answer.weights[2], answer.weights[3]},
          answer.memory};
}

constexpr gw_mind to_c(const Memory& memory) {
  return {to_c(memory.tile), memory.waypoint,    memory.turns,
          memory.count,      code(memory.alert), memory.flags};
}

/// An alert out of range becomes the last, as tables are indexed by it.
constexpr Memory memory_from(const gw_mind& c) {
  return {c.alert < GW_RETURNING ? Alert{c.alert} : Alert::returning,
          c.flags,
          c.waypoint,
          c.turns,
          c.count,
          tile_from(c.tile)};
}

constexpr gw_action to_c(const Action& action) {
  gw_action c{
      {}, to_c(action.memory), action.facing ? code(*action.facing) : code(GW_NO_DIRECTION)};
  convert(c.weights, action.weights.values);
  return c;
}

inline const Senses& senses_from(const gw_senses& c) {
  return *static_cast<const Senses*>(c.library);
}

inline Action call_routine(const Senses& senses) {
  const auto& c = *static_cast<const gw_character*>(senses.character.context);
  const Pose seen = senses.seen.value_or(Pose{});
  const gw_senses question{
      .character = &c,
      .players = viewed_as<gw_point>(senses.players.data(), senses.players.size()).data(),
      .library = &senses,
      .player_count = static_cast<std::uint32_t>(senses.players.size()),
      .tile = to_c(senses.self.tile),
      .seen = to_c(seen.tile),
      .heard = to_c(senses.heard.value_or(Tile{})),
      .facing = code(senses.self.heading),
      .seen_facing = code(seen.heading),
      .exits = code(senses.exits.mask()),
      .has_seen = senses.seen.has_value(),
      .still_sees = senses.still_sees,
      .has_heard = senses.heard.has_value()};
  gw_action answer = to_c(wait(senses.memory));
  c.routine(&question, c.context, &answer);
  Action action{.memory = memory_from(answer.memory)};
  convert(action.weights.values, answer.weights);
  if (answer.facing <= GW_RIGHT) action.facing = Direction{answer.facing};
  return action;
}

/// Returns a character that refers to `c`. It is invalid if its name is unknown and it lacks a
/// function of its own.
inline Character character_from(const gw_character& c) {
  auto character = converted<Character>(c);
  const Character* const kind = find(built_in_ghosts, c.name);
  if (kind != nullptr) character.name = kind->name;
  character.target = kind != nullptr ? kind->target : nullptr;
  character.rule = kind != nullptr ? kind->rule : nullptr;
  if (kind != nullptr && c.target == nullptr && c.rule == nullptr)
    character.routine = kind->routine;
  if (c.routine != nullptr) {
    character.routine = Routine{call_routine, {.players = c.reads_players}};
    character.target = Character{}.target;
    character.rule = Character{}.rule;
  }
  character.route = viewed_as<Tile>(c.route, c.route_count);
  if (c.target != nullptr) character.target = call_target;
  if (c.rule != nullptr) character.rule = call_rule;
  if (c.speed == 0) character.speed = Character{}.speed;
  if (c.has_start) character.start = pose_from(c.start, c.start_heading);
  character.context = &c;
  return character;
}

}  // namespace ghostwalk::capi
