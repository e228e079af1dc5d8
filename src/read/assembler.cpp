#include "read/assembler.hpp"

#include <algorithm>
#include <utility>

#include <ghostwalk/character.hpp>

#include "model/text.hpp"
#include "read/objects.hpp"
#include "read/wall_bits.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t max_decoded_cells = 8 * max_cells;

/// Padding is not part of a maze that has a wall round it, nor where an empty tile is a wall. Left
/// in, it would be open ground outside, and tunnels would lead to that.
Box without_padding(const ValueGrid& grid, bool is_empty_open) {
  const Box& whole = grid.box;
  const auto is_drawn = [&](std::int64_t x, std::int64_t y) {
    return grid.cells[static_cast<std::size_t>(y * whole.width + x)] != 0 ? 1 : 0;
  };
  Box box;
  for (std::int64_t y = 0; y < whole.height; ++y) {
    for (std::int64_t x = 0; x < whole.width; ++x) {
      if (is_drawn(x, y) != 0) box = box.with({x, y, 1, 1});
    }
  }
  if (box.width == 0) return whole;
  std::int64_t on_border = 0;
  for (std::int64_t x = box.x; x < box.x + box.width; ++x) {
    on_border += is_drawn(x, box.y) + is_drawn(x, box.y + box.height - 1);
  }
  for (std::int64_t y = box.y; y < box.y + box.height; ++y) {
    on_border += is_drawn(box.x, y) + is_drawn(box.x + box.width - 1, y);
  }
  const bool is_walled = 2 * on_border >= 3 * (box.width + box.height);  // For three quarters.
  return is_walled || !is_empty_open ? Box{whole.x + box.x, whole.y + box.y, box.width, box.height}
                                     : whole;
}

/// Items and starts that a list of walls leaves open still count.
std::optional<Cell> by_list(const Value& value, std::optional<Cell> usual,
                            const ReadOptions& options) {
  const bool is_listed = options.walls->values.contains(value);
  const bool is_character = value.text.size() == 1 || value.text == "\u00A0";
  if (value.is_stray && !is_listed && !(options.is_pinned && is_character)) return std::nullopt;
  if (is_listed == (options.walls->names == WallList::Names::walls)) return Cell::wall;
  return usual && is_open(*usual) ? *usual : Cell::floor;
}

bool has_any(const ValueGrid& grid, const ValueList& list) {
  const std::vector<ValueIndex> used = grid.by_count();
  return std::any_of(used.begin(), used.end(),
                     [&](ValueIndex value) { return list.contains(grid.values[value]); });
}

Error matches_nothing(const std::string& option, const ValueList& list, const ValueGrid& grid) {
  const bool has_characters =
      std::all_of(grid.values.begin(), grid.values.end(),
                  [](const Value& value) { return decode(value.text).size() == 1; });
  return {ErrorCode::bad_argument,
          "no cell has a value that is listed for " + option +
              " (the values: " + grid.list_counts() + "). " +
              (has_characters && list.long_item()
                   ? "Put commas between characters, as in '#,X,0-9,space'."
                   : "List some of those."),
          grid.origin};
}

Error has_no_meaning(const ValueGrid& grid, ValueIndex value) {
  const std::u32string characters = decode(grid.values[value].text);
  return {ErrorCode::unknown_character,
          (characters.size() == 1 ? describe(characters[0])
                                  : "'" + grid.values[value].text.substr(0, 20) + "'") +
              " has no meaning in this maze (its values: " + grid.list_counts() +
              "). Mend it, or list it.",
          grid.place_of(value),
          {{"walls", "LIST"}, {"floor", "LIST"}}};
}

}  // namespace

Maze maze_with(const ValueGrid& grid, std::span<const Cell> meanings) {
  Maze maze;
  maze.width = static_cast<int>(grid.box.width);
  maze.height = static_cast<int>(grid.box.height);
  maze.origin = grid.origin;
  maze.row_lines = grid.row_lines;
  maze.row_lengths = grid.row_lengths;
  maze.cells.resize(grid.cells.size());
  std::transform(grid.cells.begin(), grid.cells.end(), maze.cells.begin(),
                 [&](ValueIndex value) { return meanings[value]; });
  return maze;
}

Assembler::Assembler(const LayeredMap& map) : map_(map) {
  for (const Layer& layer : map.layers) names_.push_back(layer.path);
}

