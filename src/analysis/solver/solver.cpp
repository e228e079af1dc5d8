#include "analysis/solver/solver.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "analysis/parallel.hpp"
#include "analysis/solver/plan.hpp"
#include "analysis/solver/substitute.hpp"

namespace ghostwalk::solver {
namespace {

constexpr std::size_t edges_per_task = 8192;

/// Sums in chunks, which keeps the rounding error of millions of terms near that of thousands.
template <class Number, class Term>
Number sum_of(std::size_t count, const Term& term) {
  std::vector<Number> sums(chunk_count(count, edges_per_task));
  parallel_chunks(count, edges_per_task, [&](std::size_t begin, std::size_t end) {
    Number sum = 0;
    for (std::size_t i = begin; i < end; ++i) sum += term(i);
    sums[begin / edges_per_task] = sum;
  });
  return std::accumulate(sums.begin(), sums.end(), Number{0});
}

double count_walkers(const Problem& problem) {
  return static_cast<double>(
      std::accumulate(problem.walkers.begin(), problem.walkers.end(), std::uint64_t{0}));
}

/// Lists the edges of a closed class, which are the edges that its root leads to.
class ClassFinder {
 public:
  explicit ClassFinder(const Network& network) : network_(network), seen_(network.edges.size()) {}

  /// The result is valid until the next call.
  std::span<const Outlet> members(std::uint32_t root) {
    const auto after =
        std::partition_point(network_.blocks.begin(), network_.blocks.end(),
                             [&](const Block& block) { return block.first_edge <= root; });
    members_ = {{root, static_cast<std::uint32_t>(after - network_.blocks.begin() - 1)}};
    seen_[root] = true;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      const Block& block = network_.blocks[members_[i].to];
      const Shape& shape = network_.shape_of(block);
      const double* chance =
          &shape.chances[std::size_t{members_[i].edge - block.first_edge} * shape.outlets];
      for (const Outlet& outlet : network_.outlets_of(block)) {
        if (*chance++ == 0 || seen_[outlet.edge]) continue;
        seen_[outlet.edge] = true;
        members_.push_back(outlet);
      }
    }
    return members_;
  }

 private:
  const Network& network_;
  std::vector<bool> seen_;
  std::vector<Outlet> members_;
};

/// Returns each edge's traffic, or nothing if the range of `Number` was too small.
template <class Number>
std::optional<Buffer<double>> find_traffic(const Problem& problem, const Elimination& elimination) {
  const Buffer<Edge>& edges = problem.network.edges;
  Buffer<Number> visits(edges.size() + 1);
  const auto time_on = [&](std::size_t edge) {
    return visits[edge] * static_cast<double>(edges[edge].steps);
  };

  if (elimination.roots.size() == 1) {
    if (!count_cycle_visits<Number>(elimination.tree, visits)) return std::nullopt;
    const auto cycle = sum_of<Number>(edges.size(), time_on);
    Buffer<double> traffic(edges.size());
    parallel_chunks(edges.size(), edges_per_task, [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) traffic[i] = static_cast<double>(visits[i] / cycle);
    });
    return traffic;
  }

  Buffer<Number> absorbed(edges.size());
  if (!count_absorbed<Number>(elimination.tree, visits, absorbed) ||
      !count_cycle_visits<Number>(elimination.tree, visits)) {
    return std::nullopt;
  }
  const double walkers = count_walkers(problem);
  Buffer<double> traffic(edges.size(), 0.0);
  ClassFinder classes{problem.network};
  for (const std::uint32_t root : elimination.roots) {
    const std::span<const Outlet> members = classes.members(root);
    const auto cycle =
        sum_of<Number>(members.size(), [&](std::size_t i) { return time_on(members[i].edge); });
    for (const Outlet& member : members) {
      traffic[member.edge] =
          static_cast<double>(visits[member.edge] / cycle * (absorbed[root] / walkers));
    }
  }
  return traffic;
}

/// Returns a walker's mean visits, or nothing if the range of `Number` was too small.
template <class Number>
std::optional<double> find_visits(const Problem& problem, const Elimination& elimination,
                                  const std::function<double(std::size_t)>& weight) {
  const std::size_t edges = problem.network.edges.size();
  Buffer<Number> visits(edges + 1);
  Buffer<Number> absorbed(edges);
  if (!count_absorbed<Number>(elimination.tree, visits, absorbed)) return std::nullopt;
  const auto total = sum_of<Number>(edges, [&](std::size_t edge) {
    const double each = weight(edge);
    return each > 0 ? visits[edge] * each : Number{0};
  });
  return static_cast<double>(total / count_walkers(problem));
}

std::optional<Error> plan_and_eliminate(const Problem& problem, const Work& work,
                                        std::size_t bytes_held, Elimination& elimination) {
  const Plan plan = make_plan(problem.network);
  // Besides the panels, a solve holds a front with its parts, and a few numbers for each edge.
  const double other_bytes =
      static_cast<double>(bytes_held + bytes_in(plan.joins) + bytes_in(plan.position) +
                          problem.network.edges.size() * 3 * sizeof(double)) +
      3 * plan.cost.matrix_bytes;
  if (other_bytes + plan.cost.kept_bytes > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::about, other_bytes + plan.cost.kept_bytes, work);
  }

  // Wide numbers take twice the room, and there is no telling in advance how many there will be.
  Work for_panels = work;
  for_panels.memory_limit -= static_cast<std::size_t>(other_bytes);
  if (!eliminate(problem, plan, for_panels, elimination)) {
    if (elimination.is_cancelled) return cancelled();
    return needs_more_memory(
        Estimate::at_least, other_bytes + static_cast<double>(elimination.allocator.bytes()), work);
  }
  return std::nullopt;
}

}  // namespace

Result<Buffer<double>> long_run_traffic(const Problem& problem, const Work& work,
                                        std::size_t bytes_held) {
  Elimination elimination;
  if (auto error = plan_and_eliminate(problem, work, bytes_held, elimination)) return *error;
  std::optional<Buffer<double>> traffic;
  if (!elimination.has_wide_panels) traffic = find_traffic<double>(problem, elimination);
  if (!traffic) traffic = find_traffic<Wide>(problem, elimination);
  return std::move(traffic).value();
}

Result<double> mean_visits(const Problem& problem, const std::function<double(std::size_t)>& weight,
                           const Work& work, std::size_t bytes_held) {
  Elimination elimination;
  if (auto error = plan_and_eliminate(problem, work, bytes_held, elimination)) return *error;
  std::optional<double> visits;
  if (!elimination.has_wide_panels) visits = find_visits<double>(problem, elimination, weight);
  if (!visits) visits = find_visits<Wide>(problem, elimination, weight);
  return visits.value();
}

}  // namespace ghostwalk::solver
