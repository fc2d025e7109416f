// Plain threads, since the thread sanitizer cannot see into a packaged thread pool, and reports races that are not
// there.
#include "io/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "io/signals.hpp"

namespace spar {
namespace {

// Counted over the whole process, so that a batch within a suite adds only as many threads as are spare.
std::atomic<std::size_t>& extra_threads() {
  static std::atomic<std::size_t> count{0};
  return count;
}

}  // namespace

std::size_t available_jobs() {
  cpu_set_t allowed{};
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<std::size_t>(CPU_COUNT(&allowed));
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void parallel_for(std::size_t count, std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& work) {
  std::atomic<std::size_t> next{0};
  std::atomic<bool> has_failed{false};
  std::exception_ptr failure;
  const auto take_work = [&](std::size_t worker) {
    try {
      for (std::size_t index = next++; index < count && !has_failed; index = next++) work(index, worker);
    } catch (...) {
      if (!has_failed.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t worker = 1; worker < std::min(jobs, count) && extra_threads() + 1 < jobs; ++worker) {
      ++extra_threads();
      const StopSignalsHeld held;  // So Ctrl-C goes to the main thread, which holds it back while it replaces a file.
      threads.emplace_back([&, worker] {
        take_work(worker);
        --extra_threads();
      });
    }
    take_work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace spar
