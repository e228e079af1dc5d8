#include "draw/route_picture.hpp"

#include <algorithm>
#include <vector>

#include "draw/sheet.hpp"

namespace ghostwalk::render {

Drawing route_picture(std::span<const SolveReport> reports) {
  std::vector<Figure> figures;
  Legend legend{.swatches = {{"player's start", palette::player}}};
  for (const SolveReport& report : reports) {
    const Level& level = *report.replay.level;
    const std::string prefix = reports.size() == 1 ? "" : short_name(level) + ": ";
    figures.push_back({.level = &level,
                       .caption = prefix + describe_objective(report.replay.run.objective),
                       .detail = describe_outcome(report),
                       .paint = [&level](int side) { return bare_mosaic(level, side); },
                       .overlay = route_overlay(report),
                       .signs = signs_of(level, &report.replay.run.setup)});
  }
  const auto any = [&](auto test) {
    return std::any_of(reports.begin(), reports.end(),
                       [&](const SolveReport& report) { return test(report.route); });
  };
  if (any([](const Route& route) { return route.outcome == RouteOutcome::found; })) {
    legend.swatches.push_back({"early", route_begins});
    legend.swatches.push_back({"late", route_ends});
  }
  if (any([](const Route& route) { return !route.out_of_reach.empty(); })) {
    legend.swatches.push_back({"out of reach", palette::unreachable});
  }
  const RunReport& first = reports.front().replay;
  return draw(
      Sheet{"Route through " + short_name(*first.level, reports.size()),
            fmt::format("Level {}, with seed {}", first.run.opening.level, first.run.opening.seed),
            figures, legend});
}

}  // namespace ghostwalk::render
