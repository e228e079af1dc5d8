#include "analysis/rate/flight.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ghostwalk::automatic {
namespace {

constexpr std::size_t most_chasers = 4;  ///< He can keep this many in mind.
constexpr int most_moves = 200;          ///< He imagines this many, over all the ways.
constexpr int ambush_tiles = 4;
constexpr int grace = 24;  ///< He is caught if one enters a tile this soon after he leaves it.

struct Imagined {
  Arrivals::Step step;
  Direction exit = Direction::up;  ///< The move to try from there.
  std::array<Chaser, most_chasers> chasers{};
};

/// Moves a chaser on, while the player is on a tile until a time. Returns whether it meets him.
bool catches(const Screen& screen, Chaser& chaser, Tile player, Tile aim, int until) {
  while (chaser.time <= until) {
    const Tile tile = chaser.pose.tile;
    if (tile == player && until >= chaser.harmless_until) return true;
    const Exits allowed = View{screen.graph.exits(tile), chaser.pose.heading}.allowed();
    if (allowed.empty()) break;
    const Direction exit = nearest_exit(allowed, aim - tile);
    const int time = chaser.time + chaser.time_over(screen, tile, chaser.time, exit);
    if (time > until) break;
    chaser.pose = {screen.graph.destination(tile, exit), exit};
    chaser.time = time;
  }
  return false;
}

/// Searches depth first, with the chasers aiming `lead` tiles ahead of him.
int longest_flight(const Screen& screen, std::span<const Chaser> chasers, Direction first,
                   int horizon, int lead) {
  const std::size_t count = std::min(chasers.size(), most_chasers);
  std::vector<Imagined> stack{{{screen.self}, first}};
  std::copy_n(chasers.begin(), count, stack.back().chasers.begin());
  int longest = 0;
  for (int moves = 0; moves < most_moves && !stack.empty(); ++moves) {
    Imagined now = stack.back();
    stack.pop_back();
    const Tile tile = now.step.pose.tile;
    const int time = time_after(screen, now.step, moves == 0, now.exit);
    const auto meets_him = [&](Chaser& chaser) {
      return catches(screen, chaser, tile, tile + lead * step_of(now.exit), time + grace);
    };
    if (std::any_of(now.chasers.data(), now.chasers.data() + count, meets_him)) continue;
    if (time >= horizon) return horizon;
    longest = std::max(longest, time);

    now.step = {{screen.graph.destination(tile, now.exit), now.exit}, time};
    const Pose pose = now.step.pose;
    if (screen.item_at(pose.tile) == mark::energizer) {
      for (Chaser& chaser : now.chasers) {
        chaser.harmless_until = time + time_of_ticks(screen.stage, screen.stage.fright_ticks);
      }
    }
    for (const Direction exit :
         View{screen.graph.exits(pose.tile, Actor::player), pose.heading}.allowed()) {
      now.exit = exit;
      stack.push_back(now);
    }
  }
  return longest;
}

}  // namespace

int flight_time(const Screen& screen, std::span<const Chaser> chasers, Direction first,
                int horizon) {
  if (chasers.empty()) return horizon;
  return (longest_flight(screen, chasers, first, horizon, 0) +
          longest_flight(screen, chasers, first, horizon, ambush_tiles)) /
         2;
}

}  // namespace ghostwalk::automatic
