#include "commands/rate.hpp"

#include <utility>

namespace ghostwalk::commands {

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

}  // namespace ghostwalk::commands
