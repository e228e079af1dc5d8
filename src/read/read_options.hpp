// What a user can say about how to read a maze, on the command line or in a level file.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/cell.hpp>
#include <ghostwalk/grid.hpp>

#include "model/names.hpp"
#include "read/value_list.hpp"

namespace ghostwalk {

/// A user's own account of the walls: the listed values are one thing, all others the opposite.
struct WallList {
  enum class Names : std::uint8_t { walls, floor };
  Names names;
  ValueList values;
};

/// The values that mean one kind of cell.
struct Feature {
  Cell cell;
  std::string text;  ///< LIST, LAYER:LIST, LAYER:all or all. Only a map can tell which it is.
};

inline constexpr std::array<Named<Cell>, 6> feature_options{{{"dots", Cell::dot},
                                                             {"energizers", Cell::energizer},
                                                             {"door", Cell::door},
                                                             {"house", Cell::house},
                                                             {"player-start", Cell::player_start},
                                                             {"ghost-start", Cell::ghost_start}}};

inline constexpr std::array<Named<char>, 5> separator_names{
    {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"space", ' '}, {"none", '\0'}}};

/// The bits of a cell that mean a wall on its left, top, right and bottom.
using WallBits = std::array<std::uint32_t, 4>;

struct ReadOptions {
  std::size_t skip_lines = 0;       ///< Lines to ignore at the top of the file.
  std::optional<WallList> walls{};  ///< Overrides the format's own.
  std::vector<Feature> features{};  ///< At most one for each kind of cell. They win over the walls.
  std::optional<std::string> layer{};
  std::optional<std::string> map{};
  std::optional<int> tile_size{};   ///< Pixels.
  std::optional<char> separator{};  ///< '\0' if each character is a tile.
  std::optional<Wrap> wrap{};       ///< Overrides the maze's own.
  std::optional<int> width{};       ///< Cells in each row of a flat list.
  std::optional<WallBits> wall_bits{};
  std::optional<Tile> inside{};

  /// A level file's lists of values for terrain, each LIST or LAYER:LIST. Those of the walls' own
  /// layer are open. The maze gets the tiles of each.
  std::vector<std::string> terrain_lists{};

  /// Tables of a level file, in TOML or JSON, to lay over the level one after another.
  std::vector<std::string> settings{};

  /// A level file sets this. A format's usual meanings then need no evidence, so that what the file
  /// opens stays the same as the evidence is weighed better.
  bool is_pinned = false;
  std::vector<OptionValue> given{};  ///< The options that set all this, to give them again.
};

struct ReadOption {
  std::string_view name;  ///< Without its dashes.
  std::string_view value_name;
  std::string_view help;
};

inline constexpr std::array<ReadOption, 17> read_options{{
    {"wrap", "EDGES", "Which edges join: auto (default), none, x, y or both"},
    {"walls", "LIST", "The values that are wall, as in '#,X,100-199'; the rest are open"},
    {"floor", "LIST", "The values that are open, as in '.,space'; the rest are wall"},
    {"dots", "LIST", "The values that are dots; LAYER:LIST for another layer; or all"},
    {"energizers", "LIST", "Likewise, energizers"},
    {"door", "LIST", "Likewise, the house's door"},
    {"house", "LIST", "Likewise, its inside"},
    {"player-start", "LIST", "Likewise, the player's start"},
    {"ghost-start", "LIST", "Likewise, ghosts' starts"},
    {"layer", "NAME", "The layer that has the walls, or several with commas between"},
    {"map", "NAME", "The level, by name or number, in a file that has several"},
    {"width", "N", "Cells in each row of a flat list"},
    {"wall-bits", "L,U,R,D", "Each cell is a sum of these bits for its own walls, as in 1,2,4,8"},
    {"inside", "X,Y", "A tile of the playfield, on which the player starts"},
    {"tile-size", "N", "Pixels to a tile of a PNG"},
    {"separator", "NAME", "Between a text's cells: comma, semicolon, tab, space or none"},
    {"skip-lines", "N", "Ignore the first N lines of a text"},
}};

/// Sets one of those, in place of any earlier value. Gives why it cannot, if it cannot.
std::optional<Error> set_option(ReadOptions& options, std::string_view name,
                                std::string_view value);

/// Returns the options with these set too, which must be sound. One replaces an earlier value.
ReadOptions with_options(ReadOptions options, std::span<const OptionValue> more);

}  // namespace ghostwalk
