#include "report/watch_report.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "report/json_parts.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t guards_listed = 9;

struct Cover {
  std::size_t ever = 0;    ///< Tiles that are watched at some time.
  std::size_t always = 0;  ///< Tiles.
  double mean = 0;         ///< The mean share over the playfield.
};

Cover cover_of(const HeatReport& report) {
  Cover cover;
  for (const double share : report.map().shares) {
    cover.ever += share > 0 ? 1U : 0U;
    cover.always += share == 1 ? 1U : 0U;
    cover.mean += share;
  }
  cover.mean /= static_cast<double>(report.level->playfield.census().tiles);
  return cover;
}

std::string draw_watch(const HeatReport& report, const Terminal& terminal) {
  const int side = patch_side(report.level->maze, terminal);
  Mosaic mosaic = shaded_mosaic(*report.level, report.map().shares, 1, side);
  const std::string legend = stamp_over_figures(watch_signs(report), mosaic, side, terminal);
  return draw(mosaic, terminal, true) + note_on_patches(side) + legend + "\n" +
         draw(watch_bar(), terminal) + "\n";
}

}  // namespace

std::string describe_patrol(const HeatReport& report) {
  const WatchSetting& watch = *report.watch;
  return fmt::format("{}{} ({})", counted(watch.rounds.size(), "guard"),
                     watch.period ? ", repeating every " + counted(*watch.period, "turn") : "",
                     name_of(watch.basis));
}

std::string describe_cover(const HeatReport& report) {
  const Cover cover = cover_of(report);
  return fmt::format("{} of {} are seen at some time, and {} always", fmt::group_digits(cover.ever),
                     counted(report.level->playfield.census().tiles, "tile"),
                     fmt::group_digits(cover.always));
}

Signs watch_signs(const HeatReport& report) {
  return signs_of(*report.level, report.watch->scenario->setup().rules.cast, report.watch->rounds);
}

ColourBar watch_bar() {
  return shading_bar(1, "Turns after which some guard sees a tile",
                     [](double share) { return fmt::format("{:.0f}%", share * 100); });
}

std::string watch_text(const HeatReport& report, const Terminal& terminal) {
  const WatchSetting& watch = *report.watch;
  std::string text = heading(*report.level, report.spell) + "The watch of " +
                     describe_patrol(report) + "\n\n" +
                     (terminal.shows_maps ? draw_watch(report, terminal) : "") +
                     field("Cover", describe_cover(report)) +
                     field("Mean share", fmt::format("{:.3g}%", cover_of(report).mean * 100));
  const std::vector<std::string> names = watch.scenario->ghost_names();
  for (const Round& round :
       std::span{watch.rounds}.first(std::min(watch.rounds.size(), guards_listed))) {
    const std::string turns = counted(round.poses.size(), "turn");
    text += field(names[round.ghost] + " ",
                  round.repeats ? "a round of " + turns : "no round found; sampled for " + turns);
  }
  if (watch.rounds.size() > guards_listed) {
    text += field("", "and " + counted(watch.rounds.size() - guards_listed, "more guard"));
  }
  return text + note_assumptions(report);
}

std::string watch_json(const HeatReport& report) {
  const WatchSetting& watch = *report.watch;
  const Cover cover = cover_of(report);
  const std::vector<std::string> names = watch.scenario->ghost_names();
  const auto guard_json = [&](const Round& round) {
    return Json{{"name", names[round.ghost]},
                {"period", round.repeats ? Json(round.poses.size()) : Json()}};
  };
  Json object{{"maze", to_json(*report.level, report.spell)},
              {"basis", name_of(watch.basis)},
              {"period", watch.period ? Json(*watch.period) : Json()},
              {"guards", list_of(watch.rounds, guard_json)},
              {"tiles_watched", cover.ever},
              {"tiles_always_watched", cover.always},
              {"mean_share", cover.mean}};
  add_assumptions(object, report);
  return line(object);
}

}  // namespace ghostwalk::render
