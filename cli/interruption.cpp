#include "interruption.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>

namespace spar::cli {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGHUP};
std::atomic<int> caught_signal{0};

extern "C" void note_signal(int signal) { caught_signal = signal; }

// A signal that the parent ignores, as nohup does, stays ignored.
void handle_stop_signals(void (*handler)(int)) {
  for (const int signal : kStopSignals) {
    if (std::signal(signal, handler) == SIG_IGN) std::ignore = std::signal(signal, SIG_IGN);
  }
}

}  // namespace

InterruptionScope::InterruptionScope() { handle_stop_signals(note_signal); }

InterruptionScope::~InterruptionScope() {
  handle_stop_signals(SIG_DFL);
  if (caught_signal != 0) std::ignore = std::raise(caught_signal);
}

void InterruptionScope::check() {
  if (caught_signal != 0) throw Interrupted{};
}

}  // namespace spar::cli
