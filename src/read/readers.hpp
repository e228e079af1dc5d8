// The readers of each format. Each is in a file of its own, and gives layers of cell values.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "read/layers.hpp"
#include "read/read_options.hpp"
#include "read/tokens.hpp"

namespace ghostwalk {

/// Gives the content of a file that another names, by a path relative to that one's folder.
using OpenFile = std::function<Result<std::string>(const std::string& path)>;

/// Returns nothing if the text has no literal that could be a grid.
std::optional<Result<LayeredMap>> read_source(std::string_view text, Dialect dialect,
                                              const ReadOptions& options);

/// The text is a JSON list of rows, each of which is a list of values or a string.
Result<LayeredMap> read_rows(std::string_view text, const ReadOptions& options);

/// Returns whether the first line that counts is a Moving AI map's "type ..." line.
bool has_moving_ai_header(std::string_view text, const ReadOptions& options);

/// The header may be missing only if the options skip lines, which may have held it.
Result<LayeredMap> read_moving_ai(std::string_view text, const ReadOptions& options);

/// The text is XML or JSON.
Result<LayeredMap> read_tiled(std::string_view text, const OpenFile& open);
Result<LayeredMap> read_ldtk(std::string_view text, const ReadOptions& options,
                             const OpenFile& open);
Result<LayeredMap> read_godot(std::string_view text, const OpenFile& open);
Result<LayeredMap> read_unity(std::string_view text);

/// A tile's value is its colour, and its number is its brightness from 0 to 255.
Result<LayeredMap> read_png(std::string_view bytes, const ReadOptions& options);

}  // namespace ghostwalk
