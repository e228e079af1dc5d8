#include "cli/values.hpp"

#include <vector>

namespace ghostwalk::cli {

std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  const std::optional<std::uint64_t> count = parse_number<std::uint64_t>(trim(text));
  if (count && *count >= least && *count <= most) return *count;
  throw Refusal{option,
                fmt::format("'{}' is not a whole number from {} to {}.", text, least, most)};
}

Draws parse_draws(std::string_view option, std::string_view text) {
  const std::vector<std::string_view> numbers = split_list(text);
  if (numbers.size() != 4) {
    return parse_name(option, text, draws_names,
                      ", or four odds for up, left, down and right, such as 1,2,2,2");
  }
  Draws draws;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    draws.odds.values[i] = parse_count(option, numbers[i], 0, max_odds);
  }
  if (draws.odds.sum() == 0) throw Refusal{option, "the odds are all 0. Raise at least one."};
  return draws;
}

Pose parse_pose(std::string_view option, std::string_view text) {
  if (split_list(text).size() != 3) {
    throw Refusal{option, fmt::format("'{}' is not X,Y,HEADING. An example is 6,5,left.", text)};
  }
  const Whereabouts place = parse_whereabouts(option, text);
  return {place.tile, *place.facing};
}

Whereabouts parse_whereabouts(std::string_view option, std::string_view text) {
  const std::vector<std::string_view> fields = split_list(text);
  if (fields.size() != 2 && fields.size() != 3) {
    throw Refusal{option,
                  fmt::format("'{}' is not X,Y or X,Y,FACING. An example is 6,5,left.", text)};
  }
  const auto coordinate = [&](std::string_view field) {
    return static_cast<int>(parse_count(option, field, 0, max_side - 1));
  };
  Whereabouts place{{coordinate(fields[0]), coordinate(fields[1])}};
  if (fields.size() == 3) place.facing = parse_name(option, fields[2], direction_names);
  return place;
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
    return std::string{word};
  }
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string{R"('\'')"} : std::string{byte};
  return quoted + "'";
}

}  // namespace ghostwalk::cli
