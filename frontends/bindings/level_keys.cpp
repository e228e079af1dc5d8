#include "bindings/level_keys.hpp"

#include <algorithm>
#include <type_traits>

#include "model/settings.hpp"

namespace ghostwalk::bindings {
namespace {

using commands::Option;
using commands::Options;
using commands::ValueType;

Option key(std::string name, ValueType type, std::string_view choices = {}) {
  return typed(type, {std::move(name), "", "", nullptr}, choices);
}

/// Returns the key that the reader reads into a value of this type.
template <class T>
Option key_for(std::string name, const T& value = {}) {
  if constexpr (std::is_same_v<T, bool>) {
    return key(std::move(name), ValueType::flag);
  } else if constexpr (std::is_integral_v<T>) {
    return key(std::move(name), ValueType::integer);
  } else if constexpr (std::is_enum_v<T>) {
    return key(std::move(name), ValueType::choice, list_names(names_for(value)));
  } else if constexpr (std::is_same_v<T, Tile>) {
    return key(std::move(name), ValueType::tile);
  } else if constexpr (std::is_same_v<T, Pose>) {
    return key(std::move(name), ValueType::pose);
  } else if constexpr (std::is_same_v<T, Speed>) {
    return key(std::move(name), ValueType::speed);
  } else if constexpr (std::is_same_v<T, Draws>) {
    return key(std::move(name), ValueType::draws, list_names(draws_names));
  } else if constexpr (std::is_same_v<T, Schedule::value_type>) {
    return key(std::move(name), ValueType::phase, list_names(phase_names));
  } else {
    Option item = key_for<typename T::value_type>(std::move(name));
    item.repeats = item.repeats || requires {
      value.size();
    };
    return item;
  }
}

/// Returns these keys, and then those that the table of settings has for `Own`.
template <class Own>
Options with_settings(Options keys = {}) {
  const Own own{};
  for_each_setting(
      [&](const char* name, const auto& value) { keys.push_back(key_for(name, value)); }, own);
  return keys;
}

Options maze_keys() {
  Options keys{key("text", ValueType::text), key("file", ValueType::text)};
  ReadOptions reading;
  add_reading_options(keys, reading);
  for (Option& each : keys) {
    std::replace(each.name.begin(), each.name.end(), '-', '_');
    each.set = nullptr;
    each.values = nullptr;
  }
  return keys;
}

Options on_tiles(Options keys) {
  keys.insert(keys.end(), {key_for<std::vector<Tile>>("tiles"), key("values", ValueType::list)});
  return keys;
}

}  // namespace

std::vector<LevelTable> level_tables() {
  const LevelSettings level;
  const Terrain piece{};
  Option ignore = key("ignore", ValueType::text);
  ignore.repeats = true;
  return {
      {"",
       "table",
       {key_for("format", level.format), key("rules", ValueType::choice, list_presets())}},
      {"maze", "table", maze_keys()},
      {"player",
       "table",
       {key_for<Tile>("start"), key_for<Tile>("offset"), key_for("facing", level.player_facing),
        key_for("others", level.other_starts)}},
      {"board",
       "table",
       {key_for("corners", level.corners), key_for("offscreen", level.offscreen),
        key_for("slow", level.slow), key_for("no_turn", level.no_turn)}},
      {"settings", "table",
       with_settings<Rules>({key("fright", ValueType::choice, list_names(fright_names))})},
      {"house", "table", with_settings<House>()},
      {"ghost", "tables",
       with_settings<Character>({key("name", ValueType::choice, list_characters()),
                                 key_for<Tile>("start"), key_for<Direction>("heading"),
                                 key("route", ValueType::route)})},
      {"stage", "either", with_settings<Stage>()},
      {"goal", "table", {key_for("exit", level.exit)}},
      {"check", "table", {ignore}},
      {"one_way", "tables", on_tiles({key_for("way", piece.way), key_for("binds", piece.binds)})},
      {"teleporter",
       "tables",
       {key_for<Tile>("from"), key_for<Tile>("to"), key_for("both_ways", piece.both_ways)}},
      {"cost", "tables", on_tiles({key_for("cost", piece.cost)})},
      {"door", "tables", on_tiles({key_for<Tile>("key")})}};
}

}  // namespace ghostwalk::bindings
