#include "scene.h"

#include "canvas.h"
#include "stealth.h"

/* In the window's pixels, but for the last. */
enum { BAR_HEIGHT = 36, LEAST_TILE = 12, GREATEST_TILE = 48, PLAN_TILES = 48 };

/* Centres a maze that fits, and otherwise follows the player. */
static float scroll(int start, int room, int tile, int tiles, int player_pixel) {
  const int centred = room / 2 - player_pixel * tile / GW_PIXELS_PER_TILE;
  const int spare = room - tile * tiles;
  return (float)(start + (spare >= 0 ? spare / 2 : SDL_clamp(centred, spare, 0)));
}

static Canvas lay_out(SDL_Renderer* renderer, const Game* game) {
  const gw_board* board = &game->setup->board;
  SDL_Rect field = {0, BAR_HEIGHT, 0, 0};
  SDL_GetRendererOutputSize(renderer, &field.w, &field.h);
  field.h -= 2 * BAR_HEIGHT;
  const int fit = SDL_min(field.w / board->width, field.h / board->height);
  const int tile = fit < LEAST_TILE ? 2 * LEAST_TILE : SDL_min(fit, GREATEST_TILE);
  const gw_point player = game->info.player_pixel;
  const SDL_FPoint origin = {scroll(field.x, field.w, tile, board->width, player.x),
                             scroll(field.y, field.h, tile, board->height, player.y)};
  return (Canvas){renderer, game, field, origin, (float)tile};
}

static void draw_tile(const Canvas* canvas, gw_point tile) {
  const Game* game = canvas->game;
  const SDL_FPoint centre = at_tile(canvas, tile);
  const float side = canvas->tile;
  if (gw_world_is_open(game->world, tile)) {
    const uint8_t item = gw_world_item_at(game->world, tile);
    const float pulse = 0.36F + 0.07F * SDL_sinf((float)game->act_frames / 8);
    if (item == GW_DOT) fill_polygon(canvas->renderer, centre, side / 7, 4, chalk);
    if (item == GW_ENERGIZER) fill_polygon(canvas->renderer, centre, side * pulse, 4, flame);
    return;
  }
  const bool flashes = game->act == ACT_CLEARED && game->act_frames / 15 % 2 == 0;
  fill_bar(canvas, centre, GW_UP, side, side, stone);
  for (unsigned way = GW_UP; way <= GW_RIGHT; ++way) {
    const gw_point beside = {tile.x + steps[way].x, tile.y + steps[way].y};
    if (!gw_world_is_open(game->world, beside)) continue;
    fill_bar(canvas, moved(centre, (gw_direction)way, side / 2 - 1), (gw_direction)way, 2, side,
             flashes ? chalk : moss);
  }
}

static void draw_house(const Canvas* canvas) {
  const gw_house* house = &canvas->game->setup->board.house;
  const float pixel = canvas->tile / GW_PIXELS_PER_TILE;
  const gw_direction across = steps[house->inward].x != 0 ? GW_DOWN : GW_RIGHT;
  const SDL_FPoint doorstep =
      moved(at_tile(canvas, house->gate), across, (float)house->gate_offset * pixel);
  if (house->is_hidden) {
    if (canvas->game->has_exit) return;
    fill_polygon(canvas->renderer, doorstep, canvas->tile / 2, 6, stone);
    return;
  }
  const float depth = (float)house->depth * pixel;
  const SDL_FPoint hall =
      moved(moved(doorstep, house->inward, depth), across, (float)house->seats[0] * pixel);
  fill_bar(canvas, moved(doorstep, house->inward, (depth + canvas->tile / 2) / 2), house->inward,
           depth - canvas->tile / 2, canvas->tile, night);
  fill_bar(canvas, hall, house->inward, (float)(2 * house->bob + 9) * pixel,
           (float)(house->seats[2] - house->seats[1] + 9) * pixel, night);
  fill_bar(canvas, moved(doorstep, house->inward, canvas->tile * 0.6F), house->inward, 3,
           canvas->tile, faint);
}

