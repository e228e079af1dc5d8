#include "read/interpret.hpp"

#include <algorithm>
#include <utility>

#include "model/playfield.hpp"
#include "model/regions.hpp"
#include "model/text.hpp"
#include "read/proposals.hpp"
#include "read/shape.hpp"
#include "read/words.hpp"

namespace ghostwalk {
namespace {

using Assembled = Assembler::Assembled;
using Options = std::vector<OptionValue>;

constexpr std::size_t readings_offered = 3;

std::string x_comma_y(Tile tile) {
  return std::to_string(tile.x) + "," + std::to_string(tile.y);
}

Tile tile_at(const Maze& maze, std::size_t index) {
  return {static_cast<int>(index) % maze.width, static_cast<int>(index) / maze.width};
}

bool has_player(const Maze& maze) {
  return std::find(maze.cells.begin(), maze.cells.end(), Cell::player_start) != maze.cells.end() ||
         std::any_of(maze.starts.begin(), maze.starts.end(), [&](const NamedStart& start) {
           return start.actor == "player" && maze.contains(start.tile) &&
                  is_open(maze.at(start.tile));
         });
}

/// Returns whether a floor layer, or the dots, lie in the enclosed region and not round it.
bool is_floor_inside(Assembler& assembler, const Assembled& assembled, const Shape& shape) {
  const auto favours_inside = [&](auto is_marked) {
    std::size_t inside = 0;
    std::size_t outside = 0;
    for (std::size_t i = 0; i < shape.is_inside.size(); ++i) {
      if (is_open(assembled.maze.cells[i]) && is_marked(i)) {
        ++(shape.is_inside[i] != 0 ? inside : outside);
      }
    }
    return 4 * inside > shape.tiles && 4 * outside < shape.outside_tiles;
  };
  if (favours_inside([&](std::size_t i) { return assembled.maze.cells[i] == Cell::dot; })) {
    return true;
  }
  for (std::size_t layer = 0; layer < assembler.names().size(); ++layer) {
    if (role_of_layer(assembler.names()[layer]) != Role::floor ||
        assembled.window.area() != shape.is_inside.size()) {
      continue;
    }
    const Result<const ValueGrid*> grid = assembler.grid(layer);
    if (!grid) break;
    const std::vector<ValueIndex> cells = (*grid)->cells_in(assembled.window);
    if (favours_inside([&](std::size_t i) { return cells[i] != 0; })) return true;
  }
  return false;
}

/// Assembles the maze and marks its playfield. If that may be either the ground outside or what
/// the walls enclose, `choices` gets the options for each.
Result<Maze> build(Assembler& assembler, const ReadOptions& given, const Options& taken,
                   std::vector<Options>& choices) {
  const ReadOptions options = with_options(given, taken);
  Result<Assembled> assembled = assembler.assemble(options);
  if (!assembled) return assembled.error();
  Maze& maze = assembled->maze;
  const LayeredMap& map = assembler.map();
  const bool may_have_void = !options.is_pinned && !options.inside &&
                             (options.walls || map.usual != Usual::standard) &&
                             (map.has_loose_starts || !has_player(maze));
  std::optional<Tile> inside = options.inside;
  if (may_have_void || map.has_loose_starts) {
    const Shape shape{maze};
    std::erase_if(maze.starts, [&](const NamedStart& start) {
      return map.has_loose_starts && !shape.holds(start.tile.x, start.tile.y);
    });
    // A user who lists the walls of a plain grid is asked only in the clearest case.
    const bool is_void =
        given.walls && map.usual != Usual::any_tile ? shape.is_surrounded : shape.outside_tiles > 0;
    if (may_have_void && is_void && !has_player(maze)) {
      inside = shape.first_tile;
      if (is_floor_inside(assembler, *assembled, shape)) {
        maze.reading = {
            {{"inside", x_comma_y(*inside)}},
            {"The playfield is what the walls enclose, as the floor is drawn only there."}};
      } else {
        choices = {{{"inside", x_comma_y(*inside)}}, {{"inside", x_comma_y(shape.outside_tile)}}};
      }
    }
  }
  if (inside && (!maze.contains(*inside) || !is_open(maze.at(*inside)))) {
    return Error{ErrorCode::bad_argument,
                 "the tile " + x_comma_y(*inside) + " is not open. Give one that is.",
                 {},
                 {{"inside", "X,Y"}}};
  }
  if (inside) {
    std::erase_if(maze.starts, [](const NamedStart& start) { return start.actor == "player"; });
    std::replace(maze.cells.begin(), maze.cells.end(), Cell::player_start, Cell::floor);
    maze.starts.push_back({"player", *inside});
  }
  return std::move(maze);
}

/// Draws the playfield's top left corner: # for wall, . for the playfield, and blanks elsewhere.
std::vector<std::string> sketch(const Maze& maze, const Grid& playfield) {
  constexpr int most_columns = 32;
  constexpr int most_rows = 36;
  Box box;
  for_each_open_tile(playfield, [&](Tile tile, std::size_t) {
    box = box.with({tile.x, tile.y, 1, 1});
  });
  const int left =
      std::clamp(static_cast<int>(box.x) - 1, 0, std::max(maze.width - most_columns, 0));
  const int top = std::clamp(static_cast<int>(box.y) - 1, 0, std::max(maze.height - most_rows, 0));
  std::vector<std::string> rows;
  for (int y = top; y < std::min(maze.height, top + most_rows); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = left; x < std::min(maze.width, left + most_columns); ++x) {
      const char off = maze.at({x, y}) == Cell::wall ? '#' : ' ';
      row += playfield.is_open({x, y}) ? '.' : off;
    }
  }
  return rows;
}

/// Returns those of the lists that give a maze, less any that repeats an earlier playfield.
std::vector<LikelyReading> try_readings(Assembler& assembler, const ReadOptions& options,
                                        std::vector<Options> lists) {
  constexpr std::size_t most_tried = 12;
  std::vector<LikelyReading> readings;
  std::vector<std::vector<bool>> playfields;
  for (std::size_t i = 0;
       i < std::min(lists.size(), most_tried) && readings.size() < readings_offered; ++i) {
    std::vector<Options> choices;
    const Result<Maze> maze = build(assembler, options, lists[i], choices);
    const Result<Playfield> playfield = maze ? Playfield::find(*maze) : maze.error();
    if (!playfield) continue;
    std::vector<bool> tiles(maze->cells.size());
    for_each_open_tile(playfield->grid(), [&](Tile, std::size_t index) { tiles[index] = true; });
    if (std::find(playfields.begin(), playfields.end(), tiles) != playfields.end()) continue;
    playfields.push_back(std::move(tiles));
    const Options& inside = choices.empty() ? maze->reading.options : choices[0];
    lists[i].insert(lists[i].end(), inside.begin(), inside.end());
    readings.push_back({lists[i], playfield->census().tiles, sketch(*maze, playfield->grid())});
  }
  return readings;
}

std::vector<Options> options_of(const std::vector<Proposal>& proposals) {
  std::vector<Options> lists;
  lists.reserve(proposals.size());
  for (const Proposal& proposal : proposals) lists.push_back(proposal.options);
  return lists;
}

Error ask_for_walls(Assembler& assembler, const ReadOptions& options,
                    const std::vector<Proposal>& proposals) {
  Error error{ErrorCode::ambiguous_walls, ""};
  const Result<std::vector<std::size_t>> layers = assembler.wall_layers(options);
  if (options.layer || assembler.names().size() == 1) {
    const ValueGrid& grid = **assembler.grid(layers->front());
    error.message =
        "it is not clear which values are wall (the values: " + grid.list_counts() + ").";
    const std::vector<ValueIndex> used = grid.by_count();
    const auto rarest = std::find_if(used.rbegin(), used.rend(),
                                     [&](ValueIndex value) { return !grid.values[value].usual; });
    const std::u32string strange = rarest == used.rend() || grid.values[*rarest].number
                                       ? U""
                                       : decode(grid.values[*rarest].text);
    error.place = strange.empty() ? grid.origin : grid.place_of(*rarest);
    if (strange.size() == 1)
      error.message.insert(0, describe(strange[0]) + " has no standard meaning, and ");
  } else {
    error.message =
        "it is not clear which layer has the walls (the layers: " + list_quoted(assembler.names()) +
        ").";
    error.remedies.push_back({"layer", "NAME"});
  }
  error.remedies.push_back({"walls", "LIST"});
  error.remedies.push_back({"floor", "LIST"});
  for (const std::string& note : assembler.map().reading.notes) error.message += " " + note;
  error.readings = try_readings(assembler, options, options_of(proposals));
  return error;
}

/// A list that leaves no maze gets the readings that there would be without it.
Error with_other_readings(Error error, Assembler& assembler, ReadOptions options) {
  if (error.code == ErrorCode::too_large || !options.walls) return error;
  options.walls.reset();
  if (const Result<std::vector<Proposal>> proposals = propose_readings(assembler, options)) {
    error.readings = try_readings(assembler, options, options_of(*proposals));
  }
  const auto has_no_list = [](const LikelyReading& reading) {
    return std::none_of(
        reading.options.begin(), reading.options.end(),
        [](const OptionValue& each) { return each.option == "walls" || each.option == "floor"; });
  };
  if (std::erase_if(error.readings, has_no_list) > 0) {
    error.message += " The maze can be read with no list of walls.";
  }
  return error;
}

/// Notes what is drawn but has no effect.
void note_strays(Maze& maze) {
  const auto first = std::find(maze.cells.begin(), maze.cells.end(), Cell::player_start);
  if (const auto starts = std::count(first, maze.cells.end(), Cell::player_start); starts > 1) {
    maze.reading.notes.push_back(
        std::string{spare_starts_note} + std::to_string(starts) +
        " players. Until more players are asked for, the game has only the one at " +
        x_comma_y(tile_at(maze, static_cast<std::size_t>(first - maze.cells.begin()))) + ".");
  }
  for (const DrawnRoute& route : maze.routes) {
    const auto closed = std::find_if(route.waypoints.begin(), route.waypoints.end(),
                                     [&](Tile tile) { return !maze.is_open_at(tile); });
    if (!route.is_guards || closed == route.waypoints.end()) continue;
    maze.reading.notes.push_back("The route '" + route.name + "' has a waypoint at " +
                                 x_comma_y(*closed) + ", which is not open, so it is left out.");
    break;
  }
  if (std::find(maze.cells.begin(), maze.cells.end(), Cell::door) == maze.cells.end()) return;
  const Regions regions = find_regions(maze);
  for (std::size_t i = 0; i < maze.cells.size(); ++i) {
    if (maze.cells[i] != Cell::door) continue;
    const Tile door = tile_at(maze, i);
    const auto parts = [&](Tile a, Tile b) {
      const auto is_room = [&](Tile tile) {
        return maze.contains(tile) && maze.at(tile) != Cell::wall;
      };
      return is_room(a) && is_room(b) &&
             regions.of_tile[maze.index(a)] != regions.of_tile[maze.index(b)];
    };
    if (parts({door.x - 1, door.y}, {door.x + 1, door.y}) ||
        parts({door.x, door.y - 1}, {door.x, door.y + 1})) {
      continue;
    }
    maze.reading.notes.push_back("The door at " + x_comma_y(door) +
                                 " leads to no house, so it counts as wall.");
    return;
  }
}

}  // namespace

