#include "level/legend.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "level/text.hpp"

namespace ghostwalk {

Result<CharacterList> CharacterList::parse(std::string_view list) {
  CharacterList result;
  for (const std::string_view item : split_list(list)) {
    const std::u32string characters = lower_case(item) == "space" ? U" " : decode(item);
    const bool is_range =
        characters.size() == 3 && characters[1] == U'-' && characters[0] <= characters[2];
    if (characters.size() != 1 && !is_range) {
      return Error{ErrorCode::bad_argument,
                   "'" + std::string{item} +
                       "' is not one character. Put commas between characters, as in "
                       "'#,X,0-9,space'."};
    }
    result.ranges_.push_back({characters.front(), characters.back()});
  }
  return result;
}

bool CharacterList::contains(char32_t character) const {
  return std::any_of(ranges_.begin(), ranges_.end(), [&](Range range) {
    return range.first <= character && character <= range.last;
  });
}

Legend Legend::standard() {
  Legend legend{
      "# for walls, . o _ or space for open tiles, - and H for the house, P and G for starts"};
  legend.line_art_ = true;
  for (std::size_t code = 0; code < legend.ascii_.size(); ++code) {
    legend.ascii_[code] = cell_of(static_cast<char>(code));
  }
  return legend;
}

Legend& Legend::define(std::string_view characters, Cell cell) {
  for (const char character : characters) ascii_.at(static_cast<unsigned char>(character)) = cell;
  return *this;
}

Legend& Legend::override_walls(std::optional<WallList> list) {
  list_ = std::move(list);
  return *this;
}

std::optional<Cell> Legend::read(char32_t character) const {
  const std::optional<Cell> cell = defined(character);
  if (!list_) return cell;
  if (list_->characters.contains(character) == (list_->names == WallList::Names::walls)) {
    return Cell::wall;
  }
  return cell && is_open(*cell) ? *cell : Cell::floor;
}

bool Legend::names(char32_t character) const {
  return defined(character) || (list_ && list_->characters.contains(character));
}

std::optional<Cell> Legend::defined(char32_t character) const {
  if (character < ascii_.size()) return ascii_[character];
  if (!line_art_) return std::nullopt;
  if (character == U'·') return Cell::dot;
  // Unicode's Box Drawing and Block Elements, which adjoin.
  if (character >= U'\u2500' && character <= U'\u259F') return Cell::wall;
  return std::nullopt;
}

}  // namespace ghostwalk
