#include "report/phrases.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "model/names.hpp"
#include "model/text.hpp"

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

std::string describe_walk(const Frightened& walk, Spell spell) {
  return spell({"rng", name_of(walk.draws)}) + " " +
         spell({"turn", std::string{name_of(walk.turn, turn_names)}});
}

std::string describe_role(const HeatReport& report, const HeatMap& map) {
  if (&map == &report.map()) return "This maze's own walk";
  return map.walk == arcade_fright ? "The arcade's walk" : "Another walk";
}

std::string describe_ghosts(const HeatReport& report) {
  return report.hunter ? report.hunter->name : "Frightened ghosts";
}

std::string describe_setting(const HeatReport& report) {
  if (!report.hunter) return describe_walk(report.map().walk, report.spell);
  const auto& [name, player, basis] = *report.hunter;
  return fmt::format("the player on {}{}", to_text(player),
                     basis == Basis::proved
                         ? ""
                         : fmt::format(" ({}: {} starts)", name_of(basis), sampled_starts));
}

std::string describe_time(const HeatReport& report) {
  std::string time = report.steps ? "after " + counted(*report.steps, "step") : "in the long run";
  if (!report.start) return time;
  return fmt::format("{} from {},{} heading {}", time, report.start->tile.x, report.start->tile.y,
                     name_of(report.start->heading, direction_names));
}

std::string describe_verdict(const Verdict& verdict) {
  return fmt::format(
      "{}: {} from {}{} ({})", to_text(verdict.player.tile), counted(verdict.escapes, "escape"),
      counted(verdict.starts, "start"),
      verdict.mean_steps ? fmt::format(", {:.4g} steps on average", *verdict.mean_steps) : "",
      name_of(verdict.basis));
}

std::string heading(const Level& level, Spell spell) {
  return fmt::format("{}: {}\n", printable(level.name), describe_size(level)) +
         describe_reading(level, spell);
}

std::string describe_reading(const Level& level, Spell spell) {
  const auto& [options, notes] = level.maze.reading;
  std::string text;
  if (!notes.empty() && !options.empty())
    text += "Read as: " + printable(spell_all(options, spell)) + "\n";
  for (const std::string& note : notes) text += paragraph(printable(note), 100);
  return text;
}

std::vector<Tile> doors_of(const Level& level) {
  return open_doors(level.playfield.terrain(), level.playfield.grid());
}

std::string describe_doors(const Level& level, bool are_open) {
  const std::vector<Tile> doors = doors_of(level);
  if (doors.empty()) return "";
  return fmt::format("{} taken as {}: {}", counted(doors.size(), "door"),
                     are_open ? "open" : "shut", list_tiles(doors, 6));
}

std::string note_assumptions(const HeatReport& report) {
  std::string text;
  if (const std::string doors = describe_doors(*report.level, report.are_doors_open);
      !doors.empty()) {
    text += field("Doors", doors);
    if (!report.are_doors_open)
      text += field("", "Add " + report.spell({"doors-open"}) + " to open them.");
  }
  if (report.left_out.empty()) return text;
  text += field("Not shown", fmt::format("{}", fmt::join(report.left_out, ", ")));
  return text + field("", report.watch ? "Only enemies with a routine and sight keep watch."
                                       : "Fright does not move them. " + report.spell({"watch"}) +
                                             " shows what guards see.");
}

std::string note_on_patches(int side, bool has_picture) {
  if (side == 1) return "";
  return fmt::format("Shrunk to fit: each square is {0}x{0} tiles.{1}\n", side,
                     has_picture ? " A .png output draws them all." : "");
}

std::string field(std::string_view name, std::string_view value) {
  return fmt::format("{:<14}{}\n", name, value);
}

std::string text_field(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(0, 1, '\'');
  if (field.find_first_of("\",;") == std::string::npos) return field;
  std::string quoted{'"'};
  for (const char byte : field) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

std::string paragraph(std::string_view text, int columns) {
  const auto room = static_cast<std::size_t>(std::clamp(columns, 40, 100));
  std::string lines;
  std::size_t used = 0;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(word.size());
    if (used > 0 && used + 1 + word.size() > room) {
      lines += '\n';
      used = 0;
    }
    lines.append(used == 0 ? "  " : " ").append(word);
    used += word.size() + (used == 0 ? 2 : 1);
  }
  return lines.empty() ? lines : lines + '\n';
}

std::string list_tiles(std::span<const Tile> tiles, std::size_t most) {
  std::string list;
  for (const Tile tile : tiles.first(std::min(most, tiles.size()))) {
    list += (list.empty() ? "" : " ") + to_text(tile);
  }
  return tiles.size() > most
             ? fmt::format("{} and {} more", list, fmt::group_digits(tiles.size() - most))
             : list;
}

std::string_view name_of(Alert alert) {
  constexpr std::array names{"patrol", "chase", "search", "returning"};
  return names.at(static_cast<std::size_t>(alert));
}

std::string_view name_of(Basis basis) {
  constexpr std::array names{"proved", "sampled", "simulated"};
  return names.at(static_cast<std::size_t>(basis));
}

}  // namespace ghostwalk::render
