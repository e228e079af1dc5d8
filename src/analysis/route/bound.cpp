#include "analysis/route/bound.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

namespace ghostwalk::routing {
namespace {

using Id = PlayerGraph::Id;

/// Returns the tile from which all these nodes are entered, but for `ahead`, if there is just one.
std::optional<Tile> only_way_in(const PlayerGraph& graph, std::span<const Id> nodes, Tile ahead) {
  std::optional<Tile> only;
  for (const Id node : nodes) {
    if (node == PlayerGraph::none) continue;
    for (const PlayerGraph::Edge& edge : graph.edges_into(node)) {
      const Tile from = graph.nodes()[edge.from].pose.tile;
      if (from == ahead) continue;
      if (only && *only != from) return std::nullopt;
      only = from;
    }
  }
  return only;
}

/// Returns some of the stops that he has passed, if he first comes to a tile by this node: those
/// in the corridor behind him. Without this, he would seem to turn round at every stop.
std::vector<Stop> stops_behind(const Legs& legs, Id node) {
  constexpr int most_tiles = 8;
  const PlayerGraph& graph = legs.graph();
  std::vector<Stop> stops;
  Tile ahead = graph.nodes()[node].pose.tile;
  std::optional<Tile> tile = only_way_in(graph, {&node, 1}, ahead);
  for (int i = 0; i < most_tiles && tile && *tile != graph.nodes()[0].pose.tile; ++i) {
    if (const std::optional<Stop> stop = legs.stop_on(*tile)) stops.push_back(*stop);
    const Tile here = *tile;
    tile = only_way_in(graph, graph.entries(here).values, std::exchange(ahead, here));
  }
  return stops;
}

/// Held and Karp's bound. A walk joins the stops, in the order of his first visits, into a path. A
/// path is a spanning tree, so it is no shorter than the least one, whatever toll each stop adds to
/// its edges. Tolls are raised where that tree branches. Point 0 is the start.
class TreeBound {
 public:
  TreeBound(const Legs& legs, bool ends_on_last) : ends_on_last_(ends_on_last) {
    const PlayerGraph& graph = legs.graph();
    std::vector<Stop> stops(legs.stops().size());
    std::iota(stops.begin(), stops.end(), Stop{0});
    // He may be done with the start's tile before he enters it.
    std::erase(stops, legs.stop_on(graph.nodes()[PlayerGraph::start].pose.tile));
    count_ = stops.size() + 1;
    lengths_.assign(count_ * count_, Legs::far);
    leave(legs, stops, 0, PlayerGraph::start);
    for (std::size_t point = 1; point < count_ - (ends_on_last ? 1 : 0); ++point) {
      for (const Id node : graph.entries(legs.stops()[stops[point - 1]].tile).values) {
        if (node != PlayerGraph::none) leave(legs, stops, point, node);
      }
    }
    make_symmetric(graph.tile_length());
  }

  std::uint64_t find(double tile_length, const Work& work) {
    const std::size_t rounds = std::clamp<std::size_t>(300'000'000 / (count_ * count_), 1, 400);
    std::vector<std::int64_t> tolls(count_);
    std::int64_t best = 0;
    double step = tile_length * scale / 2;
    for (std::size_t round = 0; round < rounds && count_ > 1 && !work.is_cancelled(); ++round) {
      std::vector<int> excess(count_, -2);
      best = std::max(best, weigh(tolls, excess));
      for (std::size_t point = 0; point < count_; ++point) {
        tolls[point] += std::llround(step * excess[point]);
      }
      step *= 1 - 5.0 / static_cast<double>(rounds + 5);
    }
    return static_cast<std::uint64_t>((best + 2 * scale - 1) / (2 * scale));
  }

 private:
  static constexpr std::int64_t scale = 1024;  ///< Tolls are whole numbers, so the sum is exact.

  std::int32_t& length(std::size_t from, std::size_t to) { return lengths_[from * count_ + to]; }

  void leave(const Legs& legs, std::span<const Stop> stops, std::size_t point, Id node) {
    const std::vector<Stop> behind = stops_behind(legs, node);
    for (std::size_t to = 1; to < count_; ++to) {
      const Stop stop = stops[to - 1];
      if (to == point || std::count(behind.begin(), behind.end(), stop) > 0) continue;
      length(point, to) =
          std::min(length(point, to), static_cast<std::int32_t>(legs.length(node, stop)));
    }
  }

  /// Doubles each length, and shifts the time on a tile from the edge out of it to the edge into
  /// it. That changes a path's length only at its ends, and makes both directions nearly alike.
  void make_symmetric(std::uint32_t tile_length) {
    for (std::size_t a = 0; a < count_; ++a) {
      const std::span row = std::span{lengths_}.subspan(a * count_, count_);
      const std::int32_t least = *std::min_element(row.begin(), row.end());
      crossings_.push_back(std::min(least, static_cast<std::int32_t>(tile_length)));
    }
    for (std::size_t a = 0; a < count_; ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const std::int32_t shift = crossings_[b] - crossings_[a];
        length(a, b) = length(b, a) = std::min(2 * length(a, b) + shift, 2 * length(b, a) - shift);
      }
    }
  }

