#include "analysis/route/beam.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <tuple>
#include <utility>

namespace ghostwalk::routing {
namespace {

std::uint64_t hash_of_tile(Tile tile, std::uint32_t salt) {
  Random random{detail::pack(tile) + salt};
  const std::uint64_t high = random();
  return high << 32U | random();
}

/// The standard library's hash would choose other routes on other systems.
std::uint64_t hash_of(std::span<const std::byte> state) {
  std::uint64_t hash = 0;
  for (std::uint64_t word = 0; state.size() >= sizeof word; state = state.subspan(sizeof word)) {
    std::memcpy(&word, state.data(), sizeof word);
    hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15U;
  }
  return hash;
}

}  // namespace

Beam::Beam(Problem& problem, const Legs& legs, std::span<const Tour> tours, Settings settings)
    : problem_(problem), legs_(legs), settings_(settings) {
  const std::unique_ptr<Attempt> attempt = problem.start();
  for (const Tour& tour : tours) {
    Node node{.state = {}, .tour = tour, .parent = no_parent};
    if (rank(*attempt, node)) due_[0].push_back(std::move(node));
  }
}

bool Beam::advance() {
  if (due_.empty() || due_.begin()->first >= won_at_) return false;
  now_ = due_.begin()->first;
  select(std::move(due_.begin()->second));
  due_.erase(due_.begin());

  std::vector<std::vector<Child>> families(kept_.size());
  problem_.for_each(kept_.size(), 32, [&](Attempt& attempt, std::size_t place) {
    expand(attempt, place, families[place]);
  });
  for (std::size_t place = 0; place < kept_.size(); ++place) {
    trail_.push_back({kept_[place].parent, kept_[place].move});
    for (Child& child : families[place]) {
      searched_ += child.length;
      if (child.verdict == Verdict::playing) {
        due_[now_ + child.length].push_back(std::move(child.node));
      } else if (child.verdict == Verdict::won && now_ + child.length < won_at_) {
        won_at_ = now_ + child.length;
        winner_ = std::move(child.node);
      }
    }
  }
  return true;
}

void Beam::go_back(std::uint32_t time, std::span<const Node> games, Settings settings) {
  due_ = {{time, {games.begin(), games.end()}}};
  settings_ = settings;
}

void Beam::select(std::vector<Node> nodes) {
  struct Entry {
    std::uint64_t crowd;
    double score;
    std::uint64_t hash;
    std::size_t place;
  };
  std::vector<Entry> entries;
  entries.reserve(nodes.size());
  for (const Node& node : nodes) {
    entries.push_back({node.crowd, node.score, node.hash, entries.size()});
  }
  const auto is_better = [](const Entry& a, const Entry& b) {
    return std::tie(a.score, a.hash, a.place) < std::tie(b.score, b.hash, b.place);
  };
  std::sort(entries.begin(), entries.end(), [&](const Entry& a, const Entry& b) {
    return a.crowd != b.crowd ? a.crowd < b.crowd : is_better(a, b);
  });
  if (now_ > 0) {
    const auto is_same = [](const Entry& a, const Entry& b) {
      return a.hash == b.hash && a.crowd == b.crowd;
    };
    entries.erase(std::unique(entries.begin(), entries.end(), is_same), entries.end());
  }
  for (std::size_t i = 0, first = 0; i < entries.size(); ++i) {
    if (entries[i].crowd != entries[first].crowd) first = i;
    entries[i].score += settings_.crowding * static_cast<double>(i - first);
  }
  std::sort(entries.begin(), entries.end(), is_better);
  entries.resize(std::min(entries.size(), settings_.width));
  kept_.clear();
  for (const Entry& entry : entries) kept_.push_back(std::move(nodes[entry.place]));
}

void Beam::expand(Attempt& attempt, std::size_t place, std::vector<Child>& children) const {
  const Node& node = kept_[place];
  std::vector<Stick> sticks;
  sticks.reserve(std::size_t{2} * pixels_per_tile);
  const auto branch = [&](Stick move) {
    attempt.load(node.state);
    sticks.clear();
    attempt.move(move, sticks);
    Child child{
        {{}, node.tour, static_cast<std::uint32_t>(trail_.size() + place), move, node.visited},
        static_cast<std::uint32_t>(sticks.size()),
        attempt.verdict()};
    if (attempt.is_playing() && !rank(attempt, child.node)) child.verdict = Verdict::ended;
    children.push_back(std::move(child));
  };
  attempt.load(node.state);
  const Exits exits = attempt.exits();
  children.reserve(exits.count() + 1);
  for (const Direction exit : exits) branch(exit);
  branch(Stick{});
}

/// Brings a node up to date with a game. Returns false if he has left the legs' graph.
bool Beam::rank(const Attempt& attempt, Node& node) const {
  const Pose pose = attempt.pose();
  const PlayerGraph::Id at = legs_.graph().nearest_to(pose);
  if (at == PlayerGraph::none) return false;
  const auto is_eaten = [&](Stop stop) {
    const Tile tile = legs_.stops()[stop].tile;
    return (problem_.setup().board.marks_at(tile) & mark::item) != 0 && !attempt.has_item(tile);
  };
  for (const Tile tile : attempt.finds()) {
    const std::optional<Stop> stop = legs_.stop_on(tile);
    if (stop && node.tour.visit(legs_, *stop, at, is_eaten)) node.visited ^= hash_of_tile(tile, 0);
  }
  node.score = static_cast<double>(node.tour.length(legs_, at)) +
               settings_.stop_length * attempt.items_left();
  node.crowd = node.visited ^ hash_of_tile(pose.tile, 1U << 31U);
  node.state = attempt.state();
  node.hash = hash_of(node.state);
  return true;
}

std::vector<Stick> Beam::sticks_to(const Node& node) const {
  std::vector<Stick> moves;
  for (Step step{node.parent, node.move}; step.parent != no_parent; step = trail_[step.parent]) {
    moves.push_back(step.move);
  }
  std::vector<Stick> sticks;
  const std::unique_ptr<Attempt> attempt = problem_.start();
  for (; !moves.empty(); moves.pop_back()) attempt->move(moves.back(), sticks);
  return sticks;
}

double Beam::work_for(const Problem& problem, const Legs& legs) {
  return 3 * (problem.work_for(problem.tile_time()) +
              2 * static_cast<double>(std::min(legs.stops().size(), Tour::window)));
}

double Beam::bytes_for(const Problem& problem, const Legs& legs, std::size_t copies) {
  // Each game has up to five children, which wait for as long as it takes to cross a tile.
  const double waiting = 5.0 * (problem.tile_time() + 1) + static_cast<double>(copies);
  const auto node = static_cast<double>(sizeof(Node) + problem.state_bytes());
  return waiting * (node + Tour::bytes_for(legs.stops().size()) / 4);
}

}  // namespace ghostwalk::routing
