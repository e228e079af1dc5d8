// Options as the command line spells them. The web's messages use the same words.
#pragma once

#include <string>
#include <string_view>

#include <ghostwalk/analysis/result.hpp>

namespace ghostwalk {

/// Returns a word as a POSIX shell would have to be given it.
inline std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
    return std::string{word};
  }
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string{R"('\'')"} : std::string{byte};
  return quoted + "'";
}

/// Returns a maze's name as an argument, which is never taken for an option.
inline std::string maze_word(const std::string& maze) {
  return shell_word(maze.starts_with('-') && maze != "-" ? "./" + maze : maze);
}

inline std::string as_flag(const OptionValue& each) {
  if (each.value.empty()) return "--" + each.option;
  // Apart, a value that starts with a dash would be taken for an option.
  return "--" + each.option + (each.value.starts_with('-') ? "=" : " ") + shell_word(each.value);
}

}  // namespace ghostwalk
