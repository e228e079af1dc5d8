// Refusals, and the files that -o names. One is replaced only by a complete one, and never if it is
// an input.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/system.hpp"
#include "commands/job.hpp"

namespace ghostwalk::cli {

inline void say(const std::string& message) {
  print_to_stderr("ghostwalk: " + message + "\n");
}

/// `subject` is the file or option at fault.
[[noreturn]] inline void refuse(std::string subject, std::string message) {
  refuse(commands::blame(std::move(subject), {ErrorCode::bad_argument, std::move(message)}));
}

/// `file` is at fault, unless the error names an option.
inline void or_refuse(const std::optional<Error>& error, std::string file) {
  if (error) refuse(commands::blame(std::move(file), *error));
}

template <class T>
T or_refuse(Result<T> result, std::string file) {
  if (!result) refuse(commands::blame(std::move(file), result.error()));
  return *std::move(result);
}

/// Returns a file's extension in lower case, such as ".csv".
std::string extension_of(std::string_view path);

std::string folder_of(const std::string& path);

/// Refuses an output that is one of the inputs, under any name.
void refuse_if_among(const std::string& output, std::span<const std::string> inputs);

class OutputFiles {
 public:
  /// A file that cannot be written is refused now. So is one that exists with other content, unless
  /// the user has named it.
  void add(const std::string& name, const commands::Writer& writer, bool is_named = true);

  /// Refuses an output that is among these inputs.
  void protect(std::span<const std::string> inputs) const;

  void write() const;

 private:
  struct File {
    std::string name;
    std::string target;  ///< Links are followed, so that they stay links.
    commands::Writer writer;
  };
  std::vector<File> files_;
};

}  // namespace ghostwalk::cli
