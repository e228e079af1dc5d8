// All that an automatic player knows of a game. He is given nothing else, so he cannot know the
// seed, the phase's clock or what a ghost has decided.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ghostwalk/world.hpp>

namespace ghostwalk::automatic {

/// An enemy as it is drawn.
struct Sprite {
  Pixel pixel{};
  Direction heading = Direction::left;
  Activity activity = Activity::maze;
  bool is_blue = false;
  bool is_alert = false;    ///< It has seen or heard a player.
  Gait gait = Gait::ghost;  ///< How fast it goes when it is not blue or in a slow zone.
};

/// What moves. He sees it late, by his reaction time.
struct Glance {
  std::vector<Sprite> sprites;

  void take(const World& world) {
    const auto leaders_gait = static_cast<Gait>(world.state().elroy);
    sprites.clear();
    for (const Ghost& ghost : world.ghosts()) {
      const std::size_t place = sprites.size();
      sprites.push_back({ghost.pixel, ghost.heading, ghost.activity, ghost.is_blue,
                         world.memory(place).alert != Alert::patrol,
                         world.rules().cast[place].leads ? leaders_gait : Gait::ghost});
    }
  }
};

/// What he sees at once, and what he has learnt of the level by playing it: its speeds, how long a
/// fright lasts, and which enemies see, wait or run away.
class Screen {
 public:
  explicit Screen(const World& world)
      : graph(world.graph()),
        board(world.board()),
        stage(world.rules().stage(world.state().common.level)),
        cast(world.rules().cast),
        dot_wait(world.rules().dot_wait),
        energizer_wait(world.rules().energizer_wait),
        pixel(world.player().pixel),
        self{world.player().tile, world.player().facing},
        items_left(world.state().items_left),
        is_paused(world.state().meal != Meal::none),
        world_(&world) {}

  [[nodiscard]] std::uint8_t item_at(Tile tile) const { return world_->item_at(tile); }

  BoardGraph graph;
  const Board& board;
  const Stage& stage;
  std::span<const Character> cast;
  std::uint32_t dot_wait;        ///< Ticks.
  std::uint32_t energizer_wait;  ///< Ticks.
  Pixel pixel;
  Pose self;
  std::uint32_t items_left;
  bool is_paused;  ///< Play has stopped for a ghost that he is eating.

 private:
  const World* world_;
};

}  // namespace ghostwalk::automatic
