// What a caller allows a long computation, and how it hears back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include <ghostwalk/analysis/result.hpp>

namespace ghostwalk {

struct Work {
  std::size_t memory_limit = SIZE_MAX;  ///< Bytes that it may allocate.

  /// If set, it is told the fraction done, from 0 to 1. Several threads may call it at once.
  std::function<void(double)> progress{};

  /// If set, it is asked between tiles, places and steps, and between the parts of a large solve.
  std::function<bool()> should_stop{};

  [[nodiscard]] bool is_cancelled() const { return should_stop && should_stop(); }

  void report(double fraction) const {
    if (progress) progress(fraction);
  }
};

inline Error cancelled() {
  return {ErrorCode::cancelled, "the work was cancelled."};
}

enum class Estimate : std::uint8_t { about, at_least };

/// Returns the refusal of work that is estimated to need `bytes`.
Error needs_more_memory(Estimate kind, double bytes, const Work& work);

}  // namespace ghostwalk
