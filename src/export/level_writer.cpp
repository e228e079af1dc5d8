#include "export/level_writer.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

#include <fmt/format.h>

#include "model/names.hpp"
#include "model/settings.hpp"
#include "read/level_file.hpp"

namespace ghostwalk {
namespace {

template <std::integral Value>
std::string toml_of(Value value) {
  return fmt::format("{}", value);
}

template <class Enum>
requires std::is_enum_v<Enum> std::string toml_of(Enum value) {
  return fmt::format("\"{}\"", name_of(value, names_for(value)));
}

std::string toml_of(Tile tile) {
  return fmt::format("[{}, {}]", tile.x, tile.y);
}

std::string toml_of(Pose pose) {
  return fmt::format("[{}, {}, {}]", pose.tile.x, pose.tile.y, toml_of(pose.heading));
}

std::string toml_of(Phase phase) {
  return fmt::format("[{}, {}]", toml_of(phase.mode), phase.frames);
}

std::string toml_of(Speed speed) {
  if (speed.pattern != 0) return '"' + std::bitset<32>{speed.pattern}.to_string() + '"';
  // This finds the fewest decimals that read back as the same speed.
  double tiles = 0;
  for (int decimals = 0; speed_of(tiles) != speed; ++decimals) {
    const double scale = std::pow(10.0, decimals);
    tiles = std::round(scale * speed.rate / rate_per_tile_a_second) / scale;
  }
  return fmt::format("{}", tiles);
}

std::string toml_of(const Dismissal& dismissal) {
  return '"' + to_text(dismissal) + '"';
}

/// Writes a list, over several lines if it is long.
template <class Items>
std::string toml_list(const Items& items) {
  std::string list;
  std::size_t line_start = 0;
  for (const auto& item : items) {
    if (!list.empty()) list += list.size() - line_start > 60 ? ",\n  " : ", ";
    if (list.ends_with("\n  ")) line_start = list.size();
    list += toml_of(item);
  }
  return "[" + list + "]";
}

template <class T, std::size_t N>
std::string toml_of(const std::array<T, N>& items) {
  return toml_list(items);
}

std::string toml_of(const Schedule& schedule) {
  const auto* const endless =
      std::find_if(schedule.begin(), schedule.end(), [](Phase phase) { return phase.frames == 0; });
  return toml_list(std::span{schedule.begin(), endless == schedule.end() ? endless : endless + 1});
}

std::string toml_of(const Draws& draws) {
  const std::string_view name = name_of(draws, draws_names);
  return name.empty() ? toml_list(draws.odds.values) : fmt::format("\"{}\"", name);
}

std::string toml_text(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    const bool is_plain = (byte & 0xE0) != 0 && byte != '\x7F';
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += is_plain ? std::string{byte} : fmt::format("\\u{:04X}", int{byte});
  }
  return quoted + '"';
}

std::string toml_line(std::string_view key, const auto& value) {
  return fmt::format("{} = {}\n", key, toml_of(value));
}

std::string settings_table(const Rules& rules) {
  std::string text = "\n[settings]\n";
  for_each_setting([&](const char* key, const auto& value) { text += toml_line(key, value); },
                   rules);
  return text + fmt::format("fright = \"{}\"\n", name_of(rules.fright_flees, fright_names));
}

std::string ghost_table(const Character& ghost) {
  std::string text = fmt::format("\n[[ghost]]\nname = \"{}\"\n", ghost.name);
  // A guard has no use for a ghost's keys, nor a ghost for a guard's.
  constexpr std::array<std::string_view, 4> of_ghosts{"whim", "corner", "scatter", "leads"};
  constexpr std::array<std::string_view, 6> of_guards{"prey",  "patrol", "pause",
                                                      "sight", "cone",   "search"};
  const std::span<const std::string_view> unused =
      ghost.routine ? std::span<const std::string_view>{of_ghosts} : of_guards;
  const Character usual = find_character(ghost.name).value_or(Character{});
  const auto put = [&](const char* key, const auto& value, const auto& usual_value) {
    if (value != usual_value || std::find(unused.begin(), unused.end(), key) == unused.end()) {
      text += toml_line(key, value);
    }
  };
  for_each_setting(put, ghost, usual);
  return text;
}

/// Neighbours in the list that differ only in their tiles share a table.
std::string terrain_tables(std::span<const Terrain> terrain) {
  std::string text;
  for (std::size_t i = 0; i < terrain.size();) {
    Terrain piece = terrain[i];
    text += fmt::format("\n[[{}]]\n", name_of(piece.kind, terrain_names));
    if (piece.kind == TerrainKind::teleporter) {
      text += toml_line("from", piece.tile) + toml_line("to", piece.other) +
              toml_line("both_ways", piece.both_ways);
      ++i;
      continue;
    }
    std::vector<Tile> tiles;
    for (; i < terrain.size(); ++i) {
      piece.tile = terrain[i].tile;
      if (piece != terrain[i]) break;
      tiles.push_back(piece.tile);
    }
    text += fmt::format("tiles = {}\n", toml_list(tiles));
    if (piece.kind == TerrainKind::one_way) {
      text += toml_line("way", piece.way) + toml_line("binds", piece.binds);
    }
    if (piece.kind == TerrainKind::cost) text += toml_line("cost", piece.cost);
    if (piece.has_key) text += toml_line("key", piece.other);
  }
  return text;
}

std::string aims_tables(const Level& level) {
  std::string text;
  if (level.exit()) text += "\n[goal]\n" + toml_line("exit", *level.exit());
  if (!level.dismissed().empty()) {
    text += fmt::format("\n[check]\nignore = {}\n", toml_list(level.dismissed()));
  }
  return text;
}

std::string player_table(const Board& board) {
  const Tile player = tile_of(board.player_start);
  std::vector<Tile> others;
  for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
    if (board.grid.is_other_start(tile)) others.push_back(tile);
  });
  return fmt::format("\n[player]\nstart = {}\noffset = {}  # Pixels.\nfacing = {}\n",
                     toml_of(player), toml_of(Tile{} + (board.player_start - centre_of(player))),
                     toml_of(board.player_facing)) +
         (others.empty() ? "" : fmt::format("others = {}\n", toml_list(others)));
}

