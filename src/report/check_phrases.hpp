// A check's results in words, which the terminal, the pictures and the page share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/check.hpp"

namespace ghostwalk::render {

/// Returns "1 error and 3 warnings", or "no faults found", and whatever qualifies that.
std::string describe_findings(const CheckReport& report);

/// Returns "escapes on 22 of 300 tiles", or the like.
std::string describe_outcome(const GhostReport& ghost);

/// Returns a finding's message, with its remedies.
std::string describe_finding(const CheckReport& report, const Finding& finding);

/// Returns a command with these options, for the game that the report is of.
std::string command_for(const CheckReport& report, const std::vector<OptionValue>& options,
                        std::string_view command = "check");

/// Returns the fix commands that may mend a group's findings.
std::vector<std::string> fix_commands(const CheckReport& report, const Findings::Group& group);

/// Returns every door, or only those that have no key.
std::vector<Tile> doors_of(const CheckReport& report, bool is_keyless = false);

// These are whole sentences, or empty if there is nothing to say.
std::string describe_worst(const GhostReport& ghost);
std::string describe_way_out(const CheckReport& report, const GhostReport& ghost);
std::string describe_search(const CheckReport& report);
std::string describe_witness(const CheckReport& report);
std::string describe_doors(const CheckReport& report);
std::string describe_unseen_route(const CheckReport& report);

}  // namespace ghostwalk::render
