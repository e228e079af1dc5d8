// The planner splits the network by address into partitions that fit the cache, and merges the
// regions of each in parallel. It then merges the regions that are left.
#include "analysis/solver/plan.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <utility>
#include <vector>

#include "analysis/parallel.hpp"
#include "analysis/solver/kernels.hpp"
#include "analysis/solver/merger.hpp"

namespace ghostwalk::solver {
namespace {

constexpr std::size_t blocks_per_partition = 8192;

constexpr unsigned first_stage = 3;

/// Corridors meet mostly in threes, and open floor in fours.
Strategy strategy_for(const Network& network) {
  return network.edges.size() * 4 < network.blocks.size() * 13 ? Strategy::by_boundary
                                                               : Strategy::by_cell;
}

Link one_edge_between(std::uint32_t first, std::uint32_t second) {
  return {std::min(first, second), std::max(first, second), 1};
}

/// A crossing is an edge from a block in one partition to a block in another.
struct Crossing {
  std::uint32_t from;
  std::uint32_t to;
};

struct Partition {
  std::size_t first = 0;  ///< The index of its first block in `by_partition_`.
  std::size_t size = 0;

  // Merging the partition fills in these fields.
  std::vector<Region> regions;
  std::vector<Link> links;
  std::vector<Crossing> crossings;
  std::uint32_t first_region = 0;  ///< The index of its first region among all partitions'.
  Cost cost;
};

class Planner {
 public:
  explicit Planner(const Network& network)
      : network_(network),
        strategy_(strategy_for(network)),
        by_partition_(network.blocks.size()),
        place_(network.blocks.size()) {
    std::uint32_t addresses = 0;
    for (const Block& block : network.blocks) addresses |= block.address;
    const auto width = static_cast<unsigned>(std::bit_width(addresses));
    const auto halvings =
        static_cast<unsigned>(std::bit_width(network.blocks.size() / blocks_per_partition));
    level_ = std::max(first_stage, width - std::min(width, halvings));

    partitions_.resize(partition_at(addresses) + 1);
    for (std::uint32_t block = 0; block < place_.size(); ++block) {
      place_[block] = static_cast<std::uint32_t>(partitions_[partition_of(block)].size++);
    }
    for (std::size_t i = 1; i < partitions_.size(); ++i) {
      partitions_[i].first = partitions_[i - 1].first + partitions_[i - 1].size;
    }
    for (std::uint32_t block = 0; block < place_.size(); ++block) {
      by_partition_[partitions_[partition_of(block)].first + place_[block]] = block;
    }
  }

  Plan make() && {
    plan_.is_open_floor = strategy_ == Strategy::by_cell;
    plan_.position.resize(network_.blocks.size());
    plan_.joins.resize(2 * network_.blocks.size());
    parallel_for(partitions_.size(), [&](std::size_t partition) { merge_within(partition); });
    merge_between();
    assign_positions(plan_.root, 0);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] std::size_t partition_at(std::uint64_t address) const {
    return static_cast<std::size_t>(address >> level_);
  }
  [[nodiscard]] std::size_t partition_of(std::uint32_t block) const {
    return partition_at(network_.blocks[block].address);
  }

  /// Returns the last stage that runs within partitions. It stops well short of their size, so that
  /// regions can still straddle their borders where that is cheaper.
  [[nodiscard]] unsigned last_local_stage() const {
    return strategy_ == Strategy::by_boundary ? 8 : std::max(level_, first_stage + 6) - 6;
  }

