// The films that the commands write.
#include <algorithm>

#include <fmt/format.h>

#include "analysis/poses.hpp"
#include "draw/film.hpp"
#include "report/watch_report.hpp"

namespace ghostwalk::render {

void write_run_gif(const Level& level, const Run& run, std::uint32_t frames, std::ostream& out) {
  constexpr std::uint64_t most_frames = 1200;
  // A GIF counts in hundredths of a second, and three frames are five of those.
  std::uint64_t stride = run.is_in_turns() ? 1 : 3;
  if (const auto* const script = std::get_if<Script>(&run.player)) stride = script->frames_per_step;
  Film film{out, level, frames, stride, most_frames, &run.setup};
  static_cast<void>(run.play([&](const Frame& frame) {
    if (!film.shows(frame.number)) return;
    if (const auto* const world = std::get_if<const World*>(&frame.mover)) {
      film.add(**world, frame.number);
    } else {
      film.add(*std::get<const TileMover*>(frame.mover), frame.number, frame.has_item);
    }
  }));
  film.finish();
}

void write_witness_gif(const CheckReport& report, std::ostream& out) {
  if (report.placed) {
    const std::uint32_t frames = report.placed->result.frame;
    const Stand stand{report.placed_player, report.placed->placement};
    return write_run_gif(*report.level, {report.scenario->setup(), report.opening, stand, frames},
                         frames, out);
  }
  const auto ghost = std::find_if(report.ghosts.begin(), report.ghosts.end(),
                                  [](const GhostReport& each) { return each.worst.witness; });
  if (ghost == report.ghosts.end()) {
    Film film{out, *report.level, 0, 1, 1};
    film.add({}, {-1, -1}, "There is no witness to show");
    return film.finish();
  }
  const Witness& witness = *ghost->worst.witness;
  const auto turns_of = [&](const std::vector<GhostState>& states) {
    std::size_t turns = 0;
    for (const GhostState& state : states)
      turns += report.level->playfield.graph().turns(state.tile);
    return turns;
  };
  const std::size_t lap = std::max({witness.trap_size, turns_of(witness.trap), std::size_t{10}});
  const std::size_t steps = std::min<std::size_t>(turns_of(witness.lead_in) + 2 * lap, 5000);
  std::vector<Tile> path = replay(ghost->lone.setup, ghost->lone.hunter, ghost->worst, steps);
  path.insert(path.begin(), witness.chance > 0 ? witness.trap.front().tile : witness.start.tile);
  Film film{out, *report.level, steps, 1, 3 * most_step_frames};
  for (std::size_t step = 0; step <= steps; ++step) {
    if (!film.shows(step)) continue;
    film.add(std::span{path}.first(step + 1), ghost->worst.player.tile,
             fmt::format("{}, step {}", ghost->lone.name, step));
  }
  film.finish();
}

void write_patrol_gif(const HeatReport& report, std::ostream& out) {
  constexpr std::uint64_t most_turns = 400;
  const WatchSetting& watch = *report.watch;
  const auto& [board, rules] = watch.scenario->setup();
  std::vector<std::uint8_t> storage;
  const Grid walls = report.are_doors_open ? board.grid : grid_with_doors_shut(board, storage);
  const std::uint64_t turns = std::min(watch.period.value_or(most_turns), most_turns);
  Film film{out, *report.level, turns, 1, watch_signs(report), false};
  for (std::uint64_t turn = 0; turn < turns; ++turn)
    film.add(rules.cast, watch.rounds, walls, turn);
  film.finish();
}

}  // namespace ghostwalk::render
