#include "draw/film.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "analysis/parallel.hpp"

namespace ghostwalk::render {
namespace {

// These sizes are in pixels.
constexpr int film_side = 640;  ///< The maze's longest side, unless a tile would get under two.
constexpr int film_margin = 12;
constexpr int film_caption = 26;
constexpr int least_film_width = 330;

constexpr Colour floor_tint{62, 66, 82};
constexpr Colour fright_tint{88, 96, 234};
constexpr std::array<Colour, 4> ghost_tints{
    {{240, 96, 88}, {214, 140, 240}, {96, 208, 224}, {160, 214, 96}}};

/// Returns a colour that brightens steadily as `amount` goes from 0 to 1.
Colour glow(double amount) {
  return amount < 0.6 ? blend(floor_tint, palette::escape, amount / 0.6)
                      : blend(palette::escape, {255, 250, 220}, (amount - 0.6) / 0.4);
}

std::vector<Colour> film_colours() {
  std::vector<Colour> colours{palette::wall,   palette::house, palette::faint_ink,
                              palette::player, palette::ghost, fright_tint};
  colours.insert(colours.end(), ghost_tints.begin(), ghost_tints.end());
  for (int i = 0; i <= 16; ++i) colours.push_back(blend(palette::page, palette::ink, i / 16.0));
  for (int i = 0; i <= 96; ++i) colours.push_back(glow(i / 96.0));
  return colours;
}

int pixels_for(int longest) {
  return std::clamp(film_side / longest, longest > film_side ? 1 : 2, 16);
}

}  // namespace

Film::Film(std::ostream& out, const Level& level, std::uint64_t last_moment,
           std::uint64_t least_stride, std::uint64_t most_frames)
    : level_(level),
      last_moment_(last_moment),
      stride_(std::max(least_stride, chunk_count(last_moment, most_frames))),
      tiles_(divide_up(std::max(level.maze.width, level.maze.height), 2 * film_side)),
      pixels_(pixels_for(std::max(level.maze.width, level.maze.height))),
      size_{std::max(least_film_width,
                     divide_up(level.maze.width, tiles_) * pixels_ + 2 * film_margin),
            divide_up(level.maze.height, tiles_) * pixels_ + 2 * film_margin + film_caption},
      corner_{(size_.width - divide_up(level.maze.width, tiles_) * pixels_) / 2, film_margin},
      backdrop_(size_, palette::page),
      gif_(out, size_, film_colours()) {
  Mosaic mosaic = maze_mosaic(level, tiles_);
  for (Patch& patch : mosaic.patches) {
    if (patch.colour == palette::floor) patch.colour = floor_tint;
    if (patch.colour == palette::unreachable) patch.colour = palette::house;
  }
  paint(backdrop_, {corner_, std::move(mosaic), pixels_});
}

void Film::add(const World& world, std::uint32_t frame) {
  const WorldState& state = world.state();
  Image image = backdrop_;
  for_each_open_tile(world.board().grid, [&](Tile tile, std::size_t) {
    const int side = world.item_at(tile) == mark::energizer ? pixels_ / 2 : pixels_ / 6;
    const Point middle = point_of(centre_of(tile));
    if (world.item_at(tile) != 0) {
      image.fill({middle.x - side / 2, middle.y - side / 2}, {side, side}, palette::ink);
    }
  });
  draw_actor(image, state.player.pixel, palette::player);
  for (std::size_t i = world.ghosts().size(); i-- > 0;) {
    const Ghost& ghost = world.ghosts()[i];
    Colour colour = ghost.is_frightened() ? fright_tint : ghost_tints.at(i % ghost_tints.size());
    if (ghost.is_white) colour = palette::ink;
    draw_actor(image, ghost.pixel, colour, ghost.is_eaten());
  }
  constexpr std::array modes{"chase", "scatter", "fright"};
  const char* status =
      state.is_cleared ? "cleared" : modes.at(static_cast<std::size_t>(world.mode()));
  add_frame(image, frame, fmt::format("Frame {}: {}", frame, state.is_caught ? "caught" : status),
            5);
}

void Film::add(const TileMover& mover, std::uint32_t frame) {
  Image image = backdrop_;
  draw_actor(image, mover.player().pixel, palette::player);
  for (std::size_t i = mover.ghosts().size(); i-- > 0;) {
    draw_actor(
        image, centre_of(mover.ghosts()[i].tile),
        mover.mode() == Mode::frightened ? fright_tint : ghost_tints.at(i % ghost_tints.size()));
  }
  add_frame(image, frame, fmt::format("Frame {}", frame), 7);
}

void Film::add(std::span<const double> shares, std::uint64_t step) {
  Image image = backdrop_;
  const double most = *std::max_element(shares.begin(), shares.end());
  for_each_open_tile(level_.playfield.grid(), [&](Tile tile, std::size_t index) {
    if (shares[index] == 0) return;
    image.fill({corner_.x + tile.x / tiles_ * pixels_, corner_.y + tile.y / tiles_ * pixels_},
               {pixels_, pixels_}, glow(std::sqrt(shares[index] / most)));
  });
  add_frame(image, step, fmt::format("Step {}: the brightest tile has {:.3g}%", step, most * 100),
            15);
}

void Film::add(std::span<const Tile> path, Tile player, const std::string& caption) {
  Image image = backdrop_;
  for (const Tile tile : path) draw_actor(image, centre_of(tile), palette::escape, true);
  draw_actor(image, centre_of(player), palette::player);
  if (!path.empty()) draw_actor(image, centre_of(path.back()), palette::ghost);
  add_frame(image, path.empty() ? 0 : path.size() - 1, caption, 10);
}

Point Film::point_of(Pixel pixel) const {
  const int scale = pixels_per_tile * tiles_;
  return {corner_.x + (pixel.x + 1) * pixels_ / scale, corner_.y + pixel.y * pixels_ / scale};
}

void Film::draw_actor(Image& image, Pixel pixel, Colour colour, bool is_small) const {
  if (!level_.maze.contains(tile_of(pixel))) return;
  const Point middle = point_of(pixel);
  const int radius = is_small ? std::max(1, pixels_ / 5) : std::max(5, pixels_ / 2);
  for (int y = -radius; y < radius; ++y) {
    const auto half =
        static_cast<int>(std::lround(std::sqrt(radius * radius - (y + 0.5) * (y + 0.5))));
    image.fill({middle.x - half, middle.y + y}, {2 * half, 1}, colour);
  }
}

void Film::add_frame(Image& image, std::uint64_t moment, const std::string& caption,
                     int hundredths) {
  font_.draw(image, {size_.width / 2, size_.height - film_margin}, caption,
             {16, palette::ink, Align::centre}, size_.width - 8);
  gif_.add(image, moment == last_moment_ ? 150 : hundredths);
}

void write_run_gif(const Level& level, const Run& run, std::uint32_t frames, std::ostream& out) {
  constexpr std::uint64_t most_frames = 1200;
  // A GIF counts in hundredths of a second, and three frames are five of those.
  Film film{out, level, frames,
            run.is_on_tiles() ? std::get<Script>(run.player).frames_per_step : 3, most_frames};
  static_cast<void>(run.play([&](const Frame& frame) {
    if (!film.shows(frame.number)) return;
    std::visit([&](const auto* mover) { film.add(*mover, frame.number); }, frame.mover);
  }));
  film.finish();
}

void write_witness_gif(const CheckReport& report, std::ostream& out) {
  if (report.placed) {
    const std::uint32_t frames = report.placed->result.frame;
    const Stand stand{report.placed_player, report.placed->placement};
    return write_run_gif(*report.level, {report.scenario->setup(), report.opening, stand, frames},
                         frames, out);
  }
  const auto ghost = std::find_if(report.ghosts.begin(), report.ghosts.end(),
                                  [](const GhostReport& each) { return each.worst.witness; });
  if (ghost == report.ghosts.end()) {
    Film film{out, *report.level, 0, 1, 1};
    film.add({}, {-1, -1}, "There is no witness to show");
    return film.finish();
  }
  const Witness& witness = *ghost->worst.witness;
  const std::size_t steps = std::min<std::size_t>(
      witness.lead_in.size() + std::max<std::size_t>(2 * witness.trap_size, 20), 5000);
  std::vector<Tile> path = replay(ghost->lone.setup, ghost->lone.hunter, ghost->worst, steps);
  path.insert(path.begin(), witness.chance > 0 ? witness.trap.front().tile : witness.start.tile);
  Film film{out, *report.level, steps, 1, 3 * most_step_frames};
  for (std::size_t step = 0; step <= steps; ++step) {
    if (!film.shows(step)) continue;
    film.add(std::span{path}.first(step + 1), ghost->worst.player.tile,
             fmt::format("{}, step {}", ghost->lone.name, step));
  }
  film.finish();
}

}  // namespace ghostwalk::render
