#include "analysis/cast_check.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/parallel.hpp"
#include "analysis/reach.hpp"
#include "model/text.hpp"

namespace ghostwalk {
namespace {

constexpr std::uint64_t start_frames = 2 * hiding_frames;  ///< All places share these.
constexpr std::size_t places_per_batch = 256;
constexpr std::uint64_t frames_per_slow_step = 16;  ///< That is the arcade's speed in a tunnel.

auto reading_order(Pose pose) {
  return std::tuple{pose.tile.y, pose.tile.x, pose.heading};
}

/// Returns the place that the scope names, or else every tile that he can get to, in each facing.
std::vector<Pose> places_in(const CheckReport& report, const Reach& reach) {
  const std::optional<PlayerPlace>& player = report.scope.player;
  std::vector<Pose> places;
  const auto add = [&](Tile tile) {
    for (const Direction facing : tie_order) {
      if (!player || player->facing.value_or(facing) == facing) places.push_back({tile, facing});
    }
  };
  if (player) {
    add(player->tile);
  } else {
    for_each_open_tile(report.scenario->setup().board.grid, [&](Tile tile, std::size_t) {
      if (reach.has(tile)) add(tile);
    });
  }
  return places;
}

std::optional<Error> place_cast(CheckReport& report, Pose player,
                                const std::vector<Pose>& placement) {
  Result<Placed> placed = stand_among(report.scenario->setup(), report.opening, player, placement);
  if (!placed) return placed.error();
  report.placed = *std::move(placed);
  report.placed_player = player;
  return std::nullopt;
}

/// Plays batches that are each spread over the maze, until the frames run out.
std::optional<Error> play_from_start(CheckReport& report, const std::vector<Pose>& places,
                                     const Work& work) {
  const Setup& setup = report.scenario->setup();
  const std::size_t batches = chunk_count(places.size(), places_per_batch);
  const std::uint64_t most_frames = report.scope.from_the_start ? UINT64_MAX : start_frames;
  std::vector<std::optional<StandResult>> results(places.size());
  std::uint64_t frames = 0;
  for (std::size_t first = 0; first < batches && frames < most_frames; ++first) {
    std::vector<Pose> batch;
    for (std::size_t i = first; i < places.size(); i += batches) batch.push_back(places[i]);
    const auto tell = [&](double done) {
      work.report((static_cast<double>(first) + done) / static_cast<double>(batches));
    };
    const Result<std::vector<StandResult>> played =
        stand_from_start(setup, report.opening, batch, {work.memory_limit, tell, work.should_stop});
    if (!played) return played.error();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      results[first + i * batches] = (*played)[i];
      frames += (*played)[i].frame * std::max<std::uint64_t>(1, setup.rules.cast.size() / 4);
    }
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!results[i]) continue;
    report.places.push_back(places[i]);
    report.results.push_back(*results[i]);
  }
  if (report.places.size() == places.size()) return std::nullopt;
  report.findings.add({"not-checked",
                       "to save time, the level's start was played for only " +
                           with_commas(report.places.size()) + " of " + with_commas(places.size()) +
                           " places.",
                       tile_of(setup.board.player_start),
                       {},
                       {{"standing"}}});
  return std::nullopt;
}

std::optional<Error> sample_placements(CheckReport& report, std::vector<Pose> places,
                                       const Reach& reach, const Work& work) {
  const Setup& setup = report.scenario->setup();
  if (!report.scope.player) {
    places = standing_places(setup.board);
    std::erase_if(places, [&](Pose place) { return !reach.has(place.tile); });
  }
  Result<std::vector<HidingSpot>> spots = rank_hiding_spots(setup, report.opening, places, work);
  if (!spots) return spots.error();
  report.spots = *std::move(spots);
  return std::nullopt;
}

/// Returns those that the sample found, by rate, and then those that only the start shows.
std::vector<Hideout> gather_hideouts(const CheckReport& report) {
  std::map<decltype(reading_order({})), HidingSpot> from_start;
  for (std::size_t i = 0; i < report.places.size(); ++i) {
    if (report.results[i].fate != Fate::never) continue;
    from_start.emplace(reading_order(report.places[i]), HidingSpot{report.places[i]});
  }
  std::vector<Hideout> hideouts;
  for (const HidingSpot& spot : report.spots.value_or(std::vector<HidingSpot>{})) {
    const bool is_from_start = from_start.erase(reading_order(spot.place)) > 0;
    if (spot.hidden > 0 || is_from_start) hideouts.push_back({spot, is_from_start});
  }
  for (const auto& [order, spot] : from_start) hideouts.push_back({spot, true});
  return hideouts;
}

