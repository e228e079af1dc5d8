#include <ghostwalk/analysis/hiding.hpp>

#include <algorithm>
#include <atomic>

#include "analysis/parallel.hpp"
#include "analysis/poses.hpp"
#include "analysis/standing.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t places_per_task = 4;

std::optional<Error> check_all(const Setup& setup, Opening opening, std::span<const Pose> places) {
  std::optional<Error> error = check_setup(setup, opening);
  for (const Pose place : places) {
    if (!error) error = check_stand(setup, {place});
  }
  return error;
}

/// Calls `visit(world, i)` for each i below `count`, on several threads.
template <class Visit>
std::optional<Error> for_each_place(const Setup& setup, Opening opening, bool is_endless_chase,
                                    std::size_t count, const Work& work, Visit visit) {
  std::atomic<std::size_t> done = 0;
  parallel_chunks(count, places_per_task, [&](std::size_t begin, std::size_t end) {
    StandingWorld world{setup, opening, is_endless_chase};
    for (std::size_t i = begin; i < end && !work.is_cancelled(); ++i) {
      visit(world, i);
      work.report(static_cast<double>(++done) / static_cast<double>(count));
    }
  });
  return done == count ? std::nullopt : std::optional{cancelled()};
}

/// Returns the tiles that each ghost passes in the next frames, cut short where they begin to
/// repeat.
std::vector<std::vector<Tile>> trace_loops(World& world, std::uint32_t frames) {
  std::vector<std::vector<Tile>> loops(world.ghosts().size());
  for (std::uint32_t frame = 0; frame < frames; ++frame) {
    world.step(Stick{});
    for (std::size_t ghost = 0; ghost < loops.size(); ++ghost) {
      const Tile tile = world.ghosts()[ghost].tile;
      if (loops[ghost].empty() || loops[ghost].back() != tile) loops[ghost].push_back(tile);
    }
  }
  for (std::vector<Tile>& loop : loops) {
    if (loop.size() > 1 && loop.front() == loop.back()) loop.pop_back();
    std::size_t lap = 1;
    while (loop.size() % lap != 0 ||
           !std::equal(loop.begin() + static_cast<std::ptrdiff_t>(lap), loop.end(), loop.begin())) {
      ++lap;
    }
    loop.resize(lap);
  }
  return loops;
}

}  // namespace

Result<std::vector<StandResult>> stand_from_start(const Setup& setup, Opening opening,
                                                  std::span<const Pose> places, const Work& work) {
  if (std::optional<Error> refusal = check_all(setup, opening, places)) return *refusal;
  std::vector<StandResult> results(places.size());
  const std::optional<Error> error = for_each_place(setup, opening, false, places.size(), work,
                                                    [&](StandingWorld& world, std::size_t i) {
                                                      world.begin(places[i]);
                                                      results[i] = world.watch();
                                                    });
  if (error) return *error;
  return results;
}

std::vector<Pose> standing_places(const Board& board) {
  const Poses poses{board};
  std::vector<Pose> places;
  for (std::uint32_t number = 0; number < poses.size(); ++number) {
    const Pose pose = poses[number];
    if (!board.grid.exits(pose.tile).has(pose.heading)) places.push_back(pose);
  }
  return places;
}

Result<Placed> stand_among(const Setup& setup, Opening opening, Pose place,
                           std::span<const Pose> placement) {
  Placed placed{{placement.begin(), placement.end()}, {}, {}};
  std::optional<Error> error = check_setup(setup, opening);
  if (!error) error = check_stand(setup, {place, placed.placement});
  if (error) return *error;
  StandingWorld standing{setup, opening, !placement.empty()};
  World& world = standing.begin(place, placement);
  placed.result = standing.watch();
  if (placed.result.fate == Fate::never) placed.loops = trace_loops(world, placed.result.period);
  return placed;
}

Result<std::vector<HidingSpot>> rank_hiding_spots(const Setup& setup, Opening opening,
                                                  std::span<const Pose> places, const Work& work,
                                                  std::uint32_t most_placements) {
  if (std::optional<Error> refusal = check_all(setup, opening, places)) return *refusal;
  const Poses poses{setup.board};
  std::vector<HidingSpot> spots(places.size());
  const std::optional<Error> error = for_each_place(
      setup, opening, true, places.size(), work, [&](StandingWorld& world, std::size_t i) {
        HidingSpot& spot = spots[i] = {places[i]};
        // Every place meets the same placements, which makes their rates fairer to compare.
        Random random{opening.seed};
        std::vector<Pose> placement(setup.rules.cast.size());
        const std::uint64_t most_frames = hiding_frames / std::max<std::size_t>(places.size(), 50);
        for (std::uint64_t frames = 0;
             poses.size() > 0 && spot.placements < most_placements && frames < most_frames;
             ++spot.placements) {
          for (Pose& pose : placement) {
            pose = poses[static_cast<std::uint32_t>(random_below(poses.size(), random))];
          }
          world.begin(spot.place, placement);
          const StandResult result = world.watch();
          frames += result.frame * std::max<std::uint64_t>(1, placement.size() / 4);
          spot.undecided += result.fate == Fate::undecided ? 1 : 0;
          if (result.fate == Fate::never && spot.hidden++ == 0) spot.witness = placement;
        }
      });
  if (error) return *error;
  std::stable_sort(spots.begin(), spots.end(), [](const HidingSpot& a, const HidingSpot& b) {
    return std::pair{a.rate(), a.hidden} > std::pair{b.rate(), b.hidden};
  });
  return spots;
}

}  // namespace ghostwalk
