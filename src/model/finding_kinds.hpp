// Each kind of thing that a check can find, and how a user dismisses some.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/geometry.hpp>

#include "model/names.hpp"

namespace ghostwalk {

enum class Severity : std::uint8_t { warning, error };

inline constexpr std::array<Named<Severity>, 2> severity_names{
    {{"error", Severity::error}, {"warning", Severity::warning}}};

struct FindingKind {
  std::string_view id;  ///< Stable, for scripts.
  Severity severity;
  std::string_view title;  ///< The heading over its findings.
  std::string_view fix;    ///< What mends any one of them, in whole sentences. It may be empty.
};

/// Reports follow this order, so errors come first.
inline constexpr auto finding_kinds = std::to_array<FindingKind>({
    {"start-in-wall", Severity::error, "Starts in walls", "Move the start onto the playfield."},
    {"unreachable-items", Severity::error, "Items out of reach",
     "Open a way in, or take the items away."},
    {"sealed-start", Severity::error, "Sealed starts", "Open a way out, or move the start."},
    {"key-out-of-reach", Severity::error, "Keys out of reach",
     "Move the key to the player's side of its door, or open a way to it."},
    {"unreachable-goal", Severity::error, "Goals out of reach", "Open a way there, or move it."},
    {"one-way-trap", Severity::error, "One-way traps",
     "Give that part a way out, or take away the one-way tile or teleporter that leads in."},
    {"sealed-house", Severity::error, "Sealed houses",
     "Give it a door, -, with the playfield on one side and the house on the other."},
    {"eyes-never-home", Severity::error, "Eaten ghosts that never get home",
     "Send them home by the shortest way, and leave a way home from every tile."},
    {"not-checked", Severity::warning, "Checks left out", ""},
    {"start-in-view", Severity::warning, "Starts in view",
     "Move either start, turn the guard, or put a wall between them."},
    {"no-unseen-route", Severity::warning, "No unseen route",
     "Add cover or another way, or shorten a guard's sight."},
    {"unreachable-waypoint", Severity::warning, "Waypoints out of reach",
     "Move the waypoint, or open a way to it."},
    {"hiding-spot", Severity::warning, "Hiding spots",
     "Give ghosts another way there, or set patience, which sends a hunter to a player who stands "
     "still."},
    {"escapes", Severity::warning, "Escapes from a lone ghost",
     "Open another way there, or give the ghost a whim or a better rule."},
    {"slow-capture", Severity::warning, "Slow captures",
     "Open a more direct way there, or make the ghost a pathfinder."},
    {"teleporter-loop", Severity::warning, "Teleporter loops",
     "Move a pad, or open a junction between the pads."},
    {"short-row", Severity::warning, "Short rows",
     "Finish the row with #, or with _ if it is meant to be open."},
    {"one-sided-tunnel", Severity::warning, "One-sided tunnels",
     "Open the far side to make a tunnel, or close the gap."},
    {"ghosts-merge", Severity::warning, "Ghosts that merge",
     "Let ghosts part, or give them a whim."},
    {"dead-end", Severity::warning, "Dead ends", "Open a second way."},
});

static_assert(std::is_sorted(finding_kinds.begin(), finding_kinds.end(),
                             [](const FindingKind& a, const FindingKind& b) {
                               return a.severity > b.severity;
                             }));

/// Points to a row of the table. An id that has no row does not compile.
class Kind {
 public:
  consteval Kind(const char* id) {
    while (finding_kinds.at(row_).id != id) ++row_;
  }

  [[nodiscard]] constexpr std::size_t row() const { return row_; }
  constexpr const FindingKind* operator->() const { return &finding_kinds.at(row_); }
  friend constexpr bool operator==(Kind, Kind) = default;

 private:
  std::size_t row_ = 0;
};

/// Findings that a user does not want: those of a kind, those on a tile, or those that are both.
struct Dismissal {
  std::string_view id{};  ///< From the table, or empty for any kind.
  std::optional<Tile> tile{};

  [[nodiscard]] bool covers(Kind kind, Tile place) const {
    return (id.empty() || id == kind->id) && tile.value_or(place) == place;
  }

  friend bool operator==(const Dismissal&, const Dismissal&) = default;
};

/// Reads one or more of "dead-end", "3,4" and "dead-end@3,4", with commas between.
Result<std::vector<Dismissal>> parse_dismissals(std::string_view list);

std::string to_text(const Dismissal& dismissal);

}  // namespace ghostwalk
