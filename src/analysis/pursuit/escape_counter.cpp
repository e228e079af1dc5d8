#include "analysis/pursuit/escape_counter.hpp"

#include <bit>

namespace ghostwalk::pursuit {
namespace {

constexpr unsigned most_memory_bits = 2;

unsigned memory_bits_of(const Hunt& hunt) {
  return static_cast<unsigned>(std::bit_width(hunt.hunter.ghost.rule.reads.memory));
}

/// Calls `visit(number)` for each pose on a tile.
template <class Visit>
void for_each_pose_on(const Poses& poses, Tile tile, Visit visit) {
  for (const Direction back : ways_back(poses.graph(), tile)) {
    visit(poses.number_of({tile, opposite(back)}));
  }
}

}  // namespace

bool EscapeCounter::serves(const Hunt& hunt) {
  return !hunt.hunter.leader && !hunt.hunter.is_frightened && !hunt.starts.ghost &&
         memory_bits_of(hunt) <= most_memory_bits;
}

EscapeCounter::EscapeCounter(const Hunt& hunt, Explorer& explorer)
    : poses_(*hunt.poses),
      explorer_(explorer),
      memory_bits_(memory_bits_of(hunt)),
      memory_mask_((1U << memory_bits_) - 1),
      first_way_in_{0},
      outcomes_(state_of(poses_.size(), 0)) {
  for (std::uint32_t number = 0; number < poses_.size(); ++number) {
    const Pose pose = poses_[number];
    poses_.graph().for_each_way_in(pose.tile, Actor::enemy, [&](Tile tile, Direction exit) {
      if (exit != pose.heading || !poses_.has(tile)) return;
      for_each_pose_on(poses_, tile, [&](std::uint32_t earlier) { ways_in_.push_back(earlier); });
    });
    first_way_in_.push_back(static_cast<std::uint32_t>(ways_in_.size()));
  }
}

EscapeCounter::Count EscapeCounter::count(Pose player) {
  player_ = player;
  outlooks_.assign(outcomes_.size(), Outlook::unasked);
  Count count{poses_.size()};
  hopeful_.clear();
  for_each_pose_on(poses_, player.tile, [&](std::uint32_t pose) {
    --count.starts;
    for (unsigned memory = 0; memory <= memory_mask_; ++memory) {
      outlooks_[hopeful_.emplace_back(state_of(pose, memory))] = Outlook::caught;
    }
  });
  const std::size_t captures = hopeful_.size();
  spread_back(hopeful_, Outlook::hopeless, Outlook::hopeful);

  doubtful_.clear();
  for (const std::uint32_t state : std::span{hopeful_}.subspan(captures)) {
    if (leads_to_hopeless(state)) outlooks_[doubtful_.emplace_back(state)] = Outlook::doubtful;
  }
  spread_back(doubtful_, Outlook::hopeful, Outlook::doubtful);

  count.searched = hopeful_.size() + doubtful_.size();
  count.escapes = count.starts;
  for (const std::uint32_t state : hopeful_) {
    if ((state & memory_mask_) == 0 && outlooks_[state] == Outlook::hopeful) --count.escapes;
  }
  return count;
}

GHOSTWALK_FLATTEN void EscapeCounter::spread_back(std::vector<std::uint32_t>& found, Outlook from,
                                                  Outlook to) {
  for (std::size_t next = 0; next < found.size(); ++next) {
    const std::uint32_t pose = found[next] >> memory_bits_;
    const unsigned memory = found[next] & memory_mask_;
    // With no exit, this looks for a wait.
    const auto try_pose = [&](std::uint32_t earlier, Exits exit) {
      const auto leads_here = [&](Outcome outcome) {
        return (outcome.memory & memory_mask_) == memory &&
               (exit.empty() ? outcome.exits.empty() : !(outcome.exits & exit).empty());
      };
      for (unsigned before = 0; before <= memory_mask_; ++before) {
        const std::uint32_t state = state_of(earlier, before);
        if (outlooks_[state] == Outlook::unasked && from == Outlook::hopeless) {
          outlooks_[state] = Outlook::hopeless;
          outcomes_[state] =
              explorer_.outcomes_of(earlier, static_cast<std::uint8_t>(before), player_);
        }
        if (outlooks_[state] != from) continue;
        if (leads_here(outcomes_[state][0]) || leads_here(outcomes_[state][1])) {
          outlooks_[found.emplace_back(state)] = to;
        }
      }
    };
    try_pose(pose, {});
    for (std::uint32_t way = first_way_in_[pose]; way < first_way_in_[pose + 1]; ++way) {
      try_pose(ways_in_[way], Exits{}.with(poses_[pose].heading));
    }
  }
}

bool EscapeCounter::leads_to_hopeless(std::uint32_t state) const {
  const std::uint32_t pose = state >> memory_bits_;
  for (const Outcome outcome : outcomes_[state]) {
    const auto is_hopeless = [&](std::uint32_t next) {
      return outlooks_[state_of(next, outcome.memory)] <= Outlook::hopeless;
    };
    if (outcome.exits.empty() && is_hopeless(pose)) return true;
    for (const Direction exit : outcome.exits) {
      const Tile end = poses_.graph().destination(poses_[pose].tile, exit);
      if (is_hopeless(poses_.number_of({end, exit}))) return true;
    }
  }
  return false;
}

}  // namespace ghostwalk::pursuit