Result<const ValueGrid*> Assembler::grid(std::size_t layer) {
  auto known = grids_.find(layer);
  if (known == grids_.end()) {
    if (decoded_cells_ >= max_decoded_cells) {
      return Error{ErrorCode::too_large,
                   "its layers have more cells than eight of the largest mazes. Name the one with "
                   "the walls.",
                   {},
                   {{"layer", "NAME"}}};
    }
    const Layer& own = map_.layers[layer];
    known =
        grids_.emplace(layer, own.decode ? own.decode() : draw_objects(map_, layer, own, map_.box))
            .first;
    // A layer that fails may have taken as long as the largest.
    decoded_cells_ += known->second ? known->second->cells.size() : max_cells;
    if (known->second) known->second->count_values();
  }
  if (known->second) return &*known->second;
  Error error = known->second.error();
  if (!names_[layer].empty()) error.message = "in '" + names_[layer] + "', " + error.message;
  return error;
}

Result<std::vector<std::size_t>> Assembler::wall_layers(const ReadOptions& options) const {
  if (!options.layer) return std::vector<std::size_t>{0};
  // One set of options may serve several files, of which some have no layers.
  if (names_.size() == 1 && names_[0].empty()) return std::vector<std::size_t>{0};
  if (const Result<std::size_t> whole = choose_named(names_, *options.layer, "layer")) {
    return std::vector{*whole};
  }
  std::vector<std::size_t> layers;
  for (const std::string_view name : split_list(*options.layer)) {
    const Result<std::size_t> layer = choose_named(names_, std::string{name}, "layer");
    if (!layer) return layer.error();
    if (std::find(layers.begin(), layers.end(), *layer) == layers.end()) layers.push_back(*layer);
  }
  return layers;
}

Assembler::Marks Assembler::marks_in(std::string_view list, Cell cell) const {
  Marks marks{cell, {}, {}};
  // A value may have a colon too, as in sewer:4, so only a layer's name splits the text.
  for (std::size_t colon = list.size(); colon > 0 && !marks.layer; --colon) {
    if (colon + 1 >= list.size() || list[colon] != ':') continue;
    if (const auto layer = choose_named(names_, std::string{list.substr(0, colon)}, "layer")) {
      marks.layer = *layer;
      list.remove_prefix(colon + 1);
    }
  }
  if (lower_case(trim(list)) != "all") {
    Result<ValueList> values = ValueList::parse(list);
    marks.values = values ? *std::move(values) : ValueList{};
  }
  return marks;
}

std::vector<Assembler::Marks> Assembler::marks_of(const ReadOptions& options) const {
  std::vector<Marks> all;
  for (const std::string& list : options.terrain_lists) {
    Marks& marks = all.emplace_back(marks_in(list, Cell::floor));
    marks.is_terrain = true;
    if (!marks.layer && !marks.values) marks.values.emplace();
  }
  for (const Feature& feature : options.features) {
    Marks marks = marks_in(feature.text, feature.cell);
    if (marks.layer || marks.values) all.push_back(std::move(marks));
  }
  return all;
}

std::vector<std::optional<Cell>> Assembler::listed_cells(const ValueGrid& grid,
                                                         const ReadOptions& options) const {
  std::vector<std::optional<Cell>> cells(grid.values.size());
  for (const Marks& marks : marks_of(options)) {
    for (std::size_t value = 0; value < cells.size() && !marks.layer; ++value) {
      if (!marks.values->contains(grid.values[value])) continue;
      const Cell usual = grid.values[value].usual.value_or(Cell::wall);
      cells[value] = marks.is_terrain && is_open(usual) ? usual : marks.cell;
    }
  }
  return cells;
}

Result<std::vector<Cell>> Assembler::meanings_of(const ValueGrid& grid,
                                                 const ReadOptions& options) const {
  const std::vector<Marks> features = marks_of(options);
  const std::vector<std::optional<Cell>> listed = listed_cells(grid, options);
  std::vector<Cell> meanings;
  for (const Value& value : grid.values) {
    const auto index = static_cast<ValueIndex>(meanings.size());
    std::optional<Cell> cell = options.wall_bits ? Cell::floor : value.usual;
    // A list of its own takes the place of an item's usual values.
    for (const Marks& marks : features) {
      if (!marks.layer && cell == marks.cell) cell = is_open(marks.cell) ? Cell::floor : Cell::wall;
    }
    if (options.walls) cell = by_list(value, cell, options);
    if (listed[index]) cell = listed[index];
    if (!cell && index != 0 && grid.counts[index] > 0) return has_no_meaning(grid, index);
    meanings.push_back(cell.value_or(Cell::wall));
  }
  return meanings;
}

