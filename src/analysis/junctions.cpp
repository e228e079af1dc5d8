#include "analysis/junctions.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/dissection.hpp"
#include "analysis/parallel.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t junctions_per_task = 1024;
constexpr int square_side = 64;  ///< Tiles.
constexpr std::size_t tiles_per_scan = 1U << 18U;

/// Returns whether a tile has three or four exits. The constant has a bit for each mask.
constexpr bool is_junction(Exits exits) {
  return ((0b1110'1000'1000'0000U >> exits.mask()) & 1U) != 0;
}

}  // namespace

Junctions::Junctions(const Chain& chain) : chain_(chain), onward_(chain.memories()) {
  network_.shapes.resize(16);
  for (unsigned mask = 0; mask < 16; ++mask) make_shape(Exits::from_mask(mask));
  number_junctions();
  parallel_chunks(junctions_.size(), junctions_per_task,
                  [&](std::size_t begin, std::size_t end) { connect(begin, end); });
}

/// Returns a tile's transitions in the order of its edges, and records forced moves in `onward_`.
std::vector<Transition> Junctions::tabulate(Exits exits) {
  std::vector<Transition> rows;
  for (const Direction back : exits) {
    for (std::uint8_t memory = 0; memory < chain_.memories(); ++memory) {
      const Transition& row = rows.emplace_back(chain_.from({exits, opposite(back), memory}));
      Departure& onward = onward_[memory][exits.mask()][opposite(back)];
      onward = {opposite(back), memory, 1};
      for (const Direction exit : exits) {
        if (row.chances[exit] == 1 && !is_junction(exits)) onward = {exit, row.memory, 0};
      }
    }
  }
  return rows;
}

void Junctions::make_shape(Exits exits) {
  const std::vector<Transition> rows = tabulate(exits);
  const auto chance = [](const Transition& row, Departure departure) {
    return row.memory == departure.memory ? row.chances[departure.exit] : 0.0;
  };
  std::vector<Departure> outlets;
  for (const Direction exit : exits) {
    for (std::uint8_t memory = 0; memory < chain_.memories(); ++memory) {
      const auto takes_it = [&](const Transition& row) {
        return chance(row, {exit, memory, 0}) > 0;
      };
      const bool is_taken = std::any_of(rows.begin(), rows.end(), takes_it);
      ways_out_[exits.mask()].push_back(
          {{exit, memory, 0}, is_taken ? static_cast<std::uint32_t>(outlets.size()) : never});
      if (is_taken) outlets.push_back({exit, memory, 0});
    }
  }

  solver::Shape& shape = network_.shapes[exits.mask()];
  shape.inlets = static_cast<std::uint32_t>(rows.size());
  shape.outlets = static_cast<std::uint32_t>(outlets.size());
  for (const Transition& row : rows) {
    for (const Departure outlet : outlets) shape.chances.push_back(chance(row, outlet));
  }
}

void Junctions::number_junctions() {
  const Grid grid = chain_.grid();
  junctions_.resize(chain_.census().junctions + 1);
  std::size_t count = 0;
  const auto list_square = [&](int left, int top) {
    for (int y = top; y < std::min(top + square_side, grid.height()); ++y) {
      for (int x = left; x < std::min(left + square_side, grid.width()); ++x) {
        // Every tile is written and only a junction is kept, which is quicker than a branch.
        junctions_[count] = {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)};
        count += is_junction(grid.exits_at(grid.index({x, y}))) ? 1U : 0U;
      }
    }
  };
  // They are numbered square by square, so that neighbours in the maze are near in memory.
  for (int top = 0; top < grid.height(); top += square_side) {
    for (int left = 0; left < grid.width(); left += square_side) list_square(left, top);
  }
  if (count == 0) {
    for_each_open_tile(grid, [&](Tile tile, std::size_t index) {
      junctions_[0] = {static_cast<std::uint16_t>(tile.x), static_cast<std::uint16_t>(tile.y)};
      anchor_ = index;
    });
    count = 1;
  }
  junctions_.resize(count);

  const Dissection dissection{grid};
  block_of_tile_.resize(grid.size());
  network_.blocks.resize(count);
  std::uint32_t edges = 0;
  std::uint32_t outlets = 0;
  for (std::uint32_t block = 0; block < count; ++block) {
    const std::size_t tile = grid.index(junctions_[block].tile());
    const unsigned shape = grid.exits_at(tile).mask();
    block_of_tile_[tile] = block;
    network_.blocks[block] = {shape, edges, outlets, dissection.address(junctions_[block].tile())};
    edges += network_.shapes[shape].inlets;
    outlets += network_.shapes[shape].outlets;
  }
  network_.edges.resize(edges);
  returning_.resize(edges);
  network_.outlets.resize(outlets);
}

