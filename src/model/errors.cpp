#include "model/errors.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace ghostwalk {
namespace {

std::string with_place(std::string_view subject, const Error& error) {
  if (subject.empty()) return error.message;
  const auto [line, column] = error.place;
  return std::string{subject} +
         (line == 0 ? "" : ":" + std::to_string(line) + ":" + std::to_string(column)) + ": " +
         error.message;
}

std::string list_readings(std::span<const LikelyReading> readings, Spell spell) {
  std::string text;
  for (const LikelyReading& reading : readings) {
    text += (text.empty() ? " The likeliest readings: " : "; ") + spell_all(reading.options, spell);
  }
  return text.empty() ? text : text + ".";
}

}  // namespace

std::string_view name_of(ErrorCode code) {
  return error_ids.at(static_cast<std::size_t>(code));
}

std::string spell_all(std::span<const OptionValue> options, Spell spell) {
  std::string text;
  for (const OptionValue& option : options) text += (text.empty() ? "" : " ") + spell(option);
  return text;
}

std::string suggest(std::span<const OptionValue> remedies, Spell spell) {
  std::string text;
  for (const OptionValue& remedy : remedies) {
    text += (text.empty() ? " Try " : " or ") + spell(remedy);
  }
  return text.empty() ? text : text + ".";
}

std::string describe(const Error& error, Spell spell) {
  return with_place(error.option.empty() ? error.file : spell({error.option}), error) +
         suggest(error.remedies, spell) + list_readings(error.readings, spell);
}

std::string draw_readings(std::span<const LikelyReading> readings, Spell spell) {
  std::size_t height = 0;
  for (const LikelyReading& reading : readings) height = std::max(height, reading.drawing.size());
  std::vector<std::string> lines(height + 1);
  std::size_t column = 2;
  for (const LikelyReading& reading : readings) {
    std::vector<std::string> own = reading.drawing;
    own.resize(height);
    own.push_back(std::to_string(reading.tiles) + " tiles");
    for (const OptionValue& option : reading.options) own.push_back(printable(spell(option)));
    lines.resize(std::max(lines.size(), own.size()));
    std::size_t width = 0;
    for (std::size_t i = 0; i < own.size(); ++i) {
      lines[i].resize(column, ' ');
      lines[i] += own[i];
      width = std::max(width, own[i].size());
    }
    column += width + 3;
  }
  std::string text;
  for (const std::string& line : lines) {
    text += "\n" + line.substr(0, line.find_last_not_of(' ') + 1);
  }
  return readings.empty() ? "" : text + "\n";
}

Error caused_by(std::string_view file, Error error, Place place) {
  error.message = with_place(file, error);
  error.place = place;
  return error;
}

}  // namespace ghostwalk
