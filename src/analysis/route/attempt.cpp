#include "analysis/route/attempt.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/repeats.hpp"
#include "model/playfield.hpp"

namespace ghostwalk::routing {
namespace {

constexpr int longest_move = 8192;  ///< Frames.

/// The part of an Attempt that is the same for both movers.
template <class Mover>
class MoverAttempt : public Attempt {
 public:
  /// The state has room for `own_bytes` after the mover's.
  MoverAttempt(const Setup& setup, Opening opening, const Objective& objective,
               std::size_t own_bytes)
      : Attempt(Mover::state_bytes(setup) + own_bytes),
        objective_(objective),
        scratch_(Mover::scratch_bytes(setup)),
        mover_(*Mover::start(setup, state_, scratch_, opening)),
        parts_(detail::lay_out<typename Mover::StateParts>(detail::Needs{setup}, state_)),
        seeded_(RandomState::seeded(opening.seed)) {}

  [[nodiscard]] AnyMover mover() const final { return &mover_; }
  [[nodiscard]] Pose pose() const final { return {mover_.player().tile, mover_.player().facing}; }

  [[nodiscard]] bool has_drawn() const final {
    const RandomState& now = mover_.state().common.random;
    return now.rules != seeded_.rules || now.draws != seeded_.draws ||
           now.xorshift != seeded_.xorshift;
  }

 protected:
  [[nodiscard]] bool is_at_goal() const {
    return objective_.aim == Aim::reach && mover_.player().tile == objective_.to;
  }

  [[nodiscard]] bool is_spotted(Events events) const {
    return objective_.unseen && is_seen(mover_, events);
  }

  Objective objective_;
  State scratch_;
  Mover mover_;
  typename Mover::StateParts parts_;

 private:
  RandomState seeded_;
};

class WorldAttempt final : public MoverAttempt<World> {
 public:
  WorldAttempt(const Setup& setup, Opening opening, const Objective& objective)
      : MoverAttempt(setup, opening, objective, 0) {
    judge({});
  }

  void play(Stick stick) override {
    const Tile from = mover_.player().tile;
    const Events events = mover_.step(stick);
    for (const Event& event : events) {
      if (event.kind == EventKind::dot_eaten || event.kind == EventKind::energizer_eaten ||
          event.kind == EventKind::door_opened) {
        finds_.push_back(event.tile());
      }
    }
    if (mover_.player().tile != from) finds_.push_back(mover_.player().tile);
    judge(events);
  }

  void move(Stick way, std::vector<Stick>& sticks) override {
    const Player& player = mover_.player();
    const Tile from = player.tile;
    for (int frames = 0; frames < (way ? longest_move : wait_frames) && is_playing(); ++frames) {
      const Pixel before = player.pixel;
      play(sticks.emplace_back(way ? way : stay_on(from)));
      if (!way || !mover_.board().grid.contains(player.tile)) continue;
      // A teleporter may put him back on the same tile.
      if (player.tile != from || reach(player.pixel - before, *way) < 0) return;
    }
  }

  void forget_counters() override {
    parts_.header[0] = without_counters(parts_.header[0], mover_.rules(), true);
    for (Ghost& ghost : parts_.ghosts) ghost = without_counters(ghost);
  }

  [[nodiscard]] Exits exits() const override {
    return mover_.graph().exits(mover_.player().tile, Actor::player);
  }

  [[nodiscard]] std::uint32_t items_left() const override { return mover_.state().items_left; }
  [[nodiscard]] bool has_item(Tile tile) const override { return mover_.item_at(tile) != 0; }

 private:
  static constexpr int wait_frames = 8;

  /// Only a wall stops him, so elsewhere he waits by turning to and fro at the tile's centre.
  [[nodiscard]] Stick stay_on(Tile tile) const {
    const Player& player = mover_.player();
    const bool is_past = reach(centre_of(tile) - player.pixel, player.facing) < 0;
    return is_past ? Stick{opposite(player.facing)} : Stick{};
  }

