/* Draws what a stealth level adds: cones of sight, terrain and the exit. */
#ifndef PLAY_STEALTH_H
#define PLAY_STEALTH_H

#include "canvas.h"

SDL_Color colour_of_alert(const gw_ghost* ghost);
void draw_cone(const Canvas* canvas, const gw_ghost* ghost, uint32_t place);
void draw_terrain(const Canvas* canvas);

#endif
