#include "analysis/buffer.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace ghostwalk {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t huge_page = std::size_t{2} << 20U;

bool is_huge(std::size_t bytes) {
  return bytes >= huge_page / 2;
}

std::align_val_t alignment(std::size_t bytes) {
  return std::align_val_t{is_huge(bytes) ? huge_page : cache_line};
}

}  // namespace

void* allocate_bulk(std::size_t bytes) {
  const std::size_t padded =
      is_huge(bytes) ? (bytes + huge_page - 1) / huge_page * huge_page : bytes;
  void* const memory = operator new(padded, alignment(bytes));
#ifdef __linux__
  if (is_huge(bytes)) madvise(memory, padded, MADV_HUGEPAGE);
#endif
  return memory;
}

void free_bulk(void* memory, std::size_t bytes) {
  operator delete(memory, alignment(bytes));
}

}  // namespace ghostwalk
