// Plays frames of the world for world.py to count. It prints how many.
//
//   bench_world classic RULES GAMES   games of the classic level, with a random player
//   bench_world crowd RULES GHOSTS    frames of a large maze, with that many ghosts
//   bench_world STATE RULES GUARDS    frames of a hall, with guards that "patrol" or "search"
#include <cstdio>
#include <string>
#include <vector>

#include <ghostwalk/ghostwalk.hpp>

#include <ghostwalk/game.hpp>
#include "model/scenario.hpp"
#include "model/text.hpp"

namespace gw = ghostwalk;

/// Callgrind counts what happens inside this function.
extern "C" [[gnu::noinline]] std::size_t measured_frame(gw::World& world, gw::Stick stick) {
  return world.step(stick).size();
}

namespace {

/// The player holds a random direction for 16 frames on average. Returns the frames played.
std::uint64_t play(gw::World& world, std::uint64_t most, gw::Random& random) {
  std::uint64_t frames = 0;
  for (gw::Stick stick; frames < most && !world.is_over(); ++frames) {
    if (random() % 16 == 0) stick = gw::tie_order[random() % 4];
    measured_frame(world, stick);
  }
  return frames;
}

std::uint64_t play_classic(const gw::Rules& rules, std::uint32_t games) {
  std::array<std::uint8_t, gw::classic_bytes> storage{};
  const gw::Setup setup = gw::classic(storage, rules);
  gw::Random random{1};
  std::uint64_t frames = 0;
  for (std::uint32_t game = 1; game <= games; ++game) {
    // On level 5 all four ghosts are out at once.
    auto world = gw::Game::start(setup, {.level = game % 2 == 0 ? 1U : 5U, .seed = game});
    for (int life = 0; life < 3; ++life) {
      frames += play(*world, 100'000, random);
      world->next_life();
    }
  }
  return frames;
}

/// The ghosts start scattered among 85 x 85 blocks, and cannot catch the player, who has a cell
/// of his own.
std::uint64_t play_crowd(const gw::Rules& rules, std::uint32_t ghosts) {
  constexpr int side = 256;
  std::vector<std::uint8_t> storage(gw::survey_bytes(side, side));
  gw::Setup setup{*gw::survey(side, side, gw::Wrap::none, storage,
                              [](gw::Tile tile) {
                                return tile.x % 3 == 0 || tile.y % 3 == 0 ? gw::Cell::floor
                                                                          : gw::Cell::wall;
                              }),
                  rules};
  setup.board.grid.set_open(storage, gw::Wrap::none, {127, 127}, true);
  setup.board.grid.set_open(storage, gw::Wrap::none, {126, 127}, false);
  setup.board.grid.set_open(storage, gw::Wrap::none, {127, 126}, false);
  setup.board.player_start = gw::centre_of({127, 127});

  gw::Random random{1};
  std::vector<gw::Character> cast(ghosts);
  for (std::size_t i = 0; i < cast.size(); ++i) {
    cast[i] = rules.cast[i % rules.cast.size()];
    cast[i].start =
        gw::Pose{{static_cast<int>(random() % 86 * 3), static_cast<int>(random() % 86 * 3)}};
  }
  setup.rules.cast = cast;
  std::uint64_t frames = 0;
  while (frames * ghosts < 400'000) {
    auto world = gw::Game::start(setup);
    frames += play(*world, 600, random);
  }
  return frames;
}

/// Each guard walks a square of 9 x 9 tiles among pillars. The player stands in the middle, where
/// some of them see him. For a search, they all hear a new noise every second.
std::uint64_t play_guards(const gw::Rules& rules, std::uint32_t guards, bool has_noises) {
  constexpr int side = 64;
  std::vector<std::uint8_t> storage(gw::survey_bytes(side, side));
  gw::Setup setup{*gw::survey(side, side, gw::Wrap::none, storage,
                              [](gw::Tile tile) {
                                return tile.x % 4 == 1 && tile.y % 4 == 1 ? gw::Cell::wall
                                                                          : gw::Cell::floor;
                              }),
                  rules};
  setup.rules.contact = gw::Contact::none;
  gw::Random random{1};
  const auto somewhere = [&] {
    return gw::Tile{static_cast<int>(random() % 28 * 2), static_cast<int>(random() % 28 * 2)};
  };
  std::vector<std::array<gw::Tile, 4>> routes(guards);
  std::vector<gw::Character> cast(guards, gw::guard);
  for (std::size_t i = 0; i < guards; ++i) {
    const auto [x, y] = somewhere();
    routes[i] = {{{x, y}, {x + 8, y}, {x + 8, y + 8}, {x, y + 8}}};
    cast[i].route = routes[i];
  }
  setup.rules.cast = cast;
  setup.board.player_start = gw::centre_of({33, 34});
  setup.board.player_facing = gw::Direction::up;
  auto world = gw::Game::start(setup);
  constexpr std::uint64_t frames = 600;
  for (std::uint64_t frame = 0; frame < frames; ++frame) {
    if (has_noises && frame % 60 == 0) (void)world->noise(somewhere(), 2 * side);
    measured_frame(*world, {});
  }
  return frames;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto preset = words.size() == 3 ? gw::find_preset(words[1]) : std::nullopt;
  const auto count = preset ? gw::parse_number<std::uint16_t>(words[2]) : std::nullopt;
  if (count.value_or(0) == 0) {
    std::fputs("usage: bench_world classic|crowd|patrol|search RULES COUNT\n", stderr);
    return 2;
  }
  const std::string& kind = words[0];
  const std::uint64_t frames =
      kind == "patrol" || kind == "search"
          ? play_guards(*preset->rules, *count, kind == "search")
          : (kind == "classic" ? play_classic : play_crowd)(*preset->rules, *count);
  std::printf("%s\n", std::to_string(frames).c_str());
}
