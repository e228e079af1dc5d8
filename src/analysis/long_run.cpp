#include "analysis/long_run.hpp"

#include "analysis/junctions.hpp"
#include "analysis/pursuit/heat.hpp"
#include "analysis/solver/solver.hpp"

namespace ghostwalk {
namespace {

/// Returns a lower bound from counts alone, to refuse a hopeless solve before building its network.
double least_bytes(const Chain& chain) {
  constexpr double per_tile = sizeof(double) + sizeof(std::uint32_t);
  constexpr double per_edge = 100;
  const auto edges = static_cast<double>(chain.census().junctions * 3 * chain.memories());
  return static_cast<double>(chain.grid().size()) * per_tile + edges * per_edge;
}

}  // namespace

Result<Shares> long_run_shares(const Chain& chain, const Start& start, const Work& work) {
  if (const std::optional<Error> error = check_start(chain.graph(), start)) return *error;
  if (chain.states() == 0) return stay_put(chain.grid());
  if (chain.has_terrain()) return pursuit::shares_on_terrain(chain, start, {}, work);
  if (const double bytes = least_bytes(chain); bytes > static_cast<double>(work.memory_limit)) {
    return needs_more_memory(Estimate::at_least, bytes, work);
  }

  const Junctions junctions{chain};
  const Buffer<std::uint32_t> ghosts = junctions.first_arrivals(start);
  const Result<Buffer<double>> traffic = solver::long_run_traffic(
      {junctions.network(), ghosts}, work, junctions.bytes() + bytes_in(ghosts));
  if (!traffic) return traffic.error();
  return junctions.shares(*traffic);
}

}  // namespace ghostwalk
