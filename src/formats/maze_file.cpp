#include "formats/maze_file.hpp"

#include <string>

#include "formats/berkeley.hpp"
#include "formats/moving_ai.hpp"
#include "level/text.hpp"

namespace ghostwalk {

Result<Maze> read_maze(std::string_view content, const std::filesystem::path& name,
                       const ReadOptions& options) {
  const std::string extension = lower_case(name.extension().string());
  if (extension == ".lay") return read_berkeley(content, options);
  if (extension == ".map" || has_moving_ai_header(content, options)) {
    return read_moving_ai(content, options);
  }
  return read_text_grid(content, options);
}

}  // namespace ghostwalk
