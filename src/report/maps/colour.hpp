// Every picture uses this palette.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>

#include <fmt/format.h>

namespace ghostwalk::render {

/// The channels are sRGB.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(Colour, Colour) = default;
};

/// Returns "#rrggbb".
inline std::string css_of(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

/// `amount` runs from 0, all `from`, to 1.
inline Colour blend(Colour from, Colour to, double amount) {
  const auto mix = [=](double a, double b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * amount));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

namespace palette {
inline constexpr Colour page{26, 28, 36};
inline constexpr Colour wall{10, 11, 15};
inline constexpr Colour house{38, 41, 52};
inline constexpr Colour never{88, 88, 88};  ///< A playfield tile whose share is 0.
inline constexpr Colour floor{226, 224, 218};
inline constexpr Colour unreachable{214, 96, 20};
inline constexpr Colour player{250, 208, 44};
inline constexpr Colour ghost{60, 200, 120};
inline constexpr Colour error{200, 20, 60};
inline constexpr Colour warning{170, 140, 230};
inline constexpr Colour escape{240, 130, 40};  ///< A tile that a ghost may never reach.
inline constexpr Colour quick{186, 216, 240};  ///< A tile that a ghost reaches at once.
inline constexpr Colour slow{96, 150, 205};    ///< The tile that a ghost takes longest to reach.
inline constexpr std::array<Colour, 4> trails{
    {{20, 30, 90}, {190, 40, 150}, {0, 130, 140}, {110, 80, 0}}};
inline constexpr Colour cost{204, 166, 112};
inline constexpr Colour pad{206, 160, 250};
inline constexpr Colour exit{96, 230, 140};
inline constexpr std::array<Colour, 4> keys{
    {{250, 170, 50}, {90, 220, 220}, {250, 140, 190}, {190, 226, 80}}};
inline constexpr std::array<Colour, 4> routes{
    {{40, 110, 240}, {210, 50, 190}, {0, 160, 130}, {130, 80, 240}}};
inline constexpr Colour ink{238, 238, 242};
inline constexpr Colour faint_ink{164, 168, 182};
}  // namespace palette

}  // namespace ghostwalk::render
