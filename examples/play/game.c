#include "game.h"

#include <stdlib.h>

enum { DOT_POINTS = 10, ENERGIZER_POINTS = 50, FIRST_BOUNTY = 200, TOP_BOUNTY = 1600 };
enum { EXTRA_LIFE_POINTS = 10000, EXIT_POINTS = 100 /* For each life that is left. */ };

static void begin_act(Game* game, Act act) {
  game->act = act;
  game->act_frames = 0;
  if (act == ACT_CAUGHT || act == ACT_CLEARED) game->stick = GW_NO_DIRECTION;
}

static void add_points(Game* game, unsigned points) {
  if (game->score < EXTRA_LIFE_POINTS && game->score + points >= EXTRA_LIFE_POINTS) ++game->lives;
  game->score += points;
  if (game->score > game->best) game->best = game->score;
}

static void take_event(Game* game, const gw_event* event) {
  switch (event->kind) {
    case GW_DOT_EATEN:
      add_points(game, DOT_POINTS);
      break;
    case GW_ENERGIZER_EATEN:
      add_points(game, ENERGIZER_POINTS);
      game->bounty = game->bounty_frames = 0;
      break;
    case GW_GHOST_EATEN:
      if (game->bounty < TOP_BOUNTY) game->bounty = game->bounty ? 2 * game->bounty : FIRST_BOUNTY;
      game->bounty_tile = event->tile;
      game->bounty_frames = GW_FRAMES_PER_SECOND;
      add_points(game, game->bounty);
      break;
    case GW_CAUGHT:
      begin_act(game, ACT_CAUGHT);
      break;
    case GW_CLEARED:
      begin_act(game, ACT_CLEARED);
      break;
    default:
      break;
  }
}

static void step_world(Game* game) {
  if (game->has_exit && !game->is_steering) {
    gw_world_step_at(game->world, game->info.player_pixel, game->info.player_facing);
  } else {
    gw_world_step(game->world, game->stick);
  }
  for (gw_event event; gw_world_poll(game->world, &event);) take_event(game, &event);
  gw_player player;
  gw_world_player(game->world, 0, &player);
  if (game->has_exit && game->act != ACT_CAUGHT && player.tile.x == game->exit.x &&
      player.tile.y == game->exit.y) {
    game->has_escaped = true;
    add_points(game, EXIT_POINTS * game->lives);
    begin_act(game, ACT_OVER);
  }
}

static void end_interlude(Game* game) {
  if (game->act == ACT_READY) {
    begin_act(game, ACT_PLAYING);
  } else if (game->act == ACT_CLEARED) {
    gw_world_next_level(game->world);
    begin_act(game, ACT_READY);
  } else if (--game->lives > 0) {
    gw_world_next_life(game->world);
    begin_act(game, ACT_READY);
  } else {
    begin_act(game, ACT_OVER);
  }
}

gw_status game_open(Game* game, const gw_level* level, gw_opening opening) {
  game->setup = gw_level_setup(level);
  game->has_exit = gw_level_exit(level, &game->exit);
  game->opening = opening;
  const gw_status status = gw_world_measure(game->setup, &game->memory);
  if (status != GW_OK) return status;
  game->memory.state = malloc(game->memory.state_bytes);
  game->memory.scratch = malloc(game->memory.scratch_bytes);
  return game_restart(game);
}

void game_close(Game* game) {
  free(game->memory.state);
  free(game->memory.scratch);
}

gw_status game_restart(Game* game) {
  const gw_status status = gw_world_start(game->setup, &game->memory, &game->opening, &game->world);
  if (status != GW_OK) return status;
  gw_world_inspect(game->world, &game->info);
  game->score = 0;
  game->has_escaped = false;
  game->lives = START_LIVES;
  game->stick = GW_NO_DIRECTION;
  begin_act(game, ACT_READY);
  return GW_OK;
}

void game_play_frame(Game* game) {
  if (game->is_paused) return;
  ++game->act_frames;
  if (game->bounty_frames > 0) --game->bounty_frames;
  if (game->act == ACT_PLAYING) {
    step_world(game);
  } else if (game->act != ACT_OVER && game->act_frames >= INTERLUDE_FRAMES) {
    end_interlude(game);
  }
  gw_world_inspect(game->world, &game->info);
}
