// Patience: the nearest hunter walks straight to a player who has stood still for too long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <ghostwalk/detail/senses.hpp>

namespace ghostwalk::detail {

/// Returns the number of the player whom a hunter has been sent to, or else the size of the party.
constexpr std::size_t sought_by(const Party& party, std::size_t ghost) {
  std::size_t number = 0;
  while (number < party.size() && party[number].hunter != ghost + 1) ++number;
  return number;
}

/// Returns the length of a walk to a flood's goal. From an open tile, it counts only up to `most`.
constexpr std::uint32_t length_on(const BoardGraph& graph, const Flood& flood, const Tile& tile,
                                  std::uint32_t most) {
  return graph.grid.is_open(tile) ? flood.distance(tile, most) : way_out(graph, flood, tile).length;
}

/// Sends the nearest free hunter to a player, unless one is already on its way. `tile_of(ghost)`
/// returns where a ghost next decides, or nothing if it is frightened or out of play.
template <Tunnels Joined>
constexpr void send_hunter(CommonPlay<Joined>& play, std::size_t number, auto tile_of) {
  const Steering<Joined>& steering = play.steering;
  const std::span<const Character> cast = steering.rules.cast;
  Player& player = play.party[number];
  const std::size_t sent = player.hunter;
  player.hunter = 0;
  const Tile goal = steering.on_grid(player.tile);
  if (!player.is_playing() || !steering.board.grid.is_open(goal)) return;

  const std::optional<Flood> flood = play.steering.flood(goal);
  WalkSearch search = steering.search(number);
  bool has_failed = false;
  // It need count no farther than `most`.
  const auto length_from = [&](const Tile& tile, std::uint32_t most) {
    if (flood) return length_on(steering.graph(), *flood, tile, most);
    // Once one walk has failed, the search has reached all that it can, and a look is enough.
    const bool is_open = steering.board.grid.is_open(tile);
    if (has_failed && is_open && search.distance(tile) == unreachable) return unreachable;
    const std::uint32_t length = search.way(tile, goal).length;
    has_failed = has_failed || length == unreachable;
    return length;
  };

  std::uint32_t least = unreachable;
  std::size_t nearest = 0;
  const auto consider = [&](std::size_t ghost, std::uint32_t most) {
    if (!cast[ghost].is_hunter() || sought_by(play.party, ghost) < play.party.size()) return;
    const std::optional<Tile> tile = tile_of(ghost);
    const std::uint32_t length = tile ? length_from(steering.on_grid(*tile), most) : unreachable;
    if (length >= least) return;
    least = length;
    nearest = ghost + 1;
  };
  // One that is on its way keeps the task, so it need only be in reach.
  if (sent != 0) consider(sent - 1, cast[sent - 1].is_solid ? least : 0);
  // A solid hunter may be held up by another, who is then the nearer and takes its place.
  if (nearest == 0 || cast[nearest - 1].is_solid) {
    for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) consider(ghost, least);
  }
  player.hunter = static_cast<std::uint16_t>(nearest);
  if (nearest != 0 && nearest != sent) {
    play.log.add(EventKind::patience_ended, *tile_of(nearest - 1), nearest - 1, number);
  }
}

/// Returns the first moves of a hunter's shortest walks to a player, from a tile of the grid.
template <Tunnels Joined>
constexpr Exits moves_to_player(CommonPlay<Joined>& play, const Tile& from, std::size_t number) {
  Steering<Joined>& steering = play.steering;
  const BoardGraph graph = steering.graph();
  const Tile goal = steering.on_grid(play.party[number].tile);
  const std::optional<Flood> flood = graph.grid.is_open(goal) ? steering.flood(goal) : std::nullopt;
  if (!flood || from == goal) return way_to_player(play, from, number).exits;
  if (!graph.grid.is_open(from)) return way_out(graph, *flood, from).exits;
  return flood->reaches(from) ? ways_down(graph, *flood, from) : Exits{};
}

/// Returns what an enemy on the grid does in place of steering by its rule, if anything.
template <Tunnels Joined>
constexpr std::optional<Order> order_for(CommonPlay<Joined>& play, std::size_t ghost,
                                         const Pose& self, bool is_frightened) {
  if (play.minds != nullptr) {
    if (const std::optional<Order> order = think(play, ghost, self, is_frightened)) return order;
  }
  const std::size_t number = sought_by(play.party, ghost);
  if (number == play.party.size() || is_frightened) return std::nullopt;

  // From a tunnel's mouth, the way to a player who is off screen is outwards.
  const Tile& player = play.party[number].tile;
  const Exits best = play.steering.on_grid(player) == self.tile
                         ? bearing(player - self.tile)
                         : moves_to_player(play, self.tile, number);
  if (best.empty()) return std::nullopt;
  const Exits free = best & play.steering.exits_for(play.steering.rules.cast[ghost], self.tile);
  return free.empty() ? Order{self.heading, false} : Order{free.first(), true};
}

}  // namespace ghostwalk::detail
