#include "read/cells.hpp"

#include <algorithm>
#include <utility>

#include "model/text.hpp"
#include "read/separated.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t sampled_lines = 64;
constexpr std::size_t sampled_bytes = 2000;  ///< Of each.

std::size_t length_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
}

bool is_number(std::string_view text) {
  return !text.empty() && is_digit(text[text.size() > 1 && text[0] == '-' ? 1 : 0]) &&
         value_of_text(text).number;
}

/// Returns whether every second column is blank, as in "# . #".
bool is_spaced_out(std::string_view line) {
  const std::u32string characters = decode(trim(line.substr(0, sampled_bytes)));
  for (std::size_t x = 1; x + 1 < characters.size(); x += 2) {
    if (characters[x] != U' ') return false;
  }
  return characters.size() >= 5 && (characters.size() % 2 == 1 || line.size() > sampled_bytes);
}

/// Returns whether the line is several cells with that separator between.
bool is_row_of(std::string_view line, char separator) {
  if (line.size() > sampled_bytes) {
    line = line.substr(0, line.rfind(separator, sampled_bytes)).substr(0, sampled_bytes);
  }
  const std::vector<Field> fields =
      split_fields(trim(line), separator).value_or(std::vector<Field>{});
  // Mazes of characters have blanks and bars too, so those part only numbers.
  const bool is_weak = separator == ' ' || separator == '|';
  const auto is_cell = [&](Field field) {
    const std::string_view text = without_quotes(field.text);
    const auto is_plain = [](char byte) {
      return is_letter(byte) || is_digit(byte) || byte == '_';
    };
    return is_number(text) ||
           (!is_weak && (length_of(text) == 1 || std::all_of(text.begin(), text.end(), is_plain)));
  };
  return fields.size() >= (is_weak ? 3 : 2) && std::all_of(fields.begin(), fields.end(), is_cell);
}

char find_separator(std::span<const TextLine> lines, const ReadOptions& options) {
  const std::span<const TextLine> sample = lines.first(std::min(lines.size(), sampled_lines));
  std::size_t widest = 0;
  const auto is_common = [&](auto fits) {
    std::size_t fitting = 0;
    std::size_t others = 0;
    for (const TextLine& line : sample) {
      const std::string_view text = trim(line.text);
      const bool is_comment = text.starts_with("# ") && text.size() > 3 && is_letter(text[3]);
      const bool is_fit = fits(line.text);
      if (is_fit) widest = std::max(widest, text.size());
      if (is_fit || (!is_comment && !text.empty())) ++(is_fit ? fitting : others);
    }
    return fitting > others;
  };
  for (const char separator : {',', ';', '\t', '|'}) {
    const bool is_listed =
        options.walls && options.walls->values.contains(value_of_text({&separator, 1}));
    if (!is_listed &&
        is_common([&](std::string_view line) { return is_row_of(line, separator); })) {
      return separator;
    }
  }
  widest = 0;
  if (!is_common(
          [](std::string_view line) { return is_row_of(line, ' ') || is_spaced_out(line); })) {
    return '\0';
  }
  const auto is_solid_wall = [&](const TextLine& line) {
    const std::string_view text = trim(line.text);
    return text.size() + 1 >= widest && text.find(' ') == std::string_view::npos &&
           text[1] == text[2];
  };
  return std::any_of(sample.begin(), sample.end(), is_solid_wall) ? '\0' : ' ';
}

void split_characters(CellRow& row, TextValues& values) {
  const std::string_view text = row.line.text;
  row.cells.resize(length_of(text));
  std::size_t start = 0;
  for (ValueIndex& cell : row.cells) {
    std::size_t end = start + 1;
    if (cell = values.index_of_known(text[start]); cell == 0) {
      while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
      cell = values.index_of(text.substr(start, end - start));
    }
    start = end;
  }
}

/// If `is_by_column`, each cell is in every second column, and may be a blank.
void split_separated(CellRow& row, std::string_view text, char separator, bool is_by_column,
                     TextValues& values) {
  std::size_t extra_bytes = 0;  // Of the characters so far, past one each.
  // A line with a quote left open is one cell, which no grid has.
  for (const Field& field : split_fields(text, separator).value_or(std::vector{Field{text, 1}})) {
    if (is_by_column) {
      row.cells.resize(std::max(row.cells.size(), (field.column - 1 - extra_bytes) / 2));
    }
    extra_bytes += field.text.empty() ? 0 : field.text.size() - 1;
    row.cells.push_back(values.index_of(field.text == "\"\"" ? "\"" : without_quotes(field.text)));
  }
}

/// A field takes many times the memory of a cell, so a flat list is not split all at once.
void split_in_pieces(CellRow& row, char separator, bool is_by_column, TextValues& values) {
  constexpr std::size_t piece_bytes = std::size_t{1} << 20U;
  std::string_view rest = row.line.text;
  for (std::size_t end = 0; (end = rest.find(separator, piece_bytes)) != std::string_view::npos;
       rest.remove_prefix(end + 1)) {
    split_separated(row, rest.substr(0, end), separator, false, values);
  }
  split_separated(row, rest, separator, is_by_column, values);
}

void trim_end(CellRow& row, std::span<const Value> values) {
  row.full_length = row.cells.size();
  while (!row.cells.empty() && (row.cells.back() == 0 || values[row.cells.back()].text == "\t")) {
    row.cells.pop_back();
  }
}

}  // namespace

Result<CellRows> split_cells(std::span<const TextLine> lines, const ReadOptions& options) {
  CellRows split{options.separator ? *options.separator : find_separator(lines, options)};
  const std::span<const TextLine> sample = lines.first(std::min(lines.size(), sampled_lines));
  const auto spaced = std::count_if(sample.begin(), sample.end(), [](const TextLine& line) {
    return is_spaced_out(line.text) && !is_row_of(line.text, ' ');
  });
  const bool is_by_column = split.separator == ' ' && 2 * spaced > std::ssize(sample);
  // A table on one line is a flat list. Any other has room for a margin of blanks.
  const std::size_t longest =
      split.separator != '\0' && lines.size() == 1 ? max_cells : std::size_t{16} * max_side;
  TextValues values;
  std::size_t cells = 0;
  for (const TextLine& line : lines) {
    if (std::optional<Error> error = check_utf8(line.text, line.number)) return *error;
    const std::size_t length = split.separator == '\0'
                                   ? length_of(line.text)
                                   : static_cast<std::size_t>(std::count(
                                         line.text.begin(), line.text.end(), split.separator));
    if (length > longest) return too_many("columns", {line.number, max_side + 1});
    CellRow& row = split.rows.emplace_back(CellRow{line});
    if (split.separator == '\0') {
      split_characters(row, values);
    } else {
      split_in_pieces(row, split.separator, is_by_column, values);
    }
    trim_end(row, values.values);
    if (values.is_full()) return too_many_values();
    cells += row.cells.size();
    if (cells > max_cells + longest) {
      return too_many(row.cells.size() > max_side ? "columns" : "rows", {line.number, 1});
    }
  }
  split.values = std::move(values.values);
  return split;
}

}  // namespace ghostwalk
