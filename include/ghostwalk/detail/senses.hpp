// How enemies notice players and act on it: sight, hearing, routines and the choice of prey.
// Both movers call this, so a guard is the same guard in each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <ghostwalk/detail/common_play.hpp>
#include <ghostwalk/runner.hpp>
#include <ghostwalk/sight.hpp>

namespace ghostwalk::detail {

template <Tunnels Joined>
constexpr bool sees(const CommonPlay<Joined>& play, std::size_t ghost, const Pose& eye,
                    std::size_t number) {
  const Player& player = play.party[number];
  const Character& character = play.steering.rules.cast[ghost];
  return character.sight > 0 && player.is_playing() &&
         is_in_view(play.steering.board.grid, eye, character.vision(), player.tile);
}

/// Returns an enemy's shortest walks to a player. Whoever is off screen counts as on a mouth.
template <Tunnels Joined>
constexpr Way way_to_player(const CommonPlay<Joined>& play, const Tile& from, std::size_t number) {
  const Steering<Joined>& steering = play.steering;
  return play.steering.search(number).way(steering.on_grid(from),
                                          steering.on_grid(play.party[number].tile));
}

/// Sets an enemy after the nearest of some players, given as a bit for each. It keeps to the one
/// that it has unless another is nearer by more than the margin.
template <Tunnels Joined>
constexpr void choose_prey(CommonPlay<Joined>& play, Mind& mind, const Tile& tile,
                           unsigned candidates) {
  const std::size_t old_prey = mind.prey;
  std::int64_t least = INT64_MAX;
  for (std::size_t number = 0; number < play.party.size(); ++number) {
    if ((candidates >> number) % 2 == 0) continue;
    const bool is_only = candidates == 1U << number;
    std::int64_t rank = is_only ? 0 : 2 * std::int64_t{way_to_player(play, tile, number).length};
    if (number + 1 == old_prey) rank -= 2 * play.steering.rules.switch_margin + 1;
    if (rank >= least) continue;
    least = rank;
    mind.prey = static_cast<std::uint8_t>(number + 1);
  }
}

/// Lets an enemy look, and returns whether it sees anybody. One without sight knows where all are.
template <Tunnels Joined>
constexpr bool look(CommonPlay<Joined>& play, std::size_t ghost, const Pose& eye) {
  const bool has_sight = play.steering.rules.cast[ghost].sight > 0;
  unsigned candidates = 0;
  for (std::size_t number = 0; number < play.party.size(); ++number) {
    const bool is_known =
        has_sight ? sees(play, ghost, eye, number) : play.party[number].is_playing();
    candidates |= (is_known ? 1U : 0U) << number;
  }
  if (candidates == 0) return false;
  Mind& mind = play.minds[ghost];
  choose_prey(play, mind, eye.tile, candidates);
  if (!has_sight) return false;
  const Player& prey = play.party[mind.prey - 1U];
  mind.seen = prey.tile;
  mind.seen_facing = prey.facing;
  return mind.has_seen = true;
}

/// Tells of a noise to each enemy that could walk to it in `loudness` steps. `tile_of(ghost)`
/// returns where one is, or nothing if it is out of play.
template <Tunnels Joined>
constexpr Status make_noise(CommonPlay<Joined>& play, const Tile& tile, std::uint32_t loudness,
                            auto tile_of) {
  const Steering<Joined>& steering = play.steering;
  if (!steering.board.grid.contains(tile)) return Status::off_the_map;
  if (play.minds == nullptr) return Status::ok;
  WalkSearch search = play.steering.search(play.party.size());
  search.begin({.is_backward = true, .counts_costs = false});
  search.add_source(tile);
  while (search.radius() < loudness && search.advance()) {
  }
  for (std::size_t ghost = 0; ghost < steering.rules.cast.size(); ++ghost) {
    const Character& character = steering.rules.cast[ghost];
    const std::optional<Tile> ear = tile_of(ghost);
    if (!ear || (!character.routine && character.sight == 0)) continue;
    const std::uint32_t steps = search.distance(steering.on_grid(*ear));
    if (steps == unreachable || steps > loudness) continue;
    play.minds[ghost].heard = tile;
    play.minds[ghost].has_heard = true;
  }
  return Status::ok;
}

/// Asks a routine what an enemy on the grid would do with this in mind. It changes no state.
template <Tunnels Joined>
constexpr Action ask(const CommonPlay<Joined>& play, const Routine& routine,
                     const Character& character, const Pose& self, const Mind& mind,
                     bool still_sees = false) {
  std::array<Tile, max_players> players{};
  std::size_t count = 0;
  for (std::size_t number = 0; routine.reads.players && number < play.party.size(); ++number) {
    const Player& player = play.party[number];
    if (player.is_playing()) players[count++] = play.steering.on_grid(player.tile);
  }
  WalkSearch first = play.steering.search(play.party.size());
  WalkSearch second = play.steering.search(play.party.size() + 1);
  const Exits exits = play.steering.exits_for(character, self.tile);
  Action action = routine(
      {.character = character,
       .self = self,
       .exits = exits,
       .memory = mind.memory,
       .seen = mind.has_seen ? std::optional{Pose{mind.seen, mind.seen_facing}} : std::nullopt,
       .still_sees = still_sees,
       .heard = mind.has_heard ? std::optional{mind.heard} : std::nullopt,
       .players = {players.data(), count},
       .search = first,
       .second_search = second});
  for (const Direction closed : Exits::from_mask(~exits.mask())) action.weights[closed] = 0;
  if (action.facing && !is_valid(*action.facing)) action.facing.reset();
  return action;
}

/// Readies an enemy on its start, and returns the way that it faces there.
template <Tunnels Joined>
constexpr Direction wake(CommonPlay<Joined>& play, std::size_t ghost, const Pose& start) {
  const Character& character = play.steering.rules.cast[ghost];
  if (!character.routine && character.sight == 0) look(play, ghost, start);
  if (!character.routine || character.start) return start.heading;
  const Action first = ask(play, *character.routine, character, start, {});
  for (const Direction exit : tie_order) {
    if (first.weights[exit] > 0) return exit;
  }
  return first.facing.value_or(start.heading);
}

/// Returns what a ghost with sight and no routine remembers after a turn. It hunts the last place
/// at which it saw or heard a player, until it gives up.
constexpr Memory recall(const Mind& mind, const Character& character, bool still_sees) {
  if (mind.has_seen) {
    return {.alert = still_sees ? Alert::chase : Alert::search,
            .flags = static_cast<std::uint8_t>(mind.seen_facing),
            .tile = mind.seen};
  }
  if (mind.has_heard) return {.alert = Alert::search, .tile = mind.heard};
  Memory memory = mind.memory;
  if (memory.alert == Alert::patrol || memory.turns++ >= character.search) return {};
  memory.alert = Alert::search;
  return memory;
}

/// Plays an enemy's turn of looking and thinking. Returns nothing if it is to steer by its rule.
template <Tunnels Joined>
constexpr std::optional<Order> think(CommonPlay<Joined>& play, std::size_t ghost, const Pose& self,
                                     bool is_frightened) {
  const Rules& rules = play.steering.rules;
  const Character& character = rules.cast[ghost];
  Mind& mind = play.minds[ghost];
  const bool is_blind = character.routine && character.sight == 0;
  const bool still_sees = !is_blind && look(play, ghost, self);

  std::optional<Action> action;
  Memory memory = mind.memory;
  if (character.routine) {
    action = ask(play, *character.routine, character, self, mind, still_sees);
    memory = action->memory;
  } else {
    if (character.sight > 0) memory = recall(mind, character, still_sees);
    if (is_frightened && rules.fright_flees) action = ask(play, run_away, character, self, {});
  }
  if (memory.alert != mind.memory.alert) {
    play.log.add(EventKind::alert_changed, self.tile, ghost, mind.prey > 0 ? mind.prey - 1U : 0);
  }
  mind = {.memory = memory, .prey = mind.prey};
  if (!action) return std::nullopt;

  std::uint8_t no_memory = 0;
  const std::optional<Direction> exit = play.steering.sample({{action->weights}}, no_memory);
  return Order{exit.value_or(action->facing.value_or(self.heading)), exit.has_value()};
}

}  // namespace ghostwalk::detail
