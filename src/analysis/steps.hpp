// Where ghosts are after an exact number of the tile mover's steps.
#pragma once

#include <cstdint>
#include <functional>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>

#include "analysis/chain.hpp"

namespace ghostwalk {

/// It is called before the first step and after each, with a way to get the shares at that moment.
using StepWatch = std::function<void(std::uint64_t step, const std::function<Shares()>& shares)>;

/// A step rounds each share at most six times, so up to here the error stays under 1e-9.
inline constexpr std::uint64_t max_steps = 1'000'000;

/// Chance is conserved, so what is dropped never grows, and cannot add up to a part in 1e9 of
/// 1e-250. Dropping it avoids subnormal numbers, which are slow.
inline constexpr double negligible_chance = 1e-280;

/// Returns each tile's chance of holding the ghost. Chances below about 1e-280 become 0.
Result<Shares> shares_after(std::uint64_t steps, const Chain& chain, const Start& start = {},
                            const Work& work = {}, const StepWatch& watch = {});

}  // namespace ghostwalk
