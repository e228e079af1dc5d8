#include "analysis/reach.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

#include "analysis/pursuit/classes.hpp"
#include "analysis/pursuit/search.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t bytes_per_reach_state =
    250;  ///< With its edges, and its place in each table.
constexpr std::size_t keys_in_a_state = 32;

/// Numbers a board's keys, and makes the player's moves with some of them in hand. `holds(key)`
/// says which.
class Locks {
 public:
  Locks(const Board& board, const BoardGraph& graph) : graph_(graph) {
    for (const Terrain& piece : board.terrain) {
      if (piece.kind != TerrainKind::door || !piece.has_key) continue;
      const auto key = numbers_.try_emplace(graph.grid.index(piece.other), numbers_.size()).first;
      keys_of_[graph.grid.index(piece.tile)].push_back(key->second);
    }
  }

  [[nodiscard]] const BoardGraph& graph() const { return graph_; }
  [[nodiscard]] std::size_t keys() const { return numbers_.size(); }

  [[nodiscard]] std::optional<std::size_t> key_on(Tile tile) const {
    if (!graph_.is_key(tile)) return std::nullopt;
    return numbers_.at(graph_.grid.index(tile));
  }

  /// Any one of these opens the tile. There are none unless it is a door.
  [[nodiscard]] std::span<const std::size_t> keys_of(Tile tile) const {
    const auto found = keys_of_.find(graph_.grid.index(tile));
    return found == keys_of_.end() ? std::span<const std::size_t>{} : found->second;
  }

  /// Calls `arrive(tile)` for each of his moves, and `meet(door)` for each shut door that alters
  /// one.
  template <class Holds, class Arrive, class Meet>
  void for_each_move(Tile from, Holds holds, Arrive arrive, Meet meet) const {
    const auto is_shut = [&](Tile tile) {
      const std::span<const std::size_t> keys = keys_of(tile);
      if (keys.empty() || std::any_of(keys.begin(), keys.end(), holds)) return false;
      meet(tile);
      return true;
    };
    for (const Direction exit : graph_.exits(from, Actor::player)) {
      const Tile next = graph_.grid.neighbour(from, exit);
      const Tile landing = graph_.landing(next);
      if (!is_shut(next)) arrive(landing != next && is_shut(landing) ? next : landing);
    }
  }

 private:
  BoardGraph graph_;
  std::unordered_map<std::size_t, std::size_t> numbers_;               ///< By a key's tile.
  std::unordered_map<std::size_t, std::vector<std::size_t>> keys_of_;  ///< By a door's tile.
};

/// Lets him bring every key that he reaches to its doors, which is exact if he can always go back.
std::vector<bool> flood_with_keys(const Locks& locks, Tile start) {
  const Grid& grid = locks.graph().grid;
  std::vector<bool> reached(grid.size());
  std::vector<bool> held(locks.keys());
  std::vector<std::vector<Tile>> waiting(locks.keys());
  std::vector<Tile> open;
  const auto arrive = [&](Tile tile) {
    if (reached[grid.index(tile)]) return;
    reached[grid.index(tile)] = true;
    open.push_back(tile);
    if (const std::optional<std::size_t> key = locks.key_on(tile)) {
      held[*key] = true;
      open.insert(open.end(), waiting[*key].begin(), waiting[*key].end());
    }
  };
  for (arrive(start); !open.empty();) {
    const Tile tile = open.back();
    open.pop_back();
    const auto holds = [&](std::size_t key) -> bool { return held[key]; };
    locks.for_each_move(tile, holds, arrive, [&](Tile door) {
      for (const std::size_t key : locks.keys_of(door)) waiting[key].push_back(tile);
    });
  }
  return reached;
}

/// Searches the player's states. The search's `pose` is his tile's index, and its `leader` has a
/// bit for each key that he holds.
class KeySearch {
 public:
  KeySearch(const Board& board, const Locks& locks)
      : board_(board), locks_(locks), search_(static_cast<std::uint32_t>(board.grid.size())) {}

  /// Returns false if there are too many states. If `granted` is set, he starts with the keys on
  /// those tiles, and takes no others.
  bool run(std::size_t most_states, const std::vector<bool>* granted) {
    granted_.assign(granted == nullptr ? 0 : locks_.keys(), false);
    for (const Terrain& piece : board_.terrain) {
      if (granted == nullptr || piece.kind != TerrainKind::door || !piece.has_key) continue;
      granted_[*locks_.key_on(piece.other)] = (*granted)[board_.grid.index(piece.other)];
    }
    search_.clear();
    search_.reach(state_on(tile_of(board_.player_start), 0));
    return search_.run([&](pursuit::State state, const auto& add) {
      add(state, 1);  // He can wait, and a state with no edge would be taken for a capture.
      const auto arrive = [&](Tile tile) { add(state_on(tile, state.leader), 1); };
      for_each_move(state, arrive, [](Tile) {});
      return search_.graph().size() <= most_states;
    });
  }

