#include "level/separated_grid.hpp"

#include <algorithm>
#include <bitset>
#include <cctype>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "level/separated.hpp"
#include "level/text_rows.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t max_rows = max_side;
constexpr std::size_t max_values = 65535;    ///< Different ones in a grid.
constexpr std::size_t longest_title = 8;     ///< Lines.
constexpr std::size_t sampled_lines = 64;    ///< To find the separator by.
constexpr std::size_t sampled_bytes = 2000;  ///< Of each.

bool is_number(std::string_view text) {
  return parse_whole(text.substr(text.starts_with('-') ? 1 : 0)).has_value();
}

bool is_character(std::string_view text) {
  return text.size() == 1 || (text.size() <= 4 && decode(text).size() == 1);
}

/// "# lvlwidth 21" or "# 28 by 31", but not "#,#,#" or "# . #".
bool may_be_comment(std::string_view line) {
  return trim(line).starts_with('#') && !is_character(trim(line));
}

bool has_blank_odd_columns(std::string_view line) {
  const std::u32string characters = decode(line);
  const std::size_t first = characters.find_first_not_of(U' ');
  for (std::size_t x = first + 1; first != std::u32string::npos && x < characters.size(); x += 2) {
    if (characters[x] != U' ') return false;
  }
  return true;
}

/// Whether a line has at least `least` fields, and all could be cells.
bool is_row_of(std::string_view line, char separator, std::size_t least,
               bool (*is_cell)(std::string_view)) {
  if (line.size() > sampled_bytes) line = line.substr(0, line.rfind(separator, sampled_bytes));
  const std::optional<std::vector<Field>> fields =
      split_fields(line.substr(0, sampled_bytes), separator);
  return fields && fields->size() >= least &&
         std::all_of(fields->begin(), fields->end(),
                     [&](Field field) { return is_cell(field.text); });
}

bool is_value(std::string_view text) {
  const auto is_plain = [](char byte) {
    return byte == '_' || std::isalnum(static_cast<unsigned char>(byte)) != 0;
  };
  return is_character(text) || is_number(text) || std::all_of(text.begin(), text.end(), is_plain);
}

bool has_words(std::string_view line) {
  std::bitset<26> letters;
  for (const char byte : line) {
    if (byte >= 'a' && byte <= 'z') letters.set(static_cast<std::size_t>(byte - 'a'));
  }
  return letters.count() > 3;
}

/// A maze of characters has blanks too, so spaces separate only if no line says otherwise.
bool is_spaced(const std::vector<std::string_view>& lines) {
  std::size_t numeric = 0;      // Lines of numbers.
  std::size_t alternating = 0;  // Lines in which every second column is blank.
  std::vector<std::string_view> others;
  std::size_t widest = 0;
  for (const std::string_view whole : lines) {
    std::string_view line = trim(whole);
    if (line.size() > sampled_bytes) {
      line = line.substr(0, std::min(line.rfind(' ', sampled_bytes), sampled_bytes));
    }
    const bool is_numeric = is_row_of(line, ' ', 3, is_number);
    if (!is_numeric && !has_blank_odd_columns(line)) {
      others.push_back(line);
      continue;
    }
    ++(is_numeric ? numeric : alternating);
    widest = std::max(widest, line.size());
  }

  std::size_t strays = 0;
  std::size_t titles = 0;
  for (const std::string_view line : others) {
    const bool is_title = has_words(line);
    if (numeric > 0 && may_be_comment(line)) continue;
    // Such as the top wall of a maze of characters.
    if (!is_title && line.find(' ') == std::string_view::npos && line.size() + 1 >= widest) {
      return false;
    }
    ++(is_title ? titles : strays);
  }
  return widest >= 5 && (numeric > alternating + strays + titles ||
                         (strays == 0 && numeric + alternating > titles));
}

struct TableRow {
  std::vector<std::uint16_t> cells;  ///< Places among the values. It does not end in a blank.
  std::size_t line = 0;
};

/// Reads rows into places among the different values, of which the blank is the first.
class Table {
 public:
  explicit Table(char separator) : separator_(separator) {}

  std::vector<TableRow> rows;
  std::vector<std::string> values{" "};

