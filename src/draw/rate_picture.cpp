#include "draw/rate_picture.hpp"

#include <vector>

#include "draw/sheet.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {

Drawing deaths_picture(std::span<const RateReport> reports) {
  const double most = most_deaths(reports);
  std::vector<Figure> figures;
  for (const RateReport& report : reports) {
    const Run& run = report.first_game.run;
    figures.push_back(
        {.level = &report.level(),
         .caption = fmt::format("{}, level {}", short_name(report.level()), run.opening.level),
         .detail = "Cleared: " + describe_skills(report.rating),
         .paint = [&](int side) { return deaths_mosaic(report, most, side); },
         .signs = signs_of(report.level(), &run.setup)});
  }
  const RateReport& first = reports.front();
  return draw(Sheet{"Deaths in " + short_name(first.level(), reports.size()),
                    "Sampled from " + counted(first.rating.players.front().games, "game") +
                        " for each of three automatic players",
                    figures,
                    {.bar = deaths_bar(most)}});
}

}  // namespace ghostwalk::render
