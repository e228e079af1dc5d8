// This is the baseline for `check` on the whole cast. It plays every frame of the same games.
//
//   bench_stand MAZE
//
// It checks the maze by the arcade's rules, and then plays each game of that check again with
// World::step alone, for as many frames, on all cores. It prints the seconds that those took.
#include <chrono>
#include <cstdio>

#include "analysis/check.hpp"
#include "analysis/parallel.hpp"
#include "analysis/poses.hpp"
#include "analysis/standing.hpp"
#include "read/files.hpp"

namespace gw = ghostwalk;

namespace {

struct Run {
  gw::Stand stand;
  std::uint32_t frames = 0;
};

/// Returns the games that gave a place its rate.
std::vector<Run> runs_of(const gw::Setup& setup, const gw::Poses& poses,
                         const gw::HidingSpot& spot) {
  gw::StandingWorld world{setup, {}, true};
  gw::Random random{gw::Opening{}.seed};
  std::vector<Run> runs(spot.placements,
                        {{spot.place, std::vector<gw::Pose>(setup.rules.cast.size())}});
  for (Run& run : runs) {
    for (gw::Pose& pose : run.stand.placement) pose = poses[gw::random_below(poses.size(), random)];
    world.begin(spot.place, run.stand.placement);
    run.frames = world.watch().frame;
  }
  return runs;
}

void play_every_frame(const gw::Setup& setup, const std::vector<Run>& runs, bool is_placed) {
  gw::parallel_chunks(runs.size(), 64, [&](std::size_t begin, std::size_t end) {
    gw::StandingWorld standing{setup, {}, is_placed};
    for (const Run& run : std::span{runs}.subspan(begin, end - begin)) {
      gw::World& world = standing.begin(run.stand.player, run.stand.placement);
      for (std::uint32_t frame = 0; frame < run.frames; ++frame) world.step(gw::Stick{});
    }
  });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const gw::Result<gw::Level> level = gw::load_level(argv[1]);
  if (!level) return 2;
  const gw::Result<gw::CheckReport> report = gw::check_level(*level, {gw::presets[1]}, {}, {}, {});
  if (!report || !report->spots) return 2;
  const gw::Setup& setup = report->scenario->setup();
  const gw::Poses poses{setup.board};
  std::vector<Run> from_start;
  std::vector<Run> placed;
  for (std::size_t i = 0; i < report->places.size(); ++i) {
    from_start.push_back({{report->places[i]}, report->results[i].frame});
  }
  for (const gw::HidingSpot& spot : *report->spots) {
    for (Run& run : runs_of(setup, poses, spot)) placed.push_back(std::move(run));
  }
  const auto start = std::chrono::steady_clock::now();
  play_every_frame(setup, from_start, false);
  play_every_frame(setup, placed, true);
  std::printf("%f\n",
              std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
}
