// Angles in whole numbers, for cones of sight.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ghostwalk {

inline constexpr unsigned max_sight = 255;  ///< Tiles.
inline constexpr unsigned max_cone = 360;   ///< Degrees.

namespace detail {

/// A line from the eye. Of two that are less than a half turn apart, the one further aside is the
/// greater.
struct Slope {
  int ahead;
  int aside;

  friend constexpr bool operator<=(const Slope& a, const Slope& b) {
    return a.aside * b.ahead <= b.aside * a.ahead;
  }
};

/// Entry n is the widest slope, in parts of at most `max_sight`, that is within n / 2 degrees of
/// straight ahead. No tile in range lies between it and the true edge, so nothing is rounded.
// clang-format off
inline constexpr std::array<std::array<std::uint8_t, 2>, 181> cone_edges{{
    {1, 0}, {115, 1}, {172, 3}, {191, 5}, {86, 3}, {252, 11}, {229, 12}, {229, 14},
    {186, 13}, {89, 7}, {183, 16}, {187, 18}, {238, 25}, {79, 9}, {220, 27}, {38, 5},
    {185, 26}, {87, 13}, {221, 35}, {251, 42}, {244, 43}, {27, 5}, {247, 48}, {59, 12},
    {80, 17}, {203, 45}, {13, 3}, {25, 6}, {253, 63}, {205, 53}, {209, 56}, {119, 33},
    {143, 41}, {233, 69}, {193, 59}, {203, 64}, {237, 77}, {3, 1}, {61, 21}, {209, 74},
    {11, 4}, {222, 83}, {99, 38}, {226, 89}, {250, 101}, {169, 70}, {139, 59}, {23, 10},
    {146, 65}, {79, 36}, {178, 83}, {65, 31}, {244, 119}, {255, 127}, {210, 107}, {73, 38},
    {205, 109}, {35, 19}, {175, 97}, {251, 142}, {97, 56}, {73, 43}, {233, 140}, {235, 144},
    {253, 158}, {135, 86}, {251, 163}, {139, 92}, {43, 29}, {243, 167}, {10, 7}, {143, 102},
    {245, 178}, {223, 165}, {142, 107}, {202, 155}, {32, 25}, {215, 171}, {184, 149}, {74, 61},
    {87, 73}, {233, 199}, {153, 133}, {26, 23}, {251, 226}, {239, 219}, {237, 221}, {235, 223},
    {204, 197}, {231, 227}, {1, 1}, {57, 58}, {169, 175}, {93, 98}, {152, 163}, {230, 251},
    {217, 241}, {215, 243}, {153, 176}, {41, 48}, {193, 230}, {169, 205}, {132, 163}, {35, 44},
    {193, 247}, {188, 245}, {159, 211}, {37, 50}, {93, 128}, {107, 150}, {173, 247}, {11, 16},
    {172, 255}, {139, 210}, {113, 174}, {79, 124}, {5, 8}, {19, 31}, {137, 228}, {119, 202},
    {97, 168}, {43, 76}, {51, 92}, {120, 221}, {67, 126}, {101, 194}, {80, 157}, {1, 2},
    {20, 41}, {114, 239}, {90, 193}, {103, 226}, {61, 137}, {107, 246}, {104, 245}, {99, 239},
    {40, 99}, {13, 33}, {81, 211}, {43, 115}, {91, 250}, {17, 48}, {73, 212}, {85, 254},
    {13, 40}, {35, 111}, {48, 157}, {8, 27}, {39, 136}, {38, 137}, {41, 153}, {15, 58},
    {1, 4}, {61, 254}, {58, 251}, {47, 212}, {44, 207}, {47, 231}, {7, 36}, {43, 232},
    {3, 17}, {41, 245}, {16, 101}, {29, 194}, {35, 249}, {32, 243}, {7, 57}, {22, 193},
    {2, 19}, {13, 135}, {7, 80}, {17, 216}, {10, 143}, {3, 49}, {13, 248}, {10, 229},
    {8, 229}, {6, 229}, {4, 229}, {2, 229}, {0, 1},
}};
// clang-format on

/// Returns the edge of a cone of 0 to 180 degrees.
constexpr Slope cone_edge(int cone) {
  const auto& edge = cone_edges[static_cast<std::size_t>(cone)];
  return {edge[0], edge[1]};
}

/// `line` is within `max_sight`, its `aside` is not negative, and `cone` is 0 to 360 degrees.
constexpr bool is_in_cone(const Slope& line, int cone) {
  if (line.ahead >= 0) return cone >= 180 || line <= cone_edge(cone);
  // A line that points behind is measured from the side.
  return cone > 180 && Slope{line.aside, -line.ahead} <= cone_edge(cone - 180);
}

}  // namespace detail
}  // namespace ghostwalk
