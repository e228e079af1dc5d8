#include "play/run.hpp"

#include <algorithm>
#include <utility>

#include "analysis/poses.hpp"
#include "analysis/rate/player.hpp"
#include "analysis/route/attempt.hpp"
#include "model/playfield.hpp"

namespace ghostwalk {
namespace {

using Watch = std::function<void(const Frame&)>;

constexpr std::uint32_t automatic_frames = 36'000;  ///< Ten minutes.
constexpr std::uint32_t frames_between_reports = 64;

/// Keeps the parts of the summary that both movers have.
class Scorer {
 public:
  template <class Mover>
  void count_frame(const Mover& mover) {
    for (const auto& ghost : mover.ghosts()) {
      checksum_ = add_to_checksum(checksum_, ghost.tile);
    }
    result.alerts.resize(mover.ghosts().size());
    for (std::size_t i = 0; i < result.alerts.size(); ++i) {
      const Alert before = std::exchange(result.alerts[i], mover.memory(i).alert);
      if (before != Alert::chase && result.alerts[i] == Alert::chase) ++result.times_seen;
    }
    if (hunter_ == 0 && mover.player().hunter != 0) ++result.times_hunted;
    hunter_ = mover.player().hunter;
    if (++result.frames % 100 == 0) result.checksums.push_back(checksum_);
  }

  void count(const Event& event) {
    if (event.kind == EventKind::ghost_eaten) ++result.ghosts_eaten;
    if (event.kind == EventKind::caught) {
      result.catcher = event.ghost;
      result.ending = Ending::caught;
    }
    if (event.kind == EventKind::cleared && !result.catcher) result.ending = Ending::cleared;
  }

  /// Returns whether the objective lets the game go on.
  bool judge(const World& world, Events events, const Objective& objective) {
    if (result.catcher) return true;
    if (objective.unseen && routing::is_seen(world, events)) {
      result.ending = Ending::seen;
      return false;
    }
    if (objective.aim != Aim::reach || world.player().tile != objective.to) return true;
    result.ending = Ending::cleared;
    return false;
  }

  /// Returns how many frames of a recording to play.
  std::uint32_t frames_of(const Recording& recording, std::optional<std::uint32_t> limit) {
    const std::uint32_t last = recording.last_frame();
    if (limit && (*limit < last || (*limit > last && recording.loop > 0))) return *limit;
    result.ending = Ending::input;
    return last;
  }

  /// Returns whether to play another of this many frames. It reports the progress now and then.
  [[nodiscard]] bool goes_on(std::uint32_t frames, const Work& work) const {
    if (result.frames >= frames) return false;
    if (result.frames % frames_between_reports != 0) return true;
    work.report(1.0 * result.frames / frames);
    return !work.is_cancelled();
  }

  void note_items(const Grid& grid, auto has_item) {
    result.has_item.resize(grid.size());
    for_each_open_tile(
        grid, [&](Tile tile, std::size_t index) { result.has_item[index] = has_item(tile); });
  }

  template <class Mover>
  void finish(const Mover& mover, const Board& board) {
    result.decisions = mover.state().common.decisions;
    result.player = mover.player().tile;
    result.doors_opened = open_doors(board.terrain, mover.graph().grid);
    result.alerts.resize(mover.ghosts().size());
    for (const auto& ghost : mover.ghosts()) result.ghosts.push_back(ghost.tile);
  }

  Playthrough result;

 private:
  std::uint16_t checksum_ = 0;
  std::uint16_t hunter_ = 0;  ///< As Player::hunter last was.
};

/// Hands out a recording's inputs, frame by frame.
class Playback {
 public:
  explicit Playback(const Recording& recording) : recording_(recording), rest_(recording.rows) {}

  Stick next(Tape& tape) {
    if (frame_++ == recording_.last_frame() && recording_.loop > 0) {
      frame_ -= recording_.loop;
      const std::span rows{recording_.rows};
      rest_ = {std::partition_point(rows.begin(), rows.end(),
                                    [&](const Recording::Row& row) { return row.frame < frame_; }),
               rows.end()};
    }
    while (!rest_.empty() && rest_.front().frame <= frame_) {
      stick_ = rest_.front().stick;
      tape.given = rest_.front().draws;
      rest_ = rest_.subspan(1);
    }
    return stick_;
  }

