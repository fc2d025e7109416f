// A shell command that is talked to a line at a time, and that never outlives spar.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <utility>

namespace spar {

class PipeEnd {
 public:
  explicit PipeEnd(int number = -1) : number_(number) {}
  PipeEnd(PipeEnd&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  PipeEnd& operator=(PipeEnd&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~PipeEnd();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

class Process {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  static constexpr std::size_t kLongestLine = std::size_t{16} << 20U;

  // No other thread may be running. Throws std::system_error.
  explicit Process(const std::string& command);
  // Kills it, and every process that it started.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Returns its next line. None if it ends first, the deadline passes, or the line outgrows kLongestLine.
  std::optional<std::string> exchange(std::string_view request, Deadline deadline);
  // Ends its input, and waits for it to exit.
  void hang_up(Deadline deadline);

  // As a shell gives it: 128 more than the signal that killed it. None while it runs.
  [[nodiscard]] std::optional<int> exit_code() const { return exit_code_; }
  // What it has printed that no exchange has returned.
  [[nodiscard]] const std::string& unread() const { return unread_; }
  // The end of its standard error, since the last call.
  std::string take_errors() { return std::exchange(errors_, {}); }

 private:
  bool transfer(Deadline deadline);

  pid_t keeper_ = 0;
  PipeEnd input_;
  PipeEnd output_;
  PipeEnd error_;
  PipeEnd keeper_lives_;  // Nothing is written to it, and it ends when the keeper does.
  std::string_view unsent_;
  std::string unread_;
  std::string errors_;
  std::optional<int> exit_code_;
};

}  // namespace spar
