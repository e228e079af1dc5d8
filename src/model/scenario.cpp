#include "model/scenario.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <ghostwalk/built_in_ghosts.hpp>
#include <ghostwalk/survey.hpp>

#include "model/built_in.hpp"
#include "model/settings.hpp"
#include "model/text.hpp"

namespace ghostwalk {
namespace {

template <class Entries>
std::optional<typename Entries::value_type> find_in(const Entries& entries, std::string_view name) {
  for (const auto& entry : entries) {
    if (entry.name == lower_case(trim(name))) return entry;
  }
  return std::nullopt;
}

template <class Entries>
std::string list_of(const Entries& entries) {
  std::string list;
  for (const auto& entry : entries) list.append(list.empty() ? "" : ", ").append(entry.name);
  return list;
}

Board board_of(const Level& level, std::span<std::uint8_t> storage,
               std::span<const Terrain> terrain) {
  const Maze& maze = level.maze;
  const std::vector<Cell> cells = maze.cells_with_starts();
  // Unreachable tiles are closed, but they may be a house's inside.
  const Board board = *survey(
      maze.width, maze.height, level.playfield.wrap(), storage,
      [&](Tile tile) {
        const Cell cell = cells[maze.index(tile)];
        return is_open(cell) && !level.playfield.grid().is_open(tile) ? Cell::house : cell;
      },
      terrain);
  for (Tile tile; level.playfield.census().unreachable > 0 && tile.y < maze.height; ++tile.y) {
    for (tile.x = 0; tile.x < maze.width; ++tile.x) {
      if (is_open(maze.at(tile)) && !board.grid.is_open(tile)) board.grid.seal(storage, tile);
    }
  }
  for (const NamedStart& start : maze.starts) {
    if (!board.grid.is_open(start.tile)) continue;
    if (maze.at(start.tile) == Cell::dot) marks_of(board, storage, start.tile) |= mark::dot;
    if (maze.at(start.tile) == Cell::energizer) {
      marks_of(board, storage, start.tile) |= mark::energizer;
    }
  }
  return board;
}

/// Returns whether a built-in level has been redrawn with a start of its own, or a wall on its own.
bool overrules_start(const Maze& maze, const Board& board) {
  const Pixel start = board.player_start;
  return std::find(maze.cells.begin(), maze.cells.end(), Cell::player_start) != maze.cells.end() ||
         !board.grid.is_open(tile_of(start)) || !board.grid.is_open(tile_of(start + Offset{4, 0}));
}

bool are_alike(const Character& a, const Character& b) {
  bool is_alike = std::string_view{a.name} == b.name && a.route.empty() && b.route.empty();
  for_each_setting(
      [&](const char*, auto first, auto second) { is_alike = is_alike && first == second; }, a, b);
  return is_alike;
}

Preset preset_of(const Maze& maze, const Overrides& overrides) {
  if (overrides.preset) return *overrides.preset;
  if (maze.settings) return maze.settings->preset;
  return maze.built_in != nullptr ? *maze.built_in->preset : presets[0];
}

/// Returns the preset's rules, with a level file's plain settings and the user's walk.
Rules rules_of(const Maze& maze, const Overrides& overrides) {
  const Preset preset = preset_of(maze, overrides);
  Rules rules = maze.settings ? maze.settings->rules_under(preset) : *preset.rules;
  if (maze.settings && maze.settings->format == 1) rules.patience = 0;
  rules.patience = overrides.patience.value_or(rules.patience);
  rules.fright_flees = overrides.fright_flees.value_or(rules.fright_flees);
  rules.players = overrides.players.value_or(rules.players);
  // The even walk hides what a source or a turn rule does, so half a walk varies the arcade's.
  if (is_bare(maze, overrides) && (overrides.draws || overrides.turn)) rules.fright = arcade_fright;
  rules.fright = {overrides.draws.value_or(rules.fright.draws),
                  overrides.turn.value_or(rules.fright.turn)};
  return rules;
}

}  // namespace

Scenario::Scenario(const Level& level, Overrides overrides)
    : storage_(survey_bytes(level.maze.width, level.maze.height)),
      terrain_(level.playfield.terrain().begin(), level.playfield.terrain().end()),
      rom_(std::move(overrides.rom)),
      rules_name_(preset_of(level.maze, overrides).name),
      setup_{board_of(level, storage_, terrain_), rules_of(level.maze, overrides)} {
  const BuiltInLevel* const built_in = level.maze.built_in;
  if (built_in != nullptr && (built_in->script == nullptr || !overrides.preset)) {
    const Board surveyed = setup_.board;
    built_in->arrange(setup_, storage_);
    script_ = built_in->script;
    if (overrules_start(level.maze, setup_.board)) {
      setup_.board.player_start = surveyed.player_start;
      setup_.board.player_facing = surveyed.player_facing;
    }
  }
  if (level.maze.settings) {
    keep_own_cast_and_stages(*level.maze.settings);
    arrange_board(*level.maze.settings);
  }
  const bool is_usual_cast = !overrides.cast && cast_.empty();
  if (overrides.cast) cast_ = *std::move(overrides.cast);
  if (is_usual_cast) cast_.assign(setup_.rules.cast.begin(), setup_.rules.cast.end());
  place_actors(level.maze, is_usual_cast);
  if (is_usual_cast) add_drawn_guards(level.maze);
  keep_routes(level.maze);
  give_beats();

  for (Character& character : cast_) character.whim = overrides.whim.value_or(character.whim);
  Rules& rules = setup_.rules;
  rules.homing = overrides.homing.value_or(rules.homing);
  rules.cast = cast_;
  rules.rom = rom_;
}

void Scenario::keep_own_cast_and_stages(const LevelSettings& settings) {
  const Rules& base = *settings.preset.rules;
  if (!std::equal(settings.stages.begin(), settings.stages.end(), base.stages.begin(),
                  base.stages.end())) {
    stages_ = settings.stages;
  }
  if (!stages_.empty()) setup_.rules.stages = stages_;
  cast_ = settings.cast;
  if (cast_.empty() ||
      !std::equal(cast_.begin(), cast_.end(), base.cast.begin(), base.cast.end(), are_alike)) {
    return;
  }
  cast_.assign(setup_.rules.cast.begin(), setup_.rules.cast.end());
  for (std::size_t i = 0; i < std::min(cast_.size(), settings.cast.size()); ++i) {
    cast_[i].start = settings.cast[i].start;
  }
}

void Scenario::arrange_board(const LevelSettings& settings) {
  Board& board = setup_.board;
  board.player_start = board.player_start + settings.player_offset;
  board.player_facing = settings.player_facing.value_or(board.player_facing);
  for (const Tile tile : settings.other_starts) {
    if (board.grid.is_open(tile)) board.grid.add_other_start(storage_, tile);
  }
  board.house = settings.house.value_or(board.house);
  board.corners = settings.corners.value_or(board.corners);
  board.offscreen = settings.offscreen;
  if (settings.slow) {
    for (std::uint8_t& marks : std::span{storage_}.subspan(board.grid.size())) {
      marks &= static_cast<std::uint8_t>(~mark::slow);
    }
    for (const Tile tile : *settings.slow) marks_of(board, storage_, tile) |= mark::slow;
  }
  for (const auto& [tile, exit] : settings.no_turn) {
    marks_of(board, storage_, tile) |= static_cast<std::uint8_t>(Exits{}.with(exit).mask());
  }
}

void Scenario::place_actors(const Maze& maze, bool fills_starts) {
  const Board& board = setup_.board;
  // The cast goes round again until every start that the designer drew has a ghost.
  std::size_t starts = 0;
  for (const std::uint8_t marks : board.marks) starts += (marks & mark::ghost_start) != 0 ? 1 : 0;
  for (std::size_t i = 0; fills_starts && cast_.size() < std::min(starts, max_ghosts); ++i) {
    cast_.push_back(cast_[i]);
  }

  for (const auto& [actor, tile] : maze.starts) {
    if (!maze.contains(tile) || maze.at(tile) == Cell::wall ||
        (actor == "player" && !board.grid.is_open(tile))) {
      misplaced_starts_.emplace_back(actor, tile);
    }
    const auto is_waiting = [&name = actor](const Character& each) {
      return each.name == name && !each.start;
    };
    const auto ghost = std::find_if(cast_.begin(), cast_.end(), is_waiting);
    if (ghost == cast_.end() || !board.grid.is_open(tile)) continue;
    ghost->start = Pose{tile};
    marks_of(board, storage_, tile) &= static_cast<std::uint8_t>(~mark::ghost_start);
  }
  for (Character& ghost : cast_) {
    if (!ghost.start || board.grid.is_open(ghost.start->tile)) continue;
    const Tile tile = ghost.start->tile;
    if (!maze.contains(tile) || maze.at(tile) != Cell::house) {
      misplaced_starts_.emplace_back(ghost.name, tile);
    }
    ghost.start.reset();
  }
}

std::vector<std::string> Scenario::ghost_names() const {
  std::map<std::string, std::size_t> seen;
  std::vector<std::string> names;
  names.reserve(cast_.size());
  for (const Character& character : cast_) {
    const std::size_t count = ++seen[character.name];
    names.push_back(character.name + (count > 1 ? "_" + std::to_string(count) : ""));
  }
  return names;
}

Maze spelt_out(Maze maze) {
  if (maze.built_in == nullptr) return maze;
  const Scenario scenario{*make_level("", maze)};
  const auto& [board, rules] = scenario.setup();
  const Tile start = tile_of(board.player_start);
  const std::optional<Preset> preset = find_preset(scenario.rules_name());
  LevelSettings settings{.preset = preset.value_or(presets[0]),
                         .rules = rules,
                         .player_offset = board.player_start - centre_of(start),
                         .player_facing = board.player_facing,
                         .corners = board.corners,
                         .offscreen = board.offscreen,
                         .no_turn = no_turn_of(board)};
  settings.rules.cast = settings.preset.rules->cast;
  settings.rules.rom = {};
  if (!preset) {
    settings.cast.assign(rules.cast.begin(), rules.cast.end());
    settings.stages.assign(rules.stages.begin(), rules.stages.end());
  }
  maze.built_in = nullptr;
  maze.starts = {{"player", start}};
  maze.settings = std::make_shared<const LevelSettings>(std::move(settings));
  return maze;
}

std::vector<Pose> no_turn_of(const Board& board) {
  std::vector<Pose> barred;
  for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
    for (const Direction exit : Exits::from_mask(board.marks_at(tile))) {
      barred.push_back({tile, exit});
    }
  });
  return barred;
}

