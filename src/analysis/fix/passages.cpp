#include "analysis/fix/passages.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "model/option_values.hpp"

namespace ghostwalk::fixing {
namespace {

enum class Ground : std::uint8_t { wall, floor, kept_shut, house };

class Site {
 public:
  explicit Site(const Level& level) : maze_(level.maze), ground_(maze_.cells.size()) {
    for (std::size_t i = 0; i < ground_.size(); ++i) {
      if (maze_.cells[i] == Cell::wall) continue;
      ground_[i] = level.playfield.grid().is_open_at(i) ? Ground::floor : Ground::kept_shut;
    }
    // A house's inside is often drawn as plain floor behind its door.
    for_each_tile([&](Tile tile) {
      const bool is_house = maze_.at(tile) == Cell::door || maze_.at(tile) == Cell::house;
      if (is_house) claim(level, tile, Ground::house);
    });
  }

  /// Makes a pocket that is still shut into other ground, and says whether there was one.
  bool claim(const Level& level, Tile tile, Ground ground) {
    if (at(tile) != Ground::kept_shut) return false;
    for (const Tile each : pocket_at(level, tile)) ground_[maze_.index(each)] = ground;
    return true;
  }

  /// Returns the passages in reading order of their first tiles.
  [[nodiscard]] std::vector<Passage> passages() const {
    std::vector<Passage> all;
    for_each_tile([&](Tile first) {
      const Passage across = passage_from(first, step_of(Direction::right));
      const Passage down = passage_from(first, step_of(Direction::down));
      if (!across.empty()) all.push_back(across);
      if (!down.empty() && down != across) all.push_back(down);
    });
    return all;
  }

  /// Returns the sum of the x of any tile and its mirror image.
  [[nodiscard]] Result<int> mirror_sum() const {
    int least = maze_.width;
    int most = 0;
    for_each_tile([&](Tile tile) {
      if (at(tile) != Ground::floor) return;
      least = std::min(least, tile.x);
      most = std::max(most, tile.x);
    });
    std::optional<Tile> odd;
    for_each_tile([&](Tile tile) {
      const Tile image{least + most - tile.x, tile.y};
      if (!odd && at(tile) == Ground::floor && !maze_.is_open_at(image)) odd = tile;
    });
    if (!odd) return least + most;
    return Error{.code = ErrorCode::bad_argument,
                 .message = "the maze is not symmetric: " + to_text(*odd) + " is floor, and " +
                            to_text(Tile{least + most - odd->x, odd->y}) +
                            " is not. Make the two alike, or leave this option out.",
                 .place = maze_.place_of(*odd),
                 .option = "mirror"};
  }

 private:
  void for_each_tile(auto visit) const {
    for (int y = 0; y < maze_.height; ++y) {
      for (int x = 0; x < maze_.width; ++x) visit(Tile{x, y});
    }
  }

  [[nodiscard]] Ground at(Tile tile) const {
    return maze_.contains(tile) ? ground_[maze_.index(tile)] : Ground::wall;
  }

  [[nodiscard]] bool may_open(Tile tile) const {
    if (at(tile) != Ground::wall) return false;
    return std::all_of(tie_order.begin(), tie_order.end(), [&](Direction side) {
      const Tile beside = tile + step_of(side);
      return maze_.contains(beside) && at(beside) <= Ground::floor &&
             at(beside + step_of(clockwise(side))) != Ground::house;
    });
  }

  [[nodiscard]] Passage passage_from(Tile first, Offset along) const {
    if (at(first + -1 * along) != Ground::floor) return {};
    Passage run;
    for (Tile tile = first; std::ssize(run) < max_passage_length && may_open(tile);) {
      run.push_back(std::exchange(tile, tile + along));
      if (at(tile) == Ground::floor) return run;
    }
    return {};
  }

  const Maze& maze_;
  std::vector<Ground> ground_;
};

/// Pairs each passage with its image, and drops those that have none.
std::vector<std::vector<Passage>> mirrored(const Maze& maze, const std::vector<Passage>& passages,
                                           int sum) {
  const auto ends = [&](Tile a, Tile b) -> std::pair<std::size_t, std::size_t> {
    return std::minmax(maze.index(a), maze.index(b));
  };
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> places;
  for (const Passage& each : passages)
    places.emplace(ends(each.front(), each.back()), places.size());
  std::vector<std::vector<Passage>> options;
  for (std::size_t i = 0; i < passages.size(); ++i) {
    const Tile first = passages[i].front();
    const Tile last = passages[i].back();
    const auto image = places.find(ends({sum - first.x, first.y}, {sum - last.x, last.y}));
    if (image == places.end() || image->second < i) continue;
    options.push_back({passages[i]});
    if (image->second > i) options.back().push_back(passages[image->second]);
  }
  return options;
}

}  // namespace

std::vector<Tile> pocket_at(const Level& level, Tile tile) {
  const Maze& maze = level.maze;
  const Grid& grid = level.playfield.grid();
  std::vector<bool> is_seen(maze.cells.size());
  std::vector<Tile> tiles;
  const auto reach = [&](Tile next) {
    if (!maze.contains(next) || maze.at(next) == Cell::wall || grid.is_open(next)) return;
    if (!is_seen[maze.index(next)]) tiles.push_back(next);
    is_seen[maze.index(next)] = true;
  };
  reach(tile);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    for (const Direction side : tie_order) reach(tiles[i] + step_of(side));
  }
  return tiles;
}

