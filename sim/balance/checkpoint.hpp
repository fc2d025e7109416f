// Keeps a sweep's finished points in the user's cache folder, so that the same command resumes after an interruption.
#pragma once

#include <chrono>

#include "balance/study.hpp"

namespace spar {

// A cache that cannot be read or written costs only the resuming, so nothing here throws.
class Checkpoint {
 public:
  // Gives `part` the points that an earlier run finished.
  explicit Checkpoint(Part& part);

  // False if there is nowhere to save.
  bool save();
  void save_now_and_then();
  void discard() const;

 private:
  const Part& part_;
  fs::path path_;
  std::chrono::steady_clock::time_point next_save_;
};

}  // namespace spar
