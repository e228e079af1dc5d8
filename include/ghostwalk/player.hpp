// A player, as both movers keep him.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/geometry.hpp>

namespace ghostwalk {

/// How far an actor of the world has come towards its next pixel.
struct Progress {
  std::uint32_t carried = 0;              ///< 65536ths of a pixel.
  std::array<std::uint8_t, 8> cursors{};  ///< Its place in each Gait's pattern, modulo 32.
};

enum class Presence : std::uint8_t {
  playing,
  caught,  ///< He is out until the next life, or until the game brings him back.
  absent,  ///< He is out until the game brings him back.
};

struct Player {
  Pixel pixel{};
  Tile tile{};
  Direction facing = Direction::left;
  Presence presence = Presence::playing;
  bool was_reported = false;    ///< The game has told the world where he is, in this life.
  bool has_eaten_here = false;  ///< He has eaten whatever was on his tile.
  std::uint16_t wait = 0;       ///< Passes until he moves again.

  /// The place in the cast, counting from 1, of the hunter whose patience he has used up, or 0.
  std::uint16_t hunter = 0;

  std::uint32_t still_frames = 0;  ///< Frames on this tile, counted up to Rules::patience.
  Progress progress{};

  [[nodiscard]] constexpr bool is_playing() const { return presence == Presence::playing; }
};

namespace detail {

/// Views the players in a mover's state. The first is in its header, where he is quick to reach.
class Party {
 public:
  constexpr Party(Player& first, std::span<Player> others)
      : first_(&first), others_(others.data()), size_(others.size() + 1) {}

  [[nodiscard]] constexpr std::size_t size() const { return size_; }

  constexpr Player& operator[](std::size_t number) const {
    return number == 0 ? *first_ : others_[number - 1];
  }

  [[nodiscard]] constexpr bool is_anybody_playing() const {
    for (std::size_t number = 0; number < size_; ++number) {
      if ((*this)[number].is_playing()) return true;
    }
    return false;
  }

 private:
  Player* first_;
  Player* others_;
  std::size_t size_;
};

/// This must follow any change to a player's tile or presence.
constexpr void restart_patience(Player& player) {
  player.still_frames = player.hunter = 0;
}

/// Counts a frame on a player's tile, and returns whether he has now stood there too long.
constexpr bool count_still_frame(Player& player, std::uint32_t patience) {
  if (player.still_frames == patience) return patience != 0;
  return ++player.still_frames == patience;
}

/// Returns whether he has just changed tile.
constexpr bool put_player(Player& player, const Pixel& pixel, Direction facing) {
  const bool has_moved = tile_of(pixel) != player.tile;
  if (has_moved) {
    player.has_eaten_here = false;
    restart_patience(player);
  }
  player.pixel = pixel;
  player.tile = tile_of(pixel);
  player.facing = facing;
  return has_moved;
}

}  // namespace detail
}  // namespace ghostwalk
