#include "read/read_options.hpp"

#include <algorithm>
#include <utility>

#include "model/names.hpp"
#include "model/option_values.hpp"
#include "model/text.hpp"

namespace ghostwalk {
namespace {

using option_value::is_not;

/// They stay in the order in which they are applied, so that a start wins over a dot.
void put_feature(ReadOptions& options, Feature feature) {
  std::erase_if(options.features, [&](const Feature& each) { return each.cell == feature.cell; });
  const auto rank = [](Cell cell) {
    return is_open(cell) ? static_cast<int>(cell) : 100 - static_cast<int>(cell);
  };
  auto place = options.features.begin();
  while (place != options.features.end() && rank(place->cell) < rank(feature.cell)) ++place;
  options.features.insert(place, std::move(feature));
}

std::optional<Error> set_feature(ReadOptions& options, Cell cell, std::string_view value) {
  if (const Result<ValueList> values = ValueList::parse(value); !values) return values.error();
  if (lower_case(trim(value)) == "all" && cell != Cell::dot) {
    return Error{ErrorCode::bad_argument,
                 "only dots can be everywhere. Give a list, or LAYER:all."};
  }
  put_feature(options, {cell, std::string{value}});
  return std::nullopt;
}

std::optional<Error> set_numbers(ReadOptions& options, std::string_view name,
                                 std::string_view value) {
  std::vector<std::uint32_t> numbers;
  for (const std::string_view piece : split_list(value)) {
    const std::optional<std::uint32_t> number = parse_number<std::uint32_t>(piece);
    if (number) numbers.push_back(*number);
    if (!number) numbers.resize(8);  // No option takes so many.
  }
  const auto are = [&](std::size_t count, std::uint32_t least, std::uint32_t most) {
    return numbers.size() == count &&
           std::all_of(numbers.begin(), numbers.end(),
                       [&](std::uint32_t each) { return each >= least && each <= most; });
  };
  if (name == "skip-lines") {
    if (!are(1, 0, UINT32_MAX)) return is_not(value, "a whole number from 0 to 4294967295");
    options.skip_lines = numbers[0];
  } else if (name == "wall-bits") {
    if (!are(4, 0, UINT32_MAX)) {
      return is_not(value, "four bits, for left, up, right and down, as in 1,2,4,8");
    }
    options.wall_bits = {numbers[0], numbers[1], numbers[2], numbers[3]};
  } else if (name == "inside") {
    if (!are(2, 0, max_side)) return is_not(value, "a tile, as in 8,3");
    options.inside = Tile{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
  } else {
    const std::uint32_t most = name == "width" ? max_side : 1024;
    if (!are(1, 1, most)) return is_not(value, "a whole number from 1 to " + std::to_string(most));
    (name == "width" ? options.width : options.tile_size) = static_cast<int>(numbers[0]);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> set_option(ReadOptions& options, std::string_view name,
                                std::string_view value) {
  const auto is_list = [](std::string_view option) {
    return option == "walls" || option == "floor";
  };
  std::erase_if(options.given, [&](const OptionValue& each) {
    return each.option == name || (is_list(each.option) && is_list(name));
  });
  options.given.push_back({std::string{name}, std::string{value}});
  const std::string word = lower_case(trim(value));
  if (const std::optional<Cell> cell = find_named(name, feature_options)) {
    return set_feature(options, *cell, value);
  }
  if (name == "walls" || name == "floor") {
    Result<ValueList> values = ValueList::parse(value);
    if (!values) return values.error();
    options.walls = {name == "walls" ? WallList::Names::walls : WallList::Names::floor,
                     *std::move(values)};
  } else if (name == "wrap") {
    options.wrap = find_named(word, wrap_names);
    if (!options.wrap && word != "auto") {
      return is_not(value, "one of " + list_names(wrap_names) + ", auto");
    }
  } else if (name == "separator") {
    options.separator = find_named(word, separator_names);
    if (!options.separator) return is_not(value, "one of " + list_names(separator_names));
  } else if (name == "layer" || name == "map") {
    (name == "layer" ? options.layer : options.map) = value;
  } else {
    return set_numbers(options, name, value);
  }
  return std::nullopt;
}

ReadOptions with_options(ReadOptions options, std::span<const OptionValue> more) {
  for (const OptionValue& each : more) set_option(options, each.option, each.value);
  return options;
}

}  // namespace ghostwalk
