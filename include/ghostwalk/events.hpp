// What a mover tells the game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/geometry.hpp>

namespace ghostwalk {

enum class EventKind : std::uint8_t {
  dot_eaten,
  energizer_eaten,
  ghost_eaten,
  caught,
  cleared,
  mode_changed,  ///< World::mode gives the new one.
  left_house,
  revived,
  door_opened,     ///< A player has entered a key's tile, and its doors have opened.
  alert_changed,   ///< The mover's `memory(ghost).alert` gives the new one.
  patience_ended,  ///< The ghost is now taking the shortest way to a player who stands still.
};

struct Event {
  EventKind kind = EventKind::dot_eaten;
  std::uint8_t player = 0;  ///< His number, from 0, if the event is a player's.
  std::uint16_t ghost = 0;  ///< Its place in the cast, if the event is a ghost's.
  std::int16_t x = 0;       ///< The tile of that ghost, or else of the player.
  std::int16_t y = 0;

  [[nodiscard]] constexpr Tile tile() const { return {x, y}; }
};

/// The events of a frame or a step, in order. They last until the next one.
using Events = std::span<const Event>;

namespace detail {

class EventLog {
 public:
  constexpr explicit EventLog(std::span<Event> room) : room_(room) {}

  constexpr void clear() { count_ = 0; }
  [[nodiscard]] constexpr Events events() const { return room_.first(count_); }

  constexpr void add(EventKind kind, const Tile& tile, std::size_t ghost, std::size_t player) {
    if (count_ == room_.size()) return;  // It takes a house on a row of energizers.
    room_[count_++] = {kind, static_cast<std::uint8_t>(player), static_cast<std::uint16_t>(ghost),
                       static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y)};
  }

 private:
  std::span<Event> room_;
  std::size_t count_ = 0;
};

}  // namespace detail
}  // namespace ghostwalk
