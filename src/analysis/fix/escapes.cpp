#include "analysis/fix/escapes.hpp"

#include <algorithm>
#include <utility>

#include "analysis/pursuit/classes.hpp"
#include "analysis/pursuit/explorer.hpp"

namespace ghostwalk::fixing {
namespace {

/// Asks the runtime what a ghost would do if walls beside it were open.
class WhatIf {
 public:
  WhatIf(const LoneGhost& lone, const Board& board)
      : ghost_(lone.hunter.ghost),
        bytes_(board.grid.bytes().begin(), board.grid.bytes().end()),
        setup_(over(bytes_, {board, lone.setup.rules})),
        steering_(setup_, ghost_) {}

  /// Adds the floor that a state rests on, and each wall whose opening could change its decision.
  void explain(GhostState state, Pose player, Cause& cause) {
    const Grid& grid = setup_.board.grid;
    Exits walls;
    cause.tiles.push_back(state.tile);
    for (const Direction side : tie_order) {
      const Tile beside = state.tile + step_of(side);
      if (grid.is_open(beside)) cause.tiles.push_back(beside);
      if (grid.contains(beside) && !grid.is_open(beside)) walls = walls.with(side);
    }
    const std::uint32_t now = outcomes(state, player, {});
    Exits telling;
    // A part of a set of walls comes before the whole.
    for (unsigned mask = 1; mask <= walls.mask(); ++mask) {
      const Exits opened = Exits::from_mask(mask);
      if ((opened & walls) != opened || !(opened & telling).empty()) continue;
      if (outcomes(state, player, opened) != now) telling = Exits::from_mask(telling.mask() | mask);
    }
    for (const Direction side : telling) cause.tiles.push_back(state.tile + step_of(side));
  }

 private:
  static Setup over(const std::vector<std::uint8_t>& bytes, Setup setup) {
    setup.board.grid = setup.board.grid.with_bytes(bytes.data());
    return setup;
  }

  /// Returns the moves that may follow, and what each leaves in memory, packed in a word.
  std::uint32_t outcomes(GhostState state, Pose player, Exits opened) {
    const auto set_open = [&](bool open) {
      for (const Direction side : opened) {
        setup_.board.grid.set_open(bytes_, setup_.board.wrap, state.tile + step_of(side), open);
      }
    };
    const auto look = [&]() -> detail::Situation {
      return {player.tile, player.heading, false, steering_->move_onto(state.tile, state.heading)};
    };
    std::uint32_t word = 0;
    set_open(true);
    steering_->decide(ghost_, {state.tile, state.heading, state.memory}, look)
        .for_each([&](const Choices& choices, unsigned /*chance*/) {
          word = word << 8U | choices.memory;
          for (const Weight weight : choices.weights.values)
            word = word << 1U | (weight > 0 ? 1U : 0U);
        });
    set_open(false);
    return word;
  }

  const Character& ghost_;
  std::vector<std::uint8_t> bytes_;
  Setup setup_;
  pursuit::LoneSteering steering_;
};

class TrapFinder {
 public:
  TrapFinder(const LoneGhost& lone, const pursuit::Hunt& hunt)
      : hunter_(lone.hunter), explorer_(hunt), what_if_(lone, hunt.poses->board()) {}

  /// Adds the traps that the player has in a pose. Returns false if they cannot be worked out.
  bool add_traps(Pose player, Fault& fault, std::uint64_t& spent) {
    const pursuit::Graph* const graph = explorer_.explore(player, pursuit::OnCapture::stop);
    if (graph == nullptr) return false;
    spent += graph->edges.size() * effort::per_state * (hunter_.leader ? 4 : 1);
    if (graph->starts == 0) return true;
    classes_.find(*graph);
    std::uint64_t escapes = 0;
    for (std::uint32_t start = 0; start < graph->starts; ++start) {
      escapes += classes_.may_be_trapped(start) ? 1U : 0U;
    }
    // As in a check, the worst facing counts.
    fault.amount = std::max(fault.amount, escapes);
    for (std::uint32_t number = 0; escapes > 0 && number < classes_.size(); ++number) {
      const std::span<const std::uint32_t> members = classes_.members(number);
      if (!classes_.is_in_trap(members.front())) continue;
      fault.causes.push_back(cause_of(members, player, graph->starts));
      spent += members.size() * effort::per_state * 8;
    }
    return true;
  }

 private:
  Cause cause_of(std::span<const std::uint32_t> trap, Pose player, std::uint32_t starts) {
    // Such a ghost sees only the exits of its own tile, so no wall elsewhere can free it.
    const bool is_local =
        !hunter_.leader && !hunter_.is_frightened && !hunter_.ghost.needs_distances();
    Cause cause{{player.tile}, is_local && *std::min_element(trap.begin(), trap.end()) < starts};
    for (const std::uint32_t member : trap) {
      const GhostState state = explorer_.ghost_in(member);
      is_local ? what_if_.explain(state, player, cause) : cause.add_around(state.tile);
    }
    return cause;
  }

  const Hunter& hunter_;
  pursuit::Explorer explorer_;
  pursuit::Classes classes_;
  WhatIf what_if_;
};

}  // namespace

Error only_simulated() {
  return Error{.code = ErrorCode::bad_argument,
               .message =
                   "this ghost and its leader can only be simulated, so its escapes cannot be "
                   "counted. Choose another ghost.",
               .option = "ghost"};
}

Result<std::vector<Fault>> find_escapes(const LoneGhost& lone, std::span<const Tile> tiles,
                                        std::uint32_t seed, const Work& work,
                                        std::uint64_t& spent) {
  const Result<pursuit::Hunt> hunt =
      pursuit::plan_hunt(lone.setup, lone.hunter, std::nullopt, {.seed = seed}, work);
  if (!hunt) return hunt.error();
  TrapFinder finder{lone, *hunt};
  std::vector<Fault> faults;
  for (const Tile tile : tiles) {
    if (work.is_cancelled()) return cancelled();
    Fault fault{tile, 0};
    for (const Direction facing : pursuit::facings_for(lone.hunter, std::nullopt)) {
      if (finder.add_traps({tile, facing}, fault, spent)) continue;
      return only_simulated();
    }
    if (fault.amount > 0) faults.push_back(std::move(fault));
  }
  return faults;
}

}  // namespace ghostwalk::fixing
