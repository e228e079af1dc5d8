#include "analysis/route/exact.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace ghostwalk::routing {
namespace {

constexpr std::array<Stick, 5> all_sticks{Stick{}, Direction::up, Direction::left, Direction::down,
                                          Direction::right};

/// Keeps whole states, so that no two are ever taken for one. Each is held as its differences from
/// the start: pairs of a count of equal bytes and the byte after them.
class Packer {
 public:
  /// The memory that a search needs for each state, besides its packed bytes.
  static constexpr double overhead = 160;

  explicit Packer(Attempt& start) {
    start.forget_counters();
    base_ = start.state();
  }

  [[nodiscard]] std::string pack(Attempt& attempt) const {
    attempt.forget_counters();
    const State& state = attempt.state();
    std::string packed;
    unsigned char equal = 0;
    for (std::size_t i = 0; i < state.size(); ++i) {
      if (state[i] == base_[i] && equal < UINT8_MAX) {
        ++equal;
      } else {
        packed += {static_cast<char>(std::exchange(equal, 0)), static_cast<char>(state[i])};
      }
    }
    return packed;
  }

  [[nodiscard]] State unpack(const std::string& packed) const {
    State state = base_;
    for (std::size_t i = 0, place = 0; i < packed.size(); i += 2) {
      place += static_cast<unsigned char>(packed[i]);
      state[place++] = static_cast<std::byte>(packed[i + 1]);
    }
    return state;
  }

 private:
  State base_;
};

/// Plays a stick from a state. Returns false, in turns, if it would only be one more way to wait.
bool try_stick(const Problem& problem, Attempt& attempt, const State& state, Stick stick) {
  attempt.load(state);
  if (problem.objective().turns && stick && !attempt.exits().has(*stick)) return false;
  attempt.play(stick);
  return true;
}

double work_per_try(const Problem& problem) {
  return 1200 + problem.work_for(1) + static_cast<double>(problem.state_bytes());
}

class ShortestSearch {
 public:
  ShortestSearch(Problem& problem, const LeastLeft& least_left)
      : problem_(problem), least_left_(least_left), packer_(*problem.start()) {
    const std::string start = packer_.pack(*problem.start());
    open_[1].push_back({&*visits_.emplace(start, Visit{}).first, 0});
  }

  Route run(const Budget& budget) {
    const double most_tries = budget.work / work_per_try(problem_);
    while (!open_.empty()) {
      route_.lower_bound = open_.begin()->first;
      const double done = static_cast<double>(route_.searched) / most_tries;
      // Small batches head straight for a win, and large ones share out better among threads.
      const auto most_at_once =
          static_cast<std::size_t>(std::clamp<std::uint64_t>(route_.searched / 1024, 1, 1024));
      route_.hit_memory_limit = bytes_ > budget.bytes;
      if (done >= 1 || route_.hit_memory_limit || !budget.allows(done)) return route_;
      if (expand(take_batch(most_at_once))) return route_;
    }
    route_.outcome = RouteOutcome::impossible;
    return route_;
  }

 private:
  struct Visit {
    const std::pair<const std::string, Visit>* parent = nullptr;
    std::uint32_t length = 0;  ///< Of the best route to it so far.
    Stick stick{};
  };
  using Node = std::pair<const std::string, Visit>;

  struct Open {
    const Node* node;
    std::uint32_t length;  ///< It is stale if a shorter route has been found since.
  };

  struct Child {
    Stick stick;
    Verdict verdict;
    bool has_drawn;
    std::uint32_t left = 0;
    std::string packed{};
  };

  /// Takes the newest of the most promising states, which are the nearest to a win.
  std::vector<Open> take_batch(std::size_t most) {
    std::vector<Open> batch;
    std::vector<Open>& best = open_.begin()->second;
    for (; !best.empty() && batch.size() < most; best.pop_back()) {
      if (best.back().length == best.back().node->second.length) batch.push_back(best.back());
    }
    if (best.empty()) open_.erase(open_.begin());
    return batch;
  }

