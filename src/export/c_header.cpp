#include "export/c_header.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include <fmt/ranges.h>

#include "model/c_structs.hpp"

namespace ghostwalk::render {
namespace {

/// Writes a line for each row of the maze, or for each part of a long one.
std::string byte_array(const std::string& name, std::span<const std::uint8_t> bytes,
                       std::size_t width) {
  std::string text = fmt::format("static const uint8_t {}[{}] = {{\n", name, bytes.size());
  for (; !bytes.empty(); bytes = bytes.subspan(width)) {
    for (std::size_t x = 0; x < width; x += 32) {
      text += fmt::format("  {},\n",
                          fmt::join(bytes.subspan(x, std::min<std::size_t>(32, width - x)), ","));
    }
  }
  return text + "};\n\n";
}

template <class Own>
std::string c_struct(const CStruct<Own>& c, const std::string& first_fields = "",
                     const std::string& last_fields = "");

template <class T>
std::string c_value(const T& value) {
  if constexpr (std::is_scalar_v<T>) {
    return fmt::format("{}", value);
  } else if constexpr (std::is_array_v<T>) {
    std::vector<std::string> items;
    for (const auto& item : value) items.push_back(c_value(item));
    return fmt::format("{{{}}}", fmt::join(items, ", "));
  } else if constexpr (std::is_same_v<T, gw_house>) {
    return c_struct<House>(value);
  } else {
    const auto& [first, second] = value;
    return fmt::format("{{{}, {}}}", first, second);
  }
}

/// Writes an initializer. The fields are those that come before the struct's settings, and after.
template <class Own>
std::string c_struct(const CStruct<Own>& c, const std::string& first_fields,
                     const std::string& last_fields) {
  std::string text = "{" + first_fields;
  const auto put = [&](const char* name, const auto& value) {
    const std::string field = fmt::format(" .{} = {},", name, c_value(value));
    const std::size_t column = text.size() - (text.rfind('\n') + 1);
    text += (column + field.size() > 90 ? "\n   " : "") + field;
  };
  for_each_c_field<Own>(put, c);
  return text + last_fields + " }";
}

/// Writes an array with a line for each item, or nothing if there are none, as C has no empty ones.
template <class Items, class Write>
std::string c_array(std::string_view type, const std::string& name, const Items& items,
                    Write write) {
  if (items.empty()) return "";
  std::string text = fmt::format("static const {} {}[{}] = {{\n", type, name, items.size());
  for (const auto& item : items) text += "  " + write(item) + ",\n";
  return text + "};\n\n";
}

std::string terrain_entry(const Terrain& piece) {
  constexpr std::array kinds{"GW_ONE_WAY", "GW_TELEPORTER", "GW_COST", "GW_DOOR"};
  return fmt::format("{{{}, {}, {}, {}, {}, {}, {}, {}}}", kinds.at(capi::code(piece.kind)),
                     c_value(piece.tile), c_value(piece.other), capi::code(piece.way),
                     capi::code(piece.binds), piece.cost, piece.both_ways, piece.has_key);
}

std::string character_entry(const gw_character& c, const std::string& route) {
  return c_struct<Character>(
      c,
      fmt::format(" .name = \"{}\", .target = NULL, .rule = NULL, .context = NULL,\n"
                  "    .start = {}, .start_heading = {}, .has_start = {},",
                  c.name, c_value(c.start), c.start_heading, c.has_start),
      fmt::format("\n    .route = {}, .routine = NULL, .route_count = {}, .reads_players = {},",
                  c.route_count > 0 ? route : "NULL", c.route_count, c.reads_players));
}

std::string board_entry(const Board& board, const std::string& name) {
  gw_board c = capi::to_c(board);
  c.has_fixed_walls = true;  // Otherwise the state would hold a copy of the tiles.
  return c_struct<Board>(
      c,
      fmt::format(" .width = {1}, .height = {2}, .tiles = {0}_tiles, .marks = {0}_marks,", name,
                  c.width, c.height),
      fmt::format("\n    .terrain = {}, .terrain_count = {},",
                  c.terrain_count > 0 ? name + "_terrain" : "NULL", c.terrain_count));
}

std::string rules_entry(const gw_rules& c, const std::string& name) {
  return c_struct<Rules>(c, fmt::format(" .cast = {0}_cast, .stages = {0}_stages, .rom = NULL,\n"
                                        "    .cast_count = {1}, .stage_count = {2},",
                                        name, c.cast_count, c.stage_count));
}

}  // namespace

std::string identifier_for(std::string_view name) {
  std::string identifier;
  // This takes the name's stem by hand, as WebAssembly has no std::filesystem.
  name.remove_prefix(name.rfind('/') + 1);
  if (const std::size_t dot = name.rfind('.'); dot != 0) name = name.substr(0, dot);
  for (const char byte : name.substr(0, 40)) {
    if (std::isalnum(static_cast<unsigned char>(byte)) != 0) {
      identifier += byte;
    } else if (!identifier.empty() && identifier.back() != '_') {
      identifier += '_';
    }
  }
  if (identifier.ends_with('_')) identifier.pop_back();
  if (identifier.empty()) return "level";
  // The interface has the names that start with gw.
  const bool is_free =
      std::isalpha(static_cast<unsigned char>(identifier[0])) != 0 && identifier != "gw";
  return is_free ? identifier : "level_" + identifier;
}

std::string c_header(const Setup& setup, std::optional<Tile> exit, const std::string& name) {
  const auto& [board, rules] = setup;
  const auto width = static_cast<std::size_t>(board.grid.width());
  std::string text = fmt::format(
      "/* Written by ghostwalk export. Give &{0}_setup to gw_world_start or gw_tiles_start. */\n"
      "#ifndef GHOSTWALK_LEVEL_{0}\n#define GHOSTWALK_LEVEL_{0}\n\n#include "
      "<ghostwalk/ghostwalk.h>\n\n",
      name);
  text += byte_array(name + "_tiles", board.grid.bytes(), width) +
          byte_array(name + "_marks", board.marks, width);
  text += c_array("gw_terrain", name + "_terrain", board.terrain, terrain_entry);
  const auto route_name = [&](const Character& ghost) {
    return fmt::format("{}_route_{}", name, &ghost - setup.rules.cast.data());
  };
  for (const Character& ghost : rules.cast) {
    text += c_array("gw_point", route_name(ghost), ghost.route, c_value<Tile>);
  }
  text += c_array("gw_character", name + "_cast", rules.cast, [&](const Character& ghost) {
    return character_entry(capi::to_c(ghost), route_name(ghost));
  });
  text += c_array("gw_stage", name + "_stages", rules.stages,
                  [](const Stage& stage) { return c_struct<Stage>(capi::to_c(stage)); });
  if (exit)
    text +=
        fmt::format("enum {{ {0}_exit_x = {1}, {0}_exit_y = {2} }};\n\n", name, exit->x, exit->y);
  return text + fmt::format(
                    "static const gw_setup {}_setup = {{\n  .board = {},\n"
                    "  .rules = {},\n}};\n\n#endif\n",
                    name, board_entry(board, name),
                    rules_entry(capi::to_c(rules, nullptr, nullptr), name));
}

}  // namespace ghostwalk::render
