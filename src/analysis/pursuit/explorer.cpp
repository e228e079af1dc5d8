#include "analysis/pursuit/explorer.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/lone_ghost.hpp"

namespace ghostwalk::pursuit {
namespace {

constexpr std::size_t max_pair_states = 4 * max_exact_pairs;
constexpr double max_states = 1U << 28U;  ///< With their memories and edges, they fit 32 bits.
constexpr double bytes_per_state = 150;   ///< In the graph and in classifying it.

/// Returns the poses on which one of the ghosts starts, as a range of their numbers.
std::pair<std::uint32_t, std::uint32_t> range_of(const Poses& poses, std::optional<Pose> given) {
  return given ? std::pair{poses.number_of(*given), 1U} : std::pair{0U, poses.size()};
}

}  // namespace

Result<Hunt> plan_hunt(const Setup& setup, const Hunter& hunter, std::optional<Tile> player,
                       const Starts& starts, const Work& work, Clock clock) {
  if (std::optional<Error> error = check_setup(setup)) return *error;
  const auto poses = std::make_shared<const Poses>(setup.board);
  const std::size_t tiles = player ? 1 : poses->tiles().size();
  Status status = validate(hunter.ghost, poses->grid());
  if (status == Status::ok && hunter.leader) status = validate(*hunter.leader, poses->grid());
  if (status != Status::ok) return Error{ErrorCode::bad_argument, explain(status)};
  if (std::optional<Error> error = check_hunter(hunter, setup.rules)) return *error;
  if (hunter.leader && hunter.is_frightened) {
    return Error{ErrorCode::bad_argument,
                 "a frightened ghost aims by nobody. Leave out the leader."};
  }
  for (const std::optional<Error>& error :
       {player ? poses->check(*player, "the player's tile") : check_tile_count(tiles),
        poses->check(starts.ghost), poses->check(starts.leader)}) {
    if (error) return *error;
  }
  const double bytes =
      bytes_per_state *
      static_cast<double>(clock == Clock::by_turn ? poses->total_turns() : poses->size());
  if (bytes / bytes_per_state > max_states) {
    return Error{ErrorCode::too_large,
                 "counted turn by turn, this level has too many states. Lower its costs."};
  }
  if (bytes > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::at_least, bytes, work);
  }
  const std::uint64_t pairs =
      std::uint64_t{range_of(*poses, starts.ghost).second} * range_of(*poses, starts.leader).second;
  return Hunt{
      setup,
      hunter,
      poses,
      starts,
      hunter.leader && pairs > std::max(max_exact_pairs / tiles, std::uint64_t{sampled_starts}),
      clock};
}

std::vector<Direction> facings_for(const Hunter& hunter, std::optional<Direction> facing) {
  if (facing) return {*facing};
  const bool reads_facing =
      hunter.ghost.target.reads.facing || (hunter.leader && hunter.leader->target.reads.facing);
  if (hunter.is_frightened || !reads_facing) return {Direction::up};
  return {tie_order.begin(), tie_order.end()};
}

void for_each_picked_start(const Hunt& hunt, Tile player, OnCapture on_capture,
                           const std::function<void(std::uint32_t, std::uint32_t)>& visit) {
  const auto [first, count] = range_of(*hunt.poses, hunt.starts.ghost);
  const auto [first_leader, leaders] =
      hunt.hunter.leader ? range_of(*hunt.poses, hunt.starts.leader) : std::pair{0U, 1U};
  const std::uint64_t pairs = std::uint64_t{count} * leaders;
  const auto offer = [&, ghosts = count, base = first,
                      leader_base = first_leader](std::uint64_t pair) {
    const auto pose = static_cast<std::uint32_t>(base + (pair < ghosts ? pair : pair % ghosts));
    if (on_capture == OnCapture::stop && (*hunt.poses)[pose].tile == player) return;
    visit(pose, static_cast<std::uint32_t>(leader_base + (pair < ghosts ? 0 : pair / ghosts)));
  };
  if (!hunt.is_sampled || pairs <= sampled_starts) {
    for (std::uint64_t pair = 0; pair < pairs; ++pair) offer(pair);
    return;
  }
  Random random{hunt.starts.seed ^
                Random{static_cast<std::uint32_t>(hunt.poses->grid().index(player))}()};
  std::set<std::uint64_t> sample;
  while (sample.size() < sampled_starts) sample.insert(random_below(pairs, random));
  for (const std::uint64_t pair : sample) offer(pair);
}

Explorer::Explorer(const Hunt& hunt)
    : hunt_(hunt),
      steering_({hunt.poses->board(), hunt.setup.rules}, hunt.hunter.ghost),
      search_(hunt.poses->size()) {
  if (!hunt.hunter.leader) return;
  leader_alone_.ghost = *hunt.hunter.leader;
  leader_ = std::make_unique<Explorer>(Hunt{hunt.setup, leader_alone_, hunt.poses, {}});
}

template <class Visit>
void Explorer::for_each_choice(const detail::Arrival& arrival, const Pose& leader,
                               const Pose& player, Visit visit) {
  if (hunt_.hunter.is_frightened) {
    const View view{hunt_.poses->graph().exits(arrival.tile), arrival.heading, arrival.memory};
    return visit(hunt_.setup.rules.fright(view), max_whim);
  }
  const Character& ghost = hunt_.hunter.ghost;
  const auto look = [&] {
    detail::Situation situation{player.tile, player.heading};
    if (ghost.target.reads.leader) {
      situation.leader = steering_->move_onto(leader.tile, leader.heading);
    }
    return situation;
  };
  steering_->decide(ghost, arrival, look).for_each(visit);
}

