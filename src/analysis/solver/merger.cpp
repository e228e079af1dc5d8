// The loops over links use arithmetic in place of branches, which a maze makes unpredictable.
#include "analysis/solver/merger.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ghostwalk::solver {
namespace {

/// Two halves with no more rows than this in total are not worth a front each.
constexpr std::uint32_t max_merged_rows = 22;

/// The stage advances after a round that merges less than this fraction of the regions.
constexpr double min_merge_rate = 0.3;

/// Among corridors, stage n allows a boundary of fewer than `first_limit` * `limit_growth`^n edges.
constexpr double first_limit = 9.3;
constexpr double limit_growth = 1.12;

constexpr std::uint32_t alone = UINT32_MAX;

constexpr std::uint32_t one_if(bool condition) {
  return static_cast<std::uint32_t>(condition);
}

}  // namespace

Merger::Merger(Plan& plan, RegionId first_id, Buffer<Region> regions, Buffer<Link> links)
    : plan_(plan),
      next_id_(first_id),
      first_of_round_(first_id),
      regions_(std::move(regions)),
      unsorted_links_(std::move(links)) {
  sort_links();
}

void Merger::merge(Strategy strategy, unsigned first_stage, unsigned last_stage,
                   std::span<std::uint32_t> tracked) {
  for (unsigned stage = first_stage; stage <= last_stage && !links_.empty();) {
    const auto before = static_cast<double>(regions_.size());
    first_of_round_ = next_id_;
    pair_up(strategy, stage);
    absorb_leftovers();
    if (next_id_ != first_of_round_) {
      renumber();
      for (std::uint32_t& place : tracked) place = parent_[place];
    }
    if (next_id_ - first_of_round_ < min_merge_rate * before) ++stage;
  }
}

RegionId Merger::finish() {
  // In pairs, so that no front has more than a few parts.
  while (regions_.size() > 1) {
    first_of_round_ = next_id_;
    parent_.assign(regions_.size(), alone);
    for (std::uint32_t i = 0; i + 1 < regions_.size(); i += 2) join(i, i + 1);
    renumber();
  }
  make_front(regions_.front());
  return regions_.front().id;
}

/// Joins each region to the allowed neighbour with which it shares the most edges.
void Merger::pair_up(Strategy strategy, unsigned stage) {
  parent_.assign(regions_.size(), alone);
  const bool by_cell = strategy == Strategy::by_cell;
  const auto limit =
      static_cast<std::uint64_t>(by_cell ? std::ldexp(1, static_cast<int>(stage))
                                         : first_limit * std::pow(limit_growth, stage));
  std::uint64_t best = 0;  // The edge count in the high half, and ~neighbour in the low.
  for (std::size_t i = 0; i < links_.size(); ++i) {
    const Link link = links_[i];
    const Region& low = regions_[link.low];
    const Region& high = regions_[link.high];
    const std::uint32_t is_free = one_if(2 * link.edges >= std::min(low.boundary, high.boundary));
    const std::uint32_t is_allowed =
        one_if((by_cell ? low.address ^ high.address
                        : low.boundary + high.boundary - 2 * link.edges) < limit);
    const std::uint32_t are_alone = one_if((parent_[link.low] & parent_[link.high]) == alone);
    best = std::max(best, (std::uint64_t{link.edges} << 32U | ~link.high) *
                              ((is_free | is_allowed) & are_alone));
    const bool is_last = i + 1 == links_.size() || links_[i + 1].low != link.low;
    if (best * one_if(is_last) == 0) continue;
    join(link.low, ~static_cast<std::uint32_t>(std::exchange(best, 0)));
  }
}

