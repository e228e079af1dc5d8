// ghostwalk run: plays a level in the runtime.
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/values.hpp"
#include "formats/files.hpp"
#include "formats/recording_csv.hpp"
#include "level/recipe.hpp"
#include "render/film.hpp"
#include "render/json_report.hpp"
#include "render/trace_csv.hpp"

namespace ghostwalk::cli {
namespace {

using render::Pilot;

constexpr std::uint32_t automatic_frames = 36'000;  ///< Ten minutes.

struct RunOptions {
  Common common;
  MazeInputs inputs;
  Opening opening;
  std::optional<std::uint32_t> frames;
  std::optional<std::string> input;
  std::vector<std::string> rom_files;
  std::optional<Whereabouts> player;
  std::vector<Pose> placement;
};

Recording load_recording(const std::string& name) {
  const std::string text = or_refuse(
      read_file(name, max_recording_bytes, "Keep only the columns frame, joy, draws and clock."),
      display_name(name));
  return or_refuse(read_recording(text), display_name(name));
}

Level load_one_level(const RunOptions& options, const OutputFiles& files) {
  const std::vector<std::string>& names = options.inputs.names;
  if (names.size() > 1) throw Refusal{names[1], "run plays one maze. Name just one."};
  if (names.front() == "-" && options.input == "-") {
    throw Refusal{"--input", "standard input holds the maze. Put one of the two in a file."};
  }
  return std::move(load_levels(options.inputs, files).front());
}

Scenario stage(const Level& level, const RunOptions& options) {
  Overrides overrides = options.inputs.overrides;
  if (!options.rom_files.empty()) overrides.rom = load_rom(options.rom_files).drawn;
  return Scenario{level, std::move(overrides)};
}

/// A game that comes out the same each time that it is played.
class Game {
 public:
  Game(const RunOptions& options, const OutputFiles& files)
      : level_(load_one_level(options, files)),
        scenario_(stage(level_, options)),
        opening_{options.opening.level, options.common.seed} {
    if (options.player ? options.input.has_value() : !options.placement.empty()) {
      throw Refusal{"--player", "--place needs it, and --input cannot go with it."};
    }
    if (options.player) {
      stand_ = {{options.player->tile, options.player->facing.value_or(Direction::up)},
                options.placement};
      pilot_ = Pilot::standing;
    } else if (options.input) {
      recording_ = load_recording(*options.input);
      pilot_ = Pilot::input;
      frames_ = max_frames;
    } else if (scenario_.rules_name() == "recipe") {
      pilot_ = Pilot::script;
      frames_ = recipe::frames;
    }
    frames_ = options.frames.value_or(frames_);
    if (!scenario_.setup().rules.draws_by_xorshift) return;
    if (!options.common.has_seed) opening_.seed = recipe::seed;
    if (opening_.seed == 0 || opening_.seed > UINT16_MAX) {
      throw Refusal{"--seed", "the recipe's xorshift has 16 bits. Give 1 to 65535."};
    }
  }

  render::RunReport play(const WatchWorld& watch_world = {},
                         const WatchTiles& watch_tiles = {}) const {
    const Setup& setup = scenario_.setup();
    Result<Playthrough> game =
        pilot_ == Pilot::script
            ? play_recipe(setup, opening_, frames_, watch_tiles)
            : play_world(setup, opening_, frames_, recording_ ? &*recording_ : nullptr, stand_,
                         watch_world);
    return {&level_, &scenario_, opening_, pilot_, or_refuse(std::move(game), level_.name)};
  }

  // These play it again and write as they go, so a long game takes no memory.
  void write_trace(std::ostream& out) const {
    const std::vector<std::string> names = scenario_.ghost_names();
    pilot_ == Pilot::script ? play({}, render::tile_trace(out, names))
                            : play(render::world_trace(out, names));
  }

  void write_film(std::uint32_t frames, std::ostream& out) const {
    render::Film film{out, level_, frames, pilot_ == Pilot::script ? 4 : render::game_stride,
                      render::most_game_frames};
    play([&](const World& world, Stick, std::span<const Draw>) { film.add(world); },
         [&](const TileMover& mover, std::uint32_t frame) { film.add(mover, frame); });
    film.finish();
  }

 private:
  Level level_;
  Scenario scenario_;
  Opening opening_;
  std::optional<Recording> recording_;
  std::optional<Stand> stand_;
  Pilot pilot_ = Pilot::automatic;
  std::uint32_t frames_ = automatic_frames;
};

void run_game(const RunOptions& options) {
  std::vector<std::string> inputs = options.inputs.names;
  inputs.insert(inputs.end(), options.rom_files.begin(), options.rom_files.end());
  if (options.input) inputs.push_back(*options.input);

  std::optional<Game> game;
  std::vector<render::RunReport> reports;
  const OutputFiles files{
      options.common.outputs,
      inputs,
      {{".csv", [&](std::ostream& out) { game->write_trace(out); }},
       {".gif", [&](std::ostream& out) { game->write_film(reports.front().game.frames, out); }},
       {".json", [&](std::ostream& out) { out << render::run_json(reports.front()); }}}};
  reports.push_back(game.emplace(options, files).play());
  files.write();
  print_reports(reports, options.common.json, render::run_json, render::run_text);
}

}  // namespace

void add_run(CLI::App& program) {
  const auto options = std::make_shared<RunOptions>();
  RunOptions& set = *options;
  Command command{program, "run", "Play a level, from recorded input or with an automatic player"};
  command.option("--input", "FILE",
                 "A CSV with the columns frame and joy, and perhaps draws and clock",
                 [&](auto, const auto& value) { set.input = value; });
  command.option("--frames", "N", "Stop after N frames (default: the input's, or else 36000)",
                 [&](auto name, const auto& value) {
                   set.frames = static_cast<std::uint32_t>(parse_count(name, value, 0, max_frames));
                 });
  command.files("--rom", "Draw from your own ROM: pacman.6e, then pacman.6f", set.rom_files);
  command.player(set.player);
  command.placement(set.placement);
  command.cast(set.inputs, set.opening);
  command.walk(set.inputs);
  command.mazes(set.inputs);
  command.finish(set.common, ".csv, .gif or .json", [options] { run_game(*options); });
}

}  // namespace ghostwalk::cli
