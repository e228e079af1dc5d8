/* A game that moves its own player, in C99. Here he stands still on the classic level.
 *
 *   cc main.c $(pkg-config --cflags --libs ghostwalk) */
#include <stdio.h>
#include <stdlib.h>

#include <ghostwalk/ghostwalk.h>

static gw_status stand_still(gw_world* world, const gw_setup* setup) {
  const gw_point pixel = {6 * GW_PIXELS_PER_TILE + 3, 5 * GW_PIXELS_PER_TILE + 4};
  for (int frame = 1; frame <= 3600; ++frame) {
    const gw_status status = gw_world_step_at(world, pixel, GW_UP);
    if (status != GW_OK) return status;
    for (gw_event event; gw_world_poll(world, &event);) {
      if (event.kind != GW_CAUGHT) continue;
      printf("Caught by %s in frame %d\n", setup->rules.cast[event.ghost].name, frame);
    }
  }
  return GW_OK;
}

int main(void) {
  uint8_t storage[GW_CLASSIC_BYTES];
  gw_setup setup;
  gw_memory memory = {0};
  gw_world* world = NULL;
  gw_status status = gw_classic("arcade", storage, &setup);
  if (status == GW_OK) status = gw_world_measure(&setup, &memory);
  if (status == GW_OK) {
    memory.state = malloc(memory.state_bytes);
    memory.scratch = malloc(memory.scratch_bytes);
    status = gw_world_start(&setup, &memory, NULL, &world);
  }
  if (status == GW_OK) status = stand_still(world, &setup);
  if (status != GW_OK) fprintf(stderr, "%s\n", gw_explain(status));
  free(memory.state);
  free(memory.scratch);
  return status == GW_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
