#include "commands/info.hpp"

#include "commands/report_job.hpp"
#include "report/json_report.hpp"
#include "report/text_report.hpp"

namespace ghostwalk::commands {
namespace {

Result<InfoReport> info(const Level& level, const InfoRequest& /*request*/, const Caller& caller) {
  return InfoReport{&level, caller.spell};
}

std::string json_of_info(const InfoReport& report) {
  return render::info_json(*report.level, report.spell);
}

std::string text_of_info(const InfoReport& report, const render::Terminal& terminal) {
  return render::info_text(*report.level, terminal, report.spell);
}

struct InfoJob : ReportJob<InfoRequest, InfoReport> {
  InfoJob() : ReportJob{info, json_of_info, text_of_info} {
    files = {picture(".png"), picture(".svg"), json_file()};
    maps = {{"playfield", "1 on each tile of the playfield, and 0 elsewhere",
             [this](std::size_t) { return render::playfield_values(levels.front()); }}};
  }
};

}  // namespace

Options options_of(InfoRequest& request) {
  Options options;
  add_maze_options(options, request);
  return options;
}

std::unique_ptr<Job> info_job() {
  return std::make_unique<InfoJob>();
}

}  // namespace ghostwalk::commands
