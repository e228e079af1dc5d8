#include "report/maps/heat_scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace ghostwalk::render {
namespace {

constexpr std::array<Colour, 7> ramp{{{44, 62, 190},
                                      {52, 122, 222},
                                      {122, 184, 238},
                                      {236, 234, 226},
                                      {250, 194, 96},
                                      {238, 124, 32},
                                      {196, 44, 22}}};

/// A linear scale serves for heats within this factor of even.
constexpr double linear_range = 5;

/// The solver promises no accuracy below this value.
constexpr double least_heat = 1e-250;

std::string label(double heat) {
  if (heat == 0) return "0";
  if (heat >= 0.001 && heat < 100'000) return fmt::format("{:g}×", heat);
  return fmt::format("1e{}×", std::lround(std::log10(heat)));
}

}  // namespace

HeatScale::HeatScale(std::span<const HeatReport> reports) {
  std::vector<double> leasts;
  std::vector<double> mosts;
  for (const HeatReport& report : reports) {
    for (const HeatMap& map : report.maps) {
      leasts.push_back(map.summary.least_heat);
      mosts.push_back(map.summary.most_heat);
      has_zero_ |= map.summary.coldest.share == 0;
    }
  }
  std::sort(leasts.begin(), leasts.end());
  std::sort(mosts.rbegin(), mosts.rend());
  // In a comparison, the few most lopsided variants would otherwise bleach all the rest.
  const std::size_t outliers = reports.front().is_ranking ? leasts.size() / 4 : 0;
  const double least = leasts[outliers];
  const double most = mosts[outliers];
  is_logarithmic_ = least < 1 / linear_range || most > linear_range;
  if (is_logarithmic_) {
    cold_ = std::pow(10, std::floor(std::log10(std::clamp(least, least_heat, 0.1))));
    hot_ = std::pow(10, std::ceil(std::log10(std::max(most, 10.0))));
  } else {
    hot_ = std::max(2.0, std::ceil(most));
  }
  has_colder_ = leasts.front() < cold_;
  has_hotter_ = mosts.front() > hot_;
}

double HeatScale::position(double heat) const {
  if (!is_logarithmic_) return heat < 1 ? heat - 1 : (heat - 1) / (hot_ - 1);
  return std::log(heat) / (heat < 1 ? -std::log(cold_) : std::log(hot_));
}

Colour HeatScale::colour_at(double position) {
  return colour_on(ramp, (position + 1) / 2);
}

ColourBar HeatScale::bar() const {
  const auto halfway = [&](double end) {
    if (!is_logarithmic_) return (end + 1) / 2;
    const double decades = std::round(std::log10(end));
    if (std::abs(decades) == 1) return decades > 0 ? 3.0 : 0.3;
    return std::pow(10, std::trunc(decades / 2));
  };
  std::vector<ColourBar::Tick> ticks;
  for (const double heat : {cold_, halfway(cold_), 1.0, halfway(hot_), hot_}) {
    ticks.push_back({(position(heat) + 1) / 2, label(heat)});
  }
  if (has_colder_) ticks.front().label.insert(0, "≤");
  if (has_hotter_) ticks.back().label.insert(0, "≥");
  return {ramp, ticks,
          fmt::format("Time on a tile, relative to an even walk ({} scale)",
                      is_logarithmic_ ? "logarithmic" : "linear"),
          has_zero_};
}

}  // namespace ghostwalk::render
