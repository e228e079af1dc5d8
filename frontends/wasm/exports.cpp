// What JavaScript needs of the module besides bindings.h: memory to write to, and callbacks.
#include <malloc.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include <ghostwalk/speed.hpp>

#include "bindings/bindings.h"

namespace {

std::size_t allocated_bytes = 0;

}  // namespace

// JavaScript parks games when they take too much, so the module counts what it has allocated.

void* operator new(std::size_t bytes) {
  void* const block = std::malloc(bytes);
  if (block == nullptr) std::abort();
  allocated_bytes += malloc_usable_size(block);
  return block;
}

void operator delete(void* block) noexcept {
  allocated_bytes -= malloc_usable_size(block);
  std::free(block);
}

extern "C" {

[[clang::import_module("host"), clang::import_name("progress")]] gwb_progress host_progress;
[[clang::import_module("host"), clang::import_name("target")]] gwb_target host_target;

[[clang::export_name("progressCallback")]] gwb_progress* progress_callback() {
  return host_progress;
}

[[clang::export_name("targetCallback")]] gwb_target* target_callback() {
  return host_target;
}

[[clang::export_name("bytesInUse")]] std::size_t bytes_in_use() {
  return allocated_bytes;
}

/// Returns room that lasts until the next call. It never shrinks, so a game that has been saved
/// once can be saved again when memory has run out.
[[clang::export_name("reserve")]] void* reserve_bytes(std::size_t bytes) {
  static void* room = nullptr;  // It is not made by `new`, which would count it against the games.
  if (bytes > malloc_usable_size(room)) {
    void* const larger = std::malloc(bytes);
    if (larger == nullptr) std::abort();
    std::free(std::exchange(room, larger));
  }
  return room;
}

/// Returns the frames that are due, in millionths. The part of a frame is the next `carried`.
[[clang::export_name("pace")]] std::uint32_t pace(std::uint32_t carried,
                                                  std::uint32_t microseconds) {
  ghostwalk::Pacer pacer{carried};
  const unsigned frames = pacer.frames_due(microseconds);
  return frames * 1'000'000 + pacer.carried;
}

}  // extern "C"
