// Works out each tile's watch share from the guards' rounds. docs/method.md explains how.
#include <ghostwalk/analysis/watch.hpp>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "analysis/poses.hpp"

namespace ghostwalk {
namespace {

constexpr std::uint64_t max_period = std::uint64_t{1} << 53U;  ///< A double holds up to this.

/// The tiles share this much work, counted in one guard's turn for one tile.
constexpr std::uint64_t listed_turns = 1'000'000'000;
constexpr std::uint64_t least_listed_turns = 4096;  ///< For each tile, however many there are.
constexpr std::uint64_t most_sampled_turns = 65536;

/// Returns the least common multiple, or `max_period` if it is no less.
std::uint64_t common_period(std::uint64_t a, std::uint64_t b) {
  const std::uint64_t factor = b / std::gcd(a, b);
  return factor == 0 || a > max_period / factor ? max_period : a * factor;
}

/// The turns of a round that its guard spends in one pose.
struct Stance {
  const Round* round;
  Pose pose;
  std::span<const std::uint32_t> turns;
};

/// Lists, for each tile, the stances that see it.
class Sightings {
 public:
  Sightings(const Grid& grid, std::span<const Character> cast, std::span<const Round> rounds)
      : grid_(grid), cast_(cast), ends_(grid.size()) {
    for (const Round& round : rounds) add_stances(round);
    std::vector<const Round*> last_seer(grid.size());
    for_each_sighting([&](const Stance& stance, std::size_t tile) {
      ++ends_[tile];
      pairs_ += std::exchange(last_seer[tile], stance.round) != stance.round ? 1U : 0U;
    });
    for (std::uint64_t& end : ends_) total_ += std::exchange(end, total_);
  }

  /// Returns the number of pairs of a tile and a guard that ever sees it.
  [[nodiscard]] std::uint64_t pairs() const { return pairs_; }
  [[nodiscard]] double bytes() const { return static_cast<double>(total_) * sizeof(void*); }

  /// Makes the lists, which take `bytes`.
  void fill() {
    seers_.resize(static_cast<std::size_t>(total_));
    for_each_sighting([&](const Stance& stance, std::size_t tile) {
      seers_[static_cast<std::size_t>(ends_[tile]++)] = &stance;
    });
  }

  /// Those of one round come together.
  [[nodiscard]] std::span<const Stance* const> of(std::size_t tile) const {
    return {seers_.data() + (tile > 0 ? ends_[tile - 1] : 0), seers_.data() + ends_[tile]};
  }

 private:
  void add_stances(const Round& round) {
    std::vector<std::uint32_t>& turns = turns_.emplace_back(round.poses.size());
    std::iota(turns.begin(), turns.end(), 0U);
    const auto by_pose = [&](std::uint32_t first, std::uint32_t second) {
      const Pose& a = round.poses[first];
      const Pose& b = round.poses[second];
      return std::tie(a.tile.y, a.tile.x, a.heading) < std::tie(b.tile.y, b.tile.x, b.heading);
    };
    std::stable_sort(turns.begin(), turns.end(), by_pose);
    for (auto first = turns.begin(); first != turns.end();) {
      const auto last = std::upper_bound(first, turns.end(), *first, by_pose);
      stances_.push_back({&round, round.poses[*first], {first, last}});
      first = last;
    }
  }

  template <class Visit>
  void for_each_sighting(Visit visit) const {
    for (const Stance& stance : stances_) {
      for_each_in_view(grid_, stance.pose, cast_[stance.round->ghost].vision(),
                       [&](Tile tile) { visit(stance, grid_.index(tile)); });
    }
  }

