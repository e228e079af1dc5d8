// The info command: how a maze was understood.
#pragma once

#include "commands/job.hpp"

namespace ghostwalk::commands {

struct InfoRequest : LevelRequest {};

struct InfoReport {
  const Level* level = nullptr;
  Spell spell = nullptr;
};

Options options_of(InfoRequest& request);
std::unique_ptr<Job> info_job();

}  // namespace ghostwalk::commands
