// One level as its file keeps it, in layers of values and of objects. Every format gives this.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/maze.hpp"
#include "read/value_grid.hpp"

namespace ghostwalk {

/// A place in a map, in the units of its objects, with y running down.
struct MapPoint {
  double x = 0;
  double y = 0;

  friend bool operator==(MapPoint, MapPoint) = default;
};

struct Layer {
  std::string path;  ///< Its groups' names and its own, with / between.

  /// It is called only if the layer is needed. A layer of objects has none.
  std::function<Result<ValueGrid>()> decode{};
  MapPoint corner{};         ///< Where its tile (0, 0) starts.
  MapPoint tile_size{1, 1};  ///< In the units of the objects.
  bool is_padded = false;    ///< Its empty edges may be no part of the level.
  bool is_blocking = false;  ///< The file gives the whole layer a collider.
};

/// This is the value of an object that has no name, class or tile.
inline constexpr std::string_view unnamed_object = "object";

struct MapObject {
  std::size_t layer = 0;  ///< Its place among the map's layers.
  Value value;            ///< Its name, with its class and its tile as other names.
  std::string actor{};    ///< Whose start it is, if it is one.
  MapPoint middle{};
  std::vector<MapPoint> outline{};  ///< It is empty for a point.
  std::vector<MapPoint> path{};     ///< Its points in order, if a guard could walk them.
  bool is_loop = false;             ///< The path is closed.
  bool is_guards = false;           ///< A name says that it is a guard, or a guard's route.
};

/// How far a format's usual meanings can be trusted with no other evidence.
enum class Usual : std::uint8_t {
  standard,  ///< They are the standard characters, or the format's own.
  any_tile,  ///< A layer that is known to hold the walls has one wherever it has a tile.
  guess,     ///< They are only one of the readings to offer.
};

struct LayeredMap {
  Usual usual = Usual::standard;
  std::vector<Layer> layers{};
  std::vector<MapObject> objects{};
  Box box{};                     ///< What a layer of objects covers.
  bool has_solid_tiles = false;  ///< Its tile sets say that some tiles collide.
  bool has_loose_starts =
      false;  ///< Its code may move its actors, so their places may mean nothing.
  std::optional<Wrap> wrap{};
  Reading reading{};  ///< What its reader has already taken.
};

/// Returns a map with just this grid.
LayeredMap map_of(ValueGrid grid, Usual usual);

/// `shape` is what a map is instead, such as "hexagonal".
Error is_not_square(std::string_view shape);

/// Returns the place of the one of `names` that is wanted. `what` is the option: "layer" or "map".
Result<std::size_t> choose_named(std::span<const std::string> names, const std::string& wanted,
                                 const std::string& what);

/// Returns a value for such an option that chooses that one.
std::string name_to_choose(std::span<const std::string> names, std::size_t index);

/// Returns "'a', 'b' and more" for messages.
std::string list_quoted(std::span<const std::string> names);

/// Chooses one of a file's levels. If none is wanted it takes the first, and notes that.
Result<std::size_t> choose_map(std::span<const std::string> names,
                               const std::optional<std::string>& wanted, Reading& reading);

}  // namespace ghostwalk
