// A breadth-first search of a grid that takes 64 tiles at a time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include <ghostwalk/walk_search.hpp>

namespace ghostwalk::detail {

/// The walks to one goal on plain floor, for an actor that may turn round. It spreads only as far
/// as it is asked about, and goes on from there. It is a view of storage that the caller owns.
///
/// A block of 8x8 tiles has a bit for each in a word, so four shifts move all of them a step.
/// Neighbours' distances differ by at most 1, so their remainders by 3 tell which is the nearer.
class Flood {
 public:
  using Bits = std::uint64_t;  ///< A bit for each tile of a block, in reading order.

  struct Block {
    Bits unreached;               ///< Open tiles that have no distance yet.
    std::array<Bits, 2> front;    ///< Those about to have one, at an even step and at an odd one.
    std::array<Bits, 3> reached;  ///< The rest, by their distance modulo 3.
    Bits mouths;                  ///< Tiles that have a tunnel.
    std::array<Block*, 2> next;   ///< The next block that holds part of each front.
  };

  struct Progress {
    Tile goal;
    std::uint32_t steps = 0;  ///< The distance of the front.
    Block* first = nullptr;   ///< The first block that holds part of it.
  };

  /// The blocks have a border of wall, so that each of the grid's has four neighbours.
  static constexpr std::size_t blocks_for(const Grid& grid) {
    return stride_of(grid) * (static_cast<std::size_t>(grid.height() + 7) / 8 + 2);
  }

  /// There must be `blocks_for(grid)` blocks.
  constexpr Flood(const Grid& grid, Progress& progress, Block* blocks)
      : grid_(grid), progress_(&progress), blocks_(blocks), stride_(stride_of(grid)) {}

  /// Starts again from an open tile. Call it again if a wall changes.
  GHOSTWALK_NOINLINE constexpr void begin(const Tile& goal) const {
    read_floor();
    find_mouths();
    *progress_ = {.goal = goal, .steps = 0, .first = &block_of(goal)};
    block_of(goal).front[0] = bit_of(goal);
  }

  /// These three take open tiles.
  [[nodiscard]] constexpr bool reaches(const Tile& tile) const { return remainder(tile) < 3; }

  /// Returns by how much a move lengthens the shortest walk from a tile that it `reaches`.
  [[nodiscard]] constexpr std::uint32_t excess(const Tile& from, const Tile& to) const {
    const unsigned excess = remainder(to) + 1 + 2 * remainder(from);
    return excess % 3;
  }

  /// Returns a tile's steps to the goal, or `most` if that is less. It walks there to count them.
  [[nodiscard]] constexpr std::uint32_t distance(Tile tile,
                                                 std::uint32_t most = unreachable) const {
    unsigned wanted = remainder(tile);
    if (wanted == 3) return unreachable;
    std::uint32_t steps = 0;
    for (; steps < most && tile != progress_->goal; ++steps) {
      wanted = (wanted + 2) % 3;
      for (const Direction exit : grid_.exits(tile)) {
        const Tile next = grid_.neighbour(tile, exit);
        if ((block_of(next).reached[wanted] & bit_of(next)) == 0) continue;
        tile = next;
        break;
      }
    }
    return steps;
  }

 private:
  static constexpr Bits left_column = 0x0101010101010101;
  static constexpr Bits right_column = left_column << 7U;

  static constexpr std::size_t stride_of(const Grid& grid) {
    return static_cast<std::size_t>(grid.width() + 7) / 8 + 1;
  }

  [[nodiscard]] constexpr Block& block_of(const Tile& tile) const {
    return blocks_[static_cast<std::size_t>((tile.y >> 3) + 1) * stride_ +
                   static_cast<std::size_t>(tile.x >> 3)];
  }

  static constexpr Bits bit_of(const Tile& tile) {
    return Bits{1} << ((tile.y & 7) * 8 + (tile.x & 7));
  }

