#include "stealth.h"

static const SDL_Color brass = {226, 150, 58, 255};
static const SDL_Color mud = {110, 84, 56, 150};

SDL_Color colour_of_alert(const gw_ghost* ghost) {
  /* These are for patrolling, chasing, searching and returning. */
  static const SDL_Color colours[] = {
      {150, 190, 240, 255}, {250, 80, 70, 255}, {250, 170, 60, 255}, {150, 220, 170, 255}};
  return colours[ghost->memory.alert % SDL_arraysize(colours)];
}

/* The library lists the tiles, so that the player sees the very cone that the guard has. */
void draw_cone(const Canvas* canvas, const gw_ghost* ghost, uint32_t place) {
  static gw_point tiles[511 * 511]; /* Enough for the longest sight. */
  (void)place;
  if (ghost->eye.sight == 0 || ghost->activity != GW_IN_MAZE) return;
  const gw_board board = gw_world_board(canvas->game->world);
  SDL_Color colour = colour_of_alert(ghost);
  colour.a = 115;
  for (size_t i = gw_list_view(&board, &ghost->eye, tiles, SDL_arraysize(tiles)); i-- > 0;) {
    fill_bar(canvas, at_tile(canvas, tiles[i]), GW_UP, canvas->tile, canvas->tile, colour);
  }
}

static void draw_door(const Canvas* canvas, const gw_terrain* door) {
  const float side = canvas->tile;
  if (gw_world_is_open(canvas->game->world, door->tile)) return;
  fill_bar(canvas, at_tile(canvas, door->tile), GW_UP, side, side, brass);
  fill_bar(canvas, at_tile(canvas, door->tile), GW_UP, side * 0.4F, side * 0.15F, night);
  if (!door->has_key) return;
  const SDL_FPoint key = at_tile(canvas, door->other);
  const SDL_FPoint bow = moved(key, GW_UP, side * 0.22F);
  fill_bar(canvas, moved(key, GW_DOWN, side * 0.1F), GW_UP, side * 0.7F, side * 0.14F, brass);
  fill_bar(canvas, moved(moved(key, GW_DOWN, side * 0.33F), GW_RIGHT, side * 0.13F), GW_RIGHT,
           side * 0.3F, side * 0.14F, brass);
  fill_polygon(canvas->renderer, bow, side * 0.25F, DISC, brass);
  fill_polygon(canvas->renderer, bow, side * 0.1F, DISC, night);
}

static void draw_ring(const Canvas* canvas, gw_point tile, int sides, SDL_Color colour) {
  fill_polygon(canvas->renderer, at_tile(canvas, tile), canvas->tile * 0.48F, sides, colour);
  fill_polygon(canvas->renderer, at_tile(canvas, tile), canvas->tile * 0.3F, sides, night);
}

/* Bars that narrow make an arrowhead. */
static void draw_arrow(const Canvas* canvas, gw_point tile, gw_direction way) {
  const float unit = canvas->tile / 8;
  for (int bar = 0; bar < 4; ++bar) {
    fill_bar(canvas, moved(at_tile(canvas, tile), way, ((float)bar - 1.5F) * unit), way, unit,
             (6 - 1.6F * (float)bar) * unit, faint);
  }
}

void draw_terrain(const Canvas* canvas) {
  const Game* game = canvas->game;
  const gw_board* board = &game->setup->board;
  uint32_t pads = 0;
  for (uint32_t i = 0; i < board->terrain_count; ++i) {
    const gw_terrain* piece = &board->terrain[i];
    if (piece->kind == GW_DOOR) draw_door(canvas, piece);
    if (piece->kind == GW_ONE_WAY) draw_arrow(canvas, piece->tile, piece->way);
    if (piece->kind == GW_COST) {
      fill_bar(canvas, at_tile(canvas, piece->tile), GW_UP, canvas->tile, canvas->tile, mud);
    }
    if (piece->kind == GW_TELEPORTER) {
      const SDL_Color colour = tints[pads++ % SDL_arraysize(tints)];
      draw_ring(canvas, piece->tile, DISC, colour);
      draw_ring(canvas, piece->other, piece->both_ways ? DISC : 4, colour);
    }
  }
  if (!game->has_exit) return;
  const SDL_FPoint centre = at_tile(canvas, game->exit);
  const float dot = SDL_max(1, SDL_floorf(canvas->tile / 15));
  fill_bar(canvas, centre, GW_UP, canvas->tile, canvas->tile, moss);
  write_text(canvas->renderer, moved(centre, GW_UP, 2.5F * dot), 0.5F, dot, "exit", night);
}
