// The whole runtime. It uses no heap, floating point, exceptions, RTTI, globals or I/O.
#pragma once

#include <ghostwalk/direction.hpp>
#include <ghostwalk/frightened.hpp>
#include <ghostwalk/grid.hpp>
#include <ghostwalk/random.hpp>
#include <ghostwalk/rule.hpp>
