// Other programs.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace spar::os {

struct Invocation {
  std::vector<std::string> words;      // The first is looked for on the PATH.
  std::vector<std::string> variables;  // Each is NAME=VALUE, and is added to the environment.
  std::filesystem::path output;
  std::filesystem::path errors;
};

// Returns its exit code, or none if it cannot be started.
std::optional<int> run_to_end(const Invocation& invocation);

// A shell command that is talked to a line at a time, and that never outlives spar.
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
  // False once there is no more to wait for.
  bool wait_for_more(Deadline deadline);

  // Each system has its own of these.
  struct Child;
  void transfer(std::chrono::milliseconds longest_wait);  // Moves what can be moved each way, and notes an exit.
  void end_input();

  std::unique_ptr<Child> child_;
  std::string_view unsent_;
  std::string unread_;
  std::string errors_;
  std::optional<int> exit_code_;
};

}  // namespace spar::os
