#include "commands/job.hpp"

#include "analysis/parallel.hpp"
#include "commands/pictures.hpp"

namespace ghostwalk::commands {

std::optional<Error> Plan::insist_on_one_maze(std::string_view reason) const {
  if (mazes.size() <= 1) return std::nullopt;
  return blame(mazes[1], {ErrorCode::bad_argument, std::string{reason} + ". Name just one."});
}

std::optional<Error> Job::prepare(const Plan& plan) {
  for (const std::string& extension : plan.extensions) {
    if (file(extension) == nullptr) continue;
    if (std::optional<Error> error = missing_library(extension)) return error;
  }
  return adopt(plan);
}

void Job::on_threads(const std::function<void()>& work) const {
  threads ? with_threads(*threads, work) : work();
}

const OutputFile* Job::file(std::string_view name) const {
  const auto found = std::find_if(files.begin(), files.end(),
                                  [&](const OutputFile& each) { return each.name == name; });
  return found == files.end() ? nullptr : &*found;
}

}  // namespace ghostwalk::commands
