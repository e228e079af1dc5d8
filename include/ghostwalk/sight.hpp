// What can be seen from a tile. Sight is stopped by walls, and ignores tunnels and teleporters.
#pragma once

#include <initializer_list>

#include <ghostwalk/detail/cone.hpp>
#include <ghostwalk/grid.hpp>

namespace ghostwalk {

/// How far and how wide somebody sees. A value beyond its limits counts as the nearer limit.
struct Vision {
  int sight = 0;  ///< Tiles, from 0 to `max_sight`.
  int cone = 90;  ///< Degrees from one edge of the view to the other, from 0 to `max_cone`.
};

/// Returns whether the line between two tiles' centres passes through no wall, nor between two
/// walls that touch at a corner. It may graze the corner of one. The order does not matter.
constexpr bool is_clear(const Grid& grid, const Tile& a, const Tile& b) {
  if (!grid.is_open(a) || !grid.is_open(b)) return false;
  const Offset across{sign(b.x - a.x), 0};
  const Offset down{0, sign(b.y - a.y)};
  const int width = magnitude(b.x - a.x);
  const int height = magnitude(b.y - a.y);
  // This is positive if the line leaves the tile by a side, and 0 if it leaves by a corner.
  int lean = width - height;
  for (Tile at = a; at != b;) {
    if (lean > 0) {
      at = at + across;
      lean -= 2 * height;
    } else if (lean < 0) {
      at = at + down;
      lean += 2 * width;
    } else {
      if (!grid.is_open(at + across) && !grid.is_open(at + down)) return false;
      at = at + across + down;
      lean += 2 * (width - height);
    }
    if (!grid.is_open(at)) return false;
  }
  return true;
}

namespace detail {

constexpr Vision within_limits(const Vision& vision) {
  const auto limit = [](int value, int most) {
    if (value < 0) return 0;
    return value < most ? value : most;
  };
  return {limit(vision.sight, max_sight), limit(vision.cone, max_cone)};
}

/// Lists the tiles in view in an eighth of the circle, by casting the walls' shadows outwards a row
/// at a time. The shadows are exact, so it agrees with `is_clear` on every tile.
template <class Visit>
struct Octant {
  /// The lines of sight from one slope to another, both included.
  struct Beam {
    Slope low{};
    Slope high{};
    int row = 1;    ///< Tiles ahead of the eye.
    int first = 0;  ///< Tiles to the side. From these two it finds where it lies in the row.
    int last = 0;
  };

  const Grid& grid;
  Visit& visit;
  Tile eye;
  int sight = 0;  ///< Tiles.
  Offset ahead;
  Offset aside;
  bool has_axis = false;  ///< Neighbours share a line of tiles, which only one of them lists.
  bool has_diagonal = false;

  // NOLINTNEXTLINE(misc-no-recursion): a beam that splits goes at most `sight` calls deep.
  constexpr void cast(Beam beam) const {
    for (; beam.row <= sight && beam.low <= beam.high; ++beam.row) {
      const int row = beam.row;
      while (shadow_end(row, beam.first) <= beam.low) ++beam.first;
      while (is_in_range(row, beam.last + 1) && !(beam.high <= shadow_start(row, beam.last + 1))) {
        ++beam.last;
      }
      while (!is_in_range(row, beam.last)) --beam.last;
      const Slope low = beam.low;
      for (int side = beam.first; side <= beam.last; ++side) {
        if (side > beam.first) side = list_run(row, side, beam.last);
        const Tile tile = eye + row * ahead + side * aside;
        if (grid.is_open(tile)) {
          if (lights(low, beam.high, {row, side}, tile)) visit(tile);
          continue;
        }
        const Slope edge = shadow_start(row, side);
        if (beam.low <= edge) cast({beam.low, edge, row + 1, beam.first, beam.first});
        beam.low = shadow_end(row, side);
      }
    }
  }

