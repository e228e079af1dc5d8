// A game in either mover, with the rules of an objective. It is all that the searches see.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include <ghostwalk/analysis/route.hpp>
#include <ghostwalk/tile_mover.hpp>
#include <ghostwalk/world.hpp>

#include "analysis/parallel.hpp"

namespace ghostwalk::routing {

enum class Verdict : std::uint8_t {
  playing,
  won,
  caught,
  seen,
  ended,  ///< He has cleared the level, which was not his aim.
};

constexpr bool is_watcher(const Character& enemy) {
  return enemy.sight > 0 && !enemy.is_prey;
}

/// Returns whether an enemy sees the first player now, or raised the alarm amid these events.
bool is_seen(const auto& mover, Events events) {
  const std::span<const Character> cast = mover.rules().cast;
  for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
    if (is_watcher(cast[ghost]) && mover.sees(ghost)) return true;
  }
  return std::any_of(events.begin(), events.end(), [&](const Event& event) {
    return event.kind == EventKind::alert_changed && event.player == 0 &&
           is_watcher(cast[event.ghost]) && mover.memory(event.ghost).alert != Alert::patrol;
  });
}

using State = std::vector<std::byte>;

class Attempt {
 public:
  using AnyMover = std::variant<const World*, const TileMover*>;

  explicit Attempt(std::size_t state_bytes) : state_(state_bytes) {}
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;
  virtual ~Attempt() = default;

  /// Plays one frame or turn.
  virtual void play(Stick stick) = 0;

  /// Plays until he is on the next tile that way, or else waits for a moment. Each frame or turn
  /// adds its stick to `sticks`.
  virtual void move(Stick way, std::vector<Stick>& sticks) = 0;

  /// Clears whatever in the state cannot affect the rest of the game, so that states repeat.
  virtual void forget_counters() = 0;

  [[nodiscard]] virtual AnyMover mover() const = 0;
  [[nodiscard]] virtual Pose pose() const = 0;
  [[nodiscard]] virtual Exits exits() const = 0;
  [[nodiscard]] virtual std::uint32_t items_left() const = 0;
  [[nodiscard]] virtual bool has_item(Tile tile) const = 0;

  /// Returns the turns that he has stayed on a costly tile because he had to.
  [[nodiscard]] virtual std::uint32_t turns_spent() const { return 0; }

  /// Returns whether the game has drawn from its seed.
  [[nodiscard]] virtual bool has_drawn() const = 0;

  [[nodiscard]] Verdict verdict() const { return verdict_; }
  [[nodiscard]] bool is_playing() const { return verdict_ == Verdict::playing; }
  [[nodiscard]] const State& state() const { return state_; }

  /// Returns the tiles that he has entered or eaten from since the last `load`.
  [[nodiscard]] std::span<const Tile> finds() const { return finds_; }

  /// Goes back to a state in which he was still playing.
  void load(std::span<const std::byte> state);

 protected:
  State state_;
  Verdict verdict_ = Verdict::playing;
  std::vector<Tile> finds_;
};

/// A level and an objective, which lends each thread an Attempt of its own.
class Problem {
 public:
  /// The setup and the opening must be valid. What the setup views must outlive this.
  Problem(const Setup& setup, Opening opening, const Objective& objective);

  /// Returns a new game, at the level's start.
  [[nodiscard]] std::unique_ptr<Attempt> start() const;

  /// Calls `body(attempt, i)` for each i below `count`, in any order and perhaps at once.
  void for_each(std::size_t count, std::size_t chunk,
                const std::function<void(Attempt&, std::size_t)>& body);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Objective& objective() const { return objective_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }

  /// Returns roughly the frames or turns in which he crosses a plain tile.
  [[nodiscard]] double tile_time() const;

  /// Returns roughly the work of loading a state, playing on for so long and saving it. A unit is
  /// about a nanosecond, but it is only ever counted, and never timed.
  [[nodiscard]] double work_for(double length) const;

  [[nodiscard]] std::size_t state_bytes() const { return state_bytes_; }
  [[nodiscard]] std::size_t scratch_bytes() const;

 private:
  Setup setup_;
  Stage stage_;
  Opening opening_;
  Objective objective_;
  std::size_t state_bytes_ = 0;
  double work_per_tile_ = 0;
  Mutex mutex_;
  std::vector<std::unique_ptr<Attempt>> idle_;
};

/// What a search may use.
struct Budget {
  const Work& caller;
  double work = 0;   ///< In the units of Problem::work_for.
  double bytes = 0;  ///< Of memory.
  double begin = 0;  ///< The caller's progress as it begins, from 0 to 1.
  double end = 1;

  /// Reports the fraction of it that is done, and returns whether to go on.
  [[nodiscard]] bool allows(double done) const {
    caller.report(begin + (end - begin) * std::min(done, 1.0));
    return !caller.is_cancelled();
  }
};

}  // namespace ghostwalk::routing
