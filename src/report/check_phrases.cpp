#include "report/check_phrases.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/text.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t loop_tiles_shown = 16;
constexpr std::size_t doors_shown = 8;

std::string steps(double mean) {
  if (!std::isfinite(mean)) return "more than 1e308 steps";
  return mean < 1e6 ? fmt::format("{:.1f} steps", mean) : fmt::format("{:.3g} steps", mean);
}

/// It never rounds what may happen to 0%, or what may not to 100%.
std::string chance_in_words(double chance) {
  if (chance < 1e-4) return "under 0.01%";
  return chance > 0.999 ? "over 99.9%" : fmt::format("{:.3g}%", chance * 100);
}

std::string describe_escape(const GhostReport& ghost) {
  const Verdict& worst = ghost.worst;
  const Witness& witness = *worst.witness;
  std::vector<Tile> tiles;
  for (const GhostState& state : witness.trap) tiles.push_back(state.tile);
  std::string fate =
      fmt::format("goes round a loop of {} for ever: {}", counted(witness.trap_size, "step"),
                  list_tiles(tiles, loop_tiles_shown));
  if (witness.trap_size == 1) fate = "waits for ever on " + to_text(tiles.front());
  if (!witness.is_loop) {
    fate = fmt::format("wanders for ever among {}", counted(witness.trap_size, "state"));
  }
  return fmt::format(
      "With the player on {}, {} of {} {}. From {}{} it {}{}. The runtime played that for {} with "
      "no capture.",
      to_text(worst.player.tile), fmt::group_digits(worst.escapes), counted(worst.starts, "start"),
      worst.escapes == 1 ? "is an escape" : "are escapes", to_text(witness.start),
      witness.leader_start ? fmt::format(", with {} from {},", ghost.lone.hunter.leader->name,
                                         to_text(*witness.leader_start))
                           : "",
      witness.chance > 0 ? fmt::format("has a chance of {} of a capture, and otherwise ",
                                       chance_in_words(witness.chance))
                         : "",
      fate, counted(ghost.replayed_steps, "step"));
}

std::string describe_remedy(const Verdict& verdict, std::uint64_t slow_steps) {
  if (verdict.escapes > 0) return "still has " + counted(verdict.escapes, "escape") + " there";
  if (!verdict.mean_steps) return "has no escape there, but took too long to time";
  const bool is_slow = *verdict.mean_steps > static_cast<double>(slow_steps);
  return fmt::format("has no escape there, {} takes {} on average{}{}", is_slow ? "but" : "and",
                     steps(*verdict.mean_steps),
                     verdict.basis == Basis::simulated ? " (simulated)" : "",
                     is_slow ? ", which is too slow to help" : "");
}

/// Says why a lone ghost's captures may not happen in play, if they may not.
std::string describe_company(const LoneGhost& lone) {
  const std::string warning = " That proves nothing of the whole cast, where ";
  if (lone.company == Company::parts) return warning + "other ghosts can turn it aside.";
  if (lone.company == Company::blocks) return warning + "other solid ghosts can block it.";
  if (lone.company != Company::leads) return "";
  return fmt::format("{}{}, whom it aims by, can fall out of step with it.", warning,
                     lone.hunter.leader->name);
}

std::string describe_result(const StandResult& result) {
  if (result.fate == Fate::caught) {
    return fmt::format("is caught in frame {}", fmt::group_digits(result.frame));
  }
  if (result.fate == Fate::undecided) {
    return fmt::format("is undecided: he outlived {}, but no state repeated",
                       counted(result.frame, "frame"));
  }
  return fmt::format("is never caught: the state in frame {} is that of {} before",
                     fmt::group_digits(result.frame), counted(result.period, "frame"));
}

std::string describe_start(const CheckReport& report) {
  if (report.places.empty()) return "";
  const auto [caught, never, undecided, last] = report.start_tally();
  std::string text =
      fmt::format("From the level's start, a player who stands still is caught on {} of {}",
                  with_commas(caught), counted(report.places.size(), "place"));
  if (last) {
    text += fmt::format(", the last on {} in frame {}", to_text(report.places[*last]),
                        fmt::group_digits(report.results[*last].frame));
  }
  if (never + undecided == 0) return text + ". ";
  return text + fmt::format("; {} never, {} undecided. ", fmt::group_digits(never),
                            fmt::group_digits(undecided));
}

std::string describe_spots(const std::vector<HidingSpot>& spots) {
  std::uint64_t placements = 0;
  std::uint64_t undecided = 0;
  std::size_t hiding = 0;
  for (const HidingSpot& spot : spots) {
    placements += spot.placements;
    undecided += spot.undecided;
    hiding += spot.hidden > 0 ? 1 : 0;
  }
  return fmt::format(
      "{} of {} hid the player, in {} sampled{}. ", hiding == 0 ? "None" : std::to_string(hiding),
      counted(spots.size(), "standing place"), counted(placements, "placement"),
      undecided > 0 ? fmt::format(", of which {} stayed undecided", fmt::group_digits(undecided))
                    : "");
}

}  // namespace

