// Plays the Gymnasium environment's game in a bare C++ loop, with random sticks and no
// observations, and prints its frames a second of processor time.
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <random>

#include <ghostwalk/game.hpp>

#include "model/built_in.hpp"
#include "model/scenario.hpp"

int main() {
  namespace gw = ghostwalk;
  const gw::Result<gw::Level> level = gw::make_level("classic", *gw::built_in_maze("classic"));
  const gw::Scenario scenario{*level};
  std::minstd_rand dice{1};  // NOLINT(cert-msc*): every run plays the same games.
  double frames = 0;
  const std::clock_t start = std::clock();
  for (std::uint32_t seed = 0; seed < 5000; ++seed) {
    gw::Game game = *gw::Game::start(scenario.setup(), {1, seed});
    for (int life = 0; life < 3; ++life, game.next_life()) {
      for (; !game.is_over(); ++frames) {
        const std::size_t action = dice() % 5;
        game.step(action == 0 ? gw::Stick{} : gw::tie_order.at(action - 1));
      }
    }
  }
  std::printf("%.0f\n", frames * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start));
}
