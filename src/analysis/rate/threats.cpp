#include "analysis/rate/threats.hpp"

#include <algorithm>

#include <ghostwalk/sight.hpp>

namespace ghostwalk::automatic {
namespace {

constexpr std::size_t most_noticed = 12;  ///< He heeds this many enemies, the nearest.

/// An enemy seldom turns back, so he reckons that it would take this much longer that way.
constexpr int turning_back = 9 * tile_time;

/// Returns the tile that an enemy is on, or the one where it will next be in the maze.
Tile first_tile(const Board& board, const Sprite& sprite) {
  if (sprite.activity == Activity::leaving) return board.house.gate;
  const Grid& grid = board.grid;
  const Tile tile = tile_of(sprite.pixel);
  const Tile mouth = nearest_on(grid, tile);
  return reach(tile - mouth, sprite.heading) > 0 ? grid.neighbour(mouth, sprite.heading) : mouth;
}

int tiles_apart(const Board& board, Tile a, Tile b) {
  const auto apart = [](int gap, int length, bool wraps) {
    return wraps ? std::min(magnitude(gap), length - magnitude(gap)) : magnitude(gap);
  };
  return apart(a.x - b.x, board.grid.width(), wraps_x(board.wrap)) +
         apart(a.y - b.y, board.grid.height(), wraps_y(board.wrap));
}

}  // namespace

void Threats::find(const Screen& screen, const Glance& glance, const Timing& timing) {
  for (const std::size_t tile : changed_) tiles_[tile] = {};
  changed_.clear();
  chasers_.clear();
  nearest_.clear();
  for (std::size_t i = 0; i < glance.sprites.size(); ++i) {
    const Sprite& sprite = glance.sprites[i];
    const bool is_about = sprite.activity == Activity::maze || sprite.activity == Activity::leaving;
    if (!is_about || screen.cast[i].is_prey) continue;
    nearest_.emplace_back(
        tiles_apart(screen.board, first_tile(screen.board, sprite), screen.self.tile), i);
  }
  const std::span noticed = std::span{nearest_}.first(std::min(nearest_.size(), most_noticed));
  std::partial_sort(nearest_.begin(), nearest_.begin() + std::ssize(noticed), nearest_.end());
  for (const auto& [tiles, i] : noticed) add(screen, glance.sprites[i], screen.cast[i], timing);
}

Threats::Threat& Threats::change(std::size_t tile) {
  Threat& threat = tiles_[tile];
  if (threat.arrival == never && !threat.is_watched) changed_.push_back(tile);
  return threat;
}

void Threats::add(const Screen& screen, const Sprite& sprite, const Character& character,
                  const Timing& timing) {
  const Board& board = screen.board;
  const Stage& stage = screen.stage;
  const Pose start{first_tile(board, sprite), sprite.heading};
  const bool is_in_maze = sprite.activity == Activity::maze;
  const bool is_unaware = character.sight > 0 && !sprite.is_alert;
  if (is_unaware && is_in_maze) {
    for_each_in_view(board.grid, start, character.vision(),
                     [&](Tile tile) { change(board.grid.index(tile)).is_watched = true; });
  }

  const int pace = pace_of(stage, sprite.gait, character);
  Chaser chaser{.pose = start,
                .time = (is_in_maze ? 0 : tile_time) - timing.age,
                .harmless_until = sprite.is_blue ? timing.fright : -never,
                .usual_pace = pace,
                .blue_pace = pace_of(stage, Gait::frightened, character),
                .slow_pace = stage.has_slow_zones ? pace_of(stage, Gait::tunnel, character) : pace};
  if (chaser.harmless_until >= timing.horizon) return;

  const bool is_on_start = tile_of(sprite.pixel) == start.tile;
  const int to_centre = reach(centre_of(start.tile) - sprite.pixel, sprite.heading);
  const auto time_of = [&](const Arrivals::Step& step, bool is_start, Pose to) {
    const int whole = chaser.time_over(screen, step.pose.tile, step.time, to.heading);
    if (!is_start || !is_on_start) return step.time + whole;
    // Unlike a player, it goes to a tile's centre before it turns.
    const int pixels = to_centre + pixels_to_edge(centre_of(start.tile), to.heading);
    const bool is_behind =
        to.heading == opposite(sprite.heading) || (to.heading != sprite.heading && to_centre < 0);
    const bool may_go_on = !character.routine && screen.graph.exits(start.tile).has_several();
    return step.time + whole * std::max(pixels, 1) / pixels_per_tile +
           (is_behind && may_go_on ? turning_back : 0);
  };
  const auto visit = [&](const Arrivals::Step& step, std::uint32_t /*number*/) {
    int& arrival = change(board.grid.index(step.pose.tile)).arrival;
    arrival = std::min(arrival, std::max(step.time, chaser.harmless_until));
    return step.time < timing.horizon;
  };
  search_.run(screen.graph, Actor::enemy, {start, chaser.time}, time_of, visit);

  if (is_on_start) chaser.time -= pace * (pixels_per_tile / 2 - to_centre) / pixels_per_tile;
  if (!is_unaware) chasers_.push_back(chaser);
}

}  // namespace ghostwalk::automatic
