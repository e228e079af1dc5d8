/* Filled shapes and lettering. All lengths are in the window's pixels. */
#ifndef PLAY_SHAPES_H
#define PLAY_SHAPES_H

#include <SDL.h>

void fill_box(SDL_Renderer* renderer, SDL_FRect box, SDL_Color colour);

/* A regular polygon with a corner at the top. With many sides it is a disc. */
void fill_polygon(SDL_Renderer* renderer, SDL_FPoint centre, float radius, int sides,
                  SDL_Color colour);

enum { DISC = 24 };

/* Digits and letters, 5 `dot`s high. `anchor` is 0 for the left, 0.5 the middle or 1 the right. */
void write_text(SDL_Renderer* renderer, SDL_FPoint top, float anchor, float dot, const char* text,
                SDL_Color colour);

#endif
