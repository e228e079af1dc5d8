// What a ghost means to do, for a game to draw.
#pragma once

#include <optional>

#include <ghostwalk/detail/movement.hpp>
#include <ghostwalk/detail/patience.hpp>

namespace ghostwalk::detail {

/// Returns where a ghost would aim for this arrival, if it would aim anywhere.
constexpr std::optional<Tile> target_of(const Play& play, const Ghost& ghost,
                                        const Arrival& arrival) {
  if (ghost.activity == Activity::eyes) return play.steering.board.house.gate;
  if (ghost.activity != Activity::maze || ghost.is_blue) return std::nullopt;
  const Character& character = play.character(ghost);
  if (character.routine) return std::nullopt;
  if (const std::size_t player = sought_by(play.party, play.place_of(ghost));
      player < play.party.size()) {
    return play.party[player].tile;
  }
  const Situation situation = situation_of(play, ghost, arrival, play.steering.schedule());
  if (situation.wanders) return std::nullopt;
  if (situation.scatters && character.scatter == Scatter::random_corner) return std::nullopt;
  return play.steering.target(character, arrival, situation);
}

/// Calls `consider(choices)` for each thing that a ghost may do on arriving. It may already have
/// settled the first.
template <class Consider>
constexpr void for_each_outcome(Play& play, const Ghost& ghost, const Arrival& arrival,
                                bool is_first, Consider consider) {
  WorldSteering& steering = play.steering;
  const std::size_t player = sought_by(play.party, play.place_of(ghost));
  if (player < play.party.size() && !ghost.is_eaten() &&
      steering.board.grid.contains(arrival.tile)) {
    const Exits best = moves_to_player(play, arrival.tile, player);
    consider({best.empty() ? Weights{} : only(best.first()), ghost.memory});
  } else if (is_first && will_reverse(play, ghost)) {
    consider({only(opposite(ghost.heading)), ghost.memory});
  } else if (is_first && ghost.plan == Plan::made) {
    consider({only(ghost.next), ghost.memory});
  } else if (ghost.is_eaten()) {
    steering.go_home(arrival).for_each(consider);
  } else {
    const auto look = [&] { return situation_of(play, ghost, arrival, steering.schedule()); };
    steering.decide(play.character(ghost), arrival, look).for_each(consider);
  }
}

/// Follows a ghost's decisions from the tile ahead, for as long as each has one outcome.
template <class Visit>
constexpr void forecast(Play& play, const Ghost& ghost, Visit visit) {
  const WorldSteering& steering = play.steering;
  Arrival arrival = arrival_of(play, ghost);
  for (bool is_first = true;; is_first = false) {
    const std::optional<Tile> target = target_of(play, ghost, arrival);
    if (!target || !visit(arrival.tile) || arrival.tile == *target) return;

    Exits possible;
    std::optional<std::uint8_t> memory;
    bool is_certain = true;
    const auto consider = [&](const Choices& choices, unsigned /*chance*/ = 0) {
      for (const Direction exit : tie_order) {
        if (choices.weights[exit] > 0) possible = possible.with(exit);
      }
      is_certain = is_certain && choices.weights.sum() > 0 &&
                   memory.value_or(choices.memory) == choices.memory;
      memory = choices.memory;
    };
    for_each_outcome(play, ghost, arrival, is_first, consider);
    if (!is_certain || possible.has_several()) return;
    arrival = {steering.wrapped(steering.destination(arrival.tile, possible.first())),
               possible.first(), *memory};
  }
}

}  // namespace ghostwalk::detail
