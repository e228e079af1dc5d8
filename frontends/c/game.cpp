// The C interface: a world that owns its memory. It uses malloc, so that a C program can link it
// without the C++ library.
#include <cstdlib>
#include <cstring>
#include <new>

#include "c/starter.hpp"

namespace gw = ghostwalk;

/// This heads one allocation, which also holds the two blocks and the bytes that the setup views.
struct gw_game {
  gw_memory memory;
  gw_world* world;
};

namespace {

/// Lays out a game's allocation, and points the setup at its copies of all that it views. With
/// no allocation it only measures, and returns the bytes that are needed.
size_t lay_out(std::byte* allocation, gw_setup& setup, gw_memory& memory) {
  gw::detail::BumpAllocator allocator{allocation};
  allocator.take<gw_game>(1);
  memory.state = allocator.take<std::byte>(memory.state_bytes).data();
  memory.scratch = allocator.take<std::byte>(memory.scratch_bytes).data();
  const auto keep = [&]<class T>(const T*& items, size_t count) {
    if (items == nullptr) return static_cast<T*>(nullptr);
    T* const copy = allocator.take<T>(count).data();
    if (copy != nullptr) items = static_cast<T*>(std::memcpy(copy, items, count * sizeof(T)));
    return copy;
  };
  const size_t tiles = gw::survey_bytes(setup.board.width, setup.board.height) / 2;
  keep(setup.board.tiles, tiles);
  keep(setup.board.marks, tiles);
  keep(setup.rules.rom, gw::rom_bytes);
  keep(setup.board.terrain, setup.board.terrain_count);
  gw_character* const cast = keep(setup.rules.cast, setup.rules.cast_count);
  for (size_t i = 0; i < setup.rules.cast_count; ++i) {
    const gw_point* route = setup.rules.cast[i].route;
    keep(route, setup.rules.cast[i].route_count);
    if (cast != nullptr) cast[i].route = route;
  }
  return allocator.bytes_used();
}

/// Creates a game on the board that `survey(storage, board)` makes, in storage of this many bytes.
template <class Survey>
gw_status create_surveyed(size_t bytes, Survey survey, const gw_rules* rules,
                          const gw_opening* opening, gw_game** game) {
  if (bytes == 0) return GW_BAD_BOARD;
  auto* const storage = static_cast<uint8_t*>(std::malloc(bytes));  // A survey refuses NULL.
  gw_setup setup{{}, rules != nullptr ? *rules : gw_default_rules()};
  gw_status status = survey(storage, &setup.board);
  if (status == GW_OK) status = gw_game_create(&setup, opening, game);
  std::free(storage);
  return status;
}

}  // namespace

gw_status gw_game_create(const gw_setup* setup, const gw_opening* opening, gw_game** game) {
  gw_game created{};
  gw_status status = gw_world_measure(setup, &created.memory);
  if (status != GW_OK) return status;
  gw_setup copy = *setup;
  auto* const allocation =
      static_cast<std::byte*>(std::malloc(lay_out(nullptr, copy, created.memory)));
  if (allocation == nullptr) return GW_TOO_LITTLE_MEMORY;
  lay_out(allocation, copy, created.memory);
  status = gw_world_start(&copy, &created.memory, opening, &created.world);
  if (status == GW_OK) {
    *game = new (allocation) gw_game{created};
  } else {
    std::free(allocation);
  }
  return status;
}

gw_status gw_game_create_from_text(const char* text, uint8_t wrap, const gw_rules* rules,
                                   const gw_opening* opening, gw_game** game) {
  const size_t bytes = text != nullptr ? 2 * std::strlen(text) : 0;
  const auto survey = [&](uint8_t* storage, gw_board* board) {
    return gw_survey(text, wrap, storage, bytes, board);
  };
  return create_surveyed(bytes, survey, rules, opening, game);
}

gw_status gw_game_create_from_array(const gw_array* array, const gw_rules* rules,
                                    const gw_opening* opening, gw_game** game) {
  const size_t bytes = gw::is_valid_size(array->width, array->height)
                           ? gw::survey_bytes(array->width, array->height)
                           : 0;
  const auto survey = [&](uint8_t* storage, gw_board* board) {
    return gw_survey_array(array, storage, bytes, board);
  };
  return create_surveyed(bytes, survey, rules, opening, game);
}

void gw_game_destroy(gw_game* game) {
  std::free(game);
}

gw_world* gw_game_world(gw_game* game) {
  return game->world;
}

size_t gw_game_save(const gw_game* game, void* bytes, size_t capacity) {
  const gw_memory& memory = game->memory;
  if (capacity >= memory.state_bytes) std::memcpy(bytes, memory.state, memory.state_bytes);
  return memory.state_bytes;
}

gw_status gw_game_load(gw_game* game, const void* bytes, size_t count) {
  const gw_memory& memory = game->memory;
  if (count != memory.state_bytes ||
      gw::capi::signature_in(bytes) != gw::capi::signature_in(memory.state)) {
    return GW_FOREIGN_STATE;
  }
  std::memcpy(memory.state, bytes, count);
  // Events that are still unread belong to the course that was left.
  for (gw_event event; gw_world_poll(game->world, &event);) {
  }
  return GW_OK;
}
