// Sets of rules to play by, or to start from.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <ghostwalk/settings.hpp>

namespace ghostwalk {
namespace detail {

/// Returns the arcade's step pattern for a percentage of a pixel and a quarter a frame.
constexpr Speed arcade_speed(int percent) {
  constexpr std::array<std::uint32_t, 14> from_40{
      0x22222222, 0x24489122, 0x24922492, 0x24924925, 0x25252525, 0,          0,
      0x2AAA5555, 0x55555555, 0x6AAAD555, 0x6AD56AD5, 0x5AD6B5AD, 0x6D6D6D6D, 0x6DB6DB6D};
  return Speed::from_pattern(from_40[static_cast<std::size_t>(percent - 40) / 5]);
}

constexpr std::array<Speed, 8> arcade_speeds(int ghost, int frightened, int tunnel, int player,
                                             int energized) {
  return {arcade_speed(ghost),      arcade_speed(ghost + 5), arcade_speed(ghost + 10),
          arcade_speed(frightened), arcade_speed(tunnel),    Speed{Speed::one_pixel},
          arcade_speed(player),     arcade_speed(energized)};
}

constexpr std::array<Stage, 21> make_arcade_stages() {
  constexpr std::array<std::uint32_t, 21> fright_seconds{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2,
                                                         1, 1, 3, 1, 1, 0, 1, 0, 0, 0};
  constexpr std::array<std::uint32_t, 21> elroy_items{
      20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120};
  std::array<Stage, 21> stages{};
  for (std::size_t i = 0; i < stages.size(); ++i) {
    Stage& stage = stages[i];
    stage.fright_ticks = fright_seconds[i] > 0 ? fright_seconds[i] * ticks_per_second : 1;
    stage.elroy_items = {elroy_items[i], elroy_items[i] / 2};
    if (i < 4) {
      stage.speeds = arcade_speeds(85, 55, 45, 90, 95);
      stage.schedule = scatter_and_chase({420, 1200, 420, 1200, 300, 61994, 1});
    } else {
      stage.speeds = arcade_speeds(95, 60, 50, 100, 100);
      stage.schedule = scatter_and_chase({300, 1200, 300, 1200, 300, 62234, 1});
      stage.idle_frames = 180;
    }
  }
  stages[0].speeds = arcade_speeds(75, 50, 40, 80, 90);
  stages[0].schedule = scatter_and_chase({420, 1200, 420, 1200, 300, 1200, 300});
  stages[0].release_items = {0, 30, 60};
  stages[1].release_items = {0, 0, 50};
  stages[20].speeds = arcade_speeds(95, 45, 50, 90, 90);
  return stages;
}

/// Ms. Pac-Man has one scatter, one more reversal 20 seconds on, and slow tunnels on three levels.
constexpr std::array<Stage, 21> make_ms_stages() {
  std::array<Stage, 21> stages = make_arcade_stages();
  for (std::size_t i = 0; i < stages.size(); ++i) {
    stages[i].schedule = {stages[i].schedule[0], stages[i].schedule[1]};
    stages[i].has_slow_zones = i < 3;
  }
  return stages;
}

constexpr Character at_random_corners(Character character) {
  character.scatter = Scatter::random_corner;
  return character;
}

}  // namespace detail

inline constexpr std::array arcade_stages = detail::make_arcade_stages();
inline constexpr std::array ms_stages = detail::make_ms_stages();

/// Endless chase at the arcade's first speeds, with everybody out from the start.
inline constexpr auto phantom_stages = std::array{
    Stage{.speeds = arcade_stages[0].speeds, .fright_ticks = arcade_stages[0].fright_ticks}};

// GCC 12 would put these in RAM if they were declared as `std::array name{...}`.
inline constexpr auto arcade_cast = std::array{blinky, pinky, inky, clyde};
inline constexpr auto ms_cast =
    std::array{detail::at_random_corners(blinky), detail::at_random_corners(pinky), inky, clyde};
inline constexpr auto phantom_cast = std::array{phantom, phantom, phantom};

/// The arcade's four ghosts and its tables, without its oddities, and with nowhere to hide.
inline constexpr Rules fair_rules{
    .cast = arcade_cast, .stages = arcade_stages, .ghosts_part = true, .patience = 300};

/// The 1980 machine, less what belongs to its maze: classic.hpp adds that.
inline constexpr Rules arcade_rules{.cast = arcade_cast,
                                    .stages = arcade_stages,
                                    .aiming = {.up_bug = true,
                                               .from_tile_ahead = true,
                                               .leader_ahead = true,
                                               .chases_at_eight = true},
                                    .fright = arcade_fright,
                                    .contact = Contact::arcade,
                                    .plans_at_frame_end = true,
                                    .revived_wait = true,
                                    .meal_pause = 10};

inline constexpr Rules ms_rules = [] {
  Rules rules = arcade_rules;
  rules.cast = ms_cast;
  rules.stages = ms_stages;
  rules.obeys_no_turn = false;
  return rules;
}();

inline constexpr Rules phantom_rules{
    .cast = phantom_cast, .stages = phantom_stages, .recounts_after_death = false};

struct Preset {
  const char* name;
  const Rules* rules;
};

inline constexpr std::array<Preset, 4> presets{{{"fair", &fair_rules},
                                                {"arcade", &arcade_rules},
                                                {"ms", &ms_rules},
                                                {"phantom", &phantom_rules}}};

}  // namespace ghostwalk