  void merge_within(std::size_t number) {
    Partition& partition = partitions_[number];
    Buffer<Region> regions;
    regions.reserve(partition.size);
    Buffer<Link> links;
    links.reserve(partition.size * 4);
    std::vector<std::uint32_t> border;  // The blocks that touch another partition.
    for (const std::uint32_t id :
         std::span{by_partition_}.subspan(partition.first, partition.size)) {
      const Block& block = network_.blocks[id];
      Region region{id, 1, block.address, 0, network_.shape_of(block).inlets};
      bool is_border = false;
      for (const Edge& edge : network_.inlets_of(block)) {
        region.boundary += edge.from != id ? 1U : 0U;
        is_border |= partition_of(edge.from) != number;
      }
      for (const Outlet& outlet : network_.outlets_of(block)) {
        if (outlet.to == id) continue;
        ++region.boundary;
        if (partition_of(outlet.to) == number) {
          links.push_back(one_edge_between(place_[id], place_[outlet.to]));
        } else {
          partition.crossings.push_back({id, outlet.to});
          is_border = true;
        }
      }
      regions.push_back(region);
      if (is_border) border.push_back(id);
    }

    std::vector<std::uint32_t> places(border.size());
    for (std::size_t i = 0; i < border.size(); ++i) places[i] = place_[border[i]];
    Merger merger{plan_, static_cast<RegionId>(network_.blocks.size() + partition.first),
                  std::move(regions), std::move(links)};
    merger.merge(strategy_, first_stage, last_local_stage(), places);
    for (std::size_t i = 0; i < border.size(); ++i) place_[border[i]] = places[i];
    partition.regions.assign(merger.regions().begin(), merger.regions().end());
    partition.links.assign(merger.links().begin(), merger.links().end());
    partition.cost = merger.cost();
  }

  void merge_between() {
    Buffer<Region> regions;
    for (Partition& partition : partitions_) {
      partition.first_region = static_cast<std::uint32_t>(regions.size());
      regions.insert(regions.end(), partition.regions.begin(), partition.regions.end());
      plan_.cost += partition.cost;
    }
    const auto region_of = [&](std::uint32_t block) {
      return partitions_[partition_of(block)].first_region + place_[block];
    };
    Buffer<Link> links;
    for (const Partition& partition : partitions_) {
      for (const Link link : partition.links) {
        links.push_back(
            {partition.first_region + link.low, partition.first_region + link.high, link.edges});
      }
      for (const auto [from, to] : partition.crossings) {
        links.push_back(one_edge_between(region_of(from), region_of(to)));
      }
    }
    Merger merger{plan_, static_cast<RegionId>(2 * network_.blocks.size()), std::move(regions),
                  std::move(links)};
    merger.merge(strategy_, last_local_stage(), UINT_MAX);
    plan_.root = merger.finish();
    plan_.cost += merger.cost();
  }

  /// Numbers the leaves. It loops down the left side, where the tree may be too deep to recurse.
  void assign_positions(RegionId region, std::uint32_t first) {
    while (!plan_.is_block(region)) {
      Join& join = plan_.join(region);
      join.first = first;
      const std::uint32_t middle = first + plan_.blocks_in(join.left);
      if (std::min(plan_.blocks_in(join.left), plan_.blocks_in(join.right)) >
          blocks_per_partition) {
        return parallel_for(2, [&](std::size_t half) {
          assign_positions(half == 0 ? join.left : join.right, half == 0 ? first : middle);
        });
      }
      assign_positions(join.right, middle);
      region = join.left;
    }
    plan_.position[region] = first;
  }

  const Network& network_;
  Strategy strategy_;
  Plan plan_;
  unsigned level_ = 0;  ///< A partition is a cell of 2^level addresses.
  std::vector<Partition> partitions_;
  Buffer<std::uint32_t> by_partition_;  ///< The blocks, sorted by partition.

  /// Holds each block's index in its partition. Merging gives a border block its region's index.
  Buffer<std::uint32_t> place_;
};

}  // namespace

Cost cost_of(const Join& front) {
  const double rows = front.rows;
  const double outer = front.outer_rows;
  const double width = panel_width(front.rows);
  const double entries = (rows - outer) * ((rows + outer - width) / 2 + 1);
  return {operations_in(front),
          entries * (sizeof(double) + sizeof(std::uint32_t) / width) + rows * sizeof(std::uint32_t),
          (rows + 1) * (rows + 8) * sizeof(double)};
}

Plan make_plan(const Network& network) {
  return Planner{network}.make();
}

}  // namespace ghostwalk::solver
