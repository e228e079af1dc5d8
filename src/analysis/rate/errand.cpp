#include "analysis/rate/errand.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace ghostwalk::automatic {
namespace {

/// Searches only as far as it must.
std::uint32_t distance_in(WalkSearch& search, Tile tile) {
  while (search.distance(tile) == unreachable && search.advance()) {
  }
  return search.distance(tile);
}

void begin_at(WalkSearch& search, Tile source, bool is_backward) {
  search.begin({.is_backward = is_backward, .actor = Actor::player});
  search.add_source(source);
}

}  // namespace

Errand::Errand(const Screen& screen, std::optional<Tile> exit)
    : exit_(exit), backward_(screen.graph), forward_(screen.graph) {
  std::copy_if(screen.board.terrain.begin(), screen.board.terrain.end(),
               std::back_inserter(shut_doors_), [](const Terrain& piece) { return piece.has_key; });
}

bool Errand::is_goal(const Screen& screen, Tile tile) const {
  if (exit_ ? tile == *exit_ : screen.item_at(tile) != 0) return true;
  return screen.graph.is_key(tile) &&
         std::any_of(shut_doors_.begin(), shut_doors_.end(),
                     [&](const Terrain& shut) { return shut.other == tile; });
}

std::optional<Tile> Errand::choose_goal(const Screen& screen) {
  const Tile here = screen.self.tile;
  begin_at(forward_, here, false);
  if (exit_ && distance_in(forward_, *exit_) != unreachable) return exit_;
  if (is_goal(screen, here)) return here;

  begin_at(forward_, here, false);
  begin_at(backward_, here, true);
  std::optional<Tile> returnable;
  std::optional<Tile> any;
  const auto note = [&](Tile tile, std::uint32_t /*distance*/) {
    if (returnable || !is_goal(screen, tile)) return true;
    if (!any) any = tile;
    if (screen.graph.is_plain() || distance_in(backward_, tile) != unreachable) returnable = tile;
    return true;
  };
  while (!returnable && forward_.advance(note)) {
  }
  return returnable ? returnable : any;
}

bool Errand::update(const Screen& screen) {
  const auto has_opened = [&](const Terrain& shut) { return screen.graph.grid.is_open(shut.tile); };
  const bool is_stale = std::erase_if(shut_doors_, has_opened) > 0 || !has_chosen_;
  const Tile here = screen.self.tile;
  if (is_stale || (goal_ && (!is_goal(screen, *goal_) || distance(here) == unreachable))) {
    has_chosen_ = true;
    nearest_ = unreachable;
    goal_ = choose_goal(screen);
    if (goal_) begin_at(backward_, *goal_, true);
  }
  return std::exchange(nearest_, std::min(nearest_, distance(here))) > distance(here);
}

std::uint32_t Errand::distance(Tile tile) {
  return goal_ ? distance_in(backward_, tile) : 0;
}

}  // namespace ghostwalk::automatic
