// Starts, copies, saves and loads a package's game, and calls its target function.
#include "bindings/game.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <string>

#include "bindings/actions.hpp"
#include "bindings/request.hpp"
#include "commands/caller.hpp"
#include "export/level_writer.hpp"

namespace ghostwalk::bindings {
namespace {

/// A save is this, and then the state.
struct SaveHeader {
  std::uint64_t fingerprint;
  std::uint64_t checksum;
};

/// Each step is one to one, so damage within any eight bytes is sure to change the result.
std::uint64_t checksum_of(std::span<const std::byte> bytes) {
  std::uint64_t sum = bytes.size();
  const auto add = [&](std::uint64_t word) {
    sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15, 29);
  };
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    add(word);
  }
  for (const std::byte rest : bytes) add(std::to_integer<std::uint64_t>(rest));
  return sum;
}

Tile ask_package(const Scene& scene) {
  const auto [game, ghost] = *static_cast<const OwnTarget*>(scene.context);
  const auto [player, facing] = scene.player;
  const std::array question{player.x,       player.y,       static_cast<int>(facing),
                            scene.self.x,   scene.self.y,   scene.leader.x,
                            scene.leader.y, scene.corner.x, scene.corner.y};
  std::array<std::int32_t, 2> answer{};
  game->is_busy = true;
  game->has_failed =
      game->has_failed || !game->level->target(ghost, question.data(), answer.data());
  game->is_busy = false;
  return {answer[0], answer[1]};
}

template <class Mover>
Status open_mover(std::optional<Mover>& mover, gwb_game& game, std::optional<Opening> opening) {
  game.state.resize(Mover::state_bytes(game.setup));
  game.scratch.resize(Mover::scratch_bytes(game.setup));
  Expected<Mover> opened = opening ? Mover::start(game.setup, game.state, game.scratch, *opening)
                                   : Mover::resume(game.setup, game.state, game.scratch);
  if (opened) mover = std::move(*opened);
  return opened.status();
}

std::optional<Error> check_own_targets(const SharedLevel& level) {
  const std::span<const Character> cast = level.scenario.setup().rules.cast;
  for (const std::size_t ghost : level.own_targets) {
    const std::string name = "ghost " + std::to_string(ghost);
    if (ghost >= cast.size() || level.target == nullptr) {
      return Error{ErrorCode::bad_argument, "there is no " + name +
                                                " to give a target. The cast has " +
                                                std::to_string(cast.size()) + ", counted from 0."};
    }
    if (cast[ghost].routine) {
      return Error{ErrorCode::bad_argument, name + " is a " + cast[ghost].name +
                                                ", which has no target. Give it to a hunter."};
    }
  }
  return std::nullopt;
}

Result<std::unique_ptr<gwb_game>> start_game(const gwb_request& request, bool by_tiles,
                                             gwb_target* target) {
  commands::LevelRequest wanted;
  std::vector<std::uint16_t> own_targets;
  commands::Options options = game_options(wanted);
  const auto add_own_target = [&](std::string_view text) -> std::optional<Error> {
    const Result<std::uint64_t> ghost = option_value::count(text, 0, max_ghosts);
    if (!ghost) return ghost.error();
    own_targets.push_back(static_cast<std::uint16_t>(*ghost));
    return std::nullopt;
  };
  options.push_back({.name = "own-target", .value_name = "N", .help = "", .set = add_own_target});
  if (std::optional<Error> error = request.set_all(options)) return *error;
  const Result<Level> level = request.level(wanted.reading);
  if (!level) return level.error();
  Scenario scenario{*level, wanted.overrides};
  const Result<Opening> opening = opening_for(scenario.setup().rules, wanted);
  if (!opening) return opening.error();

  std::sort(own_targets.begin(), own_targets.end());
  std::string identity = GHOSTWALK_VERSION + write_level_file(*level, scenario);
  identity += by_tiles ? "tiles" : "world";
  for (const std::uint16_t ghost : own_targets) identity += " " + std::to_string(ghost);
  const auto shared = std::make_shared<const SharedLevel>(
      SharedLevel{std::move(scenario), level->maze.cells, level->exit(), by_tiles, target,
                  std::move(own_targets), checksum_of(std::as_bytes(std::span{identity}))});
  if (std::optional<Error> error = check_own_targets(*shared)) return *error;

  Status status = validate(shared->scenario.setup());
  auto game = std::make_unique<gwb_game>(shared);
  if (status == Status::ok) status = game->open(*opening);
  if (status != Status::ok) return Error{ErrorCode::bad_argument, explain(status)};
  if (game->has_failed) return Error{ErrorCode::cancelled, gwb_explain(GWB_CALLBACK_FAILED)};
  return game;
}

}  // namespace
}  // namespace ghostwalk::bindings

