// What the JSON reports have in common.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "model/errors.hpp"
#include "model/level.hpp"

namespace ghostwalk::render {

using Json = nlohmann::ordered_json;

std::string line(const Json& object);
Json to_json(const Level& level, Spell spell);
Json to_json(const std::vector<OptionValue>& options);

/// Returns the options as the words of a command.
Json words_of(const std::vector<OptionValue>& options, Spell spell);

struct HeatReport;

/// Adds the doors and those of the cast that were left out, if there are any.
void add_assumptions(Json& object, const HeatReport& report);

/// Returns its id, message, place, remedies and readings.
Json to_json(const Error& error, Spell spell);

template <class Items, class Convert>
Json list_of(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

/// Returns `x`, `y`, and the direction under this key.
Json to_json(Pose pose, const char* key);

}  // namespace ghostwalk::render
