// Plain threads, since the thread sanitizer cannot see into a packaged thread pool, and reports races that are not
// there.
#include "io/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "os/machine.hpp"
#include "os/signals.hpp"

namespace spar {
namespace {

// Counted over the whole process, so that a batch within a suite adds only as many threads as are spare.
std::atomic<std::size_t>& extra_threads() {
  static std::atomic<std::size_t> count{0};
  return count;
}

// Not every standard library has std::jthread.
class JoinedThreads {
 public:
  JoinedThreads() = default;
  ~JoinedThreads() {
    for (std::thread& thread : threads_) thread.join();
  }
  JoinedThreads(const JoinedThreads&) = delete;
  JoinedThreads& operator=(const JoinedThreads&) = delete;

  // Ctrl-C is left to the main thread, which holds it back while it replaces a file.
  void start(const std::function<void()>& work) {
    os::with_stops_held([&] { threads_.emplace_back(work); });
  }

 private:
  std::vector<std::thread> threads_;
};

}  // namespace

std::size_t available_jobs() { return os::processors(); }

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
    JoinedThreads threads;
    for (std::size_t worker = 1; worker < std::min(jobs, count) && extra_threads() + 1 < jobs; ++worker) {
      ++extra_threads();
      threads.start([&, worker] {
        take_work(worker);
        --extra_threads();
      });
    }
    take_work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace spar
