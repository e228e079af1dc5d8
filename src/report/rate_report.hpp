// What `rate` says of one level, and of several together.
#pragma once

#include <cstddef>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include <ghostwalk/analysis/rate.hpp>

#include "report/run_report.hpp"

namespace ghostwalk::render {

struct RateReport {
  RunReport first_game;  ///< It says what was played, and has no result.
  Rating rating;
  std::size_t rank = 0;  ///< Among several levels, from 1 for the easiest. It is 0 for one alone.
  std::vector<std::size_t> within_noise_of{};  ///< The ranks that it cannot be told from.

  [[nodiscard]] const Level& level() const { return *first_game.level; }
};

/// Puts several reports in order from the easiest level to the hardest, and fills in their ranks.
void rank(std::vector<RateReport>& reports);

std::string rate_text(const RateReport& report, const Terminal& terminal);

/// Returns a table of ranked reports.
std::string ranking_text(std::span<const RateReport> reports);

std::string rate_json(const RateReport& report);
void write_deaths_csv(std::span<const RateReport> reports, std::ostream& out);

std::string whole_percent(double fraction);

/// Returns how far the figures can be trusted, in whole sentences.
std::string explain_rating(const RateReport& report);

/// Returns "novice 17%, average 55%, expert 90%".
std::string describe_skills(const Rating& rating);

/// Returns the count on the worst tile of any level, or 1 if nobody was caught.
double most_deaths(std::span<const RateReport> reports);
Mosaic deaths_mosaic(const RateReport& report, double most, int side);
ColourBar deaths_bar(double most);

}  // namespace ghostwalk::render
