#include "bindings/commands.hpp"

#include <chrono>
#include <memory>
#include <sstream>

#include "analysis/parallel.hpp"
#include "bindings/request.hpp"
#include "commands/memory.hpp"
#include "flags.hpp"
#include "model/built_in.hpp"

namespace ghostwalk::bindings {
namespace {

using commands::Job;

/// Passes progress to a package from one thread at a time, and remembers if it has said to stop.
class Listener {
 public:
  explicit Listener(gwb_progress* progress) : progress_(progress) {}

  void begin(const std::string& task) {
    const Lock lock{mutex_};
    task_ = task;
    fraction_ = 0;
    call();
  }

  /// Returns whether the work is cancelled. Work that only asks still lets the package stop it.
  bool tell(std::optional<double> fraction) {
    const Lock lock{mutex_};
    fraction_ = fraction.value_or(fraction_);
    if (fraction == 1.0 || is_due(fraction.has_value())) call();
    return is_cancelled_;
  }

 private:
  void call() { is_cancelled_ = is_cancelled_ || !progress_(task_.c_str(), fraction_); }

  /// A call into another language costs more than much of the work between two of them.
  bool is_due([[maybe_unused]] bool has_news) {
#ifdef __wasi__
    return has_news || ++questions_ % 256 == 0;  // The module has no clock.
#else
    const auto now = std::chrono::steady_clock::now();
    if (now < next_) return false;
    next_ = now + std::chrono::milliseconds{10};
    return true;
#endif
  }

  gwb_progress* progress_;
  Mutex mutex_;
  std::string task_;
  double fraction_ = 0;
  bool is_cancelled_ = false;
#ifdef __wasi__
  unsigned questions_ = 0;
#else
  std::chrono::steady_clock::time_point next_;
#endif
};

/// Drawing throws if its font or its encoder fails.
std::optional<Error> write_file(const commands::OutputFile& file, std::ostream& out) {
#ifdef __cpp_exceptions
  try {
    return file.write(out);
  } catch (const std::runtime_error& error) {
    return Error{ErrorCode::unreadable, error.what()};
  }
#else
  return file.write(out);
#endif
}

void add_outputs(gwb_request& request, const std::shared_ptr<Job>& job, commands::Plan plan) {
  request.outputs["json"] = [job] { return job->json(); };
  request.outputs["text"] = [job] { return job->text({}); };
  request.outputs["status"] = [job] { return std::string{job->has_fault() ? "1" : "0"}; };
  for (const commands::OutputFile& file : job->files) {
    plan.extensions = {file.name};
    request.outputs[file.name] = [job, &file, plan]() -> Result<std::string> {
      std::ostringstream out;
      std::optional<Error> error = job->prepare(plan);
      if (!error) job->on_threads([&] { error = write_file(file, out); });
      if (error) return *error;
      return out.str();
    };
  }
  for (const commands::OutputMap& map : job->maps) {
    const auto output = [&](std::size_t layer) {
      return [job, &map, layer] {
        const render::TileValues values = map.make(layer);
        return std::string(reinterpret_cast<const char*>(values.data()),
                           values.size() * sizeof(double));
      };
    };
    const std::string name = "map:" + map.name;
    if (map.layers() > 0) request.outputs[name] = output(map.main_layer());
    for (std::size_t layer = 0; !map.each.empty() && layer < map.layers(); ++layer) {
      request.outputs[name + ":" + std::to_string(layer)] = output(layer);
    }
  }
}

std::optional<Error> run_command(gwb_request& request, const commands::Command& command,
                                 gwb_progress* progress) {
  const std::shared_ptr<Job> job = command.start();
  const commands::Caller caller = caller_of(progress);
  const bool is_file = request.maze_text || !find_named(request.maze, built_in_levels);
  const commands::Plan plan{.spell = request.spell,
                            .mazes = {request.maze},
                            .maze_words = {maze_word(request.maze)},
                            .is_for_programs = true,
                            .source = is_file ? request.maze : ""};
  std::optional<Error> error = request.set_all(job->options);
  if (!error) error = job->prepare(plan);
  if (error) return error;
  const Work whole = caller.work_on(std::string{command.name});
  if (whole.is_cancelled()) return cancelled();
  if (command.takes_mazes) {
    Result<Level> level = request.level(job->reading());
    if (!level) return level.error();
    job->levels.push_back(*std::move(level));
  }
  job->on_threads([&] { error = job->run(caller); });
  // A search that is stopped may still have an answer, which a caller who cancelled does not want.
  if (whole.is_cancelled()) return cancelled();
  if (!error) add_outputs(request, job, plan);
  return error;
}

}  // namespace

commands::Caller caller_of(gwb_progress* progress) {
  return {as_flag,
          [progress, listener = std::make_shared<Listener>(progress)](const std::string& task) {
            Work work{commands::available_memory()};
            if (progress == nullptr) return work;
            work.progress = [listener](double fraction) { listener->tell(fraction); };
            work.should_stop = [listener] { return listener->tell({}); };
            listener->begin(task);
            return work;
          }};
}

}  // namespace ghostwalk::bindings

bool gwb_request_run(gwb_request* request, const char* command, gwb_progress* progress) {
  using namespace ghostwalk;
  return request->attempt([&]() -> std::optional<Error> {
    if (const commands::Command* const known = commands::find_command(command)) {
      return bindings::run_command(*request, *known, progress);
    }
    if (command != std::string_view{"describe"}) return option_value::is_not(command, "a command");
    request->outputs["json"] = [] { return render::line(bindings::describe_all()); };
    return std::nullopt;
  });
}
