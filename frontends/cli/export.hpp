// Where `ghostwalk export` puts its files. Its outputs may be folders.
#pragma once

#include "cli/invocation.hpp"
#include "cli/output.hpp"

namespace ghostwalk::cli {

/// Refuses flags that do not go together. The job has its options.
void refuse_export(const commands::Job& job, const Invocation& invocation);

/// Returns the maze's path from the folder of the level file that is to point at it, if any is.
std::string link_source(const Invocation& invocation);

/// Makes the folders for a job that has run, and returns what is to go in them.
OutputFiles exported_files(const commands::Job& job, const Invocation& invocation);

}  // namespace ghostwalk::cli
