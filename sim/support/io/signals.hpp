#pragma once

#include <array>
#include <csignal>

namespace spar {

// Ctrl-C, and what a scheduler or a closing terminal sends.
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

}  // namespace spar
