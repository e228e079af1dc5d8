// The kernels on doubles are written once for any number of SIMD lanes, with the vector types that
// GCC and Clang share. All of this is inlined into one entry point for each instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "analysis/solver/kernels.hpp"

namespace ghostwalk::solver {

#define GHOSTWALK_INLINE [[gnu::always_inline]] inline

template <class Lane, std::size_t Lanes>
struct VectorOf {
  using Type [[gnu::vector_size(Lanes * sizeof(Lane))]] = Lane;
};

template <class Vector, class Lane>
GHOSTWALK_INLINE Vector load(const Lane* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector, class Lane>
GHOSTWALK_INLINE void store(Lane* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

/// Combines all the lanes, half with half.
template <class Lane, std::size_t Lanes, class Combine>
GHOSTWALK_INLINE Lane fold(typename VectorOf<Lane, Lanes>::Type vector, Combine combine) {
  if constexpr (Lanes == 1) {
    return vector[0];
  } else if constexpr (Lanes == 2) {
    return combine(vector[0], vector[1]);
  } else {
    using Half = typename VectorOf<Lane, Lanes / 2>::Type;
    std::array<Lane, Lanes> lanes{};
    store(lanes.data(), vector);
    return fold<Lane, Lanes / 2>(combine(load<Half>(lanes.data()), load<Half>(&lanes[Lanes / 2])),
                                 combine);
  }
}

struct Add {
  template <class T>
  GHOSTWALK_INLINE T operator()(T a, T b) const {
    return a + b;
  }
};

struct Or {
  template <class T>
  GHOSTWALK_INLINE T operator()(T a, T b) const {
    return a | b;
  }
};

/// It returns `b` where `a` is NaN, as the processor's own minimum does.
struct Min {
  template <class T>
  GHOSTWALK_INLINE T operator()(T a, T b) const {
    return a < b ? a : b;
  }
};

/// A vector loaded from the right offset in this array masks its first lanes, or any one lane.
inline constexpr std::array<std::uint64_t, 4 * row_alignment> lane_masks = [] {
  std::array<std::uint64_t, 4 * row_alignment> masks{};
  for (std::size_t i = row_alignment; i < masks.size(); ++i) masks[i] = ~std::uint64_t{0};
  masks[3 * row_alignment] = 0;
  return masks;
}();

template <std::size_t Lanes>
struct Vectors {
  using Doubles = typename VectorOf<double, Lanes>::Type;
  using Bits = typename VectorOf<std::uint64_t, Lanes>::Type;

  GHOSTWALK_INLINE static Doubles masked(Doubles entries, std::size_t offset) {
    return __builtin_bit_cast(Doubles,
                              __builtin_bit_cast(Bits, entries) & load<Bits>(&lane_masks[offset]));
  }
  GHOSTWALK_INLINE static Doubles without_first(std::size_t lanes, Doubles entries) {
    return masked(entries, row_alignment - lanes);
  }
  GHOSTWALK_INLINE static Doubles without_lane(std::size_t lane, Doubles entries) {
    return masked(entries, 3 * row_alignment - lane);
  }
  GHOSTWALK_INLINE static double sum(Doubles entries) {
    return fold<double, Lanes>(entries, Add{});
  }
  GHOSTWALK_INLINE static bool any(Bits bits) {
    return fold<std::uint64_t, Lanes>(bits, Or{}) != 0;
  }
  static constexpr std::size_t round_down(std::size_t column) { return column / Lanes * Lanes; }

  /// Watches for entries between 0 and least_safe. Taking 1 from the bits of 0 makes a NaN, which
  /// the minimum ignores, and of any other entry makes the double just below it.
  struct RangeCheck {
    Doubles least = Doubles{} + 1;

    GHOSTWALK_INLINE void add(Doubles entries) {
      least = Min{}(__builtin_bit_cast(Doubles, __builtin_bit_cast(Bits, entries) - 1), least);
    }
    [[nodiscard]] GHOSTWALK_INLINE bool passed() const {
      return fold<double, Lanes>(least, Min{}) >= least_safe;
    }
  };
};

}  // namespace ghostwalk::solver
