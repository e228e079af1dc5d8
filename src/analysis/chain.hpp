// A Chain models a rule on a playfield as a Markov chain, with states of (tile, heading, memory).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/frightened.hpp>
#include <ghostwalk/grid.hpp>

#include "analysis/buffer.hpp"
#include "analysis/poses.hpp"
#include "model/playfield.hpp"

namespace ghostwalk {

struct Transition {
  ByDirection<double> chances;  ///< The chance of leaving by each exit; they sum to 1.
  std::uint8_t memory = 0;      ///< The ghost's memory after the step.
};

/// The playfield must outlive the chain.
class Chain {
 public:
  /// Asks the rule about every view that a ghost can have.
  Chain(const Playfield& playfield, const Frightened& rule);

  [[nodiscard]] const BoardGraph& graph() const { return graph_; }
  [[nodiscard]] const Grid& grid() const { return graph_.grid; }
  [[nodiscard]] const Census& census() const { return playfield_.census(); }
  [[nodiscard]] const Frightened& rule() const { return rule_; }
  [[nodiscard]] std::uint8_t memories() const { return rule_.memories(); }

  /// Returns 0 if a ghost cannot move, as on a playfield of one tile.
  [[nodiscard]] std::size_t states() const { return poses_ * memories(); }

  /// Doors do not count, as they are taken to be open.
  [[nodiscard]] bool has_terrain() const { return has_terrain_; }

  /// Returns a setup in which frightened ghosts take this walk on this playfield.
  [[nodiscard]] Setup setup() const;

  /// The ghost must have come by one of the view's exits, as it always has without terrain.
  [[nodiscard]] const Transition& from(const View& view) const { return transitions_[slot(view)]; }

 private:
  static std::size_t slot(const View& view) {
    return (view.memory * std::size_t{16} + view.exits.mask()) * 4 + index_of(view.heading);
  }

  const Playfield& playfield_;
  BoardGraph graph_;
  bool has_terrain_;
  std::size_t poses_;
  Frightened rule_;
  std::vector<Transition> transitions_;
};

/// Ghosts start on one pose or, if none is given, evenly over all poses. Either way they are spread
/// evenly over the rule's memories.
using Start = std::optional<Pose>;

/// Each tile, row by row, has a fraction of the ghosts' time. These sum to 1, and are 0 on walls.
using Shares = Buffer<double>;

/// Returns the shares where a ghost cannot move.
Shares stay_put(const Grid& grid);

}  // namespace ghostwalk
