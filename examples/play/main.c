/* A whole maze game on Ghostwalk's C interface and SDL2: the window, the keys and the clock. */
#include <stdio.h>
#include <stdlib.h>

#include <SDL.h>

#include "game.h"
#include "scene.h"

static const char usage[] =
    "usage: play [MAZE] [--rules fair|arcade|ms|phantom] [--ghosts LIST] [--level N] [--seed N]\n"
    "            [--frames N]\n"
    "MAZE is a file or a built-in level, as for ghostwalk. --frames plays N frames flat out.\n";

typedef struct Options {
  const char* maze;
  const char* rules;
  const char* ghosts;
  gw_opening opening;
  uint32_t frames; /* 0 to play in real time until the user quits. */
} Options;

static bool parse_count(const char* text, uint32_t* count) {
  char* end = NULL;
  const unsigned long long number = strtoull(text, &end, 10);
  *count = (uint32_t)number;
  return SDL_isdigit(*text) && *end == '\0' && number <= UINT32_MAX;
}

static bool take_option(const char* name, const char* value, Options* options) {
  if (SDL_strcmp(name, "--level") == 0) return parse_count(value, &options->opening.level);
  if (SDL_strcmp(name, "--seed") == 0) return parse_count(value, &options->opening.seed);
  if (SDL_strcmp(name, "--frames") == 0) return parse_count(value, &options->frames);
  if (SDL_strcmp(name, "--rules") == 0) {
    options->rules = value;
  } else if (SDL_strcmp(name, "--ghosts") == 0) {
    options->ghosts = value;
  } else {
    return false;
  }
  return true;
}

static bool parse_options(int count, char** words, Options* options) {
  for (int i = 1; i < count; ++i) {
    if (SDL_strncmp(words[i], "--", 2) != 0 && options->maze == NULL) {
      options->maze = words[i];
    } else if (i + 1 < count && take_option(words[i], words[i + 1], options)) {
      ++i;
    } else {
      return false;
    }
  }
  return true;
}

static const SDL_Scancode ways[2][4] = {
    {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT},
    {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D}};

/* A direction is remembered until the next, so a turn can be asked for early. False to quit. */
static bool take_key(Game* game, SDL_Keysym key) {
  for (unsigned way = GW_UP; way <= GW_RIGHT; ++way) {
    if (key.scancode == ways[0][way] || key.scancode == ways[1][way]) {
      game->stick = (gw_direction)way;
    }
  }
  if (key.sym == SDLK_t) game->shows_plans = !game->shows_plans;
  if (key.sym == SDLK_p || key.sym == SDLK_SPACE) game->is_paused = !game->is_paused;
  if (key.sym == SDLK_RETURN && game->act == ACT_OVER) return game_restart(game) == GW_OK;
  return key.sym != SDLK_ESCAPE;
}

static bool take_input(Game* game) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type == SDL_QUIT) return false;
    if (event.type != SDL_KEYDOWN || event.key.repeat) continue;
    if (!take_key(game, event.key.keysym)) return false;
  }
  const Uint8* const is_down = SDL_GetKeyboardState(NULL);
  game->is_steering = false;
  for (unsigned way = GW_UP; way <= GW_RIGHT; ++way) {
    game->is_steering = game->is_steering || is_down[ways[0][way]] || is_down[ways[1][way]];
  }
  return true;
}

static void play(SDL_Renderer* renderer, Game* game, uint32_t frames) {
  uint32_t carried = 0;
  uint32_t played = 0;
  for (Uint64 then = SDL_GetTicks64(); take_input(game) && (frames == 0 || played < frames);) {
    const Uint64 now = SDL_GetTicks64();
    uint32_t due = frames > 0 ? SDL_min(frames - played, GW_FRAMES_PER_SECOND)
                              : gw_frames_due(&carried, (now - then) * 1000);
    then = now;
    for (played += due; due > 0; --due) game_play_frame(game);
    draw_scene(renderer, game);
    SDL_RenderPresent(renderer);
    SDL_Delay(1); /* In case there is no vertical sync to wait for. */
  }
  printf("Score %lu, level %u, lives %u\n", game->score, (unsigned)game->info.level, game->lives);
}

static int play_in_window(Game* game, uint32_t frames) {
  SDL_Window* window = NULL;
  SDL_Renderer* renderer = NULL;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  const bool has_window =
      SDL_Init(SDL_INIT_VIDEO) == 0 &&
      SDL_CreateWindowAndRenderer(720, 760, SDL_WINDOW_RESIZABLE, &window, &renderer) == 0;
  /* With no display, SDL falls back on one that nobody can see. */
  const bool is_seen =
      has_window && (frames > 0 || SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0);
  if (is_seen) {
    SDL_SetWindowTitle(window, "Ghostwalk");
    play(renderer, game, frames);
  } else {
    fprintf(stderr, "play: cannot open a window: %s\n", has_window ? "no display" : SDL_GetError());
  }
  if (renderer != NULL) SDL_DestroyRenderer(renderer);
  if (window != NULL) SDL_DestroyWindow(window);
  SDL_Quit();
  return is_seen ? 0 : 3;
}

int main(int argc, char** argv) {
  Options options = {.opening = {.level = 1, .seed = 1}};
  if (!parse_options(argc, argv, &options)) {
    fputs(usage, stderr);
    return 2;
  }
  char message[1024];
  gw_level* level =
      gw_level_open(options.maze, options.rules, options.ghosts, message, sizeof message);
  if (level == NULL) {
    fprintf(stderr, "play: %s\n", message);
    return 2;
  }
  Game game = {0};
  const gw_status status = game_open(&game, level, options.opening);
  if (status != GW_OK) fprintf(stderr, "play: %s\n", gw_explain(status));
  const int result = status == GW_OK ? play_in_window(&game, options.frames) : 2;
  game_close(&game);
  gw_level_close(level);
  return result;
}
