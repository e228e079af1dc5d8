#include "read/files.hpp"

#include <utility>

#include "model/built_in.hpp"
#include "model/errors.hpp"
#include "model/text.hpp"
#include "read/disk.hpp"
#include "read/maze_file.hpp"

namespace ghostwalk {
namespace {

Result<std::string> read_maze_file(const std::string& name) {
  return read_file(name, max_maze_bytes, largest_maze_advice);
}

/// Adds the other files that it reads to `others`.
Result<Maze> read_named_maze(const std::string& name, const ReadOptions& options,
                             std::vector<std::string>& others) {
  using disk::Entry;
  const Entry entry = name == "-" ? Entry::other : disk::entry_at(name);
  // A file wins over a built-in level of its name, as that is the one that the user can see.
  if (entry < Entry::file || entry == Entry::folder) {
    if (const std::optional<Maze> maze = built_in_maze(name)) return read_built_in(*maze, options);
  }
  if (entry == Entry::nothing || entry == Entry::broken_link) {
    return Error{ErrorCode::unreadable,
                 "there is no such file. Check the path, or use a built-in level: " +
                     list_names(built_in_levels) + "."};
  }
  const Result<std::string> content = read_maze_file(name);
  if (!content) return content.error();
  Result<Maze> maze =
      read_maze(*content, name, options, [&](const std::string& path) -> Result<std::string> {
        const std::string beside = disk::path_beside(name, path);
        // A pipe or a device might never end.
        if (disk::entry_at(beside) != Entry::file) {
          return Error{ErrorCode::unreadable,
                       "there is no such file. Put it there, as seen from the folder of the file "
                       "that names it."};
        }
        return read_maze_file(others.emplace_back(beside));
      });
  if (maze && !maze->file.empty()) {
    maze->file = disk::normal_path(disk::path_beside(name, maze->file));
  }
  return maze;
}

}  // namespace

std::string display_name(const std::string& name) {
  return name == "-" ? "standard input" : name;
}

Result<std::string> read_file(const std::string& name, std::size_t limit,
                              std::string_view way_out) {
  Result<std::string> content = disk::read(name, limit);
  if (content) return content;
  Error error = content.error();
  if (error.code == ErrorCode::too_large) {
    error.message = "it is over " + std::to_string(limit / 1024) + " KiB. " + std::string{way_out};
  } else if (error.message.empty()) {
    error.message = "this gzip file is damaged or cut short. Copy it again.";
  } else {
    error.message += ". Name a file that you can read.";
  }
  return error;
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
