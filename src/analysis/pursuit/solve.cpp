#include "analysis/pursuit/solve.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "analysis/dissection.hpp"
#include "analysis/solver/solver.hpp"

namespace ghostwalk::pursuit {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// An inlet has just one block to feed it. So a state has another for each further tile that it can
/// follow: its own, if a ghost can wait in it, or one by a teleporter. A capture waits for ever.
class NetworkBuilder {
 public:
  NetworkBuilder(const Graph& graph, const Poses& poses)
      : graph_(graph), poses_(poses), first_inlet_(graph.size()), feeder_(graph.size(), none) {
    for (std::uint32_t state = 0; state < graph.size(); ++state) {
      const std::uint32_t tile = tile_index(state);
      for (const Edge& edge : edges_from(state)) {
        if (feeder_[edge.to] == none) feeder_[edge.to] = tile;
        if (feeder_[edge.to] != tile) other_feeders_.emplace_back(edge.to, tile);
      }
    }
    std::sort(other_feeders_.begin(), other_feeders_.end());
    other_feeders_.erase(std::unique(other_feeders_.begin(), other_feeders_.end()),
                         other_feeders_.end());
    number_inlets();
    for (std::uint32_t block = 0; block < network_.blocks.size(); ++block) connect(block);
    walkers_.assign(state_of_.size(), 0);
    for (std::uint32_t start = 0; start < graph.starts; ++start) walkers_[first_inlet_[start]] = 1;
  }

  [[nodiscard]] solver::Problem problem() const { return {network_, walkers_}; }
  [[nodiscard]] const std::vector<std::uint32_t>& state_of_inlet() const { return state_of_; }

  /// Returns the bytes that this and the graph take.
  [[nodiscard]] std::size_t bytes() const {
    return state_of_.size() * 100 + graph_.edges.size() * (sizeof(Edge) + sizeof(solver::Outlet));
  }

 private:
  [[nodiscard]] Tile tile_of(std::uint32_t state) const {
    return poses_[graph_.states[state].pose].tile;
  }

  [[nodiscard]] std::uint32_t tile_index(std::uint32_t state) const {
    return static_cast<std::uint32_t>(poses_.grid().index(tile_of(state)));
  }

  /// Returns how many of a state's other feeders come before this tile.
  [[nodiscard]] std::uint32_t others_before(std::uint32_t state, std::uint32_t tile) const {
    const auto find = [&](std::uint32_t feeder) {
      return std::lower_bound(other_feeders_.begin(), other_feeders_.end(),
                              std::pair{state, feeder});
    };
    return static_cast<std::uint32_t>(find(tile) - find(0));
  }

  /// The edges last until the next call.
  std::span<const Edge> edges_from(std::uint32_t state) {
    stay_ = {state, 1};
    return graph_.from(state).empty() ? std::span{&stay_, 1} : graph_.from(state);
  }

  void number_inlets() {
    // Poses are numbered tile by tile.
    std::vector<std::uint32_t> order(graph_.size());
    std::iota(order.begin(), order.end(), 0U);
    std::stable_sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
      return graph_.states[a].pose < graph_.states[b].pose;
    });
    const Dissection dissection{poses_.grid()};
    const auto add_inlet = [&](std::uint32_t state) {
      state_of_.push_back(state);
      block_of_.push_back(static_cast<std::uint32_t>(network_.blocks.size() - 1));
      network_.edges.push_back({block_of_.back(), graph_.turns_in(state)});
    };
    for (const std::uint32_t state : order) {
      if (state_of_.empty() || tile_of(state_of_.back()) != tile_of(state)) {
        network_.blocks.push_back({0, static_cast<std::uint32_t>(state_of_.size()), 0,
                                   dissection.address(tile_of(state))});
      }
      first_inlet_[state] = static_cast<std::uint32_t>(state_of_.size());
      for (std::uint32_t count = 1 + others_before(state, none); count > 0; --count)
        add_inlet(state);
    }
  }

  void connect(std::uint32_t block) {
    solver::Block& entry = network_.blocks[block];
    std::uint32_t end = entry.first_edge;
    while (end < block_of_.size() && block_of_[end] == block) ++end;
    const std::uint32_t tile = tile_index(state_of_[entry.first_edge]);
    const auto inlet_of = [&](const Edge& edge) {
      return first_inlet_[edge.to] +
             (feeder_[edge.to] == tile ? 0 : 1 + others_before(edge.to, tile));
    };

    std::vector<std::uint32_t> outlets;
    for (std::uint32_t inlet = entry.first_edge; inlet < end; ++inlet) {
      for (const Edge& edge : edges_from(state_of_[inlet])) outlets.push_back(inlet_of(edge));
    }
    std::sort(outlets.begin(), outlets.end());
    outlets.erase(std::unique(outlets.begin(), outlets.end()), outlets.end());
    entry.first_outlet = static_cast<std::uint32_t>(network_.outlets.size());
    for (const std::uint32_t inlet : outlets) {
      network_.edges[inlet].from = block;
      network_.outlets.push_back({inlet, block_of_[inlet]});
    }

    solver::Shape shape{end - entry.first_edge, static_cast<std::uint32_t>(outlets.size()), {}};
    shape.chances.resize(shape.inlets * outlets.size());
    for (std::size_t inlet = 0; inlet < shape.inlets; ++inlet) {
      for (const Edge& edge : edges_from(state_of_[entry.first_edge + inlet])) {
        const auto outlet =
            std::lower_bound(outlets.begin(), outlets.end(), inlet_of(edge)) - outlets.begin();
        shape.chances[inlet * outlets.size() + static_cast<std::size_t>(outlet)] = edge.chance;
      }
    }
    const auto [known, is_new] = shape_numbers_.try_emplace(
        {shape.inlets, shape.chances}, static_cast<std::uint32_t>(network_.shapes.size()));
    if (is_new) network_.shapes.push_back(std::move(shape));
    entry.shape = known->second;
  }

  const Graph& graph_;
  const Poses& poses_;
  std::vector<std::uint32_t> first_inlet_;  ///< For each state.
  std::vector<std::uint32_t> feeder_;  ///< For each state, the index of the tile that feeds that.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> other_feeders_;  ///< States with tiles.
  std::vector<std::uint32_t> state_of_;                                 ///< For each inlet.
  std::vector<std::uint32_t> block_of_;
  std::vector<std::uint32_t> walkers_;
  std::map<std::pair<std::uint32_t, std::vector<double>>, std::uint32_t> shape_numbers_;
  solver::Network network_;
  Edge stay_;
};

}  // namespace

Result<std::vector<double>> long_run_of(const Graph& graph, const Poses& poses, const Work& work) {
  const NetworkBuilder builder{graph, poses};
  const Result<Buffer<double>> traffic =
      solver::long_run_traffic(builder.problem(), work, builder.bytes());
  if (!traffic) return traffic.error();
  std::vector<double> shares(graph.size());
  for (std::size_t inlet = 0; inlet < traffic->size(); ++inlet) {
    const std::uint32_t state = builder.state_of_inlet()[inlet];
    shares[state] += (*traffic)[inlet] * graph.turns_in(state);
  }
  return shares;
}

Result<double> mean_steps_of(const Graph& graph, const Poses& poses, const Work& work) {
  const NetworkBuilder builder{graph, poses};
  const auto turns = [&](std::size_t inlet) {
    return graph.turns_after(builder.state_of_inlet()[inlet]);
  };
  return solver::mean_visits(builder.problem(), turns, work, builder.bytes());
}

}  // namespace ghostwalk::pursuit
