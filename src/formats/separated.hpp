// The fields of one line of a table that a person or a spreadsheet saved.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace ghostwalk {

struct Field {
  std::string_view text;  ///< Trimmed, and without its quotes. Doubled quotes stay doubled.
  std::size_t column;     ///< Bytes, from 1.
};

/// A space as the separator stands for any run of blanks. Nothing if a quote is left open.
std::optional<std::vector<Field>> split_fields(std::string_view line, char separator);

}  // namespace ghostwalk
