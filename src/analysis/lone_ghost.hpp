// Takes one ghost out of a level's cast, to analyse it alone.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <ghostwalk/analysis/capture.hpp>

namespace ghostwalk {

/// How the rest of the cast can change what a ghost does alone.
enum class Company : std::uint8_t {
  absent,    ///< It is not one of the cast's hunters.
  harmless,  ///< A proof that it reaches the player holds for the cast too.
  parts,     ///< Others can turn it aside at a junction.
  blocks,    ///< Other solid ghosts can be in its way.
  leads,     ///< Its leader can fall out of step with it.
};

struct LoneGhost {
  std::string name;
  Hunter hunter;
  Setup setup;  ///< The setup to analyse it in.
  Company company = Company::absent;
};

/// Refuses a ghost whose moves depend on more than its rule, such as a guard.
std::optional<Error> check_hunter(const Hunter& hunter, const Rules& rules);

/// Returns "blinky, pinky, ..., frightened, eyes".
std::string list_lone_ghosts();

/// Finds one of those names, as the cast has it if it does. Otherwise it is given `whim`. It
/// refuses what `check_hunter` does.
Result<LoneGhost> find_lone_ghost(std::string_view name, const Setup& setup,
                                  std::uint16_t whim = 0);

}  // namespace ghostwalk
