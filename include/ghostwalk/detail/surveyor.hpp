// Finds the house, starts, corners and slow zones of a drawn maze, in linear time and with no
// memory but the marks that it will fill.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/board.hpp>
#include <ghostwalk/cell.hpp>

namespace ghostwalk::detail {

template <class CellAt>
class Surveyor {
 public:
  /// The grid must have an open tile.
  constexpr Surveyor(const Grid& grid, std::span<std::uint8_t> marks, const CellAt& cell_at)
      : grid_(grid), marks_(marks), cell_at_(cell_at) {}

  [[nodiscard]] constexpr Board board(Wrap wrap) const {
    for (std::uint8_t& byte : marks_) byte = 0;
    const std::optional<Tile> drawn_player =
        first_tile([&](Tile tile) { return cell(tile) == Cell::player_start; });
    flood(drawn_player ? *drawn_player : largest_region(), on_playfield);

    const int width = grid_.width();
    const int height = grid_.height();
    const House house = find_house(drawn_player);
    const Tile player =
        drawn_player ? *drawn_player : tile_near({(width - 1) / 2, height * 3 / 4}, house.gate);
    write_marks();
    return {.grid = grid_,
            .wrap = wrap,
            .marks = marks_,
            .player_start = centre_of(player),
            .house = house,
            .corners = {{{width - 3, -4}, {2, -4}, {width - 1, height}, {0, height}}}};
  }

 private:
  // Until the marks are written, their bytes hold these, and a way back in their low two bits.
  static constexpr std::uint8_t counted = 4;
  static constexpr std::uint8_t on_playfield = 8;

  static constexpr int head_start = 8;   ///< Tiles between the player and the gate, if they fit.
  static constexpr int slow_length = 5;  ///< Tiles from a tunnel's mouth.
  static constexpr int widest_room = 8;  ///< Tiles of a house that are used, each way.

  [[nodiscard]] constexpr Cell cell(Tile tile) const {
    return grid_.contains(tile) ? cell_at_(tile) : Cell::wall;
  }

  [[nodiscard]] constexpr std::uint8_t& byte(Tile tile) const { return marks_[grid_.index(tile)]; }

  [[nodiscard]] constexpr bool is_playfield(Tile tile) const {
    return grid_.contains(tile) && (byte(tile) & on_playfield) != 0;
  }

  /// A house's inside is often drawn as plain floor that only the door leads to.
  [[nodiscard]] constexpr bool is_room(Tile tile) const {
    return cell(tile) >= Cell::house && !is_playfield(tile);
  }

  [[nodiscard]] constexpr bool is_corridor(Tile tile, Direction along) const {
    return grid_.exits(tile) == Exits{}.with(along).with(opposite(along));
  }

  template <class Visit>
  constexpr void each_tile(Visit visit) const {
    for (int y = 0; y < grid_.height(); ++y) {
      for (int x = 0; x < grid_.width(); ++x) visit(Tile{x, y});
    }
  }

  template <class Test>
  [[nodiscard]] constexpr std::optional<Tile> first_tile(Test test) const {
    std::optional<Tile> found;
    each_tile([&](Tile tile) {
      if (!found && test(tile)) found = tile;
    });
    return found;
  }

  /// Sets `flag` on a whole region, depth first, and counts its tiles.
  constexpr std::size_t flood(Tile start, std::uint8_t flag) const {
    byte(start) = flag;
    for (std::size_t tiles = 1, depth = 0;;) {
      Exits fresh;
      for (const Direction exit : grid_.exits(start)) {
        if ((byte(grid_.neighbour(start, exit)) & flag) == 0) fresh = fresh.with(exit);
      }
      if (!fresh.empty()) {
        start = grid_.neighbour(start, fresh.first());
        byte(start) = static_cast<std::uint8_t>(flag | index_of(opposite(fresh.first())));
        ++tiles;
        ++depth;
      } else if (depth-- > 0) {
        start = grid_.neighbour(start, static_cast<Direction>(byte(start) % 4));
      } else {
        return tiles;
      }
    }
  }

  [[nodiscard]] constexpr Tile largest_region() const {
    Tile largest;
    std::size_t most = 0;
    each_tile([&](Tile tile) {
      if (!grid_.is_open(tile) || byte(tile) != 0) return;
      if (const std::size_t tiles = flood(tile, counted); tiles > most) {
        most = tiles;
        largest = tile;
      }
    });
    return largest;
  }

