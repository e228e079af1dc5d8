// The environment's pixels: flat tiles, discs for enemies and a diamond for the player.
#include <algorithm>
#include <array>

#include "python/native/episode.hpp"

namespace ghostwalk::python {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

/// By Ground. All one-way tiles have the last.
constexpr std::array<Rgb, 6> ground_colours{
    {{16, 18, 24}, {72, 84, 104}, {156, 104, 48}, {120, 56, 160}, {72, 56, 32}, {24, 72, 64}}};

struct Square {
  Rgb colour;
  int side;  ///< Pixels.
};

/// By Thing.
constexpr std::array<Square, 5> thing_squares{
    {{{}, 0}, {{208, 208, 192}, 2}, {{255, 255, 255}, 6}, {{232, 168, 64}, 4}, {{64, 208, 96}, 8}}};

constexpr std::array<Rgb, 4> hunter_colours{
    {{232, 72, 64}, {224, 112, 208}, {240, 152, 48}, {176, 208, 56}}};
constexpr Rgb edible_colour{64, 104, 240};
constexpr Rgb flashing_colour{200, 216, 255};
constexpr Rgb player_colour{72, 232, 216};
constexpr Rgb pointer_colour{255, 255, 255};
constexpr int actor_radius = 5;  ///< Pixels.

class Canvas {
 public:
  Canvas(const Grid& grid, std::uint8_t* pixels)
      : pixels_(pixels),
        width_(grid.width() * pixels_per_tile),
        height_(grid.height() * pixels_per_tile) {}

  /// The square is centred on one of the grid's tiles.
  void fill(Tile tile, const Square& square) {
    const int margin = (pixels_per_tile - square.side) / 2;
    const Pixel corner{tile.x * pixels_per_tile + margin, tile.y * pixels_per_tile + margin};
    for (int y = 0; y < square.side; ++y) {
      for (int x = 0; x < square.side; ++x) set(corner + Offset{x, y}, square.colour);
    }
  }

  /// Colours the pixels near `centre` for which `is_inside(Offset)`, and clips them.
  void stamp(Pixel centre, Rgb colour, auto is_inside) {
    for (int y = -actor_radius; y <= actor_radius; ++y) {
      for (int x = -actor_radius; x <= actor_radius; ++x) {
        const Pixel at = centre + Offset{x, y};
        const bool is_shown = at.x >= 0 && at.y >= 0 && at.x < width_ && at.y < height_;
        if (is_shown && is_inside(Offset{x, y})) set(at, colour);
      }
    }
  }

  /// Draws a short line from a pixel.
  void point(Pixel centre, Direction heading) {
    stamp(centre, pointer_colour, [&](Offset by) {
      const int ahead = reach(by, heading);
      return ahead >= 0 && ahead < 4 && reach(by, clockwise(heading)) == 0;
    });
  }

 private:
  void set(Pixel at, Rgb colour) {
    const std::ptrdiff_t index = std::ptrdiff_t{at.y} * width_ + at.x;
    std::copy(colour.begin(), colour.end(), pixels_ + 3 * index);
  }

  std::uint8_t* pixels_;
  int width_;   ///< Pixels.
  int height_;  ///< Pixels.
};

void paint_tile(Canvas& canvas, Tile tile, Ground ground, Thing thing) {
  const auto code = static_cast<std::size_t>(ground);
  constexpr auto one_way = static_cast<std::size_t>(Ground::one_way);
  canvas.fill(tile, {ground_colours[std::min(code, one_way)], pixels_per_tile});
  canvas.fill(tile, thing_squares[static_cast<std::size_t>(thing)]);
  if (code >= one_way) canvas.point(centre_of(tile), tie_order[code - one_way]);
}

}  // namespace

void paint(const Episode& episode, std::uint8_t* pixels) {
  const World& world = episode.world();
  const Grid& grid = world.board().grid;
  Canvas canvas{grid, pixels};
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const std::size_t index = grid.index({x, y});
      paint_tile(canvas, {x, y}, episode.ground(index), episode.thing(index));
    }
  }

  canvas.stamp(world.player().pixel, player_colour,
               [](Offset by) { return magnitude(by.x) + magnitude(by.y) <= actor_radius; });
  canvas.point(world.player().pixel, world.player().facing);
  for (std::size_t place = 0; place < world.ghosts().size(); ++place) {
    const Ghost& ghost = world.ghosts()[place];
    if (!episode.shows(ghost)) continue;
    Rgb colour = hunter_colours[place % hunter_colours.size()];
    if (episode.is_edible(ghost)) colour = ghost.is_white ? flashing_colour : edible_colour;
    const int bound = ghost.is_eaten() ? 0 : actor_radius * actor_radius;
    canvas.stamp(ghost.pixel, colour, [&](Offset by) { return squared_length(by) < bound; });
    canvas.point(ghost.pixel, ghost.heading);
  }
}

}  // namespace ghostwalk::python
