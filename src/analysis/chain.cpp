#include "analysis/chain.hpp"

#include <string>

#include "level/names.hpp"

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

std::optional<Error> check_start(const Grid& grid, const Start& start) {
  if (!start) return std::nullopt;
  const std::string tile = std::to_string(start->tile.x) + "," + std::to_string(start->tile.y);
  if (!grid.contains(start->tile)) {
    return Error{
        ErrorCode::bad_argument,
        "the start " + tile + " is outside the maze. Tiles run from 0,0 at the top left to " +
            std::to_string(grid.width() - 1) + "," + std::to_string(grid.height() - 1) + "."};
  }
  if (!grid.is_open(start->tile)) {
    return Error{ErrorCode::bad_argument,
                 "the start " + tile +
                     " is not on the playfield. Choose a tile that is; "
                     "'ghostwalk info' draws them, with 0,0 at the top left."};
  }
  const Exits exits = grid.exits(start->tile);
  if (exits.empty() || exits.has(opposite(start->heading))) return std::nullopt;
  std::string headings;
  for (const Direction back : exits) {
    headings.append(headings.empty() ? "" : " or ")
        .append(name_of(opposite(back), direction_names));
  }
  return Error{ErrorCode::bad_argument,
               "a ghost cannot arrive on " + tile + " heading " +
                   std::string{name_of(start->heading, direction_names)} +
                   ", because the tile behind it is closed. Give the heading " + headings + "."};
}

Shares stay_put(const Grid& grid) {
  Shares shares(grid.size(), 0.0);
  for_each_open_tile(grid, [&](Tile, std::size_t index) { shares[index] = 1; });
  return shares;
}

}  // namespace ghostwalk
