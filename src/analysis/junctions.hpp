// Junctions collapses a chain's corridors. A ghost in a corridor has no choice, so the solver needs
// only the junctions, and how many steps lie between them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/buffer.hpp"
#include "analysis/chain.hpp"
#include "analysis/solver/network.hpp"

namespace ghostwalk {

/// Each junction is a block of the network. Each of its states is an edge, which stands for the
/// whole corridor that leads to it. The chain must have states and no terrain, and must outlive
/// this object.
class Junctions {
 public:
  explicit Junctions(const Chain& chain);

  [[nodiscard]] const solver::Network& network() const { return network_; }

  /// Returns, for each edge, how many ghosts first reach a junction along it.
  [[nodiscard]] Buffer<std::uint32_t> first_arrivals(const Start& start) const;

  /// Spreads each edge's traffic, in ghosts a step, over its tiles.
  [[nodiscard]] Shares shares(std::span<const double> traffic) const;

  [[nodiscard]] std::size_t bytes() const;

 private:
  /// A ghost leaves a tile by this exit, with this memory, unless it has arrived that way.
  struct alignas(4) Departure {
    Direction exit;
    std::uint8_t memory;
    std::uint16_t has_arrived;  ///< 0 or 1. It fills the word, which is then copied whole.
  };

  static constexpr std::uint32_t never = UINT32_MAX;

  struct WayOut {
    Departure move;
    std::uint32_t outlet;  ///< Its place among the shape's outlets, or `never` if it has no chance.
  };

  class Walk;

  struct Junction {
    std::uint16_t x;
    std::uint16_t y;
    [[nodiscard]] Tile tile() const { return {x, y}; }
  };

  [[nodiscard]] std::vector<Transition> tabulate(Exits exits);
  void make_shape(Exits exits);
  void number_junctions();
  [[nodiscard]] std::uint32_t edge_into(std::size_t tile, Departure last_move) const;

  /// These two work on the corridors of the blocks from `begin` up to `end`.
  void connect(std::size_t begin, std::size_t end);
  void spread(std::span<const double> traffic, std::size_t begin, std::size_t end,
              Shares& shares) const;

  const Chain& chain_;
  solver::Network network_;
  Buffer<Junction> junctions_;
  Buffer<std::uint32_t> block_of_tile_;  ///< Set only on junctions.
  Buffer<std::uint32_t> returning_;      ///< For an edge with memory 0, the opposite edge.
  std::size_t anchor_ = SIZE_MAX;        ///< The tile that acts as a junction if the maze has none.

  /// Lists, for each exit mask, every departure in the order of the edges that it reverses.
  std::array<std::vector<WayOut>, 16> ways_out_;

  /// Gives the only move on a corridor tile, or an arrival, by memory, exit mask and heading.
  std::vector<std::array<ByDirection<Departure>, 16>> onward_;
};

}  // namespace ghostwalk
