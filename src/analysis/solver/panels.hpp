// Elimination leaves panels behind, from which back substitution works out each edge's traffic.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/buffer.hpp"
#include "analysis/parallel.hpp"

namespace ghostwalk::solver {

/// A panel holds rows of a front that were eliminated together, and the rows that led into them.
struct Panel {
  /// The data is the feeders' visits (see kernels.hpp) as doubles or Wides, and then their rows.
  const std::byte* data;
  std::uint32_t first;  ///< The first pivot's row.
  std::uint32_t feeders;
  std::uint8_t pivots;
  bool is_wide;
  bool is_root;  ///< Its one pivot is the last edge of a closed class, and was sent to the sink.

  template <class Number>
  [[nodiscard]] const Number* visits() const {
    return reinterpret_cast<const Number*>(data);
  }

  template <class Number>
  [[nodiscard]] const std::uint32_t* rows() const {
    return reinterpret_cast<const std::uint32_t*>(visits<Number>() + std::size_t{pivots} * feeders);
  }
};

/// These are indices into `PanelTree::panels`.
struct PanelRange {
  std::uint32_t begin;
  std::uint32_t end;
};

/// Fronts with the same entries share their panels, and differ only in their edges.
struct SolvedFront {
  const std::uint32_t* edges;  ///< The edge of each row.
  PanelRange panels;
};

/// A region's fronts are in order. They come after its branches' fronts, which are independent.
struct PanelTree {
  std::vector<PanelTree> branches;
  std::vector<SolvedFront> fronts;
  std::vector<Panel> panels;
};

/// All threads share this bump allocator for panels, which frees its memory all at once.
class PanelAllocator {
 public:
  /// Each task allocates through its own cache, so that it seldom takes the lock.
  class Cache {
   public:
    explicit Cache(PanelAllocator& allocator) : allocator_(&allocator) {}

    /// Returns memory that is aligned for doubles.
    std::byte* allocate(std::size_t bytes) {
      bytes = (bytes + sizeof(double) - 1) / sizeof(double) * sizeof(double);
      if (bytes > piece_bytes / 8) return allocator_->allocate(bytes).data();
      if (rest_.size() < bytes) rest_ = allocator_->allocate(piece_bytes);
      std::byte* const memory = rest_.data();
      rest_ = rest_.subspan(bytes);
      return memory;
    }

   private:
    static constexpr std::size_t piece_bytes = std::size_t{32} << 10U;

    PanelAllocator* allocator_;
    std::span<std::byte> rest_;
  };

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::span<std::byte> allocate(std::size_t bytes);

  Mutex mutex_;
  std::vector<Buffer<std::byte>> slabs_;
  std::span<std::byte> rest_;
  std::atomic<std::size_t> bytes_ = 0;  ///< The bytes allocated so far.
};

}  // namespace ghostwalk::solver
