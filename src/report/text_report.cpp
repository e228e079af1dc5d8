#include "report/text_report.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "model/names.hpp"
#include "report/level_facts.hpp"
#include "report/phrases.hpp"
#include "report/watch_report.hpp"

namespace ghostwalk::render {
namespace {

std::string describe_spot(const Spot& spot) {
  const std::string heat =
      spot.heat < 100 ? fmt::format("{:.3g}", spot.heat) : fmt::format("{:.0f}", spot.heat);
  return fmt::format("{},{} with {:.3g}% of the time, {}× its even share", spot.tile.x, spot.tile.y,
                     spot.share * 100, heat);
}

/// Draws the maps side by side if they fit, and otherwise one under the other.
std::string draw_maps(const HeatReport& report, const Terminal& terminal) {
  constexpr int gap = 4;  // Columns.
  const HeatScale scale{{&report, 1}};
  const int side = patch_side(report.level->maze, terminal);
  const Signs signs = signs_of(*report.level, {}, {});
  std::string legend;
  std::vector<Mosaic> mosaics;
  for (const HeatMap& map : report.maps) {
    mosaics.push_back(heat_mosaic(report, map, scale, side));
    legend = stamp_over_figures(signs, mosaics.back(), side, terminal);
  }
  Mosaic& first = mosaics.front();
  if (report.hunter) first.showing(report.hunter->player.tile, side) = {palette::player, 'P'};
  const auto label = [&](std::size_t i) { return describe_role(report, report.maps[i]); };
  const Terminal half{terminal.colours, (terminal.columns - gap) / 2};
  const int width = columns_for(first, half);
  const int pitch = std::max(width, static_cast<int>(label(0).size())) + gap;

  std::string text;
  if (mosaics.size() == 1) {
    text = draw(first, terminal, true);
  } else if (pitch - gap > half.columns) {
    text = fmt::format("{}\n{}\n{}\n{}", label(0), draw(first, terminal, true), label(1),
                       draw(mosaics[1], terminal, true));
  } else {
    text = fmt::format("{:<{}}{}\n", label(0), pitch, label(1));
    std::istringstream left{draw(first, half, true)};
    std::istringstream right{draw(mosaics[1], half, true)};
    for (std::string one, other; std::getline(left, one) && std::getline(right, other);) {
      // A row without colours ends at its last open tile.
      const int used = terminal.colours == Colours::none ? static_cast<int>(one.size()) : width;
      text += fmt::format("{}{:{}}{}\n", one, "", other.empty() ? 0 : pitch - used, other);
    }
  }
  return text + note_on_patches(side) + legend + "\n" + draw(scale.bar(), terminal) + "\n";
}

std::string figures(const Summary& summary) {
  const Quadrants& quadrants = summary.quadrants;
  return field("Quadrants", fmt::format("top left    {:5.1f}%   top right    {:5.1f}%",
                                        quadrants.top_left * 100, quadrants.top_right * 100)) +
         field("", fmt::format("bottom left {:5.1f}%   bottom right {:5.1f}%",
                               quadrants.bottom_left * 100, quadrants.bottom_right * 100)) +
         field("Bias",
               fmt::format("{:.1f}% of the time is spent in the wrong place", summary.bias * 100)) +
         field("Hottest tile", describe_spot(summary.hottest)) +
         field("Coldest tile", describe_spot(summary.coldest));
}

std::string maps_in_full(const HeatReport& report, const Terminal& terminal) {
  std::string text = fmt::format("{} {}, with {}\n\n", describe_ghosts(report),
                                 describe_time(report), describe_setting(report)) +
                     (terminal.shows_maps ? draw_maps(report, terminal) : "");
  if (report.maps.size() == 1) return text + figures(report.map().summary);
  for (const HeatMap& map : report.maps) {
    text += fmt::format("{} ({})\n{}\n", describe_role(report, map),
                        describe_walk(map.walk, report.spell), figures(map.summary));
  }
  return text;
}

std::string ranking(const HeatReport& report) {
  std::size_t name_width = 7;
  for (const HeatMap& map : report.maps) {
    name_width = std::max(name_width, name_of(map.walk.draws).size());
  }
  std::string text =
      fmt::format("Frightened ghosts {}, most even first\n\n", describe_time(report));
  text += fmt::format("{:>{}}{:>18}\n", "top", name_width + 35, "bottom");
  text += fmt::format("     {:<{}}  {:<8}{:>8}{:>9}{:>8}{:>9}{:>8}\n", "rng", name_width, "turn",
                      "bias", "left", "right", "left", "right");
  for (std::size_t rank = 0; rank < report.maps.size(); ++rank) {
    const HeatMap& map = report.maps[rank];
    const Quadrants& quadrants = map.summary.quadrants;
    text +=
        fmt::format("{:>3}  {:<{}}  {:<8}{:7.2f}%{:8.1f}%{:7.1f}%{:8.1f}%{:7.1f}%{}\n", rank + 1,
                    name_of(map.walk.draws), name_width, name_of(map.walk.turn, turn_names),
                    map.summary.bias * 100, quadrants.top_left * 100, quadrants.top_right * 100,
                    quadrants.bottom_left * 100, quadrants.bottom_right * 100,
                    rank == report.chosen ? "  < current" : "");
  }
  return text + "\nBias is the part of the time that is spent in the wrong place.\n";
}

}  // namespace

std::string info_text(const Level& level, const Terminal& terminal, Spell spell) {
  const Census& census = level.playfield.census();
  const int side = patch_side(level.maze, terminal);
  const std::string_view marking =
      terminal.colours == Colours::none ? ", drawn as x" : ", drawn in orange";
  const Signs signs = signs_of(level);
  Mosaic mosaic = maze_mosaic(level, side);
  signs.stamp(mosaic, side);
  return heading(level, spell) + "\n" + draw(mosaic, terminal, true) + note_on_patches(side) +
         signs.describe(terminal.columns) + "\n" +
         field("Junctions", fmt::format("{}", fmt::group_digits(census.junctions))) +
         field("Dead ends", fmt::format("{}", fmt::group_digits(census.dead_ends))) +
         field("Unreachable", fmt::format("{}{}", counted(census.unreachable, "open tile"),
                                          census.unreachable > 0 ? marking : "")) +
         field("Joined edges", describe_joins(level.playfield)) + settings_text(level);
}

std::string heat_text(const HeatReport& report, const Terminal& terminal) {
  if (report.watch) return watch_text(report, terminal);
  std::string text = heading(*report.level, report.spell) +
                     (report.is_ranking ? ranking(report) : maps_in_full(report, terminal));
  text += field("Joined edges", describe_joins(report.level->playfield));
  if (const std::size_t unreachable = report.level->playfield.census().unreachable;
      unreachable > 0) {
    text += field("Left out", counted(unreachable, "open tile") +
                                  " off the playfield; the info command shows where");
  }
  text += note_assumptions(report);
  if (const std::optional<SimulationCheck>& check = report.simulation) {
    text += field("Simulation",
                  fmt::format("{:.3g}% of the time placed differently from the exact answer",
                              check->distance * 100));
    text += field("", fmt::format("(sampled: {} by {}, seed {})", counted(check->steps, "step"),
                                  counted(check->ghosts, "ghost"), check->seed));
  }
  return text;
}

}  // namespace ghostwalk::render
