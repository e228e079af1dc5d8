// The bomber game's rules. Bricks are doors, a bomb is a wall, and its blast zone is a cost.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <ghostwalk/game.hpp>

#include "stalker.hpp"

namespace bomber {

inline constexpr int width = 15;   ///< Tiles.
inline constexpr int height = 11;  ///< Tiles.

/// Each + is a brick.
inline constexpr std::string_view plan =
    "###############"
    "#P__+_+++_+__G#"
    "#_#+#+#_#+#_#_#"
    "#_++__+_+_++__#"
    "#+#_#+#+#+#+#+#"
    "#_+_++_G_++_+_#"
    "#+#+#+#+#+#_#+#"
    "#__++_+_+__++_#"
    "#_#_#+#_#+#+#_#"
    "#G__+_+++_+__P#"
    "###############";

constexpr char drawn_at(gw::Tile tile) {
  return plan[static_cast<std::size_t>(tile.y) * width + static_cast<std::size_t>(tile.x)];
}

struct Controls {
  gw::Stick stick{};
  bool lays_bomb = false;
};

struct Bomb {
  static constexpr int fuse = 150;  ///< Frames.
  static constexpr int flame = 30;  ///< Frames.
  static constexpr int reach = 2;   ///< Tiles.

  std::size_t owner = 0;
  std::vector<gw::Tile> zone;  ///< What it will burn, from its own tile on.
  int age = 0;                 ///< Frames.

  [[nodiscard]] bool is_burning() const { return age >= fuse; }
  [[nodiscard]] bool covers(gw::Tile tile) const { return std::ranges::count(zone, tile) > 0; }
};

/// One round, which lasts until at most one player is left.
class Arena {
 public:
  explicit Arena(std::uint32_t seed) : game_(start(seed)) {}

  void play_frame(const std::array<Controls, 2>& controls) {
    std::vector<gw::Input> inputs;
    for (std::size_t number = 0; number < controls.size(); ++number) {
      const gw::Player& player = game_.player(number);
      if (controls[number].lays_bomb && player.is_playing()) lay_bomb(number);
      // A steered player would keep walking, so one with no key down is reported where he is.
      const gw::Stick stick = controls[number].stick;
      inputs.push_back(stick ? gw::Input{stick} : gw::Input{player.pixel, player.facing});
    }
    static_cast<void>(game_.step(inputs));
    for (Bomb& bomb : bombs_) {
      if (++bomb.age >= Bomb::fuse) burn(bomb);
      if (bomb.age == Bomb::fuse + Bomb::flame) mark(bomb, 1);
    }
    const auto is_spent = [](const Bomb& bomb) { return bomb.age == Bomb::fuse + Bomb::flame; };
    if (std::erase_if(bombs_, is_spent) == 0) return;
    for (const Bomb& bomb : bombs_) mark(bomb, danger);  // Zones may overlap.
  }

  [[nodiscard]] const gw::Game& game() const { return game_; }
  [[nodiscard]] const std::vector<Bomb>& bombs() const { return bombs_; }

  [[nodiscard]] bool is_over() const {
    return !game_.player(0).is_playing() || !game_.player(1).is_playing();
  }

 private:
  static gw::Game start(std::uint32_t seed) {
    std::vector<gw::Terrain> bricks;
    for (gw::Tile tile; tile.y < height; ++tile.y) {
      for (tile.x = 0; tile.x < width; ++tile.x) {
        if (drawn_at(tile) == '+') bricks.push_back(gw::door(tile));
      }
    }
    std::array<std::uint8_t, gw::survey_bytes(width, height)> storage{};
    const auto cell_at = [](gw::Tile tile) {
      return gw::cell_of(drawn_at(tile)).value_or(gw::Cell::floor);
    };
    const std::array cast{stalker, stalker, stalker};
    gw::Stage stage;
    stage.speeds.fill(gw::tiles_per_second(4));
    gw::Setup setup{*gw::survey(width, height, gw::Wrap::none, storage, cell_at, bricks),
                    {.cast = cast, .stages = {&stage, 1}, .players = 2}};
    setup.board.house.gate = {width / 2, height / 2};  // Burnt enemies come back here.
    setup.board.house.depth = 80;
    return *gw::Game::start(setup, {.seed = seed});
  }

  /// Each player has one bomb at a time.
  void lay_bomb(std::size_t owner) {
    const gw::Tile tile = game_.player(owner).tile;
    const gw::Grid& grid = game_.board().grid;
    if (!grid.is_open(tile) || std::ranges::count(bombs_, owner, &Bomb::owner) > 0) return;
    Bomb bomb{owner, {tile}};
    for (const gw::Direction way : gw::tie_order) {
      for (int steps = 1; steps <= Bomb::reach; ++steps) {
        const gw::Tile next = tile + steps * gw::step_of(way);
        if (drawn_at(next) != '#') bomb.zone.push_back(next);
        if (!grid.is_open(next)) break;
      }
    }
    static_cast<void>(game_.set_open(tile, false));
    mark(bombs_.emplace_back(bomb), danger);
  }

  void mark(const Bomb& bomb, unsigned cost) {
    for (const gw::Tile tile : bomb.zone) static_cast<void>(game_.set_cost(tile, cost, false));
  }

  void burn(const Bomb& bomb) {
    for (Bomb& other : bombs_) {
      if (bomb.covers(other.zone.front())) other.age = std::max(other.age, Bomb::fuse);
    }
    for (const gw::Tile tile : bomb.zone) static_cast<void>(game_.set_open(tile, true));
    for (std::size_t number = 0; number < 2; ++number) {
      if (bomb.covers(game_.player(number).tile))
        static_cast<void>(game_.set_playing(number, false));
    }
    for (std::size_t ghost = 0; ghost < game_.ghosts().size(); ++ghost) {
      const gw::Ghost& enemy = game_.ghosts()[ghost];
      if (enemy.activity != gw::Activity::maze || !bomb.covers(enemy.tile)) continue;
      static_cast<void>(game_.eat_ghost(ghost));
    }
  }

  gw::Game game_;
  std::vector<Bomb> bombs_;
};

}  // namespace bomber
