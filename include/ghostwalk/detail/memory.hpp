// How a mover lays out the two blocks that its caller owns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>

#include <ghostwalk/detail/flood.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

inline constexpr std::size_t block_alignment = 8;  ///< Bytes.

template <class Mover, const auto& Level>
class Embedded;

namespace detail {

/// What decides the blocks' sizes.
struct Needs {
  static constexpr std::size_t most_for_fields = 1024;  ///< Tiles.

  std::size_t tiles = 0;
  std::size_t blocks = 0;  ///< Those of a Flood.
  std::size_t ghosts = 0;
  std::size_t players = 1;
  std::size_t readers = 0;  ///< Ghosts that read distances.
  bool has_terrain = false;
  bool has_doors = false;
  bool is_uneven = false;  ///< It has terrain other than doors.

  /// Distances are measured for every tile and heading at once. That is best on a small map, and
  /// the only way with teleporters or for a rule that reads the lengths of longer ways.
  bool has_whole_fields = false;

  bool has_live_walls = false;  ///< The state has its own copy of the grid.
  bool has_live_costs = false;
  bool has_occupancy = false;  ///< Ghosts take notice of one another.
  bool has_minds = false;      ///< Enemies keep what they know of the players.
  bool has_patience = false;
  bool homes_by_distance = false;

  constexpr Needs() = default;

  constexpr explicit Needs(const Setup& setup)
      : tiles(setup.board.grid.size()),
        blocks(Flood::blocks_for(setup.board.grid)),
        players(setup.rules.players > 1 ? setup.rules.players : 1),
        has_terrain(!setup.board.terrain.empty()),
        has_whole_fields(tiles <= most_for_fields),
        has_live_costs(!setup.board.has_fixed_walls),
        has_occupancy(setup.rules.ghosts_part),
        has_minds(players > 1 || setup.rules.fright_flees),
        has_patience(setup.rules.patience > 0),
        homes_by_distance(setup.rules.homing == Homing::shortest) {
    for (const Terrain& piece : setup.board.terrain) {
      has_doors = has_doors || piece.kind == TerrainKind::door;
      is_uneven = is_uneven || piece.kind != TerrainKind::door;
      has_whole_fields = has_whole_fields || piece.kind == TerrainKind::teleporter;
    }
    has_live_walls = has_live_costs || has_doors;
    for (const Character& character : setup.rules.cast) add(character);
  }

  constexpr void add(const Character& character) {
    ++ghosts;
    if (character.needs_distances()) {
      ++readers;
      has_whole_fields = has_whole_fields || !character.rule.reads.only_shortest;
    }
    has_occupancy = has_occupancy || character.is_solid;
    has_minds = has_minds || character.routine || character.sight > 0;
  }

  /// Returns whether a mover needs the code for keys, senses and patience.
  [[nodiscard]] constexpr bool has_hooks() const { return has_doors || has_minds || has_patience; }

  /// Returns enough targets for a pathfinder bound for each corner.
  [[nodiscard]] constexpr std::size_t hunters_targets() const { return readers < 4 ? readers : 4; }
};

/// Hands out the parts of a block in order. Without a block, it only measures them.
class BumpAllocator {
 public:
  constexpr explicit BumpAllocator(std::byte* block = nullptr) : block_(block) {}

  template <class T>
  constexpr std::span<T> take(std::size_t count) {
    static_assert(alignof(T) <= block_alignment);
    const std::size_t start = used_;
    used_ += (count * sizeof(T) + block_alignment - 1) / block_alignment * block_alignment;
    if (block_ == nullptr || count == 0) return {};
    return {std::launder(reinterpret_cast<T*>(block_ + start)), count};
  }

  [[nodiscard]] constexpr std::size_t bytes_used() const { return used_; }

 private:
  std::byte* block_;
  std::size_t used_ = 0;
};

template <class Parts>
constexpr std::size_t bytes_of(const Needs& needs) {
  BumpAllocator allocator;
  [[maybe_unused]] const Parts parts{needs, allocator};
  return allocator.bytes_used();
}

template <class Parts>
Parts lay_out(const Needs& needs, std::span<std::byte> block) {
  BumpAllocator allocator{block.data()};
  return Parts{needs, allocator};
}

/// Returns a hash of the board and the state's size, by which a state is known to fit a setup.
template <class State>
constexpr std::uint32_t signature_of(const Board& board, const Needs& needs) {
  const House& house = board.house;
  std::uint32_t hash = 0;
  const auto add = [&hash](auto... parts) {
    ((hash = Random{hash + static_cast<std::uint32_t>(parts)}()), ...);
  };
  add(bytes_of<State>(needs), needs.ghosts, needs.players, board.grid.width(), board.wrap,
      board.offscreen, house.gate.x, house.gate.y, house.inward, house.gate_offset, house.depth,
      house.bob, house.is_hidden, house.seats[0], house.seats[1], house.seats[2]);
  for (const Terrain& piece : board.terrain) {
    add(piece.kind, piece.tile.x, piece.tile.y, piece.other.x, piece.other.y, piece.way,
        piece.binds, piece.cost, piece.both_ways, piece.has_key);
  }
  for (const std::span<const std::uint8_t> bytes : {board.grid.bytes(), board.marks}) {
    // This is FNV-1a, over plain pointers to spare the compiler's limit on constant evaluation.
    for (const std::uint8_t *byte = bytes.data(), *end = byte + bytes.size(); byte != end; ++byte) {
      hash = (hash ^ *byte) * 16777619U;
    }
  }
  return hash;
}

template <class State>
constexpr std::uint32_t signature_of(const Setup& setup) {
  return signature_of<State>(setup.board, Needs{setup});
}

inline Status check_block(std::span<const std::byte> block, std::size_t bytes) {
  if (block.size() < bytes) return Status::too_little_memory;
  return reinterpret_cast<std::uintptr_t>(block.data()) % block_alignment == 0
             ? Status::ok
             : Status::misaligned_memory;
}

/// Checks a setup and the blocks for it.
template <class State, class Scratch>
Status check_all(const Setup& setup, std::span<const std::byte> state,
                 std::span<const std::byte> scratch) {
  const Needs needs{setup};
  Status status = validate(setup);
  if (status == Status::ok) status = check_block(state, bytes_of<State>(needs));
  if (status == Status::ok) status = check_block(scratch, bytes_of<Scratch>(needs));
  return status;
}

template <class T>
constexpr void fill(std::span<T> items, const T& value) {
  for (T& item : items) item = value;
}

}  // namespace detail
}  // namespace ghostwalk
