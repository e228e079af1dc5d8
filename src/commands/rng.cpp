#include "commands/rng.hpp"

#include "report/json_report.hpp"

namespace ghostwalk::commands {
namespace {

class RngJob : public Job {
 public:
  RngJob() {
    options = {rom_option("Count from your own ROM", request_.rom_chips),
               seed_option(request_.seed)};
    files = {plain_file(".csv", [this](std::ostream& out) { out << render::rng_csv(report_); }),
             json_file()};
  }

  [[nodiscard]] ReadOptions reading() const override { return {}; }

  std::optional<Error> run(const Caller& /*caller*/) override {
    Result<render::RngReport> report = rng(request_);
    if (!report) return report.error();
    report_ = *std::move(report);
    return std::nullopt;
  }

  [[nodiscard]] std::string json() const override { return render::rng_json(report_); }

  [[nodiscard]] std::string text(const render::Terminal& /*terminal*/) const override {
    return render::rng_text(report_);
  }

 private:
  RngRequest request_;
  render::RngReport report_;
};

}  // namespace

Result<render::RngReport> rng(const RngRequest& request) {
  if (request.rom_chips.empty()) return render::RngReport{};
  Result<Rom> rom = read_rom(request.rom_chips);
  if (rom) return render::RngReport{*std::move(rom)};
  Error error = rom.error();
  error.option = "rom";
  return error;
}

std::unique_ptr<Job> rng_job() {
  return std::make_unique<RngJob>();
}

}  // namespace ghostwalk::commands
