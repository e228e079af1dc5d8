// The JSON of Tiled and of LDtk. The library's exceptions say what is missing or of the wrong type.
#pragma once

#include <nlohmann/json.hpp>

#include "formats/layers.hpp"
#include "formats/readers.hpp"

namespace ghostwalk {

/// Refuses one that is too deep, or has too long an array, before building any of it.
Result<nlohmann::json> parse_json(std::string_view text);

/// Of an array of them. `mask` is applied to each.
Result<Numbers> numbers_of(const nlohmann::json& array, std::uint32_t mask);

/// An object's whole number, or 0 if it has none. One that is out of range stays so.
std::int64_t whole_in(const nlohmann::json& object, const char* key);

/// An object's array, or an empty one.
const nlohmann::json& list_in(const nlohmann::json& object, const char* key);

Result<Maze> read_tiled_json(const nlohmann::json& root, const ReadOptions& options,
                             const OpenFile& open);
Result<Maze> read_ldtk(const nlohmann::json& root, const ReadOptions& options,
                       const OpenFile& open);

}  // namespace ghostwalk
