#include "support/random_benches.hpp"

#include <string>

namespace ghostwalk::test {

std::unique_ptr<Bench> any_bench(Random& random) {
  const std::uint32_t width = 1 + random() % 11;
  const std::string_view cells = random() % 2 == 0 ? "###....._o" : "###--HHH.........._oG";
  std::string text = "_";
  for (std::uint32_t i = 1, count = width * (1 + random() % 11); i < count; ++i) {
    text += std::string{i % width == 0 ? "\n" : ""} + cells[random() % cells.size()];
  }
  auto bench = std::make_unique<Bench>(text, std::vector<Character>(random() % 8),
                                       static_cast<Wrap>(random() % 4),
                                       *presets[random() % presets.size()].rules);
  for (Character& character : bench->cast) {
    do {
      character = built_in_ghosts[random() % built_in_ghosts.size()];
    } while (!character.is_hunter());
    character.whim = random() % 4 == 0 ? 40 : 0;
    if (random() % 6 == 0) character.scatter = Scatter::random_corner;
  }
  bench->stage.schedule = scatter_and_chase({30, 50, 1, 40, 20});
  bench->stage.fright_ticks = random() % 200;
  bench->stage.idle_frames = 20;
  if (random() % 2 == 0) {
    for (Speed& speed : bench->stage.speeds) {
      speed = tiles_per_second(6 + random() % (random() % 8 == 0 ? 900 : 30));
    }
  }
  bench->setup.board.offscreen = static_cast<std::uint8_t>(random() % 3);
  bench->setup.rules.ghosts_part = random() % 2 == 0;
  if (bench->setup.rules.patience > 0) bench->setup.rules.patience = 1 + random() % 60;
  return bench;
}

Tile any_tile(const Grid& grid, Random& random) {
  return {static_cast<int>(random() % static_cast<unsigned>(grid.width())),
          static_cast<int>(random() % static_cast<unsigned>(grid.height()))};
}

Tile any_open_tile(const Grid& grid, Random& random) {
  for (;;) {
    if (const Tile tile = any_tile(grid, random); grid.is_open(tile)) return tile;
  }
}

void add_any_terrain(Bench& bench, Random& random) {
  const Grid& grid = bench.setup.board.grid;
  for (std::uint32_t count = random() % 10; count > 0; --count) {
    const Tile tile = any_open_tile(grid, random);
    const Tile other = any_open_tile(grid, random);
    const std::array pieces{
        one_way(tile, tie_order[random() % 4], static_cast<Binds>(random() % 3)),
        teleporter(tile, other, random() % 2 == 0),
        costly(tile, static_cast<std::uint8_t>(1 + random() % 4)), door(tile, other)};
    const Terrain& piece = pieces[random() % pieces.size()];
    if (validate(piece, grid) == Status::ok) bench.terrain.push_back(piece);
  }
  for (Character& character : bench.cast) {
    // A stage may already be near the limit of speed.
    if (random() % 4 == 0) character.speed = static_cast<std::uint16_t>(40 + random() % 65);
  }
}

}  // namespace ghostwalk::test
