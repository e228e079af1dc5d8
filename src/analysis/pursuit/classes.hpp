// Which states of a graph lead to one another, and where they can end. It uses no arithmetic.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/pursuit/graph.hpp"

namespace ghostwalk::pursuit {

/// The strongly connected components, by Tarjan's method. A class leads only to earlier ones.
class Classes {
 public:
  void find(const Graph& graph);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ends_.size()); }
  [[nodiscard]] std::uint32_t of(std::size_t state) const { return class_of_[state]; }
  [[nodiscard]] std::size_t largest() const { return largest_; }

  [[nodiscard]] std::span<const std::uint32_t> members(std::size_t number) const {
    return {members_.data() + bounds_[number], members_.data() + bounds_[number + 1]};
  }

  /// A trap is a class that is never left, and is not a capture.
  [[nodiscard]] bool is_in_trap(std::size_t state) const { return has(state, trap); }
  [[nodiscard]] bool may_be_trapped(std::size_t state) const { return has(state, leads_to_trap); }
  [[nodiscard]] bool may_capture(std::size_t state) const { return has(state, leads_to_capture); }

 private:
  static constexpr std::uint8_t leads_to_capture = 1;
  static constexpr std::uint8_t leads_to_trap = 2;
  static constexpr std::uint8_t trap = 4;
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Visit {
    std::uint32_t state;
    std::uint32_t next_edge;
    std::uint32_t depth;  ///< Its place in `open_`.
  };

  [[nodiscard]] bool has(std::size_t state, std::uint8_t bit) const {
    return (ends_[class_of_[state]] & bit) != 0;
  }

  void search(const Graph& graph, std::uint32_t root);
  void close(const Graph& graph, std::uint32_t depth);

  std::vector<std::uint32_t> class_of_;
  std::vector<std::uint32_t> members_;
  std::vector<std::uint32_t> bounds_;
  std::vector<std::uint8_t> ends_;  ///< For each class.
  std::size_t largest_ = 0;

  std::vector<std::uint32_t> open_;    ///< Visited, and in no class yet.
  std::vector<std::uint32_t> lowest_;  ///< The least place in that list that a state leads back to.
  std::vector<Visit> path_;
};

}  // namespace ghostwalk::pursuit
