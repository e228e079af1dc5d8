#include "analysis/chain.hpp"

namespace ghostwalk {

Chain::Chain(const Playfield& playfield, const Frightened& rule)
    : playfield_(playfield),
      graph_(playfield.graph()),
      has_terrain_(!without_doors(playfield.terrain()).empty()),
      poses_(has_terrain_ ? 0 : playfield.census().arrivals),
      rule_(rule),
      transitions_(std::size_t{rule.memories()} * 16 * 4) {
  if (has_terrain_) {
    for_each_open_tile(grid(),
                       [&](Tile tile, std::size_t) { poses_ += ways_back(graph_, tile).count(); });
  }
  for (std::uint8_t memory = 0; memory < rule.memories(); ++memory) {
    for (unsigned mask = 1; mask < 16; ++mask) {
      const Exits exits = Exits::from_mask(mask);
      for (const Direction back : exits) {
        const View view{exits, opposite(back), memory};
        const Choices choices = rule(view);
        Transition& transition = transitions_[slot(view)];
        transition.memory = choices.memory;
        for (const Direction exit : exits) {
          transition.chances[exit] = static_cast<double>(choices.weights[exit]) /
                                     static_cast<double>(choices.weights.sum());
        }
      }
    }
  }
}

Setup Chain::setup() const {
  Tile any;
  for_each_open_tile(grid(), [&](Tile tile, std::size_t) { any = tile; });
  Setup setup;
  setup.board.grid = grid();
  setup.board.wrap = playfield_.wrap();
  setup.board.player_start = centre_of(any);
  setup.board.house.gate = any;
  setup.board.terrain = playfield_.terrain();
  setup.rules.fright = rule_;
  return setup;
}

Shares stay_put(const Grid& grid) {
  double tiles = 0;
  for_each_open_tile(grid, [&](Tile, std::size_t) { ++tiles; });
  Shares shares(grid.size(), 0.0);
  for_each_open_tile(grid, [&](Tile, std::size_t index) { shares[index] = 1 / tiles; });
  return shares;
}

}  // namespace ghostwalk
