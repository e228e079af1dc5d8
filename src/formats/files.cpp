#include "formats/files.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include <unistd.h>
#include <zlib.h>

#include "formats/maze_file.hpp"
#include "level/built_in.hpp"

namespace ghostwalk {
namespace {

namespace fs = std::filesystem;

Result<Maze> read_named_maze(const std::string& name, const ReadOptions& options) {
  std::error_code ignored;
  const fs::file_status status = fs::status(name, ignored);
  // A file wins over a built-in level of its name, as that is the one that the user can see.
  if (name != "-" && (!fs::exists(status) || fs::is_directory(status))) {
    if (std::optional<Maze> maze = built_in_maze(name)) return *std::move(maze);
  }
  if (name != "-" && status.type() == fs::file_type::not_found) {
    return Error{ErrorCode::unreadable,
                 "there is no such file. Check the path, or use a built-in level: " +
                     list_names(built_in_levels) + "."};
  }
  const std::string side = std::to_string(max_side);
  const Result<std::string> content =
      read_file(name, max_maze_bytes,
                "The largest maze is " + side + "x" + side + " tiles; crop it or scale it down.");
  if (!content) return content.error();
  const fs::path path{name};
  return read_maze(*content, path.extension() == ".gz" ? path.stem() : path, options);
}

}  // namespace

std::string display_name(const std::string& name) {
  return name == "-" ? "standard input" : name;
}

std::string describe(std::string_view subject, const Error& error) {
  const auto [line, column] = error.place;
  return std::string{subject} +
         (line == 0 ? "" : ":" + std::to_string(line) + ":" + std::to_string(column)) + ": " +
         error.message;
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

Result<Level> load_level(const std::string& name, const ReadOptions& options,
                         std::optional<Wrap> wrap) {
  Result<Maze> maze = read_named_maze(name, options);
  if (!maze) return maze.error();
  if (wrap) maze->wrap = wrap;
  Result<Playfield> playfield = Playfield::find(*maze);
  if (!playfield) return playfield.error();
  return Level{display_name(name), *std::move(maze), *std::move(playfield)};
}

}  // namespace ghostwalk
