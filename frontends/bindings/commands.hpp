// The commands, as the packages and the page call them.
#pragma once

#include <string>

#include "bindings/bindings.h"
#include "commands/table.hpp"
#include "report/json_parts.hpp"

namespace ghostwalk::bindings {

/// Returns a Caller whose work may take what memory is free, and which `progress` may cancel. That
/// may be null.
commands::Caller caller_of(gwb_progress* progress);

/// Returns all that the packages' generated code is made from. scripts/generators/schema.py
/// explains it.
render::Json describe_all();

/// Returns the part of that for these options, or keys of a level file.
render::Json describe_fields(const commands::Options& options);

}  // namespace ghostwalk::bindings