std::string standing_here(Pose place) {
  return "a player who stands here facing " + std::string{name_of(place.heading, direction_names)};
}

std::optional<Error> note_hideouts(CheckReport& report) {
  std::vector<OptionValue> remedies;
  if (report.scenario->setup().rules.patience == 0) {
    remedies = {{"patience", std::to_string(fair_rules.patience)}};
  }
  for (Hideout& hideout : gather_hideouts(report)) {
    const HidingSpot& spot = hideout.sample;
    std::string when = hideout.from_start ? " from the level's start" : "";
    if (spot.hidden > 0) {
      when += (hideout.from_start ? ", nor from " : " from ") + std::to_string(spot.hidden) +
              " of " + std::to_string(spot.placements) + " sampled placements of the cast";
    }
    report.findings.add(
        mendable({"hiding-spot", standing_here(spot.place) + " is never caught" + when + ".",
                  spot.place.tile, options_for(hideout), remedies}));
    if (!report.findings.is_dismissed("hiding-spot", spot.place.tile)) {
      report.hideouts.push_back(std::move(hideout));
    }
  }
  if (report.hideouts.empty()) return std::nullopt;
  const HidingSpot& best = report.hideouts.front().sample;
  return place_cast(report, best.place, best.witness);
}

/// Makes a finding of each tile's slowest capture, and puts the slowest first.
void note_slow_starts(CheckReport& report) {
  std::vector<std::size_t> slow;
  for (std::size_t i = 0; i < report.results.size(); ++i) {
    const StandResult& result = report.results[i];
    if (result.fate == Fate::caught && result.frame > report.slow_steps * frames_per_slow_step) {
      slow.push_back(i);
    }
  }
  std::stable_sort(slow.begin(), slow.end(), [&](std::size_t a, std::size_t b) {
    return report.results[a].frame > report.results[b].frame;
  });
  std::set<std::size_t> noted;
  for (const std::size_t i : slow) {
    const Pose place = report.places[i];
    if (!noted.insert(report.level->maze.index(place.tile)).second) continue;
    report.findings.add({"slow-capture",
                         standing_here(place) +
                             " from the level's start is not caught until frame " +
                             with_commas(report.results[i].frame) + ".",
                         place.tile,
                         {{"standing"}, {"player", to_text(place)}}});
  }
}

}  // namespace

std::string why_nobody_hunts(const Rules& rules) {
  if (rules.cast.empty()) return "there are no enemies";
  if (!has_hunter(rules)) return "no enemy hunts a player that it has not seen";
  return rules.contact == Contact::none ? "contact is left to the game" : "";
}

std::vector<OptionValue> options_for(const Hideout& hideout) {
  const HidingSpot& spot = hideout.sample;
  std::vector<OptionValue> options{{"player", to_text(spot.place)}};
  for (const Pose pose : spot.witness) options.push_back({"place", to_text(pose)});
  if (spot.witness.empty()) options.insert(options.begin(), {"standing"});
  return options;
}

std::optional<Error> check_cast(CheckReport& report, const WorkOn& work_on) {
  const CheckScope& scope = report.scope;
  const Setup& setup = report.scenario->setup();
  if (!scope.placement.empty()) {
    return place_cast(report, {scope.player->tile, *scope.player->facing}, scope.placement);
  }
  const Reach reach{*report.level, setup.board, work_on("standing")};
  const std::vector<Pose> places = places_in(report, reach);
  std::optional<Error> error = play_from_start(report, places, work_on("standing"));
  if (!error && !scope.from_the_start) {
    error = sample_placements(report, places, reach, work_on("hiding spots"));
  }
  if (error || !why_nobody_hunts(setup.rules).empty()) return error;
  note_slow_starts(report);
  return note_hideouts(report);
}

}  // namespace ghostwalk
