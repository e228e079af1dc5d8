// Starts a mover from a C setup. The mover, and the runtime's form of the cast and the stages, are
// kept at the start of the caller's scratch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <utility>

#include "c/characters.hpp"

namespace ghostwalk::capi {

/// Returns the signature with which either mover's state begins.
inline std::uint32_t signature_in(const void* state) {
  static_assert(offsetof(WorldState, common) == 0 && offsetof(TileState, common) == 0 &&
                offsetof(CommonState, signature) == 0);
  std::uint32_t signature = 0;
  std::memcpy(&signature, state, sizeof signature);
  return signature;
}

/// `Handle` is an aggregate whose first member is a `Mover`. The scratch may hold a mover that is
/// in use, so `start` and `resume` make every check before they write anything.
template <class Handle, class Mover>
class Starter {
 public:
  explicit Starter(const gw_setup& c) : c_(c) {
    setup_.board = board_from(c.board);
    setup_.rules = settings_from(c.rules);
    needs_ = detail::Needs{setup_};
    setup_status_ = check_setup();
  }

  gw_status measure(gw_memory& memory) const {
    if (setup_status_ != Status::ok) return to_c(setup_status_);
    memory.state_bytes = state_bytes();
    memory.scratch_bytes = scratch_bytes();
    return GW_OK;
  }

  gw_status start(const gw_memory& memory, const gw_opening* c_opening, Handle** handle) {
    const Opening opening = c_opening != nullptr
                                ? Opening{c_opening->level, c_opening->seed, c_opening->clock}
                                : Opening{};
    Status status = check(memory);
    if (status == Status::ok) status = validate(opening, setup_.rules);
    if (status != Status::ok) return to_c(status);
    const std::span<std::byte> scratch = copy_rules(memory);
    *handle = new (memory.scratch)
        Handle{std::move(*Mover::start(setup_, state_of(memory), scratch, opening))};
    return GW_OK;
  }

  gw_status resume(const gw_memory& memory, Handle** handle) {
    if (const Status status = check(memory); status != Status::ok) return to_c(status);
    if (signature_in(memory.state) != detail::signature_of<StateParts>(setup_.board, needs_)) {
      return GW_FOREIGN_STATE;
    }
    const std::span<std::byte> scratch = copy_rules(memory);
    *handle =
        new (memory.scratch) Handle{std::move(*Mover::resume(setup_, state_of(memory), scratch))};
    return GW_OK;
  }

 private:
  using StateParts = typename Mover::StateParts;

  /// These parts lie at the start of the caller's scratch, before the mover's own.
  struct Prefix {
    std::span<Handle> handle;
    std::span<gw_character> c_cast;
    std::span<Character> cast;
    std::span<Stage> stages;

    Prefix(const gw_rules& rules, detail::BumpAllocator& allocator)
        : handle(allocator.take<Handle>(1)),
          c_cast(allocator.take<gw_character>(rules.cast_count)),
          cast(allocator.take<Character>(rules.cast_count)),
          stages(allocator.take<Stage>(rules.stage_count)) {}
  };

  static std::span<std::byte> state_of(const gw_memory& memory) {
    return {static_cast<std::byte*>(memory.state), memory.state_bytes};
  }

  static std::span<std::byte> scratch_of(const gw_memory& memory) {
    return {static_cast<std::byte*>(memory.scratch), memory.scratch_bytes};
  }

  [[nodiscard]] std::size_t state_bytes() const { return detail::bytes_of<StateParts>(needs_); }

  [[nodiscard]] std::size_t scratch_bytes() const {
    detail::BumpAllocator allocator;
    [[maybe_unused]] const Prefix prefix{c_.rules, allocator};
    return allocator.bytes_used() + detail::bytes_of<typename Mover::ScratchParts>(needs_);
  }

  /// Does what `validate(Setup)` does, a ghost and a stage at a time, and adds the cast's needs.
  Status check_setup() {
    const gw_rules& rules = c_.rules;
    if (rules.stage_count == 0 || rules.stages == nullptr) return Status::bad_rules;
    if (rules.cast_count > max_ghosts || (rules.cast_count > 0 && rules.cast == nullptr)) {
      return Status::bad_cast;
    }
    if (c_.board.terrain_count > 0 && c_.board.terrain == nullptr) return Status::bad_terrain;
    Status status = validate(setup_.board);
    Character fastest;
    if (status == Status::ok) status = validate_settings(setup_.rules);
    for (std::size_t i = 0; i < rules.cast_count && status == Status::ok; ++i) {
      const Character character = character_from(rules.cast[i]);
      const bool has_whole_route = character.route.size() == rules.cast[i].route_count;
      status = has_whole_route ? validate(character, setup_.board.grid) : Status::bad_route;
      if (character.speed > fastest.speed) fastest.speed = character.speed;
      needs_.add(character);
    }
    for (std::size_t i = 0; i < rules.stage_count && status == Status::ok; ++i) {
      const auto stage = converted<Stage>(rules.stages[i]);
      status = validate(stage);
      if (status == Status::ok && fastest_rate(stage, {&fastest, 1}) > 100 * Speed::max_rate) {
        status = Status::bad_speed;
      }
    }
    return status;
  }

  [[nodiscard]] Status check(const gw_memory& memory) const {
    if (setup_status_ != Status::ok) return setup_status_;
    if (memory.state == nullptr || memory.scratch == nullptr) return Status::too_little_memory;
    const Status status = detail::check_block(state_of(memory), state_bytes());
    return status == Status::ok ? detail::check_block(scratch_of(memory), scratch_bytes()) : status;
  }

  /// Copies the cast and the stages into the scratch, and returns what is left for the mover.
  std::span<std::byte> copy_rules(const gw_memory& memory) {
    detail::BumpAllocator allocator{scratch_of(memory).data()};
    const Prefix prefix{c_.rules, allocator};
    for (std::size_t i = 0; i < prefix.cast.size(); ++i) {
      prefix.c_cast[i] = c_.rules.cast[i];
      prefix.cast[i] = character_from(prefix.c_cast[i]);
    }
    for (std::size_t i = 0; i < prefix.stages.size(); ++i) {
      prefix.stages[i] = converted<Stage>(c_.rules.stages[i]);
    }
    setup_.rules.cast = prefix.cast;
    setup_.rules.stages = prefix.stages;
    return scratch_of(memory).subspan(allocator.bytes_used());
  }

  const gw_setup& c_;
  Setup setup_;
  detail::Needs needs_;
  Status setup_status_ = Status::ok;
};

}  // namespace ghostwalk::capi
