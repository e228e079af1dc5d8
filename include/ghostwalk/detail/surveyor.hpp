// Finds the house, starts, corners and slow zones of a drawn maze, in linear time and with no
// memory but the marks that it will fill.
//
// Clang limits the statements that a constant expression may run, those of each call included. So
// the loops over all tiles use indices and raw pointers, and call little.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>

#include <ghostwalk/board.hpp>
#include <ghostwalk/cell.hpp>

namespace ghostwalk::detail {

class Surveyor {
 public:
  /// `storage` holds the grid's bytes and then a Cell for each tile, one of which must be open.
  constexpr Surveyor(const Grid& grid, std::span<std::uint8_t> storage)
      : grid_(grid),
        storage_(storage),
        bytes_(storage.data() + grid.size()),
        width_(grid.width()),
        size_(static_cast<int>(grid.size())) {}

  /// Returns the board, and replaces the cells with its marks.
  [[nodiscard]] constexpr Board board(Wrap wrap, std::span<const Terrain> terrain) const {
    const int drawn_start = find(Cell::player_start);
    flood_fill(drawn_start < size_ ? drawn_start : largest_region(), playfield_bit);
    while (fills_past_pads(terrain)) {
    }

    const int height = grid_.height();
    const auto drawn_player =
        drawn_start < size_ ? std::optional{tile_at(drawn_start)} : std::nullopt;
    const House house = find_house(drawn_player);
    const Tile player =
        drawn_player ? *drawn_player : tile_near({(width_ - 1) / 2, height * 3 / 4}, house.gate);
    write_marks(player);
    return {.grid = grid_,
            .wrap = wrap,
            .marks = {bytes_, grid_.size()},
            .player_start = centre_of(player),
            .house = house,
            .corners = {{{width_ - 3, -4}, {2, -4}, {width_ - 1, height}, {0, height}}},
            .terrain = terrain};
  }

 private:
  // Until the marks are written, a tile's byte holds its cell, these two flags, and the direction
  // in which a flood fill entered it.
  static constexpr unsigned cell_mask = 15;
  static constexpr unsigned counted_bit = 16;
  static constexpr unsigned playfield_bit = 32;
  static constexpr unsigned entry_shift = 6;
  static_assert(static_cast<unsigned>(Cell::ghost_start) <= cell_mask);

  static constexpr int start_gap = 8;       ///< Tiles between the player and the gate, if they fit.
  static constexpr int slow_length = 5;     ///< Tiles from a tunnel's mouth.
  static constexpr int max_house_side = 8;  ///< Tiles of a house that are used, each way.

  [[nodiscard]] constexpr Tile tile_at(int index) const { return {index % width_, index / width_}; }

  [[nodiscard]] constexpr unsigned byte_at(Tile tile) const {
    return grid_.contains(tile) ? bytes_[grid_.index(tile)] : static_cast<unsigned>(Cell::wall);
  }

  [[nodiscard]] constexpr Cell cell(Tile tile) const {
    return static_cast<Cell>(byte_at(tile) & cell_mask);
  }

  [[nodiscard]] constexpr bool is_playfield(Tile tile) const {
    return (byte_at(tile) & playfield_bit) != 0;
  }

  /// A house's inside is often drawn as plain floor that only the door leads to.
  [[nodiscard]] constexpr bool is_in_house(Tile tile) const {
    return cell(tile) >= Cell::house && !is_playfield(tile);
  }

  [[nodiscard]] constexpr bool is_corridor(Tile tile, Direction along) const {
    return grid_.exits(tile) == Exits{}.with(along).with(opposite(along));
  }

  /// Returns the index of the first such cell at or after `index`, or else the number of tiles.
  [[nodiscard]] constexpr int find(Cell wanted, int index = 0) const {
    while (index < size_ && static_cast<Cell>(bytes_[index] & cell_mask) != wanted) ++index;
    return index;
  }

  /// Does what Grid::neighbour does, for a tile's index and an exit's place in tie order.
  [[nodiscard]] constexpr int neighbour(int index, unsigned exit) const {
    return exit == 0   ? index - width_ + (index < width_ ? size_ : 0)
           : exit == 1 ? index - 1 + (index % width_ == 0 ? width_ : 0)
           : exit == 2 ? index + width_ - (index + width_ < size_ ? 0 : size_)
                       : index + 1 - ((index + 1) % width_ == 0 ? width_ : 0);
  }

