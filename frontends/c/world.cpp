// The C interface: the world.
#include <algorithm>
#include <array>

#include "c/movers.hpp"

namespace gw = ghostwalk;
using gw::capi::code;
using gw::capi::pose_from;
using gw::capi::tile_from;
using gw::capi::to_c;

struct gw_world {
  gw::World mover;
  gw::Events unread{};
};

using WorldStarter = gw::capi::Starter<gw_world, gw::World>;

gw_status gw_world_measure(const gw_setup* setup, gw_memory* memory) {
  return WorldStarter{*setup}.measure(*memory);
}

gw_status gw_world_start(const gw_setup* setup, const gw_memory* memory, const gw_opening* opening,
                         gw_world** world) {
  return WorldStarter{*setup}.start(*memory, opening, world);
}

gw_status gw_world_resume(const gw_setup* setup, const gw_memory* memory, gw_world** world) {
  return WorldStarter{*setup}.resume(*memory, world);
}

gw_status gw_world_step(gw_world* world, gw_direction stick) {
  return gw_world_replay(world, stick, nullptr, 0);
}

gw_status gw_world_replay(gw_world* world, gw_direction stick, const gw_direction* draws,
                          size_t count) {
  const auto is_bad = [](gw_direction drawn) { return drawn > GW_RIGHT; };
  if (stick > GW_NO_DIRECTION || std::any_of(draws, draws + count, is_bad)) return GW_BAD_ARGUMENT;
  gw::Tape tape{{reinterpret_cast<const gw::Direction*>(draws), count}};
  world->unread =
      world->mover.step(stick == GW_NO_DIRECTION ? gw::Stick{} : gw::Direction{stick}, &tape);
  return GW_OK;
}

gw_status gw_world_step_at(gw_world* world, gw_point player, gw_direction facing) {
  const gw::Expected<gw::Events> events =
      world->mover.step(gw::Pixel{player.x, player.y}, gw::Direction{facing});
  if (events) world->unread = *events;
  return to_c(events.status());
}

gw_status gw_world_step_all(gw_world* world, const gw_input* inputs, size_t count) {
  if (count > gw::max_players || (count > 0 && inputs == nullptr)) return GW_BAD_ARGUMENT;
  std::array<gw::Input, gw::max_players> own;
  std::transform(inputs, inputs + count, own.begin(), [](const gw_input& c) {
    const gw::Direction direction{c.direction};
    if (c.is_moved) return gw::Input{{c.pixel.x, c.pixel.y}, direction};
    return c.direction == GW_NO_DIRECTION ? gw::Input{} : gw::Input{direction};
  });
  const gw::Expected<gw::Events> events = world->mover.step(std::span{own}.first(count));
  if (events) world->unread = *events;
  return to_c(events.status());
}

bool gw_world_poll(gw_world* world, gw_event* event) {
  return gw::capi::take_event(world->unread, *event);
}

void gw_world_next_life(gw_world* world) {
  world->mover.next_life();
}

void gw_world_next_level(gw_world* world) {
  world->mover.next_level();
}

void gw_world_frighten_frames(gw_world* world, uint32_t frames) {
  world->mover.frighten(gw::Frames{frames});
}

void gw_world_frighten_ticks(gw_world* world, uint32_t ticks) {
  world->mover.frighten(gw::Ticks{ticks});
}

void gw_world_reverse(gw_world* world) {
  world->mover.reverse();
}

void gw_world_remove_item(gw_world* world, gw_point tile) {
  world->mover.remove_item(tile_from(tile));
}

gw_status gw_world_release(gw_world* world, uint32_t ghost) {
  return to_c(world->mover.release(ghost));
}

gw_status gw_world_eat_ghost(gw_world* world, uint32_t ghost) {
  return to_c(world->mover.eat_ghost(ghost));
}

gw_status gw_world_set_items_counted(gw_world* world, uint32_t ghost, uint32_t items) {
  return to_c(world->mover.set_items_counted(ghost, items));
}

