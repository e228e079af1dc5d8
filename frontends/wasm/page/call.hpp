// A call from the page: a verb of its own, and a request with the fields that bindings.h describes.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "analysis/check.hpp"
#include "bindings/request.hpp"
#include "commands/caller.hpp"
#include "reply.hpp"
#include "report/maps/mosaic.hpp"

namespace ghostwalk::web {

/// It holds the fields that only the page sends. Each verb reads those that concern it.
struct Call {
  const gwb_request& request;  ///< It has all the other fields.
  commands::Caller caller;

  std::optional<Draws> other_draws{};  ///< With `other_turn`, a walk to compare.
  std::optional<Turn> other_turn{};
  std::optional<int> x{};  ///< Tiles.
  std::optional<int> y{};

  [[nodiscard]] Tile tile() const { return {x.value_or(0), y.value_or(0)}; }
};

/// Spells an option as "⟦whim 64⟧". The page has no flags, and makes each mark a button.
std::string as_mark(const OptionValue& each);

/// Sets a request from the call's options, reads the maze, and hands it to `serve`. Any verb takes
/// all the options of a game, since the page sends one set to every verb.
Result<Reply> with_level(const Call& call, commands::LevelRequest& request,
                         commands::Options options,
                         const std::function<Result<Reply>(const Level&)>& serve);

// names.cpp
Result<Reply> list_names(const Call& call);

// values.cpp
Result<Reply> list_values(const Call& call);

// heat.cpp
Result<Reply> picture_heat(const Call& call);
Result<Reply> picture_watch(const Call& call);
Result<Reply> list_arrivals(const Call& call);
Result<Reply> export_heat_csv(const Call& call);

// check.cpp
Result<Reply> picture_ghost(const Call& call);
Result<Reply> show_witness(const Call& call);
Result<Reply> check_and_tell(const Call& call, const CheckScope& scope,
                             Result<Reply> (*tell)(const CheckReport&));

// findings.cpp
Result<Reply> list_faults(const Call& call);
Result<Reply> list_hiding_spots(const Call& call);

/// Returns a space and the mark that leads to a repair, or nothing if no passage can help.
std::string offer_of_repair(const Findings::Group& group);

// players.cpp
Result<Reply> picture_route(const Call& call);
Result<Reply> picture_rating(const Call& call);

// repair.cpp
Result<Reply> picture_repair(const Call& call);

// pictures.cpp
Result<Reply> picture_maze(const Call& call);

/// Returns red, green, blue and opacity for each tile. Those off the playfield are clear.
std::string colours_of(const Level& level, const render::Mosaic& mosaic);

Json scale_json(const render::ColourBar& scale);

/// Returns what a level has besides its drawing: its rules, its starts, its no-turn tiles.
Json scenery_of(const Level& level, const Scenario& scenario);

}  // namespace ghostwalk::web
