// The rule of target-tile ghosts: take the exit whose next tile is nearest the target.
//
// Which exit that is depends only on the signs of the offset to the target, and on which of its
// two parts is longer. So a table gives it, at any distance and with no multiplying.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <ghostwalk/rule.hpp>

namespace ghostwalk {

struct SectorTable {
  static constexpr std::size_t sectors = 10;

  /// By the signs of x, of y, and of |x| - |y|.
  static constexpr std::size_t case_of(Offset offset) {
    const int longer = sign(magnitude(offset.x) - magnitude(offset.y));
    const int place = 13 + 9 * sign(offset.x) + 3 * sign(offset.y) + longer;
    return static_cast<std::size_t>(place);
  }

  std::array<std::uint8_t, 27> sector_of_case{};
  std::array<std::array<Direction, 16>, sectors> exits{};  ///< By sector, then by exit mask.
};

/// Offsets of up to two tiles meet every case, and cases with the same answers share a sector.
constexpr SectorTable make_sector_table() {
  SectorTable table;
  std::uint8_t sectors_found = 0;
  for (int i = 0; i < 25; ++i) {
    const Offset offset{i % 5 - 2, i / 5 - 2};
    std::array<Direction, 16> answers{};
    for (unsigned mask = 1; mask < answers.size(); ++mask) {
      Direction& best = answers[mask] = Exits::from_mask(mask).first();
      for (const Direction exit : Exits::from_mask(mask)) {
        if (reach(offset, exit) > reach(offset, best)) best = exit;
      }
    }
    std::uint8_t sector = 0;
    while (sector < sectors_found && table.exits[sector] != answers) ++sector;
    if (sector == sectors_found) table.exits[sectors_found++] = answers;
    table.sector_of_case[SectorTable::case_of(offset)] = sector;
  }
  return table;
}

inline constexpr SectorTable sector_table = make_sector_table();

/// Ties go in tie order. There must be an exit.
constexpr Direction nearest_exit(Exits exits, Offset to_target) {
  const std::uint8_t sector = sector_table.sector_of_case[SectorTable::case_of(to_target)];
  return sector_table.exits[sector][exits.mask()];
}

constexpr Choices greedy(const View& view) {
  if (view.exits.empty()) return {};
  return {only(nearest_exit(view.unbarred(), view.target - view.tile))};
}

/// Ms. Pac-Man's scatter: each exit in proportion to the corners for which it is the greedy one.
constexpr Choices random_corner(View view, const Corners& corners) {
  Weights weights{};
  for (const Tile corner : corners) {
    view.target = corner;
    const Weights favoured = greedy(view).weights;
    for (const Direction exit : tie_order) weights[exit] += favoured[exit];
  }
  return {weights, view.memory};
}

}  // namespace ghostwalk
