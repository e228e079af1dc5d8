// Movers that own their memory. This is the only part of the runtime that uses the heap.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <ghostwalk/ghostwalk.hpp>

namespace ghostwalk {
namespace detail {

/// A setup, with its own copy of everything that it views.
struct OwnedSetup {
  explicit OwnedSetup(const Setup& original) : setup(original) {
    const auto copy = [](auto& kept, auto viewed) {
      kept.assign(viewed.begin(), viewed.end());
      return std::span{kept};
    };
    auto& [board, rules] = setup;
    board.grid = board.grid.with_bytes(copy(tiles, board.grid.bytes()).data());
    board.marks = copy(marks, board.marks);
    board.terrain = copy(terrain, board.terrain);
    rules.cast = copy(cast, rules.cast);
    for (Character& each : cast) each.route = copy(routes.emplace_back(), each.route);
    rules.stages = copy(stages, rules.stages);
    rules.rom = copy(rom, rules.rom);
  }
  OwnedSetup(const OwnedSetup&) = delete;

  Setup setup;
  std::vector<std::uint8_t> tiles, marks, rom;
  std::vector<Terrain> terrain;
  std::vector<Character> cast;
  std::vector<std::vector<Tile>> routes;
  std::vector<Stage> stages;
};

struct GameMemory {
  std::shared_ptr<const OwnedSetup> owned;  ///< Copies of a game share it, as it never changes.
  std::vector<std::byte> state_block;
  std::vector<std::byte> scratch_block;
};

}  // namespace detail

/// A World or a TileMover, with all its calls, that owns its maze, its rules and its state. A copy
/// is a separate game that goes on from the same moment.
template <class Mover>
class BasicGame : private detail::GameMemory, public Mover {
 public:
  /// Copies all that the setup views, except each ghost's `name` and `context`.
  static Expected<BasicGame> start(const Setup& setup, Opening opening = {}) {
    if (const Status status = validate(setup); status != Status::ok) return status;
    GameMemory memory{std::make_shared<const detail::OwnedSetup>(setup),
                      std::vector<std::byte>(Mover::state_bytes(setup)),
                      std::vector<std::byte>(Mover::scratch_bytes(setup))};
    Expected<Mover> mover =
        Mover::start(memory.owned->setup, memory.state_block, memory.scratch_block, opening);
    if (!mover) return mover.status();
    return BasicGame{std::move(memory), *std::move(mover)};
  }

  /// Starts on a maze that is drawn as text, as `survey` reads it.
  static Expected<BasicGame> start(std::string_view maze, Wrap wrap = Wrap::none,
                                   const Rules& rules = fair_rules, Opening opening = {}) {
    std::vector<std::uint8_t> tiles(2 * maze.size());
    const Expected<Board> board = survey(maze, wrap, tiles);
    return board ? start({*board, rules}, opening) : board.status();
  }

  BasicGame(const BasicGame& other)
      : GameMemory(other), Mover(*Mover::resume(owned->setup, state_block, scratch_block)) {}
  BasicGame(BasicGame&&) noexcept = default;
  BasicGame& operator=(const BasicGame& other) {
    *this = BasicGame{other};
    return *this;
  }
  BasicGame& operator=(BasicGame&&) noexcept = default;
  ~BasicGame() = default;

  /// Returns the whole state, as bytes to keep or send.
  [[nodiscard]] std::vector<std::byte> save() const { return state_block; }

  /// Goes back to a state that a game with this setup saved.
  Status load(std::span<const std::byte> saved) {
    constexpr std::size_t signature_bytes = sizeof(this->state().common.signature);
    if (saved.size() != state_block.size() ||
        !std::equal(saved.begin(), saved.begin() + signature_bytes, state_block.begin())) {
      return Status::foreign_state;
    }
    std::copy(saved.begin(), saved.end(), state_block.begin());
    return Status::ok;
  }

 private:
  BasicGame(GameMemory memory, Mover mover)
      : GameMemory(std::move(memory)), Mover(std::move(mover)) {}
};

using Game = BasicGame<World>;
using TileGame = BasicGame<TileMover>;

}  // namespace ghostwalk
