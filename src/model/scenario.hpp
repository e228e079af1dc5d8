// A level with its rules and cast, ready for the runtime's movers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/setup.hpp>

#include "model/level.hpp"
#include "model/script.hpp"

namespace ghostwalk {

/// What a user asks for in place of the level's own.
struct Overrides {
  std::optional<Preset> preset{};
  std::optional<std::vector<Character>> cast{};
  std::optional<std::uint16_t> whim{};  ///< For every ghost: 0 to 256.
  std::optional<Homing> homing{};
  std::optional<Draws> draws{};
  std::optional<Turn> turn{};
  std::vector<std::uint8_t> rom{};          ///< If not empty, the bytes that draws are read from.
  std::optional<std::uint32_t> patience{};  ///< Frames.
  std::optional<bool> fright_flees{};
  std::optional<std::uint8_t> players{};  ///< 1 to `max_players`.
};

/// Owns all that its Setup views.
class Scenario {
 public:
  explicit Scenario(const Level& level, Overrides overrides = {});

  // The setup points into this object's storage, which survives a move but not a copy.
  Scenario(Scenario&&) = default;
  Scenario& operator=(Scenario&&) = default;
  Scenario(const Scenario&) = delete;
  Scenario& operator=(const Scenario&) = delete;
  ~Scenario() = default;

  [[nodiscard]] const Setup& setup() const { return setup_; }

  /// Returns the level's own player, if it has one under these rules.
  [[nodiscard]] const Script* script() const { return script_; }

  /// Returns the name of the preset, or of a built-in level that plays by rules of its own.
  [[nodiscard]] const std::string& rules_name() const { return rules_name_; }

  /// Returns a name for each ghost that no other has: "blinky", "phantom", "phantom_2".
  [[nodiscard]] std::vector<std::string> ghost_names() const;

  /// Returns the starts that are off the playfield. Those actors start as if they had none.
  [[nodiscard]] const std::vector<std::pair<std::string, Tile>>& misplaced_starts() const {
    return misplaced_starts_;
  }

  /// Returns the waypoints that are off the playfield, each with its guard's place in the cast.
  /// They are left out of the routes.
  [[nodiscard]] const std::vector<std::pair<std::size_t, Tile>>& sealed_waypoints() const {
    return sealed_waypoints_;
  }

 private:
  void keep_own_cast_and_stages(const LevelSettings& settings);
  void arrange_board(const LevelSettings& settings);
  void place_actors(const Maze& maze, bool fills_starts);
  void add_drawn_guards(const Maze& maze);
  void keep_routes(const Maze& maze);
  void give_beats();

  std::vector<std::pair<std::string, Tile>> misplaced_starts_;
  std::vector<std::pair<std::size_t, Tile>> sealed_waypoints_;
  std::vector<std::uint8_t> storage_;
  std::vector<Terrain> terrain_;
  std::vector<std::vector<Tile>> routes_;  ///< For each of the cast.
  std::vector<Character> cast_;
  std::vector<Stage> stages_;
  std::vector<std::uint8_t> rom_;
  std::string rules_name_;
  const Script* script_ = nullptr;
  Setup setup_;
};

/// Returns whether nothing says which rules a maze plays by: not its file, and not the user.
bool is_bare(const Maze& maze, const Overrides& overrides);

/// Returns a Scenario's frightened walk, without the cost of surveying the maze.
Frightened walk_of(const Maze& maze, const Overrides& overrides);

/// Returns a built-in level with its settings as a level file would give them, so that they can be
/// changed. It loses any player of its own.
Maze spelt_out(Maze maze);

/// Returns the exits that a board bars to target-tile ghosts.
std::vector<Pose> no_turn_of(const Board& board);

/// Returns whether a built-in character is a guard.
constexpr bool walks_a_route(const Character& character) {
  return character.routine && !character.is_prey;
}

std::optional<Preset> find_preset(std::string_view name);
std::optional<Character> find_character(std::string_view name);

/// These return "fair, arcade, ...", for help and error messages.
std::string list_presets();
std::string list_characters();

/// Reads a list such as "blinky,pinky,phantom*3".
Result<std::vector<Character>> parse_cast(std::string_view list);

}  // namespace ghostwalk
