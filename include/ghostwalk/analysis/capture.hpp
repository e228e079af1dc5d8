// One ghost, in endless chase on the tile mover, against a player who stands still.
//
// The playfield is what is joined to the board's player start, with every door open. A pose is a
// tile of it with a heading that a move can end in. A start is a pose on another tile than the
// player's, with the ghost's memory clear. It is an escape if the chance of ever reaching him is
// below 1. A step is one of the ghost's own turns, so a costly tile takes several. Patience is left
// out, and a ghost that is not a hunter, such as a guard, is refused.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>
#include <ghostwalk/setup.hpp>

namespace ghostwalk {

inline constexpr std::size_t max_checked_tiles = 25'000;  ///< A check of every tile takes no more.

/// With a leader, starts are sampled once their pairs times the tiles asked about pass this.
inline constexpr std::uint64_t max_exact_pairs = 2'000'000;
inline constexpr std::size_t sampled_starts =
    128;  ///< A sample has this many, for each tile and facing.

/// In a check of every tile, a witness lists no more states than this.
inline constexpr std::size_t max_listed_states = 256;

struct Hunter {
  Character ghost = blinky;

  /// The ghost that it aims by, which moves beside it and touches nobody. Without one, it is its
  /// own. The pair is only simulated if either is random or solid, if the leader waits, if their
  /// speeds differ, or if the board has teleporters or costs.
  std::optional<Character> leader{};

  bool is_frightened = false;  ///< It takes the rules' frightened walk in place of its own rule.
};

/// Where ghosts begin.
struct Starts {
  std::optional<Pose> ghost{};   ///< If this is unset, the ghost starts on every pose.
  std::optional<Pose> leader{};  ///< If this is unset, the leader does.
  std::uint32_t seed = 1;        ///< It picks the starts, if they are sampled.
};

/// An escape, and where it leads.
struct Witness {
  Pose start;
  std::optional<Pose> leader_start{};
  double chance = 0;  ///< The chance of a capture from that start.

  /// A way from the start to `trap`, which is empty if the start is in it.
  std::vector<GhostState> lead_in{};

  /// States that the ghost never leaves, none on the player's tile. The first is where it enters.
  std::vector<GhostState> trap{};
  std::size_t trap_size = 0;  ///< States, even if too many to list.
  bool is_loop = false;       ///< It has no choices there, and `trap` is in its order.
};

enum class Basis : std::uint8_t {
  proved,   ///< Every start was worked out.
  sampled,  ///< Some starts were, each exactly. An escape is certain; finding none is not a proof.
  simulated,  ///< Some starts were played, as a pair of random ghosts is too much to work out.
};

struct Verdict {
  Pose player;  ///< His facing is the ghost's worst, unless one was given.
  Basis basis = Basis::proved;
  std::uint64_t starts = 0;
  std::uint64_t escapes = 0;
  std::uint64_t undecided = 0;  ///< Simulated starts that were stopped before a capture.
  double worst_chance = 1;      ///< The least chance of a capture, over the starts.

  /// The mean steps to a capture, if that is certain. It is infinite if beyond a double's range.
  std::optional<double> mean_steps{};

  std::optional<Witness> witness{};  ///< If there are escapes, one with the worst chance.
};

/// The setup gives the board, its no-turn tiles, the aiming and the frightened walk.
Result<Verdict> check_tile(const Setup& setup, const Hunter& hunter, Tile player,
                           std::optional<Direction> facing = {}, const Starts& starts = {},
                           const Work& work = {});

/// Returns a verdict for each playfield tile, in reading order.
Result<std::vector<Verdict>> check_every_tile(const Setup& setup, const Hunter& hunter,
                                              const Starts& starts = {}, const Work& work = {});

/// Plays a verdict's witness on a TileMover, and returns the ghost's tile after each step. If its
/// start might still lead to a capture, it begins in the trap.
std::vector<Tile> replay(const Setup& setup, const Hunter& hunter, const Verdict& verdict,
                         std::size_t steps, std::uint32_t seed = 1);

struct HunterHeat {
  std::vector<double> shares;  ///< Each tile's share of the time, row by row.
  Basis basis = Basis::proved;
};

/// Returns where a ghost spends its time in the long run, or is after some `steps`, if it passes
/// through the player. With no facing, it is the mean of the four.
Result<HunterHeat> heat_of(const Setup& setup, const Hunter& hunter, Tile player,
                           std::optional<Direction> facing = {}, const Starts& starts = {},
                           std::optional<std::uint64_t> steps = {}, const Work& work = {});

}  // namespace ghostwalk
