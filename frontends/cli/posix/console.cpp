#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/invocation.hpp"
#include "cli/system.hpp"

namespace ghostwalk::cli {
namespace {

using namespace std::chrono_literals;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool takes_escapes(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

class ProgressLine {
 public:
  ~ProgressLine() {
    if (is_shown_) print_to_stderr(erase_line);
  }

  void show(std::string_view task, double fraction) {
    const std::lock_guard lock{mutex_};
    const auto now = std::chrono::steady_clock::now();
    if (now < next_) return;
    next_ = now + 100ms;
    is_shown_ = true;
    print_to_stderr(progress_line(task, fraction));
  }

 private:
  bool is_shown_ = false;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + 300ms;
};

}  // namespace

render::Terminal detect_terminal() {
  render::Terminal terminal;
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    terminal.columns = size.ws_col;
  }
  if (takes_escapes(STDOUT_FILENO) && environment("NO_COLOR").empty()) {
    const bool is_direct =
        environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
    terminal.colours = is_direct ? render::Colours::direct : render::Colours::indexed;
  }
  return terminal;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error{errno, std::generic_category(), "standard output"};
  }
}

void print_to_stderr(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void with_progress_line(const std::function<void(const ShowProgress& show)>& work) {
  if (!takes_escapes(STDERR_FILENO)) return work(nullptr);
  ProgressLine line;
  work([&](const std::string& task, double fraction) { line.show(task, fraction); });
}

}  // namespace ghostwalk::cli
