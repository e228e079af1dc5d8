#include <vector>

#include "draw/pictures.hpp"
#include "draw/sheet.hpp"
#include "draw/tips.hpp"
#include "report/check_text.hpp"
#include "report/maps/check_maps.hpp"

namespace ghostwalk::render {

Drawing check_picture(std::span<const CheckReport> reports) {
  const bool is_alone = reports.size() == 1;
  std::vector<Figure> figures;
  for (const CheckReport& report : reports) {
    const Level& level = *report.level;
    const std::string prefix = is_alone ? "" : short_name(level) + ": ";
    if (report.scope.ghosts.empty()) {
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
  return draw(Sheet{"Check of " + short_name(*reports.front().level, reports.size()),
                    "Lines and dots show where ghosts stay for ever, with the player on yellow",
                    figures,
                    {.swatches = {{"may be safe", palette::escape},
                                  {"reached soon", palette::quick},
                                  {"reached late", palette::slow},
                                  {"no claim", palette::floor},
                                  {"player", palette::player},
                                  {"ghost's start", palette::ghost},
                                  {"error", palette::error},
                                  {"warning", palette::warning},
                                  {"unreachable", palette::never}}}});
}

}  // namespace ghostwalk::render
