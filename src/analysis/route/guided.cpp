#include "analysis/route/guided.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "analysis/route/beam.hpp"
#include "analysis/route/bound.hpp"
#include "model/recording.hpp"

namespace ghostwalk::routing {
namespace {

constexpr double usual_width = 300;  ///< At an effort of 1. On the classic maze, more gains little.
constexpr double least_width = 8;
constexpr double usual_tours = 32;
constexpr double usual_steps = 120;  ///< Of annealing, for each stop.

std::vector<Tour> plan_tours(const Legs& legs, double effort, const Budget& budget) {
  const std::size_t stops = legs.stops().size();
  const auto work_per_step = static_cast<double>(stops * (5 * std::min(stops, Tour::window) + 100));
  const double affordable = budget.work / 3 / work_per_step;
  const double steps = std::min(usual_steps, affordable);
  const double count =
      std::min({usual_tours * effort, affordable / steps, static_cast<double>(stops)});
  std::vector<std::optional<Tour>> planned(static_cast<std::size_t>(std::ceil(count)));
  parallel_for(planned.size(), [&](std::size_t i) {
    planned[i].emplace(legs, steps, static_cast<std::uint32_t>(i), budget.caller);
  });
  std::vector<Tour> tours;
  tours.reserve(planned.size());
  for (const std::optional<Tour>& tour : planned) tours.push_back(*tour);
  return tours;
}

/// Returns about how many frames or turns the best of the tours takes.
double estimate_length(const Problem& problem, const Legs& legs, std::span<const Tour> tours) {
  std::int64_t shortest = INT64_MAX;
  for (const Tour& tour : tours) {
    shortest = std::min(shortest, tour.length(legs, PlayerGraph::start));
  }
  if (problem.objective().turns) return static_cast<double>(shortest) + 1;
  return least_frames(problem.setup(), problem.stage(), static_cast<std::uint64_t>(shortest),
                      problem.objective().aim == Aim::clear) +
         1.0;
}

double stop_length(const Problem& problem) {
  if (problem.objective().turns || problem.objective().aim != Aim::clear) return 0;
  const double speed = problem.stage()[Gait::player].rate / double{Speed::one_pixel};
  return speed * problem.setup().rules.dot_wait;
}

/// Steers a beam. When all its games are lost or stuck, it goes back to an earlier moment and tries
/// again, wider and caring more for variety than for haste. Each new failure goes back further.
class Campaign {
 public:
  Campaign(Problem& problem, const Legs& legs, std::span<const Tour> tours, Beam::Settings usual,
           std::size_t widest)
      : beam_(problem, legs, tours, usual),
        usual_(usual),
        widest_(widest),
        tile_(legs.graph().tile_length()),
        tile_time_(problem.tile_time()),
        longest_wait_((100 + 2 * legs.graph().longest_edge() / tile_) * tile_time_) {}

  [[nodiscard]] const Beam& beam() const { return beam_; }
  [[nodiscard]] bool wanted_wider() const { return wanted_wider_; }

  /// Returns false once it has won, or has nothing left to try.
  bool advance() {
    if (!beam_.advance()) return !beam_.winner() && retreat();
    const std::uint32_t now = beam_.now();
    const double score = beam_.kept().front().score;
    if (score < lead_.score) lead_ = {now, score};
    if (now - lead_.time > longest_wait_ * (1U << failures_) && !beam_.winner()) return retreat();

    if (failures_ > 0 && score < failed_score_ - 4 * tile_) {
      failures_ = 0;
      failed_score_ = HUGE_VAL;
      beam_.change(usual_);
    }
    if (checkpoints_.empty() || now >= checkpoints_.back().time + spacing * tile_time_) {
      // The first stays, as the last resort.
      if (checkpoints_.size() == most_checkpoints) checkpoints_.erase(checkpoints_.begin() + 1);
      checkpoints_.push_back({now, {beam_.kept().begin(), beam_.kept().end()}});
    }
    return true;
  }

  static constexpr std::size_t most_checkpoints = 24;

 private:
  static constexpr std::uint32_t spacing = 16;  ///< Tiles walked between checkpoints.
  static constexpr unsigned most_failures = 5;

  struct Checkpoint {
    std::uint32_t time;
    std::vector<Beam::Node> games;
  };

  struct Lead {
    std::uint32_t time = 0;
    double score = HUGE_VAL;
  };

  bool retreat() {
    if (checkpoints_.empty() || failures_ == most_failures) return false;
    failed_score_ = std::min(failed_score_, lead_.score);
    const std::size_t dropped = std::min(std::size_t{1} << failures_, checkpoints_.size() - 1);
    checkpoints_.erase(checkpoints_.end() - static_cast<std::ptrdiff_t>(dropped),
                       checkpoints_.end());
    ++failures_;
    const std::size_t width = usual_.width << failures_;
    wanted_wider_ |= width > widest_;
    beam_.go_back(
        checkpoints_.back().time, checkpoints_.back().games,
        {std::min(width, widest_), usual_.crowding * (1U << (2 * failures_)), usual_.stop_length});
    lead_ = {};
    return true;
  }

  Beam beam_;
  Beam::Settings usual_;
  std::size_t widest_;
  double tile_;  ///< Its length.
  double tile_time_;
  double longest_wait_;  ///< Frames or turns with no gain, after which the beam is stuck.
  std::vector<Checkpoint> checkpoints_;
  Lead lead_;                       ///< The best game since it last went back.
  double failed_score_ = HUGE_VAL;  ///< The best that came before these failures.
  unsigned failures_ = 0;           ///< Since it last got well past that.
  bool wanted_wider_ = false;
};

}  // namespace

Route search_by_tours(Problem& problem, const Legs& legs, double effort, const Budget& budget) {
  const std::vector<Tour> tours = plan_tours(legs, effort, budget);
  const double tile = legs.graph().tile_length();
  const double length = estimate_length(problem, legs, tours);
  const double affordable = budget.work / Beam::work_for(problem, legs);  // Games.
  Route route;
  if (length > max_frames || length > affordable) return route;

  // The first width plans on the budget, and setbacks may take it to three times that.
  const double wanted = std::max(std::min(usual_width * effort, affordable / length), least_width);
  const double most_games = 3 * std::max(affordable, wanted * length);
  const double trail_bytes = std::min(most_games * Beam::bytes_per_step, budget.bytes / 2);
  const double room =
      (budget.bytes - trail_bytes) / Beam::bytes_for(problem, legs, Campaign::most_checkpoints);
  route.hit_memory_limit = room < wanted;
  if (room < 1) return route;
  Campaign campaign{
      problem,
      legs,
      tours,
      {static_cast<std::size_t>(std::min(wanted, room)), tile / 8, stop_length(problem)},
      static_cast<std::size_t>(std::min(room, most_games))};
  const Beam& beam = campaign.beam();
  const auto games = [&] { return static_cast<double>(beam.expanded()); };
  const auto is_full = [&] { return games() * Beam::bytes_per_step > trail_bytes; };
  while (!is_full() && beam.now() < max_frames && budget.allows(beam.now() / length) &&
         campaign.advance()) {
  }
  route.hit_memory_limit |= campaign.wanted_wider() || (is_full() && games() < most_games);
  route.searched = beam.searched();
  if (beam.winner()) {
    route.outcome = RouteOutcome::found;
    route.moves = beam.sticks_to(*beam.winner());
  }
  return route;
}

}  // namespace ghostwalk::routing
