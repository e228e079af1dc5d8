#include "report/fix_report.hpp"

#include <algorithm>
#include <vector>

#include <fmt/ranges.h>

#include "report/json_parts.hpp"
#include "report/maps/signs.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t passages_listed = 40;
constexpr std::size_t faults_listed = 12;

std::vector<Tile> distinct_tiles(const fixing::Checked& checked) {
  std::vector<Tile> tiles = checked.tiles;
  const Maze& maze = checked.level->maze;
  std::sort(tiles.begin(), tiles.end(),
            [&](Tile a, Tile b) { return maze.index(a) < maze.index(b); });
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  return tiles;
}

/// Returns how far the counts after the repair can be trusted.
Basis basis_of(const CheckReport& check) {
  if (!check.ghosts.empty()) return check.ghosts.front().basis;
  return check.spots ? Basis::sampled : Basis::proved;
}

std::string list_passages(const std::vector<Passage>& passages) {
  std::string text;
  for (std::size_t i = 0; i < std::min(passages.size(), passages_listed); ++i) {
    const Passage& passage = passages[i];
    text += field(
        i == 0 ? "Open" : "",
        to_text(passage.front()) + (passage.size() > 1 ? " to " + to_text(passage.back()) : ""));
  }
  if (passages.size() <= passages_listed) return text;
  return text + field("", fmt::format("and {} more", passages.size() - passages_listed));
}

Json tile_list_json(const std::vector<Tile>& tiles) {
  return list_of(tiles, [](Tile tile) { return Json::array({tile.x, tile.y}); });
}

Json counts_json(const FaultCounts& counts) {
  return {{"errors", counts.errors},
          {"hiding_spots", counts.hiding_spots},
          {"escapes", counts.escapes},
          {"dead_ends", counts.dead_ends}};
}

}  // namespace

std::string explain_repair(const FixReport& report) {
  const Repair& repair = report.mending.repair;
  const CheckReport& check = report.mending.after.report;
  const std::string more_effort = " " + report.spell({"effort", "N"}) + " searches for longer.";
  const char* const kind = report.options.mirror ? "symmetric set" : "set";
  std::string text;
  if (!repair.lower_bound) {
    text = fmt::format(
        "It is proved that every {} of passages leaves something. This is the best that was found.",
        kind);
  } else if (!repair.is_whole()) {
    text = "This is the best that was found, and a whole repair may still exist." + more_effort;
  } else if (!repair.is_minimal()) {
    text = fmt::format("It is proved that a repair takes at least {}, so a smaller one may exist.",
                       counted(*repair.lower_bound, "passage")) +
           more_effort;
  } else if (!repair.passages.empty()) {
    text = fmt::format("Every smaller {} of passages was ruled out.", kind);
  }
  if (repair.after.escapes > 0 || repair.after.hiding_spots > 0) {
    const std::vector<OptionValue> remedies{
        repair.after.escapes > 0 ? OptionValue{"whim", "64"} : OptionValue{"patience", "300"}};
    text += " A change of rules may do what walls did not." + suggest(remedies, report.spell);
  }
  if (const std::size_t errors = check.findings.count(Severity::error);
      errors > repair.after.errors) {
    text += " A check also finds " + counted(errors - repair.after.errors, "error") +
            " that this does not mend.";
  }
  if (basis_of(check) != Basis::proved) {
    text += check.ghosts.empty() ? " Hiding spots are sampled, so a rare one may be missed."
                                 : " This ghost's starts are sampled, so an escape may be missed.";
  } else if (check.ghosts.empty()) {
    text += " Hiding spots were not looked for: " +
            (check.why_no_spots.empty() ? "the maze is too large" : check.why_no_spots) + ".";
  }
  return text.substr(text.starts_with(' ') ? 1 : 0);
}