  std::optional<Error> add(std::string_view line, std::size_t number, bool is_by_column) {
    if (std::optional<Error> error = check_utf8(line, number)) return error;
    // Before it is split, so that a line of any length takes little memory.
    const auto separators =
        static_cast<std::size_t>(std::count(line.begin(), line.end(), separator_));
    if (separators > 16 * max_rows) return too_many("columns", {number, 1});
    const std::optional<std::vector<Field>> fields = split_fields(line, separator_);
    if (!fields) {
      return Error{ErrorCode::ambiguous,
                   "a quote is not closed on this line. Close it, or add --separator none.",
                   {number, line.rfind('"') + 1}};
    }
    TableRow row{{}, number};
    std::size_t extra_bytes = 0;  // Of the characters so far, past one each.
    for (const Field& field : *fields) {
      if (is_by_column) {
        row.cells.resize(std::max(row.cells.size(), (field.column - 1 - extra_bytes) / 2));
      }
      extra_bytes += field.text.empty() ? 0 : field.text.size() - 1;
      row.cells.push_back(place_of(field.text));
    }
    while (!row.cells.empty() && row.cells.back() == 0) row.cells.pop_back();
    if (row.cells.size() > max_rows) return too_many("columns", {number, fields->back().column});
    if (values.size() > max_values) {
      return Error{ErrorCode::too_large,
                   "the grid has over 65535 different values. Use fewer.",
                   {number, 1}};
    }
    if (!rows.empty() || !row.cells.empty()) rows.push_back(std::move(row));
    return std::nullopt;
  }

 private:
  std::uint16_t place_of(std::string_view text) {
    if (text.empty() || values.size() > max_values) return 0;
    const auto [known, is_new] =
        places_.try_emplace(text, static_cast<std::uint16_t>(values.size()));
    if (is_new) {
      const std::optional<std::uint32_t> whole = parse_whole(text);
      values.emplace_back(whole ? std::to_string(*whole)
                                : std::string{text == "\"\"" ? "\"" : text});
    }
    return known->second;
  }

  char separator_;
  std::unordered_map<std::string_view, std::uint16_t> places_;
};

struct Shape {
  bool is_numeric = false;    ///< Most lines are numbers, so those that start with # are comments.
  bool is_by_column = false;  ///< A cell is in every second column, and may be a blank.
};

std::vector<std::string_view> sample(LineReader lines) {
  std::vector<std::string_view> texts;
  while (const std::optional<std::string_view> line = lines.next()) {
    if (!line->empty()) texts.push_back(*line);
    if (texts.size() == sampled_lines) break;
  }
  return texts;
}

Shape shape_of(const LineReader& lines, char separator) {
  std::size_t numeric = 0;
  std::size_t others = 0;
  std::size_t alternating = 0;
  for (const std::string_view line : sample(lines)) {
    const auto is_number_or_blank = [](std::string_view text) {
      return text.empty() || is_number(text);
    };
    const bool is_numeric = is_row_of(line, separator, 1, is_number_or_blank) &&
                            line.find_first_of("0123456789") != std::string_view::npos;
    numeric += is_numeric ? 1 : 0;
    // A row of walls starts with # too, but holds only characters.
    others += !is_numeric && (!may_be_comment(line) || is_row_of(line, separator, 2, is_character))
                  ? 1U
                  : 0U;
    alternating += is_row_of(line, ' ', 1, is_character) ? 1U : 0U;
  }
  const bool is_numeric = numeric > others;
  return {is_numeric, separator == ' ' && !is_numeric && 2 * alternating > others};
}

/// In a grid of numbers. A row whose first cell is a spreadsheet's error, such as #REF!, is not.
bool is_comment(std::string_view line, char separator) {
  line = trim(line).substr(trim(line).starts_with('"') ? 1 : 0);
  const std::size_t first = line.find(separator);
  const bool is_row = separator != ' ' && first != std::string_view::npos && line.size() > 1 &&
                      line[1] >= 'A' && line[1] <= 'Z' &&
                      is_row_of(line.substr(first + 1), separator, 1, is_number);
  return line.starts_with('#') && !is_row;
}

