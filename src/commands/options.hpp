// Each option is declared once, here or in its command's file. Every front end parses, explains and
// writes options from these tables.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <ghostwalk/analysis/capture.hpp>

#include "model/option_values.hpp"
#include "model/scenario.hpp"
#include "read/read_options.hpp"

namespace ghostwalk::commands {

/// What a value is, for the packages' types. The last three are only for a level file's keys.
enum class ValueType : std::uint8_t {
  text,
  flag,
  integer,
  choice,
  tile,
  pose,
  place,     ///< A tile, with or without a facing.
  draws,     ///< One of the choices, or four odds.
  list,      ///< Names or numbers. Any choices are only the usual ones.
  file,      ///< A file's content.
  settings,  ///< A level file's tables.
  speed,
  phase,  ///< One of the choices, and its frames.
  route,  ///< A list of tiles, or the name of a drawn one.
};

/// An option, bound to a member of one request, which must outlive it.
struct Option {
  std::string name;        ///< In lower case, with dashes between its words.
  std::string value_name;  ///< For help, as in "X,Y". It is empty if the option takes no value.
  std::string help;
  std::function<std::optional<Error>(std::string_view value)> set;

  /// Returns the values that would set the member as it now is. It is null for a file.
  std::function<std::vector<std::string>()> values{};

  bool repeats = false;
  std::size_t file_bytes = 0;  ///< If not 0, the value is a file's content, of up to this size.
  std::string group{};         ///< A heading for help.
  ValueType type = ValueType::text;
  std::vector<std::string> choices{};
};

using Options = std::vector<Option>;

/// Returns the option with that type. `choices` are names with commas between, as help lists them.
Option typed(ValueType type, Option option, std::string_view choices = {});

/// Sets the first option of that name.
std::optional<Error> set(const Options& options, std::string_view name, std::string_view value);

/// Returns the options that would make the same request again, less any files.
std::vector<OptionValue> given(const Options& options);

/// Binds an optional member, or a vector to which each use of the option adds.
template <class Member, class Parse, class Write>
Option option(std::string name, std::string value_name, std::string help, Member& member,
              Parse parse, Write write) {
  constexpr bool repeats = requires {
    member.size();
  };
  const auto set = [&member, parse](std::string_view text) -> std::optional<Error> {
    auto value = parse(text);
    if (!value) return value.error();
    if constexpr (repeats) {
      member.push_back(*std::move(value));
    } else {
      member = *std::move(value);
    }
    return std::nullopt;
  };
  const auto values = [&member, write] {
    std::vector<std::string> texts;
    if constexpr (repeats) {
      for (const auto& each : member) texts.emplace_back(write(each));
    } else if (member) {
      texts.emplace_back(write(*member));
    }
    return texts;
  };
  return {std::move(name), std::move(value_name), std::move(help), set, values, repeats};
}

template <class Integer>
Option count_option(std::string name, std::string value_name, std::string help,
                    std::optional<Integer>& member, std::uint64_t least, std::uint64_t most) {
  const auto parse = [=](std::string_view text) -> Result<Integer> {
    const Result<std::uint64_t> count = option_value::count(text, least, most);
    if (!count) return count.error();
    return static_cast<Integer>(*count);
  };
  return typed(ValueType::integer,
               option(std::move(name), std::move(value_name), std::move(help), member, parse,
                      [](Integer count) { return std::to_string(count); }));
}

/// `names` must outlive the option.
template <class T, std::size_t N>
Option named_option(std::string name, std::string value_name, std::string help,
                    std::optional<T>& member, const std::array<Named<T>, N>& names) {
  return typed(ValueType::choice,
               option(
                   std::move(name), std::move(value_name), std::move(help), member,
                   [&names](std::string_view text) { return option_value::named(text, names); },
                   [&names](T value) { return name_of(value, names); }),
               list_names(names));
}

Option flag_option(std::string name, std::string help, bool& member);

/// How to read a maze and what to play on it. Each command's request starts with this.
struct LevelRequest {
  ReadOptions reading{};
  Overrides overrides{};
  std::optional<std::uint32_t> level{};  ///< From 1.
  std::optional<std::uint32_t> seed{};
  std::optional<std::size_t> max_megabytes{};  ///< In place of the front end's own limit.

  [[nodiscard]] Opening opening() const {
    return {level.value_or(Opening{}.level), seed.value_or(Opening{}.seed)};
  }
};

/// Returns how a game by these rules begins. Those that draw by xorshift have a seed of their own.
Result<Opening> opening_for(const Rules& rules, const LevelRequest& request);

// These add the options that several commands have.
void add_reading_options(Options& options, ReadOptions& reading);
void add_maze_options(Options& options, LevelRequest& request);
void add_cast_options(Options& options, LevelRequest& request);
void add_walk_options(Options& options, Overrides& overrides);
void add_start_options(Options& options, std::optional<PlayerPlace>& player, Starts& starts);
Option whim_option(Overrides& overrides);
Option players_option(Overrides& overrides);
Option seed_option(std::optional<std::uint32_t>& seed);
Option memory_option(LevelRequest& request);
Option player_option(std::optional<PlayerPlace>& player);
Option place_option(std::vector<Pose>& placement);
Option rom_option(std::string help, std::vector<std::string>& chips);

}  // namespace ghostwalk::commands
