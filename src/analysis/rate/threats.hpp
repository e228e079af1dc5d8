// How soon an enemy could be on each tile near an automatic player.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "analysis/rate/pace.hpp"

namespace ghostwalk::automatic {

/// He does not know where an enemy will go, so he supposes that each takes every way at once.
class Threats {
 public:
  struct Timing {
    int horizon = 0;  ///< He looks no further ahead.
    int age = 0;      ///< Since the glance.
    int fright = 0;   ///< What is left of it, by his own count.
  };

  explicit Threats(const Grid& grid) : search_(grid), tiles_(grid.size()) {}

  void find(const Screen& screen, const Glance& glance, const Timing& timing);

  /// Returns `never` if no enemy can be there within the horizon.
  [[nodiscard]] int arrival(std::size_t tile) const { return tiles_[tile].arrival; }

  /// Returns whether a tile is in the view of an enemy that has not yet noticed him.
  [[nodiscard]] bool is_watched(std::size_t tile) const { return tiles_[tile].is_watched; }

  /// Returns the enemies that are after him, with the nearest first.
  [[nodiscard]] std::span<const Chaser> chasers() const { return chasers_; }

 private:
  struct Threat {
    int arrival = never;
    bool is_watched = false;
  };

  void add(const Screen& screen, const Sprite& sprite, const Character& character,
           const Timing& timing);
  Threat& change(std::size_t tile);

  Arrivals search_;
  std::vector<Threat> tiles_;
  std::vector<std::size_t> changed_;
  std::vector<std::pair<int, std::size_t>> nearest_;  ///< Tiles from him, and places in the cast.
  std::vector<Chaser> chasers_;
};

}  // namespace ghostwalk::automatic
