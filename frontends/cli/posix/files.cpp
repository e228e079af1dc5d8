#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/posix/program.hpp"
#include "cli/system.hpp"

namespace ghostwalk::cli {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> current_draft = nullptr;

extern "C" void remove_draft_and_end(int signal) {
  if (const char* const path = current_draft) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// A file beside the target, which is removed unless it takes the target's place.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : target_(target),
        path_(target.parent_path() /
              fmt::format(".ghostwalk-{:08x}.part", std::random_device{}())) {
    current_draft = path_.c_str();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
    current_draft = nullptr;
  }

  void publish(const std::function<void(std::ostream&)>& writer) const {
    std::ofstream out{path_, std::ios::binary};
    if (out && fs::exists(target_)) fs::permissions(path_, fs::status(target_).permissions());
    writer(out);
    out.close();
    if (!out) throw std::system_error{errno, std::generic_category()};
    fs::rename(path_, target_);
  }

 private:
  fs::path target_;
  fs::path path_;
};

}  // namespace

void remove_drafts_on_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    // A signal that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, remove_draft_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

Result<std::string> real_path(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  if (error) return Error{ErrorCode::bad_argument, error.message()};
  return real.string();
}

std::string relative_path(const std::string& path, const std::string& folder) {
  return fs::proximate(fs::absolute(path), fs::absolute(folder));
}

bool is_same_file(const std::string& output, const std::string& input) {
  struct stat written {};
  struct stat read {};
  return stat(output.c_str(), &written) == 0 &&
         (input == "-" ? fstat(STDIN_FILENO, &read) : stat(input.c_str(), &read)) == 0 &&
         written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

bool is_writable(const std::string& path) {
  return access(path.c_str(), W_OK) == 0;
}

bool is_empty_folder(const std::string& path) {
  return fs::is_directory(path) && fs::is_empty(path);
}

std::optional<Error> make_folder(const std::string& path, bool with_parents) {
  std::error_code error;
  with_parents ? fs::create_directories(path, error) : fs::create_directory(path, error);
  if (error) return Error{ErrorCode::bad_argument, error.message()};
  return std::nullopt;
}

std::optional<Error> replace_file(const std::string& target,
                                  const std::function<void(std::ostream&)>& write) {
  try {
    Draft{target}.publish(write);
  } catch (const std::system_error& error) {
    return Error{ErrorCode::bad_argument, error.code().message()};
  }
  return std::nullopt;
}

}  // namespace ghostwalk::cli