/// Far quicker than reading them, so that a grid past the limit is refused at once.
std::optional<Error> check_row_count(LineReader lines, char separator) {
  std::size_t rows = 0;
  while (const std::optional<std::string_view> line = lines.next()) {
    const bool is_row =
        line->find_first_not_of(std::string{separator} + " \t\"") != std::string_view::npos &&
        !may_be_comment(*line);
    if (is_row && ++rows > max_rows + 1) return too_many("rows", {lines.line(), 1});
  }
  return std::nullopt;
}

Result<Table> read_table(LineReader lines, char separator, Shape shape) {
  if (std::optional<Error> error = check_row_count(lines, separator)) return *error;
  Table table{separator};
  std::optional<std::size_t> gap;  // An empty line since the last row.
  while (const std::optional<std::string_view> line = lines.next()) {
    if (shape.is_numeric && is_comment(*line, separator)) continue;
    if (line->find_first_not_of(std::string{separator} + " \t\"") == std::string_view::npos) {
      if (!table.rows.empty() && !gap) gap = lines.line();
      continue;
    }
    if (gap) {
      return Error{ErrorCode::ambiguous,
                   "an empty line splits the maze. Delete it, or write _ for a row of open tiles. "
                   "If what is above it is a "
                   "title, add --skip-lines " +
                       std::to_string(lines.line() - 1) + ".",
                   {*gap, 1}};
    }
    if (table.rows.size() > max_rows) return too_many("rows", {lines.line(), 1});
    if (std::optional<Error> error = table.add(*line, lines.line(), shape.is_by_column)) {
      return *error;
    }
  }
  // Some games end a grid of numbers with one more, such as the level's.
  if (shape.is_numeric && table.rows.size() > 2 && table.rows.back().cells.size() == 1 &&
      table.rows.front().cells.size() > 2 && separator == ' ') {
    table.rows.pop_back();
  }
  if (table.rows.size() > max_rows) return too_many("rows", {table.rows.back().line, 1});
  if (table.rows.empty()) {
    return Error{ErrorCode::no_playfield,
                 "there is no maze here. Give a row of cells on each line.",
                 {1, 1}};
  }
  return table;
}

/// A row at the top with a word that the lower half never has, or that counts the columns.
std::optional<Error> find_title(const Table& table, const Legend& legend, std::size_t usual_length,
                                bool must_be_full) {
  std::vector<bool> is_cell(table.values.size());
  for (std::size_t y = table.rows.size() / 2; y < table.rows.size(); ++y) {
    for (const std::uint16_t value : table.rows[y].cells) is_cell[value] = true;
  }
  const auto is_title = [&](const TableRow& row) {
    bool counts_columns = row.cells.size() >= 5 && !is_cell[row.cells.back()];
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
      const std::string& value = table.values[row.cells[x]];
      if (!is_cell[row.cells[x]] && !is_character(value) && !is_number(value) &&
          !legend.names(value)) {
        return true;
      }
      counts_columns = counts_columns &&
                       (x == 0 || value == std::to_string(x) || value == std::to_string(x + 1));
    }
    return counts_columns || (must_be_full && row.cells.size() != usual_length);
  };
  std::size_t rows = 0;
  while (rows < std::min(longest_title, table.rows.size() / 2) && is_title(table.rows[rows])) {
    ++rows;
  }
  if (rows == 0) return std::nullopt;
  return Error{ErrorCode::ambiguous,
               "this looks like a title. Add --skip-lines " +
                   std::to_string(table.rows[rows - 1].line) +
                   " or, if it is a row of tiles, give it as many as the others and name them in "
                   "--walls or --floor. If "
                   "each character is a tile, add --separator none.",
               {table.rows.front().line, 1}};
}

