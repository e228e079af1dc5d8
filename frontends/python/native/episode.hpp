// A game with lives and a score, as the Gymnasium environment plays it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <ghostwalk/world.hpp>

namespace ghostwalk::python {

/// An array observation has these, each with a byte a tile. The last three hold 1 plus a direction.
enum class Plane : std::uint8_t { ground, things, player, hunters, frightened };
inline constexpr std::size_t plane_count = 5;

/// A one-way tile is `one_way` plus its direction.
enum class Ground : std::uint8_t { floor, wall, door, teleporter, costly, one_way };
enum class Thing : std::uint8_t { none, dot, energizer, key, exit };

/// What all the episodes of a batch have in common.
struct Task {
  Setup setup;
  std::optional<Tile> exit;  ///< Getting there clears the level.
  Opening opening;
  std::int32_t lives = 1;
};

/// Python reads these as a row of an array, in this order.
struct Outcome {
  std::int64_t reward = 0;  ///< Points of the last step.
  std::int64_t is_over = 0;
  std::int64_t is_cleared = 0;
  std::int64_t score = 0;  ///< Points.
  std::int64_t lives = 0;
  std::int64_t frame = 0;  ///< Frames played in all its lives.
  std::int64_t items_left = 0;
};

class Episode {
 public:
  /// The task must outlive it, and a world must be able to start from it.
  explicit Episode(const Task& task);

  void restart(std::uint32_t seed);

  /// Holds the stick for these frames, or until a life or the episode ends.
  void step(Stick stick, std::int32_t frames);

  /// Writes `plane_count` planes.
  void observe(std::uint8_t* planes) const;

  [[nodiscard]] const Outcome& outcome() const { return outcome_; }
  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] Ground ground(std::size_t tile) const { return Ground{scenery_[tile]}; }
  [[nodiscard]] Thing thing(std::size_t tile) const { return Thing{scenery_[tiles() + tile]}; }

  /// Ghosts that wait in a hidden house are nowhere yet.
  [[nodiscard]] bool shows(const Ghost& ghost) const;

  /// `ghost` must be one of the world's own.
  [[nodiscard]] bool is_edible(const Ghost& ghost) const;

 private:
  [[nodiscard]] std::size_t tiles() const { return task_->setup.board.grid.size(); }
  void survey_scenery();
  void take(const Event& event);

  const Task* task_;
  std::vector<std::byte> state_;
  std::vector<std::byte> scratch_;
  std::optional<World> world_;

  /// The first two planes. Events keep them up to date, so that observing them is one copy.
  std::vector<std::uint8_t> scenery_;

  std::int64_t next_ghost_points_ = 0;
  Outcome outcome_;
};

/// Draws the episode as rows of red, green and blue bytes, at `pixels_per_tile`.
void paint(const Episode& episode, std::uint8_t* pixels);

}  // namespace ghostwalk::python
