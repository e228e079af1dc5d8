#include "read/recording_csv.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/names.hpp"
#include "model/text.hpp"
#include "read/separated.hpp"

namespace ghostwalk {
namespace {

constexpr std::size_t absent = SIZE_MAX;

struct Columns {
  char separator;
  std::size_t fields;
  std::size_t frame = absent;  ///< Each is a place among the fields.
  std::size_t joy = absent;
  std::size_t draws = absent;
  std::size_t clock = absent;
  std::size_t loop = absent;
  bool in_turns = false;  ///< There is no column of frames, and `frame` is that of turns.
};

Columns name_columns(char separator, const std::vector<Field>& fields,
                     std::optional<Field>& repeated) {
  Columns header{separator, fields.size()};
  header.in_turns = std::none_of(fields.begin(), fields.end(),
                                 [](Field each) { return lower_case(each.text) == "frame"; });
  const std::array<Named<std::size_t*>, 5> names{
      {{header.in_turns ? "turn" : "frame", &header.frame},
       {"joy", &header.joy},
       {"draws", &header.draws},
       {"clock", &header.clock},
       {"loop", &header.loop}}};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::optional<std::size_t*> place = find_named(lower_case(fields[i].text), names);
    if (place && **place != absent) repeated = fields[i];
    if (place) **place = i;
  }
  return header;
}

Result<Columns> find_header(LineReader& lines) {
  while (const std::optional<std::string_view> line = lines.next()) {
    if (lower_case(*line).find("joy") == std::string::npos) continue;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
      const std::vector<Field> fields =
          split_fields(*line, separator).value_or(std::vector<Field>{});
      std::optional<Field> repeated;
      const Columns header = name_columns(separator, fields, repeated);
      // A title may have both words in it, so a line with commas is not a header of bare words.
      const bool is_prose = separator == ' ' && std::count(line->begin(), line->end(), ',') > 0;
      if (header.frame == absent || header.joy == absent || is_prose) continue;
      if (!repeated) return header;
      return Error{
          ErrorCode::ambiguous,
          "there are two columns called '" + std::string{repeated->text} + "'. Rename one.",
          {lines.line(), repeated->column}};
    }
  }
  return Error{ErrorCode::bad_header,
               "no line names the columns frame and joy. Put 'frame,joy' above rows such as "
               "'1,left', and save it as CSV in UTF-8.",
               {1, 1}};
}

std::optional<Direction> parse_direction(std::string_view text) {
  return find_named(lower_case(trim(text)), direction_names);
}

class RowReader {
 public:
  RowReader(const Columns& header, std::vector<Field> fields, std::size_t line)
      : header_(header), fields_(std::move(fields)), line_(line) {}

  [[nodiscard]] bool is_empty() const {
    return std::all_of(fields_.begin(), fields_.end(),
                       [](Field each) { return each.text.empty(); });
  }

  [[nodiscard]] Result<Recording::Row> row(std::optional<std::uint32_t> frame_before) const {
    const std::optional<std::uint32_t> frame = parse_whole(text(header_.frame));
    if (!frame || *frame > max_frames) {
      return fault(header_.frame, "is not a frame. Use a whole number from 0 to " +
                                      std::to_string(max_frames) + ".");
    }
    if (frame_before && *frame <= *frame_before) {
      return fault(header_.frame, "does not come after frame " + std::to_string(*frame_before) +
                                      ". Sort the rows, with at most one for each frame.");
    }
    const std::string joy = lower_case(text(header_.joy));
    Recording::Row row{*frame, parse_direction(joy), {}};
    if (!row.stick && !joy.empty() && joy != "none") {
      return fault(header_.joy, "is not a stick. Use " + list_names(direction_names) + " or none.");
    }
    // With semicolons between columns, a last column of draws may have been saved without quotes.
    const bool spills = header_.separator == ';' && header_.draws + 1 == header_.fields;
    for (std::size_t field = header_.draws; field < fields_.size(); ++field) {
      if (!add_draws(text(field), row.draws)) {
        return fault(field, "is not a list of draws. Write them as in 'blinky:left;inky:up'.");
      }
      if (!spills) break;
    }
    return row;
  }

  [[nodiscard]] bool is_in_loop() const { return text(header_.loop) == "1"; }

  /// The clock before the first frame, from this row's.
  [[nodiscard]] Result<std::uint8_t> opening_clock(std::uint32_t frame) const {
    if (text(header_.clock).empty()) return std::uint8_t{0};
    const std::optional<std::uint32_t> clock = parse_whole(text(header_.clock));
    if (!clock || *clock > 5) return fault(header_.clock, "is not a clock. Use 0 to 5.");
    return static_cast<std::uint8_t>((*clock + 6 - frame % 6) % 6);
  }

 private:
  [[nodiscard]] std::string_view text(std::size_t field) const {
    return field < fields_.size() ? fields_[field].text : "";
  }

  [[nodiscard]] Error fault(std::size_t field, const std::string& complaint) const {
    return {ErrorCode::bad_argument,
            "'" + std::string{text(field).substr(0, 40)} + "' " + complaint,
            {line_, field < fields_.size() ? fields_[field].column : 1}};
  }

  static bool add_draws(std::string_view list, std::vector<Direction>& draws) {
    for (const Field draw : split_fields(list, ';').value_or(std::vector{Field{list, 0}})) {
      if (draw.text.empty()) continue;
      const std::optional<Direction> drawn =
          parse_direction(draw.text.substr(draw.text.rfind(':') + 1));
      if (!drawn) return false;
      draws.push_back(*drawn);
    }
    return true;
  }

  const Columns& header_;
  std::vector<Field> fields_;
  std::size_t line_;
};

}  // namespace

Result<Recording> read_recording(std::string_view text) {
  LineReader lines{text};
  const Result<Columns> header = find_header(lines);
  if (!header) return header.error();

  Recording recording{
      .rows = {}, .has_draws = header->draws != absent, .in_turns = header->in_turns};
  std::optional<std::uint32_t> frame_before;
  while (const std::optional<std::string_view> line = lines.next()) {
    std::optional<std::vector<Field>> fields = split_fields(*line, header->separator);
    if (!fields) {
      return Error{ErrorCode::ambiguous,
                   "a quote is not closed on this line. Keep each row on one line.",
                   {lines.line(), line->rfind('"') + 1}};
    }
    const RowReader reader{*header, *std::move(fields), lines.line()};
    if (reader.is_empty() || trim(*line).starts_with('#')) continue;
    Result<Recording::Row> row = reader.row(frame_before);
    if (!row) return row.error();
    if (!frame_before) {
      const Result<std::uint8_t> clock = reader.opening_clock(row->frame);
      if (!clock) return clock.error();
      recording.clock = *clock;
    }
    if (recording.loop > 0) {
      recording.loop += row->frame - *frame_before;
    } else if (reader.is_in_loop() && row->frame > 0) {
      recording.loop = 1;
    }
    frame_before = row->frame;
    recording.rows.push_back(*std::move(row));
  }
  if (!frame_before) {
    return Error{ErrorCode::wrong_size,
                 "there are no rows below the header. Add some, such as '1,left'.",
                 {lines.line(), 1}};
  }
  return recording;
}

}  // namespace ghostwalk
