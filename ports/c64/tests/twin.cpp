// Runs a script on the desktop's TileMover, and writes what driver.c should write on the 6502.
// Its arguments are the level files.
#include <cstdio>
#include <stdexcept>

#include <ghostwalk/tile_mover.hpp>

#include <ghostwalk/game.hpp>
#include "model/scenario.hpp"
#include "read/files.hpp"

namespace {

using namespace ghostwalk;

template <class... Values>
void put(Values... values) {
  (std::putchar(static_cast<unsigned char>(values)), ...);
}

void require(Status status) {
  if (status != Status::ok) throw std::invalid_argument{explain(status)};
}

int plan_of(const Walker& walker) {
  return walker.moves_planned == 2 ? static_cast<int>(walker.plan) : 4;
}

void put_state(const TileMover& mover, const Rules& rules) {
  for (const Walker& walker : mover.ghosts()) put(walker.tile.x);
  for (const Walker& walker : mover.ghosts()) put(walker.tile.y);
  for (const Walker& walker : mover.ghosts()) put(walker.last_move);
  for (const Walker& walker : mover.ghosts()) put(walker.heading);
  for (const Walker& walker : mover.ghosts()) put(plan_of(walker));
  for (const Walker& walker : mover.ghosts()) put(walker.memory * 0x40);
  const TileState& state = mover.state();
  const bool scatters = state.common.phases.mode(rules.stage(1).schedule) == Mode::scatter;
  put((mover.mode() == Mode::frightened ? 0x80 : 0) + (scatters ? 0x40 : 0),
      state.common.phases.phase, state.fright_frames, state.fright_frames >> 8U,
      state.common.decisions, state.common.decisions >> 8U);
}

/// Chooses an exit for each target in a square of this side.
void sweep_targets(Pose pose, unsigned tile_byte, Tile first, int side) {
  View view{.exits = Exits::from_mask(tile_byte),
            .heading = pose.heading,
            .barred = Exits::from_mask(tile_byte / 16),
            .tile = pose.tile};
  Random unused;
  for (int i = 0; i < side * side; ++i) {
    view.target = first + Offset{i % side, i / side};
    put(pick(greedy(view).weights, unused).value());
  }
}

void sweep_player(TileMover& mover) {
  const int width = mover.grid().width();
  for (int i = 0; i < width * mover.grid().height(); ++i) {
    for (const Direction facing : tie_order) {
      require(mover.report({{i % width, i / width}, facing}));
      mover.reverse();
      for (const Walker& walker : mover.ghosts()) put(plan_of(walker));
    }
  }
  require(mover.report({{}, Direction::up}));
}

void run(const std::vector<Scenario>& levels) {
  Expected<TileGame> game = Status::bad_argument;
  std::size_t level = 0;
  std::array<std::uint8_t, 5> command{};
  while (std::fread(command.data(), command.size(), 1, stdin) == 1) {
    const auto [name, first, second, third, fourth] = command;
    const unsigned word = second + 256U * third;
    const Pose pose{{first, second}, tie_order.at(third % 4)};
    if (name == 'L') {
      level = first;
      game = TileGame::start(levels.at(level).setup(), Opening{1, word});
    }
    require(game.status());
    TileMover& mover = *game;
    std::array<bool, 8> moves{};
    switch (name) {
      case 'R':
        require(mover.report(pose));
        continue;
      case 'C':
        for (unsigned frame = 0; frame < word; ++frame) mover.count_frame();
        break;
      case 'F':
        mover.frighten(word);
        break;
      case 'V':
        mover.reverse();
        break;
      case 'S':
        mover.step();
        break;
      case 's':
        moves.at(first) = true;
        mover.step(moves);
        break;
      case 'P':
        require(mover.place(fourth % 8U, pose, fourth / 8));
        break;
      case 'A':
        sweep_player(mover);
        break;
      case 'T':
        sweep_targets(pose, fourth, {-64, -64}, 192);
        continue;
      case 't':
        sweep_targets(pose, fourth, pose.tile + Offset{-2, -2}, 5);
        put(fourth % 16);
        continue;
      default:
        break;
    }
    put_state(mover, levels.at(level).setup().rules);
  }
}

}  // namespace

int main(int count, char** arguments) try {
  std::vector<Scenario> levels;
  for (const char* name : std::span{arguments + 1, arguments + count}) {
    const Result<Level> level = load_level(name);
    if (!level) throw std::invalid_argument{level.error().message};
    levels.emplace_back(*level, Overrides{.patience = 0});  // The export leaves patience out.
  }
  run(levels);
} catch (const std::exception& error) {
  std::fprintf(stderr, "twin: %s\n", error.what());
  return 1;
}
