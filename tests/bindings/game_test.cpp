#include <algorithm>
#include <memory>
#include <random>

#include <gtest/gtest.h>

#include "bindings/actions.hpp"
#include "support/files.hpp"

namespace ghostwalk::bindings {
namespace {

using PackageGame = std::unique_ptr<gwb_game, decltype(&gwb_game_free)>;

int answers_left = 0;

bool aim_wildly(std::int32_t ghost, const std::int32_t* scene, std::int32_t* target) {
  target[0] = ghost == 0 ? INT32_MIN : scene[0];
  target[1] = scene[1] % 2 == 0 ? INT32_MAX : scene[1];
  return answers_left-- != 0;
}

PackageGame start_package_game(const std::vector<std::pair<const char*, std::string>>& fields,
                               bool by_tiles) {
  gwb_request* const request = gwb_request_new();
  for (const auto& [name, value] : fields) {
    gwb_request_add(request, name, value.data(), value.size());
  }
  answers_left = -1;
  PackageGame game{gwb_game_start(request, by_tiles, aim_wildly), gwb_game_free};
  gwb_request_free(request);
  return game;
}

std::int32_t find_action(std::string_view name) {
  const auto found = std::find_if(actions.begin(), actions.end(),
                                  [&](const Action& each) { return each.name == name; });
  return static_cast<std::int32_t>(found - actions.begin());
}

std::string save_of(const PackageGame& game) {
  std::string bytes(gwb_game_save(game.get(), nullptr, 0), '\0');
  gwb_game_save(game.get(), bytes.data(), bytes.size());
  return bytes;
}

/// Does actions at random, with arguments that are mostly near the range and sometimes far out.
void do_anything(const PackageGame& game, std::mt19937& random, std::vector<int>& successes) {
  const auto argument = [&]() -> std::int32_t {
    constexpr std::array odd{INT32_MIN, INT32_MAX, -max_target, max_target, 65536, 256, -2};
    const std::size_t kind = random() % 16;
    if (kind == 0) return odd.at(random() % odd.size());
    return static_cast<std::int32_t>(random() % (kind < 9 ? 3 : (kind < 14 ? 22 : 160))) - 1;
  };
  for (int i = 0; i < 6000; ++i) {
    const auto action = static_cast<std::int32_t>(random() % (actions.size() + 2)) - 1;
    const std::string before = save_of(game);
    answers_left = random() % 4 == 0 ? 0 : -1;
    const std::array in{argument(), argument(), argument(), argument()};
    if (gwb_game_act(game.get(), action, in[0], in[1], in[2], in[3]) >= 0) {
      ++successes.at(static_cast<std::size_t>(action));
    } else {
      ASSERT_EQ(save_of(game), before) << "action " << action;
    }
  }
}

TEST(PackageGame, AnyActionWithAnyArgumentsSucceedsOrChangesNothing) {
  std::mt19937 random{1};
  std::vector<int> successes(actions.size());
  for (const bool by_tiles : {false, true}) {
    const std::string guarded = test::data_file("scripted/level.toml");
    do_anything(
        start_package_game({{"maze", guarded}, {"players", "2"}, {"own-target", "2"}}, by_tiles),
        random, successes);
    do_anything(start_package_game({{"maze", "classic"}, {"own-target", "0"}}, by_tiles), random,
                successes);
  }
  for (std::size_t i = 0; i < actions.size(); ++i) EXPECT_GT(successes[i], 0) << actions[i].name;
}

TEST(PackageGame, AMovedPlayerIsOnTheTileOfHisPositionAndIsListedThere) {
  const PackageGame game = start_package_game({{"maze", "pocket"}}, false);
  for (std::int32_t eighths = 8; eighths < 32; ++eighths) {
    ASSERT_GE(gwb_game_act(game.get(), find_action("follow"), eighths, 12, none, 0), 0);
    gwb_game_act(game.get(), find_action("players"), 0, 0, 0, 0);
    const std::span listed{gwb_game_list(game.get()), 3};
    EXPECT_EQ(listed[0], eighths + (eighths % 8 == 0 ? 1 : 0));
    EXPECT_EQ(listed[1], 12);
    EXPECT_EQ(listed[2], eighths / 8);
  }
}

TEST(PackageGame, RefusesASaveWithAnyOneBitChangedOrAnyEndCutOff) {
  const PackageGame game = start_package_game({{"maze", "pocket"}}, false);
  std::string saved = save_of(game);
  for (std::size_t i = 0; i < saved.size(); ++i) {
    ASSERT_NE(gwb_game_load(game.get(), saved.data(), i), GW_OK);
    for (int bit = 0; bit < 8; ++bit) {
      std::string damaged = saved;
      damaged[i] = static_cast<char>(damaged[i] ^ (1 << bit));
      ASSERT_NE(gwb_game_load(game.get(), damaged.data(), damaged.size()), GW_OK);
    }
  }
  EXPECT_EQ(gwb_game_load(game.get(), saved.data(), saved.size()), GW_OK);
}

TEST(PackageGame, LoadsOnlyASaveOfTheSameLevelAndOptions) {
  const PackageGame game = start_package_game({{"maze", "pocket"}}, false);
  const auto load = [&](const char* name, const char* value, bool by_tiles = false) {
    const std::string saved =
        save_of(start_package_game({{"maze", "pocket"}, {name, value}}, by_tiles));
    return gwb_game_load(game.get(), saved.data(), saved.size());
  };
  EXPECT_EQ(load("seed", "9"), GW_OK);
  EXPECT_EQ(load("level", "5"), GW_OK);
  EXPECT_EQ(load("seed", "9", true), GW_FOREIGN_STATE);
  EXPECT_EQ(load("rules", "arcade"), GW_FOREIGN_STATE);
  EXPECT_EQ(load("own-target", "1"), GW_FOREIGN_STATE);
  EXPECT_EQ(load("settings", "stage.ghost_speed = 5"), GW_FOREIGN_STATE);
}

TEST(PackageGame, AClonesTargetFunctionUndoesTheCloneAlone) {
  PackageGame game = start_package_game({{"ghosts", "phantom"}, {"own-target", "0"}}, true);
  const PackageGame clone{gwb_game_clone(game.get()), gwb_game_free};
  game.reset();
  answers_left = 0;
  std::int32_t result = 0;
  for (int turn = 0; turn < 20 && result >= 0; ++turn) {
    result = gwb_game_act(clone.get(), find_action("take_turn"), 1, 0, 0, 0);
  }
  EXPECT_EQ(result, -GWB_CALLBACK_FAILED);
}

}  // namespace
}  // namespace ghostwalk::bindings
