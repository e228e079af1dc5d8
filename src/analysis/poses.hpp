// Numbers the tiles of a board's playfield, and the ways to arrive on them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

/// The playfield is what can be reached from the player's start. Both lists are in reading order.
class Poses {
 public:
  explicit Poses(const Board& board);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(poses_.size()); }
  [[nodiscard]] Pose operator[](std::size_t number) const { return poses_[number]; }

  [[nodiscard]] bool has(Tile tile) const {
    return grid_.contains(tile) && first_[grid_.index(tile)] != off_playfield;
  }

  /// It must be a pose.
  [[nodiscard]] std::uint32_t number_of(Pose pose) const {
    const std::size_t index = grid_.index(pose.tile);
    return first_[index] + grid_.exits_at(index).count_before(opposite(pose.heading));
  }

  /// Why a tile is not on the playfield, if it is not. `role` is as in "the player's tile".
  [[nodiscard]] std::optional<Error> check(Tile tile, std::string_view role) const;

  /// Why a start is not a pose, if it is not.
  [[nodiscard]] std::optional<Error> check(std::optional<Pose> start) const;

 private:
  static constexpr std::uint32_t off_playfield = UINT32_MAX;

  Grid grid_;
  std::vector<std::uint32_t> first_;  ///< For each tile of the grid, the number of its first pose.
  std::vector<Tile> tiles_;
  std::vector<Pose> poses_;
};

/// Why the runtime would refuse these, if it would.
std::optional<Error> check_setup(const Setup& setup, std::optional<Opening> opening = {});

/// Why a playfield is too large to check every tile of, if it is.
std::optional<Error> check_tile_count(std::size_t tiles);

/// "6,5".
std::string to_text(Tile tile);

/// "6,5,left".
std::string to_text(Pose pose);

/// Why a tile is not open, or a start is not a way to arrive on one, if it is not.
std::optional<Error> check_open(const Grid& grid, Tile tile, std::string_view role);
std::optional<Error> check_start(const Grid& grid, const std::optional<Pose>& start);

}  // namespace ghostwalk