std::string describe_worst(const GhostReport& ghost) {
  const Verdict& worst = ghost.worst;
  std::string sentences;
  if (ghost.basis != Basis::proved) {
    sentences = fmt::format(
        "Its starts are pairs with {}'s, so up to {} a tile were {}; others may be escapes. ",
        ghost.lone.hunter.leader->name, sampled_starts,
        ghost.basis == Basis::sampled ? "sampled" : "simulated");
  }
  if (worst.witness) return sentences + describe_escape(ghost);
  if (!worst.mean_steps) return sentences;
  return sentences + fmt::format("It takes {} on average to reach {}{}.{}",
                                 steps(*worst.mean_steps), to_text(worst.player.tile),
                                 ghost.verdicts.size() > 1 ? ", the slowest tile" : "",
                                 describe_company(ghost.lone));
}

std::string describe_finding(const CheckReport& report, const Finding& finding) {
  return finding.message + suggest(finding.remedies, report.spell);
}

std::string command_for(const CheckReport& report, const std::vector<OptionValue>& options,
                        std::string_view command) {
  std::string line = fmt::format("ghostwalk {} {}", command, report.maze_argument);
  for (const auto* const list : {&report.options, &options}) {
    for (const OptionValue& each : *list) line += " " + report.spell(each);
  }
  return line;
}

std::vector<std::string> fix_commands(const CheckReport& report, const Findings::Group& group) {
  std::vector<std::string> commands;
  const Finding* last = nullptr;
  for (const Finding& finding : group.listed) {
    if (!finding.mend) continue;
    if (last != nullptr && last->mend == finding.mend) continue;
    last = &finding;
    std::vector<OptionValue> options = *finding.mend;
    for (const Dismissal& each : report.scope.ignored) options.push_back({"ignore", to_text(each)});
    commands.push_back(command_for(report, options, "fix"));
  }
  return commands;
}

std::string describe_way_out(const CheckReport& report, const GhostReport& ghost) {
  if (!ghost.way_out) return "";
  return fmt::format("With {} it {}. A pathfinder {}.",
                     report.spell({"whim", std::to_string(suggested_whim)}),
                     describe_remedy(ghost.way_out->with_whim, report.slow_steps),
                     describe_remedy(ghost.way_out->as_pathfinder, report.slow_steps));
}

std::string describe_search(const CheckReport& report) {
  if (!report.why_no_spots.empty()) {
    return "Hiding spots were not looked for, as " + report.why_no_spots + ". ";
  }
  return describe_start(report) + (report.spots ? describe_spots(*report.spots) : "");
}

std::string describe_witness(const CheckReport& report) {
  if (!report.placed) return "";
  return fmt::format("From the {}, a player on {} {}.",
                     report.placed->placement.empty() ? "level's start" : "placement drawn",
                     to_text(report.placed_player), describe_result(report.placed->result));
}

std::vector<Tile> doors_of(const CheckReport& report, bool is_keyless) {
  std::vector<Tile> doors;
  for (const Terrain& piece : report.scenario->setup().board.terrain) {
    if (piece.kind == TerrainKind::door && !(is_keyless && piece.has_key))
      doors.push_back(piece.tile);
  }
  return doors;
}

std::string describe_doors(const CheckReport& report) {
  const std::vector<Tile> doors = doors_of(report);
  const std::vector<Tile> keyless = doors_of(report, true);
  std::string text;
  if (!keyless.empty()) {
    text =
        fmt::format("In finding what the player can reach, {} with no key {} taken as open: {}. ",
                    counted(keyless.size(), "door"), keyless.size() == 1 ? "was" : "were",
                    list_tiles(keyless, doors_shown));
  }
  if (doors.empty() || (report.places.empty() && report.ghosts.empty() && !report.placed))
    return text;
  return text + fmt::format("Ghosts hunted him with every door open: {}. ",
                            list_tiles(doors, doors_shown));
}

std::string describe_unseen_route(const CheckReport& report) {
  if (!report.unseen || report.unseen->outcome != RouteOutcome::found) return "";
  return fmt::format("The player can reach the exit unseen, in {}{}. ",
                     counted(report.unseen->moves.size(), "turn"),
                     report.unseen->depends_on_seed ? " with this seed" : "");
}

std::string describe_findings(const CheckReport& report) {
  const std::size_t errors = report.findings.count(Severity::error);
  const std::size_t warnings = report.findings.count() - errors;
  std::vector<std::string> counts;
  if (errors > 0) counts.push_back(counted(errors, "error"));
  if (warnings > 0) counts.push_back(counted(warnings, "warning"));
  std::string text =
      counts.empty() ? "no faults found" : fmt::format("{}", fmt::join(counts, " and "));
  if (const std::size_t runs = report.undecided_runs(); runs > 0) {
    text += fmt::format(", with {} undecided", counted(runs, "run"));
  }
  if (const std::size_t ignored = report.findings.dismissed(); ignored > 0) {
    text += fmt::format(" ({} ignored)", fmt::group_digits(ignored));
  }
  return text;
}

std::string describe_outcome(const GhostReport& ghost) {
  if (ghost.tiles_with_escapes > 0) {
    return fmt::format("escapes on {}{} of {}", ghost.basis == Basis::proved ? "" : "at least ",
                       fmt::group_digits(ghost.tiles_with_escapes),
                       counted(ghost.verdicts.size(), "tile"));
  }
  if (ghost.undecided > 0) {
    return "no escapes found, but " + counted(ghost.undecided, "start") + " undecided";
  }
  const std::string outcome =
      ghost.basis == Basis::proved ? "no escapes, proved" : "no escapes found";
  return ghost.slow_tiles.empty()
             ? outcome
             : outcome + ", but slow on " + counted(ghost.slow_tiles.size(), "tile");
}

}  // namespace ghostwalk::render
