#include "analysis/solver/eliminate.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "analysis/parallel.hpp"
#include "analysis/solver/front.hpp"
#include "analysis/solver/memo.hpp"

namespace ghostwalk::solver {
namespace {

constexpr std::size_t feeders_per_task = 64;
constexpr std::size_t least_parallel_columns = 256;
constexpr double operations_per_report = 2e7;  ///< They take a few milliseconds.

/// All the tasks of one solve share this state.
struct Job {
  const Problem& problem;
  const Plan& plan;
  const Work& work;
  Elimination& result;
  std::size_t blocks_per_task;
  Buffer<std::uint32_t> slots;
  Mutex mutex{};  ///< Guards `operations_done` and the result's own fields.
  double operations_done = 0;

  [[nodiscard]] bool must_stop() const {
    return result.is_cancelled || result.allocator.bytes() > work.memory_limit;
  }
};

/// Eliminates one region on one thread, or hands its parts to tasks of their own if it is large.
class Task {
 public:
  Task(Job& job, PanelTree& tree)
      : job_(job),
        tree_(tree),
        memory_(job.result.allocator),
        assembler_(job.problem.network, job.plan, job.problem.walkers, job.slots) {}

  /// Returns the region's front, or null if the job must stop.
  std::unique_ptr<Front> run(RegionId region) {
    const bool is_large = job_.plan.blocks_in(region) > job_.blocks_per_task;
    std::unique_ptr<Front> front = is_large ? in_parallel(region) : in_order(region);
    if (front) front->kind = 0;  // Kinds mean nothing to another task.
    report_progress();
    const Lock lock{job_.mutex};
    job_.result.roots.insert(job_.result.roots.end(), roots_.begin(), roots_.end());
    job_.result.has_wide_panels |= used_wide_;
    return job_.must_stop() ? nullptr : std::move(front);
  }

 private:
  [[nodiscard]] bool is_front(RegionId region) const {
    return !job_.plan.is_block(region) && job_.plan.join(region).is_front;
  }

  /// Appends the blocks and fronts that `region` is made of. It loops down the left side, where the
  /// tree may be too deep to recurse.
  void list_parts(RegionId region) {
    for (bool is_whole = true; !job_.plan.is_block(region) && (is_whole || !is_front(region));
         is_whole = false) {
      const Join& join = job_.plan.join(region);
      if (job_.plan.is_block(join.right) || is_front(join.right)) {
        parts_.push_back({join.right, nullptr});
      } else {
        list_parts(join.right);
      }
      region = join.left;
    }
    parts_.push_back({region, nullptr});
  }

  std::unique_ptr<Front> in_order(RegionId region) {
    const std::size_t first_part = parts_.size();
    const std::size_t first_child = children_.size();
    list_parts(region);
    for (std::size_t i = first_part; i < parts_.size(); ++i) {
      if (!is_front(parts_[i].region)) continue;
      children_.push_back(in_order(parts_[i].region));
      parts_[i].front = children_.back().get();
    }
    std::unique_ptr<Front> front = combine(region, std::span{parts_}.subspan(first_part));
    parts_.resize(first_part);
    for (; children_.size() > first_child; children_.pop_back()) {
      spare_.push_back(std::move(children_.back()));
    }
    return front;
  }

  std::unique_ptr<Front> in_parallel(RegionId region) {
    list_parts(region);
    children_.resize(parts_.size());
    tree_.branches.resize(parts_.size());
    parallel_for(parts_.size(), [&](std::size_t i) {
      if (!is_front(parts_[i].region) || job_.must_stop()) return;
      children_[i] = Task{job_, tree_.branches[i]}.run(parts_[i].region);
      parts_[i].front = children_[i].get();
    });
    return job_.must_stop() ? nullptr : combine(region, parts_);
  }

  std::unique_ptr<Front> combine(RegionId region, std::span<const Part> parts) {
    if (spare_.empty()) spare_.push_back(std::make_unique<Front>());
    std::unique_ptr<Front> front = std::move(spare_.back());
    spare_.pop_back();
    assembler_.lay_out(region, parts, *front);

    auto* const edges = reinterpret_cast<std::uint32_t*>(
        memory_.allocate((front->source + 1) * sizeof(std::uint32_t)));
    for (std::size_t row = 0; row <= front->source; ++row) edges[row] = front->rows[row].edge;
    const std::u32string* const key =
        job_.plan.is_open_floor ? assembler_.describe(parts, *front) : nullptr;
    const PanelRange* const known = key != nullptr ? memo_.recall(*key, *front) : nullptr;
    tree_.fronts.push_back({edges, known != nullptr ? *known : make_panels(parts, *front, key)});

    if (!job_.plan.is_block(region)) unreported_ += operations_in(job_.plan.join(region));
    if (unreported_ >= operations_per_report) report_progress();
    return front;
  }