using namespace ghostwalk;

gwb_game::gwb_game(std::shared_ptr<const bindings::SharedLevel> shared)
    : level(std::move(shared)), setup(level->scenario.setup()) {
  if (level->own_targets.empty()) return;
  cast.assign(setup.rules.cast.begin(), setup.rules.cast.end());
  own_targets.reserve(level->own_targets.size());
  for (const std::uint16_t ghost : level->own_targets) {
    cast[ghost].target = bindings::ask_package;
    cast[ghost].context = &own_targets.emplace_back(bindings::OwnTarget{this, ghost});
  }
  setup.rules.cast = cast;
}

Status gwb_game::open(std::optional<Opening> opening) {
  events = {};
  inputs.resize(setup.rules.players);
  return level->by_tiles ? bindings::open_mover(tiles, *this, opening)
                         : bindings::open_mover(world, *this, opening);
}

gwb_game* gwb_game_start(gwb_request* request, bool by_tiles, gwb_target* target) {
  std::unique_ptr<gwb_game> game;
  request->attempt([&]() -> std::optional<Error> {
    auto started = bindings::start_game(*request, by_tiles, target);
    if (!started) return started.error();
    std::string names;
    for (const Character& each : (*started)->setup.rules.cast) names.append(each.name) += '\n';
    request->outputs["names"] = [names] { return names; };
    game = *std::move(started);
    return std::nullopt;
  });
  return game.release();
}

gwb_game* gwb_game_clone(const gwb_game* game) {
  if (game->is_busy) return nullptr;
  return bindings::unless_out_of_memory<gwb_game*>(nullptr, [&] {
    auto clone = std::make_unique<gwb_game>(game->level);
    clone->state = game->state;
    return clone->open(std::nullopt) == Status::ok ? clone.release() : nullptr;
  });
}

void gwb_game_free(gwb_game* game) {
  delete game;
}

const char* gwb_explain(gw_status status) {
  switch (status) {
    case GWB_CALLBACK_FAILED:
      return "A target function failed.";
    case GWB_WRONG_MOVER:
      return "Only the other kind of game can do that.";
    case GWB_BAD_SAVE:
      return "This save is damaged or cut short.";
    case GWB_BUSY:
      return "A target function may not use its own game.";
    case GW_FOREIGN_STATE:
      return "This is not a save of this level, with these options, from this release.";
    case GW_BAD_ARGUMENT:
      return "There is no such ghost, player or direction, or a number is out of range.";
    case GW_TOO_LITTLE_MEMORY:
      return "Memory has run out.";
    default:
      return explain(static_cast<Status>(status));
  }
}

size_t gwb_game_save(const gwb_game* game, void* bytes, size_t capacity) {
  const std::vector<std::byte>& state = game->is_busy ? game->state_before : game->state;
  const size_t size = sizeof(bindings::SaveHeader) + state.size();
  if (capacity < size) return size;
  const bindings::SaveHeader header{game->level->fingerprint, bindings::checksum_of(state)};
  std::memcpy(bytes, &header, sizeof header);
  std::copy(state.begin(), state.end(), static_cast<std::byte*>(bytes) + sizeof header);
  return size;
}

gw_status gwb_game_load(gwb_game* game, const void* bytes, size_t count) {
  if (game->is_busy) return GWB_BUSY;
  bindings::SaveHeader header{};
  if (count < sizeof header) return GWB_BAD_SAVE;
  std::memcpy(&header, bytes, sizeof header);
  if (header.fingerprint != game->level->fingerprint) return GW_FOREIGN_STATE;
  const auto state = std::span{static_cast<const std::byte*>(bytes), count}.subspan(sizeof header);
  if (state.size() != game->state.size() || header.checksum != bindings::checksum_of(state)) {
    return GWB_BAD_SAVE;
  }
  std::copy(state.begin(), state.end(), game->state.begin());
  game->events = {};
  return GW_OK;
}
