// A file's cell values, among which the user picks the walls.
#include "call.hpp"
#include "read/wall_layer.hpp"

namespace ghostwalk::web {

/// The block gives each cell's place in the list of values, in two bytes.
Result<Reply> list_values(const Call& call) {
  const gwb_request& request = call.request;
  commands::LevelRequest wanted;
  if (const std::optional<Error> error = request.set_all(bindings::game_options(wanted))) {
    return *error;
  }
  const auto open = [&](const std::string& path) -> Result<std::string> {
    const auto file = request.side_files.find(path);
    if (file != request.side_files.end()) return file->second;
    return Error{ErrorCode::unreadable, "there is no such file."};
  };
  const Result<WallLayer> layer =
      read_wall_layer(request.maze_text.value_or(""), request.maze, wanted.reading, open);
  if (!layer) return layer.error();
  const ValueGrid& grid = layer->grid;
  const auto name_in_list = [](const Value& value) { return ValueList::write({&value}); };
  return Reply{render::line({{"width", grid.box.width},
                             {"height", grid.box.height},
                             {"values", list_of(grid.values, name_in_list)},
                             {"layers", layer->names},
                             {"layer", layer->names[layer->index]}}),
               block_of(grid.cells)};
}

}  // namespace ghostwalk::web
