#include "report/json_parts.hpp"

#include "model/text.hpp"

namespace ghostwalk::render {

Json words_of(const std::vector<OptionValue>& options, Spell spell) {
  Json words = Json::array();
  for (const auto& [option, value] : options) {
    // Apart, a value that starts with a dash would be taken for an option.
    const bool is_joined = value.starts_with('-');
    words.push_back(spell({option}) + (is_joined ? "=" + value : ""));
    if (!is_joined) words.push_back(value);
  }
  return words;
}

std::string line(const Json& object) {
  // A file's name need not be UTF-8.
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json to_json(const Error& error, Spell spell) {
  Json object{{"id", name_of(error.code)}, {"message", printable(describe(error, spell))}};
  if (error.place.line > 0)
    object["place"] = {{"line", error.place.line}, {"column", error.place.column}};
  object["remedies"] = to_json(error.remedies);
  object["readings"] = list_of(error.readings, [&](const LikelyReading& each) {
    return Json{{"options", words_of(each.options, spell)},
                {"tiles", each.tiles},
                {"drawing", each.drawing}};
  });
  return object;
}

Json to_json(const std::vector<OptionValue>& options) {
  return list_of(options, [](const OptionValue& each) {
    return Json{{"option", each.option}, {"value", each.value}};
  });
}

}  // namespace ghostwalk::render
