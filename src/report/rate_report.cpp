#include "report/rate_report.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "model/text.hpp"
#include "report/json_parts.hpp"
#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

std::string with_interval(Fraction fraction) {
  return fmt::format("{:>4}  ({} to {})", whole_percent(fraction.value),
                     whole_percent(fraction.low), whole_percent(fraction.high));
}

std::string table_of_skills(const Rating& rating) {
  const auto row = [](const auto&... cells) {
    return fmt::format(fmt::runtime("{:<9}{:<24}{:>11}{:>13}\n"), cells...);
  };
  std::string text = row("Player", "Cleared (95% interval)", "Mean frames", "Items eaten");
  for (const SkillRating& player : rating.players) {
    text += row(name_of(player.skill, skill_names), with_interval(player.cleared),
                fmt::format("{:.0f}", player.mean_frames),
                player.mean_eaten > 0 ? whole_percent(player.mean_eaten) : "-");
  }
  return text;
}

std::string notes_on_games(const RateReport& report, int columns) {
  std::string text = explain_rating(report);
  const SkillRating& expert = report.rating[Skill::expert];
  const auto watch = [&](const char* outcome, std::optional<std::uint32_t> seed) {
    if (!seed) return;
    const std::vector<OptionValue> options{{"skill", "expert"}, {"seed", std::to_string(*seed)}};
    text += fmt::format(" To see the expert {}, run with {}.", outcome,
                        spell_all(options, report.first_game.spell));
  };
  watch("win", expert.first_win);
  watch("lose", expert.first_loss);
  return paragraph(text, columns);
}

Json skill_json(const SkillRating& player) {
  const auto seed = [](std::optional<std::uint32_t> given) {
    return given ? Json(*given) : Json();
  };
  return {{"name", name_of(player.skill, skill_names)},
          {"games", player.games},
          {"cleared", player.cleared.value},
          {"low", player.cleared.low},
          {"high", player.cleared.high},
          {"mean_frames", player.mean_frames},
          {"mean_eaten", player.mean_eaten},
          {"unfinished", player.unfinished},
          {"first_win", seed(player.first_win)},
          {"first_loss", seed(player.first_loss)}};
}

}  // namespace

std::string whole_percent(double fraction) {
  // Rounding must not say "all" or "none" of what is not.
  const bool is_between = fraction > 0 && fraction < 1;
  return fmt::format("{:.0f}%", 100 * (is_between ? std::clamp(fraction, 0.01, 0.99) : fraction));
}

std::string explain_rating(const RateReport& report) {
  std::string text =
      "These figures are sampled. The players are programs, and were not calibrated against "
      "people.";
  std::size_t unfinished = 0;
  for (const SkillRating& player : report.rating.players) unfinished += player.unfinished;
  if (unfinished > 0) {
    text += fmt::format(
        " In {} a player was not caught, but got no further for two minutes. If that is "
        "most of them, check that the level can be finished.",
        counted(unfinished, "game"));
  }
  return text;
}

void rank(std::vector<RateReport>& reports) {
  if (reports.size() < 2) return;
  const auto ease = [](const RateReport& report) {
    double eaten = 0;
    for (const SkillRating& player : report.rating.players) eaten += player.mean_eaten;
    return std::pair{report.rating.overall().value, eaten};
  };
  std::stable_sort(reports.begin(), reports.end(),
                   [&](const RateReport& a, const RateReport& b) { return ease(a) > ease(b); });
  for (std::size_t i = 0; i < reports.size(); ++i) {
    reports[i].rank = i + 1;
    for (std::size_t easier = 0; easier < i; ++easier) {
      if (is_clearly_harder(reports[i].rating, reports[easier].rating)) continue;
      reports[i].within_noise_of.push_back(easier + 1);
      reports[easier].within_noise_of.push_back(i + 1);
    }
  }
}

