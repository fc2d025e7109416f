#include "os/process.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <csignal>
#include <tuple>

#include "os/linux/keeper.hpp"
#include "os/posix/descriptor.hpp"

namespace spar::os {
namespace {

[[noreturn]] void fail_to_start() { throw std::system_error{last_error(), "cannot start the game"}; }

Descriptor open_pipe(Descriptor& reading) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start();
  reading = Descriptor{ends[0]};
  return Descriptor{ends[1]};
}

// Closes the pipe at its end.
void read_some(Descriptor& pipe, std::string& text) {
  std::array<char, 65536> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is about to be filled.
  const ssize_t count = read(pipe.number(), block.data(), block.size());
  if (count > 0) {
    text.append(block.data(), static_cast<std::size_t>(count));
  } else {
    pipe = Descriptor{};
  }
}

}  // namespace

struct Process::Child {
  pid_t keeper = 0;
  Descriptor input;
  Descriptor output;
  Descriptor error;
  Descriptor keeper_lives;  // Nothing is written to it, and it ends when the keeper does.
};

Process::Process(const std::string& command) : child_(std::make_unique<Child>()) {
  Descriptor its_input;
  child_->input = open_pipe(its_input);
  const Descriptor its_output = open_pipe(child_->output);
  const Descriptor its_error = open_pipe(child_->error);
  const Descriptor held_by_keeper = open_pipe(child_->keeper_lives);
  fcntl(child_->input.number(), F_SETFL, O_NONBLOCK);
  std::ignore = std::signal(SIGCHLD, SIG_DFL);  // If whoever started spar ignores it, no exit code can be had.
  const pid_t parent = getpid();
  child_->keeper = fork();
  if (child_->keeper < 0) fail_to_start();
  if (child_->keeper > 0) return;
  end_input();
  keep(command, {its_input.number(), its_output.number(), its_error.number()}, parent);
}

Process::~Process() {
  if (exit_code_) return;
  kill(child_->keeper, SIGTERM);
  waitpid(child_->keeper, nullptr, 0);
}

void Process::end_input() { child_->input = Descriptor{}; }

void Process::transfer(std::chrono::milliseconds longest_wait) {
  std::array<pollfd, 4> pipes{{{unsent_.empty() ? -1 : child_->input.number(), POLLOUT},
                               {child_->output.number(), POLLIN},
                               {child_->error.number(), POLLIN},
                               {child_->keeper_lives.number(), POLLIN}}};
  poll(pipes.data(), pipes.size(), static_cast<int>(longest_wait.count()));
  const auto& [input, output, error, keeper] = pipes;
  if (input.revents != 0) {
    const ssize_t count = write(input.fd, unsent_.data(), unsent_.size());
    unsent_.remove_prefix(count < 0 ? unsent_.size() : static_cast<std::size_t>(count));
  }
  if (output.revents != 0) read_some(child_->output, unread_);
  if (error.revents != 0) read_some(child_->error, errors_);
  if (keeper.revents != 0 && output.revents == 0 && error.revents == 0) {
    int status = 0;
    waitpid(child_->keeper, &status, 0);
    exit_code_ = exit_code_in(status);
  }
}

}  // namespace spar::os
