// What the tests of the C interface share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <ghostwalk/ghostwalk.h>
#include <gtest/gtest.h>
#include <ghostwalk/events.hpp>

namespace ghostwalk::test {

struct Blocks {
  Blocks(const gw_setup& setup, gw_status (*measure)(const gw_setup*, gw_memory*)) {
    EXPECT_EQ(measure(&setup, &memory), GW_OK);
    state.resize(memory.state_bytes);
    scratch.resize(memory.scratch_bytes);
    memory.state = state.data();
    memory.scratch = scratch.data();
  }

  gw_memory memory{};
  std::vector<std::byte> state;
  std::vector<std::byte> scratch;
};

inline void expect_same_events(gw_world* world, Events events) {
  gw_event event{};
  for (const Event& expected : events) {
    ASSERT_TRUE(gw_world_poll(world, &event));
    EXPECT_EQ(event.kind, static_cast<int>(expected.kind));
    EXPECT_EQ((Tile{event.tile.x, event.tile.y}), expected.tile());
  }
  EXPECT_FALSE(gw_world_poll(world, &event));
}

inline Tile tile_at(gw_point point) {
  return {point.x, point.y};
}

inline gw_world_info info_of(const gw_world* world) {
  gw_world_info info{};
  gw_world_inspect(world, &info);
  return info;
}

inline gw_ghost ghost_of(const gw_world* world, std::uint32_t index) {
  gw_ghost ghost{};
  EXPECT_EQ(gw_world_ghost(world, index, &ghost), GW_OK);
  return ghost;
}

inline std::vector<std::byte> saved_by(const gw_game* game) {
  std::vector<std::byte> bytes(gw_game_save(game, nullptr, 0));
  EXPECT_EQ(gw_game_save(game, bytes.data(), bytes.size()), bytes.size());
  return bytes;
}

using OwnedGame = std::unique_ptr<gw_game, decltype(&gw_game_destroy)>;

inline OwnedGame game_on(const char* text) {
  gw_game* game = nullptr;
  EXPECT_EQ(gw_game_create_from_text(text, GW_WRAP_NONE, nullptr, nullptr, &game), GW_OK);
  return {game, gw_game_destroy};
}

}  // namespace ghostwalk::test