  /// Sets `flag` on a whole region and counts its tiles. The search is depth first, and it
  /// backtracks by each tile's direction of entry, so it needs no stack.
  constexpr int flood_fill(int start, unsigned flag) const {
    const std::uint8_t* const exits = grid_.bytes().data();
    bytes_[start] |= static_cast<std::uint8_t>(flag);
    int count = 1;
    int at = start;
    for (unsigned exit = 0; exit < 4 || at != start;) {
      if (exit == 4) {
        const unsigned entry = bytes_[at] >> entry_shift;
        at = neighbour(at, entry ^ 2U);
        exit = entry + 1;
      } else if ((exits[at] >> exit) % 2 != 0 && (bytes_[neighbour(at, exit)] & flag) == 0) {
        at = neighbour(at, exit);
        bytes_[at] =
            static_cast<std::uint8_t>((bytes_[at] & cell_mask) | flag | exit << entry_shift);
        exit = 0;
        ++count;
      } else {
        ++exit;
      }
    }
    return count;
  }

  /// Adds the regions that teleporters join to the playfield, and says whether there were any.
  [[nodiscard]] constexpr bool fills_past_pads(std::span<const Terrain> terrain) const {
    bool has_grown = false;
    for (const Terrain& piece : terrain) {
      if (piece.kind != TerrainKind::teleporter ||
          is_playfield(piece.tile) == is_playfield(piece.other))
        continue;
      flood_fill(static_cast<int>(grid_.index(is_playfield(piece.tile) ? piece.other : piece.tile)),
                 playfield_bit);
      has_grown = true;
    }
    return has_grown;
  }

  /// Returns the index of the first tile of the largest region.
  [[nodiscard]] constexpr int largest_region() const {
    int largest = 0;
    for (int index = 0, most = 0; index < size_; ++index) {
      if ((bytes_[index] & counted_bit) != 0 || static_cast<Cell>(bytes_[index]) < Cell::floor) {
        continue;
      }
      if (const int count = flood_fill(index, counted_bit); count > most) {
        most = count;
        largest = index;
      }
    }
    return largest;
  }

  /// Returns the playfield tile nearest `ideal`, among those that keep best clear of `other`.
  [[nodiscard]] constexpr Tile tile_near(Tile ideal, std::optional<Tile> other) const {
    Tile best;
    std::int64_t least = INT64_MAX;
    for (int y = 0; y < grid_.height(); ++y) {
      for (int x = 0; x < width_; ++x) {
        const int distance = (x - ideal.x) * (x - ideal.x) + (y - ideal.y) * (y - ideal.y);
        if (distance >= least || (bytes_[y * width_ + x] & playfield_bit) == 0) continue;
        const int gap = other ? magnitude(x - other->x) + magnitude(y - other->y) : start_gap;
        const std::int64_t shortfall = gap < start_gap ? start_gap - gap : 0;
        if (const std::int64_t cost = (shortfall << 32) + distance; cost < least) {
          least = cost;
          best = {x, y};
        }
      }
    }
    return best;
  }

  /// Counts the tiles in a line from `first` that pass the test, up to `most`.
  template <class Test>
  [[nodiscard]] static constexpr int count_in_line(Tile first, Direction along, int most,
                                                   Test test) {
    int tiles = 0;
    while (tiles < most && test(first + tiles * step_of(along))) ++tiles;
    return tiles;
  }

  /// Returns the house behind the first door that has one. Failing that, the house is hidden, on
  /// the first ghost start or else above the maze's middle.
  [[nodiscard]] constexpr House find_house(std::optional<Tile> player) const {
    for (int door = find(Cell::door); door < size_; door = find(Cell::door, door + 1)) {
      for (const Direction inward : tie_order) {
        if (const std::optional<House> house = house_behind(tile_at(door), inward)) return *house;
      }
    }
    for (int i = find(Cell::ghost_start); i < size_; i = find(Cell::ghost_start, i + 1)) {
      if (is_playfield(tile_at(i))) return {tile_at(i)};
    }
    return {tile_near({(width_ - 1) / 2, grid_.height() * 3 / 8}, player)};
  }

