#include <array>
#include <cstdio>

#include <ghostwalk/game.hpp>
namespace gw = ghostwalk;

int main() {
  // This is your level. 1 is a wall, 2 a coin, and 3 and 4 are where the player and a ghost start.
  std::array<std::array<std::size_t, 11>, 5> level{{{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
                                                    {1, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1},
                                                    {1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1},
                                                    {1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1},
                                                    {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}}};
  const auto value_at = [&](gw::Tile tile) -> std::size_t& {
    return level.at(static_cast<std::size_t>(tile.y)).at(static_cast<std::size_t>(tile.x));
  };

  // 1. Say what your numbers mean, and choose the enemies.
  using gw::Cell;
  constexpr std::array meanings{Cell::floor, Cell::wall, Cell::floor, Cell::player_start,
                                Cell::ghost_start};
  std::array<std::uint8_t, gw::survey_bytes(11, 5)> storage{};
  const auto board = gw::survey(11, 5, gw::Wrap::none, storage,
                                [&](gw::Tile tile) { return meanings.at(value_at(tile)); });
  const std::array cast{gw::blinky};
  gw::Rules rules = gw::fair_rules;
  rules.cast = cast;
  auto enemies = board ? gw::Game::start({*board, rules}) : board.status();
  if (!enemies) return 1;

  gw::Pixel player = gw::centre_of({1, 1});  // A tile is 8 pixels.
  int score = 0;
  while (!enemies->is_over()) {
    // Your own code moves the player and keeps the score.
    if (value_at(gw::tile_of(player) + gw::Offset{1, 0}) != 1) ++player.x;
    if (std::size_t& here = value_at(gw::tile_of(player)); here == 2) {
      here = 0;
      score += 10;
    }

    // 2. In each frame, say where he is, and hear what happened.
    for (const gw::Event& event : *enemies->step(player, gw::Direction::right)) {
      if (event.kind == gw::EventKind::caught) std::printf("Caught, with %d points\n", score);
    }
  }

  // 3. Draw the ghosts where they are.
  for (const gw::Ghost& ghost : enemies->ghosts()) {
    std::printf("A ghost is at %d,%d\n", ghost.tile.x, ghost.tile.y);
  }
}
