// Plays either mover a turn at a time, so that one test of a routine covers both.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "analysis/owned_search.hpp"
#include "support/random_benches.hpp"

namespace ghostwalk::test {

using BothMovers = testing::Types<TileGame, Game>;

/// A level in which nobody is ever caught, and the world's actors cross a tile in four frames.
struct Site : Bench {
  Site(std::string_view maze, std::vector<Character> ghosts) : Bench(maze, std::move(ghosts)) {
    set_speeds(tiles_per_second(15));
    stage.has_slow_zones = false;
    setup.rules.contact = Contact::none;
  }

  Character& add_guard(std::vector<Tile> route) {
    Character& added = cast.emplace_back(guard);
    added.route = routes.emplace_back(std::move(route));
    return added;
  }

  template <class AnyGame>
  AnyGame start() {
    if constexpr (std::is_same_v<AnyGame, Game>) {
      return *world();
    } else {
      return *tile_mover();
    }
  }

  std::vector<std::vector<Tile>> routes;
};

template <class AnyGame>
inline constexpr int steps_a_turn = std::is_same_v<AnyGame, Game> ? 4 : 1;

/// Plays a frame or a step with the players on these tiles, and returns its events.
inline Events step_with(Game& game, const std::vector<Pose>& players) {
  std::vector<Input> inputs;
  inputs.reserve(players.size());
  for (const Pose& player : players) inputs.emplace_back(centre_of(player.tile), player.heading);
  return *game.step(inputs);
}

inline Events step_with(TileGame& game, const std::vector<Pose>& players) {
  for (std::size_t i = 0; i < players.size(); ++i) (void)game.report(players[i], i);
  game.step();
  return game.events();
}

/// Plays a turn with the players on these tiles, or else with the first where he is.
template <class AnyGame>
void play_turn(AnyGame& game, std::vector<Pose> players = {}) {
  if (players.empty()) players = {{game.player().tile, game.player().facing}};
  for (int i = 0; i < steps_a_turn<AnyGame>; ++i) step_with(game, players);
}

/// Plays until `done()`, and returns the turns that took, or -1 if `most` are not enough.
template <class AnyGame>
int turns_until(AnyGame& game, int most, const std::function<bool()>& done) {
  for (int turns = 0; turns <= most; ++turns, play_turn(game)) {
    if (done()) return turns;
  }
  return -1;
}

/// Returns a maze in a frame, with no items.
inline std::string framed_maze(int width, int height, unsigned wall_percent, Random& random) {
  std::string text;
  for (int y = 0; y < height; ++y, text += '\n') {
    for (int x = 0; x < width; ++x) {
      const bool is_frame = x == 0 || y == 0 || x == width - 1 || y == height - 1;
      text += is_frame || (random() % 100 < wall_percent && x + y > 3) ? '#' : '_';
    }
  }
  return text;
}

/// Returns an enemy's shortest walks, with storage of its own.
inline Way way_between(const BoardGraph& graph, Tile from, Tile to) {
  return OwnedSearch{graph}.way(from, to);
}

}  // namespace ghostwalk::test
