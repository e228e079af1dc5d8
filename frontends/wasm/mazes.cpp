// Reading a maze, and writing it out again.
#include <fmt/format.h>

#include "analysis/lone_ghost.hpp"
#include "call.hpp"
#include "export/level_writer.hpp"
#include "flags.hpp"
#include "model/built_in.hpp"
#include "read/maze_file.hpp"
#include "report/level_facts.hpp"

namespace ghostwalk::web {
namespace {

Result<Maze> read_text(const Call& call, const ReadOptions& reading) {
  return read_maze(
      *call.text, *call.name, reading, [&](const std::string& path) -> Result<std::string> {
        if (const auto file = call.files.find(path); file != call.files.end()) return file->second;
        return Error{ErrorCode::unreadable,
                     "there is no such file. Give it among the side files, under that path."};
      });
}

Result<Maze> find_maze(const Call& call, const ReadOptions& reading) {
  if (!call.built_in) return read_text(call, reading);
  std::optional<Maze> original = built_in_maze(*call.built_in);
  if (!original) {
    return option_value::is_not(*call.built_in, "one of " + list_names(built_in_levels));
  }
  if (!call.text) return read_built_in(*original, reading);
  Result<Maze> redrawn = read_text(call, reading);
  if (!redrawn) return redrawn;
  if (redrawn->width != original->width || redrawn->height != original->height) {
    return Error{ErrorCode::wrong_size,
                 fmt::format("the settings of {} fit only a maze of {}x{} tiles.", *call.built_in,
                             original->width, original->height)};
  }
  redrawn->built_in = original->built_in;
  return redrawn;
}

template <class Entries>
Json names_in(const Entries& entries) {
  return list_of(entries, [](const auto& entry) { return std::string_view{entry.name}; });
}

Json level_json(const Named<BuiltInLevel>& level) {
  const Maze maze = *built_in_maze(level.name);
  return {{"name", level.name},
          {"width", maze.width},
          {"height", maze.height},
          {"hasSettings", maze.built_in != nullptr}};
}

Json source_json(const Named<Draws>& source) {
  return {{"name", source.name}, {"odds", source.value.odds.values}};
}

Json option_json(const ReadOption& option) {
  return {{"name", option.name}, {"help", option.help}};
}

Result<Level> open_level(const Call& call, const ReadOptions& reading) {
  Result<Maze> maze = find_maze(call, reading);
  if (!maze) return maze.error();
  if (std::max(maze->width, maze->height) > call.longest_side.value_or(max_side)) {
    return Error{
        ErrorCode::too_large,
        fmt::format("the maze is {0}x{1} tiles, and the limit here is {2}x{2}. Crop it, or "
                    "use the ghostwalk program, which takes {3}x{3}.",
                    maze->width, maze->height, call.longest_side.value_or(max_side), max_side)};
  }
  return make_level(*call.name, *std::move(maze));
}

}  // namespace

Result<Reply> with_level(const Call& call, commands::LevelRequest& request,
                         commands::Options options,
                         const std::function<Result<Reply>(const Level&)>& serve) {
  add_cast_options(options, request);
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
  if (const std::optional<Error> error = set_all(options, call)) return *error;
  const Result<Level> level = open_level(call, request.reading);
  Result<Reply> reply = level ? serve(*level) : level.error();
  if (reply) return reply;
  Error error = reply.error();
  error.file = *call.name;
  return error;
}

Result<Reply> list_names(const Call& /*call*/) {
  return Reply{render::line({{"levels", list_of(built_in_levels, level_json)},
                             {"presets", names_in(presets)},
                             {"ghosts", split_list(list_lone_ghosts())},
                             {"sources", list_of(draws_names, source_json)},
                             {"turns", names_in(turn_names)},
                             {"maxWhim", max_whim},
                             {"readOptions", list_of(read_options, option_json)}})};
}

Result<Reply> describe_maze(const Call& call) {
  commands::LevelRequest request;
  return with_level(call, request, {}, [](const Level& level) {
    const std::optional<Wrap> wrap = level.maze.wrap;
    Json info = render::to_json(level, as_flag);
    info.update(render::settings_json(level));
    const Json settings =
        level.maze.is_only_a_drawing() ? Json{} : Json(write_level_settings(level));
    return Reply{render::line({{"info", info},
                               {"settings", settings},
                               {"text", write_text_grid(level)},
                               {"wrap", wrap ? name_of(*wrap, wrap_names) : "auto"}})};
  });
}

Result<Reply> export_level_file(const Call& call) {
  commands::LevelRequest request;
  return with_level(call, request, {}, [&](const Level& level) {
    return Reply{"null", write_level_file(level, Scenario{level, request.overrides})};
  });
}

}  // namespace ghostwalk::web
