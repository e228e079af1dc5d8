// Makes a maze of a map's layers just as the options say. It guesses nothing.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/layers.hpp"
#include "read/read_options.hpp"

namespace ghostwalk {

/// Returns a maze of the grid, in which each value is its entry of `meanings`.
Maze maze_with(const ValueGrid& grid, std::span<const Cell> meanings);

class Assembler {
 public:
  explicit Assembler(const LayeredMap& map);

  [[nodiscard]] const LayeredMap& map() const { return map_; }
  [[nodiscard]] std::span<const std::string> names() const { return names_; }

  /// Decodes a layer the first time that it is wanted, and counts its values.
  Result<const ValueGrid*> grid(std::size_t layer);

  /// Returns the layers that the options name for the walls, or else the first.
  [[nodiscard]] Result<std::vector<std::size_t>> wall_layers(const ReadOptions& options) const;

  /// Returns what the options' items and starts make of a value of the walls' layer, if anything.
  [[nodiscard]] std::vector<std::optional<Cell>> listed_cells(const ValueGrid& grid,
                                                              const ReadOptions& options) const;

  struct Assembled {
    Maze maze;
    Box window;  ///< The part of the layers that it shows.
  };
  Result<Assembled> assemble(const ReadOptions& options);

 private:
  /// A feature, once it is known which part of its text is a layer's name.
  struct Marks {
    Cell cell = Cell::floor;
    std::optional<std::size_t> layer;
    std::optional<ValueList> values;  ///< If unset, whatever is there.
    bool is_terrain = false;
  };

  [[nodiscard]] Marks marks_in(std::string_view list, Cell cell) const;
  [[nodiscard]] std::vector<Marks> marks_of(const ReadOptions& options) const;
  [[nodiscard]] Result<std::vector<Cell>> meanings_of(const ValueGrid& grid,
                                                      const ReadOptions& options) const;
  Result<Assembled> draw_walls(std::span<const std::size_t> layers, const ReadOptions& options);
  std::optional<Error> check_lists(std::span<const std::size_t> layers, const ReadOptions& options);

  /// Returns the tiles of the window that have the marks, in reading order.
  Result<std::vector<Tile>> find_marks(const Box& window, std::span<const std::size_t> walls,
                                       const Marks& marks);
  std::optional<Error> draw_marks(Assembled& assembled, std::span<const std::size_t> walls,
                                  const ReadOptions& options);
  void place_objects(Assembled& assembled, const Layer& walls, const ReadOptions& options) const;

  const LayeredMap& map_;
  std::vector<std::string> names_;
  std::map<std::size_t, Result<ValueGrid>> grids_;
  std::size_t decoded_cells_ = 0;
};

}  // namespace ghostwalk
