// Signs show a level's terrain, its exit and its guards' routes, on every kind of map.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <ghostwalk/analysis/watch.hpp>

#include "report/maps/overlay.hpp"
#include "report/maps/terminal.hpp"

namespace ghostwalk::render {

/// Later kinds are drawn over earlier ones.
enum class SignKind : std::uint8_t { cost, waypoint, one_way, landing, pad, door, key, exit };

struct Sign {
  SignKind kind;
  Tile tile;
  Colour colour;
  std::string text{};             ///< A cost, or the name that a pair of signs shares.
  Direction way = Direction::up;  ///< A one-way tile's.
  const char* meaning = "";       ///< What a legend calls it.

  /// Returns its character in a terminal.
  [[nodiscard]] char symbol() const;
};

struct Signs {
  std::vector<Sign> signs{};  ///< In the order of their kinds.
  std::vector<Trail> routes{};

  [[nodiscard]] bool empty() const { return signs.empty() && routes.empty(); }

  /// Returns one sign for each meaning.
  [[nodiscard]] std::vector<Sign> legend() const;

  /// Removes the doors that are open, and the keys that have no shut door left.
  void keep_shut_doors(const std::function<bool(Tile)>& is_shut);

  /// Draws them on patches of `side` tiles a side. A cost or a route never hides a figure.
  void stamp(Mosaic& mosaic, int side) const;

  /// Returns lines that say what `stamp`'s characters mean, and which belong together.
  [[nodiscard]] std::string describe(int columns) const;
};

/// The routes are those of the setup's cast, or without a setup, of the level's own.
Signs signs_of(const Level& level, const Setup* setup = nullptr);

/// The routes are these rounds of that cast.
Signs signs_of(const Level& level, std::span<const Character> cast, std::span<const Round> rounds);

/// Draws signs on a terminal's map of figures, and returns the lines that describe them. With
/// colours the figures make way, and without, costs and routes do.
std::string stamp_over_figures(Signs signs, Mosaic& mosaic, int side, const Terminal& terminal);

}  // namespace ghostwalk::render
