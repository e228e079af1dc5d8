// A level file's text as a tree of tables, with any settings that the caller lays over it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "read/toml_values.hpp"

namespace ghostwalk {

Result<toml::table> parse_level_file(std::string_view text);

/// Each of `settings` is TOML or JSON. Its tables merge with the root's, and all else replaces.
std::optional<Error> lay_over(toml::table& root, std::span<const std::string> settings);

}  // namespace ghostwalk
