#include "read/level_terrain.hpp"

#include <map>

#include <fmt/format.h>

#include "model/option_values.hpp"
#include "model/playfield.hpp"
#include "read/limits.hpp"
#include "read/value_list.hpp"

namespace ghostwalk {
namespace {

using toml_values::Faults;
using toml_values::Keys;

/// Each list takes a pass over the maze.
constexpr std::size_t max_terrain_lists = 256;

void check_open(Faults& faults, const toml::node& node, const Maze& maze, Tile tile,
                std::string_view what) {
  check_inside(faults, node, maze, tile);
  if (faults.first || is_open(maze.at(tile))) return;
  faults.fail(
      node.source(),
      fmt::format("the tile {} is {}. {} must be on an open tile; x and y count from 0.",
                  to_text(tile), maze.at(tile) == Cell::wall ? "a wall" : "in the house", what));
}

/// Says what is wrong with each piece of terrain in turn, given those before it.
class TerrainJudge {
 public:
  TerrainJudge(const Maze& maze, const Grid& playfield) : maze_(maze), grid_(playfield) {}

  /// Returns an empty text if the piece is sound.
  std::string fault_of(const Terrain& piece) {
    if (piece.kind == TerrainKind::one_way) return fault_of_one_way(piece);
    if (piece.kind == TerrainKind::cost) return {};
    if (!grid_.is_open(piece.tile)) {
      return fmt::format("the {} at {} is sealed off from the playfield. Open a way to it.",
                         name_of(piece.kind, terrain_names), to_text(piece.tile));
    }
    if (piece.kind == TerrainKind::door) return {};
    if (piece.tile == piece.other) return "this teleporter leads to itself. Move one of its pads.";
    const std::string fault = join(piece.tile, piece.other);
    return fault.empty() && piece.both_ways ? join(piece.other, piece.tile) : fault;
  }

 private:
  std::string fault_of_one_way(const Terrain& piece) {
    const Tile ahead = piece.tile + step_of(piece.way);
    if (!maze_.is_open_at(ahead) && !grid_.exits(piece.tile).has(piece.way)) {
      return fmt::format(
          "the one-way tile at {} faces {}, so nobody could leave it. Turn it, or open the way.",
          to_text(piece.tile), maze_.contains(ahead) ? "a wall at " + to_text(ahead) : "the edge");
    }
    ways_.resize(grid_.size());
    for (const Binds spared : {Binds::players, Binds::enemies}) {
      if (piece.binds == spared) continue;
      Exits& ways = ways_[grid_.index(piece.tile)].at(spared == Binds::players ? 0 : 1);
      ways = ways.with(piece.way);
      if (ways.count() == 1) continue;
      return fmt::format("the tile {} already leads another way. Keep one of the two.",
                         to_text(piece.tile));
    }
    return {};
  }

  std::string join(Tile from, Tile to) {
    const Tile earlier = far_pads_.try_emplace(grid_.index(from), to).first->second;
    if (earlier == to) return {};
    return fmt::format(
        "the pad at {} already leads to {}, and a pad has one far end. Move it, or put "
        "both_ways = false where it should only receive.",
        to_text(from), to_text(earlier));
  }