  /// The playfield tile nearest `ideal`, of those that keep best clear of `other`.
  [[nodiscard]] constexpr Tile tile_near(Tile ideal, std::optional<Tile> other) const {
    Tile best;
    std::int64_t least = INT64_MAX;
    each_tile([&](Tile tile) {
      if (!is_playfield(tile)) return;
      const int gap =
          other ? magnitude(tile.x - other->x) + magnitude(tile.y - other->y) : head_start;
      const std::int64_t crowding = gap < head_start ? head_start - gap : 0;
      if (const std::int64_t cost = (crowding << 32) + squared_length(tile - ideal); cost < least) {
        least = cost;
        best = tile;
      }
    });
    return best;
  }

  /// How many tiles in a line from `first` pass the test, up to `most`.
  template <class Test>
  [[nodiscard]] static constexpr int run(Tile first, Direction along, int most, Test test) {
    int tiles = 0;
    while (tiles < most && test(first + tiles * step_of(along))) ++tiles;
    return tiles;
  }

  [[nodiscard]] constexpr House find_house(std::optional<Tile> player) const {
    std::optional<House> house;
    each_tile([&](Tile door) {
      if (house || cell(door) != Cell::door) return;
      for (const Direction inward : tie_order) {
        if (!house) house = house_behind(door, inward);
      }
    });
    if (house) return *house;
    const std::optional<Tile> start = first_tile(
        [&](Tile tile) { return cell(tile) == Cell::ghost_start && is_playfield(tile); });
    return {start ? *start : tile_near({(grid_.width() - 1) / 2, grid_.height() * 3 / 8}, player)};
  }

  [[nodiscard]] constexpr std::optional<House> house_behind(Tile door, Direction inward) const {
    House house{.gate = door + step_of(opposite(inward)), .inward = inward, .is_hidden = false};
    const auto is_door = [&](Tile tile) { return cell(tile) == Cell::door; };
    const int doors = run(door, inward, widest_room, is_door);
    const Tile inside = door + doors * step_of(inward);
    const int rows = run(inside, inward, widest_room, [&](Tile tile) { return is_room(tile); });
    if (!is_playfield(house.gate) || rows == 0) return std::nullopt;

    const Direction across = house.across();
    const Offset aside = step_of(across);
    if (is_door(door + aside) && is_room(inside + aside) && is_corridor(house.gate, across) &&
        is_corridor(house.gate + aside, across)) {
      house.gate_offset = is_horizontal(across) ? 4 : 3;
    }
    house.depth = static_cast<std::int16_t>((doors + (rows + 1) / 2) * pixels_per_tile);
    house.bob = rows >= 3 ? 4 : 0;

    const auto room_towards = [&](Direction side) {
      const int tiles = run(inside, side, widest_room, [&](Tile front) {
        return run(front, inward, rows, [&](Tile tile) { return is_room(tile); }) == rows;
      });
      return (tiles - 1) * pixels_per_tile;
    };
    const int before = room_towards(opposite(across));
    const int after = room_towards(across);
    const int middle = (after - before) / 2 - house.gate_offset;
    const int spread = before + after < 32 ? (before + after) / 2 : 16;
    house.seats = {static_cast<std::int16_t>(middle), static_cast<std::int16_t>(middle - spread),
                   static_cast<std::int16_t>(middle + spread)};
    return house;
  }

  constexpr void write_marks() const {
    each_tile([&](Tile tile) {
      const bool is_start = cell(tile) == Cell::ghost_start && is_playfield(tile);
      byte(tile) = is_start ? mark::ghost_start : 0;
      if (cell(tile) == Cell::dot) byte(tile) = mark::dot;
      if (cell(tile) == Cell::energizer) byte(tile) = mark::energizer;
    });
    each_tile([&](Tile mouth) {
      for (const Direction outward : grid_.exits(mouth)) {
        if (grid_.contains(mouth + step_of(outward))) continue;
        const Direction inward = opposite(outward);
        const int length =
            run(mouth, inward, slow_length, [&](Tile tile) { return is_corridor(tile, inward); });
        for (int i = 0; i < length; ++i) byte(mouth + i * step_of(inward)) |= mark::slow;
      }
    });
  }

  Grid grid_;
  std::span<std::uint8_t> marks_;
  const CellAt& cell_at_;
};

}  // namespace ghostwalk::detail
