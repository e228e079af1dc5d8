#include "analysis/rate/player.hpp"

#include <algorithm>

#include "analysis/rate/flight.hpp"

namespace ghostwalk::automatic {
namespace {

// What he counts, in points. These were tuned by playing the built-in levels.
constexpr int goal_points = 10;
constexpr int taste_points = 12;    ///< A goal has up to this many more, by the part of the maze.
constexpr int step_points = 4;      ///< For a step towards his goal, and against one away from it.
constexpr int watched_points = 16;  ///< Against a tile that a guard can see.
constexpr int energizer_points = 48;  ///< Against using one up.
constexpr int safety_points = 80;     ///< For each tile's time in hand.
constexpr int flight_points = 40;     ///< For each tile's time that he could go on fleeing.
constexpr int turning_points = 2;     ///< Against turning back.
constexpr int chance_points = 10;     ///< A move has up to this many more, at random.

constexpr int full_weight = 1024;
constexpr int next_weight = 970;  ///< Each step counts this much, where the one before is full.

constexpr int ample_tiles = 7;  ///< More time in hand than this counts for no more.
constexpr int room_ahead = 24;  ///< He wants to enter a tile this long before an enemy could.
constexpr int room_behind = 8;  ///< He wants to leave one this long before.

constexpr std::uint32_t frames_per_choice = 6;  ///< If he stays on a tile.

/// After this long without getting further, safety counts for half.
constexpr int bold_frames = 600;

}  // namespace

Player::Player(const World& world, Skill skill, std::uint32_t seed, std::optional<Tile> exit)
    : ability_(abilities.at(static_cast<std::size_t>(skill))),
      random_(Random{seed}()),
      tastes_(random_()),
      errand_(Screen{world}, exit),
      threats_(world.board().grid),
      search_(world.board().grid),
      ways_out_(find_ways_out(world.graph(), ability_.look_ahead)),
      glances_(ability_.reaction + 1),
      items_left_(world.state().items_left) {
  for (Glance& glance : glances_) glance.take(world);
}

bool Player::is_stuck() const {
  return frame_ - gained_at_ > stuck_frames;
}

Stick Player::steer(const World& world) {
  const Screen screen{world};
  glances_[frame_++ % glances_.size()].take(world);
  keep_count(screen);
  const Tile tile = screen.self.tile;
  const bool is_due = tile != chosen_on_ || frame_ - chosen_at_ >= frames_per_choice;
  if (!is_due || frame_ < wakes_at_ || screen.is_paused || !screen.board.grid.contains(tile)) {
    return stick_;
  }
  chosen_on_ = tile;
  chosen_at_ = frame_;
  if (random_() % 1000 < ability_.slips) {
    wakes_at_ = frame_ + ability_.reaction;
  } else {
    stick_ = choose(screen);
  }
  return stick_;
}

void Player::keep_count(const Screen& screen) {
  if (!screen.is_paused) fright_ticks_ -= std::min(fright_ticks_, ticks_per_frame);
  if (screen.items_left == items_left_) return;
  items_left_ = screen.items_left;
  gained_at_ = frame_;
  if ((screen.board.marks_at(screen.self.tile) & mark::energizer) != 0) {
    fright_ticks_ = screen.stage.fright_ticks;
  }
}

Stick Player::choose(const Screen& screen) {
  if (errand_.update(screen)) gained_at_ = frame_;
  const int horizon = ability_.look_ahead * tile_time;
  threats_.find(screen, glances_[frame_ % glances_.size()],
                {.horizon = horizon,
                 .age = time_of_ticks(screen.stage, ability_.reaction * ticks_per_frame),
                 .fright = time_of_ticks(screen.stage, fright_ticks_) - tile_time});
  const ByDirection<std::optional<int>> scores = score_moves(screen);
  Stick stick;
  int best = INT32_MIN;
  for (const Direction exit : tie_order) {
    if (!scores[exit]) continue;
    const int flight = flight_time(screen, threats_.chasers(), exit, horizon);
    const int score = *scores[exit] + flight * flight_points * (full_weight / tile_time) +
                      static_cast<int>(random_() % (chance_points * full_weight)) -
                      (exit == opposite(screen.self.heading) ? turning_points * full_weight : 0);
    if (score <= best) continue;
    best = score;
    stick = exit;
  }
  return stick;
}

ByDirection<std::optional<int>> Player::score_moves(const Screen& screen) {
  const auto arrival = [&](Tile tile) { return threats_.arrival(screen.board.grid.index(tile)); };
  const auto time_of = [&](const Arrivals::Step& step, bool is_start, Pose to) {
    const int time = time_after(screen, step, is_start, to.heading);
    const bool keeps_ahead =
        time + room_ahead < arrival(to.tile) && time + room_behind < arrival(step.pose.tile);
    return (is_start || keeps_ahead) && errand_.distance(to.tile) != unreachable ? time : never;
  };

  const int idle = static_cast<int>(std::min(frame_ - gained_at_, stuck_frames));
  const int caution = safety_points * full_weight / tile_time * bold_frames / (bold_frames + idle);
  ByDirection<std::optional<int>> scores;
  prospects_.assign(1, {.tile = screen.self.tile, .weight = full_weight});
  const auto visit = [&](const Arrivals::Step& step, std::uint32_t number) {
    if (number == 0) return true;
    if (number >= prospects_.size()) prospects_.resize(number + 1);
    const Prospect& prospect = prospects_[number] = extend(screen, prospects_[step.from], step);
    const int score = prospect.best_gain + caution * time_in_hand(screen, prospect, step);
    scores[prospect.first] = std::max(scores[prospect.first].value_or(score), score);
    return step.time < std::min(ability_.look_ahead * tile_time, arrival(step.pose.tile));
  };
  search_.run(screen.graph, Actor::player, {screen.self}, time_of, visit);
  return scores;
}

Player::Prospect Player::extend(const Screen& screen, Prospect prospect,
                                const Arrivals::Step& step) {
  const Tile tile = step.pose.tile;
  int points =
      errand_.distance(tile) < errand_.distance(prospect.tile) ? step_points : -step_points;
  if (errand_.is_goal(screen, tile)) {
    // Without tastes, games with different seeds would mostly take one route.
    const std::uint32_t part = detail::pack({tile.x / 6, tile.y / 6});
    points += goal_points + static_cast<int>(Random{tastes_ ^ part}() % taste_points);
  }
  if (threats_.is_watched(screen.board.grid.index(tile))) points -= watched_points;
  if (screen.item_at(tile) == mark::energizer) {
    prospect.safe_until = step.time + time_of_ticks(screen.stage, screen.stage.fright_ticks);
    if (screen.stage.fright_ticks >= ticks_per_second) points -= energizer_points;
  }
  if (step.from == 0) prospect.first = step.pose.heading;
  prospect.tile = tile;
  prospect.gain += points * prospect.weight;
  prospect.best_gain = std::max(prospect.best_gain, prospect.gain);
  prospect.weight = prospect.weight * next_weight / full_weight;
  return prospect;
}

int Player::time_in_hand(const Screen& screen, const Prospect& prospect,
                         const Arrivals::Step& step) const {
  const std::size_t tile = screen.board.grid.index(step.pose.tile);
  const int ample = std::min(ample_tiles, ability_.look_ahead) * tile_time;
  const WayOut way = ways_out_[tile];
  const int leave_by =
      std::max(threats_.arrival(way.mouth), prospect.safe_until) - way.tiles * tile_time;
  const bool is_cornered = way.tiles > 0 && step.time + room_ahead > leave_by;
  return is_cornered ? std::min(threats_.arrival(tile), ample) / 4 : std::min(leave_by, ample);
}

}  // namespace ghostwalk::automatic
