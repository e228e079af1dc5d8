#include "read/level_file.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "model/errors.hpp"
#include "model/settings.hpp"
#include "read/interpret.hpp"
#include "read/level_cast.hpp"
#include "read/level_document.hpp"
#include "read/level_terrain.hpp"
#include "read/maze_file.hpp"
#include "read/toml_values.hpp"

namespace ghostwalk {
namespace {

using toml_values::Faults;
using toml_values::Keys;

/// Refuses what format 1 did not have, so that a file which opens here opens in an older release.
void refuse_later_keys(Faults& faults, const toml::table& root) {
  const auto refuse = [&](const toml::node* node, std::initializer_list<std::string_view> keys) {
    if (node == nullptr || !node->is_table()) return;
    for (const auto& [key, value] : *node->as_table()) {
      if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) continue;
      faults.fail(key.source(), "'" + std::string{key.str()} + "' " + std::string{needs_format_2});
    }
  };
  refuse(&root, {"one_way", "teleporter", "cost", "door", "goal", "check"});
  refuse(root.get("player"), {"others"});
  refuse(root.get("settings"), {"fright", "players", "switch_margin", "patience"});
  if (const toml::array* const cast = root.get_as<toml::array>("ghost")) {
    for (const toml::node& ghost : *cast) {
      refuse(&ghost, {"prey", "speed", "route", "patrol", "pause", "sight", "cone", "search"});
    }
  }
}

int read_format(Faults& faults, Keys& keys, const toml::table& root) {
  const toml::node* const format = keys.find("format");
  if (format == nullptr) {
    faults.fail(root.source(),
                "a level file must give its version. Put 'format = 2' on the first line.");
    return level_format;
  }
  const std::int64_t version = format->value_exact<std::int64_t>().value_or(0);
  if (version < 1) faults.expected(*format, "1 or 2");
  if (version > level_format) {
    faults.fail(format->source(),
                "this is format " + std::to_string(version) +
                    ", and this Ghostwalk reads only formats 1 and 2. Use a later release.");
  }
  if (version == 1) refuse_later_keys(faults, root);
  return version == 1 ? 1 : level_format;
}

ReadOptions read_options_in(Faults& faults, Keys& keys) {
  ReadOptions options;
  for (const ReadOption& option : read_options) {
    std::string key{option.name};
    std::replace(key.begin(), key.end(), '-', '_');
    const toml::node* const node = keys.find(key);
    if (node == nullptr) continue;
    if (key == "floor" && options.walls) {
      faults.fail(node->source(), "walls and floor are opposites. Keep one of them.");
    }
    if (const auto error = set_option(options, option.name, option_text(faults, *node))) {
      faults.fail(node->source(), error->message);
    }
  }
  return options;
}

Result<Maze> read_inline_maze(Faults& faults, const toml::node& node, const ReadOptions& options) {
  std::string text;
  toml_values::read(faults, node, text);
  // Its places become those in the level file, where it ends on the closing quotes' line.
  const auto breaks = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
  const std::size_t last_line = node.source().end.line;
  const bool is_as_typed = last_line >= node.source().begin.line + breaks;
  const auto move = [&](std::size_t& line) {
    line = line > 0 && is_as_typed ? line + last_line - breaks - 1 : 0;
  };
  Result<Maze> maze = read_maze(text, "maze.txt", options);
  if (!maze) {
    Error error = maze.error();
    move(error.place.line);
    return error;
  }
  move(maze->origin.line);
  for (std::size_t& line : maze->row_lines) move(line);
  return maze;
}

Result<Maze> read_linked_maze(Faults& faults, const toml::node& node, const ReadOptions& options,
                              const OpenFile& open) {
  std::string path;
  toml_values::read(faults, node, path);
  if (faults.first) return *faults.first;
  const std::string folder = path.substr(0, path.rfind('/') + 1);
  const Result<std::string> content = open(path);
  if (content && is_level_file(*content, path)) {
    faults.fail(node.source(), "that is a level file too. Name the maze itself.");
    return *faults.first;
  }
  Result<Maze> maze =
      content ? read_maze(*content, path, options,
                          [&](const std::string& inner) {
                            return open(inner.starts_with('/') ? inner : folder + inner);
                          })
              : content.error();
  if (!maze) {
    return caused_by(path, maze.error(), {node.source().begin.line, node.source().begin.column});
  }
  maze->file = path;
  return maze;
}

/// `read` gives the maze if there is no level file, but only settings to lay over it.
Result<Maze> read_maze_table(Faults& faults, const toml::node& table, const ReadOptions& flags,
                             std::vector<std::string> terrain_lists, const OpenFile& open,
                             const ReadMaze& read) {
  Keys keys{faults, table};
  const toml::node* const text = read ? nullptr : keys.find("text");
  const toml::node* const file = read ? nullptr : keys.find("file");
  ReadOptions options = with_options(read_options_in(faults, keys), flags.given);
  options.terrain_lists = std::move(terrain_lists);
  options.is_pinned = !read;
  keys.finish();
  if (!read && (text == nullptr) == (file == nullptr)) {
    faults.fail(table.source(), "a maze is either a text or a file. Give one of those keys.");
  }
  if (faults.first) return *faults.first;
  if (read) return read(options);
  Result<Maze> maze = text != nullptr ? read_inline_maze(faults, *text, options)
                                      : read_linked_maze(faults, *file, options, open);
  if (!maze) return maze;
  // The file's own options need not be given again.
  std::vector<OptionValue>& taken = maze->reading.options;
  taken.erase(taken.begin(), taken.begin() + std::ssize(options.given) - std::ssize(flags.given));
  return maze;
}

void read_board(Faults& faults, Keys& keys, const Maze& maze, LevelSettings& settings) {
  keys.limit("offscreen", 0, 8);
  keys("corners", settings.corners);
  keys("offscreen", settings.offscreen);
  keys("slow", settings.slow);
  keys("no_turn", settings.no_turn);
  const auto check = [&](const char* key, std::size_t i, Tile tile) {
    const toml::node* const list = faults.first ? nullptr : keys.find(key);
    if (list != nullptr) check_inside(faults, (*list->as_array())[i], maze, tile);
  };
  for (std::size_t i = 0; settings.slow && i < settings.slow->size(); ++i) {
    check("slow", i, (*settings.slow)[i]);
  }
  for (std::size_t i = 0; i < settings.no_turn.size(); ++i) {
    check("no_turn", i, settings.no_turn[i].tile);
  }
}

void read_player(Faults& faults, Keys& keys, Maze& maze, LevelSettings& settings) {
  std::optional<Tile> start;
  keys("start", start);
  Tile offset = start ? Tile{} : Tile{} + settings.player_offset;
  keys("offset", offset);
  keys("facing", settings.player_facing);
  if (const toml::node* const others = keys.find("others")) {
    for (const toml::node& each : faults.list_of(*others, 0, SIZE_MAX, "a list of tiles")) {
      settings.other_starts.push_back(read_open_tile(faults, each, maze, "A player's start"));
    }
  }
  settings.player_offset = offset - Tile{};
  if (tile_of(centre_of({}) + settings.player_offset) != Tile{}) {
    faults.expected(*keys.find("offset"),
                    "pixels within the tile: -3 to 4 across, and -4 to 3 down");
  }
  if (!start) return;
  std::erase_if(maze.starts, [](const NamedStart& each) { return each.actor == "player"; });
  std::replace(maze.cells.begin(), maze.cells.end(), Cell::player_start, Cell::floor);
  maze.starts.push_back({"player", *start});
}

void read_settings(Faults& faults, Keys& keys, Rules& rules) {
  keys.limit("players", 1, max_players);
  for_each_setting([&](const char* key, auto& value) { keys(key, value); }, rules);
  if (const toml::node* const node = keys.find("fright")) {
    toml_values::read_name(faults, *node, rules.fright_flees, fright_names);
  }
}

std::vector<Dismissal> read_dismissals(Faults& faults, const toml::node& node, const Maze& maze) {
  std::vector<Dismissal> all;
  const auto add = [&](const toml::node& item) {
    const Result<std::vector<Dismissal>> some = parse_dismissals(option_text(faults, item));
    if (!some) return faults.fail(item.source(), some.error().message);
    for (const Dismissal& each : *some) {
      if (each.tile) check_inside(faults, item, maze, *each.tile);
      all.push_back(each);
    }
  };
  const toml::array* const list = node.as_array();
  if (list == nullptr || list->is_homogeneous<std::int64_t>()) {
    add(node);
  } else {
    std::for_each(list->begin(), list->end(), add);
  }
  return all;
}

/// Reads the tables that say what the level is for, and not how it plays.
void read_aims(Faults& faults, const toml::table& root, const Maze& maze, LevelSettings& settings) {
  in_table(faults, root.get("goal"), [&](Keys& own) {
    if (const toml::node* const node = own.find("exit")) {
      settings.exit = read_open_tile(faults, *node, maze, "The exit");
    }
  });
  in_table(faults, root.get("check"), [&](Keys& own) {
    if (const toml::node* const node = own.find("ignore")) {
      settings.dismissed = read_dismissals(faults, *node, maze);
    }
  });
}

/// Returns what the tables start from: the settings that the maze came with, under the root's
/// rules.
LevelSettings first_settings(Faults& faults, const toml::table& root, const Maze& maze) {
  LevelSettings settings = maze.settings ? *maze.settings : LevelSettings{};
  if (const toml::node* const node = root.get("rules")) {
    const std::optional<Preset> preset = find_preset(node->value_or(std::string{}));
    if (!preset) faults.expected(*node, "one of " + list_presets() + ", in quotes");
    settings.rules = settings.rules_under(preset.value_or(settings.preset));
    settings.preset = preset.value_or(settings.preset);
  }
  if (root.contains("ghost")) settings.cast.clear();
  return settings;
}

Result<Maze> read_root(Faults& faults, toml::table root, const ReadOptions& flags,
                       const OpenFile& open, const ReadMaze& read = {}) {
  Keys keys{faults, root};
  const int file_format = read_format(faults, keys, root);
  // Settings are of the latest format, and a file of the first keeps its lack of patience.
  const int format = flags.settings.empty() ? file_format : level_format;
  std::vector<std::string> changes = flags.settings;
  if (format != file_format) changes.insert(changes.begin(), "settings.patience = 0");
  if (std::optional<Error> error = lay_over(root, changes)) return *error;
  constexpr std::array names{"rules",    "maze",  "player", "house", "board",
                             "settings", "ghost", "stage",  "goal",  "check"};
  for (const char* name : names) keys.find(name);
  for (const auto& kind : terrain_names) keys.find(kind.name);
  keys.finish();

  if (!root.contains("maze")) {
    faults.fail(root.source(), "there is no maze here. Add [maze], and under it a text or a file.");
  }
  if (faults.first) return *faults.first;
  TerrainReader terrain{faults, root};
  Result<Maze> maze =
      read_maze_table(faults, *root.get("maze"), flags, terrain.lists(), open, read);
  if (!maze) return maze;

  LevelSettings settings = first_settings(faults, root, *maze);
  settings.format = format;
  if (file_format == 1) maze->routes.clear();
  terrain.add_to(*maze);
  in_table(faults, root.get("player"),
           [&](Keys& own) { read_player(faults, own, *maze, settings); });
  in_table(faults, root.get("board"), [&](Keys& own) { read_board(faults, own, *maze, settings); });
  in_table(faults, root.get("settings"),
           [&](Keys& own) { read_settings(faults, own, settings.rules); });
  in_table(faults, root.get("house"), [&](Keys& own) {
    for_each_setting([&](const char* key, auto& value) { own(key, value); },
                     settings.house.emplace());
    own.finish();
    if (own.find("gate") == nullptr) {
      faults.fail(root.get("house")->source(), "a house needs a gate. Add gate = [x, y].");
    }
  });
  if (const toml::node* const node = root.get("stage")) {
    settings.stages = read_stages(faults, *node, settings.stages_in_play());
  }
  if (const toml::node* const node = root.get("ghost")) read_cast(faults, *node, *maze, settings);
  if (settings.rules.players > 1) {
    std::erase_if(maze->reading.notes,
                  [](const std::string& note) { return note.starts_with(spare_starts_note); });
  }
  read_aims(faults, root, *maze, settings);
  terrain.check_on_playfield(*maze);
  if (faults.first) return *faults.first;
  maze->settings = std::make_shared<const LevelSettings>(std::move(settings));
  return maze;
}

}  // namespace

Result<Maze> read_level_file(std::string_view text, const ReadOptions& flags,
                             const OpenFile& open) {
  Result<toml::table> root = parse_level_file(text);
  if (!root) return root.error();
  Faults faults;
  return read_root(faults, *std::move(root), flags, open);
}

Result<Maze> read_with_settings(const ReadOptions& flags, const ReadMaze& read) {
  Faults faults;
  return read_root(faults, toml::table{{"format", level_format}, {"maze", toml::table{}}}, flags,
                   open_nothing, read);
}

}  // namespace ghostwalk
