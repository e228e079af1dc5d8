#include "read/blocks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "model/text.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t smallest_level = 3;  ///< Rows, where a text has several.
constexpr std::size_t sampled_rows = 128;

/// Returns whether the row is mostly one value, as a frame is.
bool is_even(const CellRow& row) {
  if (row.cells.empty()) return false;
  const ValueIndex middle = row.cells[row.cells.size() * 3 / 4];
  return middle != 0 &&
         4 * std::count(row.cells.begin(), row.cells.end(), middle) >= 3 * std::ssize(row.cells);
}

/// Returns the length of the rows that have most of the cells.
std::size_t usual_length(std::span<const CellRow> rows) {
  std::map<std::size_t, std::size_t> weights;
  for (const CellRow& row : rows) {
    // A title may be as long as the rows together, so a length counts in full only if it recurs.
    std::size_t& weight = weights[row.cells.size()];
    const bool counts = weight > 0 || is_even(row);
    weight += (counts ? row.cells.size() : 0) + (weight == 0 && !row.cells.empty() ? 1 : 0);
  }
  return std::max_element(weights.rbegin(), weights.rend(),
                          [](auto a, auto b) { return a.second < b.second; })
      ->first;
}

class BlockFinder {
 public:
  BlockFinder(const CellRows& split, const ReadOptions& options)
      : split_(split),
        options_(options),
        is_table_(split.separator != '\0'),
        width_(usual_length(split.rows)),
        rows_with_(split.values.size()) {
    std::size_t numbers = 0;
    std::size_t others = 0;
    for (const CellRow& row : split.rows) {
      if (row.cells.size() != width_) continue;
      std::vector<unsigned> is_seen(rows_with_.size());
      const bool is_sampled = ++full_rows_ <= sampled_rows;
      for (const ValueIndex value : row.cells) is_seen[value] = 1;
      for (std::size_t value = 0; value < is_seen.size(); ++value) {
        rows_with_[value] += is_seen[value];
      }
      for (std::size_t x = 0; is_sampled && x < row.cells.size(); ++x) {
        if (row.cells[x] != 0) ++(split.values[row.cells[x]].number ? numbers : others);
      }
    }
    out_.is_numeric = is_table_ && numbers > others;
  }

  Result<Blocks> run() && {
    if (width_ == 0) {
      return Error{ErrorCode::no_playfield,
                   "there is no maze here. Draw one with # for walls and . for open tiles.",
                   {split_.rows[0].line.number, 1}};
    }
    std::vector<Piece> pieces = cut();
    if (pieces.empty()) {
      return Error{ErrorCode::no_playfield,
                   "there is no maze here, only words. Give a row of cells on each line.",
                   {split_.rows[0].line.number, 1}};
    }
    const bool is_double_spaced = pieces.size() >= smallest_level &&
                                  std::all_of(pieces.begin(), pieces.end(), [](const Piece& each) {
                                    return each.block.rows.size() == 1;
                                  });
    for (Piece& piece : pieces) {
      if (out_.grids.empty() || are_two_levels(out_.grids.back(), piece)) {
        out_.grids.push_back(std::move(piece.block));
      } else if (!piece.follows_words &&
                 (is_double_spaced || is_one_table(out_.grids.back(), piece.block, pieces))) {
        out_.grids.back().rows.insert(out_.grids.back().rows.end(), piece.block.rows.begin(),
                                      piece.block.rows.end());
      } else {
        return splits_the_maze(out_.grids.back(), piece, pieces);
      }
    }
    for (Block& block : out_.grids) trim_headings(block);
    return std::move(out_);
  }

 private:
  /// Rows with nothing between them.
  struct Piece {
    Block block;
    bool follows_words = false;
  };

  /// Returns whether a value of the row has no meaning, and is in no other row of full length.
  [[nodiscard]] bool is_stranger(ValueIndex index, const CellRow& row) const {
    const Value& value = split_.values[index];
    const bool is_listed =
        options_.walls && options_.walls->values.contains(value) && !value.number;
    return index != 0 && !is_listed &&
           rows_with_[index] <= (row.cells.size() == width_ ? 1U : 0U) &&
           (!value.usual || out_.is_numeric);
  }

