// Builds a hunter's graph by asking the runtime what it does in each state.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include <ghostwalk/analysis/capture.hpp>
#include <ghostwalk/detail/arena.hpp>

#include "analysis/poses.hpp"
#include "analysis/pursuit/graph.hpp"

namespace ghostwalk::pursuit {

/// What stays the same from one of the player's tiles to the next.
struct Hunt {
  const Setup& setup;
  const Hunter& hunter;
  const Poses& poses;
  Starts starts;
  bool is_sampled = false;
};

/// Why the hunt makes no sense or would not fit in memory, if so.
std::optional<Error> check_hunt(const Hunt& hunt, const Work& work);

/// Whether it has more pairs of starts than are worked out for this many of the player's tiles.
bool needs_sampling(const Hunt& hunt, std::size_t tiles);

/// The given one, or else those that may make a difference.
std::vector<Direction> facings_for(const Hunter& hunter, std::optional<Direction> facing);

enum class OnCapture : std::uint8_t { stop, pass_through };

/// Calls `visit(ghost's pose, leader's pose)`, by number, for each start. None comes twice.
void for_each_start(const Hunt& hunt, Tile player, OnCapture on_capture,
                    const std::function<void(std::uint32_t, std::uint32_t)>& visit);

/// It keeps its memory from one call to the next, so each thread needs its own.
class Explorer {
 public:
  explicit Explorer(const Hunt& hunt);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  ~Explorer() = default;

  /// Null for a ghost with a leader if either is random, or if their states are too many.
  const Graph* explore(Pose player, OnCapture on_capture);

  [[nodiscard]] GhostState ghost_in(std::uint32_t state) const;

  /// Of a start. Nothing if there is no leader.
  [[nodiscard]] std::optional<Pose> leader_in(std::uint32_t state) const;

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;

  void forget();
  std::uint32_t& number_of(State state);
  std::uint32_t reach(State state);
  void expand(State state, Pose player);
  void add_edges(State state, const Choices& choices, double chance);
  [[nodiscard]] Tile seen_on(Pose pose, bool is_ahead) const;

  Hunt hunt_;
  CommonState unused_state_;
  std::vector<std::byte> scratch_;
  detail::Arena arena_;
  Graph graph_;

  Hunter leader_alone_;
  std::unique_ptr<Explorer> leader_;

  // A state's number. Without a leader they are by memory, and then by pose.
  std::array<std::vector<std::uint32_t>, 256> by_memory_;
  std::unordered_map<std::uint64_t, std::uint32_t> pairs_;
};

}  // namespace ghostwalk::pursuit
