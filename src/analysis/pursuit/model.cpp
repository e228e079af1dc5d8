#include "analysis/pursuit/model.hpp"

#include <algorithm>

#include "analysis/pursuit/explorer.hpp"

namespace ghostwalk::pursuit {

Result<Model> model_of(const Setup& setup, const Hunter& hunter, std::optional<Pose> player,
                       const Starts& starts, const Work& work) {
  const Result<Hunt> hunt =
      plan_hunt(setup, hunter, player ? player->tile : tile_of(setup.board.player_start), starts,
                work, Clock::by_turn);
  if (!hunt) return hunt.error();
  Explorer explorer{*hunt};
  const Graph* const found =
      hunt->is_sampled ? nullptr
                       : explorer.explore(player.value_or(Pose{}),
                                          player ? OnCapture::stop : OnCapture::pass_through);
  if (found == nullptr) {
    return Error{ErrorCode::too_large,
                 "this pair of ghosts has too many states. Give each one start, no whim and the "
                 "same speed, in a level with no teleporter or cost.",
                 {},
                 {{"from", "X,Y,HEADING"}, {"leader", "X,Y,HEADING"}}};
  }
  if (found->starts == 0) {
    return Error{ErrorCode::bad_argument,
                 "a ghost has nowhere to start but the player's tile. Give it another."};
  }

  Model model{{found->states, found->starts, {0}, {}},
              {},
              player ? std::optional{player->tile} : std::nullopt};
  std::vector<Edge>& edges = model.graph.edges;
  for (std::uint32_t state = 0; state < found->size(); ++state) {
    model.ghosts.push_back(explorer.ghost_in(state));
    edges.insert(edges.end(), found->from(state).begin(), found->from(state).end());
    model.is_capture.push_back(found->from(state).empty());
    if (model.is_capture.back()) edges.push_back({state, 1});
    std::sort(edges.data() + model.graph.first_edge.back(), edges.data() + edges.size(),
              [](Edge a, Edge b) { return a.to < b.to; });
    model.graph.first_edge.push_back(static_cast<std::uint32_t>(edges.size()));
  }
  return model;
}

}  // namespace ghostwalk::pursuit