 private:
  const Recording& recording_;
  std::span<const Recording::Row> rest_;
  std::uint32_t frame_ = 0;  ///< In the recording.
  Stick stick_;
};

Playthrough play_world(const Run& run, const Watch& watch, const Work& work) {
  const Setup& setup = run.setup;
  const auto* const recording = std::get_if<Recording>(&run.player);
  const auto* const stand = std::get_if<Stand>(&run.player);
  Opening opening = run.opening;
  std::uint32_t frames = run.frames.value_or(automatic_frames);
  Scorer scorer;
  Playthrough& result = scorer.result;
  std::optional<Playback> playback;
  if (recording != nullptr) {
    playback.emplace(*recording);
    opening.clock = recording->clock;
    frames = scorer.frames_of(*recording, run.frames);
  }
  std::optional<Game> ordinary;
  std::optional<StandingWorld> standing;
  World* const world = stand != nullptr
                           ? &standing.emplace(setup, opening, !stand->placement.empty())
                                  .begin(stand->player, stand->placement)
                           : &ordinary.emplace(*Game::start(setup, opening));

  std::optional<automatic::Player> automatic;
  if (const auto* const skill = std::get_if<Skill>(&run.player)) {
    automatic.emplace(*world, *skill, opening.seed, exit_of(run.objective));
  }
  std::vector<Draw> log(setup.rules.cast.size() * (longest_walk + 1));
  if (watch) watch({world});
  const Objective objective = stand != nullptr ? Objective{} : run.objective;
  Events events;
  while (scorer.judge(*world, events, objective) && scorer.goes_on(frames, work) &&
         !world->is_over()) {
    Tape tape{.log = log};
    Stick stick = playback ? playback->next(tape) : Stick{};
    if (automatic) stick = automatic->steer(*world);
    events = world->step(stick, &tape);
    for (const Event& event : events) scorer.count(event);
    scorer.count_frame(*world);
    const bool differs = playback && recording->has_draws && tape.count != tape.given.size();
    if (differs && !result.draws_differ_at) result.draws_differ_at = result.frames;
    if (watch)
      watch({world, result.frames, stick, tape.log.first(std::min(tape.count, log.size()))});
  }

  scorer.finish(*world, setup.board);
  result.items_eaten = world->state().items_eaten;
  result.items_left = world->state().items_left;
  scorer.note_items(setup.board.grid, [&](Tile tile) { return world->item_at(tile) != 0; });
  return std::move(result);
}

Playthrough play_turns(const Run& run, const Watch& watch, const Work& work) {
  const auto& recording = std::get<Recording>(run.player);
  Objective objective = run.objective;
  objective.turns = true;
  const routing::Problem problem{run.setup, run.opening, objective};
  const std::unique_ptr<routing::Attempt> attempt = problem.start();
  const TileMover& mover = *std::get<const TileMover*>(attempt->mover());
  const auto has_item = [&](Tile tile) { return attempt->has_item(tile); };
  Playback playback{recording};
  Scorer scorer;
  const std::uint32_t turns = scorer.frames_of(recording, run.frames);
  if (watch) watch({.mover = &mover, .has_item = has_item});
  while (scorer.goes_on(turns, work) && attempt->is_playing()) {
    Tape unused;
    const Stick stick = playback.next(unused);
    attempt->play(stick);
    scorer.count_frame(mover);
    if (watch) watch({&mover, scorer.result.frames, stick, {}, has_item});
  }
  if (attempt->verdict() == routing::Verdict::won) scorer.result.ending = Ending::cleared;
  if (attempt->verdict() == routing::Verdict::seen) scorer.result.ending = Ending::seen;
  for (const Event& event : mover.events()) scorer.count(event);
  scorer.finish(mover, run.setup.board);
  scorer.note_items(run.setup.board.grid, has_item);
  return std::move(scorer.result);
}

Playthrough play_script(const Run& run, const Watch& watch, const Work& work) {
  const auto& script = std::get<Script>(run.player);
  TileGame game = *TileGame::start(run.setup, run.opening);
  ScriptedPlayer player{script};
  Scorer scorer;
  if (watch) watch({&game});
  while (scorer.goes_on(run.frames.value_or(script.frames), work)) {
    player.play_frame(game);
    scorer.count_frame(game);
    if (watch) watch({&game, scorer.result.frames});
  }
  scorer.finish(game, run.setup.board);
  scorer.result.has_item.assign(run.setup.board.grid.size(), true);
  return std::move(scorer.result);
}

}  // namespace

Result<Playthrough> Run::play(const Watch& watch, const Work& work) const {
  std::optional<Error> error = check_setup(setup, opening);
  if (const auto* const stand = std::get_if<Stand>(&player); stand != nullptr && !error) {
    error = check_stand(setup, *stand);
  }
  if (error) return *error;
  const auto on_tiles = is_in_turns() ? play_turns : play_script;
  Playthrough game = (is_on_tiles() ? on_tiles : play_world)(*this, watch, work);
  if (work.is_cancelled()) return cancelled();
  return game;
}

}  // namespace ghostwalk
