// The names that the page offers.
#include "analysis/lone_ghost.hpp"
#include "call.hpp"
#include "model/built_in.hpp"

namespace ghostwalk::web {
namespace {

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

}  // namespace

Result<Reply> list_names(const Call& /*call*/) {
  return Reply{render::line({{"levels", list_of(built_in_levels, level_json)},
                             {"presets", names_in(presets)},
                             {"ghosts", split_list(list_lone_ghosts())},
                             {"sources", list_of(draws_names, source_json)},
                             {"turns", names_in(turn_names)},
                             {"maxWhim", max_whim},
                             {"readOptions", list_of(read_options, option_json)}})};
}

}  // namespace ghostwalk::web