std::optional<Error> check_rows(const Table& table, const Legend& legend, bool is_numeric) {
  std::map<std::size_t, std::size_t> rows_by_length;
  bool has_blanks = false;
  for (const TableRow& row : table.rows) {
    ++rows_by_length[row.cells.size()];
    has_blanks = has_blanks || std::find(row.cells.begin(), row.cells.end(), 0) != row.cells.end();
  }
  const std::size_t usual =
      std::max_element(rows_by_length.rbegin(), rows_by_length.rend(), [](auto a, auto b) {
        return a.second < b.second;
      })->first;
  // Where blanks are cells, a short row has only lost its last ones.
  const bool must_be_full = is_numeric && !has_blanks;
  if (std::optional<Error> error = find_title(table, legend, usual, must_be_full)) return error;
  for (const TableRow& row : table.rows) {
    const bool is_caption = row.cells.size() == 1 && usual > 1 &&
                            !is_character(table.values[row.cells[0]]) &&
                            !legend.names(table.values[row.cells[0]]);
    if (!is_caption && (!must_be_full || row.cells.size() == usual)) continue;
    return Error{ErrorCode::wrong_size,
                 "this line has " + std::to_string(row.cells.size()) + " cells, but most have " +
                     std::to_string(usual) + ". Mend it or delete it.",
                 {row.line, 1}};
  }
  return std::nullopt;
}

Error unknown_values(const Table& table, const Legend& legend, Place place,
                     const std::string& first) {
  std::vector<std::pair<std::string, std::size_t>> counts;
  counts.reserve(table.values.size());
  for (const std::string& value : table.values) {
    counts.emplace_back(value == " " ? "space" : value.substr(0, 20), 0);
  }
  for (const TableRow& row : table.rows) {
    for (const std::uint16_t value : row.cells) ++counts[value].second;
  }
  return {
      ErrorCode::unknown_character,
      "'" + first.substr(0, 20) +
          "' has no meaning in this maze (its values: " + list_counts(std::move(counts)) +
          "). Say which are wall with --walls LIST, or which are open with --floor LIST; or use " +
          legend.summary() + ".",
      place};
}

}  // namespace

std::optional<char> find_separator(LineReader lines, const Legend& legend) {
  const std::vector<std::string_view> texts = sample(lines);
  for (const char separator : {',', ';', '\t'}) {
    if (legend.names(static_cast<char32_t>(separator))) continue;
    std::size_t rows = 0;
    std::size_t others = 0;
    for (const std::string_view line : texts) {
      const bool is_row = is_row_of(trim(line), separator, 2, is_value);
      rows += is_row ? 1 : 0;
      others +=
          is_row || (may_be_comment(line) && line.find(' ') != std::string_view::npos) ? 0U : 1U;
    }
    if (rows > others) return separator;
  }
  return is_spaced(texts) ? std::optional{' '} : std::nullopt;
}

Result<Maze> read_separated_grid(LineReader lines, char separator, const Legend& legend) {
  const Shape shape = shape_of(lines, separator);
  const Result<Table> table = read_table(lines, separator, shape);
  if (!table) return table.error();
  if (std::optional<Error> error = check_rows(*table, legend, shape.is_numeric)) return *error;

  std::size_t indent = max_rows;
  std::size_t end = 0;
  for (const TableRow& row : table->rows) {
    const auto first =
        std::find_if(row.cells.begin(), row.cells.end(), [](auto value) { return value != 0; });
    indent = std::min(indent, static_cast<std::size_t>(first - row.cells.begin()));
    end = std::max(end, row.cells.size());
  }
  std::vector<std::optional<Cell>> meanings;
  meanings.reserve(table->values.size());
  for (const std::string& value : table->values) {
    // Among numbers, a word is more likely a slip than one of "all the others".
    const bool is_stray =
        shape.is_numeric && value.size() > 1 && !is_number(value) && !legend.names(value);
    meanings.push_back(is_stray ? std::nullopt : legend.read(std::string_view{value}));
  }

  Maze maze;
  maze.width = static_cast<int>(end - indent);
  maze.height = static_cast<int>(table->rows.size());
  maze.origin = {table->rows.front().line, indent + 1};
  maze.cells.reserve((end - indent) * table->rows.size());
  for (const TableRow& row : table->rows) {
    maze.row_lengths.push_back(static_cast<int>(row.cells.size() - indent));
    maze.row_lines.push_back(row.line);
    for (std::size_t x = indent; x < end; ++x) {
      const std::uint16_t value = x < row.cells.size() ? row.cells[x] : 0;
      if (!meanings[value] && value != 0) {
        return unknown_values(*table, legend, {row.line, x + 1}, table->values[value]);
      }
      maze.cells.push_back(meanings[value].value_or(Cell::wall));
    }
  }
  return maze;
}

}  // namespace ghostwalk