  const Maze& maze_;
  const Grid& grid_;
  std::vector<std::array<Exits, 2>> ways_;  ///< By tile, for enemies and for players.
  std::map<std::size_t, Tile> far_pads_;
};

}  // namespace

void check_inside(Faults& faults, const toml::node& node, const Maze& maze, Tile tile) {
  if (maze.contains(tile)) return;
  faults.fail(node.source(),
              fmt::format("this tile is outside the maze, whose last is {},{}. Move it.",
                          maze.width - 1, maze.height - 1));
}

Tile read_open_tile(Faults& faults, const toml::node& node, const Maze& maze,
                    std::string_view what) {
  Tile tile;
  toml_values::read(faults, node, tile);
  check_open(faults, node, maze, tile, what);
  return tile;
}

TerrainReader::TerrainReader(Faults& faults, const toml::table& root)
    : faults_(faults), root_(root) {
  for (const auto& [name, kind] : terrain_names) {
    if (!root.contains(name)) continue;
    for (const toml::node& node : faults.list_of(
             *root.get(name), 0, SIZE_MAX, fmt::format("[[{}]], in two pairs of brackets", name))) {
      tables_.push_back({kind, &node, lists_.size()});
      const toml::node* const values = Keys{faults, node}.find("values");
      if (values == nullptr) continue;
      const Result<ValueList> list =
          ValueList::parse(lists_.emplace_back(option_text(faults, *values)));
      if (!list) faults.fail(values->source(), list.error().message);
      if (lists_.size() > max_terrain_lists) {
        faults.fail(values->source(), "there are over 256 lists of values. Join some.");
      }
    }
  }
}

void TerrainReader::add_tiles(Maze& maze, Keys& keys, const Table& table, Terrain piece) {
  const toml::node* const tiles = keys.find("tiles");
  const toml::node* const values = keys.find("values");
  keys.finish();
  if (values == nullptr) keys.require("tiles", "[[3, 5], [4, 5]]");
  const bool is_door = piece.kind == TerrainKind::door;
  const auto put = [&](const toml::node& source) {
    maze.terrain.push_back(piece);
    sources_.push_back(&source);
  };
  if (tiles != nullptr) {
    const std::string wanted = "a list of tiles, as in [[3, 5], [4, 5]]";
    for (const toml::node& each : faults_.list_of(*tiles, 1, SIZE_MAX, wanted)) {
      if (!each.is_array()) faults_.expected(*tiles, wanted);
      toml_values::read(faults_, each, piece.tile);
      is_door ? check_inside(faults_, each, maze, piece.tile)
              : check_open(faults_, each, maze, piece.tile, "Terrain");
      put(each);
    }
  }
  if (values == nullptr || faults_.first) return;
  const std::size_t before = maze.terrain.size();
  for (const Tile tile : maze.listed_tiles.at(table.list)) {
    piece.tile = tile;
    // A layer of mud may well be painted under the walls.
    if (is_door || is_open(maze.at(tile))) put(*values);
  }
  if (maze.terrain.size() == before) {
    faults_.fail(values->source(),
                 "no open tile has one of these values. List some that the maze has, or put "
                 "LAYER:LIST for another layer.");
  }
}

void TerrainReader::add(Maze& maze, Keys& keys, const Table& table) {
  Terrain piece{.kind = table.kind};
  const auto read_tile = [&](const char* key, std::string_view what) {
    const toml::node* const node = keys.find(key);
    return node != nullptr ? read_open_tile(faults_, *node, maze, what) : Tile{};
  };
  switch (table.kind) {
    case TerrainKind::one_way:
      keys("way", piece.way);
      keys("binds", piece.binds);
      add_tiles(maze, keys, table, piece);
      return keys.require("way", R"("left")");
    case TerrainKind::cost:
      keys.limit("cost", 1, max_cost);
      keys("cost", piece.cost);
      add_tiles(maze, keys, table, piece);
      return keys.require("cost", "2");
    case TerrainKind::door:
      piece.has_key = keys.find("key") != nullptr;
      keys("key", piece.other);
      return add_tiles(maze, keys, table, piece);
    case TerrainKind::teleporter:
      piece.tile = read_tile("from", "A pad");
      piece.other = read_tile("to", "A pad");
      piece.both_ways = true;
      keys("both_ways", piece.both_ways);
      keys.finish();
      keys.require("from", "[3, 5]");
      keys.require("to", "[1, 9]");
      maze.terrain.push_back(piece);
      return sources_.push_back(table.node);
  }
}

void TerrainReader::add_to(Maze& maze) {
  // A built-in level keeps its own terrain of any kind that is not named here.
  std::erase_if(maze.terrain, [&](const Terrain& own) {
    return root_.contains(name_of(own.kind, terrain_names));
  });
  sources_.assign(maze.terrain.size(), &root_);
  maze.listed_tiles.resize(lists_.size());
  // Doors come first, so that other terrain may lie on one.
  for (const bool are_doors : {true, false}) {
    for (const Table& table : tables_) {
      if (faults_.first || (table.kind == TerrainKind::door) != are_doors) continue;
      Keys keys{faults_, *table.node};
      add(maze, keys, table);
      if (maze.terrain.size() > max_cells) {
        faults_.fail(
            table.node->source(),
            "there is more terrain than the largest maze has tiles. Remove what overlaps.");
      }
    }
    maze.open_doors();
  }
  for (const Table& table : tables_) {
    const toml::node* const key = Keys{faults_, *table.node}.find("key");
    if (key != nullptr) read_open_tile(faults_, *key, maze, "A key");
  }
  maze.listed_tiles.clear();
}

void TerrainReader::check_on_playfield(const Maze& maze) {
  if (maze.terrain.empty() || faults_.first) return;
  const Result<Playfield> playfield = Playfield::find(maze);
  if (!playfield) return;  // Making the level gives that error.
  TerrainJudge judge{maze, playfield->grid()};
  for (std::size_t i = 0; i < maze.terrain.size() && !faults_.first; ++i) {
    const std::string fault = judge.fault_of(maze.terrain[i]);
    if (!fault.empty()) faults_.fail(sources_[i]->source(), fault);
  }
}

}  // namespace ghostwalk