  /// Measures the house that lies `inward` of a door, if the playfield lies on its other side.
  [[nodiscard]] constexpr std::optional<House> house_behind(Tile door, Direction inward) const {
    House house{.gate = door + step_of(opposite(inward)), .inward = inward, .is_hidden = false};
    const auto is_door = [&](Tile tile) { return cell(tile) == Cell::door; };
    const int doors = count_in_line(door, inward, max_house_side, is_door);
    const Tile inside = door + doors * step_of(inward);
    const int rows =
        count_in_line(inside, inward, max_house_side, [&](Tile tile) { return is_in_house(tile); });
    if (!is_playfield(house.gate) || rows == 0) return std::nullopt;

    const Direction across = house.across();
    const Offset aside = step_of(across);
    // Ghosts pass through the middle of a door that is two tiles wide.
    if (is_door(door + aside) && is_in_house(inside + aside) && is_corridor(house.gate, across) &&
        is_corridor(house.gate + aside, across)) {
      house.gate_offset = is_horizontal(across) ? 4 : 3;
    }
    house.depth = static_cast<std::int16_t>((doors + (rows + 1) / 2) * pixels_per_tile);
    house.bob = rows >= 3 ? 4 : 0;

    const auto pixels_towards = [&](Direction side) {
      const int tiles = count_in_line(inside, side, max_house_side, [&](Tile front) {
        return count_in_line(front, inward, rows, [&](Tile tile) { return is_in_house(tile); }) ==
               rows;
      });
      return (tiles - 1) * pixels_per_tile;
    };
    const int before = pixels_towards(opposite(across));
    const int after = pixels_towards(across);
    const int middle = (after - before) / 2 - house.gate_offset;
    const int spread = before + after < 32 ? (before + after) / 2 : 16;
    house.seats = {static_cast<std::int16_t>(middle), static_cast<std::int16_t>(middle - spread),
                   static_cast<std::int16_t>(middle + spread)};
    return house;
  }

  /// Returns no marks, as the grid keeps the other players' starts.
  [[nodiscard]] constexpr std::uint8_t note_start(Tile start, Tile first) const {
    if (start != first) grid_.add_other_start(storage_, start);
    return 0;
  }

  constexpr void write_marks(Tile player) const {
    const int height = grid_.height();
    for (std::uint8_t* row = bytes_; row != bytes_ + size_; row += width_) {
      for (int x = 0; x < width_; ++x) {
        const auto drawn = static_cast<Cell>(row[x] & cell_mask);
        const bool is_start = drawn == Cell::ghost_start && (row[x] & playfield_bit) != 0;
        row[x] = drawn == Cell::dot         ? mark::dot
                 : drawn == Cell::energizer ? mark::energizer
                 : is_start                 ? mark::ghost_start
                 : drawn == Cell::player_start
                     ? note_start(tile_at(static_cast<int>(row - bytes_) + x), player)
                     : 0;
      }
    }
    for (int x = 0; x < width_; ++x) mark_tunnel({x, 0}, {x, height - 1}, Direction::down);
    for (int y = 0; y < height; ++y) mark_tunnel({0, y}, {width_ - 1, y}, Direction::right);
  }

  /// Marks the corridors that lead in from two opposite edge tiles as slow, if a tunnel joins them.
  constexpr void mark_tunnel(Tile first, Tile last, Direction onward) const {
    if (!grid_.exits(last).has(onward)) return;
    for (const Pose mouth : {Pose{first, onward}, Pose{last, opposite(onward)}}) {
      const int length = count_in_line(mouth.tile, mouth.heading, slow_length,
                                       [&](Tile tile) { return is_corridor(tile, onward); });
      for (int i = 0; i < length; ++i) {
        bytes_[grid_.index(mouth.tile + i * step_of(mouth.heading))] |= mark::slow;
      }
    }
  }

  Grid grid_;
  std::span<std::uint8_t> storage_;
  std::uint8_t* bytes_;  ///< The cells.
  int width_;            ///< Tiles.
  int size_;             ///< Tiles.
};

}  // namespace ghostwalk::detail
