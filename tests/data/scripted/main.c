/* Plays the script of README.md on the level that it is given, and prints the two hashes. */
#include <stdio.h>
#include <stdlib.h>

#include <ghostwalk/ghostwalk.h>

enum { STEPS = 3000 };

static const gw_opening opening = {1, 7, 0};
static const gw_point bell = {8, 3};
static const gw_point gate = {9, 3};
static const gw_point puddle = {14, 5};

typedef struct tally {
  long long hash;
  int dice;
} tally;

static void add(tally* sum, int number) {
  sum->hash = (sum->hash * 31 + number) % 1000000007;
}

static void add_actor(tally* sum, gw_point tile, gw_direction direction) {
  add(sum, tile.x);
  add(sum, tile.y);
  add(sum, direction);
}

static void add_event(tally* sum, gw_event event) {
  add(sum, event.kind);
  add(sum, event.tile.x);
  add(sum, event.tile.y);
}

static gw_direction roll(tally* sum) {
  sum->dice = (sum->dice * 75 + 74) % 65537;
  return (gw_direction)(sum->dice % 4);
}

static long long play_world(gw_world* world) {
  tally sum = {0, 1};
  gw_direction stick = GW_NO_DIRECTION;
  for (int i = 0; i < STEPS; ++i) {
    if (i % 100 == 50) gw_world_noise(world, bell, 12);
    if (i % 400 == 200) gw_world_set_open(world, gate, i % 800 == 600);
    if (i == 1000) gw_world_set_cost(world, puddle, 4, true);
    if (i % 700 == 600) gw_world_frighten_frames(world, 120);
    if (i % 16 == 0) stick = roll(&sum);
    gw_world_step(world, stick);
    for (gw_event event; gw_world_poll(world, &event);) add_event(&sum, event);
    gw_ghost ghost;
    for (uint32_t n = 0; gw_world_ghost(world, n, &ghost) == GW_OK; ++n) {
      add_actor(&sum, ghost.tile, ghost.heading);
    }
    gw_world_info info;
    gw_world_inspect(world, &info);
    add_actor(&sum, info.player_tile, info.player_facing);
    if (info.is_caught) {
      gw_world_next_life(world);
    } else if (info.is_cleared) {
      gw_world_next_level(world);
    }
  }
  return sum.hash;
}

static long long play_tiles(gw_tiles* mover) {
  tally sum = {0, 1};
  gw_player player;
  gw_tiles_player(mover, 0, &player);
  for (int i = 0; i < STEPS; ++i) {
    if (i % 100 == 50) gw_tiles_noise(mover, bell, 12);
    if (i % 400 == 200) gw_tiles_set_open(mover, gate, i % 800 == 600);
    if (i == 1000) gw_tiles_set_cost(mover, puddle, 4, true);
    if (i % 700 == 600) gw_tiles_frighten(mover, 120);
    const gw_direction way = roll(&sum);
    gw_point end;
    if (gw_tiles_try_move(mover, player.tile, way, &end) > 0) gw_tiles_report(mover, end, way);
    gw_tiles_count_frame(mover);
    add(&sum, gw_tiles_step(mover, NULL) + 1);
    for (gw_event event; gw_tiles_poll(mover, &event);) add_event(&sum, event);
    gw_walker ghost;
    for (uint32_t n = 0; gw_tiles_ghost(mover, n, &ghost) == GW_OK; ++n) {
      add_actor(&sum, ghost.tile, ghost.last_move);
    }
    gw_tiles_player(mover, 0, &player);
    add_actor(&sum, player.tile, player.facing);
  }
  return sum.hash;
}

static int play(const gw_setup* setup) {
  static uint64_t state[1024];
  static uint64_t scratch[8192];
  const gw_memory memory = {state, scratch, sizeof state, sizeof scratch};
  gw_world* world = NULL;
  if (gw_world_start(setup, &memory, &opening, &world) != GW_OK) return EXIT_FAILURE;
  printf("%lld ", play_world(world));
  gw_tiles* mover = NULL;
  if (gw_tiles_start(setup, &memory, &opening, &mover) != GW_OK) return EXIT_FAILURE;
  printf("%lld\n", play_tiles(mover));
  return EXIT_SUCCESS;
}

int main(int argc, char** argv) {
  char message[256] = "Name the level.";
  gw_level* level = argc == 2 ? gw_level_open(argv[1], NULL, NULL, message, sizeof message) : NULL;
  if (level == NULL) {
    fprintf(stderr, "%s\n", message);
    return EXIT_FAILURE;
  }
  const int status = play(gw_level_setup(level));
  gw_level_close(level);
  return status;
}
