#include "analysis/fix/judge.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/fix/escapes.hpp"
#include "analysis/poses.hpp"
#include "analysis/reach.hpp"

namespace ghostwalk::fixing {
namespace {

constexpr std::uint32_t quick_placements = 32;
constexpr std::uint64_t frames_per_placement =
    800;                                      ///< It is typical, and only for counting effort.
constexpr std::size_t most_learnt = 64;       ///< From one check.
constexpr std::uint64_t error_weight = 1000;  ///< For the search, against a warning's 1.

// Clang 14 can crash if a Kind is made within a comparison.
constexpr Kind dead_end{"dead-end"};
constexpr Kind unreachable_items{"unreachable-items"};

Fault fault_of(const Finding& finding, const Level& level) {
  Cause cause;
  const std::vector<Tile> pocket = pocket_at(level, finding.tile);
  for (const Tile tile : pocket) cause.add_around(tile);
  if (pocket.empty()) cause.add_around(finding.tile);
  for (const Tile tile : finding.loop) cause.add_around(tile);
  const bool is_dead_end = finding.kind == dead_end;
  cause.is_certain = is_dead_end || (finding.kind == unreachable_items && !pocket.empty());
  return {finding.tile, is_dead_end ? 1 : error_weight, {std::move(cause)}, !pocket.empty()};
}

std::uint64_t effort_of(std::span<const HidingSpot> spots, const Rules& rules) {
  std::uint64_t frames = 0;
  for (const HidingSpot& spot : spots) {
    frames += spot.placements * frames_per_placement + std::uint64_t{spot.undecided} * frame_limit;
  }
  return frames * rules.cast.size() * effort::per_ghost_frame;
}

}  // namespace

Result<Judge> Judge::of(const Job& job, const Work& work) {
  Judge judge{job, work};
  const Scenario scenario{job.level, job.overrides};
  std::optional<Error> error = check_setup(scenario.setup(), job.opening);
  if (!error && job.options.ghost) error = check_tile_count(job.level.playfield.census().tiles);
  if (error) return *error;
  const Result<Findings> findings =
      find_level_faults(job.level, scenario, judge.work_, job.ignored);
  if (!findings) return findings.error();
  for (const Findings::Group& group : findings->groups())
    judge.errors_at_first_.push_back(group.count);

  FaultCounts unused;
  std::vector<Tile> wanted;
  for (const Finding& finding : judge.count_drawn(*findings, unused))
    wanted.push_back(finding.tile);
  Result<Catalogue> catalogue = Catalogue::of(job.level, wanted, job.options.mirror);
  if (!catalogue) return catalogue.error();
  judge.catalogue_ = *std::move(catalogue);

  std::uint64_t spent = 0;
  Result<Checked> original = judge.check({}, spent);
  if (!original) return original.error();
  judge.original_ = *std::move(original);
  return judge;
}

Result<Level> Judge::level_with(const Ids& set) const {
  Maze maze = job_->level.maze;
  for (const Passage& passage : catalogue_->passages(set)) {
    for (const Tile tile : passage) maze.cells[maze.index(tile)] = Cell::floor;
  }
  return make_level(job_->level.name, std::move(maze));
}

bool Judge::must_go(const Finding& finding) const {
  if (finding.kind == dead_end) return job_->options.dead_ends;
  return finding.kind->severity == Severity::error && finding.mend && !job_->options.ghost;
}

std::vector<Finding> Judge::count_drawn(const Findings& findings, FaultCounts& counts) const {
  std::vector<Finding> listed;
  for (const Findings::Group& group : findings.groups()) {
    if (group.listed.empty()) continue;
    const bool is_error = group.kind->severity == Severity::error;
    const std::size_t before = listed.size();
    std::copy_if(group.listed.begin(), group.listed.end(), std::back_inserter(listed),
                 [&](const Finding& finding) { return must_go(finding); });
    std::size_t count = listed.size() - before;
    if (count == group.listed.size()) count = group.count;
    // A repair must not bring in an error of any kind.
    const std::size_t at_first = errors_at_first_[group.listed.front().kind.row()];
    if (count == 0 && is_error && group.count > at_first) {
      count = group.count - at_first;
      listed.push_back(group.listed.back());
    }
    (is_error ? counts.errors : counts.dead_ends) += count;
  }
  return listed;
}

void Judge::add(const Fault& fault, const Ids& set, Judgement& judgement) const {
  const Maze& maze = job_->level.maze;
  judgement.amounts.emplace_back(maze.index(fault.tile), fault.amount);
  for (const Cause& cause : fault.causes) {
    // Terrain lets a wall matter from afar, and so does a pocket that joins the playfield.
    Clause clause{{},
                  {},
                  cause.is_certain && maze.terrain.empty() &&
                      (fault.is_in_pocket || !catalogue_->joins_pockets())};
    for (const Id option : catalogue_->opening(cause.tiles)) {
      const bool is_chosen = std::binary_search(set.begin(), set.end(), option);
      (is_chosen ? clause.needs : clause.cures).push_back(option);
    }
    if (catalogue_->joins_pockets()) clause.needs = set;
    judgement.clauses.push_back(std::move(clause));
  }
}

Result<Judgement> Judge::glance(const Ids& set, bool counts_all) const {
  const Result<Level> level = level_with(set);
  if (!level) return level.error();
  const Scenario scenario{*level, job_->overrides};
  const Setup& setup = scenario.setup();
  const Result<Findings> findings = find_level_faults(*level, scenario, work_, job_->ignored);
  if (!findings) return findings.error();
  Judgement judgement;
  judgement.effort = setup.board.grid.size() * effort::per_tile;
  for (const Finding& finding : count_drawn(*findings, judgement.counts)) {
    add(fault_of(finding, *level), set, judgement);
  }

  const Reach reach{*level, setup.board, work_};
  if (!job_->options.ghost) {
    const auto matters = [&](Tile tile) {
      return reach.has(tile) && !findings->is_dismissed("hiding-spot", tile);
    };
    const std::vector<Fault> spots =
        hideouts_.find(setup, job_->opening, matters, counts_all ? SIZE_MAX : 1, judgement.effort);
    for (const Fault& spot : spots) add(spot, set, judgement);
    judgement.counts.hiding_spots = spots.size();
    return judgement;
  }

  std::vector<Tile> tiles;
  for_each_open_tile(level->playfield.grid(), [&](Tile tile, std::size_t) {
    const bool is_passed_over = reach.graph().landing(tile) != tile && !reach.has(tile);
    if (!is_passed_over && !findings->is_dismissed("escapes", tile)) tiles.push_back(tile);
  });
  const Result<LoneGhost> lone =
      find_lone_ghost(*job_->options.ghost, setup, job_->overrides.whim.value_or(0));
  if (!lone) return lone.error();
  const Result<std::vector<Fault>> escapes =
      find_escapes(*lone, tiles, job_->opening.seed, work_, judgement.effort);
  if (!escapes) return escapes.error();
  for (const Fault& fault : *escapes) {
    add(fault, set, judgement);
    judgement.counts.escapes += fault.amount;
  }
  return judgement;
}

Result<bool> Judge::sample(const Ids& set, std::uint64_t& spent) {
  if (hideouts_.empty()) return false;
  const Result<Level> level = level_with(set);
  if (!level) return level.error();
  const Scenario scenario{*level, job_->overrides};
  const Setup& setup = scenario.setup();
  std::vector<Pose> places = standing_places(setup.board);
  std::erase_if(places, [&](Pose place) {
    return original_->report.findings.is_dismissed("hiding-spot", place.tile);
  });
  const Result<std::vector<HidingSpot>> spots =
      rank_hiding_spots(setup, job_->opening, places, work_, quick_placements);
  if (!spots) return spots.error();
  spent += effort_of(*spots, setup.rules);
  for (const HidingSpot& spot : *spots) {
    if (spot.hidden > 0) hideouts_.learn(setup, job_->opening, {spot.place, spot.witness});
  }
  return !spots->empty() && spots->front().hidden > 0;
}

Result<Checked> Judge::check(const Ids& set, std::uint64_t& spent) {
  Result<Level> opened = level_with(set);
  if (!opened) return opened.error();
  const auto level = std::make_shared<const Level>(*std::move(opened));
  CheckScope scope{.ignored = job_->ignored};
  if (job_->options.ghost) scope.ghosts = {*job_->options.ghost};
  Result<CheckReport> report = check_level(*level, job_->overrides, scope, job_->opening, work_);
  if (!report) return report.error();

  Checked checked{level, *std::move(report), {}, {}};
  const Findings& findings = checked.report.findings;
  const Setup& setup = checked.report.scenario->setup();
  for (const Finding& finding : count_drawn(findings, checked.counts))
    checked.tiles.push_back(finding.tile);
  for (const GhostReport& ghost : checked.report.ghosts) {
    if (ghost.basis == Basis::simulated) return only_simulated();
    for (const Verdict& verdict : ghost.verdicts) {
      spent += verdict.starts * effort::per_state * 4;
      if (verdict.escapes == 0 || findings.is_dismissed("escapes", verdict.player.tile)) continue;
      checked.counts.escapes += verdict.escapes;
      checked.tiles.push_back(verdict.player.tile);
    }
  }
  if (checked.report.spots) spent += effort_of(*checked.report.spots, setup.rules);
  for (const Hideout& hideout : checked.report.hideouts) {
    const HidingSpot& spot = hideout.sample;
    checked.tiles.push_back(spot.place.tile);
    if (checked.counts.hiding_spots++ < most_learnt)
      hideouts_.learn(setup, job_->opening, {spot.place, spot.witness});
  }
  return checked;
}

}  // namespace ghostwalk::fixing
