// Every character that has a name in level files, on the command line and in C.
#pragma once

#include <array>

#include <ghostwalk/guard.hpp>
#include <ghostwalk/runner.hpp>

namespace ghostwalk {

inline constexpr auto built_in_ghosts =
    std::array{blinky, pinky, inky, clyde, phantom_1_0, phantom, pathfinder, guard, runner};

}  // namespace ghostwalk
