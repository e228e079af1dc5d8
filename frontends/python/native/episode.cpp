#include "python/native/episode.hpp"

#include <algorithm>

namespace ghostwalk::python {
namespace {

// These are the arcade's points. Each ghost of one fright is worth twice the last.
constexpr std::int64_t dot_points = 10;
constexpr std::int64_t energizer_points = 50;
constexpr std::int64_t first_ghost_points = 200;
constexpr std::int64_t most_ghost_points = 1600;

template <class Code>
constexpr std::uint8_t byte_of(Code code, std::size_t added = 0) {
  return static_cast<std::uint8_t>(static_cast<std::size_t>(code) + added);
}

Thing thing_of(std::uint8_t item) {
  if (item == 0) return Thing::none;
  return item == mark::dot ? Thing::dot : Thing::energizer;
}

}  // namespace

Episode::Episode(const Task& task)
    : task_(&task),
      state_(World::state_bytes(task.setup)),
      scratch_(World::scratch_bytes(task.setup)),
      scenery_(2 * tiles()) {
  restart(task.opening.seed);
}

void Episode::restart(std::uint32_t seed) {
  world_ = *World::start(task_->setup, state_, scratch_, {task_->opening.level, seed});
  next_ghost_points_ = first_ghost_points;
  outcome_ = {.lives = task_->lives, .items_left = world_->state().items_left};
  survey_scenery();
}

void Episode::step(Stick stick, std::int32_t frames) {
  const std::int64_t lives = outcome_.lives;
  outcome_.reward = 0;
  for (; frames > 0 && outcome_.is_over == 0 && outcome_.lives == lives; --frames) {
    for (const Event& event : world_->step(stick)) take(event);
    ++outcome_.frame;
    if (world_->state().is_caught) {
      if (--outcome_.lives > 0) world_->next_life();
    } else if (world_->is_over() || world_->player().tile == task_->exit) {
      outcome_.is_cleared = 1;
    }
    outcome_.is_over = outcome_.is_cleared != 0 || world_->is_over() ? 1 : 0;
  }
  outcome_.score += outcome_.reward;
  outcome_.items_left = world_->state().items_left;
}

void Episode::observe(std::uint8_t* planes) const {
  const Grid& grid = task_->setup.board.grid;
  std::fill_n(std::copy(scenery_.begin(), scenery_.end(), planes), (plane_count - 2) * tiles(), 0);
  const auto put = [&](Plane plane, Tile tile, Direction heading) {
    // Whoever is off the screen in a tunnel is shown at its mouth.
    const Tile shown{std::clamp(tile.x, 0, grid.width() - 1),
                     std::clamp(tile.y, 0, grid.height() - 1)};
    planes[byte_of(plane) * tiles() + grid.index(shown)] = byte_of(heading, 1);
  };
  put(Plane::player, world_->player().tile, world_->player().facing);
  for (const Ghost& ghost : world_->ghosts()) {
    if (ghost.is_eaten() || !shows(ghost)) continue;
    put(is_edible(ghost) ? Plane::frightened : Plane::hunters, ghost.tile, ghost.heading);
  }
}

bool Episode::shows(const Ghost& ghost) const {
  return !task_->setup.board.house.is_hidden || ghost.activity == Activity::maze ||
         ghost.activity == Activity::eyes;
}

bool Episode::is_edible(const Ghost& ghost) const {
  const auto place = static_cast<std::size_t>(&ghost - world_->ghosts().data());
  return ghost.is_frightened() || task_->setup.rules.cast[place].is_prey;
}

void Episode::survey_scenery() {
  const Grid& grid = world_->board().grid;
  const std::span ground = std::span{scenery_}.first(tiles());
  const std::span things = std::span{scenery_}.last(tiles());
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      ground[grid.index({x, y})] = byte_of(grid.is_open({x, y}) ? Ground::floor : Ground::wall);
      things[grid.index({x, y})] = byte_of(thing_of(world_->item_at({x, y})));
    }
  }
  for (const Terrain& piece : world_->board().terrain) {
    std::uint8_t& code = ground[grid.index(piece.tile)];
    if (!grid.is_open(piece.tile)) {
      if (piece.kind != TerrainKind::door) continue;
      code = byte_of(Ground::door);
      if (piece.has_key) things[grid.index(piece.other)] = byte_of(Thing::key);
    } else if (piece.kind == TerrainKind::teleporter) {
      code = byte_of(Ground::teleporter);
      if (piece.both_ways) ground[grid.index(piece.other)] = code;
    } else if (piece.kind == TerrainKind::one_way && piece.binds != Binds::enemies) {
      code = byte_of(Ground::one_way, index_of(piece.way));
    } else if (piece.kind == TerrainKind::cost && piece.cost > 1 && code == 0) {
      code = byte_of(Ground::costly);
    }
  }
  if (task_->exit && grid.contains(*task_->exit)) {
    things[grid.index(*task_->exit)] = byte_of(Thing::exit);
  }
}

void Episode::take(const Event& event) {
  const bool is_dot = event.kind == EventKind::dot_eaten;
  if (is_dot || event.kind == EventKind::energizer_eaten) {
    outcome_.reward += is_dot ? dot_points : energizer_points;
    if (!is_dot) next_ghost_points_ = first_ghost_points;
    std::uint8_t& code = scenery_[tiles() + task_->setup.board.grid.index(event.tile())];
    if (code != byte_of(Thing::exit)) code = byte_of(Thing::none);
  } else if (event.kind == EventKind::ghost_eaten) {
    outcome_.reward += next_ghost_points_;
    next_ghost_points_ = std::min(2 * next_ghost_points_, most_ghost_points);
  } else if (event.kind == EventKind::door_opened) {
    survey_scenery();
  }
}

}  // namespace ghostwalk::python
