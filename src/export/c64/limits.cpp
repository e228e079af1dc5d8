// What the port has room for.
#include <algorithm>

#include <fmt/format.h>

#include "export/c64/parts.hpp"

namespace ghostwalk::render::c64 {
namespace {

constexpr int max_width = 64;
constexpr int max_height = 32;
constexpr std::size_t max_cast = 7;  ///< The player has the eighth sprite.
constexpr std::uint32_t max_word = UINT16_MAX;

// From these, an offset to any tile is a signed byte.
constexpr int least_corner = -64;
constexpr int greatest_corner = 127;

template <class... Values>
Error misfit(fmt::format_string<Values...> words, Values&&... values) {
  return {ErrorCode::too_large, fmt::format(words, std::forward<Values>(values)...)};
}

Error with_remedy(Error error, OptionValue remedy) {
  error.remedies = {std::move(remedy)};
  return error;
}

std::optional<Error> board_misfit(const Board& board) {
  const Grid& grid = board.grid;
  if (grid.width() > max_width || grid.height() > max_height) {
    return misfit("it is {}x{} tiles, and the C64 takes up to {}x{}. Make it smaller.",
                  grid.width(), grid.height(), max_width, max_height);
  }
  if (grid.exits(tile_of(board.player_start)).empty()) {
    return misfit("its playfield is one tile, and the C64's ghosts need two. Open another.");
  }
  if (!board.terrain.empty()) {
    std::vector<std::string_view> names;
    for (const auto& [name, kind] : terrain_names) {
      const auto is_one = [wanted = kind](const Terrain& piece) { return piece.kind == wanted; };
      if (std::any_of(board.terrain.begin(), board.terrain.end(), is_one)) names.push_back(name);
    }
    constexpr std::array words{"one-way tile", "teleporter", "cost", "door"};
    const Terrain& first = board.terrain.front();
    return misfit("the C64 has no terrain, and there is a {} at {},{}. Take out each [[{}]].",
                  words.at(static_cast<std::size_t>(first.kind)), first.tile.x, first.tile.y,
                  fmt::join(names, "]], [["));
  }
  for (const auto [x, y] : board.corners) {
    if (std::min(x, y) < least_corner || std::max(x, y) > greatest_corner) {
      return misfit("a corner is at {},{}, and the C64 takes {} to {}. Bring it nearer.", x, y,
                    least_corner, greatest_corner);
    }
  }
  return std::nullopt;
}

std::optional<Error> cast_misfit(std::span<const Character> cast) {
  if (cast.empty() || cast.size() > max_cast) {
    return with_remedy(
        misfit("it has {} ghosts, and the C64 takes 1 to {}.", cast.size(), max_cast),
        {"ghosts", "LIST"});
  }
  for (const Character& ghost : cast) {
    const std::optional<Kind> kind = find_named(ghost.name, kinds);
    if (!kind) return with_remedy(misfit("the C64 has no {}.", ghost.name), {"ghosts", "LIST"});
    if (ghost.speed != Character{}.speed) {
      return misfit("on the C64 a ghost has no speed of its own. Give {} speed = 100.", ghost.name);
    }
    if (ghost.sight > 0) return misfit("the C64 has no sight. Give {} sight = 0.", ghost.name);
    if (ghost.is_prey) return misfit("the C64 has no prey. Give {} prey = false.", ghost.name);
    if (!kind->is_phantom && ghost.is_solid) {
      return misfit("on the C64 only phantoms are solid. Give {} solid = false.", ghost.name);
    }
    if (kind->is_phantom && (!ghost.is_solid || ghost.scatter != Scatter::never)) {
      return misfit("on the C64 a {} needs solid = true and scatter = \"never\".", ghost.name);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> find_misfit(const Setup& setup, const Stage& stage, const Features& features) {
  if (auto error = board_misfit(setup.board)) return error;
  if (auto error = cast_misfit(setup.rules.cast)) return error;
  if (setup.rules.fright_flees) {
    return with_remedy(misfit("on the C64 frightened ghosts do not flee."), {"fright", "random"});
  }
  if (setup.rules.players > 1) {
    return with_remedy(misfit("it has {} players, and the C64 takes 1.", setup.rules.players),
                       {"players", "1"});
  }
  std::uint32_t longest = stage.fright_ticks / ticks_per_frame;
  for (const Phase phase : stage.schedule) longest = std::max(longest, phase.frames);
  if (longest > max_word) {
    return misfit("a phase or a fright lasts {} frames, and the C64 counts up to {}. Shorten it.",
                  longest, max_word);
  }
  const Weight odds = setup.rules.fright.draws.odds.sum();
  if (features.source == Features::Source::odds && odds > max_word) {
    return with_remedy(
        misfit("the odds add up to {}, and the C64 takes up to {}. Give smaller ones.", odds,
               max_word),
        {"rng", "U,L,D,R"});
  }
  return std::nullopt;
}

}  // namespace ghostwalk::render::c64