  /// Returns the bound that these tolls give, by Prim's method, and adds each point's degree.
  std::int64_t weigh(std::span<const std::int64_t> tolls, std::span<int> degrees) {
    struct Outside {
      std::size_t point;
      std::size_t nearest = 0;
      std::int64_t length = INT64_MAX;
    };
    std::vector<Outside> outside;
    std::size_t end = count_ - 1;
    const auto ending = [&](std::size_t point) { return tolls[point] - scale * crossings_[point]; };
    for (std::size_t point = 1; point < count_; ++point) {
      outside.push_back({point});
      if (!ends_on_last_ && ending(point) < ending(end)) end = point;
    }
    std::int64_t total = tolls[0] + scale * crossings_[0] + ending(end) -
                         2 * std::accumulate(tolls.begin(), tolls.end(), std::int64_t{0});
    ++degrees[0];
    ++degrees[end];
    for (std::size_t added = 0; !outside.empty(); outside.pop_back()) {
      Outside* next = outside.data();
      for (Outside& each : outside) {
        const std::int64_t by =
            scale * length(added, each.point) + tolls[added] + tolls[each.point];
        if (by < each.length) each = {each.point, added, by};
        if (each.length < next->length) next = &each;
      }
      added = next->point;
      total += next->length;
      ++degrees[added];
      ++degrees[next->nearest];
      *next = outside.back();
    }
    return total;
  }

  bool ends_on_last_;
  std::size_t count_ = 0;
  std::vector<std::int32_t> lengths_;
  std::vector<std::int32_t> crossings_;  ///< The least time on each point's tile.
};

/// Returns the most that he moves in this many ticks at one speed, in 65536ths of a pixel.
std::uint64_t distance_in(std::uint64_t ticks, Speed speed) {
  const std::uint32_t begun = speed.pattern & ~(UINT32_MAX >> (ticks % 32));
  const std::uint64_t pixels = ticks / 32 * static_cast<unsigned>(std::popcount(speed.pattern)) +
                               static_cast<unsigned>(std::popcount(begun));
  // Among costs, the world rounds a rate up by less than 2.
  return std::max(ticks * (speed.rate > 0 ? speed.rate + 2 : 0), pixels * Speed::one_pixel);
}

}  // namespace

std::uint64_t least_walk(const Legs& legs, bool ends_on_last, const Work& work) {
  std::uint64_t farthest = 0;
  for (std::size_t stop = 0; stop < legs.stops().size(); ++stop) {
    farthest =
        std::max<std::uint64_t>(farthest, legs.length(PlayerGraph::start, static_cast<Stop>(stop)));
  }
  if (legs.stops().size() < 2) return farthest;
  return std::max(farthest, TreeBound{legs, ends_on_last}.find(legs.graph().tile_length(), work));
}

std::uint32_t least_frames(const Setup& setup, const Stage& stage, std::uint64_t pixels,
                           bool clears) {
  const auto& [board, rules] = setup;
  const auto count = [&marks = board.marks](std::uint8_t item) {
    return static_cast<std::uint64_t>(std::count_if(
        marks.begin(), marks.end(), [&](std::uint8_t each) { return (each & item) != 0; }));
  };
  const std::uint64_t energizers = count(mark::energizer);
  const std::uint64_t dots = count(mark::item) - energizers;

  // A start that is off both centre lines lets him cut his first corners more.
  const Offset off_centre = board.player_start - centre_of(tile_of(board.player_start));
  if (off_centre.x != 0 && off_centre.y != 0) {
    const std::uint64_t gain =
        std::uint64_t{pixels_per_tile} * (board.terrain.empty() ? 1 : max_cost);
    pixels -= std::min(pixels, gain);
  }

  // He is energized for no longer than all the frights last. Each speed keeps its own place in its
  // pattern, so only the total of his ticks at each counts, and the best is within 32 of an end.
  const Speed usual = stage[Gait::player];
  const Speed energized = stage[Gait::energized_player];
  const auto is_enough = [&](std::uint64_t ticks) {
    const std::uint64_t most = std::min(ticks, energizers * stage.fright_ticks);
    std::uint64_t best = 0;
    for (std::uint64_t few = 0; few <= std::min<std::uint64_t>(most, 32); ++few) {
      for (const std::uint64_t fast : {few, most - few}) {
        best = std::max(best, distance_in(fast, energized) + distance_in(ticks - fast, usual));
      }
    }
    return best >= pixels * Speed::one_pixel;
  };
  std::uint64_t too_few = 0;
  for (std::uint64_t bit = 1U << 31U; bit > 0; bit /= 2) {
    if (!is_enough(too_few + bit)) too_few += bit;
  }

  std::uint64_t ticks = pixels > 0 ? too_few + 2 : 0;  // He stands for the first.
  if (clears) {
    const std::uint64_t last =
        std::max(dots > 0 ? rules.dot_wait : 0U, energizers > 0 ? rules.energizer_wait : 0U);
    ticks += dots * rules.dot_wait + energizers * rules.energizer_wait - last;
  }
  return static_cast<std::uint32_t>((ticks + 1) / ticks_per_frame);
}

}  // namespace ghostwalk::routing