/// Walks many ghosts along their corridors, a step at a time for all. Following one to its end
/// would wait for each tile's exits in turn, and then mispredict the end.
class Junctions::Walk {
 public:
  struct Ghost {
    std::uint32_t index;  ///< The index of its tile.
    std::uint32_t label;  ///< The caller's own.
    std::uint32_t x;
    Departure move;  ///< Its next move or, once it has arrived, its last.
  };

  Walk(const Junctions& junctions, std::size_t most_ghosts)
      : junctions_(junctions), walking_(most_ghosts + 1), arrived_(most_ghosts + 1) {}

  void add(Tile tile, Departure move, std::uint32_t label, bool is_wanted = true) {
    walking_[count_] = {static_cast<std::uint32_t>(junctions_.chain_.grid().index(tile)), label,
                        static_cast<std::uint32_t>(tile.x), move};
    count_ += is_wanted ? 1U : 0U;
  }

  /// Returns the ghosts that have not yet reached a junction.
  [[nodiscard]] std::span<const Ghost> walking() const { return {walking_.data(), count_}; }

  /// Moves them all, and returns those that have just reached one.
  std::span<const Ghost> step() {
    const Grid grid = junctions_.chain_.grid();
    const std::size_t anchor = junctions_.anchor_;
    const auto* const onward = junctions_.onward_.data();
    const auto width = static_cast<std::uint32_t>(grid.width());
    const auto size = static_cast<std::uint32_t>(grid.size());
    const ByDirection<std::uint32_t> across{{0, 0 - 1U, 0, 1}};
    const ByDirection<std::uint32_t> ahead{{0 - width, 0 - 1U, width, 1}};
    for (Ghost& ghost : std::span{walking_}.first(count_)) {
      std::uint32_t x = ghost.x + across[ghost.move.exit];
      std::uint32_t index = ghost.index + ahead[ghost.move.exit];
      if (x >= width || index >= size) [[unlikely]] {
        const Tile far_side = grid.neighbour(
            {static_cast<int>(ghost.x), static_cast<int>(ghost.index / width)}, ghost.move.exit);
        x = static_cast<std::uint32_t>(far_side.x);
        index = static_cast<std::uint32_t>(grid.index(far_side));
      }
      ghost.x = x;
      ghost.index = index;
      // The anchor counts as a crossroads.
      const unsigned mask = index == anchor ? 15 : grid.exits_at(index).mask();
      ghost.move = onward[ghost.move.memory][mask][ghost.move.exit];
    }
    // Each is written to both lists and kept in one, which is quicker than a branch.
    Ghost* walking = walking_.data();
    Ghost* arrived = arrived_.data();
    for (const Ghost& each : this->walking()) {
      const std::size_t has_arrived = each.move.has_arrived;
      *walking = *arrived = each;
      arrived += has_arrived;
      walking += 1 - has_arrived;
    }
    count_ = static_cast<std::size_t>(walking - walking_.data());
    return {arrived_.data(), arrived};
  }

 private:
  const Junctions& junctions_;
  Buffer<Ghost> walking_;
  Buffer<Ghost> arrived_;
  std::size_t count_ = 0;
};

std::uint32_t Junctions::edge_into(std::size_t tile, Departure last_move) const {
  const unsigned port = chain_.grid().exits_at(tile).count_before(opposite(last_move.exit));
  return network_.blocks[block_of_tile_[tile]].first_edge + port * chain_.memories() +
         last_move.memory;
}

