#include "os/signals.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <tuple>

namespace spar::os {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGHUP};

// While one exists, the stop signals pass this thread by. A thread that is started meanwhile never gets them.
class StopSignalsHeld {
 public:
  StopSignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : kStopSignals) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~StopSignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  StopSignalsHeld(const StopSignalsHeld&) = delete;
  StopSignalsHeld& operator=(const StopSignalsHeld&) = delete;

 private:
  sigset_t before_{};
};

std::atomic<int> caught_signal{0};
sem_t wake_listener;  // Posting one is among the few things that a signal handler may do.

extern "C" void note_signal(int signal) {
  caught_signal = signal;
  sem_post(&wake_listener);
}

// A signal that the parent ignores, as nohup does, stays ignored.
void handle_stop_signals(void (*handler)(int)) {
  for (const int signal : kStopSignals) {
    if (std::signal(signal, handler) == SIG_IGN) std::ignore = std::signal(signal, SIG_IGN);
  }
}

void end_by(int signal) {
  handle_stop_signals(SIG_DFL);
  kill(getpid(), signal);
  // The first process of a container is deaf to a signal that it does not handle.
  if (getpid() == 1) std::_Exit(128 + signal);
}

}  // namespace

void with_stops_held(const std::function<void()>& work) {
  const StopSignalsHeld held;
  work();
}

OnInterruption::OnInterruption(std::function<void()> last_words) {
  sem_init(&wake_listener, 0, 0);
  const StopSignalsHeld held;  // They stay with the main thread, which holds them back while it replaces a file.
  listener_ = std::thread{[say = std::move(last_words)] {
    while (sem_wait(&wake_listener) != 0) {
    }
    if (caught_signal == 0) return;
    say();
    end_by(caught_signal);
  }};
  handle_stop_signals(note_signal);
}

OnInterruption::~OnInterruption() {
  handle_stop_signals(SIG_DFL);
  sem_post(&wake_listener);
  listener_.join();
}

}  // namespace spar::os
