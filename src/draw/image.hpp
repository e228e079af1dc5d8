// An Image is a bitmap to draw on, which can be written as a PNG.
#pragma once

#include <ostream>
#include <vector>

#include "report/maps/colour.hpp"

namespace ghostwalk::render {

/// A point is in pixels from the top left.
struct Point {
  int x = 0;
  int y = 0;
};

/// A vertex is in pixels too, and may lie between them.
struct Vertex {
  double x = 0;
  double y = 0;
};

struct Size {
  int width = 0;   ///< Pixels.
  int height = 0;  ///< Pixels.
};

/// Drawing outside the image has no effect.
class Image {
 public:
  Image(Size size, Colour background);

  void fill(Point corner, Size size, Colour colour);

  /// `coverage` runs from 0, no change, to 1.
  void tint(Point pixel, Colour colour, double coverage);

  /// Takes each pixel of `after` that differs from that of `before`. All three have one size.
  void copy_changes(const Image& before, const Image& after);

  /// Returns the pixels row by row.
  [[nodiscard]] const std::vector<Colour>& pixels() const { return pixels_; }

  /// Throws if the image cannot be encoded.
  void write_png(std::ostream& out) const;

 private:
  Colour& at(int x, int y);

  Size size_;
  std::vector<Colour> pixels_;
};

}  // namespace ghostwalk::render
