// These animations show a game, a patrol, a witness, or chances spreading from a start.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <span>
#include <string>

#include "analysis/check.hpp"
#include "draw/gif.hpp"
#include "draw/legend.hpp"
#include "play/run.hpp"
#include "report/heat_report.hpp"

namespace ghostwalk::render {

/// A Film writes a GIF of one maze and its signs, with a caption below each frame.
class Film {
 public:
  /// The film shows moment 0, `last_moment`, and evenly spaced moments between them. Given the
  /// setup of a game, it shows its guards' routes and explains their cones.
  Film(std::ostream& out, const Level& level, std::uint64_t last_moment, std::uint64_t least_stride,
       std::uint64_t most_frames, const Setup* setup = nullptr);

  /// It shows these signs, and explains cones if `has_cones`.
  Film(std::ostream& out, const Level& level, std::uint64_t last_moment, std::uint64_t stride,
       Signs signs, bool has_cones);

  [[nodiscard]] bool shows(std::uint64_t moment) const {
    return moment % stride_ == 0 || moment == last_moment_;
  }

  void add(const World& world, std::uint32_t frame);

  /// A game in turns says which items are left. Without that, the moment is a frame.
  void add(const TileMover& mover, std::uint32_t moment,
           const std::function<bool(Tile)>& has_item = {});

  /// Adds a frame that shows guards on their rounds, among these walls.
  void add(std::span<const Character> cast, std::span<const Round> rounds, const Grid& walls,
           std::uint64_t turn);

  /// Adds a frame that shows the chance of being on each tile. `shares` runs row by row.
  void add(std::span<const double> shares, std::uint64_t step);

  /// Adds a frame that shows one ghost's path so far.
  void add(std::span<const Tile> path, Tile player, const std::string& caption);

  void finish() { gif_.finish(); }

 private:
  /// An enemy that has sight.
  struct Looker {
    Pose pose;
    Vision vision;
    Alert alert = Alert::patrol;
  };

  template <class Mover>
  [[nodiscard]] Image scenery_of(const Mover& mover) const;

  /// Returns the maze with the lookers' cones, the doors that are shut in `walls`, and their keys.
  [[nodiscard]] Image scenery(const Grid& walls, std::span<const Looker> lookers) const;

  void draw_signs(Image& image, const Grid& walls) const;
  [[nodiscard]] Point corner_of(Tile tile) const;
  [[nodiscard]] Point point_of(Pixel pixel) const;
  void draw_item(Image& image, Tile tile, bool is_energizer) const;
  void draw_actor(Image& image, Pixel pixel, Colour colour, bool is_small = false) const;
  void draw_looker(Image& image, Pixel pixel, Direction facing, Alert alert) const;
  void add_frame(Image& image, std::uint64_t moment, const std::string& caption, int hundredths);

  const Level& level_;
  std::uint64_t last_moment_;
  std::uint64_t stride_;
  Signs signs_;
  std::vector<bool> has_letter_;  ///< For each tile, whether a sign there has text.
  Legend legend_;
  int tiles_;    ///< The side of a patch in tiles.
  int pixels_;   ///< The side of a patch in pixels.
  int caption_;  ///< Pixels from the top to the caption's baseline.
  Size size_;
  Point corner_;
  Font font_;
  Image floor_;     ///< The maze and the legend.
  Image backdrop_;  ///< That with the routes, and the signs that never change.
  GifWriter gif_;
};

/// Animates the report's best witness: its hiding spot's, or else its first ghost's.
void write_witness_gif(const CheckReport& report, std::ostream& out);

/// Plays a run that lasts this many frames, and writes it.
void write_run_gif(const Level& level, const Run& run, std::uint32_t frames, std::ostream& out);

/// Animates the guards of a watch map, for their common period or else for its first part.
void write_patrol_gif(const HeatReport& report, std::ostream& out);

inline constexpr std::uint64_t most_step_frames = 100;

}  // namespace ghostwalk::render