  /// Lists tiles that are well inside a beam, up to a wall or `end`, and returns where it stopped.
  [[nodiscard]] constexpr int list_run(int row, int side, int end) const {
    // These copies can stay in registers, whatever `visit` writes to.
    const Grid walls = grid;
    const Offset step = aside;
    for (Tile tile = eye + row * ahead + side * step; side < end && walls.is_open(tile); ++side) {
      visit(tile);
      tile = tile + step;
    }
    return side;
  }

  [[nodiscard]] constexpr bool is_in_range(int row, int side) const {
    return row * row + side * side <= sight * sight;
  }

  /// A wall hides what lies strictly between these two slopes.
  static constexpr Slope shadow_start(int row, int side) { return {2 * row + 1, 2 * side - 1}; }
  static constexpr Slope shadow_end(int row, int side) { return {2 * row - 1, 2 * side + 1}; }

  /// Returns whether a beam lists an open tile.
  [[nodiscard]] constexpr bool lights(const Slope& low, const Slope& high, const Slope& centre,
                                      const Tile& tile) const {
    if (!(low <= centre && centre <= high)) return false;
    if (centre.aside == 0) return has_axis;
    const bool is_diagonal = centre.aside == centre.ahead;
    if (is_diagonal && !has_diagonal) return false;
    // A line that grazes walls on both sides may have slipped between two that touch.
    const bool is_pinched = high <= low || (is_diagonal && !grid.is_open(tile + -1 * aside));
    return !is_pinched || is_clear(grid, eye, tile);
  }
};

}  // namespace detail

/// Returns whether a tile is within range, in the cone, edges included, and on a clear line. The
/// eye's own tile always is.
constexpr bool is_in_view(const Grid& grid, const Pose& eye, const Vision& vision,
                          const Tile& tile) {
  if (!grid.contains(tile) || !grid.contains(eye.tile)) return false;
  const auto [sight, cone] = detail::within_limits(vision);
  const Offset to = tile - eye.tile;
  if (to.x * to.x + to.y * to.y > sight * sight) return false;
  const detail::Slope line{reach(to, eye.heading), magnitude(reach(to, clockwise(eye.heading)))};
  return tile == eye.tile || (detail::is_in_cone(line, cone) && is_clear(grid, eye.tile, tile));
}

/// Calls `visit(tile)` once for each tile that `is_in_view`. It looks at little more than those and
/// the walls around them.
template <class Visit>
constexpr void for_each_in_view(const Grid& grid, const Pose& eye, const Vision& vision,
                                Visit visit) {
  if (!grid.contains(eye.tile)) return;
  visit(eye.tile);
  if (!grid.is_open(eye.tile)) return;
  const Vision limited = detail::within_limits(vision);
  constexpr detail::Slope axis{1, 0};
  constexpr detail::Slope diagonal{1, 1};
  // A quarter runs from one direction, which it lists only if asked to, round to the next.
  const auto cast_quarter = [&](Direction from, Direction to, int cone, bool has_from,
                                bool has_to) {
    using Octant = detail::Octant<Visit>;
    const detail::Slope edge = detail::cone_edge(cone < 180 ? cone : 180);
    Octant{grid, visit, eye.tile, limited.sight, step_of(from), step_of(to), has_from, true}.cast(
        {axis, cone < 90 ? edge : diagonal});
    if (cone <= 90) return;
    Octant{grid, visit, eye.tile, limited.sight, step_of(to), step_of(from), has_to, false}.cast(
        {{edge.aside, edge.ahead}, diagonal});
  };
  for (const bool is_left : {true, false}) {
    const Direction side = is_left ? anticlockwise(eye.heading) : clockwise(eye.heading);
    cast_quarter(eye.heading, side, limited.cone, is_left, true);
    if (limited.cone > 180) {
      cast_quarter(side, opposite(eye.heading), limited.cone - 180, false, is_left);
    }
  }
}

}  // namespace ghostwalk
