#include "game/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <tuple>

#include "game/keeper.hpp"

namespace spar {
namespace {

[[noreturn]] void fail_to_start() { throw std::system_error{errno, std::generic_category(), "cannot start the game"}; }

PipeEnd open_pipe(PipeEnd& reading) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start();
  reading = PipeEnd{ends[0]};
  return PipeEnd{ends[1]};
}

// Closes the pipe at its end.
void read_some(PipeEnd& pipe, std::string& text) {
  std::array<char, 65536> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is about to be filled.
  const ssize_t count = read(pipe.number(), block.data(), block.size());
  if (count > 0) {
    text.append(block.data(), static_cast<std::size_t>(count));
  } else {
    pipe = PipeEnd{};
  }
}

}  // namespace

PipeEnd::~PipeEnd() {
  if (is_open()) close(number_);
}

Process::Process(const std::string& command) {
  PipeEnd its_input;
  input_ = open_pipe(its_input);
  const PipeEnd its_output = open_pipe(output_);
  const PipeEnd its_error = open_pipe(error_);
  const PipeEnd held_by_keeper = open_pipe(keeper_lives_);
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
  std::ignore = std::signal(SIGCHLD, SIG_DFL);  // If whoever started spar ignores it, no exit code can be had.
  const pid_t parent = getpid();
  keeper_ = fork();
  if (keeper_ < 0) fail_to_start();
  if (keeper_ > 0) return;
  input_ = PipeEnd{};
  keep(command, {its_input.number(), its_output.number(), its_error.number()}, parent);
}

Process::~Process() {
  if (exit_code_) return;
  kill(keeper_, SIGTERM);
  waitpid(keeper_, nullptr, 0);
}

// Moves what can be moved through each pipe. False once there is no more to wait for.
bool Process::transfer(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
  if (exit_code_ || left <= 0 || unread_.size() > kLongestLine) return false;
  std::array<pollfd, 4> pipes{{{unsent_.empty() ? -1 : input_.number(), POLLOUT},
                               {output_.number(), POLLIN},
                               {error_.number(), POLLIN},
                               {keeper_lives_.number(), POLLIN}}};
  poll(pipes.data(), pipes.size(), static_cast<int>(left));
  const auto& [input, output, error, keeper] = pipes;
  if (input.revents != 0) {
    const ssize_t count = write(input.fd, unsent_.data(), unsent_.size());
    unsent_.remove_prefix(count < 0 ? unsent_.size() : static_cast<std::size_t>(count));
  }
  if (output.revents != 0) read_some(output_, unread_);
  if (error.revents != 0) read_some(error_, errors_);
  constexpr std::size_t kErrorsKept = 16384;
  errors_.erase(0, errors_.size() - std::min(errors_.size(), kErrorsKept));
  if (keeper.revents != 0 && output.revents == 0 && error.revents == 0) {
    int status = 0;
    waitpid(keeper_, &status, 0);
    exit_code_ = exit_code_in(status);
  }
  return true;
}

std::optional<std::string> Process::exchange(std::string_view request, Deadline deadline) {
  unsent_ = request;
  std::size_t end = unread_.find('\n');
  for (std::size_t seen = unread_.size(); end == std::string::npos && transfer(deadline); seen = unread_.size())
    end = unread_.find('\n', seen);
  unsent_ = {};
  if (end == std::string::npos) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

void Process::hang_up(Deadline deadline) {
  input_ = PipeEnd{};
  while (unread_.empty() && transfer(deadline)) {
  }
}

}  // namespace spar
