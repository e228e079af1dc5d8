#include "read/maze_file.hpp"

#include <algorithm>
#include <utility>

#include "model/text.hpp"
#include "read/assembler.hpp"
#include "read/bytes.hpp"
#include "read/interpret.hpp"
#include "read/level_file.hpp"
#include "read/text_grid.hpp"
#include "read/wall_layer.hpp"

namespace ghostwalk {
namespace {

enum class Format : std::uint8_t {
  text,
  source,
  berkeley,
  moving_ai,
  tiled,
  ldtk,
  godot,
  unity,
  png,
  rows,
  level
};

struct Extensions {
  std::string_view list;  ///< Each has a dot before it and after it.
  Format format;
  Dialect dialect{};
};

constexpr std::array<Extensions, 15> extensions{{
    {".lay.", Format::berkeley},
    {".tmx.tmj.", Format::tiled},
    {".ldtk.ldtkl.", Format::ldtk},
    {".tscn.", Format::godot},
    {".unity.prefab.", Format::unity},
    {".png.", Format::png},
    {".rows.", Format::rows},
    {".toml.", Format::level},
    {".map.", Format::moving_ai},
    {".json.php.", Format::source},
    {".c.h.cc.cpp.cxx.hpp.ino.pde.cs.java.kt.scala.swift.dart.go.zig.gml.hx.",
     Format::source,
     {true, false}},
    {".js.mjs.cjs.jsx.ts.tsx.html.htm.vue.svelte.", Format::source, {true, false}},
    {".py.pyw.gd.rb.jl.nim.", Format::source, {false, true}},
    {".lua.p8.", Format::source, {false, false, true}},
    {".rs.", Format::source, {true, false, false, true}},
}};

Extensions by_extension(const std::string& name) {
  std::string plain = lower_case(name);
  if (plain.ends_with(".gz")) plain.resize(plain.size() - 3);
  const std::string own = plain.substr(std::min(plain.rfind('.'), plain.size())) + ".";
  for (const Extensions& each : extensions) {
    if (own.size() > 2 && each.list.find(own) != std::string_view::npos) return each;
  }
  return {"", Format::text};
}

/// Returns the first text that is not a comment, without its blanks.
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

Format format_of(std::string_view content, const std::string& name, const ReadOptions& options) {
  const Format named = by_extension(name).format;
  if (named != Format::text && named != Format::source && named != Format::moving_ai) return named;
  if (content.starts_with("\x89PNG")) return Format::png;
  if (named != Format::source && has_moving_ai_header(content, options)) return Format::moving_ai;
  const std::string opening = opening_of(content);
  const auto has = [&](std::string_view key) {
    return content.find(key) != std::string_view::npos;
  };
  if (opening.starts_with("<?xml") || opening.starts_with("<map")) return Format::tiled;
  if (opening.starts_with("[gd_")) return Format::godot;
  if (opening.starts_with("%YAML")) return Format::unity;
  // A level file that is read as a drawing would lose all but its maze, with no warning.
  const bool has_maze_table = has("\n[maze]\n") || has("\n[maze]\r");
  if ((opening.starts_with("format=") || (has_maze_table && has("format"))) &&
      named != Format::source)
    return Format::level;
  if (opening.starts_with("{\"")) {
    if (has("\"layerInstances\"")) return Format::ldtk;
    return has("\"layers\"") && (has("\"tilewidth\"") || has("\"tilelayer\"")) ? Format::tiled
                                                                               : Format::source;
  }
  // Games call their own texts .map too. Only one whose header is skipped is still Moving AI's.
  return named == Format::moving_ai && options.skip_lines == 0 ? Format::text : named;
}

Result<LayeredMap> read_text(std::string_view content, const ReadOptions& options,
                             bool is_berkeley) {
  LineReader lines{content};
  lines.skip(options.skip_lines);
  Reading reading;
  Result<ValueGrid> grid = read_text_grid(lines, options, reading);
  if (!grid) return grid.error();
  for (Value& value : grid->values) {
    if (is_berkeley && value.number >= 1 && value.number <= 4) value.usual = Cell::ghost_start;
  }
  LayeredMap map = map_of(*std::move(grid), Usual::standard);
  if (is_berkeley) map.wrap = Wrap::none;
  map.reading = std::move(reading);
  return map;
}

/// A text with no extension to go by may be a fragment of code, if it has brackets or quotes.
Result<LayeredMap> read_code_or_text(std::string_view content, const std::string& name,
                                     const ReadOptions& options, bool is_code) {
  const auto has = [&](char mark) { return content.find(mark) != std::string_view::npos; };
  const bool may_be_code =
      !options.separator && (has('[') || has('{') || has('(') || has('"') || has('\'') || has('`'));
  std::optional<Result<LayeredMap>> code =
      is_code || may_be_code ? read_source(content, by_extension(name).dialect, options)
                             : std::nullopt;
  // A maze may be drawn in brackets, which then seem to nest.
  const bool is_drawing = code && !*code && code->error().message == too_deep().message;
  if (code && (is_code || !is_drawing)) return *std::move(code);
  if (!is_code) return read_text(content, options, false);
  return Error{ErrorCode::no_playfield,
               "there is no grid here: no list of rows or of strings, no string of several lines, "
               "and no flat list. "
               "Give the file in which the level is written out, as code is never run."};
}

Result<LayeredMap> read_layers(Format format, std::string_view content, const std::string& name,
                               const ReadOptions& options, const OpenFile& open) {
  switch (format) {
    case Format::berkeley:
      return read_text(content, options, true);
    case Format::moving_ai:
      return read_moving_ai(content, options);
    case Format::tiled:
      return read_tiled(content, open);
    case Format::ldtk:
      return read_ldtk(content, options, open);
    case Format::godot:
      return read_godot(content, open);
    case Format::unity:
      return read_unity(content);
    case Format::rows:
      return read_rows(content, options);
    case Format::png:
      return read_png(content, options);
    default:
      return read_code_or_text(content, name, options, format == Format::source);
  }
}

/// If the content is gzipped, it becomes a view of `inflated`.
std::optional<Error> unpack(std::string_view& content, std::string& inflated) {
  if (content.starts_with("\x1F\x8B")) {
    Result<std::string> bytes = decompress(content, "gzip", max_maze_bytes);
    if (!bytes) return bytes.error();
    inflated = *std::move(bytes);
    content = inflated;
  }
  if (content.size() <= max_maze_bytes) return std::nullopt;
  return Error{ErrorCode::too_large, "it is over 64 MiB. " + std::string{largest_maze_advice}};
}

void apply_to_whole(Maze& maze, const ReadOptions& options) {
  if (options.wrap) maze.wrap = options.wrap;
  for (const Feature& feature : options.features) {
    if (lower_case(trim(feature.text)) == "all") maze.has_dots_everywhere = true;
  }
}

}  // namespace

Result<std::string> open_nothing(const std::string& /*path*/) {
  return Error{ErrorCode::unreadable, "there is no folder to look in. Give the maze as a file."};
}

bool is_level_file(std::string_view content, const std::string& name) {
  return format_of(content, name, {}) == Format::level;
}

Result<Maze> read_built_in(Maze maze, const ReadOptions& options) {
  if (!options.settings.empty()) {
    return read_with_settings(
        options, [&](const ReadOptions& merged) { return read_built_in(spelt_out(maze), merged); });
  }
  apply_to_whole(maze, options);
  return maze;
}

Result<Maze> read_maze(std::string_view content, const std::string& name,
                       const ReadOptions& options, const OpenFile& open) {
  std::string inflated;
  if (const std::optional<Error> error = unpack(content, inflated)) return *error;
  const Format format = format_of(content, name, options);
  if (format == Format::level) return read_level_file(content, options, open);
  if (!options.settings.empty()) {
    return read_with_settings(
        options, [&](const ReadOptions& merged) { return read_maze(content, name, merged, open); });
  }
  const Result<LayeredMap> map = read_layers(format, content, name, options, open);
  if (!map) return map.error();
  Result<Maze> maze = maze_of(*map, options);
  if (!maze) return maze;
  apply_to_whole(*maze, options);
  maze->reading.options.insert(maze->reading.options.begin(), options.given.begin(),
                               options.given.end());
  return maze;
}

Result<WallLayer> read_wall_layer(std::string_view content, const std::string& name,
                                  const ReadOptions& options, const OpenFile& open) {
  std::string inflated;
  if (const std::optional<Error> error = unpack(content, inflated)) return *error;
  const Format format = format_of(content, name, options);
  const Error no_layer{ErrorCode::no_playfield, "there is no layer of values here."};
  if (format == Format::level) return no_layer;
  const Result<LayeredMap> map = read_layers(format, content, name, options, open);
  if (!map) return map.error();
  if (map->layers.empty() || map->layers.size() > max_layers) return no_layer;
  Assembler assembler{*map};
  const Result<std::vector<std::size_t>> layers = assembler.wall_layers(options);
  if (!layers) return layers.error();
  const Result<const ValueGrid*> grid = assembler.grid(layers->front());
  if (!grid) return grid.error();
  WallLayer layer{.grid = **grid, .index = layers->front()};
  for (std::size_t i = 0; i < assembler.names().size(); ++i) {
    layer.names.push_back(name_to_choose(assembler.names(), i));
  }
  return layer;
}

}  // namespace ghostwalk
