// What is wrong with a level as it is drawn and set up.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/lone_ghost.hpp"
#include "model/finding_kinds.hpp"
#include "model/level.hpp"
#include "model/names.hpp"
#include "model/scenario.hpp"

namespace ghostwalk {

struct Finding {
  std::string_view id;  ///< Stable, for scripts.
  Severity severity;
  std::string message;  ///< The cause, then any way out that is not an option.
  Tile tile;
  std::vector<OptionValue> witness{};   ///< The options that check its witness, if it has one.
  std::vector<OptionValue> remedies{};  ///< Any one of these options mends it.
  std::vector<Tile> loop{};             ///< The witness's tiles.
};

inline constexpr std::size_t max_findings_of_a_kind = 1000;

/// Returns the options that replay a verdict's witness.
std::vector<OptionValue> options_for(const std::string& ghost, const Verdict& verdict);

/// Finds all but hiding spots and escapes, which take longer.
Result<std::vector<Finding>> find_level_faults(const Level& level, const Scenario& scenario,
                                               const Work& work = {});

}  // namespace ghostwalk
