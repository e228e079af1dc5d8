// A check's findings, by kind. The faults are quick, so they come apart from the hiding spots.
#include "call.hpp"
#include "commands/check.hpp"
#include "report/check_phrases.hpp"

namespace ghostwalk::web {
namespace {

/// Returns what mends a kind of finding, with a mark for each thing that the page can do about it.
std::string advice_on(const Findings::Group& group) {
  const Finding& first = group.listed.front();
  std::string advice =
      std::string{group.kind->fix} + suggest(first.remedies, as_mark) + offer_of_repair(group);
  if (group.kind->severity == Severity::error || first.kind == "not-checked") return advice;
  return advice + " " + as_mark({"ignore", std::string{group.kind->id}});
}

Json group_json(const CheckReport& report, const Findings::Group& group) {
  Json findings = list_of(group.listed, [](const Finding& finding) {
    return Json{{"message", finding.message},
                {"tile", json_of(finding.tile)},
                {"loop", json_of(finding.loop)}};
  });
  for (std::size_t i = 0; group.kind->id == "hiding-spot" && i < findings.size(); ++i) {
    const HidingSpot& spot = report.hideouts[i].sample;
    findings[i]["witness"] = {
        {"player", to_text(spot.place)},
        {"placement", list_of(spot.witness, [](Pose pose) { return to_text(pose); })}};
  }
  return {{"id", group.kind->id},
          {"title", group.kind->title},
          {"severity", name_of(group.kind->severity, severity_names)},
          {"advice", advice_on(group)},
          {"findings", findings},
          {"unlisted", json_of(group.unlisted)}};
}

bool is_of_standing(const Findings::Group& group) {
  return group.kind->id == "hiding-spot" || group.kind->id == "slow-capture";
}

Result<Reply> tell_findings(const CheckReport& report) {
  const bool are_spots = !report.scope.skips_hiding_spots;
  Json groups = Json::array();
  for (const Findings::Group& group : report.findings.groups()) {
    if (group.count > 0 && is_of_standing(group) == are_spots) {
      groups.push_back(group_json(report, group));
    }
  }
  std::string summary = render::describe_search(report);
  for (const Finding& finding : report.findings.of("not-checked").listed) {
    summary += "Not checked: " + finding.message + " ";
  }
  return Reply{render::line({{"summary", summary}, {"groups", groups}})};
}

}  // namespace

std::string offer_of_repair(const Findings::Group& group) {
  for (const Finding& finding : group.listed) {
    if (!finding.mend) continue;
    const auto& [option, value] = finding.mend->empty() ? OptionValue{} : finding.mend->front();
    return " " + as_mark({"fix", value.empty() ? option : value});
  }
  return "";
}

Result<Reply> list_hiding_spots(const Call& call) {
  return check_and_tell(call, {}, tell_findings);
}

Result<Reply> list_faults(const Call& call) {
  return check_and_tell(call, {.skips_hiding_spots = true}, tell_findings);
}

}  // namespace ghostwalk::web
