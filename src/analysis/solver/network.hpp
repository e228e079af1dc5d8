// What the solver solves: a Markov chain drawn as blocks joined by wires.
//
// A wire is a state. It leads into one block, whose matrix says by which outlet the walker leaves,
// and each outlet feeds one wire. The solver knows nothing of tiles or ghosts.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/buffer.hpp"

namespace ghostwalk::solver {

/// A matrix that any number of blocks may share.
struct Shape {
  std::uint32_t inlets = 0;
  std::uint32_t outlets = 0;
  std::vector<double> chances;  ///< A row for each inlet, which sums to 1.
};

struct Block {
  std::uint32_t shape;
  std::uint32_t first_wire;    ///< Its inlets are the wires from here on.
  std::uint32_t first_outlet;  ///< In Network::outlets.

  /// A hint for the order of work: blocks whose addresses agree above some bit make a compact
  /// region. It never affects whether the answer is right.
  std::uint32_t address;
};

struct Wire {
  std::uint32_t from;   ///< The one block that feeds it; if none does, the block that it enters.
  std::uint32_t steps;  ///< The time that it takes, at least 1.
};

struct Outlet {
  std::uint32_t wire;
  std::uint32_t to;  ///< The block that the wire enters.
};

struct Network {
  std::vector<Shape> shapes;
  Buffer<Block> blocks;  ///< At least one, in the order of their wires.
  Buffer<Wire> wires;
  Buffer<Outlet> outlets;

  [[nodiscard]] const Shape& shape_of(const Block& block) const { return shapes[block.shape]; }

  [[nodiscard]] std::span<const Wire> inlets_of(const Block& block) const {
    return {wires.data() + block.first_wire, shape_of(block).inlets};
  }

  [[nodiscard]] std::span<const Outlet> outlets_of(const Block& block) const {
    return {outlets.data() + block.first_outlet, shape_of(block).outlets};
  }
};

}  // namespace ghostwalk::solver
