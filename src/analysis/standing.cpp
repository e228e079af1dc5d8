#include "analysis/standing.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include "analysis/poses.hpp"
#include "analysis/repeats.hpp"

namespace ghostwalk {
namespace {

constexpr std::uint32_t first_gap = 512;  ///< Frames.

Game start_held_still(Setup setup, Opening opening, bool is_endless_chase) {
  Stage stage = setup.rules.stage(opening.level);
  stage[Gait::player] = stage[Gait::energized_player] = {};
  if (is_endless_chase) stage.schedule = {};
  setup.rules.stages = {&stage, 1};
  setup.rules.players = 1;
  // Unless there is prey, nobody is eaten, and this needs no distance field.
  const auto is_prey = [](const Character& each) { return each.is_prey; };
  if (std::none_of(setup.rules.cast.begin(), setup.rules.cast.end(), is_prey)) {
    setup.rules.homing = Homing::greedy;
  }
  const std::vector<Terrain> terrain = without_doors(setup.board.terrain);
  setup.board.terrain = terrain;
  setup.board.has_fixed_walls = true;
  return *Game::start(setup, opening);
}

/// Holds a game's whole state, less the counters that only run on.
class Snapshot {
 public:
  void take(const Game& game) {
    shared_ = without_counters(game.state(), game.rules(), false);
    ghosts_.clear();
    for (const Ghost& ghost : game.ghosts()) ghosts_.push_back(without_counters(ghost));
    saved_ = game.save();
  }

  [[nodiscard]] bool matches(const Game& game) const {
    const auto is_same_ghost = [](const Ghost& then, const Ghost& now) {
      return then.pixel == now.pixel && is_same(then, without_counters(now));
    };
    if (!std::equal(ghosts_.begin(), ghosts_.end(), game.ghosts().begin(), is_same_ghost) ||
        !is_same(shared_, without_counters(game.state(), game.rules(), false))) {
      return false;
    }
    // The rest of the block, which has what guards remember, has no such counters.
    const auto rest = static_cast<std::ptrdiff_t>(sizeof(WorldState) + game.ghosts().size_bytes());
    const std::vector<std::byte> now = game.save();
    return std::equal(saved_.begin() + rest, saved_.end(), now.begin() + rest);
  }

 private:
  template <class T>
  static bool is_same(const T& a, const T& b) {
    return std::memcmp(&a, &b, sizeof(T)) == 0;
  }

  WorldState shared_;
  std::vector<Ghost> ghosts_;
  std::vector<std::byte> saved_;
};

}  // namespace

std::optional<Error> check_stand(const Setup& setup, const Stand& stand) {
  const Grid& grid = setup.board.grid;
  if (std::optional<Error> error = check_open(grid, stand.player.tile, "the player's tile")) {
    return error;
  }
  if (!stand.placement.empty() && stand.placement.size() != setup.rules.cast.size()) {
    return Error{ErrorCode::bad_argument, "the cast has " +
                                              std::to_string(setup.rules.cast.size()) +
                                              " ghosts. Give a place for each, in their order."};
  }
  if (stand.placement.empty()) return std::nullopt;
  const Poses poses{setup.board};
  for (const Pose pose : stand.placement) {
    if (std::optional<Error> error = check_start(poses.graph(), pose)) return error;
  }
  return std::nullopt;
}

StandingWorld::StandingWorld(const Setup& setup, Opening opening, bool is_endless_chase)
    : game_(start_held_still(setup, opening, is_endless_chase)), at_start_(game_.save()) {}

World& StandingWorld::begin(Pose player, std::span<const Pose> placement) {
  static_cast<void>(game_.load(at_start_));
  static_cast<void>(game_.place_player(player));
  for (std::size_t ghost = 0; ghost < placement.size(); ++ghost) {
    static_cast<void>(game_.place_ghost(ghost, placement[ghost]));
  }
  return game_;
}

void StandingWorld::play_on() {
  const WorldState& state = game_.state();
  const std::uint32_t end = state.frame + Coasting::most_frames;
  while (state.frame < end && !state.is_caught) {
    coasting_.skip(end - state.frame);
    if (state.frame < end) game_.step(Stick{});
  }
}

// Brent's method: compare with a snapshot that is taken again after ever longer gaps. Looking more
// often than the speed patterns come round would find no more.
StandResult StandingWorld::watch() {
  std::uint64_t last_change = 0;
  for (const Phase phase : game_.rules().stages.front().schedule) {
    if (phase.frames == 0) break;
    last_change += phase.frames;
  }
  last_change = std::max<std::uint64_t>(last_change, game_.rules().patience);
  const std::uint64_t limit =
      std::min<std::uint64_t>(last_change, std::uint64_t{100} * frame_limit) + frame_limit;

  const WorldState& state = game_.state();
  Snapshot snapshot;
  std::uint32_t taken_at = 0;
  for (std::uint64_t next_at = 0; state.frame < limit;) {
    if (state.frame >= next_at) {
      snapshot.take(game_);
      taken_at = state.frame;
      // Nothing repeats before the last phase or the end of patience, so the gaps grow from there.
      next_at = taken_at < last_change ? last_change
                                       : std::uint64_t{2} * taken_at - last_change + first_gap;
    }
    play_on();
    if (state.is_caught) return {Fate::caught, state.frame};
    if (snapshot.matches(game_)) return {Fate::never, state.frame, state.frame - taken_at};
  }
  return {Fate::undecided, state.frame};
}

}  // namespace ghostwalk
