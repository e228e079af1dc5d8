// Whole runs and live games. A live game's state stays in JavaScript, where it is collected like
// any object, and is loaded for each call into a cached game with the same setup.
#include <sstream>
#include <variant>

#include <ghostwalk/game.hpp>

#include "commands/run.hpp"
#include "flags.hpp"
#include "movers.hpp"
#include "report/json_report.hpp"
#include "report/trace_csv.hpp"

namespace ghostwalk::web {
namespace {

std::array<std::variant<std::monostate, Game, TileGame>, cache_slots> cache;

/// The reply's block is the state of a game that has just begun.
template <class Mover>
Result<Reply> start(const Call& call) {
  commands::LevelRequest request;
  return with_level(call, request, {}, [&](const Level& level) -> Result<Reply> {
    const Scenario scenario{level, request.overrides};
    const Result<Opening> opening = opening_for(scenario.setup().rules, request);
    if (!opening) return opening.error();
    Expected<BasicGame<Mover>> game = BasicGame<Mover>::start(scenario.setup(), *opening);
    if (!game) return Error{ErrorCode::bad_argument, explain(game.status())};
    Reply reply{"null", block_of(game->save())};
    cache.at(*call.slot) = *std::move(game);
    return reply;
  });
}

/// The reply's block is the state afterwards.
template <class Mover>
Result<Reply> act_on(BasicGame<Mover>& game, const Call& call) {
  const Status status = game.load(std::as_bytes(std::span{*call.state}));
  if (status != Status::ok) return Error{ErrorCode::bad_argument, explain(status)};
  if constexpr (std::is_same_v<Mover, World>) {
    if (call.verb == "tiles") return Reply{"null", *call.state, tiles_of(game)};
  }
  std::optional<std::uint32_t> frames;
  const std::optional<Error> error =
      set_all({commands::count_option("frames", "N", "", frames, 0, max_frames)}, call);
  const Result<Json> answer = error ? *error : perform(game, call, frames.value_or(0));
  if (!answer) return answer.error();
  return Reply{render::line(*answer), block_of(game.save())};
}

}  // namespace

/// The reply's block is the trace, if that was asked for.
Result<Reply> report_run(const Call& call) {
  commands::RunRequest request;
  return with_level(call, request, options_of(request), [&](const Level& level) -> Result<Reply> {
    const Result<render::RunReport> report = run(level, request, {as_flag});
    if (!report) return report.error();
    std::ostringstream trace;
    if (call.traces == true) render::write_trace(*report, trace);
    return Reply{render::run_json(*report), trace.str()};
  });
}

Result<Reply> pace(const Call& call) {
  Pacer pacer{call.carried.value_or(0)};
  const unsigned frames = pacer.frames_due(call.microseconds.value_or(0));
  return Reply{render::line({{"frames", frames}, {"carried", pacer.carried}})};
}

Result<Reply> start_game(const Call& call) {
  return start<World>(call);
}

Result<Reply> start_tile_game(const Call& call) {
  return start<TileMover>(call);
}

Result<Reply> act(const Call& call) {
  auto& cached = cache.at(*call.slot);
  if (Game* const game = std::get_if<Game>(&cached)) return act_on(*game, call);
  return act_on(std::get<TileGame>(cached), call);
}

}  // namespace ghostwalk::web
