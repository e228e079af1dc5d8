// A rule or a target, together with a declaration of what it reads.
#pragma once

#include <concepts>
#include <cstdint>

namespace ghostwalk {

/// What a behaviour reads, beyond what every one is told. It is given nothing else, so memory can
/// be sized and searches cut down from this, and a wrong declaration cannot make a proof false.
struct Reads {
  bool distances = false;  ///< A rule reads View::distances, which cost a search of the maze.
  bool facing = false;     ///< A target reads the player's heading.
  bool leader = false;     ///< A target reads Scene::leader.

  /// A rule is asked even where only one exit is allowed. Otherwise the ghost just goes on there.
  bool corridors = true;

  bool players = false;  ///< A routine reads Senses::players, and so knows where they are unseen.

  /// A rule that reads distances need know only which exits begin a shortest walk, which is far
  /// cheaper on a large map. It is given 0 for those, and `unreachable` for the rest.
  bool only_shortest = false;

  std::uint8_t memory = 0xFF;  ///< The bits of View::memory that a rule reads. The rest are 0.

  friend constexpr bool operator==(Reads, Reads) = default;
};

/// A bare function declares nothing, so it is taken to read whatever is cheap.
inline constexpr Reads cheap_reads{.facing = true, .leader = true};

/// A pure function from an `Input` to an `Output`, and what it reads.
template <class Input, class Output>
struct Behaviour {
  using Function = Output (*)(const Input&);

  /// Takes a function, or a lambda that captures nothing.
  constexpr Behaviour(std::convertible_to<Function> auto body, Reads declared = cheap_reads)
      : function(body), reads(declared) {}

  constexpr Output operator()(const Input& input) const { return function(input); }
  friend constexpr bool operator==(const Behaviour&, const Behaviour&) = default;

  Function function;
  Reads reads;
};

}  // namespace ghostwalk