  void judge(Events events) {
    if (!mover_.player().is_playing()) {
      verdict_ = Verdict::caught;
    } else if (is_spotted(events)) {
      verdict_ = Verdict::seen;
    } else if (is_at_goal()) {
      verdict_ = Verdict::won;
    } else if (mover_.state().is_cleared) {
      verdict_ = objective_.aim == Aim::clear ? Verdict::won : Verdict::ended;
    }
  }
};

/// The tile mover knows nothing of items, or of the player's time on a costly tile. This keeps both
/// after the mover's state.
class TurnAttempt final : public MoverAttempt<TileMover> {
 public:
  static std::size_t own_bytes(const Setup& setup, const Objective& objective) {
    return sizeof(Own) + (objective.aim == Aim::clear ? (setup.board.grid.size() + 7) / 8 : 0);
  }

  TurnAttempt(const Setup& setup, Opening opening, const Objective& objective)
      : MoverAttempt(setup, opening, objective, own_bytes(setup, objective)), board_(setup.board) {
    detail::BumpAllocator allocator{state_.data() + TileMover::state_bytes(setup)};
    own_ = allocator.take<Own>(1).data();
    eaten_ = allocator.take<std::uint8_t>(own_bytes(setup, objective) - sizeof(Own));
    for (const std::uint8_t marks : board_.marks) {
      own_->items_left += !eaten_.empty() && (marks & mark::item) != 0 ? 1 : 0;
    }
    has_items_ = own_->items_left > 0;
    for (const Character& enemy : setup.rules.cast) {
      // One that looks only when he is tested ends the game as it sees him.
      const bool is_fatal = objective.unseen && is_watcher(enemy) && enemy.speed <= 100;
      heeds_facing_ |= enemy.sight > 0 ? !is_fatal : !enemy.routine && enemy.target.reads.facing;
    }
    enter(pose());
    if (is_playing()) step(false);
  }

  void play(Stick stick) override {
    if (stick && exits().has(*stick)) {
      const Tile next = mover_.graph().destination(pose().tile, *stick);
      own_->delay = mover_.graph().turns(next) - 1;
      enter({next, *stick});
    } else if (own_->delay > 0) {
      --own_->delay;
    }
    if (is_playing()) step(!has_won());
  }

  void move(Stick way, std::vector<Stick>& sticks) override {
    play(sticks.emplace_back(way));
    while (is_playing() && own_->delay > 0) play(sticks.emplace_back());
  }

  void forget_counters() override {
    TileState& header = parts_.header[0];
    header = without_counters(header);
    if (!heeds_facing_) header.player.facing = board_.player_facing;
  }

  [[nodiscard]] Exits exits() const override {
    return own_->delay > 0 ? Exits{} : mover_.graph().exits(pose().tile, Actor::player);
  }

  [[nodiscard]] std::uint32_t items_left() const override { return own_->items_left; }

  [[nodiscard]] bool has_item(Tile tile) const override {
    const std::size_t index = board_.grid.index(tile);
    return (board_.marks_at(tile) & mark::item) != 0 &&
           (eaten_.empty() || ((unsigned{eaten_[index / 8]} >> (index % 8)) & 1U) == 0);
  }

  [[nodiscard]] std::uint32_t turns_spent() const override {
    return mover_.graph().turns(pose().tile) - 1 - own_->delay;
  }

 private:
  struct Own {
    std::uint32_t items_left;
    std::uint32_t delay;  ///< Turns for which he must still stay on his tile.
  };

  [[nodiscard]] bool has_won() const { return is_at_goal() || (has_items_ && items_left() == 0); }

  void enter(Pose next) {
    static_cast<void>(mover_.report(next));
    finds_.push_back(next.tile);
    if (has_items_ && has_item(next.tile)) {
      const std::size_t index = board_.grid.index(next.tile);
      eaten_[index / 8] |= static_cast<std::uint8_t>(1U << (index % 8));
      --own_->items_left;
    }
    if (is_spotted({})) verdict_ = Verdict::seen;
  }

