#include "draw/pictures.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "draw/sheet.hpp"
#include "draw/tips.hpp"
#include "model/names.hpp"
#include "report/maps/heat_scale.hpp"
#include "report/phrases.hpp"
#include "report/watch_report.hpp"

namespace ghostwalk::render {
namespace {

Figure heat_figure(const HeatReport& report, const HeatMap& map, const HeatScale& scale,
                   bool is_only_maze) {
  const Level& level = *report.level;
  Figure figure{&level, short_name(level), fmt::format("bias {:.1f}%", map.summary.bias * 100),
                [&](int side) { return heat_mosaic(report, map, scale, side); }};
  figure.tip = heat_tip(report, map);
  figure.signs = signs_of(level, {}, {});
  if (report.hunter) figure.overlay.pins = {{report.hunter->player.tile, palette::player}};
  if (report.is_ranking) {
    figure.caption =
        fmt::format("{}, {}", name_of(map.walk.draws), name_of(map.walk.turn, turn_names));
    figure.detail = fmt::format("{}bias {:.2f}%", is_only_maze ? "" : short_name(level) + ", ",
                                map.summary.bias * 100);
  } else if (report.maps.size() > 1 || (!is_only_maze && !report.hunter)) {
    if (is_only_maze) figure.caption = describe_role(report, map);
    if (!is_only_maze && &map != &report.map())
      figure.caption += ": " + lower_case(describe_role(report, map));
    figure.detail = fmt::format("{}, {}, {}", name_of(map.walk.draws),
                                name_of(map.walk.turn, turn_names), figure.detail);
  } else if (is_only_maze) {
    const Quadrants& quadrants = map.summary.quadrants;
    figure.caption = fmt::format("Bias {:.1f}%", map.summary.bias * 100);
    figure.detail = fmt::format(
        "top left {:.1f}%  ·  top right {:.1f}%  ·  bottom left {:.1f}%  ·  bottom right {:.1f}%",
        quadrants.top_left * 100, quadrants.top_right * 100, quadrants.bottom_left * 100,
        quadrants.bottom_right * 100);
  }
  return figure;
}

/// Returns ", with the doors open", or nothing if no level has any.
std::string with_doors(std::span<const HeatReport> reports) {
  const auto has_doors = [](const HeatReport& report) { return !doors_of(*report.level).empty(); };
  if (std::none_of(reports.begin(), reports.end(), has_doors)) return "";
  return reports.front().are_doors_open ? ", with the doors open" : ", with the doors shut";
}

Drawing watch_picture(std::span<const HeatReport> reports) {
  std::vector<Figure> figures;
  for (const HeatReport& report : reports) {
    const Level& level = *report.level;
    const Shares& shares = report.map().shares;
    figures.push_back(
        {&level,
         (reports.size() > 1 ? short_name(level) + ": " : "") + describe_patrol(report),
         describe_cover(report),
         [&](int side) { return shaded_mosaic(level, shares, 1, side); },
         {},
         watch_tip(level, shares),
         watch_signs(report)});
  }
  return draw(Sheet{"What guards watch in " + short_name(*reports.front().level, reports.size()),
                    "On patrol, along the lines" + with_doors(reports),
                    figures,
                    {.bar = watch_bar()}});
}

}  // namespace

Drawing heat_picture(std::span<const HeatReport> reports) {
  if (reports.front().watch) return watch_picture(reports);
  const HeatScale scale{reports};
  std::vector<Figure> figures;
  for (const HeatReport& report : reports) {
    for (const HeatMap& map : report.maps) {
      figures.push_back(heat_figure(report, map, scale, reports.size() == 1));
    }
  }
  const HeatReport& first = reports.front();
  std::string setting = describe_setting(first);
  const auto is_alike = [&](const HeatReport& report) {
    return report.maps.size() == 1 && report.map().walk == first.map().walk;
  };
  if (!std::all_of(reports.begin(), reports.end(), is_alike)) setting = "Each walk as labelled";
  if (first.is_ranking) setting = "Each random source and turn rule, most even first";
  return draw(Sheet{describe_ghosts(first) + " in " + short_name(*first.level, reports.size()),
                    fmt::format("{}, {}{}", setting, describe_time(first), with_doors(reports)),
                    figures,
                    {.bar = scale.bar()}});
}

Drawing maze_picture(std::span<const Level> levels) {
  std::vector<Figure> figures;
  for (const Level& level : levels) {
    figures.push_back({&level, short_name(level), describe_size(level),
                       [&](int side) { return maze_mosaic(level, side); }});
  }
  const bool is_alone = levels.size() == 1;
  return draw(Sheet{is_alone ? "The playfield" : "The playfields",
                    is_alone ? "Joined edges: " + describe_joins(levels.front().playfield) : "",
                    figures,
                    {.swatches = {{"playfield", palette::floor},
                                  {"unreachable", palette::unreachable},
                                  {"house", palette::house},
                                  {"door", palette::faint_ink}}}});
}

}  // namespace ghostwalk::render
