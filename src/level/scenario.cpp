#include "level/scenario.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <ghostwalk/classic.hpp>

#include "level/recipe.hpp"
#include "level/text.hpp"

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

Board board_of(const Level& level, std::span<std::uint8_t> storage) {
  // Unreachable tiles are closed, but they may be a house's inside.
  return *survey(
      level.maze.width, level.maze.height, level.playfield.wrap(), storage, [&](Tile tile) {
        const Cell cell = level.maze.at(tile);
        return is_open(cell) && !level.playfield.grid().is_open(tile) ? Cell::house : cell;
      });
}

}  // namespace

Scenario::Scenario(const Level& level, Overrides overrides)
    : storage_(survey_bytes(level.maze.width, level.maze.height)),
      cast_(std::move(overrides.cast)),
      rom_(std::move(overrides.rom)),
      setup_{board_of(level, storage_)} {
  const BuiltIn source = level.maze.source;
  if (source == BuiltIn::recipe && !overrides.preset) {
    rules_name_ = "recipe";
    recipe::add_settings(setup_);
  } else {
    const Preset preset =
        overrides.preset.value_or(*find_preset(source == BuiltIn::classic ? "arcade" : "fair"));
    rules_name_ = preset.name;
    setup_.rules = *preset.rules;
  }
  if (source == BuiltIn::classic) add_classic_settings(setup_, storage_);

  if (cast_.empty()) {
    // The cast goes round again until every start that the designer drew has a ghost.
    std::size_t starts = 0;
    for (const std::uint8_t marks : setup_.board.marks)
      starts += (marks & mark::ghost_start) != 0 ? 1 : 0;
    const std::span<const Character> usual = setup_.rules.cast;
    cast_.resize(std::clamp(starts, usual.size(), max_ghosts));
    for (std::size_t i = 0; i < cast_.size(); ++i) cast_[i] = usual[i % usual.size()];
  }
  for (Character& character : cast_) character.whim = overrides.whim.value_or(character.whim);
  const std::vector<std::string> names = ghost_names();
  for (std::size_t i = 0; i < cast_.size(); ++i) {
    if (!cast_[i].start || setup_.board.grid.is_open(cast_[i].start->tile)) continue;
    misplaced_starts_.emplace_back(names[i], cast_[i].start->tile);
    cast_[i].start.reset();
  }
  Frightened& fright = setup_.rules.fright;
  fright = {overrides.draws.value_or(fright.draws), overrides.turn.value_or(fright.turn)};
  setup_.rules.homing = overrides.homing.value_or(setup_.rules.homing);
  setup_.rules.cast = cast_;
  setup_.rules.rom = rom_;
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

}  // namespace ghostwalk
