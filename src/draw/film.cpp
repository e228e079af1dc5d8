#include "draw/film.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "analysis/parallel.hpp"
#include "draw/pen.hpp"

namespace ghostwalk::render {
namespace {

// These sizes are in pixels.
constexpr int film_side = 640;  ///< The maze's longest side, unless a tile would get under two.
constexpr int film_margin = 12;
constexpr int film_caption = 26;
constexpr int least_film_width = 330;

constexpr int turn_hundredths = 20;  ///< Of a second, for which a turn is shown.

constexpr Colour floor_tint{62, 66, 82};
constexpr Colour fright_tint{88, 96, 234};
constexpr std::array<Colour, 4> ghost_tints{
    {{240, 96, 88}, {214, 140, 240}, {96, 208, 224}, {160, 214, 96}}};

/// These are by Alert.
constexpr std::array<Named<Colour>, 4> alert_tints{{{"on patrol", {170, 214, 255}},
                                                    {"chasing", {255, 84, 72}},
                                                    {"searching", {226, 150, 255}},
                                                    {"returning", {110, 214, 150}}}};
constexpr double cone_coverage = 0.4;

Colour tint_of(Alert alert) {
  return alert_tints.at(static_cast<std::size_t>(alert) % alert_tints.size()).value;
}

/// Returns a colour that brightens steadily as `amount` goes from 0 to 1.
Colour glow(double amount) {
  return amount < 0.6 ? blend(floor_tint, palette::escape, amount / 0.6)
                      : blend(palette::escape, {255, 250, 220}, (amount - 0.6) / 0.4);
}

std::vector<Colour> film_colours() {
  std::vector<Colour> colours{palette::wall,   palette::house, palette::faint_ink,
                              palette::player, palette::ghost, fright_tint};
  colours.insert(colours.end(), ghost_tints.begin(), ghost_tints.end());
  std::vector<Colour> marks{palette::cost, palette::pad, palette::exit, palette::ink};
  marks.insert(marks.end(), palette::keys.begin(), palette::keys.end());
  marks.insert(marks.end(), palette::routes.begin(), palette::routes.end());
  for (const auto& [name, tint] : alert_tints) {
    marks.push_back(tint);
    colours.push_back(blend(floor_tint, tint, cone_coverage));
  }
  // The darker shades are for their edges and their letters.
  for (const Colour mark : marks) {
    for (int i = 1; i <= 5; ++i) colours.push_back(blend(palette::wall, mark, i / 5.0));
  }
  for (int i = 0; i <= 16; ++i) colours.push_back(blend(palette::page, palette::ink, i / 16.0));
  for (int i = 0; i <= 96; ++i) colours.push_back(glow(i / 96.0));
  return colours;
}

int pixels_for(const Maze& maze, const Signs& signs) {
  const int longest = std::max(maze.width, maze.height);
  return std::clamp(film_side / longest, longest > film_side ? 1 : 2, signs.empty() ? 16 : 24);
}

Size size_for(int maze_width, int caption, const Legend& legend) {
  const int width = std::max(least_film_width, maze_width + 2 * film_margin);
  const int legend_height = height_of(legend, width - 2 * film_margin);
  return {width, caption + film_margin + (legend_height > 0 ? legend_height + film_margin : 0)};
}

bool has_sight(const Character& character) {
  return character.sight > 0;
}

/// A door opens and its key is taken, so they are drawn anew in each frame.
bool can_change(const Sign& sign) {
  return sign.kind == SignKind::door || sign.kind == SignKind::key;
}

Signs signs_with_doors_open(const Level& level) {
  Signs signs = signs_of(level, {}, {});
  signs.keep_shut_doors([](Tile) { return false; });
  return signs;
}

Colour tint_of_player(std::size_t number) {
  return number == 0 ? palette::player : palette::keys.at(number % palette::keys.size());
}

}  // namespace

Film::Film(std::ostream& out, const Level& level, std::uint64_t last_moment,
           std::uint64_t least_stride, std::uint64_t most_frames, const Setup* setup)
    : Film(out, level, last_moment, std::max(least_stride, chunk_count(last_moment, most_frames)),
           setup != nullptr ? signs_of(level, setup) : signs_with_doors_open(level),
           setup != nullptr &&
               std::any_of(setup->rules.cast.begin(), setup->rules.cast.end(), has_sight)) {}

Film::Film(std::ostream& out, const Level& level, std::uint64_t last_moment, std::uint64_t stride,
           Signs signs, bool has_cones)
    : level_(level),
      last_moment_(last_moment),
      stride_(stride),
      signs_(std::move(signs)),
      has_letter_(level.maze.cells.size()),
      legend_{{alert_tints.begin(), has_cones ? alert_tints.end() : alert_tints.begin()},
              {},
              signs_.legend()},
      tiles_(divide_up(std::max(level.maze.width, level.maze.height), 2 * film_side)),
      pixels_(pixels_for(level.maze, signs_)),
      caption_(film_margin + divide_up(level.maze.height, tiles_) * pixels_ + film_caption),
      size_(size_for(divide_up(level.maze.width, tiles_) * pixels_, caption_, legend_)),
      corner_{(size_.width - divide_up(level.maze.width, tiles_) * pixels_) / 2, film_margin},
      floor_(size_, palette::page),
      backdrop_(floor_),
      gif_(out, size_, film_colours()) {
  Mosaic mosaic = maze_mosaic(level, tiles_);
  for (Patch& patch : mosaic.patches) {
    if (patch.colour == palette::floor) patch.colour = floor_tint;
    if (patch.colour == palette::unreachable) patch.colour = palette::house;
  }
  Drawing drawing{size_, "", {Patches{corner_, std::move(mosaic), pixels_}}};
  draw_legend(drawing, legend_, {film_margin, caption_ + film_margin},
              size_.width - 2 * film_margin);
  paint(floor_, drawing, font_);

  drawing.items.clear();
  const Pen pen{drawing, corner_, {pixels_, tiles_}};
  pen.draw(signs_.routes, true);
  for (const Sign& sign : signs_.signs) {
    if (!can_change(sign)) pen.draw(sign);
    if (!sign.text.empty()) has_letter_[level.maze.index(sign.tile)] = true;
  }
  backdrop_ = floor_;
  paint(backdrop_, drawing, font_);
}

template <class Mover>
Image Film::scenery_of(const Mover& mover) const {
  std::vector<Looker> lookers;
  for (std::size_t i = 0; i < mover.ghosts().size(); ++i) {
    const Character& character = mover.rules().cast[i];
    bool looks = has_sight(character);
    if constexpr (std::is_same_v<Mover, World>) {
      looks = looks && mover.ghosts()[i].activity == Activity::maze;
    }
    if (looks) lookers.push_back({mover.pose(i), character.vision(), mover.memory(i).alert});
  }
  return scenery(mover.graph().grid, lookers);
}

Image Film::scenery(const Grid& walls, std::span<const Looker> lookers) const {
  Image image = floor_;
  // Where cones overlap, the most alarmed is on top.
  for (const Alert alert : {Alert::patrol, Alert::returning, Alert::search, Alert::chase}) {
    for (const Looker& looker : lookers) {
      if (looker.alert != alert) continue;
      for_each_in_view(walls, looker.pose, looker.vision, [&](Tile tile) {
        image.fill(corner_of(tile), {pixels_, pixels_},
                   blend(floor_tint, tint_of(alert), cone_coverage));
      });
    }
  }
  draw_signs(image, walls);
  return image;
}

void Film::draw_signs(Image& image, const Grid& walls) const {
  if (signs_.empty()) return;
  image.copy_changes(floor_, backdrop_);
  Signs changing;
  std::copy_if(signs_.signs.begin(), signs_.signs.end(), std::back_inserter(changing.signs),
               can_change);
  changing.keep_shut_doors([&](Tile door) { return !walls.is_open(door); });
  Drawing drawing;
  for (const Sign& sign : changing.signs) Pen{drawing, corner_, {pixels_, tiles_}}.draw(sign);
  paint(image, drawing, font_);
}

void Film::add(const World& world, std::uint32_t frame) {
  const WorldState& state = world.state();
  Image image = scenery_of(world);
  for_each_open_tile(world.board().grid, [&](Tile tile, std::size_t) {
    if (world.item_at(tile) != 0) draw_item(image, tile, world.item_at(tile) == mark::energizer);
  });
  for (std::size_t i = world.rules().players; i-- > 0;) {
    if (world.player(i).presence == Presence::absent) continue;
    draw_actor(image, world.player(i).pixel, tint_of_player(i));
  }
  for (std::size_t i = world.ghosts().size(); i-- > 0;) {
    const Ghost& ghost = world.ghosts()[i];
    Colour colour = ghost.is_frightened() ? fright_tint : ghost_tints.at(i % ghost_tints.size());
    if (ghost.is_white) colour = palette::ink;
    if (has_sight(world.rules().cast[i]) && !ghost.is_frightened() && !ghost.is_eaten()) {
      draw_looker(image, ghost.pixel, ghost.heading, world.memory(i).alert);
    } else {
      draw_actor(image, ghost.pixel, colour, ghost.is_eaten());
    }
  }
  constexpr std::array modes{"chase", "scatter", "fright"};
  const std::span<const Character> cast = world.rules().cast;
  const auto heeds_modes = [](const Character& each) { return !each.routine; };
  std::string status;
  if (std::any_of(cast.begin(), cast.end(), heeds_modes))
    status = modes.at(static_cast<std::size_t>(world.mode()));
  if (state.is_cleared) status = "cleared";
  if (state.is_caught) status = "caught";
  add_frame(image, frame, fmt::format("Frame {}{}{}", frame, status.empty() ? "" : ": ", status),
            5);
}

void Film::add(const TileMover& mover, std::uint32_t moment,
               const std::function<bool(Tile)>& has_item) {
  Image image = scenery_of(mover);
  for_each_open_tile(mover.grid(), [&](Tile tile, std::size_t) {
    if (has_item && has_item(tile)) draw_item(image, tile, level_.maze.at(tile) == Cell::energizer);
  });
  for (std::size_t i = mover.rules().players; i-- > 0;) {
    if (mover.player(i).is_playing())
      draw_actor(image, centre_of(mover.player(i).tile), tint_of_player(i));
  }
  for (std::size_t i = mover.ghosts().size(); i-- > 0;) {
    const Character& character = mover.rules().cast[i];
    const auto [tile, facing] = mover.pose(i);
    const bool is_frightened = mover.mode() == Mode::frightened && !character.routine;
    if (has_sight(character) && !is_frightened) {
      draw_looker(image, centre_of(tile), facing, mover.memory(i).alert);
    } else {
      draw_actor(image, centre_of(tile),
                 is_frightened ? fright_tint : ghost_tints.at(i % ghost_tints.size()));
    }
  }
  add_frame(image, moment, fmt::format("{} {}", has_item ? "Turn" : "Frame", moment),
            has_item ? turn_hundredths : 7);
}

void Film::add(std::span<const Character> cast, std::span<const Round> rounds, const Grid& walls,
               std::uint64_t turn) {
  std::vector<Looker> lookers;
  for (const Round& round : rounds) {
    lookers.push_back({round.poses[turn % round.poses.size()], cast[round.ghost].vision()});
  }
  Image image = scenery(walls, lookers);
  for (const auto& [pose, vision, alert] : lookers)
    draw_looker(image, centre_of(pose.tile), pose.heading, alert);
  add_frame(image, turn, fmt::format("Turn {} of the patrol", turn), turn_hundredths);
}

void Film::add(std::span<const double> shares, std::uint64_t step) {
  Image image = floor_;
  const double most = *std::max_element(shares.begin(), shares.end());
  for_each_open_tile(level_.playfield.grid(), [&](Tile tile, std::size_t index) {
    if (shares[index] == 0) return;
    image.fill(corner_of(tile), {pixels_, pixels_}, glow(std::sqrt(shares[index] / most)));
  });
  draw_signs(image, level_.playfield.grid());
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

Point Film::corner_of(Tile tile) const {
  return Zoom{pixels_, tiles_}.corner_of(tile, corner_);
}

Point Film::point_of(Pixel pixel) const {
  const int scale = pixels_per_tile * tiles_;
  return {corner_.x + (pixel.x + 1) * pixels_ / scale, corner_.y + pixel.y * pixels_ / scale};
}

void Film::draw_item(Image& image, Tile tile, bool is_energizer) const {
  const int side = is_energizer ? pixels_ / 2 : pixels_ / 6;
  Point middle = point_of(centre_of(tile));
  // An item moves to its tile's corner, so as not to hide a sign's letter.
  if (has_letter_[level_.maze.index(tile)])
    middle = {middle.x + pixels_ * 2 / 5, middle.y - pixels_ * 2 / 5};
  image.fill({middle.x - side / 2, middle.y - side / 2}, {side, side}, palette::ink);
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

/// Its colour and its mark tell its state, and it has an eye on the side that it faces.
void Film::draw_looker(Image& image, Pixel pixel, Direction facing, Alert alert) const {
  if (!level_.maze.contains(tile_of(pixel))) return;
  draw_actor(image, pixel, tint_of(alert));
  const Point middle = point_of(pixel);
  const Offset ahead = std::max(3, pixels_ / 3) * step_of(facing);
  const int eye = std::max(1, pixels_ / 10);
  image.fill({middle.x + ahead.x - eye, middle.y + ahead.y - eye}, {2 * eye, 2 * eye},
             palette::wall);
  if (alert != Alert::chase && alert != Alert::search) return;
  font_.draw(image, {middle.x, middle.y - std::max(5, pixels_ / 2) - 2},
             alert == Alert::chase ? "!" : "?",
             {static_cast<float>(std::max(14, pixels_)), palette::ink, Align::centre});
}

void Film::add_frame(Image& image, std::uint64_t moment, const std::string& caption,
                     int hundredths) {
  font_.draw(image, {size_.width / 2, caption_}, caption, {16, palette::ink, Align::centre},
             size_.width - 8);
  gif_.add(image, moment == last_moment_ ? 150 : hundredths);
}

}  // namespace ghostwalk::render
