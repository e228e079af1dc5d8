// A package's game: either mover, with the memory that it views.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <ghostwalk/ghostwalk.hpp>

#include "bindings/bindings.h"
#include "model/scenario.hpp"

namespace ghostwalk::bindings {

/// What a game shares with its clones. It never changes.
struct SharedLevel {
  Scenario scenario;
  std::vector<Cell> drawn;  ///< Row by row.
  std::optional<Tile> exit;
  bool by_tiles;
  gwb_target* target;
  std::vector<std::uint16_t> own_targets;  ///< The places in the cast of those that ask `target`.
  std::uint64_t fingerprint;               ///< Of the release, and of all the above.
};

/// The context of a ghost that asks the package where to aim.
struct OwnTarget {
  gwb_game* game;
  std::int32_t ghost;
};

}  // namespace ghostwalk::bindings

struct gwb_game {
  explicit gwb_game(std::shared_ptr<const ghostwalk::bindings::SharedLevel> shared);
  gwb_game(const gwb_game&) = delete;  // Its setup points to it.

  /// Starts the mover afresh or, without an opening, goes on from `state`.
  ghostwalk::Status open(std::optional<ghostwalk::Opening> opening);

  std::optional<ghostwalk::World> world;
  std::optional<ghostwalk::TileMover> tiles;
  std::shared_ptr<const ghostwalk::bindings::SharedLevel> level;
  ghostwalk::Setup setup;
  std::vector<ghostwalk::Character> cast;  ///< It is empty unless some have their own targets.
  std::vector<ghostwalk::bindings::OwnTarget> own_targets;
  std::vector<std::byte> state;
  std::vector<std::byte> scratch;
  std::vector<std::byte> state_before;  ///< To go back to if a target function fails.

  std::vector<ghostwalk::Input> inputs;  ///< By player, for the next `step_all`.
  std::unique_ptr<bool[]> moves;         // NOLINT(*-avoid-c-arrays): by ghost, for `step_some`.
  ghostwalk::Events events;              ///< Of the last step or report.
  std::vector<std::int32_t> list;
  bool is_busy = false;  ///< A target function is running.
  bool has_failed = false;
};
