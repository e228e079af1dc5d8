// What a game lists for a package: rows of 32-bit numbers, and the names of their values.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include <ghostwalk/targets.hpp>

namespace ghostwalk::bindings {

inline constexpr std::int32_t none = -1;

/// The type of an action's argument, or of a record's field.
struct Type {
  /// "integer", "count", "bits", "flag", "position", or the name of an enumeration. A position is
  /// in eighths of a tile from the maze's corner, so that the middle of tile 0 is 4. A package
  /// gives it in tiles, and takes an argument of `t` tiles as floor(8 t), which is on tile
  /// floor(t).
  std::string_view name{};
  std::int32_t least = INT32_MIN;
  std::int32_t most = INT32_MAX;
  std::span<const std::string_view> values{};  ///< An enumeration's, from 0.
  bool is_optional = false;                    ///< Then `none` stands for no value.

  [[nodiscard]] constexpr Type optional() const { return {name, none, most, values, true}; }
};

constexpr Type enumeration(std::string_view name, std::span<const std::string_view> values) {
  return {name, 0, static_cast<std::int32_t>(values.size()) - 1, values};
}

template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> names(Names... each) {
  return {each...};
}

// Each of these is in the order of the runtime's own enumeration, if it has one.
inline constexpr auto directions = names("up", "left", "down", "right");
inline constexpr auto modes = names("chase", "scatter", "frightened");
inline constexpr auto statuses = names("playing", "caught", "cleared");
inline constexpr auto activities = names("maze", "home", "leaving", "eyes", "entering");
inline constexpr auto alerts = names("patrol", "chase", "search", "return");
inline constexpr auto cells = names("wall", "door", "house", "floor", "dot", "energizer");
inline constexpr auto event_kinds =
    names("dot_eaten", "energizer_eaten", "ghost_eaten", "caught", "cleared", "mode_changed",
          "left_house", "revived", "door_opened", "alert_changed", "patience_ended");

namespace types {
inline constexpr Type integer{"integer", -max_target, max_target};
inline constexpr Type count{"count", 0};
inline constexpr Type bits{"bits"};
inline constexpr Type flag{"flag", 0, 1};
inline constexpr Type position{"position", -max_target, max_target};
inline constexpr Type direction = enumeration("direction", directions);
inline constexpr Type mode = enumeration("mode", modes);
inline constexpr Type status = enumeration("status", statuses);
inline constexpr Type activity = enumeration("activity", activities);
inline constexpr Type alert = enumeration("alert", alerts);
inline constexpr Type cell = enumeration("cell", cells);
inline constexpr Type event_kind = enumeration("event_kind", event_kinds);
}  // namespace types

inline constexpr std::array enumerations{types::direction, types::mode,  types::status,
                                         types::activity,  types::alert, types::cell,
                                         types::event_kind};

struct Field {
  std::string_view name{};
  Type type{};
  std::string_view help{};
};

struct Record {
  std::string_view name;
  std::span<const Field> fields;
};

inline constexpr auto summary_fields = std::to_array<Field>({
    {"status", types::status, "Whether the game goes on. A game in turns always does."},
    {"mode", types::mode, "What the ghosts are doing."},
    {"frame", types::count, "Frames played in this life, in real time."},
    {"level", types::count, "The row of the tables of speeds and times, from 1."},
    {"items_eaten", types::count, "Dots and energizers eaten on this level."},
    {"items_left", types::count, "Dots and energizers that are left."},
    {"fright_frames", types::count, "Frames of fright that are left."},
    {"ghost_being_eaten", types::count.optional(), "The ghost for which play has paused."},
    {"width", types::count, "Tiles."},
    {"height", types::count, "Tiles."},
    {"ghost_count", types::count, "The size of the cast."},
    {"player_count", types::count, "How many players the game has room for."},
});

inline constexpr auto ghost_fields = std::to_array<Field>({
    {"x", types::position, "Its middle, in tiles."},
    {"y", types::position, "Its middle, in tiles."},
    {"tile_x", types::integer, "The tile that it is on."},
    {"tile_y", types::integer, "The tile that it is on."},
    {"heading", types::direction, "The way that it faces."},
    {"activity", types::activity, "Where it is in its round of the maze and the house."},
    {"is_frightened", types::flag, "Whether it is frightened."},
    {"is_flashing", types::flag, "Whether it is white, as fright runs out."},
    {"alert", types::alert.optional(), "What an enemy with sight is doing."},
    {"sees", types::count, "Bit p is set while it sees player p."},
});

inline constexpr auto player_fields = std::to_array<Field>({
    {"x", types::position, "His middle, in tiles."},
    {"y", types::position, "His middle, in tiles."},
    {"tile_x", types::integer, "The tile that he is on."},
    {"tile_y", types::integer, "The tile that he is on."},
    {"facing", types::direction, "The way that he faces."},
    {"is_playing", types::flag, "Whether he is in the game, and not caught."},
});

inline constexpr auto event_fields = std::to_array<Field>({
    {"kind", types::event_kind, "What happened."},
    {"tile_x", types::integer, "The ghost's tile, or else the player's."},
    {"tile_y", types::integer, "The ghost's tile, or else the player's."},
    {"ghost", types::count.optional(), "Its place in the cast, if the event is a ghost's."},
    {"player", types::count.optional(), "His number, if the event is a player's."},
});

inline constexpr auto tile_fields = std::to_array<Field>({
    {"x", types::integer, "Tiles from the left."},
    {"y", types::integer, "Tiles from the top."},
});

inline constexpr auto move_fields = std::to_array<Field>({
    {"tile_x", types::integer, "Where it ends, through any tunnel or teleporter."},
    {"tile_y", types::integer, "Where it ends, through any tunnel or teleporter."},
    {"turns", types::count, "The turns that it takes."},
});

inline constexpr auto cell_fields =
    std::to_array<Field>({{"cell", types::cell, "What is on the tile."}});

inline constexpr auto records = std::to_array<Record>({{"summary", summary_fields},
                                                       {"ghost", ghost_fields},
                                                       {"player", player_fields},
                                                       {"event", event_fields},
                                                       {"tile", tile_fields},
                                                       {"move", move_fields},
                                                       {"cell", cell_fields}});

}  // namespace ghostwalk::bindings
