// Plays the frames that step.ts plays from JavaScript. It prints the nanoseconds of processor time
// that a step takes, and the number of events, which shows that the two played the same games.
//
//   bench_native_step MAZE GAMES ROUNDS
#include <cstdio>
#include <ctime>
#include <vector>

#include <ghostwalk/game.hpp>

#include "model/scenario.hpp"
#include "model/text.hpp"
#include "read/files.hpp"

namespace gw = ghostwalk;

namespace {

/// Each game takes a step in each round. The stick turns in every 16th. Returns the events.
std::size_t play(std::vector<gw::Game>& games, std::uint32_t rounds) {
  std::size_t total = 0;
  std::uint32_t dice = 1;
  for (std::uint32_t round = 0; round < rounds; ++round) {
    if (round % 16 == 0) dice = (dice * 75 + 74) % 65537;
    for (gw::Game& game : games) {
      const std::size_t events = game.step(static_cast<gw::Direction>(dice % 4)).size();
      total += events;
      if (events > 0 && game.state().is_caught) game.next_life();
      if (events > 0 && game.state().is_cleared) game.next_level();
    }
  }
  return total;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const gw::Result<gw::Level> level = gw::load_level(argv[1], {});
  const auto count = gw::parse_number<std::uint32_t>(argv[2]);
  const auto rounds = gw::parse_number<std::uint32_t>(argv[3]);
  if (!level || !count || !rounds) return 2;
  const gw::Scenario scenario{*level};
  std::vector<gw::Game> games;
  for (std::uint32_t seed = 1; seed <= *count; ++seed) {
    games.push_back(*gw::Game::start(scenario.setup(), {.seed = seed}));
  }
  play(games, *rounds);
  const std::clock_t start = std::clock();
  const std::size_t events = play(games, *rounds);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%f %zu\n", seconds * 1e9 / *count / *rounds, events);
}