  /// Tries doubles, and starts again with Wide numbers if they might have underflowed.
  PanelRange make_panels(std::span<const Part> parts, Front& front, const std::u32string* key) {
    const auto first_panel = static_cast<std::uint32_t>(tree_.panels.size());
    const std::size_t root_count = roots_.size();
    const bool has_wide_part = std::any_of(parts.begin(), parts.end(), [](const Part& part) {
      return part.front != nullptr && part.front->is_wide;
    });
    if (has_wide_part || !eliminate_inner(parts, front, job_.problem.kernels, plain_)) {
      tree_.panels.resize(first_panel);
      roots_.resize(root_count);
      used_wide_ = true;
      eliminate_inner(parts, front, wide_kernels(), wide_);
      front.try_to_narrow();
    }
    const PanelRange panels{first_panel, static_cast<std::uint32_t>(tree_.panels.size())};
    if (front.is_wide) return panels;
    front.outer = &front.plain[front.inner * front.stride];
    // A repeat would have roots of its own to list.
    if (key != nullptr && roots_.size() == root_count) memo_.remember(*key, front, panels);
    return panels;
  }

  template <class Number>
  bool eliminate_inner(std::span<const Part> parts, Front& front, const Kernels<Number>& kernels,
                       Buffer<Number>& numbers) {
    assembler_.fill<Number>(parts, front);
    const std::size_t row_count = front.source + 1;
    const std::size_t width = panel_width(front.source);
    Feeders<Number> feeders{scratch(feeder_rows_, row_count), scratch(numbers, width * row_count),
                            0};
    Pivots<Number> pivots{front.entries<Number>().data(), front.stride, 0, 0, front.sink};
    for (; pivots.first < front.inner; pivots.first += pivots.count) {
      pivots.count = std::min(width, std::bit_floor(front.inner - pivots.first));
      bool is_root = false;
      Outcome outcome{};
      // Fewer pivots are tried until the last edge of a closed class is alone.
      while ((outcome = kernels.find_feeders(pivots, row_count, feeders)) == Outcome::closed) {
        is_root = pivots.count == 1;
        if (is_root) pivots.row(pivots.first)[front.sink] = 1;
        pivots.count = (pivots.count + 1) / 2;
      }
      if (outcome == Outcome::unsafe) return false;
      store_panel(front, pivots, feeders, is_root);
      bypass(kernels, pivots, feeders);
    }
    return true;
  }

  template <class Number>
  static void bypass(const Kernels<Number>& kernels, const Pivots<Number>& pivots,
                     const Feeders<Number>& feeders) {
    if (pivots.sink - pivots.first < least_parallel_columns) return kernels.bypass(pivots, feeders);
    parallel_chunks(feeders.count, feeders_per_task, [&](std::size_t begin, std::size_t end) {
      kernels.bypass(pivots,
                     {feeders.rows + begin, feeders.visits + begin * pivots.count, end - begin});
    });
  }

  template <class Number>
  void store_panel(const Front& front, const Pivots<Number>& pivots, const Feeders<Number>& feeders,
                   bool is_root) {
    const std::size_t number_bytes = feeders.count * pivots.count * sizeof(Number);
    const std::size_t row_bytes = feeders.count * sizeof(std::uint32_t);
    std::byte* const data = memory_.allocate(number_bytes + row_bytes);
    std::copy_n(feeders.visits, feeders.count * pivots.count, reinterpret_cast<Number*>(data));
    std::copy_n(feeders.rows, feeders.count, reinterpret_cast<std::uint32_t*>(data + number_bytes));
    tree_.panels.push_back({data, static_cast<std::uint32_t>(pivots.first),
                            static_cast<std::uint32_t>(feeders.count),
                            static_cast<std::uint8_t>(pivots.count), front.is_wide, is_root});
    if (is_root) roots_.push_back(front.rows[pivots.first].edge);
  }

  void report_progress() {
    const Lock lock{job_.mutex};
    job_.operations_done += std::exchange(unreported_, 0);
    job_.work.report(std::min(1.0, job_.operations_done / (job_.plan.cost.operations + 1)));
    if (job_.work.is_cancelled()) job_.result.is_cancelled = true;
  }

  Job& job_;
  PanelTree& tree_;
  PanelAllocator::Cache memory_;
  Assembler assembler_;
  Memo memo_;
  std::vector<std::uint32_t> roots_;
  bool used_wide_ = false;
  double unreported_ = 0;  ///< The operations done since the last progress report.

  // These stacks grow and shrink with the recursion.
  std::vector<Part> parts_;
  std::vector<std::unique_ptr<Front>> children_;

  // Every front reuses this scratch space.
  std::vector<std::unique_ptr<Front>> spare_;
  Buffer<double> plain_;
  Buffer<Wide> wide_;
  Buffer<std::uint32_t> feeder_rows_;
};

}  // namespace

bool eliminate(const Problem& problem, const Plan& plan, const Work& work, Elimination& result) {
  const std::size_t blocks_per_task =
      std::max<std::size_t>(4096, problem.network.blocks.size() / 64);
  Job job{problem,
          plan,
          work,
          result,
          blocks_per_task,
          Buffer<std::uint32_t>(problem.network.edges.size())};
  const bool finished = Task{job, result.tree}.run(plan.root) != nullptr;
  std::sort(result.roots.begin(), result.roots.end());
  return finished;
}

}  // namespace ghostwalk::solver
