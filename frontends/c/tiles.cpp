// The C interface: the tile mover.
#include "c/movers.hpp"

namespace gw = ghostwalk;
using gw::capi::code;
using gw::capi::pose_from;
using gw::capi::tile_from;
using gw::capi::to_c;

struct gw_tiles {
  gw::TileMover own;
  gw::Events unread{};
};

using TilesStarter = gw::capi::Starter<gw_tiles, gw::TileMover>;

gw_status gw_tiles_measure(const gw_setup* setup, gw_memory* memory) {
  return TilesStarter{*setup}.measure(*memory);
}

gw_status gw_tiles_start(const gw_setup* setup, const gw_memory* memory, const gw_opening* opening,
                         gw_tiles** mover) {
  return TilesStarter{*setup}.start(*memory, opening, mover);
}

gw_status gw_tiles_resume(const gw_setup* setup, const gw_memory* memory, gw_tiles** mover) {
  return TilesStarter{*setup}.resume(*memory, mover);
}

gw_status gw_tiles_report(gw_tiles* mover, gw_point tile, gw_direction facing) {
  return gw_tiles_report_nth_player(mover, 0, tile, facing);
}

gw_status gw_tiles_report_nth_player(gw_tiles* mover, uint32_t player, gw_point tile,
                                     gw_direction facing) {
  const gw::Status status = mover->own.report(pose_from(tile, facing), player);
  if (status == gw::Status::ok) mover->unread = mover->own.events();
  return to_c(status);
}

bool gw_tiles_poll(gw_tiles* mover, gw_event* event) {
  return gw::capi::take_event(mover->unread, *event);
}

void gw_tiles_count_frame(gw_tiles* mover) {
  mover->own.count_frame();
}

int32_t gw_tiles_step(gw_tiles* mover, const bool* moves) {
  const std::optional<size_t> toucher =
      mover->own.step({moves, moves != nullptr ? mover->own.ghosts().size() : 0});
  mover->unread = mover->own.events();
  return toucher ? static_cast<int32_t>(*toucher) : -1;
}

void gw_tiles_frighten(gw_tiles* mover, uint32_t frames) {
  mover->own.frighten(frames);
}

void gw_tiles_reverse(gw_tiles* mover) {
  mover->own.reverse();
}

gw_status gw_tiles_place(gw_tiles* mover, uint32_t ghost, gw_point tile, gw_direction heading) {
  return to_c(mover->own.place(ghost, pose_from(tile, heading)));
}

gw_status gw_tiles_set_open(gw_tiles* mover, gw_point tile, bool open) {
  return to_c(mover->own.set_open(tile_from(tile), open));
}

gw_status gw_tiles_set_playing(gw_tiles* mover, uint32_t player, bool plays) {
  return to_c(mover->own.set_playing(player, plays));
}

gw_status gw_tiles_set_cost(gw_tiles* mover, gw_point tile, uint32_t cost, bool slows) {
  return to_c(mover->own.set_cost(tile_from(tile), cost, slows));
}

gw_status gw_tiles_noise(gw_tiles* mover, gw_point tile, uint32_t loudness) {
  return to_c(mover->own.noise(tile_from(tile), loudness));
}

gw_status gw_tiles_player(const gw_tiles* mover, uint32_t player, gw_player* info) {
  return gw::capi::inspect_player(mover->own, player, *info);
}

gw_board gw_tiles_board(const gw_tiles* mover) {
  return to_c(mover->own.board());
}

uint32_t gw_tiles_try_move(const gw_tiles* mover, gw_point from, gw_direction direction,
                           gw_point* to) {
  return gw::capi::try_move(mover->own.graph(), pose_from(from, direction), *to);
}

void gw_tiles_inspect(const gw_tiles* mover, gw_tiles_info* info) {
  const gw::TileState& state = mover->own.state();
  *info = {.decisions = state.common.decisions,
           .ghost_count = static_cast<uint32_t>(mover->own.ghosts().size()),
           .fright_frames = state.fright_frames,
           .mode = code(mover->own.mode()),
           .phase = code(state.common.phases.phase)};
}

gw_status gw_tiles_ghost(const gw_tiles* mover, uint32_t ghost, gw_walker* info) {
  if (ghost >= mover->own.ghosts().size()) return GW_BAD_ARGUMENT;
  const gw::Walker& walker = mover->own.ghosts()[ghost];
  *info = {to_c(walker.tile),
           code(walker.last_move),
           walker.moves_planned > 0 ? code(walker.heading) : code(GW_NO_DIRECTION),
           walker.moves_planned > 1 ? code(walker.plan) : code(GW_NO_DIRECTION),
           gw::capi::players_seen(mover->own, ghost),
           gw::capi::eye_of(mover->own, ghost),
           to_c(mover->own.memory(ghost))};
  return GW_OK;
}