static void draw_maze(const Canvas* canvas) {
  const gw_board* board = &canvas->game->setup->board;
  const SDL_Rect field = canvas->field;
  const int left = SDL_max(0, (int)(((float)field.x - canvas->origin.x) / canvas->tile));
  const int top = SDL_max(0, (int)(((float)field.y - canvas->origin.y) / canvas->tile));
  for (int y = top; y < SDL_min(board->height, top + field.h / (int)canvas->tile + 2); ++y) {
    for (int x = left; x < SDL_min(board->width, left + field.w / (int)canvas->tile + 2); ++x) {
      draw_tile(canvas, (gw_point){x, y});
    }
  }
  draw_house(canvas);
}

static void draw_eyes(const Canvas* canvas, SDL_FPoint centre, gw_direction way, float radius) {
  for (int side = -1; side <= 1; side += 2) {
    const SDL_FPoint eye = {centre.x + (float)side * radius * 0.36F, centre.y - radius * 0.05F};
    fill_polygon(canvas->renderer, eye, radius * 0.3F, DISC, chalk);
    fill_polygon(canvas->renderer, moved(eye, way, radius * 0.13F), radius * 0.16F, DISC, night);
  }
}

/* A will-o'-the-wisp: a drop with a flickering tip. */
static void draw_ghost(const Canvas* canvas, const gw_ghost* ghost, uint32_t place) {
  const Game* game = canvas->game;
  const SDL_FPoint centre = at_pixel(canvas, ghost->pixel);
  const float radius = canvas->tile * 0.56F;
  SDL_Color colour = tints[place % SDL_arraysize(tints)];
  if (ghost->eye.sight > 0) colour = colour_of_alert(ghost);
  if (ghost->is_frightened) colour = ghost->is_white ? faint : dread;
  if (ghost->activity != GW_IN_MAZE && game->setup->board.house.is_hidden) colour.a = 70;
  if (ghost->activity < GW_EYES && game->info.ghost_being_eaten != (int32_t)place) {
    const float sway = radius * 0.16F * SDL_sinf((float)(game->act_frames + 9 * place) / 4);
    fill_polygon(canvas->renderer, (SDL_FPoint){centre.x + sway, centre.y - radius * 0.7F},
                 radius * 0.85F, 3, colour);
    fill_polygon(canvas->renderer, centre, radius, DISC, colour);
  }
  draw_eyes(canvas, centre, ghost->eye.sight > 0 ? ghost->eye.facing : ghost->heading, radius);
}

/* A lantern that throws its light ahead. */
static void draw_player(const Canvas* canvas) {
  const Game* game = canvas->game;
  const SDL_FPoint centre = at_pixel(canvas, game->info.player_pixel);
  float radius = canvas->tile * 0.55F;
  if (game->act == ACT_OVER) return;
  if (game->act == ACT_CAUGHT) radius *= 1 - (float)game->act_frames / INTERLUDE_FRAMES;
  const SDL_Color glow = {flame.r, flame.g, flame.b, 48};
  fill_polygon(canvas->renderer, moved(centre, game->info.player_facing, radius * 0.7F),
               radius * 1.3F, DISC, glow);
  fill_polygon(canvas->renderer, centre, radius, 6, flame);
  fill_polygon(canvas->renderer, moved(centre, game->info.player_facing, radius * 0.35F),
               radius * 0.35F, DISC, night);
}

/* Each ghost's path runs in a lane of its own, so that paths that coincide all show. */
static void draw_plan(const Canvas* canvas, const gw_ghost* ghost, uint32_t place) {
  if (!ghost->has_target) return;
  const SDL_Color colour = tints[place % SDL_arraysize(tints)];
  const float lane = ((float)(place % SDL_arraysize(tints)) - 1.5F) * canvas->tile / 6;
  gw_point path[PLAN_TILES];
  const size_t length = gw_world_forecast(canvas->game->world, place, path, PLAN_TILES);
  for (size_t i = 1; i < length; ++i) {
    if (SDL_abs(path[i].x - path[i - 1].x) + SDL_abs(path[i].y - path[i - 1].y) > 1) continue;
    const SDL_FPoint from = at_tile(canvas, path[i - 1]);
    const SDL_FPoint to = at_tile(canvas, path[i]);
    fill_bar(canvas, (SDL_FPoint){(from.x + to.x) / 2 + lane, (from.y + to.y) / 2 + lane},
             path[i].x != path[i - 1].x ? GW_RIGHT : GW_DOWN, canvas->tile + 2, 2, colour);
  }
  /* A target that is out of sight is drawn at the edge. */
  const gw_board* board = &canvas->game->setup->board;
  const SDL_Rect field = canvas->field;
  SDL_FPoint mark = at_tile(canvas, (gw_point){SDL_clamp(ghost->target.x, 0, board->width - 1),
                                               SDL_clamp(ghost->target.y, 0, board->height - 1)});
  mark.x = SDL_clamp(mark.x, (float)field.x, (float)(field.x + field.w)) + lane;
  mark.y = SDL_clamp(mark.y, (float)field.y, (float)(field.y + field.h)) + lane;
  fill_bar(canvas, mark, GW_UP, canvas->tile * 1.1F, 3, colour);
  fill_bar(canvas, mark, GW_LEFT, canvas->tile * 1.1F, 3, colour);
}

