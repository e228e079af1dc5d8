#include "commands/memory.hpp"

#ifdef __wasi__

std::size_t ghostwalk::commands::available_memory() {
  return std::size_t{1536} << 20U;  // Three quarters of what the module may grow to.
}

#else

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include <sys/resource.h>
#include <unistd.h>

namespace ghostwalk::commands {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kibibyte = 1024;

/// Reads the number after `key`, or with no key, at the start of the file.
std::optional<std::size_t> read_number(const fs::path& path, std::string_view key = "") {
  std::ifstream file{path};
  for (std::string word; !key.empty() && word != key && file >> word;) {
  }
  std::size_t number = 0;
  if (file >> number) return number;
  return std::nullopt;
}

std::size_t left_of(std::size_t limit, std::size_t used) {
  return limit - std::min(limit, used);
}

std::size_t free_on_machine() {
  if (const auto free = read_number("/proc/meminfo", "MemAvailable:")) return *free * kibibyte;
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

/// A container's limit is in its control group (version 2) or in one above that.
std::size_t free_in_control_groups() {
  std::ifstream groups{"/proc/self/cgroup"};
  std::size_t free = SIZE_MAX;
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::")) continue;
    fs::path folder = "/sys/fs/cgroup";
    for (const fs::path& step : fs::path{line.substr(3)}) {
      folder /= step.relative_path();
      const std::optional<std::size_t> limit = read_number(folder / "memory.max");
      if (limit) {
        free = std::min(free,
                        left_of(*limit, read_number(folder / "memory.stat", "anon").value_or(0)));
      }
    }
  }
  return free;
}

std::size_t free_under_limit(decltype(RLIMIT_AS) resource, std::string_view usage_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
  return left_of(limit.rlim_cur,
                 read_number("/proc/self/status", usage_key).value_or(0) * kibibyte);
}

}  // namespace

std::size_t available_memory() {
  return std::min({free_on_machine(), free_in_control_groups(),
                   free_under_limit(RLIMIT_AS, "VmSize:"),
                   free_under_limit(RLIMIT_DATA, "VmData:")});
}

}  // namespace ghostwalk::commands

#endif
