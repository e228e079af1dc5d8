#include "analysis/lone_ghost.hpp"

#include <algorithm>

#include <ghostwalk/analysis/watch.hpp>
#include <ghostwalk/built_in_ghosts.hpp>

#include "model/option_values.hpp"
#include "model/scenario.hpp"

namespace ghostwalk {
namespace {

Company company_of(const Hunter& hunter, const Rules& rules) {
  const Character& ghost = hunter.ghost;
  const auto solids = std::count_if(rules.cast.begin(), rules.cast.end(),
                                    [](const Character& each) { return each.is_solid; });
  const bool keeps_to_shortest = ghost.needs_distances() && ghost.whim == 0;
  if (ghost.is_solid && solids > 1) return Company::blocks;
  if (!ghost.is_solid && rules.ghosts_part && rules.cast.size() > 1 && !keeps_to_shortest) {
    return Company::parts;
  }
  return hunter.leader ? Company::leads : Company::harmless;
}

Result<LoneGhost> pick_lone_ghost(std::string_view name, const Setup& setup, std::uint16_t whim) {
  LoneGhost lone{lower_case(trim(name)), {}, setup};
  Rules& rules = lone.setup.rules;
  Hunter& hunter = lone.hunter;
  if (lone.name == "frightened") {
    hunter.is_frightened = true;
    return lone;
  }
  if (lone.name == "eyes") {
    // An eaten ghost hunts the gate as if it were the player, and ignores no-turn tiles.
    hunter.ghost = {.name = "eyes", .rule = rules.homing_rule()};
    rules.obeys_no_turn = false;
    return lone;
  }

  const auto find_in_cast = [&](std::string_view wanted) {
    return std::find_if(rules.cast.begin(), rules.cast.end(),
                        [&](const Character& each) { return each.name == wanted; });
  };
  if (const auto member = find_in_cast(lone.name); member != rules.cast.end()) {
    const Character& leader = rules.cast[rules.leader()];
    hunter.ghost = *member;
    if (member->target.reads.leader && &leader != &*member) hunter.leader = leader;
    lone.company = company_of(hunter, rules);
    return lone;
  }

  const std::optional<Character> stranger = find_character(lone.name);
  if (!stranger) return option_value::is_not(name, "one of " + list_lone_ghosts());
  hunter.ghost = *stranger;
  hunter.ghost.whim = whim;
  if (hunter.ghost.target.reads.leader) {
    // With no place in this cast, it is shown beside its usual leader.
    hunter.leader = blinky;
    hunter.leader->whim = whim;
    if (const auto own = find_in_cast(blinky.name); own != rules.cast.end()) hunter.leader = *own;
  }
  return lone;
}

Error not_a_hunter(const Character& ghost, const std::string& role) {
  const char* why = ghost.sight > 0 ? "must first see the player" : "follows a routine";
  if (ghost.is_prey) why = "is prey";
  Error error{ErrorCode::bad_argument,
              role + ghost.name + " " + why +
                  ", and this analysis is of ghosts that always hunt him. Name another ghost."};
  if (keeps_watch(ghost)) error.message += " The heat command can show what guards watch.";
  return error;
}

}  // namespace

std::optional<Error> check_hunter(const Hunter& hunter, const Rules& rules) {
  if (hunter.is_frightened && rules.fright_flees) {
    return Error{ErrorCode::bad_argument,
                 "this level's frightened ghosts flee from the player, and this analysis is of "
                 "ghosts that walk at random. Ask for that walk.",
                 {},
                 {{"fright", "random"}}};
  }
  if (!hunter.ghost.is_hunter()) return not_a_hunter(hunter.ghost, "");
  if (!hunter.leader || hunter.leader->is_hunter()) return std::nullopt;
  return not_a_hunter(*hunter.leader, std::string{hunter.ghost.name} + "'s leader ");
}

std::string list_lone_ghosts() {
  std::string list;
  for (const Character& each : built_in_ghosts) {
    if (each.is_hunter()) list.append(each.name).append(", ");
  }
  return list + "frightened, eyes";
}

Result<LoneGhost> find_lone_ghost(std::string_view name, const Setup& setup, std::uint16_t whim) {
  Result<LoneGhost> lone = pick_lone_ghost(name, setup, whim);
  if (!lone) return lone;
  if (std::optional<Error> error = check_hunter(lone->hunter, setup.rules)) return *error;
  return lone;
}

}  // namespace ghostwalk
