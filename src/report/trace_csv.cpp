#include "report/trace_csv.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

#include <fmt/format.h>

#include "analysis/poses.hpp"
#include "model/names.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::array<std::string_view, 5> activity_names{"maze", "home", "leaving", "eyes",
                                                         "entering"};

std::string_view name(Direction direction) {
  return name_of(direction, direction_names);
}

/// The last columns, which only a level with doors, patience or sight has.
struct LevelColumns {
  const Setup* setup;  ///< It is null if there are to be none.
  const std::vector<std::string>& names;

  /// Calls `visit(name, value_in)` for each, where `value_in(mover)` returns its value.
  template <class Visit>
  void for_each(Visit visit) const {
    if (setup == nullptr) return;
    const auto& [board, rules] = *setup;
    if (!open_doors(board.terrain, board.grid).empty()) {
      visit("doors", [this](const auto& mover) {
        return open_doors(setup->board.terrain, mover.graph().grid).size();
      });
    }
    if (rules.patience > 0) {
      visit("hunter", [this](const auto& mover) {
        return mover.player().hunter > 0 ? names[mover.player().hunter - 1U] : "";
      });
    }
    for (std::size_t i = 0; i < rules.cast.size(); ++i) {
      if (rules.cast[i].sight == 0) continue;
      visit(names[i] + "_alert", [i](const auto& mover) { return name_of(mover.memory(i).alert); });
    }
  }

  void end_header(std::ostream& out) const {
    for_each([&](const std::string& column, auto) { out << ',' << column; });
    out << '\n';
  }

  template <class Mover>
  void end_row(std::ostream& out, const Mover& mover) const {
    for_each([&](const std::string&, auto value_in) { out << ',' << value_in(mover); });
    out << '\n';
  }
};

auto tile_trace(std::ostream& out, const std::vector<std::string>& names, const Setup* setup) {
  const LevelColumns last{setup, names};
  out << "frame,player_x,player_y,player_dir,phase,fright,decisions";
  for (const std::string& ghost : names) out << fmt::format(",{0}_x,{0}_y,{0}_dir,{0}_next", ghost);
  last.end_header(out);

  return [&out, last](const Frame& frame) {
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
    last.end_row(out, mover);
  };
}

}  // namespace

std::function<void(const Frame&)> world_trace(std::ostream& out,
                                              const std::vector<std::string>& names,
                                              const Setup* setup) {
  const LevelColumns last{setup, names};
  out << "frame,joy,pac_x,pac_y,pac_dir,dots,clock,phase,fright,white,elroy,eaten,dead";
  for (const std::string& ghost : names) {
    out << fmt::format(",{0}_x,{0}_y,{0}_dir,{0}_next,{0}_state,{0}_blue,{0}_rev", ghost);
  }
  out << ",draws";
  last.end_header(out);

  return [&out, &names, last](const Frame& frame) {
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
    last.end_row(out << row, world);
  };
}

void write_trace(const RunReport& report, std::ostream& out) {
  const std::vector<std::string> names = report.scenario->ghost_names();
  const Run& run = report.run;
  static_cast<void>(run.is_on_tiles() ? run.play(tile_trace(out, names, &run.setup))
                                      : run.play(world_trace(out, names, &run.setup)));
}

}  // namespace ghostwalk::render
