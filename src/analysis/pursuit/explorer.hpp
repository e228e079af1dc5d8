// Lists a hunter's successors in each state, by asking the runtime for its decision there.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include <ghostwalk/analysis/capture.hpp>

#include "analysis/poses.hpp"
#include "analysis/pursuit/lone_steering.hpp"
#include "analysis/pursuit/search.hpp"

namespace ghostwalk::pursuit {

/// Says what an edge of the graph stands for. They differ only on costly tiles.
enum class Clock : std::uint8_t { by_move, by_turn };

/// What stays the same from one of the player's tiles to the next.
struct Hunt {
  const Setup& setup;
  const Hunter& hunter;
  std::shared_ptr<const Poses> poses;
  Starts starts;
  bool is_sampled = false;  ///< It has too many pairs of starts to work out.
  Clock clock = Clock::by_move;
  std::uint8_t memories = 1;  ///< The ghost starts with each value below this in its memory.
};

/// Refuses a hunt that makes no sense or would not fit in memory. It is for the player's tile, or
/// for every tile if there is none.
Result<Hunt> plan_hunt(const Setup& setup, const Hunter& hunter, std::optional<Tile> player,
                       const Starts& starts, const Work& work, Clock clock = Clock::by_move);

/// Returns the given facing, or else those that the hunter's and leader's targets can tell apart.
std::vector<Direction> facings_for(const Hunter& hunter, std::optional<Direction> facing);

enum class OnCapture : std::uint8_t { stop, pass_through };

/// Does what `for_each_start` does, where the starts are pairs, given or sampled.
void for_each_picked_start(const Hunt& hunt, Tile player, OnCapture on_capture,
                           const std::function<void(std::uint32_t, std::uint32_t)>& visit);

/// Calls `visit(ghost's pose, leader's pose)`, by number, for each start. None comes twice.
/// Where the ghost starts on every pose, it looks at only the first `most_poses`.
template <class Visit>
void for_each_start(const Hunt& hunt, Tile player, OnCapture on_capture, Visit visit,
                    std::uint32_t most_poses = UINT32_MAX) {
  if (hunt.hunter.leader || hunt.starts.ghost || hunt.is_sampled) {
    return for_each_picked_start(hunt, player, on_capture, visit);
  }
  const Poses& poses = *hunt.poses;
  for (std::uint32_t pose = 0, count = std::min(poses.size(), most_poses); pose < count; ++pose) {
    if (on_capture != OnCapture::stop || poses[pose].tile != player) visit(pose, 0U);
  }
}

/// What a ghost may do, without the odds.
struct Outcome {
  Exits exits;  ///< It waits if there are none.
  std::uint8_t memory = 0;
};

/// Its rule's and its whim's. If only one can happen, both are that.
using Outcomes = std::array<Outcome, 2>;

/// It keeps its memory from one call to the next, so each thread needs its own.
class Explorer {
 public:
  explicit Explorer(const Hunt& hunt);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  ~Explorer() = default;

  /// Returns null for a ghost with a leader if their states are too many, or if they may fall out
  /// of step: either is random or solid, the leader waits, or speeds or terrain set them apart.
  /// `most_poses` is as for `for_each_start`.
  const Graph* explore(Pose player, OnCapture on_capture, std::uint32_t most_poses = UINT32_MAX);

  /// The ghost must have no leader.
  Outcomes outcomes_of(std::uint32_t pose, std::uint8_t memory, const Pose& player);

  [[nodiscard]] GhostState ghost_in(std::uint32_t state) const;

  /// Returns the leader's pose in one of the starts, if there is a leader.
  [[nodiscard]] std::optional<Pose> leader_in(std::uint32_t state) const;

 private:
  [[nodiscard]] bool leader_keeps_step(Pose player);

  /// Calls `visit(choices, chance in 256)` for each way in which the ghost may choose.
  template <class Visit>
  void for_each_choice(const detail::Arrival& arrival, const Pose& leader, const Pose& player,
                       Visit visit);

  /// Calls `add(next, chance)` for each state that may follow.
  template <class Add>
  void for_each_successor(State state, Pose player, Add add);

  Hunt hunt_;
  LoneSteering steering_;
  Search search_;

  Hunter leader_alone_;
  std::unique_ptr<Explorer> leader_;
};

}  // namespace ghostwalk::pursuit
