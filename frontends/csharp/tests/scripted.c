/* Plays the scripted game through the package's Windows DLL. The level comes on standard input. */
#include <stdio.h>
#include <stdlib.h>

#include "actions.h"
#include "bindings/bindings.h"

/* These are the numbers in a record, as records.hpp lays them out. */
enum { EVENT = 5, GHOST = 10, PLAYER = 6 };

static gwb_game* game;
static long long hash;
static int dice;

static int32_t act(int32_t action, int32_t a, int32_t b, int32_t c, int32_t d) {
  const int32_t result = gwb_game_act(game, action, a, b, c, d);
  if (result < 0) exit(EXIT_FAILURE);
  return result;
}

static void add(int32_t number) {
  hash = (hash * 31 + number) % 1000000007;
}

/* Adds three numbers of each record that an action lists. */
static void add_all(int32_t action, int size, int first) {
  const int32_t count = act(action, 0, 0, 0, 0);
  for (int i = 0; i < 3 * count; ++i) add(gwb_game_list(game)[i / 3 * size + first + i % 3]);
}

static int roll(void) {
  dice = (dice * 75 + 74) % 65537;
  return dice % 4;
}

static void take_turn(int way) {
  act(ACT_Players, 0, 0, 0, 0);
  if (act(ACT_TryMove, gwb_game_list(game)[2], gwb_game_list(game)[3], way, 0) > 0) {
    act(ACT_Report, gwb_game_list(game)[0], gwb_game_list(game)[1], way, 0);
  }
  add(act(ACT_TakeTurn, 1, 0, 0, 0));
}

static long long play(gwb_request* request, bool by_tiles) {
  game = gwb_game_start(request, by_tiles, NULL);
  if (game == NULL) exit(EXIT_FAILURE);
  hash = 0;
  dice = 1;
  for (int i = 0, way = 0; i < 3000; ++i) {
    if (i % 100 == 50) act(ACT_Noise, 8, 3, 12, 0);
    if (i % 400 == 200) act(ACT_SetOpen, 9, 3, i % 800 == 600, 0);
    if (i == 1000) act(ACT_SetCost, 14, 5, 4, 1);
    if (i % 700 == 600) act(ACT_Frighten, 120, 0, 0, 0);
    if (by_tiles || i % 16 == 0) way = roll();
    by_tiles ? take_turn(way) : (void)act(ACT_Step, way, 0, 0, 0);
    add_all(ACT_Events, EVENT, 0);
    add_all(ACT_Ghosts, GHOST, 2);
    add_all(ACT_Players, PLAYER, 2);
    act(ACT_Summary, 0, 0, 0, 0);
    const int32_t status = gwb_game_list(game)[0];
    if (status != 0) act(status == 1 ? ACT_NextLife : ACT_NextLevel, 0, 0, 0, 0);
  }
  gwb_game_free(game);
  return hash;
}

int main(void) {
  static char level[4096];
  gwb_request* const request = gwb_request_new();
  gwb_request_add(request, "maze-text", level, fread(level, 1, sizeof level, stdin));
  gwb_request_add(request, "seed", "7", 1);
  const long long in_real_time = play(request, false);
  printf("%ld %ld\n", (long)in_real_time, (long)play(request, true));
  gwb_request_free(request);
  return EXIT_SUCCESS;
}
