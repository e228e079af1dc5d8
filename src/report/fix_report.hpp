// What `fix` says of a repair.
#pragma once

#include <ostream>
#include <string>

#include "analysis/fix/mend.hpp"
#include "report/maps/overlay.hpp"
#include "report/maps/terminal.hpp"

namespace ghostwalk::render {

struct FixReport {
  fixing::Mending mending;
  FixOptions options;
  Spell spell = nullptr;

  /// Returns the mended level.
  [[nodiscard]] const Level& level() const { return *mending.after.level; }
};

std::string fix_text(const FixReport& report, const Terminal& terminal);
std::string fix_json(const FixReport& report);
void write_passages_csv(const FixReport& report, std::ostream& out);

/// Returns "0 errors and 3 hiding spots", with each kind of thing that was to go.
std::string describe_counts(const FixReport& report, const fixing::Checked& checked);

/// Returns "5 passages, proved the fewest".
std::string describe_repair(const Repair& repair);

/// Returns what is proved, and what is not, in whole sentences.
std::string explain_repair(const FixReport& report);

/// Marks a check's faults, and some passages.
Overlay repair_overlay(const fixing::Checked& checked, const std::vector<Passage>& passages);

}  // namespace ghostwalk::render
