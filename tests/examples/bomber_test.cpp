// The bomber example, played by two players who move and lay bombs at random.
#include <gtest/gtest.h>

#include "../../examples/bomber/arena.hpp"

namespace ghostwalk::test {
namespace {

/// Plays round after round, and calls `watch(before, after)` for each enemy in each frame.
void play_bomber_rounds(auto watch) {
  Random random{1};
  for (std::uint32_t round = 1; round <= 150; ++round) {
    bomber::Arena arena{round};
    std::array<bomber::Controls, 2> controls{};
    for (int frame = 0; frame < 4000 && !arena.game().is_over(); ++frame) {
      for (std::size_t number = 0; number < controls.size(); ++number) {
        // A player who is in danger runs, and one who is safe stands until his bomb has gone off.
        const BoardGraph graph = arena.game().graph();
        const Player& player = arena.game().player(number);
        const bool is_in_danger = graph.cost(player.tile) == bomber::danger;
        bomber::Controls& held = controls[number];
        if (random() % 6 == 0 || !held.stick) held.stick = tie_order[random() % 4];
        if (!is_in_danger && !arena.bombs().empty()) held.stick.reset();
        held.lays_bomb = arena.bombs().empty() && random() % 60 == 0;
      }
      const std::vector<Ghost> before(arena.game().ghosts().begin(), arena.game().ghosts().end());
      arena.play_frame(controls);
      for (std::size_t i = 0; i < before.size(); ++i) {
        watch(arena.game().graph(), before[i], arena.game().ghosts()[i]);
      }
    }
  }
}

TEST(Bomber, EnemiesKeepOutOfBlastsAndComeThroughBrokenWalls) {
  int moves_beside_a_blast = 0;
  int moves_through_walls = 0;
  play_bomber_rounds([&](const BoardGraph& graph, const Ghost& before, const Ghost& after) {
    if (after.activity != Activity::maze || after.ahead == before.ahead) return;
    moves_through_walls += bomber::drawn_at(after.ahead) == '+' ? 1 : 0;
    if (before.activity != Activity::maze || graph.cost(before.ahead) == bomber::danger) return;
    EXPECT_LT(graph.cost(after.ahead), bomber::danger);
    for (const Direction exit : graph.exits(before.ahead)) {
      moves_beside_a_blast += graph.cost(graph.destination(before.ahead, exit)) > 1 ? 1 : 0;
    }
  });
  EXPECT_GT(moves_beside_a_blast, 10);
  EXPECT_GT(moves_through_walls, 10);
}

}  // namespace
}  // namespace ghostwalk::test