static void draw_ghosts(const Canvas* canvas,
                        void (*draw)(const Canvas*, const gw_ghost*, uint32_t)) {
  for (uint32_t place = canvas->game->info.ghost_count; place-- > 0;) {
    gw_ghost ghost;
    gw_world_ghost(canvas->game->world, place, &ghost);
    draw(canvas, &ghost, place);
  }
}

static void draw_words(const Canvas* canvas) {
  static const char* const modes[] = {"chase", "scatter", "fright"};
  const Game* game = canvas->game;
  SDL_Renderer* renderer = canvas->renderer;
  const float width = (float)canvas->field.w;
  const float bottom = (float)(canvas->field.y + canvas->field.h);
  char text[64];

  SDL_snprintf(text, sizeof text, "score %lu  best %lu", game->score, game->best);
  write_text(renderer, (SDL_FPoint){12, 10}, 0, 3, text, chalk);
  SDL_snprintf(text, sizeof text, "level %u  lives %u", (unsigned)game->info.level, game->lives);
  write_text(renderer, (SDL_FPoint){width - 12, 10}, 1, 3, text, chalk);
  write_text(renderer, (SDL_FPoint){12, bottom + 13}, 0, 2,
             "arrows move   t targets   p pause   esc quit", faint);
  if (game->shows_plans) {
    write_text(renderer, (SDL_FPoint){width - 12, bottom + 13}, 1, 2, modes[game->info.mode],
               chalk);
  }
  if (game->bounty_frames > 0) {
    SDL_snprintf(text, sizeof text, "%u", game->bounty);
    write_text(renderer, moved(at_tile(canvas, game->bounty_tile), GW_UP, canvas->tile + 10), 0.5F,
               2, text, flame);
  }

  const char* banner = game->act == ACT_READY ? "get ready" : NULL;
  if (game->act == ACT_OVER) {
    banner =
        game->has_escaped ? "you got out   enter plays again" : "game over   enter plays again";
  }
  if (banner == NULL) return;
  const float middle = SDL_floorf(bottom * 0.57F);
  fill_box(renderer, (SDL_FRect){0, middle - 10, width, 40}, veil);
  write_text(renderer, (SDL_FPoint){width / 2, middle}, 0.5F, 4, banner, flame);
}

void draw_scene(SDL_Renderer* renderer, const Game* game) {
  const Canvas canvas = lay_out(renderer, game);
  const gw_board* board = &game->setup->board;
  const SDL_Rect maze = {(int)canvas.origin.x, (int)canvas.origin.y,
                         board->width * (int)canvas.tile, board->height * (int)canvas.tile};
  SDL_Rect visible = {0};
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, night.r, night.g, night.b, night.a);
  SDL_RenderClear(renderer);
  if (SDL_IntersectRect(&maze, &canvas.field, &visible)) {
    SDL_RenderSetClipRect(renderer, &visible);
    draw_ghosts(&canvas, draw_cone);
    draw_maze(&canvas);
    draw_terrain(&canvas);
    draw_player(&canvas);
    if (game->shows_plans) draw_ghosts(&canvas, draw_plan);
    draw_ghosts(&canvas, draw_ghost);
    SDL_RenderSetClipRect(renderer, NULL);
  }
  draw_words(&canvas);
  if (game->is_paused) {
    write_text(renderer, (SDL_FPoint){(float)canvas.field.w * 0.55F, 10}, 0.5F, 3, "paused", flame);
  }
}
