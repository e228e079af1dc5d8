// A bomber game for two players at one keyboard: the window, the keys and the picture.
// `bomber FRAMES` plays that many frames flat out, and then quits.
#include <array>
#include <cstdint>
#include <cstdio>
#include <string>

#include <SDL.h>

#include "arena.hpp"

namespace {

namespace gw = ghostwalk;

constexpr int zoom = 6;  // The window's pixels to one of the world's.
constexpr int side = zoom * gw::pixels_per_tile;
constexpr int pause_frames = 90;  // Between rounds.

constexpr std::array<SDL_Color, 2> player_colours{{{90, 200, 255, 255}, {130, 240, 130, 255}}};

/// For each player: up, left, down, right and the bomb.
constexpr std::array<std::array<SDL_Scancode, 5>, 2> keys{
    {{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_SPACE},
     {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
      SDL_SCANCODE_RETURN}}};

/// Of two keys that are down, the one that turns a corner wins.
bomber::Controls read_keys(const gw::Game& game, std::size_t number) {
  const Uint8* const is_down = SDL_GetKeyboardState(nullptr);
  const gw::Player& player = game.player(number);
  gw::Exits held;
  for (const gw::Direction way : gw::tie_order) {
    if (is_down[keys[number][gw::index_of(way)]] != 0) held = held.with(way);
  }
  const gw::Exits open = (held & game.graph().exits(player.tile, gw::Actor::player)).or_else(held);
  const gw::Exits best = open.without(player.facing).or_else(open);
  return {best.empty() ? gw::Stick{} : best.first(), is_down[keys[number][4]] != 0};
}

void draw_square(SDL_Renderer* renderer, gw::Pixel centre, int size, SDL_Color colour) {
  const SDL_Rect square{(centre.x + 1) * zoom - size / 2, centre.y * zoom - size / 2, size, size};
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRect(renderer, &square);
}

SDL_Color colour_of(const bomber::Arena& arena, gw::Tile tile) {
  const gw::BoardGraph graph = arena.game().graph();
  bool is_brick = !graph.grid.is_open(tile);
  for (const bomber::Bomb& bomb : arena.bombs()) {
    if (bomb.is_burning() && bomb.covers(tile)) return {255, 200, 60, 255};
    is_brick = is_brick && bomb.zone[0] != tile;
  }
  if (bomber::drawn_at(tile) == '#') return {90, 95, 110, 255};
  if (is_brick) return {165, 100, 60, 255};
  return graph.cost(tile) == bomber::danger ? SDL_Color{85, 35, 35, 255}
                                            : SDL_Color{28, 30, 38, 255};
}

void draw(SDL_Renderer* renderer, const bomber::Arena& arena) {
  SDL_SetRenderDrawColor(renderer, 16, 16, 20, 255);
  SDL_RenderClear(renderer);
  for (gw::Tile tile; tile.y < bomber::height; ++tile.y) {
    for (tile.x = 0; tile.x < bomber::width; ++tile.x) {
      draw_square(renderer, gw::centre_of(tile), side - 2, colour_of(arena, tile));
    }
  }
  for (const bomber::Bomb& bomb : arena.bombs()) {
    const int size = side / 2 + bomb.age / 10 % 2 * zoom;
    if (!bomb.is_burning())
      draw_square(renderer, gw::centre_of(bomb.zone[0]), size, {0, 0, 0, 255});
  }
  for (const gw::Ghost& enemy : arena.game().ghosts()) {
    const bool is_out = enemy.activity == gw::Activity::maze;
    draw_square(renderer, enemy.pixel, is_out ? side * 2 / 3 : side / 5, {240, 80, 160, 255});
  }
  for (std::size_t number = 0; number < player_colours.size(); ++number) {
    const gw::Player& player = arena.game().player(number);
    if (player.is_playing())
      draw_square(renderer, player.pixel, side * 3 / 5, player_colours[number]);
  }
  SDL_RenderPresent(renderer);
}

struct Match {
  std::uint32_t round = 1;
  bomber::Arena arena{round};
  std::array<int, 2> wins{};
  int frames_over = 0;

  void play_frame() {
    const gw::Game& game = arena.game();
    if (!arena.is_over()) return arena.play_frame({read_keys(game, 0), read_keys(game, 1)});
    if (++frames_over < pause_frames) return;
    for (std::size_t number = 0; number < wins.size(); ++number) {
      if (game.player(number).is_playing()) ++wins[number];
    }
    arena = bomber::Arena{++round};
    frames_over = 0;
  }

  [[nodiscard]] std::string score() const {
    return "Blue (WASD, space) " + std::to_string(wins[0]) + ", green (arrows, return) " +
           std::to_string(wins[1]);
  }
};

bool is_quitting() {
  bool quits = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    quits = quits || event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE);
  }
  return quits;
}

}  // namespace

int main(int count, char** words) {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(bomber::width * side, bomber::height * side, 0, &window,
                                  &renderer) != 0) {
    std::fprintf(stderr, "bomber: %s\n", SDL_GetError());
    return 1;
  }
  Match match;
  for (int frames = count > 1 ? SDL_atoi(words[1]) : 0; frames > 0; --frames) match.play_frame();
  gw::Pacer pacer;
  Uint64 then = SDL_GetTicks64();
  do {
    const Uint64 now = SDL_GetTicks64();
    for (unsigned due = pacer.frames_due((now - then) * 1000); due > 0; --due) match.play_frame();
    then = now;
    SDL_SetWindowTitle(window, match.score().c_str());
    draw(renderer, match.arena);
    SDL_Delay(8);
  } while (count == 1 && !is_quitting());
  std::puts(match.score().c_str());
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
  return 0;
}
