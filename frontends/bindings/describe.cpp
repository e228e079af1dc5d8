#include "bindings/actions.hpp"
#include "bindings/commands.hpp"
#include "bindings/level_keys.hpp"
#include "bindings/request.hpp"
#include "model/built_in.hpp"

namespace ghostwalk::bindings {
namespace {

using render::Json;
using render::list_of;

/// In the order of commands::ValueType.
constexpr auto value_type_names =
    names("text", "flag", "integer", "choice", "tile", "pose", "place", "draws", "list", "file",
          "settings", "speed", "phase", "route");

Json describe_command(const commands::Command& command) {
  const std::unique_ptr<commands::Job> job = command.start();
  const auto describe_map = [](const commands::OutputMap& map) {
    return Json{{"name", map.name}, {"help", map.help}, {"each", map.each}};
  };
  return {{"name", command.name},
          {"summary", command.summary},
          {"takes_maze", command.takes_mazes},
          {"options", describe_fields(job->options)},
          {"files", list_of(job->files, [](const auto& file) { return file.name; })},
          {"maps", list_of(job->maps, describe_map)}};
}

Json describe_table(const LevelTable& table) {
  return {{"name", table.name}, {"form", table.form}, {"keys", describe_fields(table.keys)}};
}

Json describe_numbers(std::span<const Field> fields) {
  Json list = Json::array();
  for (const auto& [name, type, help] : fields) {
    if (name.empty()) continue;
    list.push_back({{"name", name},
                    {"help", help},
                    {"type", type.name},
                    {"least", type.least},
                    {"most", type.most},
                    {"is_optional", type.is_optional}});
  }
  return list;
}

Json describe_action(const Action& action) {
  return {{"name", action.name},
          {"help", action.help},
          {"arguments", describe_numbers(action.arguments)},
          {"lists", action.lists},
          {"in_world", action.in_world != nullptr},
          {"in_tiles", action.in_tiles != nullptr}};
}

Json describe_record(const Record& record) {
  return {{"name", record.name}, {"fields", describe_numbers(record.fields)}};
}

}  // namespace

Json describe_fields(const commands::Options& options) {
  return list_of(options, [](const commands::Option& option) {
    return Json{{"name", option.name},
                {"help", option.help},
                {"value_name", option.value_name},
                {"group", option.group},
                {"type", value_type_names.at(static_cast<std::size_t>(option.type))},
                {"choices", option.choices},
                {"repeats", option.repeats}};
  });
}

Json describe_all() {
  commands::LevelRequest request;
  commands::Options reading;
  add_reading_options(reading, request.reading);
  Json enums = Json::object();
  for (const Type& type : enumerations) {
    enums[std::string{type.name}] =
        list_of(type.values, [](std::string_view name) { return name; });
  }
  return {{"version", GHOSTWALK_VERSION},
          {"commands", list_of(commands::all_commands(), describe_command)},
          {"reading", describe_fields(reading)},
          {"game", describe_fields(game_options(request))},
          {"level", list_of(level_tables(), describe_table)},
          {"levels", list_of(built_in_levels, [](const auto& level) { return level.name; })},
          {"errors", error_ids},
          {"actions", list_of(actions, describe_action)},
          {"records", list_of(records, describe_record)},
          {"enums", enums}};
}

}  // namespace ghostwalk::bindings
