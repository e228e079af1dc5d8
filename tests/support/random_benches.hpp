// Small random levels for the runtime's properties.
#pragma once

#include <memory>

#include "support/games.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {

/// With houses, items and starts anywhere, any hunters, and every setting at random.
std::unique_ptr<Bench> any_bench(Random& random);

/// Adds some of each kind of terrain, and gives some ghosts speeds of their own.
void add_any_terrain(Bench& bench, Random& random);

Tile any_tile(const Grid& grid, Random& random);
Tile any_open_tile(const Grid& grid, Random& random);

/// Checks a property on 100 times `count` benches.
template <class Check>
void for_any_bench(Check check, int count = 8) {
  EXPECT_TRUE(rc::check([&] {
    Random random{any_from(0U, 1'000'000'000U)};
    for (int i = 0; i < count; ++i) check(*any_bench(random), random);
  }));
}

}  // namespace ghostwalk::test
