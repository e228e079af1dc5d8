#include "analysis/ghost_check.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "analysis/terrain_faults.hpp"
#include "model/text.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t least_replayed_steps = 1000;

Result<std::vector<Verdict>> verdicts_for(const LoneGhost& lone, const CheckReport& report,
                                          const Work& work) {
  const CheckScope& scope = report.scope;
  if (!scope.player) {
    Result<std::vector<Verdict>> all =
        check_every_tile(lone.setup, lone.hunter, scope.starts, work);
    if (!all) return all;
    // Nobody stands on a pad that only leads away.
    const Reach reach{*report.level, lone.setup.board, work};
    std::erase_if(*all, [&](const Verdict& each) {
      const Tile tile = each.player.tile;
      return reach.graph().landing(tile) != tile && !reach.has(tile);
    });
    return all;
  }
  Result<Verdict> verdict = check_tile(lone.setup, lone.hunter, scope.player->tile,
                                       scope.player->facing, scope.starts, work);
  if (!verdict) return verdict.error();
  return std::vector{*std::move(verdict)};
}

/// Lists the worst tile's witness in full, replays it, and tries the remedies there.
std::optional<Error> follow_up(GhostReport& report, const CheckScope& scope, const Work& work) {
  const auto& [name, hunter, setup, company] = report.lone;
  const Pose player = report.worst.player;
  Witness& witness = *report.worst.witness;
  if (witness.trap.empty()) {
    const Result<Verdict> again = check_tile(setup, hunter, player.tile, player.heading,
                                             {witness.start, witness.leader_start}, work);
    if (!again) return again.error();
    witness = *again->witness;
  }
  const std::vector<Tile> tiles =
      replay(setup, hunter, report.worst,
             least_replayed_steps + witness.lead_in.size() + witness.trap_size);
  report.replayed_steps =
      static_cast<std::size_t>(std::find(tiles.begin(), tiles.end(), player.tile) - tiles.begin());
  if (hunter.is_frightened) return std::nullopt;

  Hunter whimsical = hunter;
  whimsical.ghost.whim = suggested_whim;
  if (whimsical.leader) whimsical.leader->whim = suggested_whim;
  const Starts& starts = scope.starts;
  Result<Verdict> with_whim =
      check_tile(setup, whimsical, player.tile, player.heading, starts, work);
  Result<Verdict> as_pathfinder =
      check_tile(setup, {pathfinder}, player.tile, player.heading, starts, work);
  // A remedy that does not fit in memory is no reason to lose the verdict.
  if (with_whim && as_pathfinder) {
    report.way_out = {*std::move(with_whim), *std::move(as_pathfinder)};
  }
  return std::nullopt;
}

bool is_better_for_ghost(const Verdict& a, const Verdict& b) {
  return std::tie(a.escapes, a.undecided, a.mean_steps) <
         std::tie(b.escapes, b.undecided, b.mean_steps);
}

Result<GhostReport> check_ghost(LoneGhost lone, const CheckReport& whole, const WorkOn& work_on) {
  Result<std::vector<Verdict>> verdicts = verdicts_for(lone, whole, work_on(lone.name));
  if (!verdicts) return verdicts.error();
  GhostReport report{std::move(lone), *std::move(verdicts)};
  for (const Verdict& verdict : report.verdicts) {
    report.tiles_with_escapes += verdict.escapes > 0 ? 1 : 0;
    report.escapes += verdict.escapes;
    report.undecided += verdict.undecided;
    report.basis = std::max(report.basis, verdict.basis);
  }
  report.worst =
      *std::max_element(report.verdicts.begin(), report.verdicts.end(), is_better_for_ghost);
  if (!report.worst.witness) return report;
  if (std::optional<Error> error = follow_up(report, whole.scope, work_on("remedies")))
    return *error;
  return report;
}

/// Returns the ghosts that the scope names, and then any other kinds of hunter that it asks for.
std::vector<std::string> names_to_check(const CheckScope& scope, std::span<const Character> cast) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (name != all_ghosts && std::count(names.begin(), names.end(), name) == 0) {
      names.push_back(name);
    }
  };
  std::for_each(scope.ghosts.begin(), scope.ghosts.end(), add);
  for (const Character& character : cast) {
    if (scope.has_all_ghosts() && character.is_hunter()) add(character.name);
  }
  return names;
}

/// The tiles on which a ghost has one kind of fault.
struct Worst {
  const Verdict* verdict = nullptr;  ///< The worst that is not dismissed, or else any.
  std::size_t tiles = 0;             ///< Those that are not dismissed.

