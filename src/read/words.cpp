#include "read/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/text.hpp"

namespace ghostwalk {
namespace {

constexpr std::string_view collision_words =
    "collision collider collide collidable solid blocked blocking";
constexpr std::string_view wall_words =
    "wall obstacle barrier indestructible unbreakable impassable unwalkable mur muro pared parede "
    "wand";
constexpr std::string_view breakable_words = "breakable destructible destructable destroyable soft";
constexpr std::string_view dot_words = "dot pellet pill biscuit food pacdot gum coin";
constexpr std::string_view energizer_words =
    "energizer energiser power powerpill powerup powerpellet capsule supergum";
constexpr std::string_view floor_words =
    "floor ground path corridor passage road walkable passable";

/// The first that fits decides, so that "ghost house door" is a door.
constexpr std::array<std::pair<std::string_view, Cell>, 12> cell_words{{
    {"no not non without", Cell::floor},
    {breakable_words, Cell::floor},
    {"door gate", Cell::door},
    {wall_words, Cell::wall},
    {collision_words, Cell::wall},
    {"lair ghostlair ghosthouse", Cell::house},
    {energizer_words, Cell::energizer},
    {dot_words, Cell::dot},
    {"ghost enemy blinky pinky inky clyde", Cell::ghost_start},
    {"player pacman pac hero start", Cell::player_start},
    {floor_words, Cell::floor},
    {"empty blank open free air tunnel", Cell::floor},
}};

constexpr std::array<std::pair<std::string_view, Role>, 8> role_words{{
    {breakable_words, Role::items},
    {dot_words, Role::items},
    {energizer_words, Role::items},
    {"item pickup collectible fruit node trigger spawn", Role::items},
    {"art decor decoration deco shadow top overlay background bg sprite", Role::art},
    {collision_words, Role::collision},
    {wall_words, Role::walls},
    {floor_words, Role::floor},
}};

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view first = list.substr(0, list.find(' '));
    if (first == word) return true;
    list.remove_prefix(std::min(first.size() + 1, list.size()));
  }
  return false;
}

template <class Table>
auto first_fit(std::string_view name, const Table& table) {
  const std::vector<std::string> words = words_in(name);
  return std::find_if(table.begin(), table.end(), [&](const auto& entry) {
    return std::any_of(words.begin(), words.end(),
                       [&](const std::string& word) { return is_listed(word, entry.first); });
  });
}

}  // namespace

std::vector<std::string> words_in(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char byte : name.substr(0, 200)) {
    if (is_letter(byte)) {
      if (!is_letter(previous) || (previous >= 'a' && byte < 'a')) words.emplace_back();
      words.back() += byte;
    }
    previous = byte;
  }
  for (std::string& word : words) {
    word = lower_case(word);
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) word.pop_back();
  }
  return words;
}

bool has_word(std::string_view name, std::string_view list) {
  const std::array table{std::pair{list, true}};
  return first_fit(name, table) != table.end();
}

std::optional<Cell> cell_named(std::string_view name) {
  const auto* const found = first_fit(name, cell_words);
  if (found == cell_words.end()) return std::nullopt;
  if (found->second == Cell::dot && has_word(name, "big super large mega")) return Cell::energizer;
  if (found->second == Cell::ghost_start && has_word(name, "house home pen cage box room")) {
    return Cell::house;
  }
  return found->second;
}

std::optional<Cell> cell_of_constant(std::string_view name) {
  for (const std::string& word : words_in(name)) {
    if (!cell_named(word) &&
        !is_listed(word, "tile cell type id char map maze t k big super house man spawn")) {
      return std::nullopt;
    }
  }
  return cell_named(name);
}

std::string actor_in(std::string_view name) {
  std::string word = lower_case(name);
  std::erase_if(word, [](char byte) { return !is_letter(byte); });
  for (const std::string_view padding : {"point", "position", "pos", "start", "spawner", "spawn"}) {
    if (const std::size_t place = word.find(padding); place != std::string::npos) {
      word.erase(place, padding.size());
    }
  }
  if (word.ends_with('s')) word.pop_back();
  if (word == "player" || word == "pacman" || word == "mspacman") return "player";
  for (std::string ghost : {"blinky", "pinky", "inky", "clyde"}) {
    if (word == ghost || word == ghost + "ghost" || word == "ghost" + ghost) return ghost;
  }
  return word.ends_with("ghost") || word == "phantom" ? "ghost" : "";
}

bool names_a_guard(std::string_view name) {
  return has_word(name, "guard sentry sentrie patrol");
}

Role role_of_layer(std::string_view name) {
  if (has_word(name, "no not non")) return Role::art;
  const auto* const found = first_fit(name, role_words);
  return found == role_words.end() ? Role::unknown : found->second;
}

}  // namespace ghostwalk
