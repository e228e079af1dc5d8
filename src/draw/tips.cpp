#include "draw/tips.hpp"

#include <map>

#include <fmt/format.h>

#include "report/check_phrases.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {

Tip heat_tip(const HeatReport& report, const HeatMap& map) {
  return [&report, &map](Tile corner, int side) -> std::string {
    double share = 0;
    double even = 0;
    for_each_in_square(report.level->maze, corner, side, [&](std::size_t index) {
      share += map.shares[index];
      even += report.even.baseline_at(index);
    });
    if (even == 0) return "";
    return fmt::format("{}{}: {:.4g}% of the time, {:.3g}× its even share",
                       side > 1 ? fmt::format("{0}x{0} tiles from ", side) : "", to_text(corner),
                       share * 100, share / even);
  };
}

Tip watch_tip(const Level& level, const Shares& shares) {
  return [&level, &shares](Tile corner, int side) -> std::string {
    const double most = greatest_in_square(level, shares, corner, side);
    if (most < 0) return "";
    return fmt::format("{}: watched after {}{:.4g}% of the turns", to_text(corner),
                       side > 1 ? "up to " : "", most * 100);
  };
}

Tip level_tip(const CheckReport& report) {
  const Maze& maze = report.level->maze;
  std::map<std::size_t, std::string> messages;
  for (const Finding& finding : report.findings.listed()) {
    messages[maze.index(finding.tile)] += fmt::format(
        "{} [{}]: {} ", to_text(finding.tile), finding.kind->id, describe_finding(report, finding));
  }
  return [&maze, messages](Tile corner, int side) {
    std::string tip;
    for_each_in_square(maze, corner, side, [&](std::size_t index) {
      if (const auto found = messages.find(index); found != messages.end()) tip += found->second;
    });
    return tip;
  };
}

Tip ghost_tip(const Level& level, const GhostReport& ghost) {
  std::map<std::size_t, const Verdict*> verdicts;
  for (const Verdict& verdict : ghost.verdicts) {
    verdicts[level.maze.index(verdict.player.tile)] = &verdict;
  }
  return [&level, verdicts](Tile corner, int side) -> std::string {
    const Verdict* worst = nullptr;
    for_each_in_square(level.maze, corner, side, [&](std::size_t index) {
      const auto found = verdicts.find(index);
      if (found != verdicts.end() &&
          (worst == nullptr || found->second->escapes > worst->escapes)) {
        worst = found->second;
      }
    });
    return worst == nullptr ? "" : describe_verdict(*worst);
  };
}

}  // namespace ghostwalk::render
