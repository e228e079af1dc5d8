// Converts between the C interface's structs and the runtime's. Values out of range pass through
// unchanged, for the runtime to refuse.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include <ghostwalk/ghostwalk.h>
#include <ghostwalk/ghostwalk.hpp>

#include "model/settings_table.hpp"

namespace ghostwalk::capi {

static_assert(GW_BAD_ROUTE == static_cast<int>(Status::bad_route) &&
              GW_PATIENCE_ENDED == static_cast<int>(EventKind::patience_ended) &&
              GW_DOOR == static_cast<int>(TerrainKind::door) &&
              GW_BINDS_ENEMIES == static_cast<int>(Binds::enemies) &&
              GW_RETURNING == static_cast<int>(Alert::returning) &&
              GW_ENTERING == static_cast<int>(Activity::entering) &&
              GW_GAIT_ENERGIZED_PLAYER == static_cast<int>(Gait::energized_player) &&
              GW_GHOST_START == mark::ghost_start);

// Lists of tiles and of terrain are viewed in place, so they must lie alike in both languages.
static_assert(sizeof(gw_point) == sizeof(Tile) && offsetof(gw_point, y) == offsetof(Tile, y));
#define LIES_ALIKE(field) (offsetof(gw_terrain, field) == offsetof(Terrain, field))
static_assert(sizeof(gw_terrain) == sizeof(Terrain) && LIES_ALIKE(kind) && LIES_ALIKE(tile) &&
              LIES_ALIKE(other) && LIES_ALIKE(way) && LIES_ALIKE(binds) && LIES_ALIKE(cost) &&
              LIES_ALIKE(both_ways) && LIES_ALIKE(has_key));
#undef LIES_ALIKE

/// Views a list of points or of terrain as the other language has it. A null list is empty.
template <class To, class From>
constexpr std::span<const To> viewed_as(const From* items, std::size_t count) {
  if (count == 0 || items == nullptr) return {};
  return {reinterpret_cast<const To*>(items), count};
}

constexpr gw_status to_c(Status status) {
  return static_cast<gw_status>(status);
}

/// Returns an enumerator's value as C has it.
constexpr std::uint8_t code(auto value) {
  return static_cast<std::uint8_t>(value);
}

constexpr gw_point to_c(Tile tile) {
  return {tile.x, tile.y};
}

constexpr gw_point to_c(Pixel pixel) {
  return {pixel.x, pixel.y};
}

constexpr Tile tile_from(gw_point point) {
  return {point.x, point.y};
}

constexpr Pose pose_from(gw_point tile, gw_direction heading) {
  return {tile_from(tile), Direction{heading}};
}

template <class Entries>
constexpr const typename Entries::value_type* find(const Entries& entries, const char* name) {
  for (const auto& entry : entries) {
    if (name != nullptr && std::string_view{entry.name} == name) return &entry;
  }
  return nullptr;
}

/// Copies a setting, or all of a struct's settings, from C to the runtime or the other way.
template <class To, class From>
constexpr void convert(To& to, const From& from) {
  if constexpr (std::is_scalar_v<To>) {
    to = static_cast<To>(from);
  } else if constexpr (requires { std::size(to); }) {
    static_assert(sizeof to / sizeof to[0] == sizeof from / sizeof from[0]);
    for (std::size_t i = 0; i < std::size(to); ++i) convert(to[i], from[i]);
  } else if constexpr (requires { to.x; }) {
    to = {from.x, from.y};
  } else if constexpr (requires { to.rate; }) {
    to = {from.rate, from.pattern};
  } else if constexpr (requires { to.mode; }) {
    to.frames = from.frames;
    convert(to.mode, from.mode);
  } else if constexpr (requires { typename CStruct<From>; }) {
    for_each_c_field<From>([](auto, auto& c, auto& own) { convert(c, own); }, to, from);
  } else {
    for_each_c_field<To>([](auto, auto& c, auto& own) { convert(own, c); }, from, to);
  }
}

/// Returns a struct with the settings of `from`. Its pointers and spans are left to the caller.
template <class To>
constexpr To converted(const auto& from) {
  To to{};
  convert(to, from);
  return to;
}

constexpr gw_board to_c(const Board& board) {
  auto c = converted<gw_board>(board);
  c.width = board.grid.width();
  c.height = board.grid.height();
  c.tiles = board.grid.bytes().data();
  c.marks = board.marks.empty() ? nullptr : board.marks.data();
  c.terrain = viewed_as<gw_terrain>(board.terrain.data(), board.terrain.size()).data();
  c.terrain_count = static_cast<std::uint32_t>(board.terrain.size());
  return c;
}

constexpr Board board_from(const gw_board& c) {
  auto board = converted<Board>(c);
  if (c.tiles == nullptr || !is_valid_size(c.width, c.height)) return board;
  const std::size_t size = survey_bytes(c.width, c.height) / 2;
  board.grid = *Grid::over(c.width, c.height, {c.tiles, size});
  if (c.marks != nullptr) board.marks = {c.marks, size};
  board.terrain = viewed_as<Terrain>(c.terrain, c.terrain_count);
  return board;
}

/// C knows a target, a rule and a routine only by name, so those must be a built-in ghost's.
constexpr gw_character to_c(const Character& character) {
  auto c = converted<gw_character>(character);
  c.name = character.name;
  c.reads_distances = character.needs_distances();  // A C rule in its place is then given them.
  c.has_start = character.start.has_value();
  c.start = to_c(character.start.value_or(Pose{}).tile);
  c.start_heading = code(character.start.value_or(Pose{}).heading);
  c.route = viewed_as<gw_point>(character.route.data(), character.route.size()).data();
  c.route_count = static_cast<std::uint32_t>(character.route.size());
  c.reads_players = character.routine && character.routine->reads.players;
  return c;
}

constexpr gw_stage to_c(const Stage& stage) {
  return converted<gw_stage>(stage);
}

/// The caller has converted the cast and the stages.
constexpr gw_rules to_c(const Rules& rules, const gw_character* cast, const gw_stage* stages) {
  auto c = converted<gw_rules>(rules);
  c.cast = cast;
  c.stages = stages;
  c.rom = rules.rom.empty() ? nullptr : rules.rom.data();
  c.cast_count = static_cast<std::uint32_t>(rules.cast.size());
  c.stage_count = static_cast<std::uint32_t>(rules.stages.size());
  return c;
}

/// Returns the rules without their cast and stages.
constexpr Rules settings_from(const gw_rules& c) {
  auto rules = converted<Rules>(c);
  if (c.players == 0) rules.players = 1;
  if (c.rom != nullptr) rules.rom = {c.rom, rom_bytes};
  return rules;
}

}  // namespace ghostwalk::capi
