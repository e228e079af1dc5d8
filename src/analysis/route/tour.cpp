#include "analysis/route/tour.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <ghostwalk/random.hpp>

namespace ghostwalk::routing {
namespace {

using Order = std::vector<Stop>;

constexpr std::size_t near_stops = 12;  ///< Annealing mostly joins a stop to one of its nearest.

std::int64_t walk_length(const Legs& legs, PlayerGraph::Id from, std::span<const Stop> order) {
  std::int64_t length = 0;
  for (const Stop stop : order) {
    length += legs.length(from, stop);
    from = legs.arrival(from, stop);
  }
  return length;
}

Order nearest_first(const Legs& legs) {
  Order order(legs.stops().size());
  std::iota(order.begin(), order.end(), Stop{0});
  PlayerGraph::Id at = PlayerGraph::start;
  const auto rank = [&](Stop stop) {
    return std::pair{legs.stops()[stop].round, legs.length(at, stop)};
  };
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::iter_swap(next, std::min_element(next, order.end(),
                                          [&](Stop a, Stop b) { return rank(a) < rank(b); }));
    at = legs.arrival(at, *next);
  }
  return order;
}

Order nearest_to(const Legs& legs, Stop from, Order all) {
  const auto count = static_cast<std::ptrdiff_t>(std::min(near_stops + 1, all.size()));
  std::partial_sort(all.begin(), all.begin() + count, all.end(), [&](Stop a, Stop b) {
    return std::pair{legs.between(from, a), a} < std::pair{legs.between(from, b), b};
  });
  return {all.begin() + 1, all.begin() + count};
}

/// Brings `order[first]` to the front, by the best of the 2-opt and 3-opt moves that do so. It does
/// nothing if that stop is of a later round than the front.
void bring_forward(const Legs& legs, std::span<Stop> order, std::size_t first) {
  const auto is_in_round = [&](std::size_t place) {
    return legs.stops()[order[place]].round == legs.stops()[order[0]].round;
  };
  if (first == 0 || !is_in_round(first)) return;
  const auto leg = [&](std::size_t from, std::size_t to) {
    return to < order.size() ? legs.between(order[from], order[to]) : 0;
  };
  // A run of stops from `first` to `cut` moves to the front. The stops that were ahead of it
  // follow, in their order or reversed. `change` is what that adds to the length.
  struct Splice {
    std::int64_t change;
    std::size_t cut;
    bool reverses_skipped = false;
  } best{INT64_MAX, 0};
  const auto offer = [&best](Splice splice) {
    if (splice.change < best.change) best = splice;
  };

  std::int64_t reversal = 0;  // One-way tiles make a run's length depend on its direction.
  for (std::size_t cut = first; cut-- > 0;) {
    reversal += leg(cut + 1, cut) - leg(cut, cut + 1);
    const std::int64_t joins =
        cut == 0 ? leg(0, first + 1) : leg(cut, 0) + leg(cut - 1, first + 1) - leg(cut - 1, cut);
    offer({reversal + joins - leg(first, first + 1), cut});
  }
  reversal -= leg(first, first - 1) - leg(first - 1, first);
  for (std::size_t cut = first; cut < order.size() && is_in_round(cut); ++cut) {
    const std::int64_t broken = leg(first - 1, first) + leg(cut, cut + 1);
    offer({leg(cut, 0) + leg(first - 1, cut + 1) - broken, cut});
    offer({leg(cut, first - 1) + leg(0, cut + 1) + reversal - broken, cut, true});
  }

  const std::span moved = order.first(std::max(first, best.cut) + 1);
  const auto run = moved.begin() + static_cast<std::ptrdiff_t>(std::min(first, best.cut));
  if (best.cut < first) std::reverse(run, moved.end());
  if (best.reverses_skipped) std::reverse(moved.begin(), run);
  std::rotate(moved.begin(), run, moved.end());
}

void anneal(const Legs& legs, Order& order, std::uint64_t steps, Random random, const Work& work) {
  std::vector<Order> neighbours(order.size());
  std::int64_t length = walk_length(legs, PlayerGraph::start, order);
  const double hottest = legs.graph().tile_length();
  Order trial;
  for (std::uint64_t step = 0; step < steps && (step % 1024 != 0 || !work.is_cancelled()); ++step) {
    const std::size_t kept = random() % order.size();
    std::size_t first = random() % order.size();
    if (kept > 0 && random() % 8 != 0) {
      Order& near = neighbours[order[kept - 1]];
      if (near.empty()) near = nearest_to(legs, order[kept - 1], order);
      const Stop next = near[random() % near.size()];
      first = static_cast<std::size_t>(std::find(order.begin(), order.end(), next) - order.begin());
    }
    if (first <= kept) continue;
    trial = order;
    bring_forward(legs, std::span{trial}.subspan(kept), first - kept);
    const std::int64_t trial_length = walk_length(legs, PlayerGraph::start, trial);
    // A longer tour is taken if it is within a margin, which shrinks to nothing.
    const double margin = hottest * static_cast<double>(steps - step) / static_cast<double>(steps);
    if (static_cast<double>(trial_length - length) > margin * (random() % 256) / 256) continue;
    order.swap(trial);
    length = trial_length;
  }
}

}  // namespace

Tour::Tour(const Legs& legs, std::uint64_t steps, std::uint32_t seed, const Work& work) {
  Order order = nearest_first(legs);
  if (order.size() > 1) anneal(legs, order, steps, Random{seed}, work);
  follow(legs, PlayerGraph::start, order);
}

std::int64_t Tour::length(const Legs& legs, Id from) const {
  std::int64_t length = 0;
  for (const List::Entry& entry : std::span{list_->stops}.subspan(next_)) {
    length += legs.length(from, entry.stop);
    from = legs.arrival(from, entry.stop);
    if (from == entry.arrival) return length + list_->stops.back().length - entry.length;
  }
  return length;
}

void Tour::visit(const Legs& legs, Stop stop, Id from) {
  const std::size_t place = place_of(stop) - next_;
  if (place == 0) {
    ++next_;
    return;
  }
  Order skipped;
  skipped.reserve(list_->stops.size());
  for (const List::Entry& entry : std::span{list_->stops}.subspan(next_)) {
    skipped.push_back(entry.stop);
  }
  Order spliced = skipped;
  bring_forward(legs, spliced, place);
  std::erase(spliced, stop);
  std::erase(skipped, stop);
  const bool is_better = walk_length(legs, from, spliced) < walk_length(legs, from, skipped);
  follow(legs, from, is_better ? spliced : skipped);
}

double Tour::bytes_for(std::size_t stops) {
  return static_cast<double>(stops * (sizeof(List::Entry) + sizeof(Stop)));
}

void Tour::follow(const Legs& legs, Id from, std::span<const Stop> order) {
  List list{{}, std::vector<Stop>(legs.stops().size(), UINT16_MAX)};
  list.stops.reserve(order.size());
  std::int64_t length = 0;
  for (const Stop stop : order) {
    length += legs.length(from, stop);
    from = legs.arrival(from, stop);
    list.places[stop] = static_cast<Stop>(list.stops.size());
    list.stops.push_back({stop, from, length});
  }
  list_ = std::make_shared<const List>(std::move(list));
  next_ = 0;
}

}  // namespace ghostwalk::routing
