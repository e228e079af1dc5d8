// An array that a package was handed, as JSON. It is known to be the grid, however small or plain.
#include <nlohmann/json.hpp>

#include "read/limits.hpp"
#include "read/readers.hpp"
#include "read/text_grid.hpp"

namespace ghostwalk {

Result<LayeredMap> read_rows(std::string_view text, const ReadOptions& options) {
  using Json = nlohmann::json;
  ValueGrid grid;
  TextValues values;
  std::vector<std::string> drawn;  // Rows that are strings.
  bool is_even = true;
  // Each value is dropped once it is seen, so that a large array needs no tree.
  const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (event == Json::parse_event_t::value && depth == 2) {
      grid.cells.push_back(
          values.index_of(value.is_string() ? value.get<std::string>() : value.dump()));
    } else if (event == Json::parse_event_t::value && value.is_string()) {
      drawn.push_back(value.get<std::string>());
    } else if (event == Json::parse_event_t::array_end && depth == 1) {
      if (++grid.box.height == 1) grid.box.width = std::ssize(grid.cells);
      is_even = is_even && std::ssize(grid.cells) == grid.box.width * grid.box.height;
    }
    is_even = is_even && depth <= 2;
    return event != Json::parse_event_t::value;
  };
  const bool is_json = !Json::parse(text, take, false).is_discarded();
  if (!is_json || !is_even || drawn.empty() == grid.cells.empty() ||
      std::ssize(grid.cells) != grid.box.width * grid.box.height) {
    return Error{
        ErrorCode::wrong_size,
        "give rows of equal length, with a cell or more in each: all lists, or all strings."};
  }
  if (!drawn.empty()) {
    std::vector<TextLine> lines;
    lines.reserve(drawn.size());
    for (const std::string& row : drawn) lines.push_back({row, lines.size() + 1});
    Result<ValueGrid> read = read_exact_rows(lines, options);
    if (!read) return read.error();
    return map_of(*std::move(read), Usual::standard);
  }
  if (std::optional<Error> error = check_size(grid.box)) return *error;
  if (values.is_full()) return too_many_values();
  grid.values = std::move(values.values);
  grid.origin = {1, 1};
  return map_of(std::move(grid), Usual::standard);
}

}  // namespace ghostwalk
