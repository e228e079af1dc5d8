#include "analysis/findings.hpp"

#include <algorithm>
#include <utility>

namespace ghostwalk {
namespace {

bool is_on_earlier_tile(const Dismissal& a, const Dismissal& b) {
  const auto key = [](const Dismissal& each) {
    return each.tile ? std::pair{each.tile->y, each.tile->x} : std::pair{-1, -1};
  };
  return key(a) < key(b);
}

}  // namespace

Findings::Findings(std::vector<Dismissal> dismissals) : dismissals_(std::move(dismissals)) {
  std::sort(dismissals_.begin(), dismissals_.end(), is_on_earlier_tile);
  for (std::size_t row = 0; row < groups_.size(); ++row)
    groups_.at(row).kind = &finding_kinds.at(row);
}

void Findings::add(Finding finding) {
  Group& group = groups_.at(finding.kind.row());
  if (is_dismissed(finding.kind, finding.tile)) {
    ++group.dismissed;
  } else if (++group.count <= max_findings_of_a_kind) {
    group.listed.push_back(std::move(finding));
  } else {
    group.unlisted.push_back(finding.tile);
  }
}

bool Findings::is_dismissed(Kind kind, Tile tile) const {
  const auto is_covered_by = [&](std::optional<Tile> place) {
    const auto [first, last] = std::equal_range(dismissals_.begin(), dismissals_.end(),
                                                Dismissal{.tile = place}, is_on_earlier_tile);
    return std::any_of(first, last, [&](const Dismissal& each) { return each.covers(kind, tile); });
  };
  return is_covered_by(std::nullopt) || is_covered_by(tile);
}

bool Findings::is_dismissed_everywhere(Kind kind) const {
  return std::count(dismissals_.begin(), dismissals_.end(), Dismissal{kind->id}) > 0;
}

std::vector<Finding> Findings::listed() const {
  std::vector<Finding> all;
  for (const Group& group : groups_)
    all.insert(all.end(), group.listed.begin(), group.listed.end());
  return all;
}

std::size_t Findings::count(Severity least) const {
  std::size_t total = 0;
  for (const Group& group : groups_) total += group.kind->severity >= least ? group.count : 0;
  return total;
}

std::size_t Findings::dismissed() const {
  std::size_t total = 0;
  for (const Group& group : groups_) total += group.dismissed;
  return total;
}

}  // namespace ghostwalk
