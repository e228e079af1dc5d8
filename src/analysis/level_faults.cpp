#include "analysis/level_faults.hpp"

#include <algorithm>
#include <utility>

#include "analysis/guard_faults.hpp"
#include "analysis/poses.hpp"
#include "analysis/pursuit/explorer.hpp"
#include "analysis/terrain_faults.hpp"

namespace ghostwalk {
namespace {

/// Tiles that are off the playfield and not wall, and that touch.
struct Pocket {
  std::size_t tiles = 0;  ///< The open ones.
  std::size_t items = 0;
  std::optional<Tile> first_item;
  std::optional<Tile> first_house;  ///< The first that is drawn as the inside of a house.
  std::optional<Tile> first_door;
  std::vector<Tile> ghost_starts;
  bool has_way_out = false;  ///< A door with the playfield beside it.
};

class Inspector {
 public:
  Inspector(const Level& level, const Scenario& scenario, Findings& findings)
      : maze_(level.maze),
        grid_(level.playfield.grid()),
        level_(level),
        scenario_(scenario),
        findings_(findings) {}

  void inspect_pockets() {
    std::vector<bool> seen(maze_.cells.size());
    for (int y = 0; y < maze_.height; ++y) {
      for (int x = 0; x < maze_.width; ++x) {
        if (is_in_pocket({x, y}) && !seen[maze_.index({x, y})]) inspect(explore({x, y}, seen));
      }
    }
  }

  void inspect_edges() {
    std::vector<bool> is_short(static_cast<std::size_t>(maze_.height));
    for (std::size_t row = 0; row < maze_.row_lengths.size(); ++row) {
      const Tile end{maze_.width - 1, static_cast<int>(row)};
      const int length = maze_.row_lengths[row];
      // A tunnel that is drawn in spaces loses them too, and is none the worse.
      is_short[row] =
          length < maze_.width && grid_.is_open(end) && !grid_.exits(end).has(Direction::right);
      if (!is_short[row]) continue;
      add({"short-row",
           "this row stops after " + std::to_string(length) + " of " + std::to_string(maze_.width) +
               " tiles, so the playfield runs on to the edge.",
           {length, end.y}});
    }
    if (maze_.wrap == Wrap::none) return;
    for (const Direction outward : tie_order) {
      for (const Tile mouth : one_sided_mouths(outward)) {
        if (mouth.x == maze_.width - 1 && is_short[static_cast<std::size_t>(mouth.y)]) continue;
        add({"one-sided-tunnel",
             "this gap in the edge faces a closed tile at " +
                 to_text(grid_.neighbour(mouth, outward)) + ".",
             mouth});
      }
    }
  }

  /// A nook is no fault if it holds a teleporter or the goal, or if it is a place to hide from
  /// guards.
  void inspect_dead_ends() {
    const Setup& setup = scenario_.setup();
    const std::span<const Character> cast = setup.rules.cast;
    if (!cast.empty() && !has_hunter(setup.rules)) return;
    std::vector<bool> is_way_out(grid_.size());
    if (const std::optional<Tile> goal = level_.exit(); goal && grid_.contains(*goal)) {
      is_way_out[grid_.index(*goal)] = true;
    }
    for (const Terrain& piece : setup.board.terrain) {
      if (piece.kind != TerrainKind::teleporter) continue;
      is_way_out[grid_.index(piece.tile)] = true;
      if (piece.both_ways) is_way_out[grid_.index(piece.other)] = true;
    }
    for_each_open_tile(grid_, [&](Tile tile, std::size_t index) {
      if (grid_.exits_at(index).count() != 1 || is_way_out[index]) return;
      add(mendable({"dead-end", "a player cannot get out of this dead end past a ghost.", tile},
                   {{"dead-ends"}}));
    });
  }

  /// Starts that the level gives by number may be anywhere.
  void inspect_starts() {
    // Clang 14 crashes if these are made inside the conditional.
    constexpr Kind sealed{"sealed-start"};
    constexpr Kind in_wall{"start-in-wall"};
    for (const auto& [name, tile] : scenario_.misplaced_starts()) {
      const bool is_pocket = grid_.contains(tile) && is_open(maze_.at(tile));
      add({is_pocket ? sealed : in_wall,
           name + " starts at " + to_text(tile) + ", which is " +
               (is_pocket ? "sealed off" : "not open") + ".",
           {std::clamp(tile.x, 0, maze_.width - 1), std::clamp(tile.y, 0, maze_.height - 1)}});
    }
  }