std::string stage_tables(std::span<const Stage> stages) {
  std::string text =
      "\n# Speeds are tiles a second, or which of every 32 ticks move a pixel. A second has 60 "
      "frames and\n"
      "# 120 ticks. Each stage is the one before, with its own changes. The last serves for all "
      "after.";
  for (std::size_t i = 0; i < stages.size(); ++i) {
    text += fmt::format("\n[[stage]]  # Level {}\n", i + 1);
    const auto put_change = [&](const char* key, const auto& value, const auto& before) {
      if (i == 0 || value != before) text += toml_line(key, value);
    };
    for_each_setting(put_change, stages[i], stages[i > 0 ? i - 1 : 0]);
  }
  return text;
}

std::string house_table(const House& house) {
  std::string text = "\n[house]\n";
  for_each_setting([&](const char* key, const auto& value) { text += toml_line(key, value); },
                   house);
  return text;
}

/// A guard with no start of its own faces its first move, so it is given none.
std::string ghost_places(const Character& ghost, std::optional<Pose> start) {
  std::string text;
  if (!ghost.route.empty()) {
    text = fmt::format("route = {}\n", toml_list(ghost.route));
    start = ghost.start;
  }
  return start ? text + toml_line("start", start->tile) + toml_line("heading", start->heading)
               : text;
}

std::string board_table(const Board& board) {
  std::vector<Tile> slow;
  for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
    if ((board.marks_at(tile) & mark::slow) != 0) slow.push_back(tile);
  });
  return fmt::format(
      "\n[board]\n# Top right, top left, bottom right, bottom left.\ncorners = {}\noffscreen = "
      "{}\nslow = {}\nno_turn = {}\n",
      toml_of(board.corners), board.offscreen, toml_list(slow), toml_list(no_turn_of(board)));
}

}  // namespace

std::string write_text_grid(const Level& level, bool with_starts) {
  constexpr std::string_view characters = "#-H_.oPG";  // They are in the order of Cell.
  const Maze& maze = level.maze;
  std::vector<Cell> cells = with_starts ? maze.cells_with_starts() : maze.cells;
  std::string text;
  text.reserve(cells.size() + static_cast<std::size_t>(maze.height));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_left_out =
        !with_starts && cells[i] >= Cell::player_start && level.playfield.grid().is_open_at(i);
    text += characters[static_cast<std::size_t>(is_left_out ? Cell::floor : cells[i])];
    if ((i + 1) % static_cast<std::size_t>(maze.width) == 0) text += '\n';
  }
  return text;
}