  /// A step in which no enemy moves still tests whether one touches him.
  void step(bool enemies_move) {
    static constexpr std::array nobody{false};
    mover_.step(enemies_move ? std::span<const bool>{} : nobody);
    const Events events = mover_.events();
    if (std::any_of(events.begin(), events.end(), [](const Event& event) {
          return event.kind == EventKind::caught && event.player == 0;
        })) {
      verdict_ = Verdict::caught;
    } else if (is_spotted(events)) {
      verdict_ = Verdict::seen;
    } else if (has_won()) {
      verdict_ = Verdict::won;
    }
  }

  const Board& board_;
  Own* own_ = nullptr;
  std::span<std::uint8_t> eaten_;  ///< A bit for each tile, if he is to clear the level.
  bool has_items_ = false;
  bool heeds_facing_ = objective_.aim == Aim::survive;  ///< His own habits do.
};

/// Returns roughly the work of an enemy's crossing a tile, on a board with this many open.
double work_of(const Character& enemy, double tiles) {
  double work = 100;
  if (enemy.routine || enemy.sight > 0) work += 600;
  if (enemy.needs_distances() || (enemy.routine && enemy.routine->reads.players)) work += 8 * tiles;
  return work * std::max(enemy.speed / 100.0, 1.0);
}

}  // namespace

void Attempt::load(std::span<const std::byte> state) {
  std::copy(state.begin(), state.end(), state_.begin());
  verdict_ = Verdict::playing;
  finds_.clear();
}

Problem::Problem(const Setup& setup, Opening opening, const Objective& objective)
    : setup_(setup),
      stage_(setup.rules.stage(opening.level)),
      opening_(opening),
      objective_(objective) {
  double tiles = 0;
  for_each_open_tile(setup.board.grid, [&](Tile, std::size_t) { ++tiles; });
  bool has_phases = false;
  bool has_hunters = false;
  for (const Character& enemy : setup.rules.cast) {
    work_per_tile_ += work_of(enemy, tiles);
    has_phases |= !enemy.routine;
    has_hunters |= enemy.is_hunter();
  }
  // Clocks that nobody heeds would only make equal states differ.
  if (objective.turns || !has_phases) stage_.schedule = {};
  if (objective.turns || !has_hunters) setup_.rules.patience = 0;
  setup_.rules.stages = {&stage_, 1};
  setup_.board.has_fixed_walls = true;
  state_bytes_ = objective.turns
                     ? TileMover::state_bytes(setup_) + TurnAttempt::own_bytes(setup_, objective)
                     : World::state_bytes(setup_);
}

std::unique_ptr<Attempt> Problem::start() const {
  if (objective_.turns) return std::make_unique<TurnAttempt>(setup_, opening_, objective_);
  return std::make_unique<WorldAttempt>(setup_, opening_, objective_);
}

void Problem::for_each(std::size_t count, std::size_t chunk,
                       const std::function<void(Attempt&, std::size_t)>& body) {
  parallel_chunks(count, chunk, [&](std::size_t begin, std::size_t end) {
    std::unique_ptr<Attempt> attempt;
    if (const Lock lock{mutex_}; !idle_.empty()) {
      attempt = std::move(idle_.back());
      idle_.pop_back();
    }
    if (!attempt) attempt = start();
    for (std::size_t i = begin; i < end; ++i) body(*attempt, i);
    const Lock lock{mutex_};
    idle_.push_back(std::move(attempt));
  });
}

double Problem::tile_time() const {
  if (objective_.turns) return 1;
  const double rate = std::max(stage_[Gait::player].rate, 1U) * double{ticks_per_frame};
  return std::clamp<double>(pixels_per_tile * Speed::one_pixel / rate, 1, longest_move);
}

double Problem::work_for(double length) const {
  const double tiles = objective_.turns ? length : length / pixels_per_tile;
  return 400 + static_cast<double>(state_bytes_) / 2 + tiles * work_per_tile_;
}

std::size_t Problem::scratch_bytes() const {
  return objective_.turns ? TileMover::scratch_bytes(setup_) : World::scratch_bytes(setup_);
}

}  // namespace ghostwalk::routing
