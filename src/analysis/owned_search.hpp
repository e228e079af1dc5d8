// A search for walking distances that owns its memory.
#pragma once

#include <memory>
#include <vector>

#include <ghostwalk/walk_search.hpp>

namespace ghostwalk {
namespace detail {

struct SearchMemory {
  std::unique_ptr<WalkSearch::Progress> progress;
  std::vector<WalkSearch::Entry> entries;
};

}  // namespace detail

class OwnedSearch : private detail::SearchMemory, public WalkSearch {
 public:
  explicit OwnedSearch(const BoardGraph& graph)
      : SearchMemory{std::make_unique<Progress>(), std::vector<Entry>(graph.grid.size())},
        WalkSearch(graph, *progress, entries.data()) {}
};

}  // namespace ghostwalk