Result<Maze> maze_of(const LayeredMap& map, const ReadOptions& options) {
  if (map.layers.empty()) {
    return Error{ErrorCode::no_playfield, "there is no layer with a grid of tiles here. Add one."};
  }
  if (map.layers.size() > max_layers) return has_over(max_layers, "layers");
  Assembler assembler{map};
  const Result<std::vector<Proposal>> proposals = propose_readings(assembler, options);
  if (!proposals) return proposals.error();
  if (proposals->empty() || !proposals->front().is_sure) {
    const Error error = ask_for_walls(assembler, options, *proposals);
    return error.readings.empty() ? with_other_readings(error, assembler, options) : error;
  }

  const Proposal& taken = proposals->front();
  std::vector<Options> choices;
  Result<Maze> maze = build(assembler, options, taken.options, choices);
  if (!maze) return with_other_readings(maze.error(), assembler, options);
  if (!choices.empty()) {
    for (Options& choice : choices) {
      choice.insert(choice.begin(), taken.options.begin(), taken.options.end());
    }
    Error error{ErrorCode::ambiguous_walls,
                "the largest open region is the ground round the walls, and nothing says where the "
                "player is."};
    error.readings = try_readings(assembler, options, choices);
    return error;
  }
  if (options.walls && std::all_of(maze->cells.begin(), maze->cells.end(),
                                   [](Cell cell) { return cell == Cell::wall; })) {
    return with_other_readings(
        {ErrorCode::no_playfield, "every tile is wall. List fewer values as wall.", maze->origin},
        assembler, options);
  }

  Reading reading = map.reading;
  reading.add({taken.options, taken.note.empty() ? std::vector<std::string>{}
                                                 : std::vector{std::string{trim(taken.note)}}});
  reading.add(maze->reading);
  maze->reading = std::move(reading);
  note_strays(*maze);
  return maze;
}

}  // namespace ghostwalk
