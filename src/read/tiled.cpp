// Tiled's maps, in XML or JSON.
#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <utility>

#include "model/text.hpp"
#include "read/bytes.hpp"
#include "read/tiled_tree.hpp"
#include "read/tilesets.hpp"
#include "read/words.hpp"

namespace ghostwalk {
namespace {

constexpr std::int64_t farthest_chunk = std::int64_t{1} << 30;  ///< Tiles.

void append_cell(std::string& packed, std::uint32_t gid) {
  for (unsigned shift = 0; shift < 32; shift += 8) packed += static_cast<char>(gid >> shift);
}

Result<std::string> pack_csv(std::string_view text, std::size_t count) {
  std::string packed;
  const auto is_between = [](char byte) {
    return byte == ',' || byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
  };
  const char* const last = text.data() + text.size();
  for (const char* start = text.data();
       (start = std::find_if_not(start, last, is_between)) != last && packed.size() <= 4 * count;) {
    const std::string_view value{
        start, static_cast<std::size_t>(std::find_if(start, last, is_between) - start)};
    const std::optional<std::uint32_t> gid = parse_number<std::uint32_t>(value);
    if (!gid) {
      return Error{ErrorCode::unknown_character,
                   "'" + std::string{value.substr(0, 20)} +
                       "' is not a tile. Save the map again from Tiled."};
    }
    append_cell(packed, *gid);
    start += value.size();
  }
  return packed;
}

/// Returns the cells of a layer, or of one of its chunks, four bytes each. It need not read many
/// more than `count`.
Result<std::string> cells_of(const Node& layer, const Node& holder, std::size_t count) {
  const std::string_view encoding = text_in(layer, "encoding");
  const Node& data = member(holder, "data");
  if (data.is_null()) {
    std::string packed;
    for (const Node& tile : list_in(holder, "tiles")) {
      append_cell(packed, tile_in(whole_in(tile, "gid")));
    }
    return packed;
  }
  if (!data.is_string()) {
    const Result<std::string_view> packed = packed_cells(data);
    return packed ? Result<std::string>{std::string{*packed}} : packed.error();
  }
  if (encoding == "csv") return pack_csv(text_in(holder, "data"), count);
  if (encoding != "base64" && !encoding.empty()) {
    return Error{ErrorCode::bad_header, "the encoding is '" + std::string{encoding.substr(0, 40)} +
                                            "'. Save it as CSV or Base64."};
  }
  std::string bytes = decode_base64(text_in(holder, "data"));
  const std::string_view compression = text_in(layer, "compression");
  if (compression.empty()) return bytes;
  return decompress(bytes, compression, 4 * count);
}

Box box_of(const Node& holder, bool is_chunk) {
  return {is_chunk ? whole_in(holder, "x") : 0, is_chunk ? whole_in(holder, "y") : 0,
          whole_in(holder, "width"), whole_in(holder, "height")};
}

Result<ValueGrid> decode_layer(const Node& layer, const Tilesets& tilesets, bool is_infinite) {
  const std::span<const Node> chunks =
      is_infinite ? list_in(layer, "chunks") : std::span{&layer, 1};
  Box whole = chunks.empty() ? Box{0, 0, 1, 1} : Box{};
  std::size_t cells = 0;
  for (const Node& chunk : chunks) {
    const Box box = box_of(chunk, is_infinite);
    if (std::optional<Error> error =
            check_size(std::max(std::abs(box.x), std::abs(box.y)) > farthest_chunk ? Box{} : box)) {
      return *error;
    }
    whole = whole.with(box);
    cells += box.area();
    if (std::optional<Error> error = check_size(whole)) return *error;
    if (cells > max_cells) break;
  }
  if (cells > whole.area()) {
    return Error{ErrorCode::bad_header, "the chunks overlap. Save the map again from Tiled."};
  }

  Value blank = no_tile();
  blank.number = 0;
  TileGridBuilder grid{
      whole,
      [&](std::uint64_t tile) { return tilesets.value_of(static_cast<std::uint32_t>(tile)); },
      blank};
  for (const Node& chunk : chunks) {
    const Box box = box_of(chunk, is_infinite);
    const Result<std::string> packed = cells_of(layer, chunk, box.area());
    if (!packed) return packed.error();
    if (std::optional<Error> error = grid.put_packed(box, *packed, tile_in(-1))) return *error;
  }
  return std::move(grid).finish();
}

class TiledReader {
 public:
  TiledReader(Node root, const OpenFile& open)
      : root_(std::make_shared<const Node>(std::move(root))),
        tilesets_(std::make_shared<Tilesets>(*root_, open)),
        open_(open),
        is_isometric_(text_in(*root_, "orientation") == "isometric"),
        tile_{std::max(number_in(*root_, "tilewidth"), 1.0),
              std::max(number_in(*root_, "tileheight"), 1.0)} {}

