// Levels that are known as the game is compiled, and so can stay in flash, and movers for them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/detail/memory.hpp>

namespace ghostwalk {

/// A setup with the tiles that it views. As a `constexpr` variable, it is surveyed by the compiler.
template <std::size_t Bytes>
struct Baked {
  /// `make(storage)` gives the setup.
  constexpr explicit Baked(auto make) : setup(make(std::span{storage})) {}
  Baked(const Baked&) = delete;

  std::array<std::uint8_t, Bytes> storage{};
  Setup setup;
};

/// A World or TileMover that holds its own two blocks, for a level that is Baked. The compiler
/// checks the setup and lays out the blocks, so none of the code for that is linked.
template <class Mover, const auto& Level>
class Embedded {
  static_assert(validate(Level.setup) == Status::ok, "validate() finds a fault in this setup");

 public:
  GHOSTWALK_FLATTEN explicit Embedded(const Opening& opening = {})
      : mover_(Level.setup, needs, state(), blocks().subspan(state_bytes)) {
    status_ = validate(opening, Level.setup.rules);
    if constexpr (needs.has_terrain) mover_.play_.steering.index_terrain();
    if (status_ == Status::ok) mover_.begin(signature, opening);
  }

  Embedded(const Embedded&) = delete;
  Embedded& operator=(const Embedded&) = delete;

  /// Returns whether the opening was valid. It must be `ok` before the mover is used.
  Status status() const { return status_; }

  Mover& operator*() { return mover_; }
  const Mover& operator*() const { return mover_; }
  Mover* operator->() { return &mover_; }
  const Mover* operator->() const { return &mover_; }

  /// A copy of these bytes is a saved game, and copying that back is a rollback.
  [[nodiscard]] std::span<std::byte> state() { return blocks().first(state_bytes); }

 private:
  static constexpr detail::Needs needs{Level.setup};
  static constexpr std::size_t state_bytes = Mover::state_bytes(Level.setup);
  static constexpr std::size_t scratch_bytes = Mover::scratch_bytes(Level.setup);
  static constexpr std::uint32_t signature =
      detail::signature_of<typename Mover::StateParts>(Level.setup);

  std::span<std::byte> blocks() { return std::as_writable_bytes(std::span{&blocks_, 1}); }

  Mover mover_;  ///< It is first, where a small processor reaches it with short instructions.
  Status status_ = Status::ok;
  alignas(block_alignment) std::array<std::byte, state_bytes + scratch_bytes> blocks_{};
};

}  // namespace ghostwalk
