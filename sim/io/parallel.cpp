#include "io/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <thread>

namespace spar {
namespace {

// Ctrl-C then always goes to the main thread, which holds it back while it replaces a file.
void leave_signals_to_main_thread() {
  sigset_t blocked;
  sigemptyset(&blocked);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

}  // namespace

std::size_t available_jobs() { return static_cast<std::size_t>(tbb::info::default_concurrency()); }

void parallel_for(std::size_t count, std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& work) {
  jobs = std::min(jobs, count);
  if (jobs <= 1) {
    for (std::size_t index = 0; index < count; ++index) work(index, 0);
    return;
  }
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<std::size_t> next{0};
  const tbb::global_control threads{tbb::global_control::max_allowed_parallelism, jobs};
  tbb::task_arena{static_cast<int>(jobs)}.execute([&] {
    tbb::task_group group;
    for (std::size_t worker = 0; worker < jobs; ++worker) {
      group.run([&, worker] {
        if (std::this_thread::get_id() != caller) leave_signals_to_main_thread();
        for (std::size_t index = next++; index < count; index = next++) {
          if (tbb::is_current_task_group_canceling()) return;
          work(index, worker);
        }
      });
    }
    group.wait();
  });
}

}  // namespace spar
