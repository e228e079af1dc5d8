#include "support/games.hpp"

#include <algorithm>
#include <stdexcept>

#include "model/playfield.hpp"

namespace ghostwalk::test {
namespace {

void insist(Status status) {
  if (status != Status::ok) throw std::runtime_error{explain(status)};
}

}  // namespace

Bench::Bench(std::string_view maze, std::vector<Character> ghosts, Wrap wrap, const Rules& rules)
    : storage(2 * maze.size()), cast(std::move(ghosts)), stage(rules.stages[0]), setup{{}, rules} {
  const Expected<Board> board = survey(maze, wrap, storage);
  insist(board.status());
  setup.board = *board;
  stage.schedule = {};
}

void Bench::set_speeds(Speed speed) {
  stage.speeds.fill(speed);
}

Setup& Bench::current() {
  setup.board.terrain = terrain;
  setup.rules.cast = cast;
  setup.rules.stages = {&stage, 1};
  return setup;
}

Expected<Game> Bench::world(Opening opening) {
  auto world = Game::start(current(), opening);
  insist(world.status());
  return world;
}

Expected<TileGame> Bench::tile_mover(Opening opening) {
  auto mover = TileGame::start(current(), opening);
  insist(mover.status());
  return mover;
}

Character starting_at(Character character, Tile tile, Direction heading) {
  character.start = Pose{tile, heading};
  return character;
}

std::vector<Pose> all_poses(const Grid& grid) {
  std::vector<Pose> poses;
  for_each_open_tile(grid, [&](Tile tile, std::size_t) {
    for (const Direction back : grid.exits(tile)) poses.push_back({tile, opposite(back)});
  });
  return poses;
}

bool has_event(Events events, EventKind kind) {
  return std::any_of(events.begin(), events.end(), [&](Event event) { return event.kind == kind; });
}

std::vector<Tile> route_of(World& world, std::size_t tiles) {
  std::vector<Tile> route;
  Tile last = world.ghosts()[0].tile;
  frames_until(world, 100'000, [&](const World&) {
    if (world.ghosts()[0].tile != last) route.push_back(last = world.ghosts()[0].tile);
    return route.size() == tiles;
  });
  return route;
}

}  // namespace ghostwalk::test
