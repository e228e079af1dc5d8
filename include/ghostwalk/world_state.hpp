// What the world keeps from one frame to the next, and what it tells the game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

#include <ghostwalk/detail/steering.hpp>
#include <ghostwalk/events.hpp>
#include <ghostwalk/player.hpp>

namespace ghostwalk {

enum class Activity : std::uint8_t {
  maze,      ///< Out on the playfield, hunting or frightened.
  home,      ///< Waiting in the house.
  leaving,   ///< On its way from its seat to the gate.
  eyes,      ///< Eaten, and on its way to the gate.
  entering,  ///< Eaten, and on its way from the gate to its seat.
};

/// What a ghost will do at the tile ahead.
enum class Plan : std::uint8_t {
  made,        ///< It takes `next`.
  on_arrival,  ///< It will decide there.
  afresh,      ///< It will decide there, and may turn round, as the costs have changed.
  // It will plan before the frame ends, as it was when it passed the centre.
  pending,
  pending_while_blue,
};

struct Ghost {
  Pixel pixel{};
  Tile tile{};   ///< That of its pixel, or of its seat while it is `home` or `leaving`.
  Tile ahead{};  ///< The next whose centre it will reach. It may be one past a tunnel's end.
  Direction heading = Direction::left;
  Direction next = Direction::left;  ///< Its way out of the tile ahead.
  Activity activity = Activity::maze;
  Plan plan = Plan::on_arrival;
  bool is_blue = false;     ///< Frightened, or eaten.
  bool is_white = false;    ///< Flashing, as fright runs out.
  bool reverses = false;    ///< It will turn back at the next centre.
  std::uint8_t memory = 0;  ///< What its rule asked it to remember.
  Gait gait = Gait::ghost;
  std::uint8_t pending_tick = 0;          ///< The tick, 0 or 1, in which its plan became pending.
  Direction last_move = Direction::left;  ///< The way that it entered its tile.
  bool has_just_left = false;             ///< It has passed no centre since it left the house.
  std::int16_t across = 0;                ///< Pixels from the door's line, in the house.
  std::int16_t deep = 0;                  ///< Pixels in from the gate, in the house.
  std::uint32_t items_counted = 0;        ///< Items eaten towards its release.
  Progress progress{};

  [[nodiscard]] constexpr bool is_eaten() const { return activity >= Activity::eyes; }
  [[nodiscard]] constexpr bool is_frightened() const { return is_blue && !is_eaten(); }
};

/// The pause while a ghost is being eaten.
enum class Meal : std::uint8_t { none, begun, pausing, ended };

struct WorldState {
  CommonState common;
  Player player{};
  std::uint32_t frame = 0;           ///< Frames played in this life.
  std::uint32_t items_eaten = 0;     ///< Items eaten on this level.
  std::uint32_t items_left = 0;      ///< Dots and energizers.
  std::uint32_t items_seen = 0;      ///< `items_eaten` when the player last tried to move.
  std::uint32_t shared_count = 0;    ///< Items eaten in this life, while `counts_shared`.
  std::uint32_t fright_ticks = 0;    ///< Ticks of fright that are left.
  std::uint32_t idle_frames = 0;     ///< Since an item was eaten or a ghost released for idling.
  std::uint16_t ghosts_eaten = 0;    ///< Now in `eyes` or `entering`.
  std::uint16_t ghosts_indoors = 0;  ///< Now in `home` or `leaving`.
  std::uint16_t meal_ghost = 0;      ///< The one that is being eaten.
  Meal meal = Meal::none;
  std::uint8_t meal_tenths = 0;   ///< Tenths of a second left, counted by `clock`.
  std::uint8_t clock = 0;         ///< Frames, modulo 6.
  std::uint8_t flash_frames = 0;  ///< Until frightened ghosts next may change colour.
  std::uint8_t elroy = 0;         ///< 0 to 2.
  std::uint8_t elroy_earned = 0;  ///< What the items left call for.

  /// Each tick is cut into this many, so that nobody moves more than a pixel in one.
  std::uint8_t passes = 1;

  Mode mode = Mode::chase;  ///< As the game was last told.
  bool is_caught = false;   ///< The last player who was playing has been caught.
  bool is_cleared = false;
  bool counts_shared = false;   ///< After a death, one count releases the ghosts in place of three.
  bool release_is_due = false;  ///< Something has happened that may release a ghost.
  bool house_moves = false;     ///< Ghosts in the house move in every second frame.
  bool contact_is_due = true;   ///< Unless this is set, no ghost can touch a player on his tile.

  /// Costs or enemies' own speeds are in play, so speeds go by their rates and not their patterns.
  bool is_paced = false;

  std::array<std::uint8_t, 3> unused{};
};

// With no padding, equal states are equal bytes.
static_assert(std::has_unique_object_representations_v<Ghost> &&
              std::has_unique_object_representations_v<WorldState>);

/// The joystick, held throughout a frame.
using Stick = std::optional<Direction>;

/// What one of several players does in a frame.
struct Input {
  Stick stick{};                 ///< The world steers him by this, unless `pixel` is set.
  std::optional<Pixel> pixel{};  ///< Where the game has moved him to.
  Direction facing = Direction::left;

  constexpr explicit Input(Stick held = {}) : stick(held) {}
  constexpr Input(Pixel place, Direction way) : pixel(place), facing(way) {}
};

/// A player who is reported farther away than this, in tiles, has jumped and not walked.
inline constexpr int longest_walk = 16;

}  // namespace ghostwalk
