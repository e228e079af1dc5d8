#include "cli/output.hpp"

#include <sstream>

#include "model/text.hpp"
#include "read/disk.hpp"

namespace ghostwalk::cli {
namespace {

std::string checked_target(const std::string& name) {
  using disk::Entry;
  const Result<std::string> target = real_path(name);
  if (!target) refuse(name, target.error().message + ". Choose another name.");
  if (disk::entry_at(folder_of(*target)) != Entry::folder) {
    refuse(name, "there is no such folder. Make it first, or choose another.");
  }
  const Entry entry = disk::entry_at(*target);
  if (entry > Entry::file) refuse(name, "this is not an ordinary file. Choose another name.");
  if (!is_writable(folder_of(*target)) || (entry == Entry::file && !is_writable(*target))) {
    refuse(name, "it or its folder is read-only. Choose another place.");
  }
  return *target;
}

void write_or_refuse(const commands::Writer& writer, std::ostream& out) {
  if (const std::optional<Error> error = writer(out)) refuse(*error);
}

}  // namespace

std::string extension_of(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  return dot == 0 || dot == std::string_view::npos ? "" : lower_case(name.substr(dot));
}

std::string folder_of(const std::string& path) {
  return path.substr(0, path.rfind('/') + 1) + ".";
}

void refuse_if_among(const std::string& output, std::span<const std::string> inputs) {
  for (const std::string& input : inputs) {
    if (!is_same_file(output, input)) continue;
    refuse(output, "this is also an input, and would be lost. Choose another name.");
  }
}

void OutputFiles::add(const std::string& name, const commands::Writer& writer, bool is_named) {
  const File& file = files_.emplace_back(File{name, checked_target(name), writer});
  if (is_named || disk::entry_at(file.target) != disk::Entry::file) return;
  std::ostringstream out;
  write_or_refuse(writer, out);
  const std::string new_content = out.str();
  const Result<std::string> old_content = disk::read(file.target, new_content.size());
  if (old_content && *old_content == new_content) return;
  refuse(name,
         "this file exists, and would be lost. Name it with -o to replace it, or choose another "
         "folder.");
}

void OutputFiles::protect(std::span<const std::string> inputs) const {
  for (const File& file : files_) refuse_if_among(file.name, inputs);
}

void OutputFiles::write() const {
  for (const File& file : files_) {
    const std::optional<Error> error =
        replace_file(file.target, [&](std::ostream& out) { write_or_refuse(file.writer, out); });
    if (error)
      fail(file.name + ": could not be written, and is unchanged: " + error->message + ".");
  }
}

}  // namespace ghostwalk::cli
