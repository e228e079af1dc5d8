// This file has the matrix product, and compiles the kernels on doubles for each instruction set.
#include "analysis/solver/kernels.hpp"

#include <array>
#include <vector>

#include "analysis/solver/inverse.hpp"
#include "analysis/solver/vectors.hpp"

namespace ghostwalk::solver {
namespace {

// NOLINTBEGIN(*-member-init): to clear these arrays would take as long as some of the loops.

template <std::size_t Lanes>
struct Simd {
  using Doubles = typename Vectors<Lanes>::Doubles;

  /// Without a fused multiply-add, each product needs a register too.
  static constexpr std::size_t tile_rows = Lanes == 2 ? 3 : 4;

  template <std::size_t Count = max_panel_width>
  GHOSTWALK_INLINE static Outcome find_feeders(const Pivots<double>& given, std::size_t row_count,
                                               Feeders<double>& feeders) {
    if constexpr (Count > 1) {
      if (given.count < Count) return find_feeders<Count / 2>(given, row_count, feeders);
    }
    const Pivots<double> pivots{given.matrix, given.stride, given.first, Count, given.sink};
    Inverse<Count, Lanes> inverse;
    return inverse.find_feeders(pivots, row_count, feeders);
  }

  /// With few pivots, their own rows stay in registers while the feeders go by.
  template <std::size_t Count, std::size_t Width>
  GHOSTWALK_INLINE static void bypass_few(const Pivots<double>& pivots,
                                          const Feeders<double>& feeders, std::size_t column) {
    std::array<Doubles, Count * Width> onward;
#pragma GCC unroll 16
    for (std::size_t n = 0; n < Count * Width; ++n) {
      onward[n] = load<Doubles>(pivots.row(pivots.first + n / Width) + column + n % Width * Lanes);
    }
    for (std::size_t i = 0; i < feeders.count; ++i) {
      double* const row = pivots.row(feeders.rows[i]) + column;
      std::array<Doubles, Width> sums;
      for (std::size_t n = 0; n < Width; ++n) sums[n] = load<Doubles>(row + n * Lanes);
#pragma GCC unroll 16
      for (std::size_t n = 0; n < Count * Width; ++n) {
        sums[n % Width] += onward[n] * feeders.visits[i * Count + n / Width];
      }
      for (std::size_t n = 0; n < Width; ++n) store(row + n * Lanes, sums[n]);
    }
  }

  /// Updates `Rows` feeders in `Width` vectors of columns, which stay in registers throughout.
  template <std::size_t Rows, std::size_t Width>
  GHOSTWALK_INLINE static void bypass_tile(const Pivots<double>& pivots, const std::uint32_t* rows,
                                           const double* visits, std::size_t column) {
    std::array<Doubles, Rows * Width> sums;
    std::array<double*, Rows * Width> places;
#pragma GCC unroll 16
    for (std::size_t n = 0; n < Rows * Width; ++n) {
      places[n] = pivots.row(rows[n / Width]) + column + n % Width * Lanes;
      sums[n] = load<Doubles>(places[n]);
    }
    const double* onward = pivots.row(pivots.first) + column;
    for (std::size_t k = 0; k < pivots.count; ++k, onward += pivots.stride) {
#pragma GCC unroll 16
      for (std::size_t n = 0; n < Rows * Width; ++n) {
        sums[n] += load<Doubles>(onward + n % Width * Lanes) * visits[n / Width * pivots.count + k];
      }
    }
#pragma GCC unroll 16
    for (std::size_t n = 0; n < Rows * Width; ++n) store(places[n], sums[n]);
  }

  template <std::size_t Width>
  GHOSTWALK_INLINE static void bypass_strip(const Pivots<double>& pivots,
                                            const Feeders<double>& feeders, std::size_t column) {
    if (pivots.count == 4) return bypass_few<4, Width>(pivots, feeders, column);
    if (pivots.count == 2) return bypass_few<2, Width>(pivots, feeders, column);

    // The first pivots of a front lead into only one of its parts, so many strips add nothing.
    typename Vectors<Lanes>::Bits seen{};
    for (std::size_t k = pivots.first; k < pivots.end(); ++k) {
      for (std::size_t n = 0; n < Width; ++n) {
        seen |= load<decltype(seen)>(pivots.row(k) + column + n * Lanes);
      }
    }
    if (!Vectors<Lanes>::any(seen)) return;
    std::size_t i = 0;
    for (; i + tile_rows <= feeders.count; i += tile_rows) {
      bypass_tile<tile_rows, Width>(pivots, feeders.rows + i, feeders.visits + i * pivots.count,
                                    column);
    }
    for (; i < feeders.count; ++i) {
      bypass_tile<1, Width>(pivots, feeders.rows + i, feeders.visits + i * pivots.count, column);
    }
  }

  GHOSTWALK_INLINE static void bypass(const Pivots<double>& given,
                                      const Feeders<double>& given_feeders) {
    // The compiler can keep copies in registers, since no store can change them.
    const Pivots<double> pivots = given;
    const Feeders<double> feeders = given_feeders;
    std::size_t column = Vectors<Lanes>::round_down(pivots.end());
    for (; column + 2 * Lanes <= pivots.sink; column += 3 * Lanes) {
      bypass_strip<3>(pivots, feeders, column);
    }
    if (column + Lanes <= pivots.sink) {
      bypass_strip<2>(pivots, feeders, column);
    } else if (column <= pivots.sink) {
      bypass_strip<1>(pivots, feeders, column);
    }
  }
};

// NOLINTEND(*-member-init)

/// Compiles a function of Simd for the instructions that every processor of its kind has.
template <auto Function>
struct Baseline;
template <class Return, class... Arguments, Return (*Function)(Arguments...)>
struct Baseline<Function> {
  static Return call(Arguments... arguments) { return Function(arguments...); }
};

#ifdef __x86_64__
template <auto Function>
struct Avx2;
template <class Return, class... Arguments, Return (*Function)(Arguments...)>
struct Avx2<Function> {
  [[gnu::target("avx2,fma")]] static Return call(Arguments... arguments) {
    return Function(arguments...);
  }
};

template <auto Function>
struct Avx512;
template <class Return, class... Arguments, Return (*Function)(Arguments...)>
struct Avx512<Function> {
  [[gnu::target("avx512f,fma")]] static Return call(Arguments... arguments) {
    return Function(arguments...);
  }
};
#endif

template <template <auto> class Target, std::size_t Lanes>
Kernels<double> compile(std::string_view name) {
  return {name, Target<Simd<Lanes>::template find_feeders<>>::call,
          Target<Simd<Lanes>::bypass>::call};
}

std::vector<Kernels<double>> detect_kernels() {
  std::vector<Kernels<double>> found;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    if (__builtin_cpu_supports("avx512f")) found.push_back(compile<Avx512, 8>("AVX-512"));
    found.push_back(compile<Avx2, 4>("AVX2"));
  }
#endif
  found.push_back(compile<Baseline, 2>("128-bit"));
  return found;
}

}  // namespace

std::span<const Kernels<double>> available_kernels() {
  static const std::vector<Kernels<double>> kernels = detect_kernels();
  return kernels;
}

}  // namespace ghostwalk::solver
