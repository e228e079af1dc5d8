// A legend goes under a picture or a film, and says what its colours and signs mean.
#pragma once

#include <optional>
#include <vector>

#include "draw/drawing.hpp"
#include "model/names.hpp"
#include "report/maps/colour_bar.hpp"
#include "report/maps/signs.hpp"

namespace ghostwalk::render {

struct Legend {
  std::vector<Named<Colour>> swatches{};
  std::optional<ColourBar> bar{};
  std::vector<Sign> signs{};
};

/// Returns the pixels that it takes downwards, given those across.
int height_of(const Legend& legend, int width);

void draw_legend(Drawing& drawing, const Legend& legend, Point corner, int width);

}  // namespace ghostwalk::render
