// Errors in words. Only a front end knows how its users write an option, so it supplies that.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include <ghostwalk/analysis/result.hpp>

namespace ghostwalk {

/// Writes an option as a front end's users would. Without a value, it writes just the name.
using Spell = std::string (*)(const OptionValue&);

/// In the order of ErrorCode.
inline constexpr std::array error_ids{"unreadable",        "not-utf8",     "too-large",
                                      "unknown-character", "ambiguous",    "bad-header",
                                      "wrong-size",        "no-playfield", "bad-argument",
                                      "out-of-memory",     "cancelled",    "ambiguous-walls"};

/// Returns the error for an allocation that failed.
inline Error out_of_memory() {
  return {ErrorCode::out_of_memory,
          "out of memory. Crop the maze or scale it down, or free some memory."};
}

/// Returns the error's id, such as "too-large".
std::string_view name_of(ErrorCode code);

/// Returns the options one after another, with spaces between.
std::string spell_all(std::span<const OptionValue> options, Spell spell);

/// Returns " Try A or B.", or nothing if there are no remedies.
std::string suggest(std::span<const OptionValue> remedies, Spell spell);

/// Returns "FILE:LINE:COLUMN: message Try A or B.", with whichever of those parts the error has.
std::string describe(const Error& error, Spell spell);

/// Returns an empty line, and then the drawings side by side, each over its size and its options.
std::string draw_readings(std::span<const LikelyReading> readings, Spell spell);

/// Makes the error of a file that another file names into that other file's, at `place`.
Error caused_by(std::string_view file, Error error, Place place = {});

}  // namespace ghostwalk