  Grid grid_;
  std::span<const Character> cast_;
  std::vector<std::vector<std::uint32_t>> turns_;  ///< For each round, in the order of its poses.
  std::vector<Stance> stances_;
  std::vector<std::uint64_t> ends_;  ///< Of each tile's list; until they are filled, the starts.
  std::vector<const Stance*> seers_;
  std::uint64_t total_ = 0;
  std::uint64_t pairs_ = 0;
};

/// One guard's watch of one tile. Only the part of its period that others have too says anything of
/// where they are, so its round is folded to that length.
struct Folded {
  std::uint64_t period;
  std::vector<double> seen{};  ///< The fraction of the turns, by their number modulo the size.
};

std::vector<Folded> fold_rounds(std::span<const Stance* const> stances) {
  std::vector<Folded> guards;
  const Round* round = nullptr;
  for (const Stance* const stance : stances) {
    if (stance->round != round) guards.push_back({stance->round->poses.size()});
    round = stance->round;
  }
  auto stance = stances.begin();
  for (Folded& own : guards) {
    std::uint64_t length = 1;
    for (const Folded& other : guards) {
      if (&other != &own) length = std::lcm(length, std::gcd(own.period, other.period));
    }
    own.seen.resize(static_cast<std::size_t>(length));
    for (round = (*stance)->round; stance != stances.end() && (*stance)->round == round; ++stance) {
      for (const std::uint32_t turn : (*stance)->turns) ++own.seen[turn % own.seen.size()];
    }
    const std::uint64_t folds = own.period / length;
    for (double& count : own.seen) count /= static_cast<double>(folds);
  }
  return guards;
}

/// Returns the mean, over the turns that `next_turn()` gives, of the chance that any guard sees it.
template <class NextTurn>
double mean_watch(const std::vector<Folded>& guards, std::uint64_t turns, NextTurn next_turn) {
  long double total = 0;
  for (std::uint64_t i = 0; i < turns; ++i) {
    const std::uint64_t turn = next_turn();
    double seen = 0;
    for (auto each = guards.begin(); each != guards.end() && seen < 1; ++each) {
      seen += (1 - seen) * each->seen[static_cast<std::size_t>(turn % each->seen.size())];
    }
    total += seen;
  }
  return static_cast<double>(total) / static_cast<double>(turns);
}

}  // namespace

Result<WatchMap> watch_of(const Setup& setup, const WatchOptions& options, const Work& work) {
  Result<std::vector<Round>> rounds = rounds_of(setup, options, work);
  if (!rounds) return rounds.error();
  if (rounds->empty()) {
    return Error{ErrorCode::bad_argument,
                 "no enemy here has both a routine and sight, so nothing is watched. Add a guard.",
                 {},
                 {{"ghosts", "guard"}}};
  }
  WatchMap map{std::vector<double>(setup.board.grid.size()), Basis::proved, 1, *std::move(rounds)};
  for (const Round& round : map.rounds) {
    map.period = common_period(*map.period, round.poses.size());
    if (!round.repeats) map.basis = Basis::sampled;
  }
  if (map.period == max_period || map.basis == Basis::sampled) map.period.reset();

  std::vector<std::uint8_t> walls;
  Sightings sightings{
      options.doors_open ? setup.board.grid : grid_with_doors_shut(setup.board, walls),
      setup.rules.cast, map.rounds};
  if (sightings.bytes() > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::at_least, sightings.bytes(), work);
  }
  sightings.fill();
  const std::uint64_t limit = std::max(least_listed_turns, listed_turns / sightings.pairs());
  Random random{options.seed};
  for (std::size_t tile = 0; tile < map.shares.size(); ++tile) {
    if (sightings.of(tile).empty()) continue;
    if (work.is_cancelled()) return cancelled();
    const std::vector<Folded> guards = fold_rounds(sightings.of(tile));
    std::uint64_t turns = 1;
    std::uint64_t longest = 1;
    for (const Folded& each : guards) {
      turns = common_period(turns, each.seen.size());
      longest = std::max<std::uint64_t>(longest, each.seen.size());
    }
    if (turns <= std::max(limit, longest)) {
      map.shares[tile] = mean_watch(guards, turns, [turn = 0U]() mutable { return turn++; });
    } else {
      map.basis = Basis::sampled;
      map.shares[tile] = mean_watch(guards, std::min(limit, most_sampled_turns),
                                    [&] { return random_below(max_period, random); });
    }
    work.report(static_cast<double>(tile) / static_cast<double>(map.shares.size()));
  }
  return map;
}

}  // namespace ghostwalk
