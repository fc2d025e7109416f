#include "os/linux/keeper.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <tuple>

namespace spar::os {
namespace {

constexpr int kCouldNotRun = 126;

[[noreturn]] void become(const std::string& command, const std::array<int, 3>& streams) {
  setpgid(0, 0);  // A script that ends with `kill 0` must not take the keeper with it.
  for (int stream = 0; const int from : streams) dup2(from, stream++);
  for (const int ignored : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(ignored, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
  _exit(kCouldNotRun);
}

void kill_children() {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{"/proc", ignored}) {
    pid_t id = 0;
    if (!(std::istringstream{entry.path().filename().string()} >> id)) continue;
    std::ifstream status{entry.path() / "status"};
    for (std::string line; std::getline(status, line);) {
      if (line == "PPid:\t" + std::to_string(getpid())) kill(id, SIGKILL);
    }
  }
}

int await_end(pid_t game, const sigset_t& awaited) {
  for (int signal = 0; sigwait(&awaited, &signal) == 0 && signal == SIGCHLD;) {
    int status = 0;
    for (pid_t ended = waitpid(-1, &status, WNOHANG); ended > 0; ended = waitpid(-1, &status, WNOHANG)) {
      if (ended == game) return exit_code_in(status);
    }
  }
  return 128 + SIGKILL;
}

}  // namespace

int exit_code_in(int wait_status) {
  return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

void keep(const std::string& command, const std::array<int, 3>& streams, pid_t parent) {
  sigset_t awaited;
  sigemptyset(&awaited);
  for (const int signal : {SIGCHLD, SIGTERM}) sigaddset(&awaited, signal);
  pthread_sigmask(SIG_BLOCK, &awaited, nullptr);
  setsid();                          // What is sent to spar's whole group must not cut the cleaning up short.
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans become this process's children.
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  const pid_t game = getppid() == parent ? fork() : -1;
  if (game < 0) _exit(kCouldNotRun);
  if (game == 0) become(command, streams);
  for (const int stream : streams) close(stream);

  const int code = await_end(game, awaited);
  kill(-game, SIGKILL);
  for (kill_children(); wait(nullptr) > 0;) kill_children();
  _exit(code);
}

}  // namespace spar::os