  [[nodiscard]] std::vector<bool> tiles() const {
    std::vector<bool> reached(board_.grid.size());
    for (const pursuit::State& state : search_.graph().states) reached[state.pose] = true;
    return reached;
  }

  [[nodiscard]] std::vector<Trap> traps(std::optional<Tile> goal) const {
    const pursuit::Graph& graph = search_.graph();
    pursuit::Classes classes;
    classes.find(graph);
    std::vector<bool> can_take(locks_.keys());
    for (const pursuit::State& state : graph.states) {
      if (const std::optional<std::size_t> key = locks_.key_on(tile_in(state)))
        can_take[*key] = true;
    }
    std::vector<Trap> traps;
    std::unordered_map<std::uint32_t, std::size_t> trap_of_class;
    for (std::uint32_t number = 0; number < graph.size(); ++number) {
      if (!classes.is_in_trap(number)) continue;
      const Tile tile = tile_in(graph.states[number]);
      const auto [found, is_new] = trap_of_class.try_emplace(classes.of(number), traps.size());
      Trap& trap = is_new ? traps.emplace_back(Trap{tile}) : traps[found->second];
      ++trap.tiles;
      trap.items += (board_.marks_at(tile) & mark::item) != 0 ? 1U : 0U;
      trap.has_start = trap.has_start || tile == tile_of(board_.player_start);
      trap.has_goal = trap.has_goal || tile == goal;
      for_each_move(
          graph.states[number], [](Tile) {},
          [&](Tile door) {
            for (const std::size_t key : locks_.keys_of(door)) {
              if (can_take[key]) trap.shut_door = door;
            }
          });
    }
    return traps;
  }

 private:
  [[nodiscard]] pursuit::State state_on(Tile tile, std::uint32_t keys) const {
    const std::optional<std::size_t> key = granted_.empty() ? locks_.key_on(tile) : std::nullopt;
    return {static_cast<std::uint32_t>(board_.grid.index(tile)), keys | (key ? 1U << *key : 0U)};
  }

  [[nodiscard]] Tile tile_in(pursuit::State state) const {
    const auto index = static_cast<int>(state.pose);
    return {index % board_.grid.width(), index / board_.grid.width()};
  }

  template <class Arrive, class Meet>
  void for_each_move(pursuit::State state, Arrive arrive, Meet meet) const {
    const auto holds = [&](std::size_t key) -> bool {
      return granted_.empty() ? ((state.leader >> key) & 1U) != 0 : granted_[key];
    };
    locks_.for_each_move(tile_in(state), holds, arrive, meet);
  }

  const Board& board_;
  const Locks& locks_;
  pursuit::Search search_;
  std::vector<bool> granted_;  ///< By key. It is empty while his states hold the keys.
};

}  // namespace

bool has_one_way_moves(const Board& board, Actor actor) {
  const Binds spares_it = actor == Actor::player ? Binds::enemies : Binds::players;
  return std::any_of(board.terrain.begin(), board.terrain.end(), [&](const Terrain& piece) {
    return piece.kind == TerrainKind::teleporter ||
           (piece.kind == TerrainKind::one_way && piece.binds != spares_it);
  });
}

Reach::Reach(const Level& level, const Board& board, const Work& work)
    : graph_(level.playfield.graph()) {
  if (board.terrain.empty()) return;
  const Locks locks{board, graph()};
  reached_ = flood_with_keys(locks, tile_of(board.player_start));
  if (!has_one_way_moves(board, Actor::player)) return;

  // Where he cannot go back, the order in which he takes the keys matters.
  const std::size_t most_states = std::min(max_states, work.memory_limit / bytes_per_reach_state);
  KeySearch search{board, locks};
  is_exact_ = locks.keys() <= keys_in_a_state && search.run(most_states, nullptr);
  if (is_exact_) reached_ = search.tiles();
  if (is_exact_ || (locks.keys() > 0 && search.run(most_states, &reached_))) {
    traps_ = search.traps(level.exit());
  }
}

}  // namespace ghostwalk