  void inspect_twins() {
    const Setup& setup = scenario_.setup();
    if (setup.rules.ghosts_part) return;
    const std::vector<std::string> names = scenario_.ghost_names();
    std::vector<std::size_t> kinds;  // The first ghost of each.
    std::vector<bool> is_reported(names.size());
    for (std::size_t ghost = 0; ghost < names.size(); ++ghost) {
      const auto twin = std::find_if(kinds.begin(), kinds.end(), [&](std::size_t other) {
        return are_twins(setup.rules.cast[other], setup.rules.cast[ghost]);
      });
      if (twin == kinds.end()) {
        if (may_merge(setup.rules.cast[ghost])) kinds.push_back(ghost);
      } else if (!is_reported[*twin]) {
        is_reported[*twin] = true;
        if (is_random(setup.rules.cast[ghost])) continue;
        add({"ghosts-merge",
             names[*twin] + " and " + names[ghost] +
                 " have one rule, target and corner, so once they are in step on a tile only "
                 "fright parts them.",
             setup.board.house.gate,
             {},
             {{"rules", "fair"}, {"whim", "N"}}});
      }
    }
  }

  std::optional<Error> inspect_homing(const Work& work) {
    const Setup& setup = scenario_.setup();
    const bool is_greedy = setup.rules.homing == Homing::greedy;
    const auto is_energizer = [](std::uint8_t marks) { return (marks & mark::energizer) != 0; };
    // The shortest way fails only where there is no way back.
    const bool may_be_cut_off =
        has_one_way_moves(setup.board, Actor::enemy) && has_hunter(setup.rules) &&
        std::any_of(setup.board.marks.begin(), setup.board.marks.end(), is_energizer);
    if (!is_greedy && !may_be_cut_off) return std::nullopt;
    const LoneGhost eyes = *find_lone_ghost("eyes", scenario_.setup());
    const Tile gate = eyes.setup.board.house.gate;
    const Result<Verdict> verdict = check_tile(eyes.setup, eyes.hunter, gate, {}, {}, work);
    if (!verdict && verdict.error().code != ErrorCode::out_of_memory) return verdict.error();
    if (!verdict) {
      add({"not-checked",
           "whether eaten ghosts get home: " + verdict.error().message,
           gate,
           {},
           verdict.error().remedies});
      return std::nullopt;
    }
    if (!verdict->witness) return std::nullopt;
    Finding finding{"eyes-never-home",
                    "from " + std::to_string(verdict->escapes) + " of " +
                        std::to_string(verdict->starts) +
                        " starts an eaten ghost never reaches the house at " + to_text(gate) +
                        ". From here it goes round a loop of " +
                        std::to_string(verdict->witness->trap_size) + " steps.",
                    verdict->witness->start.tile, options_for(eyes.name, *verdict)};
    if (is_greedy) finding.remedies = {{"homing", "shortest"}};
    for (const GhostState& state : verdict->witness->trap) finding.loop.push_back(state.tile);
    add(mendable(std::move(finding)));
    return std::nullopt;
  }

 private:
  void add(Finding finding) { findings_.add(std::move(finding)); }

  [[nodiscard]] bool is_in_pocket(Tile tile) const {
    return grid_.contains(tile) && maze_.at(tile) != Cell::wall && !grid_.is_open(tile);
  }

  [[nodiscard]] Pocket explore(Tile first, std::vector<bool>& seen) const {
    Pocket pocket;
    seen[maze_.index(first)] = true;
    std::vector<Tile> tiles{first};
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const Tile tile = tiles[i];
      note(tile, pocket);
      for (const Direction way : tie_order) {
        const Tile next = tile + step_of(way);
        pocket.has_way_out =
            pocket.has_way_out || (maze_.at(tile) == Cell::door && grid_.is_open(next));
        if (!is_in_pocket(next) || seen[maze_.index(next)]) continue;
        seen[maze_.index(next)] = true;
        tiles.push_back(next);
      }
    }
    return pocket;
  }

  void note(Tile tile, Pocket& pocket) const {
    const Cell cell = maze_.at(tile);
    const auto keep_first = [&](std::optional<Tile>& first) {
      if (!first || maze_.index(tile) < maze_.index(*first)) first = tile;
    };
    pocket.tiles += is_open(cell) ? 1U : 0U;
    if (cell == Cell::house) keep_first(pocket.first_house);
    if (cell == Cell::door) keep_first(pocket.first_door);
    if (with_starts_[maze_.index(tile)] == Cell::ghost_start) pocket.ghost_starts.push_back(tile);
    if (cell != Cell::dot && cell != Cell::energizer) return;
    ++pocket.items;
    keep_first(pocket.first_item);
  }

