// A Sheet lays out a picture: a title, one or more mazes with captions, and a legend.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "draw/drawing.hpp"
#include "draw/legend.hpp"
#include "report/maps/overlay.hpp"

namespace ghostwalk::render {

/// The level's terrain, exit and guards' routes are drawn on it, and added to the legend.
struct Figure {
  const Level* level;
  std::string caption;
  std::string detail;  ///< A second, fainter line.

  /// Paints patches of this many tiles a side. Without it, the maze is drawn plain.
  std::function<Mosaic(int side)> paint{};

  Overlay overlay{};
  Tip tip{};
  std::optional<Signs> signs{};  ///< In place of the level's own.
};

struct Sheet {
  std::string title;
  std::string subtitle;
  std::span<const Figure> figures;  ///< At least one figure.
  Legend legend{};
};

Drawing draw(const Sheet& sheet);

/// Returns the level's name without its folders, which a shared picture should not reveal.
std::string short_name(const Level& level);

/// Returns the one level's short name, or "3 mazes".
std::string short_name(const Level& first, std::size_t levels);

}  // namespace ghostwalk::render
