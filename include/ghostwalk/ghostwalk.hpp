// The whole runtime but for game.hpp. It uses no heap, floating point, exceptions, RTTI, globals or
// I/O.
#pragma once

#include <ghostwalk/built_in_ghosts.hpp>
#include <ghostwalk/classic.hpp>
#include <ghostwalk/embedded.hpp>
#include <ghostwalk/survey.hpp>
#include <ghostwalk/tile_mover.hpp>
#include <ghostwalk/world.hpp>
