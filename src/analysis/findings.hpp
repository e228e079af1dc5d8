// What a check found, by kind, less what its user dismissed.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/finding_kinds.hpp"

namespace ghostwalk {

struct Finding {
  Kind kind;
  std::string
      message;  ///< The cause, as a sentence that starts in lower case. Its kind has the fix.
  Tile tile;
  std::vector<OptionValue> witness{};   ///< The options that check its witness, if it has one.
  std::vector<OptionValue> remedies{};  ///< Any one of these options mends it.
  std::vector<Tile> loop{};             ///< The witness's tiles.

  /// If new passages may mend it, the options with which the fix command looks for them.
  std::optional<std::vector<OptionValue>> mend{};
};

/// Returns the finding, as one that the fix command may mend.
inline Finding mendable(Finding finding, std::vector<OptionValue> options = {}) {
  finding.mend = std::move(options);
  return finding;
}

/// More than this many of a kind are counted, and not listed.
inline constexpr std::size_t max_findings_of_a_kind = 1000;

class Findings {
 public:
  /// The findings of one kind.
  struct Group {
    const FindingKind* kind = nullptr;
    std::vector<Finding> listed{};
    std::vector<Tile> unlisted{};  ///< Where the rest are, so that a map can mark them all.
    std::size_t count = 0;  ///< Those that were not dismissed, whether or not they are listed.
    std::size_t dismissed = 0;
  };

  Findings() : Findings(std::vector<Dismissal>{}) {}
  explicit Findings(std::vector<Dismissal> dismissals);

  void add(Finding finding);
  [[nodiscard]] bool is_dismissed(Kind kind, Tile tile) const;
  [[nodiscard]] bool is_dismissed_everywhere(Kind kind) const;

  /// Returns a group for each row of `finding_kinds`.
  [[nodiscard]] const auto& groups() const { return groups_; }
  [[nodiscard]] const Group& of(Kind kind) const { return groups_.at(kind.row()); }

  /// Returns the listed findings of every kind, errors first.
  [[nodiscard]] std::vector<Finding> listed() const;

  /// Returns how many have this severity or a worse one.
  [[nodiscard]] std::size_t count(Severity least = Severity::warning) const;
  [[nodiscard]] std::size_t dismissed() const;

 private:
  std::vector<Dismissal> dismissals_;  ///< Sorted by tile.
  std::array<Group, finding_kinds.size()> groups_;
};

}  // namespace ghostwalk
