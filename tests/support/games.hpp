// Worlds and tile movers to test with.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <ghostwalk/game.hpp>

namespace ghostwalk::test {

// Two mazes from the reports of faults. In the first, greedy ghosts circle the block above G.
inline constexpr std::string_view maze_a = R"(
#######
#_____#
#_###_#
#___#_#
#_#_#_#
#G__#_#
#####_#
#P____#
#######)";

inline constexpr std::string_view maze_b = R"(
#####
#___#
#_#_#
#___#
#_#_#
#___#
#####)";

/// A setup to change at will, with one stage of endless chase.
struct Bench {
  explicit Bench(std::string_view maze, std::vector<Character> ghosts = {blinky},
                 Wrap wrap = Wrap::none, const Rules& rules = fair_rules);
  Bench(const Bench&) = delete;

  /// Every actor's, as an even rate.
  void set_speeds(Speed speed);

  Setup& current();
  Expected<Game> world(Opening opening = {});
  Expected<TileGame> tile_mover(Opening opening = {});

  std::vector<std::uint8_t> storage;
  std::vector<Character> cast;
  std::vector<Terrain> terrain;
  Stage stage;
  Setup setup;
};

Character starting_at(Character character, Tile tile, Direction heading);

/// Each open tile, with each heading on which a ghost can arrive there.
std::vector<Pose> all_poses(const Grid& grid);

bool has_event(Events events, EventKind kind);

/// Plays with the player standing still until `done(world)`, and gives the frames that took, or
/// -1 if `most` are not enough.
template <class Done>
int frames_until(World& world, int most, Done done) {
  for (int frames = 0; frames <= most; ++frames) {
    if (done(world)) return frames;
    (void)world.step(Pose{world.player().tile, world.player().facing});
  }
  return -1;
}

/// The tiles that the first ghost enters, in turn, while the player stands still.
std::vector<Tile> route_of(World& world, std::size_t tiles);

}  // namespace ghostwalk::test