std::string describe_skills(const Rating& rating) {
  std::vector<std::string> parts;
  for (const SkillRating& player : rating.players) {
    parts.push_back(fmt::format("{} {}", name_of(player.skill, skill_names),
                                whole_percent(player.cleared.value)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

double most_deaths(std::span<const RateReport> reports) {
  std::uint32_t most = 1;
  for (const RateReport& report : reports) {
    most =
        std::max(most, *std::max_element(report.rating.deaths.begin(), report.rating.deaths.end()));
  }
  return most;
}

Mosaic deaths_mosaic(const RateReport& report, double most, int side) {
  const std::vector<double> deaths{report.rating.deaths.begin(), report.rating.deaths.end()};
  return shaded_mosaic(report.level(), deaths, most, side);
}

ColourBar deaths_bar(double most) {
  return shading_bar(most, "deaths on each tile, for all three players",
                     [](double deaths) { return fmt::format("{:g}", deaths); });
}

std::string rate_text(const RateReport& report, const Terminal& terminal) {
  const RunReport& first = report.first_game;
  const std::optional<Tile> exit = exit_of(first.run.objective);
  std::string text =
      heading(report.level(), first.spell) +
      fmt::format("Level {} by the {} rules: {} for each player, to {} in one life\n\n",
                  first.run.opening.level, first.scenario->rules_name(),
                  counted(report.rating.players.front().games, "game"),
                  exit ? "reach " + to_text(*exit) : "eat every item");
  if (terminal.shows_maps) {
    const int side = patch_side(report.level().maze, terminal);
    const double most = most_deaths({&report, 1});
    Mosaic mosaic = deaths_mosaic(report, most, side);
    const std::string signs =
        stamp_over_figures(signs_of(report.level(), &first.run.setup), mosaic, side, terminal);
    text += draw(mosaic, terminal, terminal.colours != Colours::none && !signs.empty()) +
            draw(deaths_bar(most), terminal) + note_on_patches(side) + signs + "\n";
  }
  return text + table_of_skills(report.rating) + "\n" + notes_on_games(report, terminal.columns);
}

std::string ranking_text(std::span<const RateReport> reports) {
  std::string text =
      "From the easiest to the hardest, by the games that all three players cleared (sampled)\n\n";
  for (const RateReport& report : reports) {
    text += fmt::format("{:>2}. {}\n   {}: {}\n", report.rank, printable(report.level().name),
                        with_interval(report.rating.overall()), describe_skills(report.rating));
    if (report.within_noise_of.empty()) continue;
    text += fmt::format("    The difference from number {} is within the noise.\n",
                        fmt::join(report.within_noise_of, " and "));
  }
  return text;
}

std::string rate_json(const RateReport& report) {
  const RunReport& first = report.first_game;
  const Fraction overall = report.rating.overall();
  Json object{
      {"maze", to_json(report.level(), first.spell)},
      {"rules", first.scenario->rules_name()},
      {"level", first.run.opening.level},
      {"seed", first.run.opening.seed},
      {"basis", name_of(Basis::sampled)},
      {"players", list_of(report.rating.players, skill_json)},
      {"overall", {{"cleared", overall.value}, {"low", overall.low}, {"high", overall.high}}}};
  if (const std::optional<Tile> exit = exit_of(first.run.objective))
    object["to"] = {exit->x, exit->y};
  if (report.rank > 0) {
    object["rank"] = report.rank;
    object["within_noise_of"] = report.within_noise_of;
  }
  return line(object);
}

void write_deaths_csv(std::span<const RateReport> reports, std::ostream& out) {
  out << (reports.size() > 1 ? "maze," : "") << "x,y,deaths\n";
  for (const RateReport& report : reports) {
    const std::string prefix = reports.size() > 1 ? text_field(report.level().name) + ',' : "";
    const Grid& grid = report.level().playfield.grid();
    for_each_open_tile(grid, [&](Tile tile, std::size_t index) {
      out << prefix << to_text(tile) << ',' << report.rating.deaths[index] << '\n';
    });
  }
}

}  // namespace ghostwalk::render
