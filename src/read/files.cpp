#include "read/files.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include <unistd.h>
#include <zlib.h>

#include "model/built_in.hpp"
#include "model/errors.hpp"
#include "model/text.hpp"
#include "read/maze_file.hpp"

namespace ghostwalk {
namespace {

namespace fs = std::filesystem;

Result<std::string> read_maze_file(const std::string& name) {
  return read_file(name, max_maze_bytes, largest_maze_advice);
}

/// Adds the other files that it reads to `others`.
Result<Maze> read_named_maze(const std::string& name, const ReadOptions& options,
                             std::vector<std::string>& others) {
  std::error_code ignored;
  const fs::file_status status = fs::status(name, ignored);
  // A file wins over a built-in level of its name, as that is the one that the user can see.
  if (name != "-" && (!fs::exists(status) || fs::is_directory(status))) {
    if (const std::optional<Maze> maze = built_in_maze(name)) return read_built_in(*maze, options);
  }
  if (name != "-" && status.type() == fs::file_type::not_found) {
    return Error{ErrorCode::unreadable,
                 "there is no such file. Check the path, or use a built-in level: " +
                     list_names(built_in_levels) + "."};
  }
  const Result<std::string> content = read_maze_file(name);
  if (!content) return content.error();
  const auto beside = [&](const std::string& path) {
    return ((name.find('/') == std::string::npos ? "." : fs::path{name}.parent_path()) / path)
        .string();
  };
  Result<Maze> maze =
      read_maze(*content, name, options, [&](const std::string& path) -> Result<std::string> {
        // A pipe or a device might never end.
        if (!fs::is_regular_file(beside(path), ignored)) {
          return Error{ErrorCode::unreadable,
                       "there is no such file. Put it there, as seen from the folder of the file "
                       "that names it."};
        }
        return read_maze_file(others.emplace_back(beside(path)));
      });
  if (maze && !maze->file.empty()) {
    maze->file = fs::path{beside(maze->file)}.lexically_normal().string();
  }
  return maze;
}

}  // namespace

std::string display_name(const std::string& name) {
  return name == "-" ? "standard input" : name;
}

Result<std::string> read_file(const std::string& name, std::size_t limit,
                              std::string_view way_out) {
  const auto unreadable = [] {
    return Error{ErrorCode::unreadable,
                 std::generic_category().message(errno) + ". Name a file that you can read."};
  };
  const Error too_large{ErrorCode::too_large, "it is over " + std::to_string(limit / 1024) +
                                                  " KiB. " + std::string{way_out}};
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
  if (fault == Z_ERRNO) return unreadable();
  if (fault == Z_OK) return content;
  return Error{ErrorCode::unreadable, "this gzip file is damaged or cut short. Copy it again."};
}

Result<Level> load_level(const std::string& name, const ReadOptions& options) {
  std::vector<std::string> others;
  Result<Maze> maze = read_named_maze(name, options, others);
  if (!maze) return maze.error();
  const std::string file = maze->file;
  Result<Level> level = make_level(display_name(name), *std::move(maze));
  if (!level && !file.empty() && level.error().place.line > 0) {
    return caused_by(file, level.error());
  }
  if (level) level->other_files = std::move(others);
  return level;
}

}  // namespace ghostwalk