  Result<LayeredMap> run() && {
    map_.usual = Usual::any_tile;
    map_.has_solid_tiles = tilesets_->has_solid_tiles();
    if (!is_infinite(*root_)) map_.box = box_of(*root_, false);
    add_layers(*root_, "", {});
    if (corners_ > max_document_parts) return too_many_parts();
    map_.reading.notes = tilesets_->notes;
    return std::move(map_);
  }

 private:
  [[nodiscard]] bool is_infinite(const Node& node) const {
    const Node& flag = member(*root_, "infinite");
    return node.contains("chunks") || ((flag == true || flag == "1") && !node.contains("data"));
  }

  /// A shift is on the screen, where an isometric map's axes run diagonally.
  [[nodiscard]] MapPoint in_tiles(MapPoint shift) const {
    const MapPoint plain{shift.x / tile_.x, shift.y / tile_.y};
    return is_isometric_ ? MapPoint{plain.y + plain.x, plain.y - plain.x} : plain;
  }

  void add_layers(const Node& parent, const std::string& prefix, MapPoint outer_shift) {
    for (const Node& node : list_in(parent, "layers")) {
      const std::string path = prefix + std::string{text_in(node, "name").substr(0, 200)};
      const MapPoint shift{outer_shift.x + number_in(node, "offsetx"),
                           outer_shift.y + number_in(node, "offsety")};
      const bool is_blocking = collides_by_property(node) == true;
      if (node.contains("data") || node.contains("chunks") || text_in(node, "<") == "layer") {
        const bool is_padded = is_infinite(node);
        const auto decode = [root = root_, tilesets = tilesets_, &node, is_padded] {
          return decode_layer(node, *tilesets, is_padded);
        };
        map_.layers.push_back({path, decode, in_tiles(shift), {1, 1}, is_padded, is_blocking});
        for (const Node& chunk : list_in(node, "chunks")) {
          map_.box = map_.box.with(box_of(chunk, true));
        }
        if (map_.box.width == 0) map_.box = box_of(node, false);
      } else if (!list_in(node, "objects").empty() || text_in(node, "<") == "objectgroup" ||
                 text_in(node, "type") == "objectgroup") {
        map_.layers.push_back({path, {}, {}, {1, 1}, is_infinite(*root_), is_blocking});
        for (const Node& object : list_in(node, "objects")) add_object(object, in_tiles(shift));
      }
      add_layers(node, path + "/", shift);
    }
  }

