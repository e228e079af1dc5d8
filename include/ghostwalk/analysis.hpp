// Proofs and heat maps for any ghost, your own included. Link ghostwalk::analysis. Unlike the
// runtime, it uses the heap and threads, and so calls your rule from several threads at once.
#pragma once

#include <ghostwalk/analysis/capture.hpp>
#include <ghostwalk/analysis/fix.hpp>
#include <ghostwalk/analysis/hiding.hpp>
#include <ghostwalk/analysis/rate.hpp>
#include <ghostwalk/analysis/route.hpp>
#include <ghostwalk/analysis/watch.hpp>
#include <ghostwalk/ghostwalk.hpp>
