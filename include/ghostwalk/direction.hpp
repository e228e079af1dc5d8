// The four directions, and sets of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ghostwalk {

/// The directions are in tie order, which also runs anticlockwise on screen.
enum class Direction : std::uint8_t { up, left, down, right };

inline constexpr std::array<Direction, 4> tie_order{Direction::up, Direction::left, Direction::down,
                                                    Direction::right};

/// Returns the place of `direction` in tie order, 0 to 3.
constexpr std::size_t index_of(Direction direction) {
  return static_cast<std::size_t>(direction);
}

constexpr Direction anticlockwise(Direction direction) {
  return static_cast<Direction>((index_of(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(index_of(direction) ^ 2U);
}

constexpr Direction clockwise(Direction direction) {
  return static_cast<Direction>((index_of(direction) + 3) % 4);
}

constexpr bool is_horizontal(Direction direction) {
  return index_of(direction) % 2 == 1;
}

/// A value for each direction. Braces take them in tie order: up, left, down, right.
template <class T>
struct ByDirection {
  std::array<T, 4> values{};

  constexpr T& operator[](Direction direction) { return values[index_of(direction)]; }
  constexpr const T& operator[](Direction direction) const { return values[index_of(direction)]; }
  [[nodiscard]] constexpr T sum() const { return values[0] + values[1] + values[2] + values[3]; }
  friend constexpr bool operator==(const ByDirection&, const ByDirection&) = default;
};

/// A set of directions. A range-for visits them in tie order.
class Exits {
 public:
  class Iterator;

  constexpr Exits() = default;

  /// Bit 0 is up, 1 left, 2 down and 3 right. Higher bits are ignored.
  static constexpr Exits from_mask(unsigned mask) { return Exits{mask & 15U}; }

  [[nodiscard]] constexpr unsigned mask() const { return mask_; }
  [[nodiscard]] constexpr bool empty() const { return mask_ == 0; }
  [[nodiscard]] constexpr bool has_several() const { return (mask_ & (mask_ - 1)) != 0; }
  [[nodiscard]] constexpr bool has(Direction exit) const { return (mask_ & mask_of(exit)) != 0; }
  [[nodiscard]] constexpr Exits with(Direction exit) const { return Exits{mask_ | mask_of(exit)}; }
  [[nodiscard]] constexpr Exits without(Direction exit) const {
    return Exits{mask_ & ~mask_of(exit)};
  }

  [[nodiscard]] constexpr Exits without(Exits others) const {
    return Exits{mask_ & ~others.mask()};
  }

  /// Returns these exits, or `fallback` if there are none.
  [[nodiscard]] constexpr Exits or_else(Exits fallback) const {
    return Exits{empty() ? fallback.mask() : mask()};
  }

  [[nodiscard]] constexpr unsigned count() const {
    // Without a population-count instruction, std::popcount is a library call.
    const unsigned pairs = mask_ - ((mask_ >> 1U) & 5U);
    return (pairs & 3U) + (pairs >> 2U);
  }

  /// Returns how many of them come before `exit` in tie order.
  [[nodiscard]] constexpr unsigned count_before(Direction exit) const {
    return from_mask(mask_ & (mask_of(exit) - 1)).count();
  }

  /// Returns those that come after `exit` in tie order.
  [[nodiscard]] constexpr Exits after(Direction exit) const {
    return Exits{mask_ & ~(2 * mask_of(exit) - 1)};
  }

  /// Returns the first in tie order. The set must not be empty.
  [[nodiscard]] constexpr Direction first() const {
    // This holds two bits for each mask. On a small processor, std::countr_zero is a call too.
    constexpr std::uint32_t firsts = 0x12131210;
    return static_cast<Direction>((firsts >> (2 * mask_)) % 4);
  }

  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] static constexpr Iterator end();
  friend constexpr Exits operator&(Exits a, Exits b) { return Exits{a.mask() & b.mask()}; }
  friend constexpr bool operator==(Exits, Exits) = default;

 private:
  constexpr explicit Exits(unsigned mask) : mask_(static_cast<std::uint8_t>(mask)) {}

  static constexpr unsigned mask_of(Direction direction) { return 1U << index_of(direction); }

  std::uint8_t mask_ = 0;
};

class Exits::Iterator {
 public:
  constexpr explicit Iterator(Exits exits) : rest_(exits.mask()) {}
  constexpr Direction operator*() const { return Exits{rest_}.first(); }
  constexpr Iterator& operator++() {
    rest_ &= rest_ - 1;
    return *this;
  }
  friend constexpr bool operator==(Iterator, Iterator) = default;

 private:
  unsigned rest_;  ///< A mask.
};

constexpr Exits::Iterator Exits::begin() const {
  return Iterator{*this};
}

constexpr Exits::Iterator Exits::end() {
  return Iterator{Exits{}};
}

}  // namespace ghostwalk
