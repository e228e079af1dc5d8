// The table of the page's own verbs, which JavaScript runs as it does a command.
#include <array>
#include <cstddef>
#include <utility>

#include "bindings/commands.hpp"
#include "call.hpp"

namespace ghostwalk::web {
namespace {

using Verb = Result<Reply> (*)(const Call&);

constexpr auto verbs = std::to_array<Named<Verb>>({
    {"names", list_names},
    {"values", list_values},
    {"heat-picture", picture_heat},
    {"heat-csv", export_heat_csv},
    {"watch-picture", picture_watch},
    {"arrivals", list_arrivals},
    {"ghost-picture", picture_ghost},
    {"faults", list_faults},
    {"hiding-spots", list_hiding_spots},
    {"witness", show_witness},
    {"route-picture", picture_route},
    {"rating-picture", picture_rating},
    {"repair-picture", picture_repair},
    {"maze-picture", picture_maze},
});

/// The page alone sets these, so they need no help and are never written out.
commands::Options fields_of(Call& call) {
  return {commands::count_option("x", "", "", call.x, 0, max_side),
          commands::count_option("y", "", "", call.y, 0, max_side),
          commands::option("other-rng", "", "", call.other_draws, option_value::draws,
                           [](const Draws&) { return ""; }),
          commands::named_option("other-turn", "", "", call.other_turn, turn_names)};
}

Result<Reply> serve_verb(gwb_request& request, std::string_view name, gwb_progress* progress) {
  const Result<Verb> verb = option_value::named(name, verbs);
  if (!verb) return verb.error();
  Call call{request, bindings::caller_of(progress)};
  call.caller.spell = as_mark;
  const commands::Options own = fields_of(call);
  for (OptionValue& each : std::exchange(request.options, {})) {
    const auto is_it = [&](const commands::Option& option) { return option.name == each.option; };
    if (std::none_of(own.begin(), own.end(), is_it)) {
      request.options.push_back(std::move(each));
    } else if (const std::optional<Error> error = set(own, each.option, each.value)) {
      return *error;
    }
  }
  return (*verb)(call);
}

}  // namespace

std::string as_mark(const OptionValue& each) {
  return "⟦" + each.option + (each.value.empty() ? "" : " ") + each.value + "⟧";
}

Result<Reply> with_level(const Call& call, commands::LevelRequest& request,
                         commands::Options options,
                         const std::function<Result<Reply>(const Level&)>& serve) {
  for (commands::Option& each : bindings::game_options(request)) options.push_back(std::move(each));
  if (const std::optional<Error> error = call.request.set_all(options)) return *error;
  const Result<Level> level = call.request.level(request.reading);
  if (!level) return level.error();
  Result<Reply> reply = serve(*level);
  if (reply) return reply;
  // The page has no option to blame by its name.
  const Error& error = reply.error();
  return Error{error.code, error.message + suggest(error.remedies, as_mark)};
}

/// The outputs are "json", the number of "blocks", and each block by its number from 0.
extern "C" [[clang::export_name("answerPage")]] bool answer_page(gwb_request* request,
                                                                 const char* verb,
                                                                 gwb_progress* progress) {
  return request->attempt([&]() -> std::optional<Error> {
    Result<Reply> reply = serve_verb(*request, verb, progress);
    if (!reply) return reply.error();
    const auto add = [&](const std::string& name, std::string bytes) {
      request->outputs[name] = [kept = std::move(bytes)] { return kept; };
    };
    add("json", std::move(reply->front()));
    add("blocks", std::to_string(reply->size() - 1));
    for (std::size_t i = 1; i < reply->size(); ++i)
      add(std::to_string(i - 1), std::move((*reply)[i]));
    return std::nullopt;
  });
}

}  // namespace ghostwalk::web
