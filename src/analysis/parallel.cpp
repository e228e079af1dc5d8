#include "analysis/parallel.hpp"

#if GHOSTWALK_THREADS
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

namespace ghostwalk {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
#if GHOSTWALK_THREADS
  // Small jobs finish sooner than the threads would start.
  if (count > 1) return tbb::parallel_for(std::size_t{0}, count, body, tbb::simple_partitioner{});
#endif
  for (std::size_t i = 0; i < count; ++i) body(i);
}

void with_threads([[maybe_unused]] unsigned threads, const std::function<void()>& job) {
#if GHOSTWALK_THREADS
  const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, threads};
  tbb::task_arena{static_cast<int>(threads)}.execute(job);
#else
  job();
#endif
}

}  // namespace ghostwalk
