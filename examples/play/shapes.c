#include "shapes.h"

/* An octal digit for each row, from the top: 0 to 9, then A to Z. */
static const unsigned short glyphs[36] = {
    075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

void fill_box(SDL_Renderer* renderer, SDL_FRect box, SDL_Color colour) {
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRectF(renderer, &box);
}

void fill_polygon(SDL_Renderer* renderer, SDL_FPoint centre, float radius, int sides,
                  SDL_Color colour) {
  SDL_Vertex vertices[3 * DISC];
  int count = 0;
  /* SDL's software renderer takes two triangles that meet at the centre for a rectangle. */
  for (int side = 1; side + 1 < sides && side < DISC; ++side) {
    const int corners[3] = {0, side, side + 1};
    for (int i = 0; i < 3; ++i) {
      const float angle = 6.2831853F * (float)corners[i] / (float)sides;
      const SDL_FPoint point = {centre.x + radius * SDL_sinf(angle),
                                centre.y - radius * SDL_cosf(angle)};
      vertices[count++] = (SDL_Vertex){point, colour, {0, 0}};
    }
  }
  SDL_RenderGeometry(renderer, NULL, vertices, count, NULL, 0);
}

static unsigned glyph_of(int character) {
  if (character >= '0' && character <= '9') return glyphs[character - '0'];
  character = SDL_toupper(character);
  return character >= 'A' && character <= 'Z' ? glyphs[10 + character - 'A'] : 0;
}

void write_text(SDL_Renderer* renderer, SDL_FPoint top, float anchor, float dot, const char* text,
                SDL_Color colour) {
  float left = SDL_floorf(top.x - anchor * dot * (4 * (float)SDL_strlen(text) - 1));
  for (; *text != '\0'; ++text) {
    for (unsigned place = 0; place < 15; ++place) {
      const unsigned row = place / 3;
      if (((glyph_of(*text) >> (14 - place)) & 1U) == 0) continue;
      fill_box(renderer,
               (SDL_FRect){left + dot * (float)(place % 3), top.y + dot * (float)row, dot, dot},
               colour);
    }
    left += 4 * dot;
  }
}