template <class Add>
void Explorer::for_each_successor(State state, Pose player, Add add) {
  const Poses& poses = *hunt_.poses;
  const Pose pose = poses[state.pose];
  const auto last_turn = static_cast<std::uint8_t>(poses.turns(state.pose) - 1);
  if (state.spent < last_turn && hunt_.clock == Clock::by_turn) {
    ++state.spent;
    return add(state, 1.0);
  }
  const Exits exits = poses.graph().exits(pose.tile);
  const auto add_choices = [&](const Choices& choices, unsigned chance_in_256) {
    const double chance = static_cast<double>(chance_in_256) / max_whim;
    const Weight total = choices.weights.sum();
    // A wait takes one turn, whatever the tile costs.
    if (total == 0) add(State{state.pose, state.leader, choices.memory, last_turn}, chance);
    for (const Direction exit : exits) {
      const Weight weight = choices.weights[exit];
      if (weight == 0) continue;
      const std::uint32_t next =
          poses.number_of({poses.graph().destination(pose.tile, exit), exit});
      add(State{next, state.leader, choices.memory},
          weight == total ? chance
                          : chance * static_cast<double>(weight) / static_cast<double>(total));
    }
  };
  Pose leader = pose;
  if (leader_) {
    const Graph& leaders = leader_->search_.graph();
    leader = poses[leaders.states[state.leader].pose];
    state.leader = leaders.from(state.leader).front().to;
  }
  for_each_choice({pose.tile, pose.heading, state.memory}, leader, player, add_choices);
}

GHOSTWALK_FLATTEN Outcomes Explorer::outcomes_of(std::uint32_t pose, std::uint8_t memory,
                                                 const Pose& player) {
  const Pose self = (*hunt_.poses)[pose];
  Outcomes outcomes{};
  std::size_t noted = 0;
  const auto note = [&](const Choices& choices, unsigned) {
    unsigned mask = 0;
    for (const Direction exit : tie_order) {
      mask |= static_cast<unsigned>(choices.weights[exit] != 0) << index_of(exit);
    }
    outcomes[noted++] = outcomes[1] = {Exits::from_mask(mask), choices.memory};
  };
  for_each_choice({self.tile, self.heading, memory}, self, player, note);
  return outcomes;
}

GHOSTWALK_NOINLINE bool Explorer::leader_keeps_step(Pose player) {
  const Character& ghost = hunt_.hunter.ghost;
  const std::span<const Terrain> terrain = hunt_.poses->board().terrain;
  const auto is_one_way = [](const Terrain& piece) { return piece.kind == TerrainKind::one_way; };
  if (ghost.is_solid || leader_alone_.ghost.is_solid || ghost.speed != leader_alone_.ghost.speed ||
      !std::all_of(terrain.begin(), terrain.end(), is_one_way)) {
    return false;
  }
  // The leader starts on every pose, so its first states have the poses' own numbers.
  const Graph& leaders = *leader_->explore(player, OnCapture::pass_through);
  for (std::uint32_t state = 0; state < leaders.size(); ++state) {
    const std::span<const Edge> edges = leaders.from(state);
    const bool waits = leaders.states[edges.front().to].pose == leaders.states[state].pose;
    if (edges.size() > 1 || waits) return false;
  }
  return true;
}

GHOSTWALK_FLATTEN const Graph* Explorer::explore(Pose player, OnCapture on_capture,
                                                 std::uint32_t most_poses) {
  if (leader_ && !leader_keeps_step(player)) return nullptr;
  const Poses& poses = *hunt_.poses;
  const bool is_by_turn = hunt_.clock == Clock::by_turn;
  search_.clear();
  const auto add_start = [&](std::uint32_t pose, std::uint32_t leader) {
    // A ghost that starts on a costly tile leaves it at once.
    const auto spent = static_cast<std::uint8_t>(is_by_turn ? poses.turns(pose) - 1 : 0);
    for (std::uint8_t memory = 0; memory < hunt_.memories; ++memory) {
      search_.reach({pose, leader, memory, spent});
    }
  };
  for_each_start(hunt_, player.tile, on_capture, add_start, most_poses);
  const auto turns_left = [&](State state) { return poses.turns(state.pose) - state.spent; };
  const Graph& graph = search_.graph();
  const bool is_whole = search_.run([&](State state, auto add) {
    if (on_capture == OnCapture::stop && poses[state.pose].tile == player.tile &&
        (!is_by_turn || turns_left(state) == 1)) {
      return true;
    }
    const std::size_t edges_before = graph.edges.size();
    for_each_successor(state, player, add);
    return !leader_ || (graph.edges.size() == edges_before + 1 && graph.size() <= max_pair_states);
  });
  if (poses.has_costs() && !is_by_turn) search_.time(turns_left);
  return is_whole ? &graph : nullptr;
}

GhostState Explorer::ghost_in(std::uint32_t state) const {
  const State& found = search_.graph().states[state];
  return {(*hunt_.poses)[found.pose].tile, (*hunt_.poses)[found.pose].heading, found.memory};
}

std::optional<Pose> Explorer::leader_in(std::uint32_t state) const {
  return leader_ ? std::optional{(*hunt_.poses)[search_.graph().states[state].leader]}
                 : std::nullopt;
}

}  // namespace ghostwalk::pursuit
