// A beam search: of the games that have come to each frame or turn, only the best play on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "analysis/route/attempt.hpp"
#include "analysis/route/tour.hpp"

namespace ghostwalk::routing {

/// It branches on each tile that the player enters, and ranks a game by the tour that it has left.
class Beam {
 public:
  struct Settings {
    std::size_t width = 1;  ///< The most games that play on from one frame or turn.

    /// The length that is added to a game's tour for each better one with the same tile and stops.
    /// It keeps the beam from filling with games that are all about to meet the same fate.
    double crowding = 0;

    double stop_length = 0;  ///< He could walk this far in the time that he stops for an item.
  };

  /// A game, with the last move of the route to it.
  struct Node {
    State state;
    Tour tour;
    std::uint32_t parent = 0;  ///< A place in the trail.
    Stick move{};
    std::uint64_t visited = 0;  ///< A hash of the stops that he has visited.
    std::uint64_t crowd = 0;    ///< A hash of those and his tile.
    std::uint64_t hash = 0;     ///< Of the state.
    double score = 0;           ///< Less is better.
  };

  /// The level's start is played once with each tour.
  Beam(Problem& problem, const Legs& legs, std::span<const Tour> tours, Settings settings);

  /// Plays on from the earliest games. Returns false if none is left that could be a better win.
  bool advance();

  /// Drops every game, and goes on with these, which were kept at that frame or turn.
  void go_back(std::uint32_t time, std::span<const Node> games, Settings settings);

  void change(Settings settings) { settings_ = settings; }

  /// Returns the frame or turn of the games that last played on, and those games.
  [[nodiscard]] std::uint32_t now() const { return now_; }
  [[nodiscard]] std::span<const Node> kept() const { return kept_; }

  [[nodiscard]] const std::optional<Node>& winner() const { return winner_; }
  [[nodiscard]] std::uint64_t searched() const { return searched_; }  ///< Frames or turns.
  [[nodiscard]] std::size_t expanded() const { return trail_.size(); }

  /// Returns a stick for each frame or turn from the level's start to a node.
  [[nodiscard]] std::vector<Stick> sticks_to(const Node& node) const;

  /// Returns roughly the work of playing on from one game.
  static double work_for(const Problem& problem, const Legs& legs);

  /// Returns roughly the memory for each unit of width, with this many copies of the kept games.
  static double bytes_for(const Problem& problem, const Legs& legs, std::size_t copies);

  /// Each game that plays on also takes up to this much, for good.
  static constexpr double bytes_per_step = 16;

 private:
  struct Step {
    std::uint32_t parent = 0;
    Stick move;
  };

  struct Child {
    Node node;
    std::uint32_t length = 0;
    Verdict verdict{};
  };

  static constexpr std::uint32_t no_parent = UINT32_MAX;

  void select(std::vector<Node> nodes);
  void expand(Attempt& attempt, std::size_t place, std::vector<Child>& children) const;
  bool rank(const Attempt& attempt, Node& node) const;

  Problem& problem_;
  const Legs& legs_;
  Settings settings_;
  std::map<std::uint32_t, std::vector<Node>> due_;  ///< By frame or turn.
  std::vector<Node> kept_;
  std::vector<Step> trail_;  ///< One for each node that was ever kept.
  std::optional<Node> winner_;
  std::uint32_t won_at_ = UINT32_MAX;
  std::uint32_t now_ = 0;
  std::uint64_t searched_ = 0;
};

}  // namespace ghostwalk::routing
