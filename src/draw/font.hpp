// Font draws the text in pictures.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <stb_truetype.h>

#include "draw/image.hpp"

namespace ghostwalk::render {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float height = 16;  ///< Pixels, from the highest letter's top to the lowest's foot.
  Colour colour = palette::ink;
  Align align = Align::left;
};

class Font {
 public:
  /// Returns where the build found DejaVu Sans. A package that carries its own copy changes this
  /// before it draws.
  static std::string& path();

  /// Throws if the font's file is gone.
  Font();
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  ~Font() = default;

  /// `anchor` is on the baseline. Text wider than `room` pixels loses its middle.
  void draw(Image& image, Point anchor, std::string_view text, TextStyle style,
            int room = INT32_MAX) const;

  /// Returns the text as `draw` would shorten it.
  [[nodiscard]] std::string fitted(std::string_view text, TextStyle style, int room) const;

 private:
  [[nodiscard]] float width_of(std::u32string_view text, float scale) const;

  std::vector<unsigned char> file_;
  stbtt_fontinfo face_{};  ///< Points into `file_`.
};

}  // namespace ghostwalk::render
