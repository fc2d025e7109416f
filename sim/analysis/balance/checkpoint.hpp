// Keeps a sweep's finished points in the user's cache folder, so that the same command resumes after an interruption.
#pragma once

#include <chrono>
#include <mutex>

#include "balance/study.hpp"

namespace spar {

// Where this build keeps what it has finished of the work that has this fingerprint.
fs::path checkpoint_path(std::uint64_t fingerprint, Shard shard);

// A cache that cannot be read or written costs only the resuming, so nothing here throws.
class Checkpoint {
 public:
  // Gives `part` the points that an earlier run finished.
  explicit Checkpoint(Part& part);

  // Saves now and then.
  void add(const FinishedPoint& point);
  // Returns how many points it saved. Another thread may call it at any time.
  std::int64_t save();
  void discard() const;

 private:
  std::int64_t save_while_locked();

  std::mutex mutex_;
  Part part_;
  fs::path path_;
  std::chrono::steady_clock::time_point next_save_;
};

}  // namespace spar
