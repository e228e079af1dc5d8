// Plays guards on the tile mover until they repeat themselves.
#include <algorithm>
#include <tuple>

#include <ghostwalk/analysis/watch.hpp>
#include <ghostwalk/game.hpp>

#include "analysis/poses.hpp"

namespace ghostwalk {
namespace {

/// Returns the guards' places in the cast. Only solid ones affect each other, and so share a group.
std::vector<std::vector<std::size_t>> groups_of_guards(std::span<const Character> cast) {
  std::vector<std::vector<std::size_t>> groups(1);
  for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
    if (!keeps_watch(cast[ghost])) continue;
    (cast[ghost].is_solid ? groups.front() : groups.emplace_back()).push_back(ghost);
  }
  if (groups.front().empty()) groups.erase(groups.begin());
  return groups;
}

/// All that decides what guards do next, while no player is about.
class PatrolState {
 public:
  void take(const TileMover& mover) {
    bytes_.clear();
    add(mover.state().common.random);
    for (std::size_t ghost = 0; ghost < mover.ghosts().size(); ++ghost) {
      add(mover.ghosts()[ghost]);
      add(mover.memory(ghost));
    }
  }

  friend bool operator==(const PatrolState&, const PatrolState&) = default;

 private:
  template <class Part>
  void add(const Part& part) {
    static_assert(std::has_unique_object_representations_v<Part>);
    const std::span<const std::byte> bytes = std::as_bytes(std::span{&part, 1});
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  }

  std::vector<std::byte> bytes_;
};

/// Finds the cycle by Brent's method, whose last stretch of turns is one round.
void play_rounds(TileMover& mover, std::span<Round> rounds) {
  PatrolState saved;
  PatrolState now;
  std::size_t turn = 0;
  bool repeats = false;
  for (std::size_t stretch = 1; stretch <= max_patrol_turns && !repeats; stretch *= 2) {
    saved.take(mover);
    for (Round& round : rounds) round.poses.clear();
    for (std::size_t left = stretch; left > 0 && !repeats; --left, ++turn) {
      mover.step();
      for (std::size_t i = 0; i < rounds.size(); ++i) rounds[i].poses.push_back(mover.pose(i));
      now.take(mover);
      repeats = now == saved;
    }
  }
  for (Round& round : rounds) {
    round.repeats = repeats;
    std::vector<Pose>& poses = round.poses;
    const auto shift = static_cast<std::ptrdiff_t>((turn + 1) % poses.size());
    std::rotate(poses.begin(), poses.end() - shift, poses.end());
  }
}

}  // namespace

Result<std::vector<Round>> rounds_of(const Setup& setup, const WatchOptions& options,
                                     const Work& work) {
  if (std::optional<Error> error = check_setup(setup)) return *error;
  // Each guard keeps the start that it has in the whole cast.
  std::vector<Character> cast{setup.rules.cast.begin(), setup.rules.cast.end()};
  assign_starts(setup.board, setup.rules.cast, [&](std::size_t ghost, std::optional<Pose> start) {
    if (cast[ghost].route.empty()) cast[ghost].start = start;
  });
  const std::vector<Terrain> open_terrain = without_doors(setup.board.terrain);
  Setup quiet = setup;
  quiet.board.marks = {};
  if (options.doors_open) quiet.board.terrain = open_terrain;
  quiet.board.has_fixed_walls = quiet.board.terrain.size() == open_terrain.size();
  quiet.rules.players = 1;
  quiet.rules.patience = 0;
  quiet.rules.draws_by_xorshift = false;

  std::vector<Round> rounds;
  Random seeds{options.seed};
  double bytes = 0;
  for (const std::vector<std::size_t>& group : groups_of_guards(cast)) {
    if (work.is_cancelled()) return cancelled();
    const double most = bytes + static_cast<double>(group.size()) * max_patrol_turns * sizeof(Pose);
    if (most > static_cast<double>(work.memory_limit)) {
      return needs_more_memory(Estimate::about, most, work);
    }
    std::vector<Character> members;
    for (const std::size_t ghost : group) {
      members.push_back(cast[ghost]);
      rounds.push_back({ghost, {}});
    }
    quiet.rules.cast = members;
    TileGame game = *TileGame::start(quiet, {.seed = seeds()});
    static_cast<void>(game.set_playing(0, false));
    play_rounds(game, std::span{rounds}.last(group.size()));
    bytes += static_cast<double>(group.size() * rounds.back().poses.size() * sizeof(Pose));
  }
  std::sort(rounds.begin(), rounds.end(),
            [](const Round& a, const Round& b) { return a.ghost < b.ghost; });
  return rounds;
}

}  // namespace ghostwalk