/// Joins the regions left unpaired, or a room with 1000 alcoves would take 1000 rounds.
void Merger::absorb_leftovers() {
  for (const Link link : links_) {
    const auto is_left_over = [&](std::uint32_t region) {
      return one_if(parent_[region] == alone) & one_if(2 * link.edges >= regions_[region].boundary);
    };
    if ((is_left_over(link.low) | is_left_over(link.high)) == 0) continue;
    const std::uint32_t child = is_left_over(link.low) != 0 ? link.low : link.high;
    const std::uint32_t other = link.low + link.high - child;
    join(parent_[other] == alone ? other : parent_[other], child);
  }
}

void Merger::renumber() {
  places_.resize(regions_.size());
  std::uint32_t count = 0;
  for (std::uint32_t region = 0; region < regions_.size(); ++region) {
    // A region that is `alone`, which is -1, becomes its own parent.
    parent_[region] += (region + 1) * one_if(parent_[region] == alone);
    places_[region] = count;
    regions_[count] = regions_[region];
    count += one_if(parent_[region] == region);
  }
  regions_.resize(count);
  for (std::uint32_t& parent : parent_) parent = places_[parent];

  unsorted_links_.resize(links_.size());
  count = 0;
  for (const Link link : links_) {
    const std::uint32_t low = std::min(parent_[link.low], parent_[link.high]);
    const std::uint32_t high = parent_[link.low] + parent_[link.high] - low;
    regions_[low].boundary -= 2 * link.edges * one_if(low == high);
    unsorted_links_[count] = {low, high, link.edges};
    count += one_if(low != high);
  }
  unsorted_links_.resize(count);
  sort_links();
}

/// Sorts `unsorted_links_` into `links_`, and adds up the repeats.
void Merger::sort_links() {
  places_.assign(regions_.size() + 1, 0);
  for (const Link link : unsorted_links_) ++places_[link.low + 1];
  std::partial_sum(places_.begin(), places_.end(), places_.begin());
  links_.resize(unsorted_links_.size());
  for (const Link link : unsorted_links_) links_[places_[link.low]++] = link;

  Buffer<std::uint32_t>& latest_end = places_;  // One past the last link kept to each region.
  std::fill(latest_end.begin(), latest_end.end(), 0);
  std::uint32_t count = 0;
  std::uint32_t run_start = 0;
  std::uint32_t run_low = 0;
  for (const Link link : links_) {
    run_start = std::max(run_start, count * one_if(link.low != std::exchange(run_low, link.low)));
    if (latest_end[link.high] > run_start) {
      links_[latest_end[link.high] - 1].edges += link.edges;
    } else {
      links_[count++] = link;
      latest_end[link.high] = count;
    }
  }
  links_.resize(count);
}

/// Merges `child` into `parent`. The boundary is too long until `renumber` corrects it.
void Merger::join(std::uint32_t parent, std::uint32_t child) {
  Region& left = regions_[parent];
  Region& right = regions_[child];
  const auto [smaller, larger] = std::minmax(
      {&left, &right}, [](const Region* a, const Region* b) { return a->rows < b->rows; });
  for (Region* const half : {larger, smaller}) {
    const bool is_from_this_round = half->id >= first_of_round_ && half->id < next_id_;
    if (left.rows + right.rows > max_merged_rows && !is_from_this_round) make_front(*half);
  }
  const std::uint32_t blocks = left.blocks + right.blocks;
  const std::uint32_t rows = left.rows + right.rows;
  const std::uint32_t address = left.blocks >= right.blocks ? left.address : right.address;
  plan_.join(next_id_) = {left.id, right.id, 0, blocks, rows, 0, false};
  left = {next_id_++, blocks, address, left.boundary + right.boundary, rows};
  parent_[parent] = parent_[child] = parent;
}

void Merger::make_front(Region& region) {
  if (plan_.is_block(region.id)) return;
  Join& front = plan_.join(region.id);
  if (std::exchange(front.is_front, true)) return;
  front.outer_rows = region.rows = std::min(region.rows, region.boundary / 2);
  cost_ += cost_of(front);
}

}  // namespace ghostwalk::solver
