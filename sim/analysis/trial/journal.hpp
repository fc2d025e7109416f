// Keeps finished work in the user's cache folder, so that the same command resumes after an interruption.
#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

#include "io/files.hpp"

namespace spar {

// A key is a hash of all that its work depends on, so nothing stale is ever found. Any thread may call any of these.
// A cache that cannot be read or written costs only the resuming, so nothing here throws.
class Journal {
 public:
  // With no path, it keeps nothing on disk.
  explicit Journal(fs::path path = {});

  [[nodiscard]] bool is_resumed() const { return is_resumed_; }

  [[nodiscard]] std::optional<std::string> find(std::uint64_t key);
  // Saves now and then.
  void keep(std::uint64_t key, std::string bytes);
  // Whether there is now something to resume from.
  bool save();
  void discard();

 private:
  bool save_while_locked();

  std::mutex mutex_;
  fs::path path_;
  std::map<std::uint64_t, std::string> entries_;
  std::size_t size_ = 0;
  bool is_resumed_ = false;
  std::chrono::steady_clock::time_point next_save_;
};

}  // namespace spar
