// Options' values, in any letter case. Each throws a Refusal that says what would do.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <ghostwalk/frightened.hpp>

#include "analysis/check.hpp"
#include "cli/refusal.hpp"
#include "level/names.hpp"
#include "level/text.hpp"

namespace ghostwalk::cli {

/// `others` are the forms that the caller has already tried, for the message.
template <class T, std::size_t N>
T parse_name(std::string_view option, std::string_view text, const std::array<Named<T>, N>& names,
             std::string_view others = "") {
  if (const std::optional<T> value = find_named(lower_case(trim(text)), names)) return *value;
  throw Refusal{option, fmt::format("'{}' is not one of {}{}.", text, list_names(names), others)};
}

std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most);

/// A source's name, or U,L,D,R.
Draws parse_draws(std::string_view option, std::string_view text);

/// X,Y,HEADING.
Pose parse_pose(std::string_view option, std::string_view text);

/// X,Y or X,Y,FACING.
Whereabouts parse_whereabouts(std::string_view option, std::string_view text);

/// A word as a POSIX shell would have to be given it.
std::string shell_word(std::string_view word);

}  // namespace ghostwalk::cli
