#include "formats/maze_file.hpp"

#include <algorithm>
#include <string>

#include "formats/berkeley.hpp"
#include "formats/level_file.hpp"
#include "formats/moving_ai.hpp"
#include "level/names.hpp"
#include "level/text.hpp"

namespace ghostwalk {
namespace {

enum class Format : std::uint8_t { text, berkeley, moving_ai, tmx, json, png, level };

constexpr std::array<Named<Format>, 9> extensions{{{".lay", Format::berkeley},
                                                   {".map", Format::moving_ai},
                                                   {".tmx", Format::tmx},
                                                   {".tmj", Format::json},
                                                   {".json", Format::json},
                                                   {".ldtk", Format::json},
                                                   {".ldtkl", Format::json},
                                                   {".png", Format::png},
                                                   {".toml", Format::level}}};

/// Less its blanks, the first text that is not a comment.
std::string opening_of(std::string_view content) {
  std::string opening;
  LineReader lines{content.substr(0, 4096)};
  while (const std::optional<std::string_view> line = lines.next()) {
    if (opening.empty() && trim(*line).starts_with('#')) continue;
    opening += *line;
    std::erase_if(opening, [](char byte) { return byte == ' ' || byte == '\t'; });
    if (opening.size() > 8) break;
  }
  return opening;
}

Format format_of(std::string_view content, const std::filesystem::path& name,
                 const ReadOptions& options) {
  const std::filesystem::path plain =
      lower_case(name.extension().string()) == ".gz" ? name.stem() : name;
  if (const auto format = find_named(lower_case(plain.extension().string()), extensions)) {
    return *format;
  }
  if (content.starts_with("\x89PNG")) return Format::png;
  if (has_moving_ai_header(content, options)) return Format::moving_ai;
  const std::string opening = opening_of(content);
  if (opening.starts_with("<?xml") || opening.starts_with("<map")) return Format::tmx;
  if (opening.starts_with("format=")) return Format::level;
  return opening.starts_with("{\"") ? Format::json : Format::text;
}

Result<Maze> read_format(Format format, std::string_view content, const ReadOptions& options,
                         const OpenFile& open) {
  if (format == Format::tmx) return read_tmx(content, options, open);
  if (format == Format::json) return read_json_map(content, options, open);
  if (format == Format::png) return read_png(content, options);
  for (const Feature& feature : options.features) {
    if (feature.layer.empty()) continue;
    return Error{ErrorCode::bad_argument,
                 "a text has no layer '" + feature.layer +
                     "'. Give the values alone, with commas round a colon."};
  }
  if (format == Format::berkeley) return read_berkeley(content, options);
  return format == Format::moving_ai ? read_moving_ai(content, options)
                                     : read_text_grid(content, options);
}

}  // namespace

Result<std::string> open_nothing(const std::string& /*path*/) {
  return Error{ErrorCode::unreadable, "there is no folder to look in. Give the maze as a file."};
}

bool is_level_file(std::string_view content, const std::filesystem::path& name) {
  return format_of(content, name, {}) == Format::level;
}

Result<Maze> read_maze(std::string_view content, const std::filesystem::path& name,
                       const ReadOptions& options, const OpenFile& open) {
  const Format format = format_of(content, name, options);
  if (format == Format::level) return read_level_file(content, options, open);
  Result<Maze> maze = read_format(format, content, options, open);
  if (maze) apply_to_whole(*maze, options);
  return maze;
}

}  // namespace ghostwalk