std::string describe_counts(const FixReport& report, const fixing::Checked& checked) {
  const FaultCounts& counts = checked.counts;
  const Repair& repair = report.mending.repair;
  std::vector<std::string> parts;
  if (!report.options.ghost || repair.after.errors > 0)
    parts.push_back(counted(counts.errors, "error"));
  if (checked.report.spots) parts.push_back(counted(counts.hiding_spots, "hiding spot"));
  for (const GhostReport& ghost : checked.report.ghosts) {
    parts.push_back(counted(counts.escapes, "escape") + " from " + printable(ghost.lone.name));
  }
  if (report.options.dead_ends) parts.push_back(counted(counts.dead_ends, "dead end"));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describe_repair(const Repair& repair) {
  if (repair.before.total() == 0) return "Nothing to mend";
  const std::string passages = counted(repair.passages.size(), "passage");
  if (repair.is_whole())
    return "Mended by " + passages + (repair.is_minimal() ? ", proved the fewest" : "");
  return repair.passages.empty() ? "Not mended" : "Partly mended by " + passages;
}

Overlay repair_overlay(const fixing::Checked& checked, const std::vector<Passage>& passages) {
  Overlay overlay;
  for (const Passage& passage : passages) {
    for (const Tile tile : passage) overlay.pins.push_back({tile, palette::ghost, '+'});
  }
  for (const Tile tile : distinct_tiles(checked))
    overlay.pins.push_back({tile, palette::error, 'X'});
  return overlay;
}

std::string fix_text(const FixReport& report, const Terminal& terminal) {
  const auto& [repair, before, after] = report.mending;
  std::string text = heading(*before.level, report.spell) +
                     fmt::format("{}, by the {} rules\n\n", describe_repair(repair),
                                 after.report.scenario->rules_name());
  if (terminal.shows_maps && repair.before.total() > 0) {
    const int side = patch_side(report.level().maze, terminal);
    Mosaic mosaic = bare_mosaic(report.level(), side);
    const Signs signs = signs_of(report.level());
    signs.stamp(mosaic, side);
    repair_overlay(after, repair.passages).stamp(mosaic, side);
    text += draw(mosaic, terminal, true) + note_on_patches(side) +
            signs.describe(terminal.columns) +
            (repair.is_whole() ? "+ a new passage\n\n" : "+ a new passage, X what is left\n\n");
  }
  text += field("Before", describe_counts(report, before)) + list_passages(repair.passages) +
          field("After", describe_counts(report, after));
  if (!repair.is_whole()) {
    const std::vector<Tile> left = distinct_tiles(after);
    text += field("Left on", counted(left.size(), "tile") + ": " + list_tiles(left, faults_listed));
  }
  const std::string explanation = explain_repair(report);
  return explanation.empty() ? text : text + "\n" + paragraph(explanation, terminal.columns);
}

std::string fix_json(const FixReport& report) {
  const auto& [repair, before, after] = report.mending;
  Json object{
      {"maze", to_json(*before.level, report.spell)},
      {"rules", after.report.scenario->rules_name()},
      {"passages", list_of(repair.passages, tile_list_json)},
      {"before", repair.before.total()},
      {"after", repair.after.total()},
      {"minimal", repair.is_minimal()},
      {"lower_bound", repair.lower_bound ? Json(*repair.lower_bound) : Json()},
      {"basis", name_of(basis_of(after.report))},
      {"counts", {{"before", counts_json(repair.before)}, {"after", counts_json(repair.after)}}},
      {"left", tile_list_json(distinct_tiles(after))}};
  if (report.options.ghost) object["ghost"] = after.report.ghosts.front().lone.name;
  return line(object);
}

void write_passages_csv(const FixReport& report, std::ostream& out) {
  out << "passage,x,y\n";
  std::size_t number = 0;
  for (const Passage& passage : report.mending.repair.passages) {
    ++number;
    for (const Tile tile : passage) out << number << ',' << to_text(tile) << '\n';
  }
}

}  // namespace ghostwalk::render
