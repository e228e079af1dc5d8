#include "read/disk.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>

#include <unistd.h>
#include <zlib.h>

namespace ghostwalk::disk {

namespace fs = std::filesystem;

Entry entry_at(const std::string& path) {
  std::error_code ignored;
  switch (fs::status(path, ignored).type()) {
    case fs::file_type::not_found:
      return fs::is_symlink(path, ignored) ? Entry::broken_link : Entry::nothing;
    case fs::file_type::none:
      return Entry::unknown;
    case fs::file_type::regular:
      return Entry::file;
    case fs::file_type::directory:
      return Entry::folder;
    default:
      return Entry::other;
  }
}

Result<std::string> read(const std::string& name, std::size_t limit) {
  const auto unreadable = [] {
    return Error{ErrorCode::unreadable, std::generic_category().message(errno)};
  };
  const Error too_large{ErrorCode::too_large, ""};
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file{
      name == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(name.c_str(), "rb"), gzclose};
  if (!file) return unreadable();

  std::string content;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(name, no_size); name != "-" && !no_size) {
    if (size > limit) return too_large;
    content.reserve(size);
  }
  std::array<char, 1U << 16U> piece{};
  while (const std::size_t count = gzfread(piece.data(), 1, piece.size(), file.get())) {
    if (content.size() + count > limit) return too_large;
    content.append(piece.data(), count);
  }
  int fault = Z_OK;
  gzerror(file.get(), &fault);
  if (fault == Z_OK) return content;
  return fault == Z_ERRNO ? unreadable() : Error{ErrorCode::unreadable, ""};
}

std::string path_beside(const std::string& name, const std::string& path) {
  return (name.find('/') == std::string::npos ? "." : fs::path{name}.parent_path()) / path;
}

std::string normal_path(const std::string& path) {
  return fs::path{path}.lexically_normal();
}

}  // namespace ghostwalk::disk
