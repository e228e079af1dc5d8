#include "commands/goal.hpp"

#include "analysis/poses.hpp"
#include "report/solve_report.hpp"

namespace ghostwalk::commands {
namespace {

Result<Tile> parse_goal_tile(std::string_view text) {
  if (split_list(text).size() != 2) return option_value::is_not(text, "X,Y. An example is 6,5");
  const Result<PlayerPlace> place = option_value::player_place(text);
  if (!place) return place.error();
  return place->tile;
}

}  // namespace

void add_goal_options(Options& options, GoalRequest& goal) {
  options.insert(
      options.end(),
      {named_option("goal", "GOAL",
                    "clear every item, reach a tile, or survive for ever\n"
                    "(default: reach if there is a tile or an exit, or else clear)",
                    goal.aim, render::aim_names),
       typed(ValueType::tile,
             option("to", "X,Y", "The tile to reach (default: the level's exit)", goal.to,
                    parse_goal_tile, [](Tile tile) { return to_text(tile); })),
       flag_option("unseen", "No guard may see the player", goal.unseen),
       flag_option("turns", "Play in turns on the tile mover, and not in the world", goal.turns)});
}

Result<Objective> objective_for(const Level& level, const GoalRequest& goal) {
  const std::optional<Tile> to = goal.to ? goal.to : level.exit();
  const Aim aim = goal.aim.value_or(to ? Aim::reach : Aim::clear);
  if (aim != Aim::reach && goal.to) {
    return bad_option("to", "a tile goes only with the goal 'reach'. Leave out one of the two.");
  }
  if (aim == Aim::reach && !to) {
    return bad_option("goal", "the level has no exit, so say which tile.", {{"to", "X,Y"}});
  }
  if (goal.to) {
    std::optional<Error> error = check_open(level.playfield.grid(), *to, "the goal");
    if (error) return bad_option("to", error->message);
  }
  return Objective{aim, to.value_or(Tile{}), goal.unseen, goal.turns};
}

}  // namespace ghostwalk::commands
