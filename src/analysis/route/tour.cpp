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

/// Brings `order[first]` to the front, by the best of the 2-opt and 3-opt moves that do so. Stops
/// of later rounds stay where they are, and so does the last if the tour `goes_on` from it.
void bring_forward(const Legs& legs, std::span<Stop> order, std::size_t first, bool goes_on) {
  const auto may_move = [&](std::size_t place) {
    return place + (goes_on ? 1 : 0) < order.size() &&
           legs.stops()[order[place]].round == legs.stops()[order[0]].round;
  };
  if (first == 0 || !may_move(first)) return;
  const auto leg = [&](std::size_t from, std::size_t to) {
    return to < order.size() ? legs.between(order[from], order[to]) : 0;
  };
  // A run of stops from `first` to `cut` moves to the front. The stops that were ahead of it
  // follow, in their order or reversed. `change` is what that adds to the length.
  struct Splice {
    std::int64_t change = INT64_MAX;
    std::size_t cut = 0;
    bool reverses_skipped = false;
  } best;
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
  for (std::size_t cut = first; may_move(cut); ++cut) {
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

/// Shortens the part of a tour that sets off from a node.
void anneal(const Legs& legs, PlayerGraph::Id from, std::span<Stop> part, bool goes_on,
            double steps, Random& random) {
  Order order{part.begin(), part.end()};
  Order trial;
  std::vector<Order> neighbours(legs.stops().size());
  std::int64_t length = walk_length(legs, from, order);
  for (auto left = static_cast<std::uint64_t>(steps); left > 0; --left) {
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
    bring_forward(legs, std::span{trial}.subspan(kept), first - kept, goes_on);
    const std::int64_t trial_length = walk_length(legs, from, trial);
    // A longer tour is taken if it is within a margin, which shrinks from a tile to nothing.
    const double margin = legs.graph().tile_length() * static_cast<double>(left) / steps;
    if (static_cast<double>(trial_length - length) > margin * (random() % 256) / 256) continue;
    order.swap(trial);
    length = trial_length;
  }
  std::copy(order.begin(), order.end(), part.begin());
}

}  // namespace

Tour::Tour(const Legs& legs, double steps_per_stop, std::uint32_t seed, const Work& work)
    : plan_(std::make_shared<const List>()) {
  Order order = nearest_first(legs);
  Random random{seed};
  for (std::size_t begin = 0, end = 0; end < order.size() && !work.is_cancelled();
       begin += window / 2) {
    const std::size_t fresh = std::min(begin + window, order.size()) - end;
    end += fresh;
    const Id from = begin > 0 ? legs.arrival(PlayerGraph::start, order[begin - 1]) : 0;
    anneal(legs, from, std::span{order}.subspan(begin, end - begin), end < order.size(),
           steps_per_stop * static_cast<double>(fresh), random);
  }
  follow(legs, PlayerGraph::start, order);
  plan_ = near_;
  taken_ = std::min(window, order.size());
  follow(legs, PlayerGraph::start, std::span{order}.first(taken_));
}

std::int64_t Tour::length(const Legs& legs, Id from) const {
  std::int64_t length = 0;
  for (const Entry& entry : std::span{*near_}.subspan(next_)) {
    length += legs.length(from, entry.stop);
    from = legs.arrival(from, entry.stop);
    if (from == entry.arrival || &entry == &near_->back()) return length + entry.rest;
  }
  return length;
}

bool Tour::visit(const Legs& legs, Stop stop, Id from, const std::function<bool(Stop)>& is_done) {
  const std::span left = std::span{*near_}.subspan(next_);
  const auto is_it = [&](const Entry& entry) { return entry.stop == stop; };
  const auto place =
      static_cast<std::size_t>(std::find_if(left.begin(), left.end(), is_it) - left.begin());
  if (place + (has_more() ? 1 : 0) >= left.size()) return false;
  const bool runs_low = has_more() && left.size() < window / 2;
  if (place == 0 && !runs_low) {
    ++next_;
    return true;
  }

  Order order(left.size());
  std::transform(left.begin(), left.end(), order.begin(), [](Entry entry) { return entry.stop; });
  Order spliced = order;
  bring_forward(legs, spliced, place, has_more());
  std::erase(spliced, stop);
  std::erase(order, stop);
  if (walk_length(legs, from, spliced) < walk_length(legs, from, order)) order.swap(spliced);
  while (runs_low && has_more() && order.size() < window) {
    if (is_done(order.back())) order.pop_back();
    order.push_back((*plan_)[taken_++].stop);
  }
  if (runs_low && !has_more() && is_done(order.back())) order.pop_back();
  follow(legs, from, order);
  return true;
}

double Tour::bytes_for(std::size_t stops) {
  return static_cast<double>(std::min(stops, window) * sizeof(Entry));
}

void Tour::follow(const Legs& legs, Id from, std::span<const Stop> order) {
  List list;
  list.reserve(order.size());
  std::int64_t length = 0;
  for (const Stop stop : order) {
    length += legs.length(from, stop);
    from = legs.arrival(from, stop);
    list.push_back({stop, from, -length});
  }
  if (has_more()) length += (*plan_)[taken_ - 1].rest;
  for (Entry& entry : list) entry.rest += length;
  near_ = std::make_shared<const List>(std::move(list));
  next_ = 0;
}

}  // namespace ghostwalk::routing
