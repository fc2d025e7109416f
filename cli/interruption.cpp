#include "interruption.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include "io/signals.hpp"

namespace spar::cli {
namespace {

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

}  // namespace spar::cli
