// What a check skips must make no difference to what it finds.
#include <array>

#include <ghostwalk/analysis.hpp>

#include "analysis/poses.hpp"
#include "analysis/pursuit/classes.hpp"
#include "analysis/pursuit/escape_counter.hpp"
#include "analysis/standing.hpp"
#include "support/random_benches.hpp"

namespace ghostwalk::test {
namespace {

TEST(Coasting, LeavesTheStateThatPlayingEveryFrameDoes) {
  std::uint64_t skipped = 0;
  for_any_bench([&](Bench& bench, Random& random) {
    if (random() % 2 == 0) add_any_terrain(bench, random);
    for (Character& ghost : bench.cast) {
      if (random() % 8 != 0) ghost = std::array{blinky, inky, clyde, pathfinder}[random() % 4];
    }
    if (random() % 2 == 0) bench.setup.rules.contact = Contact::none;
    const auto& setup = bench.current();
    if (check_setup(setup)) return;
    const Pose player{any_open_tile(setup.board.grid, random), tie_order[random() % 4]};
    StandingWorld quick{setup, {}, false};
    StandingWorld slow{setup, {}, false};
    auto& skipping = static_cast<Game&>(quick.begin(player));
    auto& playing = static_cast<Game&>(slow.begin(player));
    Coasting coasting{skipping};
    while (playing.state().frame < 400 && !playing.is_over()) {
      coasting.skip(1 + random() % Coasting::most_frames);
      const std::uint32_t frames = skipping.state().frame - playing.state().frame;
      skipped += frames;
      for (std::uint32_t i = 0; i < frames; ++i) playing.step(Stick{});
      RC_ASSERT(skipping.save() == playing.save());
      skipping.step(Stick{});
      playing.step(Stick{});
    }
  });
  EXPECT_GT(skipped, 10'000U);
}

TEST(EscapeCounter, CountsWhatTheWholeGraphShows) {
  // It stores more bits than it declares, and must not be given them back.
  const TargetedRule forgetful{[](const View& view) {
                                 const bool waits = view.memory == 2 || view.memory > 3;
                                 return Choices{
                                     waits ? Weights{} : pursue_with_detours(view).weights,
                                     static_cast<std::uint8_t>(view.memory + 69)};
                               },
                               {.memory = 3}};
  std::uint64_t escapes = 0;
  for_any_bench([&](Bench& bench, Random& random) {
    if (random() % 2 == 0) add_any_terrain(bench, random);
    const Hunter hunter{.ghost = bench.cast.empty() ? Character{.rule = forgetful} : bench.cast[0]};
    const Result<pursuit::Hunt> hunt = pursuit::plan_hunt(bench.current(), hunter, {}, {}, {});
    if (!hunt || !pursuit::EscapeCounter::serves(*hunt)) return;
    pursuit::Explorer explorer{*hunt};
    pursuit::EscapeCounter counter{*hunt, explorer};
    pursuit::Classes classes;
    const std::vector<Tile>& tiles = hunt->poses->tiles();
    for (int i = 0; i < 4; ++i) {
      const Pose player{tiles[random() % tiles.size()], tie_order[random() % 4]};
      const pursuit::EscapeCounter::Count count = counter.count(player);
      const pursuit::Graph& graph = *explorer.explore(player, pursuit::OnCapture::stop);
      classes.find(graph);
      std::uint32_t trapped = 0;
      for (std::uint32_t start = 0; start < graph.starts; ++start) {
        trapped += classes.may_be_trapped(start) ? 1U : 0U;
      }
      RC_ASSERT(count.starts == graph.starts && count.escapes == trapped);
      escapes += trapped;
    }
  });
  EXPECT_GT(escapes, 1000U);
}

}  // namespace
}  // namespace ghostwalk::test
