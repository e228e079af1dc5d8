// Skips the frames in which ghosts only follow corridors, and a player who stands still is left
// alone. The world plays every frame in which anything is decided, and the state is byte for byte
// what it would be had the world played them all.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/world.hpp>

namespace ghostwalk {

/// Says in which passes a ghost at one speed moves a pixel.
class Cadence {
 public:
  Cadence() = default;
  Cadence(Speed speed, Gait gait, unsigned passes_per_tick);

  /// Returns the pixels that it moves in the next passes. With a pattern, they are at most 32.
  [[nodiscard]] unsigned pixels_in(const Progress& progress, unsigned passes) const;

  /// Returns the passes before the one in which it moves more than this many pixels. `pixels_in`
  /// must have shown that there is one.
  [[nodiscard]] unsigned passes_within(const Progress& progress, unsigned pixels) const;

  void count(Progress& progress, unsigned passes) const;

 private:
  std::size_t gait_ = 0;
  bool has_pattern_ = false;
  std::uint64_t rate_ = 0;   ///< Progress in a pass.
  std::uint64_t pixel_ = 1;  ///< Progress that makes a pixel.

  // These go through the pattern twice, so that they can be read from any place in the first.
  std::array<std::uint8_t, 65> pixels_before_{};  ///< By pass.
  std::array<std::uint8_t, 64> pass_of_{};        ///< By pixel.
};

class Coasting {
 public:
  /// Speed patterns come round in this many frames.
  static constexpr std::uint32_t most_frames = 16;

  /// The world must have one player, whose speed is 0, and fixed walls. It must outlive this.
  explicit Coasting(World& world);

  /// Skips as many frames as it can, up to `frames`, which is at most `most_frames`.
  void skip(std::uint32_t frames);

 private:
  [[nodiscard]] std::uint32_t frames_before_any_timer(std::uint32_t frames) const;
  [[nodiscard]] unsigned free_pixels(const Ghost& ghost, unsigned wanted) const;
  [[nodiscard]] bool is_uneventful(Pose move) const;
  [[nodiscard]] Exits ways_after(Pose move) const;
  [[nodiscard]] const Cadence& cadence_of(const Ghost& ghost) const;

  void move(Ghost& ghost, unsigned passes) const;
  void count_frames(std::uint32_t frames);

  WorldState& state_;
  std::span<Ghost> ghosts_;
  const Board& board_;
  const Rules& rules_;
  const Stage& stage_;
  BoardGraph graph_;
  bool is_possible_;
  std::array<Cadence, 8> cadences_{};  ///< By Gait.
};

}  // namespace ghostwalk
