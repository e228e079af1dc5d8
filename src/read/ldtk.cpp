// LDtk's projects and levels.
#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "model/errors.hpp"
#include "read/document.hpp"
#include "read/readers.hpp"
#include "read/words.hpp"

namespace ghostwalk {
namespace {

using ValueNames = std::map<std::int64_t, std::string>;

/// Returns the names of each IntGrid layer's values, by the layer's name. Only a project has them.
std::map<std::string, ValueNames> value_names_in(const Node& project) {
  std::map<std::string, ValueNames> names;
  for (const Node& layer : list_in(member(project, "defs"), "layers")) {
    for (const Node& value : list_in(layer, "intGridValues")) {
      names[std::string{text_in(layer, "identifier")}][whole_in(value, "value")] =
          text_in(value, "identifier").substr(0, 200);
    }
  }
  return names;
}

Result<ValueGrid> decode_int_grid(const Node& layer, const ValueNames& names) {
  const Box box{0, 0, whole_in(layer, "__cWid"), whole_in(layer, "__cHei")};
  if (std::optional<Error> error = check_size(box)) return *error;
  const Result<std::string_view> packed = packed_cells(member(layer, "intGridCsv"));
  if (!packed) return packed.error();
  const auto describe = [&](std::uint64_t tile) {
    Value value{std::to_string(tile), static_cast<std::int64_t>(tile), Cell::wall};
    if (const auto name = names.find(*value.number); name != names.end() && !name->second.empty()) {
      value.text = name->second;
      value.said = cell_named(name->second);
    }
    return value;
  };
  TileGridBuilder grid{box, describe, {"0", 0, Cell::floor, {}, {std::string{empty_name}}}};
  if (std::optional<Error> error = grid.put_packed(box, *packed, UINT32_MAX)) return *error;
  return std::move(grid).finish();
}

MapObject entity_of(const Node& entity, std::size_t layer, MapPoint shift) {
  // Its position is that of its pivot.
  const auto start = [&](std::size_t axis, double length) {
    const auto part = [&](const char* key) {
      return axis < list_in(entity, key).size() ? number_of(list_in(entity, key)[axis]) : 0;
    };
    return part("px") - part("__pivot") * length;
  };
  const MapPoint size{number_in(entity, "width"), number_in(entity, "height")};
  const MapPoint from{start(0, size.x) + shift.x, start(1, size.y) + shift.y};
  const MapPoint to{from.x + size.x, from.y + size.y};
  const std::string name{text_in(entity, "__identifier").substr(0, 200)};
  // A secret wall or a door among the entities is one that play removes.
  return {layer,
          {name, {}, Cell::wall, cell_of_constant(name)},
          actor_in(name),
          {(from.x + to.x) / 2, (from.y + to.y) / 2},
          {from, {to.x, from.y}, to, {from.x, to.y}}};
}

/// An entity walks from where it stands through a field of points, which are cells of its layer.
void add_path(MapObject& object, const Node& entity, MapPoint shift, double cell_size) {
  object.is_guards = names_a_guard(object.value.text);
  for (const Node& field : list_in(entity, "fieldInstances")) {
    const std::string_view type = text_in(field, "__type");
    const bool is_named = names_a_guard(text_in(field, "__identifier"));
    if (!(type == "Array<Point>" && (is_named || object.path.empty())) &&
        !(type == "Point" && is_named)) {
      continue;
    }
    object.path = {object.middle};
    object.is_guards = object.is_guards || is_named;
    for (const Node& point :
         type == "Point" ? std::span{&member(field, "__value"), 1} : list_in(field, "__value")) {
      if (!point.is_object()) continue;  // A point that was never set is null.
      object.path.push_back({shift.x + (number_in(point, "cx") + 0.5) * cell_size,
                             shift.y + (number_in(point, "cy") + 0.5) * cell_size});
    }
  }
}

/// `document` holds the level, and must outlive the map's layers.
Result<LayeredMap> map_of_level(const std::shared_ptr<const Node>& document, const Node& level,
                                std::map<std::string, ValueNames> names) {
  LayeredMap map{Usual::any_tile};
  map.wrap = Wrap::none;
  for (const Node& layer : list_in(level, "layerInstances")) {
    if (text_in(layer, "__type") != "IntGrid") continue;
    const std::string name{text_in(layer, "__identifier").substr(0, 200)};
    const double size = std::max(1.0, number_in(layer, "__gridSize"));
    const auto decode = [document, &layer, own = std::move(names[name])] {
      return decode_int_grid(layer, own);
    };
    map.layers.push_back(
        {name,
         decode,
         {number_in(layer, "__pxTotalOffsetX"), number_in(layer, "__pxTotalOffsetY")},
         {size, size}});
    if (map.layers.size() == 1) {
      map.box = {0, 0, whole_in(layer, "__cWid"), whole_in(layer, "__cHei")};
    }
  }
  if (map.layers.empty()) {
    return Error{ErrorCode::no_playfield,
                 "this level has no IntGrid layer. Draw the walls in one."};
  }
  for (const Node& layer : list_in(level, "layerInstances")) {
    if (text_in(layer, "__type") != "Entities" && list_in(layer, "entityInstances").empty()) {
      continue;
    }
    const MapPoint shift{number_in(layer, "__pxTotalOffsetX"),
                         number_in(layer, "__pxTotalOffsetY")};
    for (const Node& entity : list_in(layer, "entityInstances")) {
      add_path(map.objects.emplace_back(entity_of(entity, map.layers.size(), shift)), entity, shift,
               number_of(member(layer, "__gridSize"), map.layers[0].tile_size.x));
    }
    map.layers.push_back({std::string{text_in(layer, "__identifier").substr(0, 200)},
                          {},
                          map.layers[0].corner,
                          map.layers[0].tile_size});
  }
  return map;
}

}  // namespace

Result<LayeredMap> read_ldtk(std::string_view text, const ReadOptions& options,
                             const OpenFile& open) {
  Result<Node> parsed = parse_json(text);
  if (!parsed) return parsed.error();
  const auto root = std::make_shared<const Node>(*std::move(parsed));
  if (root->contains("layerInstances")) return map_of_level(root, *root, {});
  std::vector<std::string> names;
  std::vector<const Node*> levels;
  const auto add_levels = [&](const Node& world, const std::string& prefix) {
    for (const Node& level : list_in(world, "levels")) {
      names.push_back(prefix + std::string{text_in(level, "identifier")});
      levels.push_back(&level);
    }
  };
  add_levels(*root, "");
  for (const Node& world : list_in(*root, "worlds")) {
    add_levels(world, std::string{text_in(world, "identifier").substr(0, 200)} + "/");
  }
  if (levels.empty()) {
    return Error{ErrorCode::no_playfield, "this LDtk project has no level. Add one."};
  }
  Reading reading;
  const Result<std::size_t> chosen = choose_map(names, options.map, reading);
  if (!chosen) return chosen.error();

  std::shared_ptr<const Node> document = root;
  const Node* level = levels[*chosen];
  if (const std::string path{text_in(*level, "externalRelPath")};
      !path.empty() && list_in(*level, "layerInstances").empty()) {
    const Result<std::string> content = open(path);
    Result<Node> separate = content ? parse_json(*content) : content.error();
    if (!separate) {
      return Error{separate.error().code,
                   "its level is in " + caused_by(path, separate.error()).message};
    }
    document = std::make_shared<const Node>(*std::move(separate));
    level = document.get();
  }
  Result<LayeredMap> map = map_of_level(document, *level, value_names_in(*root));
  if (map) map->reading = std::move(reading);
  return map;
}

}  // namespace ghostwalk
