#include "commands/rate.hpp"

#include <utility>

#include "commands/report_job.hpp"

namespace ghostwalk::commands {
namespace {

class RateJob : public ReportJob<RateRequest, render::RateReport> {
 public:
  RateJob() : ReportJob{rate, render::rate_json, render::rate_text} {
    files = {picture(".png"), picture(".svg"), csv_file(render::write_deaths_csv), json_file()};
    maps = {{"deaths", "The games in which a player of any skill was caught on each tile",
             [this](std::size_t) { return render::values_of(reports.front().rating.deaths); }}};
  }

  [[nodiscard]] std::string text(const render::Terminal& terminal) const override {
    return reports.size() > 1 ? render::ranking_text(reports) : ReportJob::text(terminal);
  }

 private:
  void finish() override { render::rank(reports); }
};

}  // namespace

Options options_of(RateRequest& request) {
  Options options{count_option("games", "N", "The games that each player plays (default: 100)",
                               request.games, 1, max_games),
                  memory_option(request)};
  add_game_options(options, request);
  // The automatic players play in the world, and do not mind being seen if they get away.
  std::erase_if(options,
                [](const Option& each) { return each.name == "turns" || each.name == "unseen"; });
  return options;
}

Result<render::RateReport> rate(const Level& level, const RateRequest& request,
                                const Caller& caller) {
  if (request.goal.aim == Aim::survive) {
    return bad_option("goal", "a rating is of a goal that ends the game: clear or reach.");
  }
  Result<render::RunReport> first = prepare(level, request, caller.spell);
  if (!first) return first.error();
  const Run& run = first->run;
  const RateOptions options{request.games.value_or(RateOptions{}.games), exit_of(run.objective)};
  Result<Rating> rating =
      ghostwalk::rate(run.setup, run.opening, options, caller.work("Playing", request));
  if (!rating) return rating.error();
  return render::RateReport{*std::move(first), *std::move(rating)};
}

std::unique_ptr<Job> rate_job() {
  return std::make_unique<RateJob>();
}

}  // namespace ghostwalk::commands
