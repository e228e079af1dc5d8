// A call from JavaScript: a verb, and named fields whose values are written as on the command line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "commands/caller.hpp"
#include "reply.hpp"
#include "report/maps/mosaic.hpp"

namespace ghostwalk::web {

inline constexpr std::size_t cache_slots = 8;  ///< Setups that are kept ready for games.

/// The fields that are the module's own. Each verb reads those that concern it.
struct Call {
  std::optional<std::string> verb;

  std::optional<std::string> name;      ///< The maze's, for messages and for its extension.
  std::optional<std::string> text;      ///< The maze's file.
  std::optional<std::string> built_in;  ///< With a text, the level that it is a redrawing of.
  std::optional<int> longest_side;      ///< Tiles.
  std::map<std::string, std::string>
      files;  ///< Side files, by the paths that the maze's file gives.

  std::optional<Draws> other_draws;  ///< With `other_turn`, a walk to compare.
  std::optional<Turn> other_turn;
  std::optional<bool> traces;

  std::optional<std::size_t> slot;
  std::optional<std::string> state;  ///< A game's saved bytes.
  std::optional<int> x;              ///< Tiles, or pixels for a world's player.
  std::optional<int> y;
  std::optional<Direction> direction;
  std::optional<std::size_t> ghost_index;
  std::optional<bool> is_open;
  std::optional<unsigned> cost;
  std::optional<bool> slows;
  std::optional<std::uint32_t> loudness;  ///< Steps of walking.

  std::optional<std::uint32_t> carried;  ///< A Pacer's millionths of a frame.
  std::optional<std::uint64_t> microseconds;

  std::vector<OptionValue> options;  ///< All the other fields, which are for the command.

  [[nodiscard]] Tile tile() const { return {x.value_or(0), y.value_or(0)}; }
};

/// Keeps work within the module's memory, and tells JavaScript of its progress.
commands::Caller host();

/// Sets each of the call's other fields.
std::optional<Error> set_all(const commands::Options& options, const Call& call);

/// Sets a request from the call's options, reads the maze, and hands it to `serve`. Any command
/// takes all the options of a level, since a page sends one set to every verb.
Result<Reply> with_level(const Call& call, commands::LevelRequest& request,
                         commands::Options options,
                         const std::function<Result<Reply>(const Level&)>& serve);

// mazes.cpp
Result<Reply> list_names(const Call& call);
Result<Reply> describe_maze(const Call& call);
Result<Reply> export_level_file(const Call& call);

// heat.cpp
Result<Reply> report_heat(const Call& call);
Result<Reply> picture_heat(const Call& call);
Result<Reply> list_arrivals(const Call& call);
Result<Reply> export_heat_csv(const Call& call);

// check.cpp
Result<Reply> report_check(const Call& call);
Result<Reply> picture_ghost(const Call& call);
Result<Reply> list_faults(const Call& call);
Result<Reply> list_hiding_spots(const Call& call);
Result<Reply> show_witness(const Call& call);

// pictures.cpp
Result<Reply> picture_maze(const Call& call);

/// Returns red, green, blue and opacity for each tile. Those off the playfield are clear.
std::string colours_of(const Level& level, const render::Mosaic& mosaic);

/// Returns what a level has besides its drawing: its rules, the player's start, its no-turn tiles.
Json scenery_of(const Level& level, const Scenario& scenario);

// games.cpp
Result<Reply> report_run(const Call& call);
Result<Reply> pace(const Call& call);
Result<Reply> start_game(const Call& call);
Result<Reply> start_tile_game(const Call& call);

/// Any other verb is for the game in the call's slot.
Result<Reply> act(const Call& call);

}  // namespace ghostwalk::web
