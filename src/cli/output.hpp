// The files that -o names. One is replaced only by a complete one, and never if it is an input.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace ghostwalk::cli {

using Writer = std::function<void(std::ostream&)>;

class OutputFiles {
 public:
  /// `writers` are by extension, such as ".csv". Throws a Refusal now, before the work is done,
  /// for a file that cannot or must not be written.
  OutputFiles(std::span<const std::string> names, std::span<const std::string> inputs,
              const std::map<std::string, Writer>& writers);

  void write() const;

 private:
  struct File {
    std::string name;
    std::filesystem::path target;  ///< With links followed, so that they stay links.
    Writer writer;
  };
  std::vector<File> files_;
};

}  // namespace ghostwalk::cli
