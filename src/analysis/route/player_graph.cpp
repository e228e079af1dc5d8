#include "analysis/route/player_graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <ghostwalk/board_graph.hpp>

#include "model/playfield.hpp"

namespace ghostwalk::routing {
namespace {

/// Returns the moves that take him from a pixel to the next tile in some direction.
int pixels_to_leave(Pixel pixel, Direction exit) {
  const int into = (is_horizontal(exit) ? pixel.x : pixel.y) % pixels_per_tile;
  return exit == Direction::up || exit == Direction::left ? into + 1 : pixels_per_tile - into;
}

/// He is always back on the centre line by the time that he enters a tile.
Pixel entry_pixel(Pose pose) {
  const Pixel centre = centre_of(pose.tile);
  const Direction back = opposite(pose.heading);
  return centre + (pixels_to_leave(centre, back) - 1) * step_of(back);
}

}  // namespace

/// Searches breadth first. A move into a shut door is kept until a round opens that door.
class PlayerGraph::Explorer {
 public:
  Explorer(PlayerGraph& graph, const Board& board)
      : graph_(graph),
        board_(board),
        terrain_(board.terrain.empty() ? 0 : board.grid.size()),
        ways_(board.grid, board.wrap, terrain_.empty() ? nullptr : terrain_.data()),
        is_door_(board.grid.size()) {
    BoardGraph::index(board.grid, board.terrain, terrain_);
    for (const Terrain& piece : board.terrain) {
      if (piece.kind == TerrainKind::door) is_door_[board.grid.index(piece.tile)] = true;
    }
    is_shut_ = is_door_;
    is_shut_[board.grid.index(tile_of(board.player_start))] = false;
  }

  void explore(std::span<const Tile> keys) {
    graph_.nodes_.push_back({{tile_of(board_.player_start), board_.player_facing}});
    for (Id next = start; next < graph_.nodes_.size();) {
      while (next < graph_.nodes_.size()) leave(next++);
      for (const Terrain& door : board_.terrain) {
        if (door.kind == TerrainKind::door && door.has_key && graph_.round_of(door.other) != none &&
            std::find(keys.begin(), keys.end(), door.other) != keys.end()) {
          is_shut_[board_.grid.index(door.tile)] = false;
        }
      }
      ++round_;
      for (const Step& step : std::exchange(held_up_, {})) take(step);
    }
  }

 private:
  struct Step {
    Id from;
    Tile onto;  ///< It differs from the end if it is a teleporter's pad.
    Pose end;
    std::uint32_t length;
  };

  void leave(Id from) {
    const Pose pose = graph_.nodes_[from].pose;
    const Pixel pixel = from == start ? board_.player_start : entry_pixel(pose);
    const Grid& grid = board_.grid;
    for (const Direction exit : ways_.exits(pose.tile, Actor::player)) {
      std::uint32_t length = from == start ? 1 : ways_.turns(pose.tile);
      if (!graph_.in_turns_) {
        length = static_cast<std::uint32_t>(pixels_to_leave(pixel, exit)) * ways_.turns(pose.tile);
        if (board_.offscreen > 0 && !grid.contains(pose.tile + step_of(exit))) {
          move_onto(from, {pose.tile, opposite(exit)}, length + 1);  // He turns back off screen.
          length += 2U * board_.offscreen * pixels_per_tile;
        }
      }
      move_onto(from, {grid.neighbour(pose.tile, exit), exit}, length);
    }
  }

  void move_onto(Id from, Pose pose, std::uint32_t length) {
    const Tile end = ways_.landing(pose.tile);
    take({from, pose.tile, {end, pose.heading}, length});
    // A pad is plain floor for as long as the far one is a shut door.
    if (end != pose.tile && is_door_[board_.grid.index(end)]) take({from, pose.tile, pose, length});
  }

  void take(const Step& step) {
    const std::size_t index = board_.grid.index(step.end.tile);
    if (is_shut_[index] || is_shut_[board_.grid.index(step.onto)]) return held_up_.push_back(step);
    Id& to = graph_.ids_[index][graph_.in_turns_ ? Direction::up : step.end.heading];
    if (to == none) {
      to = static_cast<Id>(graph_.nodes_.size());
      graph_.nodes_.push_back({step.end, round_});
    }
    graph_.edges_.push_back({step.from, to, step.length});
    graph_.longest_edge_ = std::max(graph_.longest_edge_, step.length);
  }

  PlayerGraph& graph_;
  const Board& board_;
  std::vector<TerrainTile> terrain_;
  BoardGraph ways_;
  std::vector<bool> is_door_, is_shut_;
  std::vector<Step> held_up_;
  std::uint32_t round_ = 0;
};

PlayerGraph::PlayerGraph(const Board& board, bool in_turns, std::span<const Tile> keys)
    : grid_(board.grid), in_turns_(in_turns), ids_(grid_.size(), {{none, none, none, none}}) {
  Explorer{*this, board}.explore(keys);
  std::stable_sort(edges_.begin(), edges_.end(), [](Edge a, Edge b) { return a.to < b.to; });
  first_edge_.resize(nodes_.size() + 1);
  for (const Edge& edge : edges_) ++first_edge_[edge.to + 1];
  std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
}

double PlayerGraph::bytes_for(const Grid& grid, bool in_turns) {
  std::size_t words = 0;
  for_each_open_tile(grid, [&](Tile, std::size_t index) {
    const std::size_t exits = grid.exits_at(index).count();
    words += (in_turns ? 1 : exits) * (sizeof(Node) + sizeof(Id) + exits * sizeof(Edge));
  });
  // The lists may have twice the room that they need.
  return 2.0 * static_cast<double>(words) +
         static_cast<double>(grid.size()) * (sizeof(ByDirection<Id>) + sizeof(TerrainTile));
}

PlayerGraph::Id PlayerGraph::nearest_to(Pose pose) const {
  if (!grid_.contains(pose.tile)) return none;
  const ByDirection<Id>& ids = entries(pose.tile);
  if (ids[pose.heading] != none) return ids[pose.heading];
  const Id first = *std::min_element(ids.values.begin(), ids.values.end());
  return first == none && pose.tile == nodes_[start].pose.tile ? start : first;
}

std::uint32_t PlayerGraph::round_of(Tile tile) const {
  if (tile == nodes_[start].pose.tile) return 0;
  const ByDirection<Id>& ids = entries(tile);
  const Id first = *std::min_element(ids.values.begin(), ids.values.end());
  return first == none ? none : nodes_[first].round;
}

std::vector<Tile> keys_of(const Board& board) {
  std::vector<Tile> keys;
  for (const Terrain& door : board.terrain) {
    if (door.kind == TerrainKind::door && door.has_key &&
        std::find(keys.begin(), keys.end(), door.other) == keys.end()) {
      keys.push_back(door.other);
    }
  }
  return keys;
}

}  // namespace ghostwalk::routing
