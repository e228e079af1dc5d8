/* All that this game adds to Ghostwalk: score, lives, levels, and the pauses between them. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include <ghostwalk/ghostwalk.h>

typedef enum Act { ACT_READY, ACT_PLAYING, ACT_CAUGHT, ACT_CLEARED, ACT_OVER } Act;

enum { INTERLUDE_FRAMES = 90, START_LIVES = 3 };

typedef struct Game {
  const gw_setup* setup;
  gw_memory memory;
  gw_world* world;
  gw_opening opening;
  gw_world_info info; /* As of the last frame. */
  Act act;
  unsigned act_frames; /* Since it began. */
  gw_direction stick;
  unsigned long score;
  unsigned long best;
  unsigned lives;
  unsigned bounty;        /* Points for the last ghost eaten on this energizer; 0 at first. */
  gw_point bounty_tile;   /* Where that was. */
  unsigned bounty_frames; /* Left for which it is shown. */
  gw_point exit;          /* If `has_exit`, the game ends on this tile. */
  bool has_exit;
  bool has_escaped;
  bool is_steering; /* A direction's key is down. With an exit to sneak to, he otherwise stands. */
  bool is_paused;
  bool shows_plans;
} Game;

/* The game must start as 0s, and be closed whatever this returns. */
gw_status game_open(Game* game, const gw_level* level, gw_opening opening);
void game_close(Game* game);

gw_status game_restart(Game* game);
void game_play_frame(Game* game);

#endif
