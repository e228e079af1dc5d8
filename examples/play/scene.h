/* Draws the game. */
#ifndef PLAY_SCENE_H
#define PLAY_SCENE_H

#include <SDL.h>

#include "game.h"

void draw_scene(SDL_Renderer* renderer, const Game* game);

#endif
