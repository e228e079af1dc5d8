// Errors as values. A call that gives one has changed nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace ghostwalk {

enum class [[nodiscard]] Status : std::uint8_t{
    ok,          bad_board,       bad_start,         bad_house,         bad_cast,      bad_rules,
    bad_speed,   bad_argument,    too_little_memory, misaligned_memory, foreign_state, off_the_map,
    bad_terrain, walls_are_fixed, bad_route,
};

/// Returns a sentence for people.
constexpr const char* explain(Status status) {
  switch (status) {
    case Status::ok:
      return "There is no error.";
    case Status::bad_board:
      return "The maze must be a rectangle of known cells, 1 to 4096 a side, with an open tile.";
    case Status::bad_start:
      return "An actor must start on an open tile.";
    case Status::bad_house:
      return "The house needs an open gate tile, and a depth and seats that are within the maze.";
    case Status::bad_cast:
      return "A cast has at most 65535 ghosts, each with a rule, a target, a whim of 0 to 256, a "
             "speed of 1 to 800, a sight of 0 to 255 and a cone of 0 to 360.";
    case Status::bad_rules:
      return "The rules need a stage, settings within their ranges, and no ROM or 8192 bytes.";
    case Status::bad_speed:
      return "No speed may pass 960 tiles a second, and that of the eyes must be above 0.";
    case Status::bad_argument:
      return "There is no such level, ghost, player or direction.";
    case Status::too_little_memory:
      return "A block of memory is smaller than this setup needs.";
    case Status::misaligned_memory:
      return "A block of memory must start on a multiple of 8 bytes.";
    case Status::foreign_state:
      return "This state was not made with this setup.";
    case Status::off_the_map:
      return "That place is off the map.";
    case Status::bad_terrain:
      return "Terrain must be on the map, a teleporter needs two open pads, and a cost is 1 to "
             "255.";
    case Status::walls_are_fixed:
      return "This board has fixed walls and costs.";
    case Status::bad_route:
      return "A route has at most 32767 waypoints, each on an open tile.";
  }
  return "There is no such status.";
}

/// A value, or the reason why there is none. Test it before taking the value.
template <class T>
class [[nodiscard]] Expected {
 public:
  constexpr Expected(T value) : value_(std::move(value)) {}
  constexpr Expected(Status status) : status_(status) {}

  constexpr explicit operator bool() const { return value_.has_value(); }
  constexpr Status status() const { return status_; }
  constexpr T& operator*() & { return *value_; }
  constexpr const T& operator*() const& { return *value_; }

  /// A temporary gives the value itself, so that `for (auto event : *world.step(pose))` is safe.
  constexpr T operator*() && { return std::move(*value_); }
  constexpr T* operator->() { return &*value_; }
  constexpr const T* operator->() const { return &*value_; }

 private:
  std::optional<T> value_;
  Status status_ = Status::ok;
};

}  // namespace ghostwalk
