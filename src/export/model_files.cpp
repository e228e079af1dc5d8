#include "export/model_files.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "model/playfield.hpp"

namespace ghostwalk::render {
namespace {

/// PRISM expects the first two. The quadrants follow in reading order.
constexpr std::array label_names{"init",        "deadlock",     "top_left", "top_right",
                                 "bottom_left", "bottom_right", "caught"};
constexpr std::size_t first_quadrant = 2;
constexpr std::size_t caught_label = 6;

std::vector<std::size_t> labels_of(const pursuit::Model& model, const Grid& grid,
                                   std::size_t state) {
  const Tile tile = model.ghosts[state].tile;
  std::vector<std::size_t> labels;
  if (state < model.graph.starts) labels.push_back(0);
  labels.push_back(first_quadrant + (tile.x < grid.width() / 2 ? 0U : 1U) +
                   (tile.y < grid.height() / 2 ? 0U : 2U));
  if (model.is_capture[state]) labels.push_back(caught_label);
  return labels;
}

std::vector<std::string> drn_labels_of(const pursuit::Model& model, const Grid& grid,
                                       std::size_t state) {
  std::vector<std::string> names;
  for (const std::size_t label : labels_of(model, grid, state)) {
    names.emplace_back(label_names.at(label));
  }
  names.push_back(fmt::format("x_{}", model.ghosts[state].tile.x));
  names.push_back(fmt::format("y_{}", model.ghosts[state].tile.y));
  return names;
}

/// Returns the labels that a query may name but that no state has.
std::set<std::string> unused_drn_labels(const pursuit::Model& model, const Grid& grid) {
  std::set<std::string> names{&label_names[first_quadrant], &label_names[caught_label]};
  if (model.player) names.emplace(label_names[caught_label]);
  for_each_open_tile(grid, [&](Tile tile, std::size_t) {
    names.insert({fmt::format("x_{}", tile.x), fmt::format("y_{}", tile.y)});
  });
  for (std::size_t state = 0; state < model.graph.size(); ++state) {
    for (const std::string& name : drn_labels_of(model, grid, state)) names.erase(name);
  }
  return names;
}

}  // namespace

void write_transitions(const pursuit::Model& model, std::ostream& out) {
  out << model.graph.size() << ' ' << model.graph.edges.size() << '\n';
  for (std::size_t state = 0; state < model.graph.size(); ++state) {
    for (const pursuit::Edge& edge : model.graph.from(state)) {
      out << fmt::format("{} {} {}\n", state, edge.to, edge.chance);
    }
  }
}

void write_states(const pursuit::Model& model, std::ostream& out) {
  // No two states may have the same values, so those that tell them apart are added.
  const std::vector<pursuit::State>& states = model.graph.states;
  const bool has_memory =
      std::any_of(states.begin(), states.end(), [](auto state) { return state.memory != 0; });
  const bool has_leader =
      std::any_of(states.begin(), states.end(), [](auto state) { return state.leader != 0; });
  const bool has_costs =
      std::any_of(states.begin(), states.end(), [](auto state) { return state.spent != 0; });
  out << "(x,y,d" << (has_memory ? ",m" : "") << (has_costs ? ",t" : "")
      << (has_leader ? ",leader" : "") << ")\n";
  for (std::size_t state = 0; state < states.size(); ++state) {
    const GhostState& ghost = model.ghosts[state];
    out << fmt::format("{}:({},{},{}", state, ghost.tile.x, ghost.tile.y, index_of(ghost.heading));
    if (has_memory) out << ',' << int{ghost.memory};
    if (has_costs) out << ',' << int{states[state].spent};
    if (has_leader) out << ',' << states[state].leader;
    out << ")\n";
  }
}

void write_labels(const pursuit::Model& model, const Grid& grid, std::ostream& out) {
  for (std::size_t i = 0; i < label_names.size(); ++i) {
    out << fmt::format("{}{}=\"{}\"", i > 0 ? " " : "", i, label_names.at(i));
  }
  out << '\n';
  for (std::size_t state = 0; state < model.graph.size(); ++state) {
    out << fmt::format("{}: {}\n", state, fmt::join(labels_of(model, grid, state), " "));
  }
}

void write_drn(const pursuit::Model& model, const Grid& grid, std::ostream& out) {
  // DRN cannot declare a label, and Storm refuses a query that names one which it has not seen. So
  // the unused labels go on one more state, to which nothing leads.
  const std::set<std::string> unused = unused_drn_labels(model, grid);
  const std::uint32_t states = model.graph.size();
  const auto write_state = [&](std::size_t state, const auto& labels,
                               std::span<const pursuit::Edge> edges) {
    out << fmt::format("state {} {}\n\taction 0\n", state, fmt::join(labels, " "));
    for (const pursuit::Edge& edge : edges)
      out << fmt::format("\t\t{} : {}\n", edge.to, edge.chance);
  };
  // There is no @value_type line, because Storm refuses it before 1.12 and does not need it after.
  out << fmt::format(
      "@type: DTMC\n@parameters\n\n@reward_models\n\n@nr_states\n{0}\n@nr_choices\n{0}\n@model\n",
      states + (unused.empty() ? 0 : 1));
  for (std::size_t state = 0; state < states; ++state) {
    write_state(state, drn_labels_of(model, grid, state), model.graph.from(state));
  }
  if (!unused.empty()) write_state(states, unused, std::array{pursuit::Edge{states, 1}});
}

}  // namespace ghostwalk::render
