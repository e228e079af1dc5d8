// A world whose player stands where he is put, and eats nothing. Every door is open.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <ghostwalk/analysis/hiding.hpp>
#include <ghostwalk/game.hpp>

#include "analysis/coasting.hpp"

namespace ghostwalk {

/// Says where he stands, and perhaps gives a placement of the cast, which makes it an endless
/// chase.
struct Stand {
  Pose player;
  std::vector<Pose> placement{};
};

/// Returns why the stand does not fit the setup, if it does not.
std::optional<Error> check_stand(const Setup& setup, const Stand& stand);

class StandingWorld {
 public:
  /// The setup and the opening must be valid.
  StandingWorld(const Setup& setup, Opening opening, bool is_endless_chase);
  StandingWorld(const StandingWorld&) = delete;

  /// Goes back to the level's start, and puts everybody in place.
  World& begin(Pose player, std::span<const Pose> placement = {});

  /// Plays `Coasting::most_frames` frames, or until he is caught.
  void play_on();

  /// Plays on until he is caught, the state repeats, or the limit is reached.
  StandResult watch();

 private:
  Game game_;
  Coasting coasting_{game_};
  std::vector<std::byte> at_start_;
};

}  // namespace ghostwalk
