// What each character of a text maze means.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ghostwalk/analysis/result.hpp>

#include "level/maze.hpp"

namespace ghostwalk {

/// The characters that a user named, as in "#,X,0-9,space".
class CharacterList {
 public:
  static Result<CharacterList> parse(std::string_view list);
  [[nodiscard]] bool contains(char32_t character) const;

 private:
  struct Range {
    char32_t first;
    char32_t last;  ///< Included.
  };
  std::vector<Range> ranges_;
};

/// A user's own account of the walls: the listed characters are one thing, all others the opposite.
struct WallList {
  enum class Names : std::uint8_t { walls, floor };
  Names names;
  CharacterList characters;
};

class Legend {
 public:
  /// A legend with no characters yet. The summary completes "Use ..." in messages.
  explicit Legend(std::string summary) : summary_(std::move(summary)) {}

  /// `#`, `%`, box-drawing and block characters, `.`, `·`, `o`, `O`, space, `_`, `-`, `=`, `H`,
  /// `P` and `G`.
  static Legend standard();

  /// Gives ASCII `characters` a meaning.
  Legend& define(std::string_view characters, Cell cell);

  /// Lets the list decide what is wall. Dots, energizers and starts that it leaves open still
  /// count.
  Legend& override_walls(std::optional<WallList> list);

  /// Nothing if the character has no meaning.
  [[nodiscard]] std::optional<Cell> read(char32_t character) const;

  /// Whether the character has a meaning of its own, rather than being one of "all others".
  [[nodiscard]] bool names(char32_t character) const;

  [[nodiscard]] bool has_list() const { return list_.has_value(); }
  [[nodiscard]] const std::string& summary() const { return summary_; }

 private:
  [[nodiscard]] std::optional<Cell> defined(char32_t character) const;

  std::string summary_;
  std::array<std::optional<Cell>, 128> ascii_{};
  bool line_art_ = false;  ///< Whether the standard characters beyond ASCII count.
  std::optional<WallList> list_;
};

}  // namespace ghostwalk
