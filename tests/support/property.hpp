// RapidCheck properties as GoogleTest assertions. CTest fixes the seed.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "support/mazes.hpp"

namespace ghostwalk::test {

/// From `least` to `most`, evenly from the first case on.
template <class T>
T any_from(T least, T most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(least, most + 1));
}

inline Level any_level(int longest_side) {
  const int width = any_from(1, longest_side);
  const int height = any_from(1, longest_side);
  const unsigned walls = any_from(0U, 45U);
  const std::string text = random_maze(width, height, walls, any_from(0U, 1'000'000U));
  return level_of(text, static_cast<Wrap>(any_from(0, 3)));
}

/// Odds of 0 make transient states and closed classes, and huge ones a vast range.
inline Frightened any_walk() {
  Frightened walk{{}, static_cast<Turn>(any_from(0, 4))};
  if (any_from(0, 4) == 0) return {index_draws, walk.turn};
  for (Weight& odds : walk.draws.odds.values) {
    odds = *rc::gen::element<Weight>(0, 0, 1, 2, 7, 1000, max_odds);
  }
  RC_PRE(walk.draws.odds.sum() > Weight{0});
  return walk;
}

inline GhostState any_state(const Grid& grid) {
  std::vector<Tile> tiles;
  for_each_open_tile(grid, [&](Tile tile, std::size_t) { tiles.push_back(tile); });
  GhostState state{tiles[any_from<std::size_t>(0, tiles.size() - 1)],
                   static_cast<Direction>(any_from(0, 3))};
  const Exits exits = grid.exits(state.tile);
  while (!exits.empty() && !exits.has(opposite(state.heading))) {
    state.heading = clockwise(state.heading);
  }
  return state;
}

inline void require(const testing::AssertionResult& result) {
  if (!result) RC_FAIL(result.message());
}

}  // namespace ghostwalk::test
