// What `solve` says of a route, or of there being none.
#pragma once

#include <array>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include <ghostwalk/analysis/route.hpp>

#include "model/names.hpp"
#include "report/maps/overlay.hpp"
#include "report/run_report.hpp"

namespace ghostwalk::render {

inline constexpr std::array<Named<Aim>, 3> aim_names{
    {{"clear", Aim::clear}, {"reach", Aim::reach}, {"survive", Aim::survive}}};

struct SolveReport {
  RunReport replay;  ///< Without a route, it stops at the level's start.
  Route route;
  std::vector<Tile> path;  ///< Where he is at the start, and after each frame or turn.
  std::uint32_t effort = 1;
};

/// Returns "Reach 19,11 unseen, in turns".
std::string describe_objective(const Objective& objective);

/// Returns one line, such as "found, in 37 turns".
std::string describe_outcome(const SolveReport& report);

/// Returns what is proved, and what is not, in whole sentences.
std::string explain_route(const SolveReport& report);

inline constexpr Colour route_begins = palette::routes[0];
inline constexpr Colour route_ends = palette::error;

/// Returns the route or its loop, his start, and any tiles that are out of reach.
Overlay route_overlay(const SolveReport& report);

std::string solve_text(const SolveReport& report, const Terminal& terminal);
std::string solve_json(const SolveReport& report);

/// Writes an input for `run`. Without a route, it has no rows.
void write_route_csv(const SolveReport& report, std::ostream& out);

}  // namespace ghostwalk::render
