#include <atomic>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "commands/check.hpp"
#include "commands/export.hpp"
#include "commands/heat.hpp"
#include "commands/run.hpp"
#include "commands/solve.hpp"
#include "support/property.hpp"

namespace ghostwalk::test {
namespace {

std::string as_keyword(const OptionValue& each) {
  return each.option + "=" + each.value;
}

/// Sets every option of a request that is not a file, and expects each to be written back.
template <class Request>
void expect_options_to_round_trip() {
  const std::map<std::string, std::string> samples{
      {"ghost", "inky"},    {"player", "1,2,down"}, {"ghosts", "inky,clyde*2,inky"},
      {"from", "3,4,left"}, {"leader", "5,6,up"},   {"place", "7,8,right"},
      {"homing", "greedy"}, {"rng", "1,2,3,4"},     {"turn", "either"},
      {"rules", "ms"},      {"to", "drn"},          {"goal", "survive"},
      {"fright", "flee"},   {"skill", "expert"},    {"ignore", "dead-end@3,4"}};
  Request request;
  const commands::Options options = options_of(request);
  EXPECT_TRUE(given(options).empty());
  std::set<std::string> names;
  std::vector<OptionValue> wanted;
  for (const commands::Option& option : options) {
    EXPECT_TRUE(names.insert(option.name).second) << option.name;
    if (option.file_bytes > 0 || (!option.group.empty() && option.name != "walls")) continue;
    std::string value = option.value_name.empty() ? "" : "7";
    if (samples.contains(option.name)) value = samples.at(option.name);
    if (option.value_name == "X,Y") value = "9,1";
    ASSERT_FALSE(set(options, option.name, value)) << option.name;
    wanted.push_back({option.name, value});
  }
  EXPECT_EQ(given(options), wanted);
}

TEST(Options, EachIsDeclaredOnceAndWrittenAsItWasGiven) {
  expect_options_to_round_trip<commands::CheckRequest>();
  expect_options_to_round_trip<commands::ExportRequest>();
  expect_options_to_round_trip<commands::HeatRequest>();
  expect_options_to_round_trip<commands::RunRequest>();
  expect_options_to_round_trip<commands::SolveRequest>();
}

TEST(Options, AnErrorIsDataThatAFrontEndSpells) {
  commands::HeatRequest request;
  EXPECT_EQ(set(options_of(request), "whim", "300").value().option, "whim");
  EXPECT_FALSE(request.overrides.whim);

  request.ghost = "blinky";
  const Error error = heat(built_in("pocket"), request, {as_keyword}).error();
  EXPECT_EQ(error.remedies, (std::vector<OptionValue>{{"player", "X,Y"}}));
  EXPECT_EQ(describe(error, as_keyword), "ghost=: a hunter needs a player. Try player=X,Y.");
}

TEST(Check, NeverFindsAHidingSpotWhereItSaysThatAProofHoldsForTheCast) {
  int proofs = 0;
  EXPECT_TRUE(rc::check([&] {
    const Level level = any_level(9);
    commands::CheckRequest request;
    request.overrides.preset = presets.at(any_from(0U, 3U));
    std::vector<Character>& cast = request.overrides.cast.emplace(any_from(1U, 3U));
    // A phantom never repeats, so it would only use up the search's frames.
    for (Character& ghost : cast) ghost = *rc::gen::element(blinky, pinky, inky, clyde, pathfinder);
    request.overrides.patience = 0;
    request.scope.ghosts = {"all"};
    request.scope.player = PlayerPlace{any_state(level.playfield.grid()).tile};
    const CheckReport report = value_of(check(level, request, {as_keyword}));
    for (const GhostReport& ghost : report.ghosts) {
      if (ghost.lone.company != Company::harmless || ghost.escapes > 0) continue;
      ++proofs;
      RC_ASSERT(report.spots->front().hidden == 0U);
    }
  }));
  EXPECT_GT(proofs, 20);
}

TEST(Commands, StopWhenTheCallerAsks) {
  const Level level = built_in("harbour");
  std::atomic<int> reports = 0;
  const commands::Caller caller{as_keyword, [&](const std::string&) {
                                  return Work{.progress = [&](double) { ++reports; },
                                              .should_stop = [&] { return reports >= 3; }};
                                }};
  const auto expect_cancelled = [&](const auto& result) {
    EXPECT_EQ(code_of(result), ErrorCode::cancelled);
    EXPECT_LT(reports.exchange(0), 300);
  };
  commands::CheckRequest lone;
  expect_cancelled(check(level, lone, caller));
  commands::CheckRequest standing;
  standing.scope.from_the_start = true;
  expect_cancelled(check(level, standing, caller));
  commands::HeatRequest steps;
  steps.steps = 100'000;
  expect_cancelled(heat(level, steps, caller));
  steps.ghost = "phantom";
  steps.player = PlayerPlace{{1, 1}};
  expect_cancelled(heat(level, steps, caller));
}

}  // namespace
}  // namespace ghostwalk::test