  /// A comment may stand between the rows.
  [[nodiscard]] bool is_comment(const CellRow& row) const {
    const std::string_view text =
        trim(row.line.text).substr(trim(row.line.text).starts_with('"') ? 1 : 0);
    if (row.cells.empty() || split_.rows.size() < 2) return false;
    // A spreadsheet's #REF! is a cell.
    const bool is_row = row.cells.size() == width_ && text.size() > 1 && is_letter(text[1]) &&
                        split_.values[row.cells.back()].number;
    if (out_.is_numeric && text.starts_with('#')) return !is_row;
    // A spreadsheet leaves such a line for an empty row.
    const bool is_leftover =
        row.cells.size() != width_ && text.find_first_not_of(",; \t") == std::string_view::npos;
    const auto is_mark = [&](ValueIndex value) { return value != 0; };
    const ValueIndex first = *std::find_if(row.cells.begin(), row.cells.end(), is_mark);
    return (is_leftover || text.starts_with("//") || text.starts_with("```") ||
            (text.starts_with(';') && (!is_table_ || text.find(';', 1) == std::string_view::npos) &&
             split_.separator != ';')) &&
           is_stranger(first, row);
  }

  /// What a row has that the grid's other rows do not.
  struct Strangers {
    std::set<ValueIndex> letters{};  ///< Or words.
    bool are_most = false;           ///< They are at least half of the cells that are not blank.
    bool has_word = false;
    bool has_digit = false;
  };

  [[nodiscard]] Strangers strangers_in(const CellRow& row) const {
    Strangers found;
    std::size_t marks = 0;
    std::size_t count = 0;
    for (const ValueIndex index :
         std::span{row.cells}.first(std::min<std::size_t>(row.cells.size(), 256))) {
      marks += index != 0 ? 1U : 0U;
      if (!is_stranger(index, row)) continue;
      const Value& value = split_.values[index];
      ++count;
      found.has_digit = found.has_digit || value.number;
      if (value.number) continue;
      if (is_letter(value.text[0]) || value.text.size() > 1) found.letters.insert(index);
      found.has_word = found.has_word || decode(value.text.substr(0, 8)).size() > 1;
    }
    found.are_most = 2 * count >= marks && count > 0;
    return found;
  }

  [[nodiscard]] bool is_words(const CellRow& row, bool is_first, bool is_last) const {
    const bool is_full = row.cells.size() == width_;
    if (split_.rows.size() < 2 || (is_full && !is_first && !is_last)) return false;
    const auto [letters, are_most, has_word, has_digit] = strangers_in(row);
    if (is_full) return are_most && (is_table_ ? has_word : letters.size() >= 4);
    const bool is_label = 2 * row.cells.size() <= width_ && (has_digit || !letters.empty());
    return has_word || letters.size() >= 4 || (are_most && (letters.size() >= 2 || is_label)) ||
           is_note(row, is_first, is_last);
  }

  /// Tells a size above a grid, a number below it, or a lone # by either, from a row that is cut
  /// short.
  [[nodiscard]] bool is_note(const CellRow& row, bool is_first, bool is_last) const {
    const std::string_view text = trim(row.line.text);
    if (full_rows_ < 2 || row.cells.size() > width_ || (!is_table_ && row.full_length == width_)) {
      return false;
    }
    const bool is_lone_mark = text == "#" && row.full_length <= 2 && row.cells.size() == 1;
    if (is_lone_mark || (text.starts_with("# ") && (is_letter(text[2]) || is_digit(text[2])) &&
                         is_first && 2 * row.cells.size() < width_)) {
      return (is_first || is_last) && width_ > 2;
    }
    const bool is_figures =
        text.find_first_not_of("0123456789 \t,;x\"") == std::string_view::npos &&
        text.find_first_of("123456789") != std::string_view::npos;
    if (is_last) return is_figures && row.cells.size() == 1 && split_.separator == ' ';
    const bool is_size =
        is_table_ ? row.cells.size() <= 2
                  : text.size() <= 9 &&
                        (text.size() <= 3 || text.find_first_of(" ,x") != std::string_view::npos);
    return is_first && is_figures && is_size;
  }

