// Finds a repair for a level as its designer drew it.
#pragma once

#include "analysis/fix/judge.hpp"

namespace ghostwalk::fixing {

struct Mending {
  Repair repair;
  Checked before;
  Checked after;
};

Result<Mending> mend(const Job& job, const Work& work);

}  // namespace ghostwalk::fixing