  /// Returns an open tile's distance modulo 3, or else 3 if no walk leads from it to the goal.
  [[nodiscard]] constexpr unsigned remainder(const Tile& tile) const {
    const Block& block = block_of(tile);
    const Bits bit = bit_of(tile);
    if ((block.unreached & bit) != 0 && progress_->first != nullptr) advance_to(block, bit);
    if ((block.unreached & bit) != 0) return 3;
    return ((block.reached[1] & bit) != 0 ? 1U : 0U) + ((block.reached[2] & bit) != 0 ? 2U : 0U);
  }

  constexpr void read_floor() const {
    for (Block& block : std::span{blocks_, blocks_for(grid_)}) block = {};
    for (Tile tile; tile.y < grid_.height(); ++tile.y) {
      Block* block = &block_of({0, tile.y});
      const int shift = (tile.y & 7) * 8;
      for (tile.x = 0; tile.x < grid_.width(); tile.x += 8) {
        (block++)->unreached |= Bits{grid_.open_in_eight(tile)} << shift;
      }
    }
  }

  constexpr void find_mouths() const {
    const auto look = [&](const Tile& tile, Direction outward) {
      if (!grid_.exits(tile).has(outward)) return;
      for (const Tile& mouth : {tile, grid_.neighbour(tile, outward)}) {
        block_of(mouth).mouths |= bit_of(mouth);
      }
    };
    for (int x = 0; x < grid_.width(); ++x) look({x, 0}, Direction::up);
    for (int y = 0; y < grid_.height(); ++y) look({0, y}, Direction::left);
  }

  GHOSTWALK_NOINLINE GHOSTWALK_FLATTEN constexpr void advance_to(const Block& block,
                                                                 Bits bit) const {
    while ((block.unreached & bit) != 0 && progress_->first != nullptr) advance();
  }

  /// Gives the front its distance, and moves it a step on.
  constexpr void advance() const {
    const std::size_t now = progress_->steps % 2;
    const std::size_t remainder = progress_->steps % 3;
    const std::size_t stride = stride_;
    Block* first = nullptr;
    const auto spread = [&](Block& block, Bits tiles) {
      tiles &= block.unreached;
      if (tiles == 0) return;
      if (block.front[1 - now] == 0) block.next[1 - now] = std::exchange(first, &block);
      block.front[1 - now] |= tiles;
    };
    for (Block* block = progress_->first; block != nullptr; block = block->next[now]) {
      // Round a tunnel of odd length, a tile may have been reached since it joined the front.
      const Bits tiles = std::exchange(block->front[now], 0) & block->unreached;
      block->unreached ^= tiles;
      block->reached[remainder] |= tiles;
      const Bits left = tiles & left_column;
      const Bits right = tiles & right_column;
      spread(*block, tiles >> 8U | tiles << 8U | (tiles ^ left) >> 1U | (tiles ^ right) << 1U);
      spread(*(block - stride), tiles << 56U);
      spread(*(block + stride), tiles >> 56U);
      spread(*(block - 1), left << 7U);
      spread(*(block + 1), right >> 7U);
      if ((tiles & block->mouths) != 0) [[unlikely]] {
        spread_through_tunnels(*block, tiles & block->mouths, spread);
      }
    }
    progress_->first = first;
    ++progress_->steps;
  }

  constexpr void spread_through_tunnels(const Block& block, Bits mouths, auto spread) const {
    const auto place = static_cast<std::size_t>(&block - blocks_);
    const Tile corner{static_cast<int>(place % stride_ * 8),
                      static_cast<int>((place / stride_ - 1) * 8)};
    for (; mouths != 0; mouths &= mouths - 1) {
      const int bit = std::countr_zero(mouths);
      const Tile mouth = corner + Offset{bit % 8, bit / 8};
      grid_.for_each_neighbour(mouth, grid_.exits(mouth),
                               [&](const Tile& next) { spread(block_of(next), bit_of(next)); });
    }
  }

  Grid grid_;
  Progress* progress_;
  Block* blocks_;
  std::size_t stride_;  ///< Blocks in a row.
};

}  // namespace ghostwalk::detail
