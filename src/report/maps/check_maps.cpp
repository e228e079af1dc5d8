#include "report/maps/check_maps.hpp"

#include <algorithm>
#include <cmath>

namespace ghostwalk::render {
namespace {

Trail closed_trail(std::vector<Tile> tiles, Colour colour) {
  if (!tiles.empty()) tiles.push_back(tiles.front());
  return {std::move(tiles), true, colour};
}

std::vector<Tile> tiles_of(const std::vector<GhostState>& states) {
  std::vector<Tile> tiles;
  tiles.reserve(states.size());
  for (const GhostState& state : states) tiles.push_back(state.tile);
  return tiles;
}

}  // namespace

Mosaic level_mosaic(const CheckReport& report, int side) {
  return bare_mosaic(*report.level, side);
}

Overlay level_overlay(const CheckReport& report) {
  Overlay overlay;
  for (std::size_t i = 0; report.placed && i < report.placed->loops.size(); ++i) {
    overlay.trails.push_back(
        closed_trail(report.placed->loops[i], palette::trails.at(i % palette::trails.size())));
  }
  const std::vector<Finding> findings = report.findings.listed();
  for (std::size_t i = findings.size(); i-- > 0;) {
    const Finding& finding = findings[i];
    if (finding.kind == "not-checked") continue;
    Pin pin{finding.tile, palette::warning, '?'};
    if (finding.kind == "hiding-spot") pin = {finding.tile, palette::escape, 'S'};
    if (finding.kind->severity == Severity::error) pin = {finding.tile, palette::error, '!'};
    if (!finding.loop.empty()) overlay.trails.push_back(closed_trail(finding.loop, pin.colour));
    overlay.pins.push_back(pin);
  }
  if (report.placed) overlay.pins.push_back({report.placed_player.tile, palette::player, 'P'});
  return overlay;
}

double slowest_steps(const GhostReport& ghost) {
  double slowest = 1;
  for (const Verdict& verdict : ghost.verdicts) {
    if (std::isfinite(verdict.mean_steps.value_or(0))) {
      slowest = std::max(slowest, verdict.mean_steps.value_or(0));
    }
  }
  return slowest;
}

Mosaic ghost_mosaic(const Level& level, const GhostReport& ghost, int side) {
  Mosaic mosaic = bare_mosaic(level, side);
  const double slowest = slowest_steps(ghost);
  for (const Verdict& verdict : ghost.verdicts) {
    Patch& patch = mosaic.showing(verdict.player.tile, side);
    if (verdict.escapes > 0) {
      patch = {palette::escape, 'X'};
    } else if (patch.symbol != 'X' && verdict.undecided > 0) {
      patch = {palette::warning, '?'};
    } else if (patch.symbol == ' ') {
      patch.colour = blend(palette::quick, palette::slow,
                           std::min(1.0, verdict.mean_steps.value_or(0) / slowest));
    }
  }
  return mosaic;
}

Overlay ghost_overlay(const GhostReport& ghost) {
  Overlay overlay;
  for (const Tile tile : ghost.slow_tiles) overlay.pins.push_back({tile, palette::warning, 's'});
  if (const std::optional<Witness>& witness = ghost.worst.witness) {
    std::vector<Tile> way = tiles_of(witness->lead_in);
    if (!way.empty()) way.push_back(witness->trap.front().tile);
    const std::vector<Tile> trap = tiles_of(witness->trap);
    overlay.trails = {{way, true, palette::never, '+'},
                      witness->is_loop ? closed_trail(trap, palette::trails[0])
                                       : Trail{trap, false, palette::trails[0]}};
    overlay.pins.push_back({witness->start.tile, palette::ghost, 'G'});
  }
  if (ghost.worst.witness || ghost.verdicts.size() == 1) {
    overlay.pins.push_back({ghost.worst.player.tile, palette::player, 'P'});
  }
  return overlay;
}

}  // namespace ghostwalk::render
