#include <ghostwalk/analysis/rate.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <string>

#include <ghostwalk/game.hpp>

#include "analysis/parallel.hpp"
#include "analysis/poses.hpp"
#include "analysis/rate/player.hpp"
#include "model/text.hpp"

namespace ghostwalk {
namespace {

constexpr double player_bytes_per_tile = 48;

struct RatedGame {
  bool is_won = false;
  std::optional<Tile> death{};
  std::uint32_t frames = 0;
  std::uint32_t items_eaten = 0;
};

Fraction wilson_interval(std::uint64_t wins, std::uint64_t games) {
  if (games == 0) return {};
  constexpr double z = 1.959964;
  const auto count = static_cast<double>(games);
  const double value = static_cast<double>(wins) / count;
  const double middle = value + z * z / (2 * count);
  const double spread = z * std::sqrt((value * (1 - value) + z * z / (4 * count)) / count);
  const double scale = 1 + z * z / count;
  return {value, wins == 0 ? 0 : (middle - spread) / scale,
          wins == games ? 1 : (middle + spread) / scale};
}

/// The xorshift's seeds run from 1 to 65535.
std::uint32_t seed_of_game(const Rules& rules, std::uint32_t first, std::size_t game) {
  const auto later = static_cast<std::uint32_t>(game);
  return rules.draws_by_xorshift ? (first % 65536 - 1 + later) % 65535 + 1 : first + later;
}

RatedGame play_rated_game(const Setup& setup, Opening opening, Skill skill,
                          std::optional<Tile> exit, const Work& work) {
  Game game = *Game::start(setup, opening);
  automatic::Player player{game, skill, opening.seed, exit};
  const WorldState& state = game.state();
  while (!game.is_over() && game.player().tile != exit && !player.is_stuck()) {
    if (state.frame % 1024 == 0 && work.is_cancelled()) break;
    game.step(player.steer(game));
  }
  const Tile last = game.player().tile;
  RatedGame result{.frames = state.frame, .items_eaten = state.items_eaten};
  result.is_won = !state.is_caught && (state.is_cleared || last == exit);
  if (state.is_caught) result.death = automatic::nearest_on(setup.board.grid, last);
  return result;
}

std::optional<Error> check_rating(const Setup& setup, const RateOptions& options, std::size_t items,
                                  const Work& work) {
  if (options.games < 1 || options.games > max_games) {
    return Error{ErrorCode::bad_argument,
                 "the games must number 1 to " + with_commas(max_games) + "."};
  }
  const double bytes =
      player_bytes_per_tile * static_cast<double>(setup.board.grid.size()) +
      static_cast<double>(World::scratch_bytes(setup) + sizeof(RatedGame) * options.games);
  if (bytes > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::at_least, bytes, work);
  }
  if (options.exit) return check_open(setup.board.grid, *options.exit, "the exit");
  if (items > 0 && items <= max_rated_items) return std::nullopt;
  return Error{items == 0 ? ErrorCode::bad_argument : ErrorCode::too_large,
               items == 0 ? "the level has no items and no exit, so nothing clears it."
                          : "the level has " + with_commas(items) +
                                " items, and the players take on up to " +
                                with_commas(max_rated_items) + ".",
               {},
               {{"to", "X,Y"}}};
}

}  // namespace

Fraction Rating::overall() const {
  std::uint64_t wins = 0;
  std::uint64_t games = 0;
  for (const SkillRating& player : players) {
    wins += player.wins;
    games += player.games;
  }
  return wilson_interval(wins, games);
}

// Newcombe's interval for a difference, which is made of the two Wilson intervals.
bool is_clearly_harder(const Rating& level, const Rating& other) {
  const Fraction hard = level.overall();
  const Fraction easy = other.overall();
  return easy.value - hard.value > std::hypot(easy.value - easy.low, hard.high - hard.value);
}

Result<Rating> rate(const Setup& setup, Opening opening, const RateOptions& options,
                    const Work& work) {
  Setup alone = setup;
  alone.rules.players = 1;
  const std::span marks = setup.board.marks;
  const auto items = static_cast<std::size_t>(std::count_if(
      marks.begin(), marks.end(), [](std::uint8_t each) { return (each & mark::item) != 0; }));
  std::optional<Error> error = check_setup(setup, opening);
  if (!error) error = check_rating(alone, options, items, work);
  if (error) return *error;

  Rating rating{.deaths = std::vector<std::uint32_t>(setup.board.grid.size())};
  std::vector<RatedGame> games(options.games);
  std::atomic<std::size_t> done = 0;
  for (const Skill skill : skills) {
    parallel_for(games.size(), [&](std::size_t i) {
      if (work.is_cancelled()) return;
      Opening own = opening;
      own.seed = seed_of_game(setup.rules, opening.seed, i);
      games[i] = play_rated_game(alone, own, skill, options.exit, work);
      work.report(static_cast<double>(++done) / static_cast<double>(skills.size() * games.size()));
    });
    if (work.is_cancelled()) return cancelled();

    SkillRating& sum = rating.players.at(static_cast<std::size_t>(skill)) = {skill, options.games};
    for (std::size_t i = 0; i < games.size(); ++i) {
      const RatedGame& game = games[i];
      std::optional<std::uint32_t>& example = game.is_won ? sum.first_win : sum.first_loss;
      if (!example) example = seed_of_game(setup.rules, opening.seed, i);
      if (game.death) {
        ++rating.deaths[setup.board.grid.index(*game.death)];
      } else {
        ++(game.is_won ? sum.wins : sum.unfinished);
      }
      sum.mean_frames += game.frames;
      sum.mean_eaten += game.items_eaten;
    }
    sum.cleared = wilson_interval(sum.wins, sum.games);
    sum.mean_frames /= sum.games;
    sum.mean_eaten /= static_cast<double>(std::max<std::size_t>(items, 1)) * sum.games;
  }
  return rating;
}

}  // namespace ghostwalk
