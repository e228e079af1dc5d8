// The native program, which the Python package calls too.
#pragma once

#include <ghostwalk/ghostwalk.h>

/// Returns the exit status. It takes over the signals that end a program.
extern "C" GW_API int gwb_main(int argc, char** argv);

namespace ghostwalk::cli {

/// Sees to it that a signal which ends the program leaves no half-written file behind.
void remove_drafts_on_signals();

}  // namespace ghostwalk::cli
