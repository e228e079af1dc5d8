// The passages that a maze has room for, and which of them go together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <ghostwalk/analysis/fix.hpp>

#include "model/level.hpp"

namespace ghostwalk::fixing {

/// The number of an option: a passage, or a passage and its mirror image.
using Id = std::uint32_t;
using Ids = std::vector<Id>;

/// Returns the tiles that are not wall and are joined to one that is off the playfield.
std::vector<Tile> pocket_at(const Level& level, Tile tile);

class Catalogue {
 public:
  /// Floor is the playfield and the pockets that hold `wanted` tiles. No passage touches another
  /// pocket. With `mirror`, it refuses walls that are not symmetric.
  static Result<Catalogue> of(const Level& level, std::span<const Tile> wanted, bool mirror);

  [[nodiscard]] Id size() const { return static_cast<Id>(options_.size()); }
  [[nodiscard]] const std::vector<Passage>& operator[](Id option) const { return options_[option]; }
  [[nodiscard]] const Maze& maze() const { return *maze_; }
  [[nodiscard]] bool joins_pockets() const { return joins_pockets_; }

  /// Returns the options that open any of these tiles, in order.
  [[nodiscard]] Ids opening(std::span<const Tile> tiles) const;

  [[nodiscard]] std::size_t count_passages(const Ids& set) const;
  [[nodiscard]] std::vector<Passage> passages(const Ids& set) const;

 private:
  explicit Catalogue(const Maze& maze) : maze_(&maze) {}

  const Maze* maze_;
  std::vector<std::vector<Passage>> options_;
  std::vector<std::pair<std::size_t, Id>> by_tile_;  ///< Sorted by the tile's index.
  bool joins_pockets_ = false;
};

/// A set of options that makes no new block of 2x2 floor.
class Selection {
 public:
  explicit Selection(const Catalogue& catalogue);

  [[nodiscard]] const Ids& ids() const { return ids_; }
  [[nodiscard]] std::size_t passages() const { return passages_; }
  [[nodiscard]] bool has(Id option) const { return has_[option]; }

  /// Returns whether it can be added.
  bool fits(Id option);

  /// Adds an option that fits, or removes one that it has.
  void flip(Id option);

  void assign(const Ids& set);

 private:
  void count_tiles(Id option, int change);
  [[nodiscard]] bool is_in_block(Tile tile) const;

  const Catalogue* catalogue_;
  Ids ids_;  ///< In order.
  std::size_t passages_ = 0;
  std::vector<bool> has_;
  std::vector<std::uint8_t> openings_;  ///< For each tile, how many times over it is open.
};

}  // namespace ghostwalk::fixing
