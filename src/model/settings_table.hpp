// The one table of settings. The level file's reader and writer, the conversions to and from C, and
// the C header's exporter all walk it, so a new setting needs only its two fields and a row here.
#pragma once

#include <type_traits>

#include <ghostwalk/ghostwalk.h>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

/// `rows` calls `in_file(key, field...)` for each key of a level file, and `in_c(name, c_field,
/// field...)` for each field of the C struct. The rows are in that struct's order, as C++ requires
/// of the designators in an exported header.
template <class Own>
struct SettingsTable;

#define C_ONLY(field, c_field) in_c(#c_field, c.c_field, each.field...)
#define FILE_ONLY(key, field) in_file(key, each.field...)
#define SETTING(key, field, c_field) FILE_ONLY(key, field), C_ONLY(field, c_field)

template <>
struct SettingsTable<Rules> {
  using C = gw_rules;
  static constexpr void rows(auto in_file, auto in_c, auto& c, auto&... each) {
    FILE_ONLY("rng", fright.draws);
    C_ONLY(fright.draws.odds.values, fright_odds);
    C_ONLY(fright.draws.cycles, fright_cycles);
    SETTING("turn", fright.turn, fright_turn);
    SETTING("draws_by_xorshift", draws_by_xorshift, draws_by_xorshift);
    SETTING("up_bug", aiming.up_bug, up_bug);
    SETTING("from_tile_ahead", aiming.from_tile_ahead, from_tile_ahead);
    SETTING("leader_ahead", aiming.leader_ahead, leader_ahead);
    SETTING("chases_at_eight", aiming.chases_at_eight, chases_at_eight);
    SETTING("flank_wraps", aiming.flank_wraps, flank_wraps);
    SETTING("obeys_no_turn", obeys_no_turn, obeys_no_turn);
    SETTING("ghosts_part", ghosts_part, ghosts_part);
    SETTING("contact", contact, contact);
    SETTING("homing", homing, homing);
    SETTING("plans_at_frame_end", plans_at_frame_end, plans_at_frame_end);
    SETTING("revived_wait", revived_wait, revived_wait);
    SETTING("recounts_after_death", recounts_after_death, recounts_after_death);
    SETTING("meal_pause", meal_pause, meal_pause);
    SETTING("dot_wait", dot_wait, dot_wait);
    SETTING("energizer_wait", energizer_wait, energizer_wait);
    C_ONLY(fright_flees, fright_flees);  // A file has it as a word, from `fright_names`.
    SETTING("players", players, players);
    SETTING("switch_margin", switch_margin, switch_margin);
    SETTING("patience", patience, patience);
  }
};

template <>
struct SettingsTable<Character> {
  using C = gw_character;
  static constexpr void rows(auto in_file, auto in_c, auto& c, auto&... each) {
    SETTING("whim", whim, whim);
    SETTING("corner", corner, corner);
    SETTING("scatter", scatter, scatter);
    SETTING("leads", leads, leads);
    SETTING("solid", is_solid, is_solid);
    C_ONLY(reads_distances, reads_distances);
    SETTING("prey", is_prey, is_prey);
    SETTING("patrol", patrol, patrol);
    SETTING("speed", speed, speed);
    SETTING("pause", pause, pause);
    SETTING("sight", sight, sight);
    SETTING("cone", cone, cone);
    SETTING("search", search, search);
  }
};

template <>
struct SettingsTable<Stage> {
  using C = gw_stage;
  static constexpr void rows(auto in_file, auto in_c, auto& c, auto&... each) {
    C_ONLY(speeds, speeds);
    FILE_ONLY("ghost_speed", speeds[GW_GAIT_GHOST]);
    FILE_ONLY("elroy_1_speed", speeds[GW_GAIT_ELROY_1]);
    FILE_ONLY("elroy_2_speed", speeds[GW_GAIT_ELROY_2]);
    FILE_ONLY("frightened_speed", speeds[GW_GAIT_FRIGHTENED]);
    FILE_ONLY("tunnel_speed", speeds[GW_GAIT_TUNNEL]);
    FILE_ONLY("eyes_speed", speeds[GW_GAIT_EYES]);
    FILE_ONLY("player_speed", speeds[GW_GAIT_PLAYER]);
    FILE_ONLY("energized_player_speed", speeds[GW_GAIT_ENERGIZED_PLAYER]);
    SETTING("schedule", schedule, schedule);
    SETTING("fright_ticks", fright_ticks, fright_ticks);
    SETTING("elroy_items", elroy_items, elroy_items);
    SETTING("release_items", release_items, release_items);
    SETTING("idle_frames", idle_frames, idle_frames);
    SETTING("slow_zones", has_slow_zones, has_slow_zones);
  }
};

template <>
struct SettingsTable<House> {
  using C = gw_house;
  static constexpr void rows(auto in_file, auto in_c, auto& c, auto&... each) {
    SETTING("gate", gate, gate);
    SETTING("inward", inward, inward);
    SETTING("gate_offset", gate_offset, gate_offset);
    SETTING("bob", bob, bob);
    SETTING("hidden", is_hidden, is_hidden);
    SETTING("depth", depth, depth);
    SETTING("seats", seats, seats);
  }
};

/// A level file gives a board as a drawing and changes to its survey, so it has no keys here.
template <>
struct SettingsTable<Board> {
  using C = gw_board;
  static constexpr void rows(auto, auto in_c, auto& c, auto&... each) {
    C_ONLY(player_start, player_start);
    C_ONLY(corners, corners);
    C_ONLY(house, house);
    C_ONLY(player_facing, player_facing);
    C_ONLY(wrap, wrap);
    C_ONLY(offscreen, offscreen);
    C_ONLY(has_fixed_walls, has_fixed_walls);
  }
};

#undef SETTING
#undef FILE_ONLY
#undef C_ONLY

template <class Own>
using CStruct = typename SettingsTable<Own>::C;

inline constexpr auto skip_row = [](const auto&...) {};

/// Calls `visit(key, field...)` for each key of a level file, with that field of each argument.
template <class Own>
void for_each_setting(auto visit, Own& first, auto&... others) {
  using Table = SettingsTable<std::remove_const_t<Own>>;
  const typename Table::C unused{};
  Table::rows(visit, skip_row, unused, first, others...);
}

/// Calls `visit(name, c_field, field...)` for each setting in `Own`'s C struct.
template <class Own>
constexpr void for_each_c_field(auto visit, auto& c, auto&... own) {
  SettingsTable<Own>::rows(skip_row, visit, c, own...);
}

}  // namespace ghostwalk
