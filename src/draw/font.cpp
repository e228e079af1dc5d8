#include "draw/font.hpp"

#include <cmath>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "model/text.hpp"

namespace ghostwalk::render {

std::string& Font::path() {
  static std::string path = GHOSTWALK_FONT;
  return path;
}

Font::Font() {
  std::ifstream stream{path(), std::ios::binary};
  file_.assign(std::istreambuf_iterator<char>{stream}, {});
  if (file_.empty() || stbtt_InitFont(&face_, file_.data(), 0) == 0) {
    throw std::runtime_error("pictures need the font " + path() +
                             ". Install DejaVu Sans (fonts-dejavu-core).");
  }
}

float Font::width_of(std::u32string_view text, float scale) const {
  float width = 0;
  for (const char32_t character : text) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face_, static_cast<int>(character), &advance, nullptr);
    width += static_cast<float>(advance) * scale;
  }
  return width;
}

std::string Font::fitted(std::string_view text, TextStyle style, int room) const {
  const float scale = stbtt_ScaleForPixelHeight(&face_, style.height);
  std::u32string characters = decode(printable(text));
  while (characters.size() > 2 && width_of(characters, scale) > static_cast<float>(room)) {
    characters.erase(characters.size() / 2, 1);
    characters[characters.size() / 2] = U'…';
  }

  std::string bytes;
  for (const char32_t character : characters) bytes += encode(character);
  return bytes;
}

void Font::draw(Image& image, Point anchor, std::string_view text, TextStyle style,
                int room) const {
  const float scale = stbtt_ScaleForPixelHeight(&face_, style.height);
  const std::u32string characters = decode(fitted(text, style, room));
  auto cursor = static_cast<float>(anchor.x);
  if (style.align != Align::left) {
    cursor -= width_of(characters, scale) / (style.align == Align::centre ? 2.0F : 1.0F);
  }
  for (const char32_t character : characters) {
    Size size;
    Point offset;
    unsigned char* const glyph = stbtt_GetCodepointBitmapSubpixel(
        &face_, scale, scale, cursor - std::floor(cursor), 0, static_cast<int>(character),
        &size.width, &size.height, &offset.x, &offset.y);
    const Point corner{static_cast<int>(std::floor(cursor)) + offset.x, anchor.y + offset.y};
    for (int i = 0; i < size.width * size.height; ++i) {
      image.tint({corner.x + i % size.width, corner.y + i / size.width}, style.colour,
                 glyph[i] / 255.0);
    }
    stbtt_FreeBitmap(glyph, nullptr);
    cursor += width_of({&character, 1}, scale);
  }
}

}  // namespace ghostwalk::render