std::optional<Error> Assembler::check_lists(std::span<const std::size_t> layers,
                                            const ReadOptions& options) {
  const auto check = [&](std::string_view option, const ValueList& list,
                         std::span<const std::size_t> own) -> std::optional<Error> {
    for (const std::size_t layer : own) {
      const Result<const ValueGrid*> values = grid(layer);
      if (!values) return values.error();
      if (has_any(**values, list)) return std::nullopt;
    }
    return matches_nothing(std::string{option}, list, **grid(own.front()));
  };
  std::optional<Error> error;
  if (options.walls && !options.is_pinned) {
    error = check(options.walls->names == WallList::Names::walls ? "walls" : "floor",
                  options.walls->values, layers);
  }
  for (const Marks& marks : marks_of(options)) {
    if (error || !marks.values || options.is_pinned) continue;
    error = check(name_of(marks.cell, feature_options), *marks.values,
                  marks.layer ? std::span{&*marks.layer, 1} : layers);
    if (error && !marks.layer && names_.size() > 1) {
      error->message += " The layers are " + list_quoted(names_) + ".";
    }
  }
  return error;
}

Result<Assembler::Assembled> Assembler::draw_walls(std::span<const std::size_t> layers,
                                                   const ReadOptions& options) {
  std::vector<std::pair<const ValueGrid*, std::vector<Cell>>> parts;
  Box window;
  for (const std::size_t layer : layers) {
    const Result<const ValueGrid*> values = grid(layer);
    if (!values) return values.error();
    Result<std::vector<Cell>> meanings = meanings_of(**values, options);
    if (!meanings) return meanings.error();
    const bool is_cropped = map_.layers[layer].is_padded;
    const Box own =
        is_cropped ? without_padding(**values, is_open(meanings->front())) : (*values)->box;
    // Of layers in one padded box, one that has a wall round it gives the size.
    if (parts.empty() || !is_cropped || own != (*values)->box) {
      window = !parts.empty() && window == parts.front().first->box && is_cropped
                   ? own
                   : window.with(own);
    }
    parts.emplace_back(*values, *std::move(meanings));
  }
  if (std::optional<Error> error = check_size(window)) return *error;
  if (parts.size() == 1 && window == parts[0].first->box) {
    return Assembled{maze_with(*parts[0].first, parts[0].second), window};
  }

  Maze maze = maze_with({window, parts[0].first->cells_in(window)}, parts[0].second);
  for (const auto& [values, meanings] : std::span{parts}.subspan(1)) {
    const std::vector<ValueIndex> cells = values->cells_in(window);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (maze.cells[i] == Cell::floor || meanings[cells[i]] == Cell::wall) {
        maze.cells[i] = meanings[cells[i]];
      }
    }
  }
  return Assembled{std::move(maze), window};
}

/// Returns whether each of a grid's values is marked. With no list, all are but the empty one and
/// 0.
static std::vector<bool> marked_values(const ValueGrid& grid, const auto& marks) {
  std::vector<bool> is_marked;
  for (const Value& value : grid.values) {
    is_marked.push_back(marks.values ? marks.values->contains(value)
                                     : !is_marked.empty() && value.number != 0);
  }
  return is_marked;
}

