// The C interface: sight, and the parts that a routine is made of.
#include "c/characters.hpp"

namespace gw = ghostwalk;
using gw::capi::board_from;
using gw::capi::code;
using gw::capi::pose_from;
using gw::capi::tile_from;
using gw::capi::to_c;

bool gw_is_clear(const gw_board* board, gw_point a, gw_point b) {
  return gw::is_clear(board_from(*board).grid, tile_from(a), tile_from(b));
}

bool gw_is_in_view(const gw_board* board, const gw_eye* eye, gw_point tile) {
  return eye->facing <= GW_RIGHT &&
         gw::is_in_view(board_from(*board).grid, pose_from(eye->tile, eye->facing),
                        {eye->sight, eye->cone}, tile_from(tile));
}

size_t gw_list_view(const gw_board* board, const gw_eye* eye, gw_point* tiles, size_t capacity) {
  size_t count = 0;
  if (eye->facing > GW_RIGHT) return count;
  gw::for_each_in_view(board_from(*board).grid, pose_from(eye->tile, eye->facing),
                       {eye->sight, eye->cone}, [&](gw::Tile tile) {
                         if (count < capacity) tiles[count] = to_c(tile);
                         ++count;
                       });
  return count;
}

gw_way gw_way_to(const gw_senses* senses, gw_point goal) {
  const gw::Senses& own = gw::capi::senses_from(*senses);
  const gw::Way way =
      own.search.graph().grid.contains(tile_from(goal)) ? own.way_to(tile_from(goal)) : gw::Way{};
  return {way.length, code(way.exits.mask())};
}

void gw_go_to(const gw_senses* senses, gw_point goal, gw_action* action) {
  const gw::Senses& own = gw::capi::senses_from(*senses);
  const gw::Memory memory = gw::capi::memory_from(action->memory);
  *action = to_c(own.search.graph().grid.contains(tile_from(goal))
                     ? gw::go_to(own, tile_from(goal), memory)
                     : gw::wait(memory));
}

gw_status gw_act_as(const char* name, const gw_senses* senses, gw_action* action) {
  const gw::Character* const kind = gw::capi::find(gw::built_in_ghosts, name);
  if (kind == nullptr || !kind->routine) return GW_BAD_ARGUMENT;
  gw::Senses own = gw::capi::senses_from(*senses);
  own.memory = gw::capi::memory_from(action->memory);
  *action = to_c((*kind->routine)(own));
  return GW_OK;
}