Result<Catalogue> Catalogue::of(const Level& level, std::span<const Tile> wanted, bool mirror) {
  Catalogue catalogue{level.maze};
  Site site{level};
  for (const Tile tile : wanted) catalogue.joins_pockets_ |= site.claim(level, tile, Ground::floor);
  const std::vector<Passage> passages = site.passages();
  if (mirror) {
    const Result<int> sum = site.mirror_sum();
    if (!sum) return sum.error();
    catalogue.options_ = mirrored(level.maze, passages, *sum);
  } else {
    for (const Passage& passage : passages) catalogue.options_.push_back({passage});
  }
  for (Id option = 0; option < catalogue.size(); ++option) {
    for (const Passage& passage : catalogue[option]) {
      for (const Tile tile : passage)
        catalogue.by_tile_.emplace_back(level.maze.index(tile), option);
    }
  }
  std::sort(catalogue.by_tile_.begin(), catalogue.by_tile_.end());
  return catalogue;
}

Ids Catalogue::opening(std::span<const Tile> tiles) const {
  Ids found;
  for (const Tile tile : tiles) {
    if (!maze_->contains(tile) || maze_->at(tile) != Cell::wall) continue;
    const std::size_t index = maze_->index(tile);
    auto entry = std::lower_bound(by_tile_.begin(), by_tile_.end(), std::pair{index, Id{0}});
    for (; entry != by_tile_.end() && entry->first == index; ++entry)
      found.push_back(entry->second);
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::size_t Catalogue::count_passages(const Ids& set) const {
  std::size_t count = 0;
  for (const Id option : set) count += options_[option].size();
  return count;
}

std::vector<Passage> Catalogue::passages(const Ids& set) const {
  std::vector<Passage> all;
  for (const Id option : set)
    all.insert(all.end(), options_[option].begin(), options_[option].end());
  return all;
}

Selection::Selection(const Catalogue& catalogue) : catalogue_(&catalogue), has_(catalogue.size()) {
  for (const Cell cell : catalogue.maze().cells) openings_.push_back(is_open(cell) ? 1 : 0);
}

void Selection::count_tiles(Id option, int change) {
  for (const Passage& passage : (*catalogue_)[option]) {
    for (const Tile tile : passage) {
      std::uint8_t& openings = openings_[catalogue_->maze().index(tile)];
      openings = static_cast<std::uint8_t>(openings + change);
    }
  }
}

// A passage is never on the edge, so all its neighbours are in the maze.
bool Selection::is_in_block(Tile tile) const {
  const auto is_floor = [&](Tile each) { return openings_[catalogue_->maze().index(each)] > 0; };
  return std::any_of(tie_order.begin(), tie_order.end(), [&](Direction side) {
    const Tile beside = tile + step_of(side);
    const Offset aside = step_of(clockwise(side));
    return is_floor(beside) && is_floor(tile + aside) && is_floor(beside + aside);
  });
}

bool Selection::fits(Id option) {
  if (has(option)) return false;
  count_tiles(option, 1);
  bool makes_block = false;
  for (const Passage& passage : (*catalogue_)[option]) {
    for (const Tile tile : passage) makes_block = makes_block || is_in_block(tile);
  }
  count_tiles(option, -1);
  return !makes_block;
}

void Selection::flip(Id option) {
  const auto place = std::lower_bound(ids_.begin(), ids_.end(), option);
  const std::size_t size = (*catalogue_)[option].size();
  has_[option].flip();
  count_tiles(option, has(option) ? 1 : -1);
  passages_ = has(option) ? passages_ + size : passages_ - size;
  if (has(option)) {
    ids_.insert(place, option);
  } else {
    ids_.erase(place);
  }
}

void Selection::assign(const Ids& set) {
  while (!ids_.empty()) flip(ids_.back());
  for (const Id option : set) flip(option);
}

}  // namespace ghostwalk::fixing
