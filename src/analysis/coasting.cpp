#include "analysis/coasting.hpp"

#include <algorithm>

namespace ghostwalk {
namespace {

/// Returns whether a ghost goes on along a corridor with no thought and no draw.
bool follows_corridors(const Character& ghost) {
  return ghost.is_hunter() && !ghost.is_solid && ghost.whim == 0 && !ghost.rule.reads.corridors;
}

int pixels_to_centre(const Ghost& ghost) {
  return reach(centre_of(ghost.ahead) - ghost.pixel, ghost.heading);
}

/// Moves a ghost straight on, no farther than the next centre.
void go_straight(Ghost& ghost, unsigned pixels) {
  ghost.pixel = ghost.pixel + static_cast<int>(pixels) * step_of(ghost.heading);
  if (tile_of(ghost.pixel) != ghost.tile) ghost.last_move = ghost.heading;
  ghost.tile = tile_of(ghost.pixel);
}

}  // namespace

Cadence::Cadence(Speed speed, Gait gait, unsigned passes_per_tick)
    : gait_(static_cast<std::size_t>(gait)),
      has_pattern_(speed.pattern != 0 && passes_per_tick == 1),
      rate_(speed.rate),
      pixel_(std::uint64_t{Speed::one_pixel} * passes_per_tick) {
  std::uint8_t pixels = 0;
  for (std::uint8_t pass = 0; pass < 64; ++pass) {
    if ((speed.pattern << (pass % 32U)) >> 31U != 0) pass_of_[pixels++] = pass;
    pixels_before_[pass + 1U] = pixels;
  }
}

unsigned Cadence::pixels_in(const Progress& progress, unsigned passes) const {
  if (!has_pattern_) return static_cast<unsigned>((progress.carried + passes * rate_) / pixel_);
  const unsigned cursor = progress.cursors[gait_] % 32U;
  return unsigned{pixels_before_[cursor + passes]} - pixels_before_[cursor];
}

unsigned Cadence::passes_within(const Progress& progress, unsigned pixels) const {
  if (!has_pattern_) {
    return static_cast<unsigned>(((pixels + 1) * pixel_ - progress.carried - 1) / rate_);
  }
  const unsigned cursor = progress.cursors[gait_] % 32U;
  return pass_of_[pixels_before_[cursor] + pixels] - cursor;
}

void Cadence::count(Progress& progress, unsigned passes) const {
  if (has_pattern_) {
    progress.cursors[gait_] = static_cast<std::uint8_t>(progress.cursors[gait_] + passes);
  } else {
    progress.carried = static_cast<std::uint32_t>((progress.carried + passes * rate_) % pixel_);
  }
}

// The state is its owner's to write, as a rollback does, though a World only shows it.
Coasting::Coasting(World& world)
    : state_(const_cast<WorldState&>(world.state())),
      ghosts_(const_cast<Ghost*>(world.ghosts().data()), world.ghosts().size()),
      board_(world.board()),
      rules_(world.rules()),
      stage_(rules_.stage(state_.common.level)),
      graph_(world.graph()),
      is_possible_(!state_.is_paced && !rules_.fright_flees &&
                   std::all_of(rules_.cast.begin(), rules_.cast.end(), follows_corridors)) {
  for (std::size_t gait = 0; gait < cadences_.size(); ++gait) {
    cadences_[gait] = {stage_.speeds[gait], static_cast<Gait>(gait), state_.passes};
  }
}

GHOSTWALK_FLATTEN void Coasting::skip(std::uint32_t frames) {
  if (!is_possible_) return;
  frames = frames_before_any_timer(frames);
  const unsigned passes_per_frame = ticks_per_frame * state_.passes;
  for (const Ghost& ghost : ghosts_) {
    if (frames == 0) return;
    if (ghost.activity != Activity::maze) {
      if (ghost.activity != Activity::home || board_.house.bob > 0) return;
      continue;
    }
    const Cadence& cadence = cadence_of(ghost);
    const unsigned wanted = cadence.pixels_in(ghost.progress, frames * passes_per_frame);
    if (const unsigned free = free_pixels(ghost, wanted); free < wanted) {
      frames = cadence.passes_within(ghost.progress, free) / passes_per_frame;
    }
  }
  if (frames == 0) return;
  for (Ghost& ghost : ghosts_) {
    if (ghost.activity == Activity::maze) move(ghost, frames * passes_per_frame);
  }
  count_frames(frames);
}

/// Cuts `frames` short of the first in which a phase or patience ends, or anything else is due.
std::uint32_t Coasting::frames_before_any_timer(std::uint32_t frames) const {
  const Player& player = state_.player;
  if (state_.is_caught || state_.contact_is_due || state_.release_is_due || player.wait > 0 ||
      state_.elroy < state_.elroy_earned) {
    return 0;
  }
  const auto stop_short = [&](std::uint32_t count, std::uint32_t end) {
    frames = count < end ? std::min(frames, end - count - 1) : 0;
  };
  const PhaseClock& phases = state_.common.phases;
  const std::uint32_t phase_frames = stage_.schedule[phases.phase].frames;
  if (phase_frames > 0) stop_short(phases.frames, phase_frames);
  if (rules_.patience > 0 && player.hunter == 0) stop_short(player.still_frames, rules_.patience);
  stop_short(state_.idle_frames, stage_.idle_frames);
  return frames;
}

/// Returns how far a ghost can go before the world is needed. It looks no farther than `wanted`.
unsigned Coasting::free_pixels(const Ghost& ghost, unsigned wanted) const {
  const bool is_clear = ghost.tile == ghost.ahead
                            ? pixels_to_centre(ghost) >= 0
                            : ghost.tile + step_of(ghost.heading) == ghost.ahead &&
                                  is_uneventful({ghost.tile, ghost.heading});
  if (!is_clear) return 0;
  auto pixels = static_cast<unsigned>(pixels_to_centre(ghost));
  const bool is_sent = &ghost - ghosts_.data() + 1 == state_.player.hunter;
  if (ghost.plan != Plan::made || ghost.reverses || is_sent) return pixels;

  // A ghost plans a tile early, so it needs the world at the centre before a junction's.
  for (Pose move{ghost.ahead, ghost.next}; pixels < wanted && is_uneventful(move);) {
    const Exits ways = ways_after(move);
    if (ways.count() != 1) break;
    move = {move.tile + step_of(move.heading), ways.first()};
    pixels += pixels_per_tile;
  }
  return pixels;
}

/// Returns whether a move out of a tile meets no player, tunnel, teleporter or change of speed.
bool Coasting::is_uneventful(Pose move) const {
  const Grid& grid = board_.grid;
  const Tile to = move.tile + step_of(move.heading);
  return grid.contains(move.tile) && grid.contains(to) && to != state_.player.tile &&
         (board_.offscreen == 0 || grid.contains(move.tile + step_of(opposite(move.heading)))) &&
         graph_.landing(to) == to &&
         ((board_.marks_at(move.tile) ^ board_.marks_at(to)) & mark::slow) == 0;
}

/// Returns the exits that are allowed where an uneventful move ends.
Exits Coasting::ways_after(Pose move) const {
  return View{graph_.exits(move.tile + step_of(move.heading)), move.heading}.allowed();
}

const Cadence& Coasting::cadence_of(const Ghost& ghost) const {
  return cadences_[static_cast<std::size_t>(ghost.gait)];
}

void Coasting::move(Ghost& ghost, unsigned passes) const {
  const Cadence& cadence = cadence_of(ghost);
  const unsigned pixels = cadence.pixels_in(ghost.progress, passes);
  unsigned gone = 0;
  for (auto centre = static_cast<unsigned>(pixels_to_centre(ghost)); centre < pixels;
       centre += pixels_per_tile) {
    go_straight(ghost, centre - gone);
    gone = centre;
    ghost.heading = ghost.next;
    ghost.next = ways_after({ghost.ahead, ghost.heading}).first();
    ghost.ahead = ghost.ahead + step_of(ghost.heading);
    if (rules_.plans_at_frame_end) {
      const unsigned ticks = cadence.passes_within(ghost.progress, centre) / state_.passes;
      ghost.pending_tick = static_cast<std::uint8_t>(ticks % ticks_per_frame);
    }
  }
  go_straight(ghost, pixels - gone);
  cadence.count(ghost.progress, passes);
}

void Coasting::count_frames(std::uint32_t frames) {
  state_.frame += frames;
  state_.idle_frames += frames;
  state_.clock = static_cast<std::uint8_t>((state_.clock + frames) % 6);
  state_.flash_frames = static_cast<std::uint8_t>(
      (state_.flash_frames + frames * (detail::flash_frames - 1U)) % detail::flash_frames);
  state_.house_moves = state_.house_moves != (frames % 2 != 0);
  PhaseClock& phases = state_.common.phases;
  if (stage_.schedule[phases.phase].frames > 0) phases.frames += frames;
  if (state_.player.still_frames < rules_.patience) state_.player.still_frames += frames;
}

}  // namespace ghostwalk
