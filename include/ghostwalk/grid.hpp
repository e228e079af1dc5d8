// A maze as ghosts see it: one byte a tile, which says where they can go from there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/direction.hpp>
#include <ghostwalk/geometry.hpp>

namespace ghostwalk {

/// Says which edges join. On a joined axis, open tiles that face each other form a tunnel.
enum class Wrap : std::uint8_t { none, x, y, both };

constexpr bool wraps_x(Wrap wrap) {
  return wrap == Wrap::x || wrap == Wrap::both;
}

constexpr bool wraps_y(Wrap wrap) {
  return wrap == Wrap::y || wrap == Wrap::both;
}

inline constexpr int max_side = 4096;  ///< The greatest width or height, in tiles.

constexpr bool is_valid_size(int width, int height) {
  return width >= 1 && height >= 1 && width <= max_side && height <= max_side;
}

/// A grid views bytes that the caller owns, row by row, so it is cheap to copy.
class Grid {
 public:
  /// Makes a grid with no tiles.
  constexpr Grid() = default;

  /// Fills `storage` (a byte a tile) from `is_open(Tile)`, and returns a view of it. Returns
  /// nothing, and writes nothing, if a side is outside 1 to `max_side` or the storage is too small.
  template <class IsOpen>
  static constexpr std::optional<Grid> build(int width, int height, Wrap wrap,
                                             std::span<std::uint8_t> storage, IsOpen is_open) {
    if (!over(width, height, storage)) return std::nullopt;
    // Raw pointers cost far fewer constexpr steps than spans do.
    std::uint8_t* const tiles = storage.data();
    std::uint8_t* end = tiles;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) *end++ = is_open(Tile{x, y}) ? open_bit : 0;
    }
    for (std::uint8_t* row = tiles; row != end; row += width) {
      if (row != tiles) join(row - width, row, width, Direction::down);
      join(row, row + 1, width - 1, Direction::right);
      // A tile is not its own neighbour, so an axis one tile long has no tunnels.
      if (wraps_x(wrap) && width > 1) join(row + width - 1, row, 1, Direction::right);
    }
    if (wraps_y(wrap) && height > 1) join(end - width, tiles, width, Direction::down);
    return Grid{width, height, tiles};
  }

  /// Views bytes that `build` wrote earlier, which may be in read-only memory by now.
  static constexpr std::optional<Grid> over(int width, int height,
                                            std::span<const std::uint8_t> bytes) {
    if (!is_valid_size(width, height)) return std::nullopt;
    const Grid grid{width, height, bytes.data()};
    return bytes.size() < grid.size() ? std::nullopt : std::optional{grid};
  }

  /// Returns the same shape over another copy of its bytes.
  [[nodiscard]] constexpr Grid with_bytes(const std::uint8_t* tiles) const {
    return {width_, height_, tiles};
  }

  /// Opens or closes a tile that the grid contains. `storage` must be the bytes that it views.
  constexpr void set_open(std::span<std::uint8_t> storage, Wrap wrap, const Tile& tile,
                          bool open) const {
    const Exits sides = open_sides(tile, wrap);
    for (const Direction exit : sides) {
      const unsigned back = Exits{}.with(opposite(exit)).mask();
      std::uint8_t& byte = storage[index(neighbour(tile, exit))];
      byte = static_cast<std::uint8_t>(open ? byte | back : byte & ~back);
    }
    storage[index(tile)] = static_cast<std::uint8_t>(open ? open_bit | sides.mask() : 0);
  }

  /// Returns the directions of the open tiles beside one of the grid's, which may be a wall.
  [[nodiscard]] constexpr Exits open_sides(const Tile& tile, Wrap wrap) const {
    Exits sides;
    for (const Direction side : tie_order) {
      if (joins(tile, side, wrap) && is_open(neighbour(tile, side))) sides = sides.with(side);
    }
    return sides;
  }

  /// Marks a closed tile as the floor of a sealed room, which `unseal` opens.
  constexpr void seal(std::span<std::uint8_t> storage, const Tile& tile) const {
    storage[index(tile)] = sealed_bit;
  }

  /// Opens all the sealed floor that can be walked to from an open tile, and calls `opened(Tile)`
  /// for each.
  constexpr void unseal(std::span<std::uint8_t> storage, Wrap wrap, const Tile& start,
                        auto opened) const {
    // The search is depth first. It backtracks by each tile's direction of entry, which it keeps in
    // the tile's top two bits, so it needs no stack.
    Tile at = start;
    for (unsigned side = 0; side < 4 || at != start;) {
      if (side == 4) {
        const auto entry = static_cast<Direction>(storage[index(at)] >> 6U);
        storage[index(at)] &= 63U;
        at = neighbour(at, opposite(entry));
        side = static_cast<unsigned>(entry) + 1;
      } else if (const Tile next = neighbour(at, tie_order[side]);
                 joins(at, tie_order[side], wrap) && byte(next) == sealed_bit) {
        set_open(storage, wrap, at = next, true);
        storage[index(at)] |= static_cast<std::uint8_t>(side << 6U);
        opened(at);
        side = 0;
      } else {
        ++side;
      }
    }
  }

  /// Marks an open tile as the start of a player after the first.
  constexpr void add_other_start(std::span<std::uint8_t> storage, const Tile& tile) const {
    storage[index(tile)] |= other_start_bit;
  }

  [[nodiscard]] constexpr bool is_other_start(const Tile& tile) const {
    return (byte(tile) & other_start_bit) != 0;
  }

  [[nodiscard]] constexpr std::span<const std::uint8_t> bytes() const { return {tiles_, size()}; }
  [[nodiscard]] constexpr int width() const { return width_; }
  [[nodiscard]] constexpr int height() const { return height_; }

  /// Returns the number of tiles, walls included.
  [[nodiscard]] constexpr std::size_t size() const {
    return static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_);
  }

  [[nodiscard]] constexpr bool contains(Tile tile) const {
    // A negative coordinate becomes a huge one.
    return static_cast<unsigned>(tile.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(tile.y) < static_cast<unsigned>(height_);
  }

  /// Returns the place, in reading order, of a tile that the grid contains.
  [[nodiscard]] constexpr std::size_t index(Tile tile) const {
    return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width_) +
           static_cast<std::size_t>(tile.x);
  }

  /// A tile off the grid is not open.
  [[nodiscard]] constexpr bool is_open(const Tile& tile) const {
    return (byte(tile) & open_bit) != 0;
  }

  /// Returns the directions of a tile's open neighbours, tunnels included. A wall has none.
  [[nodiscard]] constexpr Exits exits(const Tile& tile) const {
    return Exits::from_mask(byte(tile));
  }

  /// These two take an index, which must be below size().
  [[nodiscard]] constexpr bool is_open_at(std::size_t index) const {
    return (tiles_[index] & open_bit) != 0;
  }
  [[nodiscard]] constexpr Exits exits_at(std::size_t index) const {
    return Exits::from_mask(tiles_[index]);
  }

  /// Returns a bit for each open tile of eight in a row, from one that the grid contains.
  [[nodiscard]] constexpr std::uint8_t open_in_eight(const Tile& first) const {
    const std::uint8_t* const row = tiles_ + index(first);
    const auto at = [row](int x) { return std::uint64_t{row[x]} << (8 * x); };
    std::uint64_t bytes = 0;
    if (first.x + 8 <= width_) {
      bytes = at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);  // This is one load.
    } else {
      for (int x = 0; first.x + x < width_; ++x) bytes |= at(x);
    }
    // The product has the lowest bit of each byte in its top byte.
    return static_cast<std::uint8_t>((bytes / open_bit & 0x0101010101010101) * 0x0102040810204080 >>
                                     56U);
  }

  /// Returns the tile that `exit` leads to. A step over an edge comes out on the opposite one.
  [[nodiscard]] constexpr Tile neighbour(const Tile& tile, Direction exit) const {
    const Tile next = tile + step_of(exit);
    return {wrapped(next.x, width_), wrapped(next.y, height_)};
  }

  /// Calls `visit(Tile)` with the neighbour by each of some exits. It is quicker than a loop.
  constexpr void for_each_neighbour(Tile tile, Exits exits, auto visit) const {
    const auto [x, y] = tile;
    if (exits.has(Direction::up)) visit(Tile{x, (y > 0 ? y : height_) - 1});
    if (exits.has(Direction::left)) visit(Tile{(x > 0 ? x : width_) - 1, y});
    if (exits.has(Direction::down)) visit(Tile{x, y + 1 < height_ ? y + 1 : 0});
    if (exits.has(Direction::right)) visit(Tile{x + 1 < width_ ? x + 1 : 0, y});
  }

 private:
  static constexpr std::uint8_t open_bit = 16;  ///< It lies above the four bits of the exits.
  static constexpr std::uint8_t sealed_bit = 32;
  static constexpr std::uint8_t other_start_bit = 64;

  constexpr Grid(int width, int height, const std::uint8_t* tiles)
      : tiles_(tiles), width_(width), height_(height) {}

  [[nodiscard]] constexpr unsigned byte(const Tile& tile) const {
    return contains(tile) ? tiles_[index(tile)] : 0;
  }

  /// Returns whether there is another tile on one side, perhaps across an edge.
  [[nodiscard]] constexpr bool joins(const Tile& tile, Direction side, Wrap wrap) const {
    return contains(tile + step_of(side)) ||
           (is_horizontal(side) ? wraps_x(wrap) && width_ > 1 : wraps_y(wrap) && height_ > 1);
  }

  static constexpr int wrapped(int position, int length) {
    if (position < 0) return length - 1;
    return position < length ? position : 0;
  }

  /// Joins each of `count` tiles at `from` to its counterpart at `to`, if both are open.
  static constexpr void join(std::uint8_t* from, std::uint8_t* to, int count, Direction exit) {
    const auto add_exit = [&](std::uint8_t* tiles, Direction direction) {
      const unsigned mask = 1U << index_of(direction);
      for (int i = 0; i < count; ++i) {
        tiles[i] |= static_cast<std::uint8_t>((from[i] & to[i] & open_bit) != 0 ? mask : 0);
      }
    };
    add_exit(from, exit);
    add_exit(to, opposite(exit));
  }

  const std::uint8_t* tiles_ = nullptr;
  int width_ = 0;   ///< Tiles.
  int height_ = 0;  ///< Tiles.
};

}  // namespace ghostwalk
