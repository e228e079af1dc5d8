#include <algorithm>
#include <vector>

#include "draw/pictures.hpp"
#include "draw/sheet.hpp"
#include "draw/tips.hpp"
#include "report/check_phrases.hpp"
#include "report/maps/check_maps.hpp"

namespace ghostwalk::render {
namespace {

/// Names only the colours that the figures use.
std::vector<Named<Colour>> check_swatches(std::span<const CheckReport> reports,
                                          std::span<const Figure> figures) {
  const auto is_pinned = [&](Colour colour) {
    return std::any_of(figures.begin(), figures.end(), [&](const Figure& figure) {
      return std::any_of(figure.overlay.pins.begin(), figure.overlay.pins.end(),
                         [&](const Pin& pin) { return pin.colour == colour; });
    });
  };
  bool has_ghosts = false;
  bool has_undecided = false;
  bool has_pockets = false;
  for (const CheckReport& report : reports) {
    has_ghosts = has_ghosts || !report.ghosts.empty();
    has_pockets = has_pockets || report.level->playfield.census().unreachable > 0;
    for (const GhostReport& ghost : report.ghosts)
      has_undecided = has_undecided || ghost.undecided > 0;
  }
  std::vector<Named<Colour>> swatches;
  const auto add = [&](bool is_used, const char* name, Colour colour) {
    if (is_used || is_pinned(colour)) swatches.push_back({name, colour});
  };
  add(false, "error", palette::error);
  add(has_undecided, has_undecided ? "warning or undecided" : "warning", palette::warning);
  add(has_ghosts, has_ghosts ? "may be safe" : "hiding spot", palette::escape);
  add(has_ghosts, "reached soon", palette::quick);
  add(has_ghosts, "reached late", palette::slow);
  add(false, "player", palette::player);
  add(false, "ghost's start", palette::ghost);
  add(has_pockets, "unreachable", palette::never);
  return swatches;
}

}  // namespace

Drawing check_picture(std::span<const CheckReport> reports) {
  const bool is_alone = reports.size() == 1;
  std::vector<Figure> figures;
  for (const CheckReport& report : reports) {
    const Level& level = *report.level;
    const std::string prefix = is_alone ? "" : short_name(level) + ": ";
    if (!report.scope.is_lone() || report.ghosts.empty()) {
      figures.push_back({&level, prefix + "faults and hiding spots", describe_findings(report),
                         [&](int side) { return level_mosaic(report, side); },
                         level_overlay(report), level_tip(report)});
    }
    for (const GhostReport& ghost : report.ghosts) {
      figures.push_back({&level, prefix + ghost.lone.name + " alone", describe_outcome(ghost),
                         [&](int side) { return ghost_mosaic(level, ghost, side); },
                         ghost_overlay(ghost), ghost_tip(level, ghost)});
    }
  }
  const bool has_trails = std::any_of(figures.begin(), figures.end(), [](const Figure& figure) {
    return !figure.overlay.trails.empty();
  });
  return draw(Sheet{"Check of " + short_name(*reports.front().level, reports.size()),
                    has_trails ? "Lines and dots show where ghosts stay for ever" : "",
                    figures,
                    {.swatches = check_swatches(reports, figures)}});
}

}  // namespace ghostwalk::render
