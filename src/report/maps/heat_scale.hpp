// HeatScale turns a tile's heat, which is its share divided by the even walk's, into a colour.
#pragma once

#include <span>

#include "report/heat_report.hpp"
#include "report/maps/colour_bar.hpp"

namespace ghostwalk::render {

/// Blue is cold, pale is even and orange is hot, which the common kinds of colour blindness all
/// tell apart. A position runs from -1 to 1, with even at 0, and each half has its own range.
class HeatScale {
 public:
  /// Fits one scale to all the maps of all the reports.
  explicit HeatScale(std::span<const HeatReport> reports);

  [[nodiscard]] double position(double heat) const;
  static Colour colour_at(double position);

  /// Its ticks are at the ends, the middle, and round values between.
  [[nodiscard]] ColourBar bar() const;

  [[nodiscard]] bool is_logarithmic() const { return is_logarithmic_; }

 private:
  double cold_ = 0;  ///< The heat at -1.
  double hot_ = 2;   ///< The heat at 1.
  bool is_logarithmic_ = false;
  bool has_zero_ = false;
  bool has_colder_ = false;  ///< Whether some tiles are past the cold end.
  bool has_hotter_ = false;
};

}  // namespace ghostwalk::render