Result<std::vector<Tile>> Assembler::find_marks(const Box& window,
                                                std::span<const std::size_t> walls,
                                                const Marks& marks) {
  const Layer& tiles = map_.layers[walls.front()];
  std::vector<bool> is_found(window.area());
  for (const std::size_t index : marks.layer ? std::span{&*marks.layer, 1} : walls) {
    const Layer& layer = map_.layers[index];
    if (layer.decode && layer.tile_size != tiles.tile_size) {
      return Error{ErrorCode::ambiguous,
                   "layer '" + layer.path +
                       "' has another size of tile than the walls. Give them one size."};
    }
    const Result<ValueGrid> objects =
        layer.decode ? ValueGrid{} : draw_objects(map_, index, tiles, window);
    if (!objects) return objects.error();
    const Result<const ValueGrid*> values = layer.decode ? grid(index) : &*objects;
    if (!values) return values.error();
    const std::vector<bool> is_marked = marked_values(**values, marks);
    const std::vector<ValueIndex> cells = (*values)->cells_in(window);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (is_marked[cells[i]]) is_found[i] = true;
    }
  }
  std::vector<Tile> found;
  const auto width = static_cast<std::size_t>(window.width);
  for (std::size_t i = 0; i < is_found.size(); ++i) {
    if (is_found[i]) found.push_back({static_cast<int>(i % width), static_cast<int>(i / width)});
  }
  return found;
}

std::optional<Error> Assembler::draw_marks(Assembled& assembled, std::span<const std::size_t> walls,
                                           const ReadOptions& options) {
  Maze& maze = assembled.maze;
  std::size_t listed = 0;
  for (const Marks& marks : marks_of(options)) {
    if (!marks.layer && !marks.is_terrain) continue;
    Result<std::vector<Tile>> tiles = find_marks(assembled.window, walls, marks);
    if (!tiles) return tiles.error();
    if (marks.is_terrain) {
      listed += tiles->size();
      if (listed > max_cells) {
        return Error{ErrorCode::too_large, "its tables of terrain name over " +
                                               std::to_string(max_cells) +
                                               " tiles in all. Remove some."};
      }
      maze.listed_tiles.push_back(*std::move(tiles));
    } else {
      for (const Tile tile : *tiles) maze.cells[maze.index(tile)] = marks.cell;
    }
  }
  return std::nullopt;
}

void Assembler::place_objects(Assembled& assembled, const Layer& walls,
                              const ReadOptions& options) const {
  const auto tile_at = [&](MapPoint spot) {
    const Tile tile = tile_under(spot, walls, assembled.window);
    return options.wall_bits ? spread_tile(tile) : tile;
  };
  for (const MapObject& object : map_.objects) {
    // The user's own starts take the place of those that objects' names suggest.
    const Cell cell = object.actor == "player" ? Cell::player_start : Cell::ghost_start;
    const auto is_own = [&](const Feature& feature) { return feature.cell == cell; };
    if (!object.actor.empty() &&
        std::none_of(options.features.begin(), options.features.end(), is_own)) {
      assembled.maze.starts.push_back({object.actor, tile_at(object.middle)});
    }
    if (object.path.empty() && !object.is_guards) continue;
    DrawnRoute route{object.value.text, {}, object.is_loop, object.is_guards};
    std::vector<Tile>& waypoints = route.waypoints;
    for (const MapPoint spot : object.path) waypoints.push_back(tile_at(spot));
    if (waypoints.empty()) waypoints = {tile_at(object.middle)};
    waypoints.erase(std::unique(waypoints.begin(), waypoints.end()), waypoints.end());
    if (waypoints.size() > 1 && waypoints.front() == waypoints.back()) {
      waypoints.pop_back();
      route.is_closed = true;
    }
    if (waypoints.size() <= max_waypoints) assembled.maze.routes.push_back(std::move(route));
  }
}

Result<Assembler::Assembled> Assembler::assemble(const ReadOptions& options) {
  const Result<std::vector<std::size_t>> layers = wall_layers(options);
  if (!layers) return layers.error();
  Result<Assembled> assembled = draw_walls(*layers, options);
  if (!assembled) return assembled;
  if (std::optional<Error> error = check_lists(*layers, options)) return *error;

  if (std::optional<Error> error = draw_marks(*assembled, *layers, options)) return *error;
  Maze& maze = assembled->maze;
  if (options.wall_bits) {
    const ValueGrid& masks = **grid(layers->front());
    if (masks.box != assembled->window) {
      return Error{ErrorCode::bad_argument,
                   "wall bits need one whole grid. Choose one layer of a finite map."};
    }
    Result<Maze> spread = spread_cells(maze, masks, *options.wall_bits);
    if (!spread) return spread.error();
    maze = *std::move(spread);
  }
  place_objects(*assembled, map_.layers[layers->front()], options);
  maze.wrap = options.wrap ? options.wrap : map_.wrap;
  return assembled;
}

}  // namespace ghostwalk
