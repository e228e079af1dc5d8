#include "report/check_text.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "model/names.hpp"
#include "model/text.hpp"
#include "report/check_phrases.hpp"
#include "report/maps/check_maps.hpp"
#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t findings_shown = 3;  ///< The text spells out this many of each kind.
constexpr std::size_t tiles_shown = 12;    ///< It lists this many tiles of the rest, or of a loop.

std::string command_line(const std::string& command) {
  return fmt::format("    {}\n", printable(command));
}

/// Returns a paragraph that is indented twice.
std::string inner_paragraph(std::string_view text, const Terminal& terminal) {
  std::string lines;
  for (const char each : paragraph(text, std::min(terminal.columns, 100) - 2)) {
    if (lines.empty() || lines.back() == '\n') lines += "  ";
    lines += each;
  }
  return lines;
}

std::string draw_map(const CheckReport& report, const Terminal& terminal) {
  const int side = patch_side(report.level->maze, terminal);
  const bool is_one_ghost = report.scope.is_lone() && !report.ghosts.empty();
  Mosaic mosaic = is_one_ghost ? ghost_mosaic(*report.level, report.ghosts.front(), side)
                               : level_mosaic(report, side);
  const Signs signs = signs_of(*report.level, &report.scenario->setup());
  signs.stamp(mosaic, side);
  (is_one_ghost ? ghost_overlay(report.ghosts.front()) : level_overlay(report)).stamp(mosaic, side);

  constexpr std::array<Named<char>, 10> key{{{"error", '!'},
                                             {"warning", '?'},
                                             {"hiding spot", 'S'},
                                             {"has escapes", 'X'},
                                             {"slow", 's'},
                                             {"unreachable", 'x'},
                                             {"player", 'P'},
                                             {"ghost's start", 'G'},
                                             {"way in", '+'},
                                             {"never left", '*'}}};
  std::string legend;
  for (const auto& entry : key) {
    const auto is_it = [&](const Patch& patch) { return patch.symbol == entry.value; };
    if (std::none_of(mosaic.patches.begin(), mosaic.patches.end(), is_it)) continue;
    legend += fmt::format("{}{} {}", legend.empty() ? "" : "   ", entry.value,
                          is_one_ghost && entry.value == '?' ? "undecided" : entry.name);
  }
  return draw(mosaic, terminal, true) + note_on_patches(side) +
         (legend.empty() ? "" : legend + "\n") + signs.describe(terminal.columns);
}

std::string list_finding(const CheckReport& report, const Finding& finding, bool names_remedies,
                         const Terminal& terminal) {
  const Level& level = *report.level;
  const Place place = level.maze.place_of(finding.tile);
  const std::string text = fmt::format(
      "  {}{}: {} [{}] at {}\n", printable(level.maze.file.empty() ? level.name : level.maze.file),
      place.line > 0 ? fmt::format(":{}:{}", place.line, place.column) : "",
      name_of(finding.kind->severity, severity_names), finding.kind->id, to_text(finding.tile));
  const std::string loop =
      finding.loop.empty() ? "" : " The loop: " + list_tiles(finding.loop, tiles_shown) + ".";
  const std::string message = names_remedies ? describe_finding(report, finding) : finding.message;
  return text + inner_paragraph(printable(message) + loop, terminal);
}

/// Says where the findings are that were not spelt out, and how to see them all.
std::string list_others(const CheckReport& report, const Findings::Group& group,
                        const std::vector<Tile>& others, std::size_t spelt_out) {
  if (group.count == spelt_out) return "";
  std::vector<Tile> tiles;
  std::set<std::size_t> seen;
  for (const Tile tile : others) {
    if (seen.insert(report.level->maze.index(tile)).second) tiles.push_back(tile);
  }
  const bool is_cut = group.count > group.listed.size();
  return fmt::format(
      "The {} at {}. {} lists {}.",
      group.count == spelt_out + 1 ? "other is"
                                   : "other " + with_commas(group.count - spelt_out) + " are",
      list_tiles(std::span{tiles}.first(std::min(tiles.size(), tiles_shown)), tiles_shown) +
          (is_cut || tiles.size() > tiles_shown ? " and elsewhere" : ""),
      report.spell({"json"}),
      is_cut ? "only the first " + with_commas(group.listed.size()) : "them all");
}

