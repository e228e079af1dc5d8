#include "read/toml_values.hpp"

#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include "read/level_file.hpp"

namespace ghostwalk::toml_values {
namespace {

/// Levenshtein's.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      diagonal = std::exchange(
          row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

void Faults::fail(const toml::source_region& where, const std::string& message) {
  if (first) return;
  first = {ErrorCode::bad_argument, message, {where.begin.line, where.begin.column}};
  if (!where.path) return;
  // This is in the caller's settings, whose text stands in for a path.
  constexpr std::size_t longest_quote = 200;  // Bytes.
  LineReader lines{*where.path};
  lines.skip(where.begin.line - 1);
  const std::string_view line = trim(lines.next().value_or(""));
  first->message = fmt::format("in '{}', {}", line.substr(0, longest_quote), message);
  first->place = {};
  first->option = "settings";
}

void Faults::expected(const toml::node& node, const std::string& wanted) {
  fail(node.source(), "this value will not do. Give " + wanted + ".");
}

const toml::array& Faults::list_of(const toml::node& node, std::size_t least, std::size_t most,
                                   const std::string& wanted) {
  const toml::array* const list = node.as_array();
  if (list != nullptr && list->size() >= least && list->size() <= most) return *list;
  expected(node, wanted);
  toml::array& stand_in = stand_ins_[least];
  stand_in.resize(least, 0);
  return stand_in;
}

void read(Faults& faults, const toml::node& node, bool& value) {
  if (!node.is_boolean()) return faults.expected(node, "true or false");
  value = node.value_or(false);
}

void read(Faults& faults, const toml::node& node, std::string& value) {
  if (!node.is_string()) return faults.expected(node, "a text in quotes");
  value = node.as_string()->get();
}

void read(Faults& faults, const toml::node& node, Tile& tile) {
  const toml::array& list = faults.list_of(node, 2, 2, "[x, y]");
  read(faults, list[0], tile.x);
  read(faults, list[1], tile.y);
}

void read(Faults& faults, const toml::node& node, Pose& pose) {
  const toml::array& list =
      faults.list_of(node, 3, 3, R"([x, y, direction], as in [12, 11, "up"])");
  read(faults, list[0], pose.tile.x);
  read(faults, list[1], pose.tile.y);
  read(faults, list[2], pose.heading);
}

void read(Faults& faults, const toml::node& node, Draws& draws) {
  if (const std::optional<Draws> named =
          find_named(lower_case(node.value_or(std::string{})), draws_names)) {
    draws = *named;
    return;
  }
  const std::string wanted =
      "one of " + list_names(draws_names) + ", or four odds up to 10^15 that are not all 0";
  const toml::array& list = faults.list_of(node, 4, 4, wanted);
  draws = {};
  for (std::size_t i = 0; i < 4; ++i) {
    draws.odds.values.at(i) = static_cast<Weight>(list[i].value_exact<std::int64_t>().value_or(-1));
    if (draws.odds.values.at(i) > max_odds) return faults.expected(list[i], wanted);
  }
  if (draws.odds.sum() == 0) return faults.expected(node, wanted);
}

void read(Faults& faults, const toml::node& node, Speed& speed) {
  const std::string digits = node.value_or(std::string{});
  if (digits.size() == 32 && digits.find_first_not_of("01") == std::string::npos) {
    speed = Speed::from_pattern(static_cast<std::uint32_t>(std::stoul(digits, nullptr, 2)));
    return;
  }
  const double tiles = node.is_number() ? node.value_or(-1.0) : -1;
  if (!(tiles >= 0 && tiles <= 960)) {
    return faults.expected(
        node, "tiles a second, from 0 to 960, or a pattern of 32 zeros and ones in quotes");
  }
  speed = speed_of(tiles);
}

void read(Faults& faults, const toml::node& node, Schedule& schedule) {
  const std::string wanted =
      R"(up to 8 phases, each a mode and its frames, as in [["scatter", 420], ["chase", 0]])";
  const toml::array& list = faults.list_of(node, 0, schedule.size(), wanted);
  schedule = {};
  for (std::size_t i = 0; i < list.size(); ++i) {
    const toml::array& phase = faults.list_of(list[i], 2, 2, wanted);
    read(faults, phase[0], schedule.at(i).mode);
    read(faults, phase[1], schedule.at(i).frames);
  }
}

std::string option_text(Faults& faults, const toml::node& node) {
  if (const auto* const text = node.as_string()) return text->get();
  if (const auto number = node.value_exact<std::int64_t>()) return std::to_string(*number);
  std::string list;
  if (faults.first) return list;
  for (const toml::node& item :
       faults.list_of(node, 1, SIZE_MAX, "a text in quotes, a number, or a list of those")) {
    const std::string value = option_text(faults, item);
    list += (list.empty() ? "" : ",") + (value == " " ? "space" : value);
  }
  return list;
}

Keys::Keys(Faults& faults, const toml::node& node) : faults_(faults), table_(node.as_table()) {
  if (table_ == nullptr) faults.expected(node, "a table, under a heading in square brackets");
}

const toml::node* Keys::find(std::string_view key) {
  if (std::find(known_.begin(), known_.end(), key) == known_.end()) known_.emplace_back(key);
  return table_ == nullptr ? nullptr : table_->get(key);
}

void Keys::limit(std::string_view key, std::int64_t least, std::int64_t most) {
  const toml::node* const node = table_ == nullptr ? nullptr : table_->get(key);
  if (node == nullptr) return;
  const std::int64_t number = node->value_exact<std::int64_t>().value_or(least - 1);
  if (number < least || number > most) {
    faults_.expected(*node, fmt::format("a whole number from {} to {}", least, most));
  }
}

void Keys::require(std::string_view key, std::string_view example) {
  if (table_ == nullptr || table_->contains(key)) return;
  faults_.fail(table_->source(),
               fmt::format("this needs the key '{0}'. Add it, as in {0} = {1}.", key, example));
}

void Keys::finish() const {
  if (table_ == nullptr) return;
  for (const auto& [key, value] : *table_) {
    if (std::find(known_.begin(), known_.end(), key.str()) != known_.end()) continue;
    const std::string word{key.str().substr(0, 60)};
    // A key that holds the word, as ghost_speed holds speed, is nearer than its edits say.
    const auto distance = [&](const std::string& known) {
      const std::size_t edits = edits_between(lower_case(word), known);
      return word.size() > 3 && known.find(lower_case(word)) != std::string::npos
                 ? std::min<std::size_t>(edits, 2)
                 : edits;
    };
    const auto nearest =
        std::min_element(known_.begin(), known_.end(),
                         [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    const bool is_near = distance(*nearest) <= (word.size() > 4 ? 2 : 1);
    return faults_.fail(
        key.source(),
        fmt::format("there is no key '{}' here.{} The keys are {}.", word,
                    is_near ? " Did you mean '" + *nearest + "'?" : "", fmt::join(known_, ", ")));
  }
}

}  // namespace ghostwalk::toml_values