  /// Returns whether the first row rules off a title, or carries on one that is a # comment.
  [[nodiscard]] bool is_part_of_heading(std::span<const CellRow> rows,
                                        std::string_view title) const {
    const std::string_view text = trim(rows[0].line.text);
    const bool is_rule = text.find_first_not_of(text.substr(0, 1)) == std::string_view::npos &&
                         text.find_first_of("-=#*~") == 0;
    if (rows[0].cells.size() == width_) {
      return is_rule && text[0] != '#' && text.size() == title.size();
    }
    if (title.empty()) {
      return is_rule && rows.size() > 1 && is_words(rows[1], true, false);
    }
    return (is_rule && text[0] != '#') ||
           (title.starts_with('#') &&
            (text == "#" || text.starts_with("# ") || (is_rule && 2 * full_rows_ > rows.size())));
  }

  std::vector<Piece> cut() {
    std::vector<Piece> pieces;
    std::string_view title;
    std::size_t last_line = 0;
    bool is_open = false;  // The last piece may yet get more rows.
    const std::span<const CellRow> rows{split_.rows};
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const CellRow& row = rows[i];
      if (std::exchange(last_line, row.line.number) + 1 < row.line.number) is_open = false;
      const bool is_last = i + 1 == rows.size() || rows[i + 1].cells.empty() ||
                           rows[i + 1].line.number > last_line + 1;
      const std::string_view text = trim(row.line.text);
      const bool is_heading = !is_open && is_part_of_heading(rows.subspan(i), title);
      if (row.cells.empty()) {
        // Blanks right across a maze of characters are a row of open tiles.
        is_open = is_open && !is_table_ && row.full_length >= width_;
        if (is_open) pieces.back().block.rows.push_back(&row);
      } else if (is_comment(row) || is_heading) {
        out_.prose.push_back(&row);
      } else if (is_words(row, !is_open, is_last)) {
        out_.prose.push_back(&row);
        title = text;
        is_open = false;
      } else {
        if (!is_open) pieces.push_back({{{}, std::string{title.substr(0, 200)}}, !title.empty()});
        pieces.back().block.rows.push_back(&row);
        title = {};
        is_open = true;
      }
    }
    for (Piece& piece : pieces) {
      while (piece.block.rows.back()->cells.empty()) piece.block.rows.pop_back();
    }
    return pieces;
  }

  [[nodiscard]] bool are_two_levels(const Block& above, const Piece& below) const {
    if (std::min(above.rows.size(), below.block.rows.size()) < smallest_level) return false;
    const bool is_closed = is_even(*above.rows.back()) && is_even(*below.block.rows.front());
    return options_.map || is_closed || (below.follows_words && !is_even(*above.rows.front()));
  }

  /// An empty row means nothing in a table with no empty cells, unless it parts it into equals.
  [[nodiscard]] bool is_one_table(const Block& above, const Block& below,
                                  std::span<const Piece> pieces) const {
    const auto has_blank_cell = [](const CellRow* row) {
      const auto first = std::find_if(row->cells.begin(), row->cells.end(),
                                      [](ValueIndex value) { return value != 0; });
      return std::find(first, row->cells.end(), 0) != row->cells.end();
    };
    const auto is_as_high = [&](const Piece& piece) {
      return piece.block.rows.size() == below.rows.size() || piece.block.rows.empty();
    };
    const bool are_equals = above.rows.size() == below.rows.size() && above.rows.size() >= 5 &&
                            std::all_of(pieces.begin(), pieces.end(), is_as_high);
    const bool has_frame =
        is_even(*above.rows.front()) || (above.rows.size() > 1 && is_even(*above.rows[1]));
    return is_table_ && !has_blank_cell(above.rows.back()) &&
           std::none_of(below.rows.begin(), below.rows.end(), has_blank_cell) &&
           (has_frame || !are_equals);
  }

  static Error splits_the_maze(const Block& above, const Piece& below,
                               std::span<const Piece> pieces) {
    const Block& longest =
        std::max_element(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) {
          return a.block.rows.size() < b.block.rows.size();
        })->block;
    Error error{
        ErrorCode::ambiguous,
        below.follows_words
            ? "a line of words splits the maze. Delete it or, if it is a row of tiles, make it as "
              "long as the others."
            : "an empty line splits the maze. Delete it, or write _ for a row of open tiles.",
        {above.rows.back()->line.number + 1, 1}};
    if (std::min(above.rows.size(), below.block.rows.size()) >= smallest_level) {
      error.message += " If these are several levels, choose one.";
      error.remedies.push_back({"map", "1"});
    } else if (above.rows.size() < longest.rows.size()) {
      error.message += " If what is above it is a title, skip that.";
      error.remedies.push_back({"skip-lines", std::to_string(longest.rows[0]->line.number - 1)});
    }
    return error;
  }

  /// Returns whether the cells count up, as 1, 2, 3 or A, B, C do, or are all different words.
  [[nodiscard]] bool are_headings(std::span<const ValueIndex> cells) const {
    bool counts_up = cells.size() >= 3;
    bool are_words =
        counts_up && std::set<ValueIndex>{cells.begin(), cells.end()}.size() == cells.size();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Value& value = split_.values[cells[i]];
      const Value& before = split_.values[cells[i > 0 ? i - 1 : 0]];
      const bool is_next = value.number
                               ? before.number == *value.number - 1
                               : before.text[0] + 1 == value.text[0] || value.text.size() > 1;
      counts_up = counts_up && (i == 0 ? value.number.value_or(0) <= 2 : is_next);
      are_words = are_words && !value.number && (value.text.size() > 1 || is_letter(value.text[0]));
    }
    return are_words || (counts_up && split_.values[cells.back()].number);
  }

  /// Leaves out a table's header row and its index column, and any margin of blanks.
  void trim_headings(Block& block) {
    const auto margin = [&] {
      std::size_t least = SIZE_MAX;
      for (const CellRow* row : block.rows) {
        const auto first = std::find_if(
            row->cells.begin(), row->cells.end(),
            [&](ValueIndex value) { return value != 0 && split_.values[value].text != "\t"; });
        if (!row->cells.empty()) {
          least = std::min(least, static_cast<std::size_t>(first - row->cells.begin()));
        }
      }
      return least;
    };
    block.indent = margin();
    if (!is_table_ || block.rows.size() < 4) return;
    if (are_headings(std::span{block.rows[0]->cells}.subspan(block.indent + 1))) {
      out_.prose.push_back(block.rows[0]);
      block.rows.erase(block.rows.begin());
      block.indent = margin();
    }
    std::vector<ValueIndex> column;
    for (const CellRow* row : block.rows) column.push_back(row->cells[block.indent]);
    const bool has_more =
        std::all_of(block.rows.begin(), block.rows.end(),
                    [&](const CellRow* row) { return row->cells.size() > block.indent + 1; });
    if (!has_more || !are_headings(column)) return;
    ++block.indent;
    out_.has_index_column = true;
  }

  const CellRows& split_;
  const ReadOptions& options_;
  bool is_table_;
  std::size_t width_;                   ///< Cells in most rows.
  std::size_t full_rows_ = 0;           ///< Those that have so many.
  std::vector<std::size_t> rows_with_;  ///< For each value, the full rows that have it.
  Blocks out_;
};

}  // namespace

Result<Blocks> find_blocks(const CellRows& split, const ReadOptions& options) {
  return BlockFinder{split, options}.run();
}

}  // namespace ghostwalk
