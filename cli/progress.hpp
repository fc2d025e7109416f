// A progress bar on standard error, if that is a terminal.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>

namespace spar::cli {

class ProgressBar {
 public:
  // With a total of 0 it only counts.
  explicit ProgressBar(std::int64_t total_fights);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // Safe to call from any thread.
  void add(std::int64_t fights);
  // Rubs it out for good. Likewise.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  std::int64_t total_;
  std::int64_t done_ = 0;
  std::atomic<bool> is_on_;
  bool is_drawn_ = false;
  Clock::time_point began_ = Clock::now();
  Clock::time_point drawn_at_ = began_;
};

}  // namespace spar::cli
