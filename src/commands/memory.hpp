// How much memory a solve may take.
#pragma once

#include <cstddef>

namespace ghostwalk::commands {

/// Returns the least, in bytes, of what the machine has free and what the process's control groups
/// and resource limits leave it.
std::size_t available_memory();

}  // namespace ghostwalk::commands