gw_status gw_world_place_ghost(gw_world* world, uint32_t ghost, gw_point tile,
                               gw_direction heading) {
  return to_c(world->mover.place_ghost(ghost, pose_from(tile, heading)));
}

gw_status gw_world_place_player(gw_world* world, gw_point tile, gw_direction facing) {
  return gw_world_place_nth_player(world, 0, tile, facing);
}

gw_status gw_world_place_nth_player(gw_world* world, uint32_t player, gw_point tile,
                                    gw_direction facing) {
  return to_c(world->mover.place_player(pose_from(tile, facing), player));
}

gw_status gw_world_set_open(gw_world* world, gw_point tile, bool open) {
  return to_c(world->mover.set_open(tile_from(tile), open));
}

gw_status gw_world_set_playing(gw_world* world, uint32_t player, bool plays) {
  return to_c(world->mover.set_playing(player, plays));
}

gw_status gw_world_set_cost(gw_world* world, gw_point tile, uint32_t cost, bool slows) {
  return to_c(world->mover.set_cost(tile_from(tile), cost, slows));
}

gw_status gw_world_noise(gw_world* world, gw_point tile, uint32_t loudness) {
  return to_c(world->mover.noise(tile_from(tile), loudness));
}

gw_status gw_world_player(const gw_world* world, uint32_t player, gw_player* info) {
  return gw::capi::inspect_player(world->mover, player, *info);
}

gw_board gw_world_board(const gw_world* world) {
  return to_c(world->mover.board());
}

uint32_t gw_world_try_move(const gw_world* world, gw_point from, gw_direction direction,
                           gw_point* to) {
  return gw::capi::try_move(world->mover.graph(), pose_from(from, direction), *to);
}

void gw_world_inspect(const gw_world* world, gw_world_info* info) {
  const gw::WorldState& state = world->mover.state();
  *info = {.player_pixel = to_c(state.player.pixel),
           .player_tile = to_c(state.player.tile),
           .level = state.common.level,
           .frame = state.frame,
           .decisions = state.common.decisions,
           .ghost_count = static_cast<uint32_t>(world->mover.ghosts().size()),
           .items_eaten = state.items_eaten,
           .items_left = state.items_left,
           .fright_ticks = state.fright_ticks,
           .ghost_being_eaten = state.meal == gw::Meal::none ? -1 : state.meal_ghost,
           .player_facing = code(state.player.facing),
           .mode = code(world->mover.mode()),
           .phase = code(state.common.phases.phase),
           .elroy = state.elroy,
           .is_caught = state.is_caught,
           .is_cleared = state.is_cleared};
}

gw_status gw_world_ghost(const gw_world* world, uint32_t ghost, gw_ghost* info) {
  if (ghost >= world->mover.ghosts().size()) return GW_BAD_ARGUMENT;
  const gw::Ghost& own = world->mover.ghosts()[ghost];
  const std::optional<gw::Tile> target = world->mover.target(ghost);
  *info = {.pixel = to_c(own.pixel),
           .tile = to_c(own.tile),
           .target = to_c(target.value_or(gw::Tile{})),
           .heading = code(own.heading),
           .next = code(own.next),
           .activity = code(own.activity),
           .is_frightened = own.is_frightened(),
           .is_white = own.is_white,
           .reverses = own.reverses,
           .has_target = target.has_value(),
           .sees = gw::capi::players_seen(world->mover, ghost),
           .eye = gw::capi::eye_of(world->mover, ghost),
           .memory = to_c(world->mover.memory(ghost))};
  return GW_OK;
}

bool gw_world_is_open(const gw_world* world, gw_point tile) {
  return world->mover.board().grid.is_open(tile_from(tile));
}

uint8_t gw_world_item_at(const gw_world* world, gw_point tile) {
  return world->mover.item_at(tile_from(tile));
}

size_t gw_world_forecast(gw_world* world, uint32_t ghost, gw_point* path, size_t capacity) {
  size_t length = 0;
  if (capacity == 0) return length;
  world->mover.forecast(ghost, [&](gw::Tile tile) {
    path[length++] = to_c(tile);
    return length < capacity;
  });
  return length;
}
