// The whole cast, in the world, against a player who stands at a tile's centre and eats nothing.
// He is the only player, and every door is open.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

/// A run is given up this many frames after the schedule's last change, or the end of patience.
inline constexpr std::uint32_t frame_limit = 60'000;

inline constexpr std::uint32_t usual_placements =
    500;  ///< Each standing place gets up to this many.

/// The places share these frames evenly. One that has used its part gets no more placements.
inline constexpr std::uint64_t hiding_frames = 60'000'000;

enum class Fate : std::uint8_t {
  caught,
  never,      ///< Proved: all that can affect movement came round to what it had been.
  undecided,  ///< Neither within the limit. A cast that goes on drawing at random cannot repeat.
};

struct StandResult {
  Fate fate = Fate::undecided;
  std::uint32_t frame = 0;   ///< The frame of the capture, or else the last one played.
  std::uint32_t period = 0;  ///< For `never`: frames since the same state.
};

/// Returns what happens to him on each of `places`, from the level's start.
Result<std::vector<StandResult>> stand_from_start(const Setup& setup, Opening opening,
                                                  std::span<const Pose> places,
                                                  const Work& work = {});

/// Returns the poses with an open tile behind and a wall ahead, in reading order.
std::vector<Pose> standing_places(const Board& board);

/// A placement puts each ghost at the centre of a pose, in endless chase.
struct Placed {
  std::vector<Pose> placement;
  StandResult result;
  std::vector<std::vector<Tile>> loops;  ///< For `never`: each ghost's tiles, once round.
};

/// With an empty placement, it plays from the level's start.
Result<Placed> stand_among(const Setup& setup, Opening opening, Pose place,
                           std::span<const Pose> placement);

struct HidingSpot {
  Pose place;
  std::uint32_t placements = 0;  ///< Sampled.
  std::uint32_t hidden = 0;      ///< Placements from which he is proved never to be caught.
  std::uint32_t undecided = 0;
  std::vector<Pose> witness{};  ///< The first of the hidden ones.

  [[nodiscard]] double rate() const { return placements > 0 ? 1.0 * hidden / placements : 0; }
};

/// Returns an entry for each place, with the highest rate first. The seed picks the placements.
Result<std::vector<HidingSpot>> rank_hiding_spots(const Setup& setup, Opening opening,
                                                  std::span<const Pose> places,
                                                  const Work& work = {},
                                                  std::uint32_t most_placements = usual_placements);

}  // namespace ghostwalk