// A corridor never merges two ghosts' memories, so each edge is written by exactly one departure.
void Junctions::connect(std::size_t begin, std::size_t end) {
  // A ghost leaves by the reverse of each edge that enters, and is labelled with that edge.
  const std::uint32_t first_edge = network_.blocks[begin].first_edge;
  struct Origin {
    std::uint32_t block;
    std::uint32_t outlet;
  };
  Buffer<Origin> origins((end - begin) * 4 * chain_.memories());
  Walk walk{*this, origins.size()};
  std::uint32_t label = 0;
  for (auto block = static_cast<std::uint32_t>(begin); block < end; ++block) {
    const solver::Block entry = network_.blocks[block];
    for (const auto [move, outlet] : ways_out_[entry.shape]) {
      origins[label] = {block, outlet == never ? never : entry.first_outlet + outlet};
      walk.add(junctions_[block].tile(), move, label++);
    }
  }
  for (std::uint32_t steps = 1; !walk.walking().empty(); ++steps) {
    for (const Walk::Ghost& ghost : walk.step()) {
      const std::uint32_t edge = edge_into(ghost.index, ghost.move);
      const std::uint32_t to = block_of_tile_[ghost.index];
      const auto [from, outlet] = origins[ghost.label];
      returning_[first_edge + ghost.label] = edge - ghost.move.memory;
      network_.edges[edge] = {outlet == never ? to : from, steps};
      if (outlet != never) network_.outlets[outlet] = {edge, to};
    }
  }
}

Buffer<std::uint32_t> Junctions::first_arrivals(const Start& start) const {
  Buffer<std::uint32_t> ghosts(network_.edges.size());
  // An edge stands for as many states as it has steps.
  std::transform(network_.edges.begin(), network_.edges.end(), ghosts.begin(),
                 [&](const solver::Edge& edge) { return start ? 0 : edge.steps; });
  if (!start) return ghosts;
  // They set out from the tile behind, as the start may itself be a junction.
  Walk walk{*this, chain_.memories()};
  const Tile behind = chain_.grid().neighbour(start->tile, opposite(start->heading));
  for (std::uint8_t memory = 0; memory < chain_.memories(); ++memory) {
    walk.add(behind, {start->heading, memory, 0}, 0);
  }
  while (!walk.walking().empty()) {
    for (const Walk::Ghost& ghost : walk.step()) ++ghosts[edge_into(ghost.index, ghost.move)];
  }
  return ghosts;
}

void Junctions::spread(std::span<const double> traffic, std::size_t begin, std::size_t end,
                       Shares& shares) const {
  const Grid grid = chain_.grid();
  const std::uint8_t memories = chain_.memories();
  const auto traffic_from = [&](std::uint32_t first_edge) {
    const double* const edges = &traffic[first_edge];
    return std::accumulate(edges + 1, edges + memories, *edges);
  };
  Walk walk{*this, (end - begin) * 4};
  for (std::size_t block = begin; block < end; ++block) {
    const Tile tile = junctions_[block].tile();
    std::uint32_t inward = network_.blocks[block].first_edge;
    double share = 0;
    for (const Direction exit : grid.exits_at(grid.index(tile))) {
      share += traffic_from(inward);
      // Both ends know a corridor's total, so let one write it. A dead end is its own other end.
      walk.add(tile, {exit, 0, 0}, inward, inward <= returning_[inward]);
      inward += memories;
    }
    shares[grid.index(tile)] = share;
  }
  for (walk.step(); !walk.walking().empty(); walk.step()) {
    for (const Walk::Ghost& ghost : walk.walking()) {
      const double each_way =
          (traffic_from(ghost.label) + traffic_from(returning_[ghost.label])) / 2;
      shares[ghost.index] = each_way * grid.exits_at(ghost.index).count();
    }
  }
}

Shares Junctions::shares(std::span<const double> traffic) const {
  Shares shares(chain_.grid().size());
  parallel_chunks(shares.size(), tiles_per_scan, [&](std::size_t begin, std::size_t end) {
    std::fill(shares.data() + begin, shares.data() + end, 0);
  });
  parallel_chunks(junctions_.size(), junctions_per_task,
                  [&](std::size_t begin, std::size_t end) { spread(traffic, begin, end, shares); });
  return shares;
}

std::size_t Junctions::bytes() const {
  return bytes_in(junctions_) + bytes_in(block_of_tile_) + bytes_in(returning_) +
         bytes_in(network_.blocks) + bytes_in(network_.edges) + bytes_in(network_.outlets);
}

}  // namespace ghostwalk