  std::vector<Child> children_of(Attempt& attempt, const Node& node) const {
    const State state = packer_.unpack(node.first);
    std::vector<Child> children;
    for (const Stick stick : all_sticks) {
      if (!try_stick(problem_, attempt, state, stick)) continue;
      Child child{stick, attempt.verdict(), attempt.has_drawn()};
      if (attempt.is_playing()) {
        child.left = least_left_(attempt);
        child.packed = packer_.pack(attempt);
      }
      children.push_back(std::move(child));
    }
    return children;
  }

  /// Returns whether it found a win.
  bool expand(const std::vector<Open>& batch) {
    std::vector<std::vector<Child>> families(batch.size());
    problem_.for_each(batch.size(), 32, [&](Attempt& attempt, std::size_t i) {
      families[i] = children_of(attempt, *batch[i].node);
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
      for (Child& child : families[i]) {
        ++route_.searched;
        route_.depends_on_seed |= child.has_drawn;
        const Visit visit{batch[i].node, batch[i].length + 1, child.stick};
        if (child.verdict == Verdict::won) {
          trace(visit);
          return true;
        }
        if (child.verdict == Verdict::playing) add(std::move(child.packed), visit, child.left);
      }
    }
    return false;
  }

  void add(std::string packed, const Visit& visit, std::uint32_t left) {
    const auto [node, is_new] = visits_.try_emplace(std::move(packed), visit);
    if (is_new) bytes_ += Packer::overhead + static_cast<double>(node->first.capacity());
    if (!is_new && node->second.length <= visit.length) return;
    node->second = visit;
    const std::uint32_t least = std::max(route_.lower_bound, visit.length + std::max(left, 1U));
    open_[least].push_back({&*node, visit.length});
  }

  void trace(const Visit& last) {
    for (const Visit* visit = &last; visit->parent != nullptr; visit = &visit->parent->second) {
      route_.moves.push_back(visit->stick);
    }
    std::reverse(route_.moves.begin(), route_.moves.end());
    route_.outcome = RouteOutcome::found;
  }

  Problem& problem_;
  const LeastLeft& least_left_;
  Packer packer_;
  std::unordered_map<std::string, Visit> visits_;
  std::map<std::uint32_t, std::vector<Open>> open_;  ///< By the least length of a win through them.
  double bytes_ = Packer::overhead;
  Route route_;
};

}  // namespace

Route search_shortest(Problem& problem, const LeastLeft& least_left, const Budget& budget) {
  return ShortestSearch{problem, least_left}.run(budget);
}

Route search_cycle(const Problem& problem, const Budget& budget) {
  constexpr std::size_t doomed = SIZE_MAX;
  const std::unique_ptr<Attempt> attempt = problem.start();
  const Packer packer{*attempt};
  std::unordered_map<std::string, std::size_t> depths;  // Each state's place on the path.
  struct Step {
    std::pair<const std::string, std::size_t>* node;
    std::size_t tried = 0;  ///< A count of sticks.
  };
  std::vector<Step> path{{&*depths.emplace(packer.pack(*attempt), 0).first}};
  const double most_tries = budget.work / work_per_try(problem);
  double bytes = 0;
  Route route;
  while (!path.empty()) {
    Step& step = path.back();
    if (step.tried == all_sticks.size()) {
      step.node->second = doomed;
      path.pop_back();
      continue;
    }
    const double done = static_cast<double>(route.searched) / most_tries;
    route.hit_memory_limit = bytes > budget.bytes;
    if (done >= 1 || route.hit_memory_limit) return route;
    if (route.searched % 256 == 0 && !budget.allows(done)) return route;

    const State state = packer.unpack(step.node->first);
    if (!try_stick(problem, *attempt, state, all_sticks[step.tried++])) continue;
    ++route.searched;
    route.depends_on_seed |= attempt->has_drawn();
    if (!attempt->is_playing()) continue;
    const auto [node, is_new] = depths.try_emplace(packer.pack(*attempt), path.size());
    if (is_new) {
      bytes += Packer::overhead + static_cast<double>(node->first.capacity());
      path.push_back({&*node});
    } else if (node->second != doomed) {
      for (const Step& each : path) route.moves.push_back(all_sticks[each.tried - 1]);
      route.loop = static_cast<std::uint32_t>(path.size() - node->second);
      route.outcome = RouteOutcome::found;
      return route;
    }
  }
  route.outcome = RouteOutcome::impossible;
  return route;
}

}  // namespace ghostwalk::routing
