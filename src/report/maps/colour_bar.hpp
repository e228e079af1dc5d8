// A ColourBar explains a map's colours, in a picture or in a terminal.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "report/maps/colour.hpp"

namespace ghostwalk::render {

/// A position on it runs from 0 to 1.
struct ColourBar {
  struct Tick {
    double position;
    std::string label;
  };

  std::span<const Colour> ramp;  ///< Two or more colours, evenly spaced.
  std::vector<Tick> ticks;
  std::string caption;
  bool has_zero = false;  ///< Some tiles have none at all, and are grey.
};

inline Colour colour_on(std::span<const Colour> ramp, double position) {
  const double place = std::clamp(position, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
  return blend(ramp[stop], ramp[stop + 1], place - static_cast<double>(stop));
}

/// Returns the digit, from 1 to 9, that stands for a position where there is no colour.
inline char digit_at(double position) {
  return static_cast<char>('1' + std::lround(std::clamp(position, 0.0, 1.0) * 8));
}

}  // namespace ghostwalk::render