std::string list_group(const CheckReport& report, const Findings::Group& group,
                       const Terminal& terminal) {
  const FindingKind& kind = *group.kind;
  std::string text = fmt::format(
      "\n{}: {}{}\n", kind.title, counted(group.count, name_of(kind.severity, severity_names)),
      group.dismissed > 0 ? fmt::format(" ({} more ignored)", fmt::group_digits(group.dismissed))
                          : "");
  std::set<std::string_view> said;
  std::vector<Tile> others;
  for (const Finding& finding : group.listed) {
    if (said.size() == findings_shown || !said.insert(finding.message).second) {
      others.push_back(finding.tile);
      continue;
    }
    text += list_finding(report, finding,
                         said.size() == 1 || finding.remedies != group.listed.front().remedies,
                         terminal);
    if (said.size() == 1 && !finding.witness.empty()) {
      text += command_line(command_for(report, finding.witness));
    }
  }
  text += paragraph(list_others(report, group, others, said.size()), terminal.columns);
  if (kind.fix.empty()) return text;
  const std::vector<std::string> commands = fix_commands(report, group);
  const OptionValue dismissal{"ignore", std::string{kind.id}};
  text +=
      paragraph(fmt::format("Fix: {}{}{}", kind.fix,
                            kind.severity == Severity::error
                                ? ""
                                : " If that is as you meant, give " + report.spell(dismissal) + ".",
                            commands.empty() ? "" : " This looks for the fewest walls to open:"),
                terminal.columns);
  for (const std::string& command : commands) text += command_line(command);
  return text;
}

std::string ghost_section(const CheckReport& report, const GhostReport& ghost,
                          const Terminal& terminal) {
  std::string text = fmt::format("\n{} alone: {}\n", ghost.lone.name, describe_outcome(ghost)) +
                     paragraph(describe_worst(ghost), terminal.columns);
  if (ghost.worst.witness) {
    const std::vector<OptionValue> witness = options_for(ghost.lone.name, ghost.worst);
    const std::vector<Finding>& escapes = report.findings.of("escapes").listed;
    if (escapes.empty() || escapes.front().witness != witness) {
      text += command_line(command_for(report, witness));
    }
  }
  return text + paragraph(describe_way_out(report, ghost), terminal.columns);
}

}  // namespace

std::string check_text(const CheckReport& report, const Terminal& terminal) {
  const Level& level = *report.level;
  std::string text = fmt::format("{}: {}\n", printable(level.name), describe_findings(report)) +
                     describe_reading(level, report.spell);
  for (const Findings::Group& group : report.findings.groups()) {
    if (group.count > 0) text += list_group(report, group, terminal);
  }
  const bool has_findings = report.findings.count() > 0;
  const bool has_marks = report.findings.count() > report.findings.of("not-checked").count ||
                         report.placed || (report.scope.is_lone() && !report.ghosts.empty());
  if (terminal.shows_maps && has_marks) text += "\n" + draw_map(report, terminal);
  const bool leaves_patience_out =
      !report.ghosts.empty() && report.scenario->setup().rules.patience > 0;
  if (has_findings || has_marks) text += "\nWhat was checked\n";
  text += paragraph(
      fmt::format(
          "{}, by the {} rules on level {}. {}{}{}{}{}", describe_size(level),
          report.scenario->rules_name(), report.opening.level, describe_unseen_route(report),
          describe_doors(report), describe_search(report), describe_witness(report),
          leaves_patience_out ? " A lone ghost has only its own rule, and no patience." : ""),
      terminal.columns);
  for (const GhostReport& ghost : report.ghosts) text += ghost_section(report, ghost, terminal);
  return text;
}

}  // namespace ghostwalk::render
