// The network is split by address into districts, whose regions are merged in parallel and within
// the cache. What is left of them all is then merged together.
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

constexpr std::size_t blocks_per_district = 8192;

constexpr unsigned first_stage = 3;

/// Corridors meet mostly in threes, and open floor in fours.
Strategy strategy_for(const Network& network) {
  return network.wires.size() * 4 < network.blocks.size() * 13 ? Strategy::by_boundary
                                                               : Strategy::by_cell;
}

Link one_wire_between(std::uint32_t first, std::uint32_t second) {
  return {std::min(first, second), std::max(first, second), 1};
}

/// A wire that leaves a district.
struct Crossing {
  std::uint32_t from;  ///< A block.
  std::uint32_t to;
};

struct District {
  std::size_t first = 0;  ///< Its blocks' place among all the districts' blocks.
  std::size_t size = 0;

  // What merging leaves.
  std::vector<Region> regions;
  std::vector<Link> links;
  std::vector<Crossing> crossings;
  std::uint32_t first_region = 0;  ///< Its regions' place among all the districts' regions.
  Cost cost;
};

class Planner {
 public:
  explicit Planner(const Network& network)
      : network_(network),
        strategy_(strategy_for(network)),
        by_district_(network.blocks.size()),
        place_(network.blocks.size()) {
    std::uint32_t addresses = 0;
    for (const Block& block : network.blocks) addresses |= block.address;
    const auto width = static_cast<unsigned>(std::bit_width(addresses));
    const auto halvings =
        static_cast<unsigned>(std::bit_width(network.blocks.size() / blocks_per_district));
    level_ = std::max(first_stage, width - std::min(width, halvings));

    districts_.resize(district_of_address(addresses) + 1);
    for (std::uint32_t block = 0; block < place_.size(); ++block) {
      place_[block] = static_cast<std::uint32_t>(districts_[district_of(block)].size++);
    }
    for (std::size_t i = 1; i < districts_.size(); ++i) {
      districts_[i].first = districts_[i - 1].first + districts_[i - 1].size;
    }
    for (std::uint32_t block = 0; block < place_.size(); ++block) {
      by_district_[districts_[district_of(block)].first + place_[block]] = block;
    }
  }

  Plan make() && {
    plan_.position.resize(network_.blocks.size());
    plan_.joins.resize(2 * network_.blocks.size());
    parallel_for(districts_.size(), [&](std::size_t district) { merge_within(district); });
    merge_between();
    assign_positions(plan_.root, 0);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] std::size_t district_of_address(std::uint64_t address) const {
    return static_cast<std::size_t>(address >> level_);
  }
  [[nodiscard]] std::size_t district_of(std::uint32_t block) const {
    return district_of_address(network_.blocks[block].address);
  }

  /// The districts' last stage. They stop well short of their own size, so that regions can still
  /// straddle their borders where that is cheaper.
  [[nodiscard]] unsigned handover() const {
    return strategy_ == Strategy::by_boundary ? 10 : std::max(level_, first_stage + 6) - 6;
  }

  void merge_within(std::size_t number) {
    District& district = districts_[number];
    Buffer<Region> regions;
    regions.reserve(district.size);
    Buffer<Link> links;
    links.reserve(district.size * 4);
    std::vector<std::uint32_t> border;  // Blocks.
    for (const std::uint32_t id : std::span{by_district_}.subspan(district.first, district.size)) {
      const Block& block = network_.blocks[id];
      Region region{id, 1, block.address, 0, network_.shape_of(block).inlets};
      bool is_border = false;
      for (const Wire& wire : network_.inlets_of(block)) {
        region.boundary += wire.from != id ? 1U : 0U;
        is_border |= district_of(wire.from) != number;
      }
      for (const Outlet& outlet : network_.outlets_of(block)) {
        if (outlet.to == id) continue;
        ++region.boundary;
        if (district_of(outlet.to) == number) {
          links.push_back(one_wire_between(place_[id], place_[outlet.to]));
        } else {
          district.crossings.push_back({id, outlet.to});
          is_border = true;
        }
      }
      regions.push_back(region);
      if (is_border) border.push_back(id);
    }

    std::vector<std::uint32_t> places(border.size());
    for (std::size_t i = 0; i < border.size(); ++i) places[i] = place_[border[i]];
    Merger merger{plan_, static_cast<RegionId>(network_.blocks.size() + district.first),
                  std::move(regions), std::move(links)};
    merger.merge(strategy_, first_stage, handover(), places);
    for (std::size_t i = 0; i < border.size(); ++i) place_[border[i]] = places[i];
    district.regions.assign(merger.regions().begin(), merger.regions().end());
    district.links.assign(merger.links().begin(), merger.links().end());
    district.cost = merger.cost();
  }

  void merge_between() {
    Buffer<Region> regions;
    for (District& district : districts_) {
      district.first_region = static_cast<std::uint32_t>(regions.size());
      regions.insert(regions.end(), district.regions.begin(), district.regions.end());
      plan_.cost += district.cost;
    }
    const auto region_of = [&](std::uint32_t block) {
      return districts_[district_of(block)].first_region + place_[block];
    };
    Buffer<Link> links;
    for (const District& district : districts_) {
      for (const Link link : district.links) {
        links.push_back(
            {district.first_region + link.low, district.first_region + link.high, link.wires});
      }
      for (const auto [from, to] : district.crossings) {
        links.push_back(one_wire_between(region_of(from), region_of(to)));
      }
    }
    Merger merger{plan_, static_cast<RegionId>(2 * network_.blocks.size()), std::move(regions),
                  std::move(links)};
    merger.merge(strategy_, handover(), UINT_MAX);
    plan_.root = merger.finish();
    plan_.cost += merger.cost();
  }

  /// Loops on the left, where the tree may be deep.
  void assign_positions(RegionId region, std::uint32_t first) {
    while (!plan_.is_block(region)) {
      Join& join = plan_.join(region);
      join.first = first;
      const std::uint32_t middle = first + plan_.blocks_in(join.left);
      if (std::min(plan_.blocks_in(join.left), plan_.blocks_in(join.right)) > blocks_per_district) {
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
  unsigned level_ = 0;  ///< A district is a cell of 2^level addresses.
  std::vector<District> districts_;
  Buffer<std::uint32_t> by_district_;  ///< Blocks.

  /// Each block's place in its district. After merging, for those on a border, that of its region.
  Buffer<std::uint32_t> place_;
};

}  // namespace

Cost cost_of(const Join& front) {
  const double rows = front.rows;
  const double outer = front.outer_rows;
  const double width = panel_width(front.rows);
  const double entries = (rows - outer) * ((rows + outer + width) / 2 + 1);
  constexpr double assembly_per_entry = 30;
  return {(rows * rows * rows - outer * outer * outer) / 3 + assembly_per_entry * rows * rows,
          entries * (sizeof(double) + sizeof(std::uint32_t) / width),
          (rows + 1) * (rows + 8) * sizeof(double)};
}

Plan make_plan(const Network& network) {
  return Planner{network}.make();
}

}  // namespace ghostwalk::solver
