// All that `check` finds out about a level.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/analysis.hpp>
#include <ghostwalk/analysis/route.hpp>

#include "analysis/level_faults.hpp"
#include "model/errors.hpp"
#include "model/option_values.hpp"

namespace ghostwalk {

/// Among a scope's ghosts, this adds each kind of hunter in the cast to the usual check.
inline constexpr std::string_view all_ghosts = "all";

/// Which checks to make. By default they are the faults and the hiding spots.
struct CheckScope {
  std::vector<std::string> ghosts{};    ///< These alone, in place of the hiding spots.
  std::optional<PlayerPlace> player{};  ///< One place, instead of every tile.
  Starts starts{};
  bool skips_hiding_spots = false;
  bool from_the_start = false;       ///< The whole cast from the level's start, with no sample.
  std::vector<Pose> placement{};     ///< The whole cast from here, and nothing else.
  std::vector<Dismissal> ignored{};  ///< Besides those of the level file.

  /// A lone ghost's start, with no ghost named, is for all of them.
  [[nodiscard]] bool has_all_ghosts() const;

  /// Returns whether it is about some lone ghosts, and not the cast.
  [[nodiscard]] bool is_lone() const { return !ghosts.empty() && !has_all_ghosts(); }
};

inline constexpr std::uint16_t suggested_whim = 64;

/// What would happen on a ghost's worst tile.
struct WayOut {
  Verdict with_whim;
  Verdict as_pathfinder;
};

struct GhostReport {
  LoneGhost lone;
  std::vector<Verdict> verdicts;  ///< In reading order.
  std::size_t tiles_with_escapes = 0;
  std::uint64_t escapes = 0;
  std::uint64_t undecided = 0;
  Basis basis = Basis::proved;     ///< The weakest of the verdicts'.
  std::vector<Tile> slow_tiles{};  ///< Those where a capture is certain, but slow.

  /// The tile with most escapes, or else the slowest to reach. Its witness is listed in full.
  Verdict worst{};
  std::size_t replayed_steps = 0;  ///< The runtime played that witness this long, uncaught.
  std::optional<WayOut> way_out{};
};

/// A place where the player was never caught.
struct Hideout {
  HidingSpot sample;        ///< It has no placements unless it is a standing place.
  bool from_start = false;  ///< He is never caught there in the level's own game.
};

/// What came of playing some places from the level's start.
struct StartTally {
  std::size_t caught = 0;
  std::size_t never = 0;
  std::size_t undecided = 0;
  std::optional<std::size_t> last{};  ///< The place that fell last.
};

struct CheckReport {
  const Level* level;
  std::shared_ptr<const Scenario> scenario;
  CheckScope scope;
  Opening opening;
  std::uint16_t whim = 0;  ///< For a lone ghost that is not in the cast.

  Spell spell = nullptr;
  std::vector<OptionValue>
      options{};                ///< With these, a witness's own options replay the same game.
  std::string maze_argument{};  ///< The maze, if the front end has a command line to name it on.

  Findings findings{};
  std::uint64_t slow_steps = 0;  ///< A capture that takes more is slow. It is 0 if none was tried.
  std::vector<GhostReport> ghosts{};  ///< As they were named. If all were, the worst is first.
  std::optional<Route> unseen{};      ///< The search for an unseen way to the goal.

  /// If they were looked for: every place that was sampled, with the highest rate first.
  std::optional<std::vector<HidingSpot>> spots{};
  std::vector<Hideout> hideouts{};  ///< Those not dismissed, in the order of their findings.
  std::string why_no_spots{};  ///< Why the cast was not played, as a clause, if that needs saying.

  /// The best hiding spot's witness, or else the requested placement.
  std::optional<Placed> placed{};
  Pose placed_player{};

  std::vector<Pose> places{};  ///< Those that were played from the level's start, in reading order.
  std::vector<StandResult> results{};

  [[nodiscard]] StartTally start_tally() const;

  /// Returns the runs of the whole cast that ended with no answer.
  [[nodiscard]] std::size_t undecided_runs() const;
};

/// Gives the Work of a task, which is named for people.
using WorkOn = std::function<Work(const std::string& task)>;

/// Makes the checks in a report's scope, which must fit its level.
std::optional<Error> fill_in(CheckReport& report, const WorkOn& work_on);

/// Does that for a new report, which is for programs: it cannot spell options. The level must
/// outlive it.
Result<CheckReport> check_level(const Level& level, const Overrides& overrides,
                                const CheckScope& scope, Opening opening, const Work& work = {});

}  // namespace ghostwalk
