// The module's whole interface. JavaScript adds a request's fields, asks for the answer, and copies
// its parts. Nothing that it holds ever has to be freed.
#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "call.hpp"
#include "flags.hpp"

extern "C" [[clang::import_module("host"), clang::import_name("progress")]] void host_progress(
    double fraction);

namespace ghostwalk::web {
namespace {

/// This is three quarters of what the Makefile lets the module grow to.
constexpr std::size_t work_bytes = std::size_t{1536} << 20U;

constexpr auto verbs = std::to_array<Named<Result<Reply> (*)(const Call&)>>({
    {"names", list_names},
    {"pace", pace},
    {"read", describe_maze},
    {"level-file", export_level_file},
    {"heat", report_heat},
    {"heat-picture", picture_heat},
    {"heat-csv", export_heat_csv},
    {"arrivals", list_arrivals},
    {"check", report_check},
    {"ghost-picture", picture_ghost},
    {"faults", list_faults},
    {"hiding-spots", list_hiding_spots},
    {"witness", show_witness},
    {"maze-picture", picture_maze},
    {"run", report_run},
    {"start-game", start_game},
    {"start-tile-game", start_tile_game},
});

constexpr std::array<Named<bool>, 2> truth_names{{{"true", true}, {"false", false}}};

constexpr std::string_view side_file_prefix =
    "file:";  ///< The rest of such a field's name is a path.

std::vector<OptionValue> pending_fields;
Reply last_reply;

/// JavaScript alone sets these, so they need no help and are never written out.
template <class T, class Parse>
commands::Option field(const char* name, std::optional<T>& member, Parse parse) {
  return commands::option(name, "", "", member, parse, [](const T&) { return ""; });
}

commands::Options fields_of(Call& call) {
  const auto text = [](std::string_view value) -> Result<std::string> {
    return std::string{value};
  };
  const auto coordinate = [](std::string_view value) -> Result<int> {
    const std::optional<int> number = parse_number<int>(value);
    if (number && *number >= -max_target && *number <= max_target) return *number;
    return option_value::is_not(value, "a place on the map");
  };
  using commands::count_option;
  using commands::named_option;
  return {field("verb", call.verb, text),
          field("state", call.state, text),
          count_option("slot", "", "", call.slot, 0, cache_slots - 1),
          field("x", call.x, coordinate),
          field("y", call.y, coordinate),
          named_option("direction", "", "", call.direction, direction_names),
          count_option("ghost-index", "", "", call.ghost_index, 0, max_ghosts),
          named_option("open", "", "", call.is_open, truth_names),
          count_option("cost", "", "", call.cost, 1, max_cost),
          named_option("slows", "", "", call.slows, truth_names),
          count_option("loudness", "", "", call.loudness, 0, UINT32_MAX),
          count_option("carried", "", "", call.carried, 0, 999'999),
          count_option("microseconds", "", "", call.microseconds, 0, UINT64_MAX),
          field("name", call.name, text),
          field("text", call.text, text),
          field("built-in", call.built_in, text),
          count_option("longest-side", "", "", call.longest_side, 0, max_side),
          field("other-rng", call.other_draws, option_value::draws),
          named_option("other-turn", "", "", call.other_turn, turn_names),
          named_option("trace", "", "", call.traces, truth_names)};
}

Result<Reply> serve(std::vector<OptionValue> fields) {
  // The table is built once, as a live game makes a call in every frame.
  static Call call;
  static const commands::Options own = fields_of(call);
  call = {};
  for (OptionValue& each : fields) {
    const auto is_it = [&](const commands::Option& option) { return option.name == each.option; };
    if (each.option.starts_with(side_file_prefix)) {
      call.files[each.option.substr(side_file_prefix.size())] = std::move(each.value);
    } else if (std::none_of(own.begin(), own.end(), is_it)) {
      call.options.push_back(std::move(each));
    } else if (const std::optional<Error> error = set(own, each.option, each.value)) {
      return *error;
    }
  }
  return find_named(*call.verb, verbs).value_or(act)(call);
}

Reply refusal(Error error) {
  // An option at fault has the name that JavaScript gave it.
  if (!error.option.empty()) error.file = std::exchange(error.option, {});
  return {render::line(render::to_json(error, as_flag))};
}

}  // namespace

commands::Caller host() {
  return {as_flag, [](const std::string&) { return Work{work_bytes, host_progress}; }};
}

std::optional<Error> set_all(const commands::Options& options, const Call& call) {
  for (const auto& [name, value] : call.options) {
    if (std::optional<Error> error = set(options, name, value)) return error;
  }
  return std::nullopt;
}

extern "C" {

/// Returns the room for its name.
[[clang::export_name("addField")]] char* add_field(std::size_t name_bytes) {
  return pending_fields.emplace_back(OptionValue{std::string(name_bytes, '\0')}).option.data();
}

/// Returns the room for the last field's value.
[[clang::export_name("addValue")]] char* add_value(std::size_t bytes) {
  return pending_fields.back().value.assign(bytes, '\0').data();
}

/// Returns how many parts the reply has, or 0 if its one part is an error.
[[clang::export_name("answer")]] std::size_t answer() {
  last_reply.clear();
  Result<Reply> reply = serve(std::exchange(pending_fields, {}));
  const bool is_refused = !reply;
  last_reply = reply ? std::move(*reply) : refusal(reply.error());
  return is_refused ? 0 : last_reply.size();
}

[[clang::export_name("partStart")]] const char* part_start(std::size_t part) {
  return last_reply[part].data();
}

[[clang::export_name("partBytes")]] std::size_t part_bytes(std::size_t part) {
  return last_reply[part].size();
}

}  // extern "C"
}  // namespace ghostwalk::web
