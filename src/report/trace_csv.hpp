// A game as a table, with a row for each frame.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "report/run_report.hpp"

namespace ghostwalk::render {

/// Writes the header at once, and returns what writes a row. It views `names`, which are the
/// ghosts', and any setup, which adds columns for its doors, patience and sight.
std::function<void(const Frame&)> world_trace(std::ostream& out,
                                              const std::vector<std::string>& names,
                                              const Setup* setup = nullptr);

/// Plays the run again and writes as it goes, so that a long game takes no memory.
void write_trace(const RunReport& report, std::ostream& out);

}  // namespace ghostwalk::render
