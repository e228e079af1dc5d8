#include "render/phrases.hpp"

#include <fmt/format.h>

#include "level/names.hpp"
#include "level/text.hpp"

namespace ghostwalk::render {

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

std::string describe_size(const Level& level) {
  return fmt::format("{}x{}, {}", level.maze.width, level.maze.height,
                     counted(level.playfield.census().tiles, "tile"));
}

std::string describe_joins(const Playfield& playfield) {
  const std::string x =
      fmt::format("left and right ({})", counted(playfield.census().tunnels_x, "tunnel"));
  const std::string y =
      fmt::format("top and bottom ({})", counted(playfield.census().tunnels_y, "tunnel"));
  if (playfield.wrap() == Wrap::both) return fmt::format("{}, {}", x, y);
  if (playfield.wrap() == Wrap::none) return "none";
  return playfield.wrap() == Wrap::x ? x : y;
}

std::string describe_walk(const Frightened& walk) {
  return fmt::format("--rng {} --turn {}", name_of(walk.draws), name_of(walk.turn, turn_names));
}

std::string describe_time(const HeatReport& report) {
  std::string time = report.steps ? "after " + counted(*report.steps, "step") : "in the long run";
  if (!report.start) return time;
  return fmt::format("{} from {},{} heading {}", time, report.start->tile.x, report.start->tile.y,
                     name_of(report.start->heading, direction_names));
}

std::string heading(const Level& level) {
  return fmt::format("{}: {}\n", printable(level.name), describe_size(level));
}

std::string note_on_patches(int side, bool has_picture) {
  if (side == 1) return "";
  return fmt::format("Shrunk to fit: each square is {0}x{0} tiles.{1}\n", side,
                     has_picture ? " -o FILE.png draws them all." : "");
}

std::string field(std::string_view name, std::string_view value) {
  return fmt::format("{:<14}{}\n", name, value);
}

}  // namespace ghostwalk::render
