// A player for the world who needs no input.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/rate.hpp>

#include "analysis/rate/dead_ends.hpp"
#include "analysis/rate/errand.hpp"
#include "analysis/rate/threats.hpp"

namespace ghostwalk::automatic {

/// All that differs from one skill to another.
struct Ability {
  std::uint32_t reaction;  ///< Frames by which he sees enemies late.
  int look_ahead;          ///< Tiles.
  std::uint32_t slips;     ///< Of 1,000 choices, those that he misses, for one reaction time.
};

inline constexpr std::array<Ability, skills.size()> abilities{
    {{18, 6, 80}, {12, 12, 30}, {6, 24, 5}}};

/// He is stuck if he gets no further for this long.
inline constexpr std::uint32_t stuck_frames = 120 * frames_per_second;

/// On each tile he lists the ways along which he can keep ahead of every enemy, and takes the one
/// with the best sum of what it gains and how safe it ends. He plays one life of one world, which
/// must stay where it is.
class Player {
 public:
  /// The seed is only for his slips and his tastes.
  Player(const World& world, Skill skill, std::uint32_t seed, std::optional<Tile> exit = {});

  /// Call it before every frame.
  Stick steer(const World& world);

  [[nodiscard]] bool is_stuck() const;

 private:
  /// What a way has come to at one of its steps.
  struct Prospect {
    Tile tile{};
    Direction first = Direction::up;  ///< Its first move.
    int weight = 0;                   ///< What a gain there counts for. Later ones count less.
    int gain = 0;
    int best_gain = INT32_MIN;  ///< The most that `gain` has been.
    int safe_until = 0;         ///< An energizer on the way protects him till then.
  };

  void keep_count(const Screen& screen);
  Stick choose(const Screen& screen);

  /// Returns the score of the best way that begins with each move, if there is one.
  ByDirection<std::optional<int>> score_moves(const Screen& screen);

  Prospect extend(const Screen& screen, Prospect prospect, const Arrivals::Step& step);

  /// Returns how long he could last by a way that ends with this step, up to what he thinks ample.
  [[nodiscard]] int time_in_hand(const Screen& screen, const Prospect& prospect,
                                 const Arrivals::Step& step) const;

  Ability ability_;
  Random random_;
  std::uint32_t tastes_;
  Errand errand_;
  Threats threats_;
  Arrivals search_;
  std::vector<WayOut> ways_out_;
  std::vector<Glance> glances_;      ///< The last few, in a ring.
  std::vector<Prospect> prospects_;  ///< By the number of their step.

  Stick stick_;
  std::optional<Tile> chosen_on_;
  std::uint32_t frame_ = 0;
  std::uint32_t chosen_at_ = 0;  ///< A frame.
  std::uint32_t wakes_at_ = 0;   ///< The frame in which his last slip ends.
  std::uint32_t gained_at_ = 0;  ///< The last frame in which he got further.
  std::uint32_t items_left_;
  std::uint32_t fright_ticks_ = 0;  ///< Left, by his own count.
};

}  // namespace ghostwalk::automatic