std::optional<Preset> find_preset(std::string_view name) {
  return find_in(presets, name);
}

std::optional<Character> find_character(std::string_view name) {
  return find_in(built_in_ghosts, name);
}

std::string list_presets() {
  return list_of(presets);
}

std::string list_characters() {
  return list_of(built_in_ghosts);
}

Result<std::vector<Character>> parse_cast(std::string_view list) {
  std::vector<Character> cast;
  for (const std::string_view item : split_list(list)) {
    const std::size_t star = item.find('*');
    const std::optional<Character> character = find_character(item.substr(0, star));
    const std::optional<std::size_t> count =
        star == std::string_view::npos ? 1 : parse_number<std::size_t>(trim(item.substr(star + 1)));
    if (!character || count.value_or(0) == 0) {
      return Error{ErrorCode::bad_argument, "'" + std::string{item} + "' is not one of " +
                                                list_characters() +
                                                ", or one with a count, as in 'phantom*3'."};
    }
    if (*count > max_ghosts - cast.size()) {
      return Error{ErrorCode::too_large,
                   "that is over " + std::to_string(max_ghosts) + " ghosts. Name fewer."};
    }
    cast.insert(cast.end(), *count, *character);
  }
  return cast;
}

bool is_bare(const Maze& maze, const Overrides& overrides) {
  return !overrides.preset && !maze.settings && maze.built_in == nullptr;
}

Frightened walk_of(const Maze& maze, const Overrides& overrides) {
  return rules_of(maze, overrides).fright;
}

}  // namespace ghostwalk
