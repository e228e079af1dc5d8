// What reading needs of a disk. disk.cpp has it for POSIX, and the npm package's command line has
// it for Node.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include <ghostwalk/analysis/result.hpp>

namespace ghostwalk::disk {

/// What a path leads to, with links followed. From `file` on, something is known to be there.
enum class Entry : std::uint8_t { nothing, broken_link, unknown, file, folder, other };

Entry entry_at(const std::string& path);

/// Reads a file, or standard input as "-". A gzip file gives what is inside it. The error is
/// `too_large` past `limit` bytes, and otherwise has the system's reason, or none for bad gzip.
Result<std::string> read(const std::string& name, std::size_t limit);

/// Returns a path as seen from the folder of the file `name`.
std::string path_beside(const std::string& name, const std::string& path);

/// Returns a path without its needless dots.
std::string normal_path(const std::string& path);

}  // namespace ghostwalk::disk
