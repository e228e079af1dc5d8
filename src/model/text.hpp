// Small helpers for text that users wrote.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/analysis/result.hpp>

namespace ghostwalk {

/// Hands out the lines of a text, whether they end in LF, CRLF or CR.
class LineReader {
 public:
  /// Skips a byte-order mark. `first_line` is the number of the text's first line in its file.
  explicit LineReader(std::string_view text, std::size_t first_line = 1);

  /// The next line, less its trailing spaces and tabs.
  std::optional<std::string_view> next();
  void skip(std::size_t lines);

  /// The number of the line that next() last gave, from 1.
  [[nodiscard]] std::size_t line() const { return line_; }

  /// That line's length in bytes, with its trailing blanks.
  [[nodiscard]] std::size_t full_length() const { return full_length_; }

  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::size_t full_length_ = 0;
  std::size_t line_;
};

/// Why a line is not UTF-8 text, if it is not.
std::optional<Error> check_utf8(std::string_view line, std::size_t line_number);

/// The characters of a text. A malformed one becomes U+FFFD.
std::u32string decode(std::string_view text);
std::string encode(char32_t character);

/// A character as a message shows it: 'x' if it is plain, U+00A0 if it may be invisible.
std::string describe(char32_t character);

/// Its column is in bytes.
Place place_at(std::string_view text, std::size_t byte);

/// The text with control characters replaced, so that it cannot steer a terminal.
std::string printable(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);

constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// Returns what is between a pair of single or double quotes, or else the whole text.
std::string_view without_quotes(std::string_view text);

/// Returns nothing unless the whole text is a number such as -1.5 or 1E+00, whatever the locale.
std::optional<double> parse_decimal(std::string_view text);

/// Returns "11,333".
std::string with_commas(std::uint64_t number);

/// The pieces between commas, each trimmed.
std::vector<std::string_view> split_list(std::string_view text);

/// Nothing unless the whole text is a decimal number that fits.
template <class Integer>
std::optional<Integer> parse_number(std::string_view text) {
  Integer number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

}  // namespace ghostwalk