  void inspect(const Pocket& pocket) {
    if (pocket.first_item) add(items_out_of_reach(*pocket.first_item, pocket.items));
    const Board& board = scenario_.setup().board;
    const bool is_house = pocket.first_house || (pocket.first_door && !pocket.ghost_starts.empty());
    if (is_house && (!pocket.has_way_out || board.house.is_hidden)) {
      add({"sealed-house", "ghosts cannot get in or out of this house.",
           pocket.first_door ? *pocket.first_door : *pocket.first_house});
    }
    if (is_house) return;
    const Tile player = tile_of(board.player_start);
    const bool is_the_real_maze = with_starts_[maze_.index(player)] == Cell::player_start &&
                                  pocket.tiles > level_.playfield.census().tiles &&
                                  (pocket.items > 0 || !pocket.ghost_starts.empty());
    if (is_the_real_maze && !std::exchange(is_player_sealed_, true)) {
      add(mendable({"sealed-start",
                    "the player starts in a pocket that is sealed off from most of the maze.",
                    player}));
    }
    for (const Tile start : pocket.ghost_starts) {
      add(mendable({"sealed-start", "this ghost starts where it cannot reach the player.", start}));
    }
  }

  /// Returns the gaps one tile wide, in an edge that is mostly wall.
  [[nodiscard]] std::vector<Tile> one_sided_mouths(Direction outward) const {
    const Offset along = step_of(is_horizontal(outward) ? Direction::down : Direction::right);
    const Tile first{outward == Direction::right ? maze_.width - 1 : 0,
                     outward == Direction::down ? maze_.height - 1 : 0};
    std::vector<Tile> mouths;
    int open_less_closed = 0;
    for (Tile tile = first; grid_.contains(tile); tile = tile + along) {
      open_less_closed += grid_.is_open(tile) ? 1 : -1;
      if (grid_.is_open(tile) && !grid_.is_open(tile + along) &&
          !grid_.is_open(tile + -1 * along) && !grid_.is_open(grid_.neighbour(tile, outward))) {
        mouths.push_back(tile);
      }
    }
    return open_less_closed < 0 ? mouths : std::vector<Tile>{};
  }

  static bool may_merge(const Character& ghost) {
    return ghost.is_hunter() && !ghost.is_solid && ghost.whim == 0 &&
           ghost.scatter != Scatter::random_corner;
  }

  static bool are_twins(const Character& a, const Character& b) {
    return may_merge(b) && a.rule == b.rule && a.target == b.target && a.context == b.context &&
           a.corner == b.corner && a.scatter == b.scatter && a.leads == b.leads &&
           a.speed == b.speed;
  }

  /// Returns whether a ghost has any random choice, with the player on his start.
  [[nodiscard]] bool is_random(const Character& ghost) const {
    const Setup& setup = scenario_.setup();
    const Hunter hunter{ghost};
    pursuit::Explorer explorer{{setup, hunter, std::make_shared<const Poses>(setup.board), {}}};
    const pursuit::Graph& graph =
        *explorer.explore({tile_of(setup.board.player_start)}, pursuit::OnCapture::pass_through);
    return graph.edges.size() > graph.size();
  }

  const Maze& maze_;
  const Grid& grid_;
  const Level& level_;
  const Scenario& scenario_;
  Findings& findings_;
  std::vector<Cell> with_starts_ = maze_.cells_with_starts();
  bool is_player_sealed_ = false;
};

}  // namespace

std::vector<OptionValue> options_for(const std::string& ghost, const Verdict& verdict) {
  const Witness& witness = *verdict.witness;
  std::vector<OptionValue> options{
      {"ghost", ghost}, {"player", to_text(verdict.player)}, {"from", to_text(witness.start)}};
  if (witness.leader_start) options.push_back({"leader", to_text(*witness.leader_start)});
  return options;
}

bool has_hunter(const Rules& rules) {
  return std::any_of(rules.cast.begin(), rules.cast.end(),
                     [](const Character& each) { return each.is_hunter(); });
}

Result<Findings> find_level_faults(const Level& level, const Scenario& scenario, const Work& work,
                                   std::vector<Dismissal> ignored) {
  if (std::optional<Error> error = check_setup(scenario.setup())) return *error;
  ignored.insert(ignored.end(), level.dismissed().begin(), level.dismissed().end());
  Findings findings{std::move(ignored)};
  Inspector inspector{level, scenario, findings};
  inspector.inspect_starts();
  inspector.inspect_pockets();
  if (std::optional<Error> error = inspector.inspect_homing(work)) return *error;
  inspector.inspect_edges();
  inspector.inspect_twins();
  inspector.inspect_dead_ends();
  find_terrain_faults(level, scenario.setup(), findings, work);
  find_guard_faults(level, scenario, findings);
  return findings;
}

}  // namespace ghostwalk
