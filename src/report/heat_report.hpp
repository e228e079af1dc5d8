// What `heat` found out about one maze, for each kind of output to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <ghostwalk/analysis/watch.hpp>

#include "analysis/chain.hpp"
#include "analysis/steps.hpp"
#include "analysis/summary.hpp"
#include "model/errors.hpp"
#include "model/level.hpp"
#include "model/option_values.hpp"
#include "model/scenario.hpp"

namespace ghostwalk::render {

struct HeatMap {
  Frightened walk;
  Shares shares;
  Summary summary;
};

/// How the runtime's own ghosts compared with the exact map.
struct SimulationCheck {
  std::uint64_t steps = 0;
  std::uint64_t ghosts = 0;
  std::uint32_t seed = 0;
  double distance = 0;  ///< The fraction of time that they spent elsewhere.
};

struct HunterSetting {
  std::string name;
  PlayerPlace player;
  Basis basis = Basis::proved;
};

struct WatchSetting {
  std::shared_ptr<const Scenario> scenario;
  std::vector<Round> rounds;
  std::optional<std::uint64_t> period;  ///< Turns.
  Basis basis = Basis::proved;
};

struct HeatReport {
  const Level* level = nullptr;
  Spell spell = nullptr;
  std::optional<std::uint64_t> steps{};  ///< If unset, the long run.
  Start start{};
  bool is_ranking = false;  ///< The maps are all the variants, least biased first.

  /// Unless they are ranked, the first is the level's own, and any second is shown beside it.
  std::vector<HeatMap> maps{};
  std::size_t chosen = 0;  ///< The place of the level's own.
  std::optional<SimulationCheck> simulation{};
  std::optional<HunterSetting> hunter{};  ///< It is set if the map is of a hunter, not of a walk.

  /// It is set if the one map is of what guards see. That has no walk, summary or `even`.
  std::optional<WatchSetting> watch{};
  EvenWalk even{};
  bool are_doors_open = true;

  /// The names of those of the cast that the map says nothing of, such as guards in a walk.
  std::vector<std::string> left_out{};

  [[nodiscard]] const HeatMap& map() const { return maps[chosen]; }
};

}  // namespace ghostwalk::render
