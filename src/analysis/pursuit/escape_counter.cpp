#include "analysis/pursuit/escape_counter.hpp"

#include <algorithm>

namespace ghostwalk::pursuit {
namespace {

constexpr std::size_t most_layers = 4;

/// Calls `visit(number)` for each pose on a tile.
template <class Visit>
void for_each_pose_on(const Poses& poses, Tile tile, Visit visit) {
  for (const Direction back : ways_back(poses.graph(), tile)) {
    visit(poses.number_of({tile, opposite(back)}));
  }
}

}  // namespace

std::optional<EscapeCounter::Count> EscapeCounter::count(Pose player) {
  player_ = player;
  if (!find_layers()) return std::nullopt;
  Count count{poses_.size()};
  hopeful_.clear();
  for_each_pose_on(poses_, player.tile, [&](std::uint32_t pose) {
    --count.starts;
    for (std::uint32_t layer = 0; layer < layers_.size(); ++layer) {
      outlook_of(hopeful_.emplace_back(Place{layer, pose})) = Outlook::hopeful;
    }
  });
  const std::size_t captures = hopeful_.size();
  spread_back(hopeful_, Outlook::hopeless, Outlook::hopeful);

  doubtful_.clear();
  for (const Place place : std::span{hopeful_}.subspan(captures)) {
    if (leads_to_hopeless(place)) outlook_of(doubtful_.emplace_back(place)) = Outlook::doubtful;
  }
  spread_back(doubtful_, Outlook::hopeful, Outlook::doubtful);

  count.escapes = count.starts;
  for (const Place place : std::span{hopeful_}.subspan(captures)) {
    if (place.layer == 0 && outlook_of(place) == Outlook::hopeful) --count.escapes;
  }
  return count;
}

/// A rule may remember anything, so only asking it shows which states there are.
bool EscapeCounter::find_layers() {
  if (layers_.empty()) layers_.emplace_back();
  for (std::size_t number = 0; number < layers_.size(); ++number) {
    if (layers_.size() > most_layers) return false;
    Layer& layer = layers_[number];
    layer.outlooks.assign(poses_.size(), Outlook::hopeless);
    layer.outcomes.resize(poses_.size());
    layer.is_asked.assign(poses_.size(), false);
    const std::array<bool, 256> is_met = explorer_.memories_after(layer.memory, player_);
    for (unsigned memory = 1; memory < is_met.size(); ++memory) {
      if (!is_met[memory] || layer_of_[memory] != 0) continue;
      layer_of_[memory] = static_cast<std::uint8_t>(layers_.size());
      layers_.push_back({static_cast<std::uint8_t>(memory)});
    }
  }
  return true;
}

const Outcomes& EscapeCounter::outcomes_of(Place place) {
  Layer& layer = layers_[place.layer];
  if (!layer.is_asked[place.pose]) {
    layer.is_asked[place.pose] = true;
    layer.outcomes[place.pose] = explorer_.outcomes_of(place.pose, layer.memory, player_);
  }
  return layer.outcomes[place.pose];
}

GHOSTWALK_FLATTEN void EscapeCounter::spread_back(std::vector<Place>& found, Outlook from,
                                                  Outlook to) {
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Place place = found[next];
    const Pose pose = poses_[place.pose];
    const std::uint8_t memory = layers_[place.layer].memory;
    // With no exit, this looks for a wait.
    const auto try_pose = [&](std::uint32_t earlier, Exits exit) {
      const auto leads_here = [&](Outcome outcome) {
        return outcome.memory == memory &&
               (exit.empty() ? outcome.exits.empty() : !(outcome.exits & exit).empty());
      };
      for (std::uint32_t layer = 0; layer < layers_.size(); ++layer) {
        if (outlook_of({layer, earlier}) != from) continue;
        const Outcomes& outcomes = outcomes_of({layer, earlier});
        if (!leads_here(outcomes[0]) && !leads_here(outcomes[1])) continue;
        outlook_of(found.emplace_back(Place{layer, earlier})) = to;
      }
    };
    if (pose.tile != player_.tile) try_pose(place.pose, {});
    poses_.graph().for_each_way_in(pose.tile, Actor::enemy, [&](Tile tile, Direction exit) {
      if (exit != pose.heading || tile == player_.tile) return;
      for_each_pose_on(poses_, tile,
                       [&](std::uint32_t earlier) { try_pose(earlier, Exits{}.with(exit)); });
    });
  }
}

bool EscapeCounter::leads_to_hopeless(Place place) {
  const Tile tile = poses_[place.pose].tile;
  for (const Outcome outcome : outcomes_of(place)) {
    const std::vector<Outlook>& outlooks = layers_[layer_of_[outcome.memory]].outlooks;
    if (outcome.exits.empty() && outlooks[place.pose] == Outlook::hopeless) return true;
    for (const Direction exit : outcome.exits) {
      const std::uint32_t next = poses_.number_of({poses_.graph().destination(tile, exit), exit});
      if (outlooks[next] == Outlook::hopeless) return true;
    }
  }
  return false;
}

}  // namespace ghostwalk::pursuit