  /// Returns an object's corners in pixels, from its position and before it is turned.
  template <class Field>
  [[nodiscard]] std::vector<MapPoint> corners_of(Field field, std::uint32_t tile) const {
    std::vector<MapPoint> corners;
    for (const char* const key : {"polygon", "polyline"}) {
      for (const Node& point : list_in(field(key), key)) {
        corners.push_back({number_in(point, "x"), number_in(point, "y")});
      }
    }
    if (!corners.empty()) return corners;
    MapPoint size{number_in(field("width"), "width"), number_in(field("height"), "height")};
    MapPoint from;
    if (tile != 0 && is_isometric_) {
      size = {tile_.y, tile_.y};
      from = {-size.x, -size.y};
    } else if (tile != 0) {
      size = {size.x > 0 ? size.x : tile_.x, size.y > 0 ? size.y : tile_.y};
      const std::string_view alignment = tilesets_->alignment_of(tile);
      const auto share = [](bool is_at_start, bool is_at_end) {
        return (1.0 - (is_at_start ? 1 : 0) + (is_at_end ? 1 : 0)) / 2;
      };
      from = {-size.x * share(alignment.ends_with("left"), alignment.ends_with("right")),
              -size.y * share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
    }
    if (size.x <= 0 || size.y <= 0) return {{size.x / 2, size.y / 2}};
    const Node& ellipse = member(field("ellipse"), "ellipse");
    if (ellipse.is_null() || ellipse == false) {
      return {from,
              {from.x + size.x, from.y},
              {from.x + size.x, from.y + size.y},
              {from.x, from.y + size.y}};
    }
    constexpr int sides = 32;
    for (int side = 0; side < sides; ++side) {
      const double angle = 2 * std::numbers::pi * side / sides;
      corners.push_back({size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
    }
    return corners;
  }

  /// An object has what its template has, and then its tile's class, unless it says otherwise.
  [[nodiscard]] MapObject name_object(const Node& node, const Node& base,
                                      std::uint32_t tile) const {
    const std::string name{text_in(node.contains("name") ? node : base, "name").substr(0, 200)};
    std::string kind{(class_of(node).empty() ? class_of(base) : class_of(node)).substr(0, 200)};
    if (kind.empty()) kind = tilesets_->class_of_tile(tile);
    MapObject object{
        map_.layers.size() - 1,
        tile != 0 ? tilesets_->value_of(tile) : Value{std::string{unnamed_object}, {}, Cell::wall}};
    Value& value = object.value;
    for (const std::string& label : {kind, name}) {
      if (label.empty()) continue;
      value.names.push_back(label);
      if (tile == 0 && label.find(',') == std::string::npos) value.text = label;
      if (cell_named(label)) value.said = cell_named(label);
      if (!actor_in(label).empty()) object.actor = actor_in(label);
      if (names_a_guard(label)) object.is_guards = true;
    }
    if (const std::optional<bool> collides =
            collides_by_property(node) ? collides_by_property(node) : collides_by_property(base)) {
      value.said = *collides ? Cell::wall : Cell::floor;
    }
    const std::string& layer = map_.layers.back().path;
    if (name.empty() && kind.empty()) object.actor = actor_in(layer.substr(layer.rfind('/') + 1));
    return object;
  }

  void add_object(const Node& node, MapPoint shift) {
    if (corners_ > max_document_parts) return;
    const Node& base = tilesets_->template_object(std::string{text_in(node, "template")}, open_);
    const auto field = [&](const char* key) -> const Node& {
      return node.contains(key) ? node : base;
    };
    const std::uint32_t tile = tile_in(whole_in(field("gid"), "gid"));
    MapObject object = name_object(node, base, tile);
    object.outline = corners_of(field, tile);
    corners_ += object.outline.size();

    const double angle = number_in(field("rotation"), "rotation") * std::numbers::pi / 180;
    MapPoint least{HUGE_VAL, HUGE_VAL};
    MapPoint most{-HUGE_VAL, -HUGE_VAL};
    for (MapPoint& spot : object.outline) {
      spot = {
          (number_in(node, "x") + spot.x * std::cos(angle) - spot.y * std::sin(angle)) /
                  (is_isometric_ ? tile_.y : tile_.x) +
              shift.x,
          (number_in(node, "y") + spot.x * std::sin(angle) + spot.y * std::cos(angle)) / tile_.y +
              shift.y};
      least = {std::min(least.x, spot.x), std::min(least.y, spot.y)};
      most = {std::max(most.x, spot.x), std::max(most.y, spot.y)};
    }
    object.middle = {(least.x + most.x) / 2, (least.y + most.y) / 2};
    object.is_loop = !list_in(field("polygon"), "polygon").empty();
    if (object.is_loop || !list_in(field("polyline"), "polyline").empty()) {
      object.path = object.outline;
      object.is_guards = object.is_guards || names_a_guard(map_.layers.back().path);
    }
    if (object.outline.size() < 3) object.outline.clear();
    map_.objects.push_back(std::move(object));
  }

  std::shared_ptr<const Node> root_;
  std::shared_ptr<Tilesets> tilesets_;
  const OpenFile& open_;
  bool is_isometric_;
  MapPoint tile_;  ///< Its size in pixels.
  std::size_t corners_ = 0;
  LayeredMap map_;
};

}  // namespace

Result<LayeredMap> read_tiled(std::string_view text, const OpenFile& open) {
  Result<Node> root = parse_tiled(text);
  if (!root) return root.error();
  if (root->contains("<") ? text_in(*root, "<") != "map" : !root->contains("layers")) {
    return Error{
        ErrorCode::bad_header,
        "this is not a Tiled map. Give the map's own file, and not a tileset or a template."};
  }
  const std::string_view orientation = text_in(*root, "orientation");
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
    return is_not_square(orientation.substr(0, 40));
  }
  return TiledReader{*std::move(root), open}.run();
}

}  // namespace ghostwalk