  [[nodiscard]] std::string others() const {
    if (tiles < 2) return "";
    return " It is the worst of " + std::to_string(tiles) + " such tiles.";
  }
};

template <class IsAtFault>
Worst worst_of(const GhostReport& ghost, Kind kind, const Findings& findings,
               IsAtFault is_at_fault) {
  Worst worst;
  for (const Verdict& verdict : ghost.verdicts) {
    if (!is_at_fault(verdict)) continue;
    if (worst.verdict == nullptr) worst.verdict = &verdict;
    if (findings.is_dismissed(kind, verdict.player.tile)) continue;
    if (worst.tiles++ == 0 || is_better_for_ghost(*worst.verdict, verdict))
      worst.verdict = &verdict;
  }
  return worst;
}

void note_escapes(const GhostReport& ghost, Findings& findings) {
  const auto& [name, hunter, setup, company] = ghost.lone;
  const Worst worst = worst_of(ghost, "escapes", findings,
                               [](const Verdict& each) { return each.witness.has_value(); });
  if (worst.verdict == nullptr) return;
  Finding finding{"escapes",
                  name + " alone can miss for ever a player who stands here." + worst.others(),
                  worst.verdict->player.tile, options_for(name, *worst.verdict)};
  // No wall helps a ghost that aims beside him.
  const bool aims_at_him =
      hunter.ghost.target == at_player && !hunter.is_frightened && name != "eyes";
  findings.add(aims_at_him ? mendable(std::move(finding), {{"ghost", name}}) : std::move(finding));

  for (const Verdict& verdict : ghost.verdicts) {
    if (!verdict.witness || !verdict.witness->is_loop) continue;
    std::vector<Pose> loop;
    for (const GhostState& state : verdict.witness->trap)
      loop.push_back({state.tile, state.heading});
    std::optional<Finding> shuttle = teleporter_loop(
        setup.board.grid, loop,
        "with the player on " + to_text(verdict.player.tile) + ", " + name + " alone can go");
    if (!shuttle) continue;
    shuttle->witness = options_for(name, verdict);
    return findings.add(*std::move(shuttle));
  }
}

void note_slow_captures(GhostReport& ghost, std::uint64_t slow_steps, Findings& findings) {
  const auto is_slow = [&](const Verdict& each) {
    return each.mean_steps.value_or(0) > static_cast<double>(slow_steps);
  };
  // A frightened ghost is not trying.
  if (ghost.lone.hunter.is_frightened) return;
  for (const Verdict& verdict : ghost.verdicts) {
    if (is_slow(verdict)) ghost.slow_tiles.push_back(verdict.player.tile);
  }
  const Worst worst = worst_of(ghost, "slow-capture", findings, is_slow);
  if (worst.verdict == nullptr) return;
  const double steps = *worst.verdict->mean_steps;
  findings.add({"slow-capture",
                ghost.lone.name + " alone reaches a player who stands here, but only after " +
                    (steps < 1e15 ? with_commas(static_cast<std::uint64_t>(std::llround(steps)))
                                  : "more than 1e15") +
                    " steps on average." + worst.others(),
                worst.verdict->player.tile,
                {{"ghost", ghost.lone.name}, {"player", to_text(worst.verdict->player)}}});
}

}  // namespace

std::optional<Error> check_lone_ghosts(CheckReport& report, const WorkOn& work_on) {
  const CheckScope& scope = report.scope;
  const Setup& setup = report.scenario->setup();
  for (const std::string& name : names_to_check(scope, setup.rules.cast)) {
    Result<LoneGhost> lone = find_lone_ghost(name, setup, report.whim);
    if (!lone) return lone.error();
    Result<GhostReport> ghost = check_ghost(*std::move(lone), report, work_on);
    if (!ghost) return ghost.error();
    // Most ghosts aim beside the player by design, so escapes are a fault only in one that is
    // named.
    if (std::count(scope.ghosts.begin(), scope.ghosts.end(), name) > 0) {
      note_escapes(*ghost, report.findings);
    }
    note_slow_captures(*ghost, report.slow_steps, report.findings);
    report.ghosts.push_back(*std::move(ghost));
  }
  if (scope.is_lone()) return std::nullopt;
  std::stable_sort(report.ghosts.begin(), report.ghosts.end(),
                   [](const GhostReport& a, const GhostReport& b) {
                     return a.tiles_with_escapes > b.tiles_with_escapes;
                   });
  return std::nullopt;
}

}  // namespace ghostwalk
