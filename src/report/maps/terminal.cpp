#include "report/maps/terminal.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include <fmt/format.h>

#include "model/text.hpp"

namespace ghostwalk::render {
namespace {

constexpr int max_rows = 100;  ///< The most rows of patches.
constexpr std::string_view reset = "\x1b[0m";

/// Returns the nearest of xterm's colours: a 6x6x6 cube from 16, then 24 greys from 232.
int indexed(Colour colour) {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  if (most - least < 16) return 232 + std::clamp((colour.green - 3) / 10, 0, 23);
  const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  return 16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue);
}

std::string ansi(Colour ink, Colour paper, Colours colours) {
  if (colours == Colours::indexed) {
    return fmt::format("\x1b[38;5;{};48;5;{}m", indexed(ink), indexed(paper));
  }
  return fmt::format("\x1b[38;2;{};{};{};48;2;{};{};{}m", ink.red, ink.green, ink.blue, paper.red,
                     paper.green, paper.blue);
}

std::string draw_plain_row(const Mosaic& mosaic, int y) {
  std::string line;
  for (int x = 0; x < mosaic.width; ++x) line += mosaic.at(x, y).symbol;
  return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::string draw_wide_row(const Mosaic& mosaic, int y, Colours colours, bool with_symbols) {
  std::string line;
  for (int x = 0; x < mosaic.width; ++x) {
    const Patch& patch = mosaic.at(x, y);
    if (x == 0 || patch.colour != mosaic.at(x - 1, y).colour) {
      line += ansi(palette::wall, patch.colour, colours);
    }
    line += {with_symbols && patch.symbol != '#' ? patch.symbol : ' ', ' '};
  }
  return line.append(reset);
}

/// Draws two rows of patches in one row of characters.
std::string draw_half_rows(const Mosaic& mosaic, int y, Colours colours) {
  std::string line;
  for (int x = 0; x < mosaic.width; ++x) {
    const Colour below = y + 1 < mosaic.height ? mosaic.at(x, y + 1).colour : palette::wall;
    line += ansi(mosaic.at(x, y).colour, below, colours) + "▀";
  }
  return line.append(reset);
}

}  // namespace

int patch_side(const Maze& maze, const Terminal& terminal) {
  return std::max(divide_up(maze.width, terminal.columns), divide_up(maze.height, max_rows));
}

int columns_for(const Mosaic& mosaic, const Terminal& terminal) {
  const bool fits_wide = mosaic.width * 2 <= terminal.columns && mosaic.height * 2 <= max_rows;
  return fits_wide && terminal.colours != Colours::none ? 2 * mosaic.width : mosaic.width;
}

std::string draw(const Mosaic& mosaic, const Terminal& terminal, bool with_symbols) {
  std::string text;
  for (int y = 0; y < mosaic.height; ++y) {
    if (terminal.colours == Colours::none) {
      text += draw_plain_row(mosaic, y);
    } else if (columns_for(mosaic, terminal) > mosaic.width) {
      text += draw_wide_row(mosaic, y, terminal.colours, with_symbols);
    } else {
      text += draw_half_rows(mosaic, y++, terminal.colours);
    }
    text += '\n';
  }
  return text;
}

std::string draw(const ColourBar& scale, const Terminal& terminal) {
  const bool has_colour = terminal.colours != Colours::none;
  const int width = std::clamp(terminal.columns, 24, 56);
  std::string bar;
  for (int x = 0; x < width; ++x) {
    const double position = x / (width - 1.0);
    bar += has_colour ? ansi(palette::ink, colour_on(scale.ramp, position), terminal.colours) + " "
                      : std::string{digit_at(position)};
  }
  if (has_colour) bar += reset;

  std::string labels;
  int used = 0;
  for (const ColourBar::Tick& tick : scale.ticks) {
    const auto length = static_cast<int>(decode(tick.label).size());
    const auto centre = static_cast<int>(std::lround(tick.position * (width - 1)));
    const int start =
        std::max(std::clamp(centre - length / 2, 0, width - length), used > 0 ? used + 1 : 0);
    labels.append(static_cast<std::size_t>(start - used), ' ').append(tick.label);
    used = start + length;
  }
  const char* const none = has_colour ? "; grey is none" : "; 0 is none";
  return fmt::format("{}\n{}\n{}{}\n", bar, labels, scale.caption, scale.has_zero ? none : "");
}

}  // namespace ghostwalk::render
