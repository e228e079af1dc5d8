#include "report/trace_csv.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

#include <fmt/format.h>

#include "model/names.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::array<std::string_view, 5> activity_names{"maze", "home", "leaving", "eyes",
                                                         "entering"};

std::string_view name(Direction direction) {
  return name_of(direction, direction_names);
}

auto tile_trace(std::ostream& out, const std::vector<std::string>& names) {
  out << "frame,player_x,player_y,player_dir,phase,fright,decisions";
  for (const std::string& ghost : names) out << fmt::format(",{0}_x,{0}_y,{0}_dir,{0}_next", ghost);
  out << '\n';

  return [&out](const Frame& frame) {
    const TileMover& mover = *std::get<const TileMover*>(frame.mover);
    const TileState& state = mover.state();
    out << fmt::format("{},{},{},{},{},{},{}", frame.number, state.player.tile.x,
                       state.player.tile.y, name(state.player.facing), state.common.phases.phase,
                       state.fright_frames, state.common.decisions);
    for (const Walker& ghost : mover.ghosts()) {
      out << fmt::format(",{},{},{},{}", ghost.tile.x, ghost.tile.y,
                         ghost.moves_planned > 0 ? name(ghost.heading) : "",
                         ghost.moves_planned > 1 ? name(ghost.plan) : "");
    }
    out << '\n';
  };
}

}  // namespace

std::function<void(const Frame&)> world_trace(std::ostream& out,
                                              const std::vector<std::string>& names) {
  out << "frame,joy,pac_x,pac_y,pac_dir,dots,clock,phase,fright,white,elroy,eaten,dead";
  for (const std::string& ghost : names) {
    out << fmt::format(",{0}_x,{0}_y,{0}_dir,{0}_next,{0}_state,{0}_blue,{0}_rev", ghost);
  }
  out << ",draws\n";

  return [&out, &names](const Frame& frame) {
    const auto& [mover, number, stick, draws, has_item] = frame;
    const World& world = *std::get<const World*>(mover);
    const WorldState& state = world.state();
    const std::span<const Ghost> ghosts = world.ghosts();
    const bool is_white = std::any_of(ghosts.begin(), ghosts.end(),
                                      [](const Ghost& ghost) { return ghost.is_white; });
    std::string row = fmt::format(
        "{},{},{},{},{},{},{},{},{},{:d},{},{},{:d}", state.frame, stick ? name(*stick) : "none",
        state.player.pixel.x, state.player.pixel.y, name(state.player.facing), state.items_eaten,
        state.clock, state.common.phases.phase, state.fright_ticks, is_white, state.elroy,
        state.meal == Meal::none ? "" : names[state.meal_ghost], state.is_caught);
    const auto end = std::back_inserter(row);
    for (const Ghost& ghost : ghosts) {
      fmt::format_to(end, ",{},{},{},{},{},{:d},{:d}", ghost.pixel.x, ghost.pixel.y,
                     name(ghost.heading), name(ghost.next),
                     activity_names[static_cast<std::size_t>(ghost.activity)], ghost.is_blue,
                     ghost.reverses);
    }
    row += ',';
    for (const Draw& draw : draws) {
      fmt::format_to(end, "{}{}:{}", &draw == draws.data() ? "" : ";", names[draw.ghost],
                     name(draw.direction));
    }
    out << row << '\n';
  };
}

void write_trace(const RunReport& report, std::ostream& out) {
  const std::vector<std::string> names = report.scenario->ghost_names();
  const Run& run = report.run;
  static_cast<void>(run.is_on_tiles() ? run.play(tile_trace(out, names))
                                      : run.play(world_trace(out, names)));
}

}  // namespace ghostwalk::render