std::string write_linked_level_file(const Level& level, const Scenario& scenario,
                                    const std::string& path, bool has_cast) {
  std::string text =
      fmt::format("format = {}\nrules = \"{}\"\n\n[maze]\nfile = {}\n", level_format,
                  find_preset(scenario.rules_name()).value_or(presets[0]).name, toml_text(path));
  for (auto [key, value] : level.maze.reading.options) {
    std::replace(key.begin(), key.end(), '-', '_');
    text += fmt::format("{} = {}\n", key, toml_text(value));
  }
  const Rules& rules = scenario.setup().rules;
  text += settings_table(rules);
  for (const Character& ghost : rules.cast.first(has_cast ? rules.cast.size() : 0)) {
    text += ghost_table(ghost);
  }
  return text;
}

std::string write_level_settings(const Level& level) {
  const Scenario scenario{level};
  const Rules& rules = scenario.setup().rules;
  const LevelSettings own = level.maze.settings ? *level.maze.settings : LevelSettings{};
  std::string text = fmt::format("format = {}\nrules = \"{}\"\n", level_format, own.preset.name) +
                     terrain_tables(level.maze.terrain) + aims_tables(level) + "\n[player]\n" +
                     toml_line("offset", Tile{} + own.player_offset);
  if (own.player_facing) text += toml_line("facing", *own.player_facing);
  text += fmt::format("others = {}\n", toml_list(own.other_starts));
  if (own.house) text += house_table(*own.house);
  text += fmt::format("\n[board]\noffscreen = {}\nno_turn = {}\n", own.offscreen,
                      toml_list(own.no_turn));
  if (own.corners) text += toml_line("corners", *own.corners);
  if (own.slow) text += fmt::format("slow = {}\n", toml_list(*own.slow));
  text += settings_table(rules);
  // The routes that an editor drew are no part of a drawing, so their guards are written out.
  const bool has_drawn_guards =
      own.cast.empty() && std::any_of(rules.cast.begin(), rules.cast.end(), walks_a_route);
  for (const Character& ghost : has_drawn_guards ? rules.cast : own.cast) {
    text += ghost_table(ghost) + ghost_places(ghost, ghost.start);
  }
  return own.stages.empty() ? text : text + stage_tables(own.stages);
}

std::string write_open_level_file(const Level& level) {
  if (level.maze.built_in != nullptr) {
    return write_open_level_file(*make_level(level.name, spelt_out(level.maze)));
  }
  const Maze& maze = level.maze;
  std::string settings = write_level_settings(level);
  std::string text = write_text_grid(level);
  // A drawing cannot show both a start and the item under it.
  for (const auto& [actor, tile] : maze.starts) {
    if (actor != "player" || !maze.is_open_at(tile)) continue;
    if (maze.at(tile) != Cell::dot && maze.at(tile) != Cell::energizer) break;
    text[maze.index(tile) + static_cast<std::size_t>(tile.y)] =
        maze.at(tile) == Cell::dot ? '.' : 'o';
    constexpr std::string_view heading = "\n[player]\n";
    settings.insert(settings.find(heading) + heading.size(), toml_line("start", tile));
    break;
  }
  return fmt::format("{}\n[maze]\nwrap = \"{}\"\ntext = '''\n{}'''\n", settings,
                     maze.wrap ? name_of(*maze.wrap, wrap_names) : "auto", text);
}

std::string write_level_file(const Level& level, const Scenario& scenario) {
  const auto& [board, rules] = scenario.setup();
  std::string text =
      fmt::format("format = {}\nrules = \"{}\"\n\n[maze]\nwrap = {}\ntext = '''\n{}'''\n",
                  level_format, find_preset(scenario.rules_name()).value_or(presets[0]).name,
                  toml_of(board.wrap), write_text_grid(level, false));
  text += terrain_tables(level.maze.terrain) + aims_tables(level) + player_table(board) +
          house_table(board.house) + board_table(board) + settings_table(rules);
  assign_starts(board, rules.cast,
                [&, cast = rules.cast](std::size_t ghost, std::optional<Pose> start) {
                  text += ghost_table(cast[ghost]) + ghost_places(cast[ghost], start);
                });
  return text + stage_tables(rules.stages);
}

}  // namespace ghostwalk
