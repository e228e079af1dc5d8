// A rectangle of cell values, as every format gives it, before any value has a meaning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/cell.hpp>

#include "read/limits.hpp"

namespace ghostwalk {

/// A list may call a tile this if its file gives it a collision shape or the like.
inline constexpr std::string_view solid_name = "solid";

/// A list may call a cell this if it has no tile.
inline constexpr std::string_view empty_name = "empty";

struct Value {
  std::string text;  ///< As its author knows it: "#", "12", "sewer:4" or "#2121ff".
  std::optional<std::int64_t> number{};
  std::optional<Cell> usual{};       ///< What the format makes of it.
  std::optional<Cell> said{};        ///< What a name or a legend in the file says that it is.
  std::vector<std::string> names{};  ///< Others that a list may use, such as its class.
  bool is_stray = false;             ///< It is likely a slip, so a list must name it.

  [[nodiscard]] bool is_solid() const;
};

/// Returns the value of a cell that has no tile.
Value no_tile();

/// Returns the value of a cell of text. A number is the same however it is spelt.
Value value_of_text(std::string_view text);

/// All its members are in tiles.
struct Box {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width * height); }

  /// Returns the least box that holds both. One with no width holds nothing.
  [[nodiscard]] Box with(const Box& other) const;

  friend bool operator==(const Box&, const Box&) = default;
};

/// Says why a maze cannot have that size, if it cannot.
std::optional<Error> check_size(const Box& box);

using ValueIndex = std::uint16_t;

struct ValueGrid {
  Box box{};
  std::vector<ValueIndex> cells{};       ///< Row by row.
  std::vector<Value> values{};           ///< The first is the blank. Some may be in no cell.
  std::vector<std::size_t> counts{};     ///< The cells that have each value, once counted.
  Place origin{};                        ///< Of the first cell, if the file has lines.
  std::vector<std::size_t> row_lines{};  ///< Likewise, of each row.
  std::vector<int> row_lengths{};        ///< Cells, before short rows were filled with blanks.

  void count_values();

  /// Returns the values that some cell has, commonest first.
  [[nodiscard]] std::vector<ValueIndex> by_count() const;

  /// Returns "0 x312, 1 x200" for messages.
  [[nodiscard]] std::string list_counts() const;

  /// Returns where the file first has the value.
  [[nodiscard]] Place place_of(ValueIndex value) const;

  /// Returns the cells of another box, with blanks where this grid has none.
  [[nodiscard]] std::vector<ValueIndex> cells_in(const Box& window) const;
};

/// Gives each different text of a cell its place among a grid's values.
class TextValues {
 public:
  /// Past max_values, it gives the blank, and is_full() says so.
  ValueIndex index_of(std::string_view text);

  /// Returns the index of a text of one byte that it has seen before, or else 0, but quickly.
  [[nodiscard]] ValueIndex index_of_known(char byte) const {
    return of_byte_[static_cast<unsigned char>(byte)];
  }

  [[nodiscard]] bool is_full() const { return values.size() > max_values; }

  std::vector<Value> values{value_of_text(" ")};

 private:
  std::vector<ValueIndex> of_byte_ = std::vector<ValueIndex>(256);
  std::unordered_map<std::string, ValueIndex> of_text_;
};

/// Builds a grid from numbered tiles, in which 0 is no tile.
class TileGridBuilder {
 public:
  using Describe = std::function<Value(std::uint64_t tile)>;

  /// The box must have passed check_size.
  TileGridBuilder(const Box& box, Describe describe, Value blank = no_tile());

  /// The place must be in the box.
  void put(std::int64_t x, std::int64_t y, std::uint64_t tile);

  /// Fills a part of the box from four bytes a cell, of which `mask` keeps the tile's bits.
  std::optional<Error> put_packed(const Box& part, std::string_view packed, std::uint32_t mask);

  Result<ValueGrid> finish() &&;

 private:
  ValueGrid grid_;
  Describe describe_;
  std::unordered_map<std::uint64_t, ValueIndex> indices_;
  std::vector<ValueIndex> small_indices_ = std::vector<ValueIndex>(4096);  ///< Quicker to look up.
};

}  // namespace ghostwalk
