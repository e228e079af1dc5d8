// The runtime's steering for one ghost that has the board to itself, outside any mover.
#pragma once

#include <cstddef>
#include <vector>

#include <ghostwalk/detail/steering.hpp>

namespace ghostwalk::pursuit {

/// It owns the scratch. The ghost, and all that the setup views, must outlive it.
class LoneSteering {
 public:
  /// The board must have no doors.
  LoneSteering(const Setup& setup, const Character& ghost);
  LoneSteering(const LoneSteering&) = delete;

  detail::TileSteering* operator->() { return &steering_; }

 private:
  CommonState unused_state_;
  std::vector<std::byte> scratch_;
  detail::TileSteering steering_;
};

}  // namespace ghostwalk::pursuit
