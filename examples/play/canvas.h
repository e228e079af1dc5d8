/* The colours, and where the maze is in the window. */
#ifndef PLAY_CANVAS_H
#define PLAY_CANVAS_H

#include "game.h"
#include "shapes.h"

static const SDL_Color night = {14, 16, 24, 255};
static const SDL_Color veil = {14, 16, 24, 215};
static const SDL_Color stone = {36, 52, 62, 255};
static const SDL_Color moss = {84, 150, 132, 255};
static const SDL_Color chalk = {232, 230, 220, 255};
static const SDL_Color faint = {140, 148, 160, 255};
static const SDL_Color flame = {255, 214, 102, 255};
static const SDL_Color dread = {88, 96, 214, 255};
static const SDL_Color tints[] = {
    {240, 96, 88, 255}, {214, 140, 240, 255}, {96, 208, 224, 255}, {160, 214, 96, 255}};

static const gw_point steps[4] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

typedef struct Canvas {
  SDL_Renderer* renderer;
  const Game* game;
  SDL_Rect field;    /* The part of the window between the two bars. */
  SDL_FPoint origin; /* The maze's top left corner in the window. */
  float tile;        /* Its side in the window. */
} Canvas;

static inline SDL_FPoint at_pixel(const Canvas* canvas, gw_point pixel) {
  const float scale = canvas->tile / GW_PIXELS_PER_TILE;
  return (SDL_FPoint){canvas->origin.x + (float)(pixel.x + 1) * scale,
                      canvas->origin.y + (float)pixel.y * scale};
}

static inline SDL_FPoint at_tile(const Canvas* canvas, gw_point tile) {
  return (SDL_FPoint){canvas->origin.x + ((float)tile.x + 0.5F) * canvas->tile,
                      canvas->origin.y + ((float)tile.y + 0.5F) * canvas->tile};
}

static inline SDL_FPoint moved(SDL_FPoint point, gw_direction way, float length) {
  return (SDL_FPoint){point.x + (float)steps[way].x * length,
                      point.y + (float)steps[way].y * length};
}

/* `length` is along `way`, and `width` across it. */
static inline void fill_bar(const Canvas* canvas, SDL_FPoint centre, gw_direction way, float length,
                            float width, SDL_Color colour) {
  const float w = steps[way].x != 0 ? length : width;
  const float h = steps[way].x != 0 ? width : length;
  fill_box(canvas->renderer, (SDL_FRect){centre.x - w / 2, centre.y - h / 2, w, h}, colour);
}

#endif
