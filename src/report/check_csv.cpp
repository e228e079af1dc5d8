#include "report/check_csv.hpp"

#include <fmt/format.h>

#include "analysis/poses.hpp"
#include "report/check_phrases.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

void write_result(const std::string& prefix, Pose place, const StandResult& result,
                  std::ostream& out) {
  std::string fate = result.fate == Fate::never ? "never" : "undecided";
  if (result.fate == Fate::caught) fate = std::to_string(result.frame);
  out << prefix << to_text(place) << ',' << fate << '\n';
}

void write_results(const std::string& prefix, const CheckReport& report, std::ostream& out) {
  if (!report.scope.placement.empty()) {
    write_result(prefix, report.placed_player, report.placed->result, out);
  }
  for (std::size_t i = 0; report.scope.from_the_start && i < report.results.size(); ++i) {
    write_result(prefix, report.places[i], report.results[i], out);
  }
}

void write_verdicts(const std::string& prefix, const GhostReport& ghost, bool says_basis,
                    std::ostream& out) {
  for (const Verdict& verdict : ghost.verdicts) {
    out << fmt::format("{}{},{},{},{}{}\n", prefix, to_text(verdict.player.tile), verdict.escapes,
                       verdict.undecided > 0 ? "" : fmt::format("{}", verdict.worst_chance),
                       verdict.mean_steps ? fmt::format("{}", *verdict.mean_steps) : "",
                       says_basis ? fmt::format(",{}", name_of(verdict.basis)) : "");
  }
}

void write_findings(const std::string& prefix, const CheckReport& report, std::ostream& out) {
  for (const Findings::Group& group : report.findings.groups()) {
    for (const Finding& finding : group.listed) {
      out << fmt::format("{}{},{},{},{},{}\n", prefix, group.kind->id,
                         name_of(group.kind->severity, severity_names), to_text(finding.tile),
                         group.count, text_field(describe_finding(report, finding)));
    }
  }
}

bool is_all_proved(std::span<const CheckReport> reports) {
  for (const CheckReport& report : reports) {
    for (const GhostReport& ghost : report.ghosts) {
      if (ghost.basis != Basis::proved) return false;
    }
  }
  return true;
}

}  // namespace

void write_check_csv(std::span<const CheckReport> reports, std::ostream& out) {
  const CheckScope& request = reports.front().scope;
  const bool is_whole_cast = request.from_the_start || !request.placement.empty();
  const bool has_ghosts = request.is_lone() || request.has_all_ghosts();
  const bool names_ghosts = request.ghosts.size() != 1 || request.has_all_ghosts();
  const bool says_basis = !is_all_proved(reports);
  out << (reports.size() > 1 ? "maze," : "");
  if (is_whole_cast) {
    out << "x,y,facing,caught_frame\n";
  } else if (has_ghosts) {
    out << (names_ghosts ? "ghost," : "") << "x,y,escapes,worst_chance,mean_steps"
        << (says_basis ? ",basis\n" : "\n");
  } else {
    out << "id,severity,x,y,count_of_kind,message\n";
  }

  for (const CheckReport& report : reports) {
    const std::string prefix = reports.size() > 1 ? text_field(report.level->name) + ',' : "";
    if (!is_whole_cast && !has_ghosts) write_findings(prefix, report, out);
    write_results(prefix, report, out);
    for (const GhostReport& ghost : report.ghosts) {
      write_verdicts(names_ghosts ? prefix + ghost.lone.name + ',' : prefix, ghost, says_basis,
                     out);
    }
  }
}

}  // namespace ghostwalk::render
