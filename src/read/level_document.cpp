#include "read/level_document.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "read/level_file.hpp"
#include "read/limits.hpp"

namespace ghostwalk {
namespace {

using Tree = nlohmann::json;

/// Just past the comment or string that starts here.
std::size_t skip_quoted(std::string_view text, std::size_t start) {
  const char quote = text[start];
  if (quote == '#') return std::min(text.find('\n', start), text.size());
  const std::string triple(3, quote);
  const std::string_view mark = text.substr(start, text.substr(start).starts_with(triple) ? 3 : 1);
  std::size_t end = start + mark.size();
  while (end < text.size() && !text.substr(end).starts_with(mark)) {
    end += quote == '"' && text[end] == '\\' ? 2U : 1U;
  }
  // Up to two more quotes belong to a string of several lines.
  return std::min(mark.size() == 3 ? text.find_first_not_of(quote, end) : end + 1, text.size());
}

/// Drops a Markdown fence from round a file that was pasted, and keeps its lines' numbers.
std::string_view without_fence(std::string_view text) {
  const std::size_t start = text.find('\n');
  const std::size_t end = text.rfind("\n```");
  if (!text.starts_with("```") || end == std::string_view::npos) return text;
  return text.substr(start, end + 1 - start);
}

/// The library recurses once for each bracket and each part of a dotted key.
std::optional<Error> check_toml_limits(std::string_view text) {
  std::size_t depth = 0;
  std::size_t dots = 0;
  std::size_t parts = 0;
  for (std::size_t i = 0; i < text.size();) {
    const char byte = text[i];
    if (byte == '[' || byte == '{') ++depth;
    if ((byte == ']' || byte == '}') && depth > 0) --depth;
    dots = byte == '\n' || byte == ',' ? 0 : dots + (byte == '.' ? 1 : 0);
    if ((byte == ',' || byte == '=' || byte == '[' || byte == '.') &&
        ++parts > max_document_parts) {
      return too_many_parts();
    }
    if (std::max(depth, dots) > max_nesting) {
      return Error{ErrorCode::too_large,
                   "this nests more than 64 deep. Put a maze between lines of '''.",
                   place_at(text, i)};
    }
    i = byte == '#' || byte == '"' || byte == '\'' ? skip_quoted(text, i) : i + 1;
  }
  return std::nullopt;
}

/// A fault in settings is shown by its line, so their nodes keep their text in place of a path.
Result<toml::table> parse_toml(std::string_view text, bool are_settings) {
  if (std::optional<Error> error = check_toml_limits(text)) return *error;
  toml::parse_result parsed = toml::parse(text, are_settings ? text : "");
  if (parsed) return std::move(parsed).table();
  toml_values::Faults faults;
  faults.fail(parsed.error().source(),
              "this is not TOML: " + std::string{parsed.error().description()} +
                  (are_settings ? R"(. Write a key and its value, as in settings.contact = "none".)"
                                : ". Mend it; a maze goes between lines of '''."));
  faults.first->code = ErrorCode::unreadable;
  return *faults.first;
}

std::string toml_key(const std::string& key) {
  const bool is_bare =
      !key.empty() &&
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == std::string::npos;
  return is_bare ? key : Tree(key).dump();
}

/// TOML writes all but tables as JSON does. A null stands for a key that is left out.
std::string toml_value(const Tree& value) {
  if (!value.is_structured()) return value.dump();
  std::string text;
  for (const auto& [key, item] : value.items()) {
    if (value.is_object() && item.is_null()) continue;
    text += (text.empty() ? "" : ", ") + (value.is_object() ? toml_key(key) + " = " : "");
    text += toml_value(item);
  }
  return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

/// Gives each key of a table a line, and each table of a list.
std::string toml_lines(const Tree& table, const std::string& prefix) {
  std::string text;
  for (const auto& [key, value] : table.items()) {
    const std::string name = prefix + toml_key(key);
    if (value.is_object()) {
      text += toml_lines(value, name + ".");
    } else if (value.is_array() && !value.empty() && value.front().is_object()) {
      text += name + " = [\n";
      for (const Tree& item : value) text += toml_value(item) + ",\n";
      text += "]\n";
    } else if (!value.is_null()) {
      text += name + " = " + toml_value(value) + "\n";
    }
  }
  return text;
}

Result<toml::table> parse_settings(const std::string& text) {
  if (!trim(text).starts_with('{')) return parse_toml(text, true);
  if (std::optional<Error> error = check_toml_limits(text)) return *error;
  const Tree tree = Tree::parse(text, nullptr, false);
  if (tree.is_object()) return parse_toml(toml_lines(tree, ""), true);
  return Error{ErrorCode::unreadable, "this starts as JSON does, but is not JSON. Mend it."};
}

/// Nodes are moved, as a copy would forget where it came from.
void merge(toml::table& base, toml::table& changes) {
  for (auto&& [key, change] : changes) {
    toml::node* const own = base.get(key);
    if (own == nullptr || !change.is_table() || !(own->is_table() || own->is_array_of_tables())) {
      base.insert_or_assign(key, std::move(change));
    } else if (own->is_table()) {
      merge(*own->as_table(), *change.as_table());
    } else {
      // One table changes all of a list, as [stage] changes all of a preset's stages.
      // The first is read first, so it gets the nodes that know their lines.
      const toml::table original = *change.as_table();
      for (toml::node& each : *own->as_array()) {
        merge(*each.as_table(), *change.as_table());
        *change.as_table() = original;
      }
    }
  }
}

Tree tree_of(const toml::node& node) {
  Tree tree = node.is_table() ? Tree::object() : Tree::array();
  if (node.is_table()) {
    for (const auto& [key, value] : *node.as_table()) tree[std::string{key.str()}] = tree_of(value);
  } else if (node.is_array()) {
    for (const toml::node& item : *node.as_array()) tree.push_back(tree_of(item));
  } else if (node.is_string()) {
    tree = node.as_string()->get();
  } else if (node.is_boolean()) {
    tree = node.value_or(false);
  } else {
    tree = node.is_integer() ? Tree(node.value_or(std::int64_t{})) : Tree(node.value_or(0.0));
  }
  return tree;
}

}  // namespace

Result<toml::table> parse_level_file(std::string_view text) {
  return parse_toml(without_fence(text), false);
}

std::optional<Error> lay_over(toml::table& root, std::span<const std::string> settings) {
  for (const std::string& text : settings) {
    Result<toml::table> changes = parse_settings(text);
    if (changes) {
      merge(root, *changes);
      continue;
    }
    Error error = changes.error();
    error.option = "settings";
    return error;
  }
  return std::nullopt;
}

Result<std::string> level_file_as_json(std::string_view text) {
  const Result<toml::table> root = parse_level_file(text);
  return root ? Result<std::string>{tree_of(*root).dump()} : root.error();
}

}  // namespace ghostwalk
