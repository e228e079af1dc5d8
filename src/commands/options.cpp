#include "commands/options.hpp"

#include <algorithm>

#include "commands/caller.hpp"
#include "model/recipe.hpp"
#include "read/rom.hpp"

namespace ghostwalk::commands {
namespace {

constexpr auto as_text = [](const auto& value) { return to_text(value); };

Option pose_option(std::string name, std::string help, auto& member) {
  return typed(ValueType::pose, option(std::move(name), "X,Y,HEADING", std::move(help), member,
                                       option_value::pose, as_text));
}

/// Writes a cast as "blinky,phantom*3".
std::string cast_text(const std::vector<Character>& cast) {
  std::string text;
  for (auto first = cast.begin(); first != cast.end();) {
    const std::string_view name = first->name;
    const auto end =
        std::find_if(first, cast.end(), [&](const Character& each) { return each.name != name; });
    text.append(text.empty() ? "" : ",").append(name);
    if (end - first > 1) text += "*" + std::to_string(end - first);
    first = end;
  }
  return text;
}

Option reading_option(const ReadOption& each, ReadOptions& reading) {
  const auto values_of = [&reading](std::string_view name) {
    std::vector<std::string> values;
    for (const OptionValue& earlier : reading.given) {
      if (earlier.option == name) values = {earlier.value};
    }
    return values;
  };
  const auto set = [&reading, values_of, name = each.name](std::string_view value) {
    const bool is_opposite = (name == "walls" && !values_of("floor").empty()) ||
                             (name == "floor" && !values_of("walls").empty());
    return is_opposite
               ? Error{ErrorCode::bad_argument, "walls and floor are opposites. Keep one of them."}
               : set_option(reading, name, value);
  };
  const Option plain{.name = std::string{each.name},
                     .value_name = std::string{each.value_name},
                     .help = std::string{each.help},
                     .set = set,
                     .values = [values_of, name = each.name] { return values_of(name); },
                     .group = "Reading the maze"};
  if (each.name == "wrap") return typed(ValueType::choice, plain, "auto," + list_names(wrap_names));
  if (each.name == "separator") return typed(ValueType::choice, plain, list_names(separator_names));
  if (each.value_name == "N") return typed(ValueType::integer, plain);
  return typed(each.value_name == "X,Y" ? ValueType::tile : ValueType::list, plain);
}

}  // namespace

Option typed(ValueType type, Option option, std::string_view choices) {
  option.type = type;
  if (choices.empty()) return option;
  for (const std::string_view name : split_list(choices)) option.choices.emplace_back(name);
  return option;
}

std::optional<Error> set(const Options& options, std::string_view name, std::string_view value) {
  const auto found = std::find_if(options.begin(), options.end(),
                                  [&](const Option& each) { return each.name == name; });
  if (found == options.end()) return bad_option(std::string{name}, "there is no such option here.");
  std::optional<Error> error = found->set(value);
  if (error) error->option = name;
  return error;
}

std::vector<OptionValue> given(const Options& options) {
  std::vector<OptionValue> all;
  for (const Option& each : options) {
    if (!each.values) continue;
    for (std::string& value : each.values()) all.push_back({each.name, std::move(value)});
  }
  return all;
}

Option flag_option(std::string name, std::string help, bool& member) {
  const auto set = [&member](std::string_view) -> std::optional<Error> {
    member = true;
    return std::nullopt;
  };
  return typed(ValueType::flag, {std::move(name), "", std::move(help), set,
                                 [&member] { return std::vector<std::string>(member ? 1 : 0); }});
}

void add_reading_options(Options& options, ReadOptions& reading) {
  for (const ReadOption& each : read_options) options.push_back(reading_option(each, reading));
}

Result<Opening> opening_for(const Rules& rules, const LevelRequest& request) {
  Opening opening = request.opening();
  if (!rules.draws_by_xorshift) return opening;
  opening.seed = request.seed.value_or(recipe::seed);
  if (opening.seed > 0 && opening.seed <= UINT16_MAX) return opening;
  return bad_option("seed", "the recipe's xorshift has 16 bits. Give 1 to 65535.");
}

void add_maze_options(Options& options, LevelRequest& request) {
  options.push_back(
      typed(ValueType::choice,
            option("rules", "PRESET", list_presets() + " (default: the level's, or else fair)",
                   request.overrides.preset, option_value::preset,
                   [](const Preset& preset) { return preset.name; }),
            list_presets()));
  options.push_back(
      typed(ValueType::settings,
            option(
                "settings", "TOML",
                "Any of a level file's keys, over the level's own,\n"
                "as in 'stage.ghost_speed = 5'; JSON will do too",
                request.reading.settings,
                [](std::string_view text) { return Result<std::string>{std::string{text}}; },
                [](const std::string& text) { return text; })));
  add_reading_options(options, request.reading);
  options.push_back(seed_option(request.seed));
}

void add_cast_options(Options& options, LevelRequest& request) {
  Overrides& overrides = request.overrides;
  options.insert(
      options.end(),
      {typed(ValueType::list,
             option("ghosts", "LIST",
                    "The cast, as in 'blinky,phantom*3', from\n" + list_characters() +
                        " (default: the preset's)",
                    overrides.cast, parse_cast, cast_text),
             list_characters()),
       whim_option(overrides),
       named_option("homing", "WAY", "How eaten ghosts find the house: shortest or greedy",
                    overrides.homing, homing_names),
       count_option("patience", "FRAMES",
                    "A hunter comes for a player who stands still this long; 0 for never\n"
                    "(default: the level's, or else the preset's)",
                    overrides.patience, 0, UINT32_MAX),
       named_option("fright", "WAY", "How frightened ghosts move: random or flee",
                    overrides.fright_flees, fright_names),
       count_option("level", "N", "The row of the tables of speeds and times (default: 1)",
                    request.level, 1, UINT32_MAX)});
}

void add_walk_options(Options& options, Overrides& overrides) {
  options.insert(
      options.end(),
      {typed(ValueType::draws,
             option("rng", "SOURCE",
                    "A frightened ghost's draws: " + list_names(draws_names) + ", or odds U,L,D,R",
                    overrides.draws, option_value::draws,
                    [](const Draws& each) { return name_of(each); }),
             list_names(draws_names)),
       named_option("turn", "RULE", "If a draw is blocked: " + list_names(turn_names),
                    overrides.turn, turn_names)});
}

void add_start_options(Options& options, std::optional<PlayerPlace>& player, Starts& starts) {
  options.insert(
      options.end(),
      {player_option(player),
       pose_option("from", "The ghost starts there, not everywhere", starts.ghost),
       pose_option("leader", "For inky: his leader starts there, not everywhere", starts.leader)});
}

Option whim_option(Overrides& overrides) {
  return count_option("whim", "N", "Each ghost ignores its rule N times in 256 (default: 0)",
                      overrides.whim, 0, max_whim);
}

Option players_option(Overrides& overrides) {
  return count_option("players", "N", "How many play, up to 8 (default: the level's, or else 1)",
                      overrides.players, 1, max_players);
}

Option seed_option(std::optional<std::uint32_t>& seed) {
  return count_option("seed", "N", "The seed of whatever is sampled (default: 1)", seed, 0,
                      UINT32_MAX);
}

Option memory_option(LevelRequest& request) {
  return count_option("max-memory", "MB", "Refuse a solve that needs more (default: what is free)",
                      request.max_megabytes, 1, SIZE_MAX / megabyte);
}

Option player_option(std::optional<PlayerPlace>& player) {
  return typed(ValueType::place, option("player", "X,Y[,FACING]", "Where the player stands still",
                                        player, option_value::player_place, as_text));
}

Option place_option(std::vector<Pose>& placement) {
  return pose_option("place", "Once for each ghost of the cast: it starts there, in endless chase",
                     placement);
}

Option rom_option(std::string help, std::vector<std::string>& chips) {
  const auto set = [&chips](std::string_view bytes) -> std::optional<Error> {
    chips.emplace_back(bytes);
    return std::nullopt;
  };
  return typed(ValueType::file,
               {"rom", "FILE", std::move(help) + ": pacman.6e, then pacman.6f, unzipped", set,
                nullptr, true, rom_program_bytes});
}

}  // namespace ghostwalk::commands
