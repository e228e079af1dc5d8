// A repair, as a picture of the level before it and one after.
#include <algorithm>
#include <sstream>

#include "call.hpp"
#include "commands/fix.hpp"

namespace ghostwalk::web {
namespace {

/// The blocks are the CSV, and then each pane's colours.
Reply tell_repair(const render::FixReport& report) {
  const auto& [repair, before, after] = report.mending;
  std::vector<Tile> opened;
  for (const Passage& passage : repair.passages) {
    for (const Tile tile : passage) {
      // Two passages may cross.
      if (std::find(opened.begin(), opened.end(), tile) == opened.end()) opened.push_back(tile);
    }
  }
  std::ostringstream csv;
  render::write_passages_csv(report, csv);
  Reply reply{"", csv.str()};
  Json panes = Json::array();
  const auto add_pane = [&](const char* label, const fixing::Checked& checked) {
    panes.push_back({{"label", label},
                     {"counts", render::describe_counts(report, checked)},
                     {"faults", json_of(checked.tiles)}});
    reply.push_back(colours_of(*checked.level, render::bare_mosaic(*checked.level, 1)));
  };
  add_pane(opened.empty() ? "" : "Before", before);
  if (!opened.empty()) add_pane("After", after);
  reply.front() = render::line({{"scenery", scenery_of(*before.level, *before.report.scenario)},
                                {"outcome", render::describe_repair(repair)},
                                {"explanation", render::explain_repair(report)},
                                {"isWhole", repair.is_whole()},
                                {"opened", json_of(opened)},
                                {"panes", panes}});
  return reply;
}

}  // namespace

Result<Reply> picture_repair(const Call& call) {
  commands::FixRequest request;
  return with_level(call, request, options_of(request), [&](const Level& level) -> Result<Reply> {
    const Result<render::FixReport> report = fix(level, request, call.caller);
    if (!report) return report.error();
    return tell_repair(*report);
  });
}

}  // namespace ghostwalk::web
