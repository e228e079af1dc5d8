#include "formats/json_map.hpp"

#include <algorithm>
#include <array>

#include "formats/tiled.hpp"
#include "level/text.hpp"
#include "level/text_rows.hpp"

namespace ghostwalk {
namespace {

std::optional<Error> check_json_limits(std::string_view text) {
  std::array<std::size_t, max_nesting + 1> commas{};  // In each array or object that is open.
  std::size_t depth = 0;
  bool is_in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char byte = text[i];
    if (byte == '"') is_in_string = !is_in_string;
    if (is_in_string) {
      i += byte == '\\' ? 1 : 0;
    } else if (byte == '[' || byte == '{') {
      if (++depth > max_nesting) return tiled::too_deep();
      commas.at(depth) = 0;
    } else if (byte == ']' || byte == '}') {
      depth -= depth > 0 ? 1 : 0;
    } else if (byte == ',' && ++commas.at(depth) >= max_cells) {
      return too_many("rows or columns", place_at(text, i));
    }
  }
  return std::nullopt;
}

/// Without the library's own code for it.
std::string reason_of(const nlohmann::json::exception& error) {
  const std::string_view what = error.what();
  return std::string{what.substr(what.find("] ") + 2, 200)};
}

}  // namespace

Result<nlohmann::json> parse_json(std::string_view text) {
  if (std::optional<Error> error = check_json_limits(text)) return *error;
  try {
    return {nlohmann::json::parse(text)};
  } catch (const nlohmann::json::parse_error& error) {
    return Error{ErrorCode::unreadable,
                 "this is not whole JSON. Save the map again from its editor.",
                 place_at(text, error.byte > 0 ? error.byte - 1 : 0)};
  }
}

Result<Numbers> numbers_of(const nlohmann::json& array, std::uint32_t mask) {
  Numbers numbers;
  numbers.reserve(array.size());
  for (const nlohmann::json& value : array) {
    if (!array.is_array() || !value.is_number_unsigned() ||
        value.get<std::uint64_t>() > UINT32_MAX) {
      return Error{ErrorCode::unknown_character,
                   "has something other than a tile's number for its cell " +
                       std::to_string(numbers.size() + 1) +
                       ". Save the map again from its editor."};
    }
    numbers.push_back(value.get<std::uint32_t>() & mask);
  }
  return numbers;
}

std::int64_t whole_in(const nlohmann::json& object, const char* key) {
  return static_cast<std::int64_t>(std::clamp(object.value(key, 0.0), -1e15, 1e15));
}

const nlohmann::json& list_in(const nlohmann::json& object, const char* key) {
  static const nlohmann::json empty = nlohmann::json::array();
  const auto found = object.find(key);
  return found != object.end() && found->is_array() ? *found : empty;
}

Result<Maze> read_json_map(std::string_view text, const ReadOptions& options,
                           const OpenFile& open) {
  try {
    const Result<nlohmann::json> root = parse_json(text);
    if (!root) return root.error();
    if (root->contains("layers")) return read_tiled_json(*root, options, open);
    if (root->contains("levels") || root->contains("layerInstances"))
      return read_ldtk(*root, options, open);
    return Error{ErrorCode::bad_header,
                 "this JSON is neither a Tiled map, which has 'layers', nor an LDtk project, which "
                 "has 'levels'. Give one of those."};
  } catch (const nlohmann::json::exception& error) {
    return Error{ErrorCode::bad_header, "this is not a map as its editor writes one (" +
                                            reason_of(error) + "). Save it again."};
  }
}

}  // namespace ghostwalk
