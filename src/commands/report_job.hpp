// What most commands' jobs have in common.
#pragma once

#include "commands/job.hpp"
#include "commands/pictures.hpp"

namespace ghostwalk::commands {

/// The job of a command that makes a report on each level.
template <class Request, class Report>
class ReportJob : public Job {
 public:
  using Make = Result<Report> (*)(const Level&, const Request&, const Caller&);
  using ToJson = std::string (*)(const Report&);
  using ToText = std::string (*)(const Report&, const render::Terminal&);

  ReportJob(Make make, ToJson to_json, ToText to_text)
      : make_(make), to_json_(to_json), to_text_(to_text) {
    options = options_of(request);
  }

  [[nodiscard]] ReadOptions reading() const override { return request.reading; }

  std::optional<Error> run(const Caller& caller) override {
    if constexpr (requires { refuse(levels.front(), request); }) {
      // Every maze is refused before any is worked on. For just one, the command does that.
      for (std::size_t i = 0; levels.size() > 1 && i < levels.size(); ++i) {
        if (const auto error = refuse(levels[i], request)) return blame(levels[i].name, *error);
      }
    }
    for (const Level& level : levels) {
      Result<Report> report = make_(level, request, caller);
      if (!report) return blame(level.name, report.error());
      reports.push_back(*std::move(report));
    }
    finish();
    return std::nullopt;
  }

  [[nodiscard]] std::string json() const override {
    std::string lines;
    for (const Report& report : reports) lines += to_json_(report);
    return lines;
  }

  [[nodiscard]] std::string text(const render::Terminal& terminal) const override {
    std::string all;
    for (const Report& report : reports)
      all += (all.empty() ? "" : "\n") + to_text_(report, terminal);
    return all;
  }

 protected:
  /// It is called once every report is made.
  virtual void finish() {}

  OutputFile picture(std::string_view extension) {
    return {std::string{extension}, [this, extension](std::ostream& out) {
              return write_picture({extension, out, *this}, reports, request);
            }};
  }

  /// Returns the CSV file of a writer that takes all the reports, or else only the first.
  template <class Write>
  OutputFile csv_file(Write write) {
    return plain_file(".csv", [this, write](std::ostream& out) {
      if constexpr (requires { write(reports, out); }) {
        write(reports, out);
      } else {
        write(reports.front(), out);
      }
    });
  }

  Request request;
  std::vector<Report> reports;

 private:
  Make make_;
  ToJson to_json_;
  ToText to_text_;
};

}  // namespace ghostwalk::commands
