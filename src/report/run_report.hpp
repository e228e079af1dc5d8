// What `run` says of a game.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "model/errors.hpp"
#include "model/level.hpp"
#include "model/names.hpp"
#include "model/scenario.hpp"
#include "play/run.hpp"
#include "report/maps/terminal.hpp"

namespace ghostwalk::render {

inline constexpr std::array<Named<Skill>, skills.size()> skill_names{
    {{"novice", Skill::novice}, {"average", Skill::average}, {"expert", Skill::expert}}};

struct RunReport {
  const Level* level = nullptr;
  std::shared_ptr<const Scenario> scenario;
  Run run;
  Playthrough game;
  Spell spell = nullptr;
};

/// Returns "120 frames (2.0 s)" or "37 turns".
std::string describe_length(const Run& run, std::size_t length);

std::string run_text(const RunReport& report, const Terminal& terminal);

}  // namespace ghostwalk::render
