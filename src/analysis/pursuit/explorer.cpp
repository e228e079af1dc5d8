#include "analysis/pursuit/explorer.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <ghostwalk/tile_mover.hpp>

namespace ghostwalk::pursuit {
namespace {

constexpr std::size_t max_pair_states = 4 * max_exact_pairs;
constexpr double bytes_per_state = 150;  ///< In the graph and in classifying it.

Setup alone(const Hunt& hunt) {
  Setup setup = hunt.setup;
  setup.board.offscreen = 0;
  setup.rules.cast = {&hunt.hunter.ghost, 1};
  setup.rules.ghosts_part = false;
  return setup;
}

detail::Arena arena_for(const Setup& setup, CommonState& state, std::vector<std::byte>& scratch) {
  scratch.resize(TileMover::scratch_bytes(setup));
  const auto parts = detail::carve<TileMover::ScratchParts>(detail::Needs{setup}, scratch);
  return {setup, state, {}, parts.routes, parts.crowd};
}

/// The poses on which one of the ghosts starts, as a range of their numbers.
std::pair<std::uint32_t, std::uint32_t> range_of(const Poses& poses, std::optional<Pose> given) {
  return given ? std::pair{poses.number_of(*given), 1U} : std::pair{0U, poses.size()};
}

}  // namespace

std::optional<Error> check_hunt(const Hunt& hunt, const Work& work) {
  const auto& [ghost, leader, is_frightened] = hunt.hunter;
  Status status = validate(ghost, hunt.poses.grid());
  if (status == Status::ok && leader) status = validate(*leader, hunt.poses.grid());
  if (status != Status::ok) return Error{ErrorCode::bad_argument, explain(status)};
  if (leader && (ghost.is_solid || leader->is_solid || is_frightened)) {
    return Error{
        ErrorCode::bad_argument,
        "a solid or frightened ghost cannot be checked beside another. Leave out the leader."};
  }
  if (std::optional<Error> error = hunt.poses.check(hunt.starts.ghost)) return error;
  if (std::optional<Error> error = hunt.poses.check(hunt.starts.leader)) return error;
  const double bytes = bytes_per_state * hunt.poses.size();
  if (bytes <= static_cast<double>(work.memory_limit)) return std::nullopt;
  return needs_more_memory(Estimate::at_least, bytes, work);
}

bool needs_sampling(const Hunt& hunt, std::size_t tiles) {
  const std::uint64_t pairs = std::uint64_t{range_of(hunt.poses, hunt.starts.ghost).second} *
                              range_of(hunt.poses, hunt.starts.leader).second;
  return hunt.hunter.leader &&
         pairs > std::max(max_exact_pairs / tiles, std::uint64_t{sampled_starts});
}

std::vector<Direction> facings_for(const Hunter& hunter, std::optional<Direction> facing) {
  const auto ignores_it = [](const Character& character) {
    return character.target == at_player || character.target == keep_distance;
  };
  if (facing) return {*facing};
  if (hunter.is_frightened ||
      (ignores_it(hunter.ghost) && ignores_it(hunter.leader.value_or(blinky)))) {
    return {Direction::up};
  }
  return {tie_order.begin(), tie_order.end()};
}

void for_each_start(const Hunt& hunt, Tile player, OnCapture on_capture,
                    const std::function<void(std::uint32_t, std::uint32_t)>& visit) {
  const auto [first, count] = range_of(hunt.poses, hunt.starts.ghost);
  const auto [first_leader, leaders] =
      hunt.hunter.leader ? range_of(hunt.poses, hunt.starts.leader) : std::pair{0U, 1U};
  const std::uint64_t pairs = std::uint64_t{count} * leaders;
  const auto offer = [&, ghosts = count, base = first,
                      leader_base = first_leader](std::uint64_t pair) {
    const auto pose = static_cast<std::uint32_t>(base + (pair < ghosts ? pair : pair % ghosts));
    if (on_capture == OnCapture::stop && hunt.poses[pose].tile == player) return;
    visit(pose, static_cast<std::uint32_t>(leader_base + (pair < ghosts ? 0 : pair / ghosts)));
  };
  if (!hunt.is_sampled || pairs <= sampled_starts) {
    for (std::uint64_t pair = 0; pair < pairs; ++pair) offer(pair);
    return;
  }
  Random random{hunt.starts.seed ^
                Random{static_cast<std::uint32_t>(hunt.poses.grid().index(player))}()};
  std::set<std::uint64_t> sample;
  while (sample.size() < sampled_starts) sample.insert(random_below(pairs, random));
  for (const std::uint64_t pair : sample) offer(pair);
}

Explorer::Explorer(const Hunt& hunt)
    : hunt_(hunt), arena_(arena_for(alone(hunt), unused_state_, scratch_)) {
  arena_.clear_scratch();
  if (!hunt.hunter.leader) return;
  leader_alone_.ghost = *hunt.hunter.leader;
  leader_ = std::make_unique<Explorer>(Hunt{hunt.setup, leader_alone_, hunt.poses, {}});
}

[[gnu::flatten]] const Graph* Explorer::explore(Pose player, OnCapture on_capture) {
  // The leader starts on every pose, so its first states have the poses' own numbers.
  if (leader_) {
    const Graph& leaders = *leader_->explore(player, OnCapture::pass_through);
    if (leaders.edges.size() > leaders.size()) return nullptr;
  }
  forget();
  for_each_start(hunt_, player.tile, on_capture, [&](std::uint32_t pose, std::uint32_t leader) {
    reach({pose, leader, 0});
  });
  graph_.starts = graph_.size();
  for (std::uint32_t next = 0; next < graph_.size(); ++next) {
    graph_.first_edge.push_back(static_cast<std::uint32_t>(graph_.edges.size()));
    const State state = graph_.states[next];
    if (on_capture == OnCapture::stop && hunt_.poses[state.pose].tile == player.tile) continue;
    expand(state, player);
    const bool is_random = graph_.edges.size() > graph_.first_edge.back() + std::size_t{1};
    if (leader_ && (is_random || graph_.size() > max_pair_states)) return nullptr;
  }
  graph_.first_edge.push_back(static_cast<std::uint32_t>(graph_.edges.size()));
  return &graph_;
}

GhostState Explorer::ghost_in(std::uint32_t state) const {
  const Pose pose = hunt_.poses[graph_.states[state].pose];
  return {pose.tile, pose.heading, graph_.states[state].memory};
}

std::optional<Pose> Explorer::leader_in(std::uint32_t state) const {
  return leader_ ? std::optional{hunt_.poses[graph_.states[state].leader]} : std::nullopt;
}

void Explorer::forget() {
  if (leader_) {
    pairs_.clear();
  } else {
    for (const State& state : graph_.states) number_of(state) = unseen;
  }
  graph_.states.clear();
  graph_.first_edge.clear();
  graph_.edges.clear();
}

std::uint32_t& Explorer::number_of(State state) {
  if (leader_) {
    const std::uint64_t key =
        (std::uint64_t{state.leader} * hunt_.poses.size() + state.pose) * by_memory_.size() +
        state.memory;
    return pairs_.try_emplace(key, unseen).first->second;
  }
  std::vector<std::uint32_t>& numbers = by_memory_[state.memory];
  if (numbers.empty()) numbers.resize(hunt_.poses.size(), unseen);
  return numbers[state.pose];
}

std::uint32_t Explorer::reach(State state) {
  std::uint32_t& number = number_of(state);
  if (number == unseen) {
    number = graph_.size();
    graph_.states.push_back(state);
  }
  return number;
}

/// A ghost chooses its exit from a tile while it is still on the one before.
Tile Explorer::seen_on(Pose pose, bool is_ahead) const {
  return is_ahead || hunt_.hunter.ghost.is_solid
             ? pose.tile
             : hunt_.poses.grid().neighbour(pose.tile, opposite(pose.heading));
}

void Explorer::expand(State state, Pose player) {
  const Character& ghost = hunt_.hunter.ghost;
  const Pose pose = hunt_.poses[state.pose];
  if (hunt_.hunter.is_frightened) {
    const View view{hunt_.poses.grid().exits(pose.tile), pose.heading, state.memory};
    return add_edges(state, arena_.rules.fright(view), 1);
  }

  Pose leader = pose;
  if (leader_) {
    leader = hunt_.poses[leader_->graph_.states[state.leader].pose];
    state.leader = leader_->graph_.from(state.leader).front().to;
  }
  const Aiming& aiming = arena_.rules.aiming;
  const Scene scene = arena_.scene(ghost, player, seen_on(pose, aiming.from_tile_ahead),
                                   seen_on(leader, aiming.leader_ahead));
  const View view =
      arena_.view(ghost, {pose.tile, pose.heading, state.memory}, aim(ghost, scene, false));
  const double whim = static_cast<double>(ghost.whim) / max_whim;
  if (whim < 1) add_edges(state, by_rule(ghost, view), 1 - whim);
  if (whim > 0) add_edges(state, whimsy(view), whim);
}

void Explorer::add_edges(State state, const Choices& choices, double chance) {
  const auto add = [&](std::uint32_t pose, double part) {
    const std::uint32_t to = reach({pose, state.leader, choices.memory});
    for (std::size_t i = graph_.first_edge.back(); i < graph_.edges.size(); ++i) {
      if (graph_.edges[i].to != to) continue;
      graph_.edges[i].chance += part;
      return;
    }
    graph_.edges.push_back({to, part});
  };
  const Weight total = choices.weights.sum();
  if (total == 0) return add(state.pose, chance);
  const Grid& grid = hunt_.poses.grid();
  const Tile tile = hunt_.poses[state.pose].tile;
  for (const Direction exit : grid.exits(tile)) {
    const Weight weight = choices.weights[exit];
    if (weight == 0) continue;
    add(hunt_.poses.number_of({grid.neighbour(tile, exit), exit}),
        weight == total ? chance
                        : chance * static_cast<double>(weight) / static_cast<double>(total));
  }
}

}  // namespace ghostwalk::pursuit
