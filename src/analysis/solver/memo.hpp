// Open floor is much the same everywhere, so most of its small fronts repeat an earlier one. The
// memo remembers their elimination, which leaves only the substitution to do for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/solver/front.hpp"
#include "analysis/solver/panels.hpp"

namespace ghostwalk::solver {

/// Each task has its own. A `key` is from `Assembler::describe`.
class Memo {
 public:
  /// If it has seen the key, it makes `front` the result, and returns the panels to use again.
  [[nodiscard]] const PanelRange* recall(const std::u32string& key, Front& front) const {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    front.kind = found->second.kind;
    front.is_wide = false;
    front.outer = found->second.outer.data();
    return &found->second.panels;
  }

  /// Gives an eliminated front a kind of its own, if there is room. It must be in doubles.
  void remember(const std::u32string& key, Front& front, PanelRange panels) {
    const std::size_t size = (front.source + 1 - front.inner) * front.stride;
    if (size > room_) return;
    room_ -= size;
    front.kind = static_cast<std::uint32_t>(entries_.size() + 1);
    entries_.emplace(key, Entry{front.kind, {front.outer, front.outer + size}, panels});
  }

 private:
  struct Entry {
    std::uint32_t kind;
    std::vector<double> outer;
    PanelRange panels;
  };

  std::unordered_map<std::u32string, Entry> entries_;

  /// The doubles that it may still keep. The limit is what an irregular maze can waste.
  std::size_t room_ = std::size_t{1} << 17U;
};

}  // namespace ghostwalk::solver
