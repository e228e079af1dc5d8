#include "draw/image.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include <png.h>

#include "analysis/buffer.hpp"

namespace ghostwalk::render {

Image::Image(Size size, Colour background)
    : size_(size),
      pixels_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height),
              background) {}

Colour& Image::at(int x, int y) {
  return pixels_[static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width) +
                 static_cast<std::size_t>(x)];
}

void Image::fill(Point corner, Size size, Colour colour) {
  for (int y = std::max(corner.y, 0); y < std::min(corner.y + size.height, size_.height); ++y) {
    for (int x = std::max(corner.x, 0); x < std::min(corner.x + size.width, size_.width); ++x) {
      at(x, y) = colour;
    }
  }
}

void Image::tint(Point pixel, Colour colour, double coverage) {
  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= size_.width || pixel.y >= size_.height) return;
  at(pixel.x, pixel.y) = blend(at(pixel.x, pixel.y), colour, coverage);
}

void Image::copy_changes(const Image& before, const Image& after) {
  for (std::size_t i = 0; i < pixels_.size(); ++i) {
    if (after.pixels_[i] != before.pixels_[i]) pixels_[i] = after.pixels_[i];
  }
}

void Image::write_png(std::ostream& out) const {
  static_assert(sizeof(Colour) == 3);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(size_.width);
  image.height = static_cast<png_uint_32>(size_.height);
  image.format = PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  Buffer<char> bytes(length);
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels_.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(std::string{"cannot encode the PNG: "} + image.message);
  }
  out.write(bytes.data(), static_cast<std::streamsize>(length));
}

}  // namespace ghostwalk::render
