#include "cli/input.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "cli/refusal.hpp"
#include "formats/maze_file.hpp"
#include "level/built_in.hpp"
#include "level/text.hpp"

namespace ghostwalk::cli {
namespace {

namespace fs = std::filesystem;

std::string display_name(const std::string& name) {
  return name == "-" ? "standard input" : name;
}

Result<Maze> read_named_maze(const std::string& name, const ReadOptions& options) {
  std::error_code ignored;
  const fs::file_status status = fs::status(name, ignored);
  // A file wins over a built-in level of its name, as that is the one that the user can see.
  if (name != "-" && (!fs::exists(status) || fs::is_directory(status))) {
    if (const auto text = find_named(lower_case(name), built_in_levels)) {
      return read_text_grid(*text);
    }
  }
  if (name != "-" && status.type() == fs::file_type::not_found) {
    return Error{ErrorCode::unreadable,
                 fmt::format("there is no such file. Check the path, or use a built-in level: {}.",
                             list_names(built_in_levels))};
  }
  const std::string way_out =
      fmt::format("The largest maze is {0}x{0} tiles; crop it or scale it down.", max_side);
  return read_maze(read_file(name, max_maze_bytes, way_out), name, options);
}

}  // namespace

std::string read_file(const std::string& name, std::size_t limit, std::string_view way_out) {
  const auto unreadable = [&] {
    return Refusal{display_name(name), fmt::format("{}. Name a file that you can read.",
                                                   std::generic_category().message(errno))};
  };
  const auto too_large = [&] {
    return Refusal{display_name(name),
                   fmt::format("it is over {} bytes. {}", fmt::group_digits(limit), way_out)};
  };
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened{
      name == "-" ? nullptr : std::fopen(name.c_str(), "rb"), close};
  std::FILE* const file = name == "-" ? stdin : opened.get();
  if (file == nullptr) throw unreadable();

  std::string content;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(name, no_size); opened && !no_size) {
    if (size > limit) throw too_large();
    content.reserve(size);
  }
  std::array<char, 1U << 16U> piece{};
  while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file)) {
    if (content.size() + count > limit) throw too_large();
    content.append(piece.data(), count);
  }
  if (std::ferror(file) != 0) throw unreadable();
  return content;
}

std::vector<Level> load_levels(const MazeInputs& inputs) {
  if (std::count(inputs.names.begin(), inputs.names.end(), "-") > 1) {
    throw Refusal{"-", "standard input holds one maze. Name it once."};
  }
  std::vector<Level> levels;
  for (const std::string& name : inputs.names) {
    Maze maze = or_refuse(read_named_maze(name, inputs.reading), display_name(name));
    if (inputs.wrap) maze.wrap = inputs.wrap;
    Playfield playfield = or_refuse(Playfield::find(maze), display_name(name));
    levels.push_back({display_name(name), std::move(maze), std::move(playfield)});
  }
  return levels;
}

}  // namespace ghostwalk::cli
