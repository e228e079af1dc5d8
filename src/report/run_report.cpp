#include "report/run_report.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t ghosts_listed = 9;  ///< Each has a digit.

std::string draw_last_frame(const RunReport& report, const Terminal& terminal) {
  const Level& level = *report.level;
  const int side = patch_side(level.maze, terminal);
  Mosaic mosaic = maze_mosaic(level, side);
  for_each_open_tile(level.playfield.grid(), [&](Tile tile, std::size_t index) {
    const Cell cell = level.maze.at(tile);
    const bool is_item = cell == Cell::dot || cell == Cell::energizer;
    if (!is_item || !report.game.has_item[index]) mosaic.showing(tile, side).symbol = ' ';
  });
  Signs signs = signs_of(level, &report.run.setup);
  signs.keep_shut_doors([&](Tile door) {
    return std::count(report.game.doors_opened.begin(), report.game.doors_opened.end(), door) == 0;
  });
  signs.stamp(mosaic, side);
  for (std::size_t i = report.game.ghosts.size(); i-- > 0;) {
    mosaic.showing(report.game.ghosts[i], side) = {
        palette::ghost, i < ghosts_listed ? static_cast<char>('1' + i) : 'G'};
  }
  mosaic.showing(report.game.player, side) = {palette::player, 'P'};
  return draw(mosaic, terminal, true) + note_on_patches(side, false) +
         signs.describe(terminal.columns);
}

std::string describe_ending(const RunReport& report, const std::vector<std::string>& names) {
  const Playthrough& game = report.game;
  const Objective& objective = report.run.objective;
  const std::string when = describe_length(report.run, game.frames);
  if (game.catcher) return fmt::format("caught by {} after {}", names[*game.catcher], when);
  if (game.ending == Ending::seen) return "seen after " + when;
  if (game.ending == Ending::cleared) {
    const bool has_reached = objective.aim == Aim::reach && game.player == objective.to;
    return (has_reached ? "goal reached in " : "level cleared in ") + when;
  }
  return (game.ending == Ending::input ? "the input ended after " : "stopped after ") + when;
}

std::string describe_player(const Run& run) {
  if (const auto* const skill = std::get_if<Skill>(&run.player)) {
    return fmt::format("the {} automatic player", name_of(*skill, skill_names));
  }
  if (std::holds_alternative<Recording>(run.player)) return "recorded input";
  return std::holds_alternative<Script>(run.player) ? "its scripted player"
                                                    : "a player who stands still";
}

/// Returns a line for each of doors, sight and patience that had a part in the game.
std::string note_events(const RunReport& report) {
  const Playthrough& game = report.game;
  std::string text;
  if (const std::size_t doors = doors_of(*report.level).size(); doors > 0) {
    text += field("Doors", fmt::format("{} of {} opened", game.doors_opened.size(), doors));
  }
  if (game.times_seen > 0) text += field("Seen", counted(game.times_seen, "time"));
  if (game.times_hunted > 0) {
    text += field("Patience", "a hunter came for him " + counted(game.times_hunted, "time") +
                                  ", as he stood still");
  }
  return text;
}

}  // namespace

std::string describe_length(const Run& run, std::size_t length) {
  if (run.is_in_turns()) return counted(length, "turn");
  return fmt::format("{} ({:.1f} s)", counted(length, "frame"),
                     static_cast<double>(length) / frames_per_second);
}

std::string run_text(const RunReport& report, const Terminal& terminal) {
  const Playthrough& game = report.game;
  const std::vector<std::string> names = report.scenario->ghost_names();
  std::string text = heading(*report.level, report.spell) +
                     fmt::format("Level {} by the {} rules, with {} and seed {}\n\n",
                                 report.run.opening.level, report.scenario->rules_name(),
                                 describe_player(report.run), report.run.opening.seed) +
                     draw_last_frame(report, terminal) + "\n" +
                     field("Ending", describe_ending(report, names));
  if (!report.run.is_on_tiles()) {
    text += field("Eaten", fmt::format("{} of {}, and {}", fmt::group_digits(game.items_eaten),
                                       counted(game.items_eaten + game.items_left, "item"),
                                       counted(game.ghosts_eaten, "ghost")));
  }
  text += note_events(report) +
          field("Decisions", fmt::format("{}", fmt::group_digits(game.decisions))) +
          field("P player", fmt::format("{},{}", game.player.x, game.player.y));
  for (std::size_t i = 0; i < std::min(names.size(), ghosts_listed); ++i) {
    text += field(fmt::format("{} {} ", i + 1, names[i]),
                  to_text(game.ghosts[i]) + (report.run.setup.rules.cast[i].sight > 0
                                                 ? fmt::format(" ({})", name_of(game.alerts[i]))
                                                 : ""));
  }
  if (names.size() > ghosts_listed) {
    text += field("G", counted(names.size() - ghosts_listed, "more ghost"));
  }
  if (!game.checksums.empty()) {
    text += field("Checksum", fmt::format("{:04x} after frame {}", game.checksums.back(),
                                          game.checksums.size() * 100));
  }
  if (game.draws_differ_at) {
    text += fmt::format(
        "\nIn frame {} the input's draws stop fitting this game. If it is a recording, check the "
        "maze, the level and the rules.\n",
        *game.draws_differ_at);
  }
  return text;
}

}  // namespace ghostwalk::render
