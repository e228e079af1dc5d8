#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <iterator>

#include <utf8/unchecked.h>

namespace ghostwalk {
namespace {

constexpr std::string_view blanks = " \t";
constexpr char32_t replacement = U'\uFFFD';

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool is_control(char32_t character) {
  return character < U' ' || (character >= U'\x7F' && character <= U'\x9F');
}

}  // namespace

LineReader::LineReader(std::string_view text, std::size_t first_line)
    : rest_(text), line_(first_line - 1) {
  if (utf8::starts_with_bom(text.begin(), text.end())) rest_.remove_prefix(std::size(utf8::bom));
}

std::optional<std::string_view> LineReader::next() {
  if (rest_.empty()) return std::nullopt;
  const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
  const auto length = std::find_if(rest_.begin(), rest_.end(), ends_line) - rest_.begin();
  const std::string_view line = rest_.substr(0, static_cast<std::size_t>(length));
  rest_.remove_prefix(line.size());
  if (rest_.starts_with('\r')) rest_.remove_prefix(1);
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  ++line_;
  full_length_ = line.size();
  return trim_end(line);
}

void LineReader::skip(std::size_t lines) {
  while (lines > 0 && next()) --lines;
}

std::optional<Error> check_utf8(std::string_view line, std::size_t line_number) {
  const std::string_view::const_iterator bad = utf8::find_invalid(line.begin(), line.end());
  if (bad == line.end()) return std::nullopt;
  const auto before = static_cast<std::size_t>(utf8::unchecked::distance(line.begin(), bad));
  return Error{ErrorCode::not_utf8,
               "this is not UTF-8 text. Save the maze as plain text in UTF-8.",
               {line_number, before + 1}};
}

std::u32string decode(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid),
                                   replacement);
  std::u32string characters;
  utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
  return characters;
}

std::string encode(char32_t character) {
  std::string bytes;
  utf8::unchecked::append(character, std::back_inserter(bytes));
  return bytes;
}

std::string describe(char32_t character) {
  if (character == U'\t') return "a tab";
  if (character == U' ') return "a space";
  std::array<char, 16> code{};
  std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
  if (is_control(character)) return code.data();
  const std::string quoted = "'" + encode(character) + "'";
  return character < U'\x80' ? quoted : quoted + " (" + code.data() + ")";
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t character : decode(text)) {
    result += encode(is_control(character) ? replacement : character);
  }
  return result;
}

std::string lower_case(std::string_view text) {
  std::string result{text};
  for (char& byte : result) {
    if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
  }
  return result;
}

std::string_view trim(std::string_view text) {
  text = trim_end(text);
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string_view without_quotes(std::string_view text) {
  const bool is_quoted =
      text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

// The standard library for WebAssembly has no from_chars for doubles.
std::optional<double> parse_decimal(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  std::string_view digits = text.substr(0, text.find_first_of("eE"));
  std::optional<std::int16_t> power = 0;
  if (digits.size() < text.size()) {
    text.remove_prefix(digits.size() + 1);
    power = parse_number<std::int16_t>(text.substr(text.starts_with('+') ? 1 : 0));
  }
  const std::size_t point = digits.find('.');
  const bool has_point = point != std::string_view::npos;
  if (!power || digits.size() == (has_point ? 1 : 0) || digits.size() > 300) return std::nullopt;
  if (has_point) digits = digits.substr(0, digits.find_last_not_of('0') + 1);
  double number = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i == point) continue;
    if (!is_digit(digits[i])) return std::nullopt;
    number = 10 * number + (digits[i] - '0');
  }
  const int scale = *power - (has_point ? static_cast<int>(digits.size() - point - 1) : 0);
  number = scale < 0 ? number / std::pow(10.0, -scale) : number * std::pow(10.0, scale);
  return std::isfinite(number) ? std::optional{sign * number} : std::nullopt;
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
  return text;
}

std::vector<std::string_view> split_list(std::string_view text) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t comma = text.find(',');
    pieces.push_back(trim(text.substr(0, comma)));
    if (comma == std::string_view::npos) return pieces;
    text.remove_prefix(comma + 1);
  }
}

Place place_at(std::string_view text, std::size_t byte) {
  text = text.substr(0, byte);
  return {static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1,
          text.size() - text.rfind('\n')};
}

}  // namespace ghostwalk
