// Counts a lone ghost's escapes without building its graph. Most starts of a ghost that has escapes
// cannot reach the player at all, so it searches back from him and leaves the rest alone.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/pursuit/explorer.hpp"

namespace ghostwalk::pursuit {

/// It keeps its memory from one call to the next.
class EscapeCounter {
 public:
  struct Count {
    std::uint32_t starts = 0;
    std::uint32_t escapes = 0;
  };

  /// The explorer's ghost must have no leader. It starts on every pose.
  EscapeCounter(const Poses& poses, Explorer& explorer) : poses_(poses), explorer_(explorer) {}

  /// Returns nothing if the ghost's memory takes too many values for this to pay.
  std::optional<Count> count(Pose player);

 private:
  enum class Outlook : std::uint8_t {
    hopeless,  ///< It cannot lead to a capture.
    hopeful,   ///< It can.
    doubtful,  ///< It can, but it can also lead to a hopeless state.
  };

  /// The states with one value of the memory, by pose. Some may be out of every start's reach.
  struct Layer {
    std::uint8_t memory = 0;
    std::vector<Outcomes> outcomes{};
    std::vector<bool> is_asked{};  ///< Its outcomes are known.
    std::vector<Outlook> outlooks{};
  };

  struct Place {
    std::uint32_t layer = 0;
    std::uint32_t pose = 0;
  };

  bool find_layers();
  const Outcomes& outcomes_of(Place place);

  /// Changes each state that leads to one in `found` from one outlook to another, and adds it.
  void spread_back(std::vector<Place>& found, Outlook from, Outlook to);

  bool leads_to_hopeless(Place place);
  Outlook& outlook_of(Place place) { return layers_[place.layer].outlooks[place.pose]; }

  const Poses& poses_;
  Explorer& explorer_;
  Pose player_;
  std::vector<Layer> layers_;
  std::array<std::uint8_t, 256> layer_of_{};  ///< By memory, for those that have a layer.
  std::vector<Place> hopeful_;
  std::vector<Place> doubtful_;
};

}  // namespace ghostwalk::pursuit
