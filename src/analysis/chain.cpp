#include "analysis/chain.hpp"

namespace ghostwalk {

Chain::Chain(const Playfield& playfield, const Frightened& rule)
    : grid_(playfield.grid()),
      census_(playfield.census()),
      rule_(rule),
      transitions_(std::size_t{rule.memories()} * 16 * 4) {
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

Shares stay_put(const Grid& grid) {
  Shares shares(grid.size(), 0.0);
  for_each_open_tile(grid, [&](Tile, std::size_t index) { shares[index] = 1; });
  return shares;
}

}  // namespace ghostwalk
