#include <unistd.h>

#include <csignal>
#include <tuple>

#include "os/machine.hpp"
#include "os/signals.hpp"

namespace spar::os {

bool is_terminal(Output output) { return isatty(static_cast<int>(output)) != 0; }

void survive_failed_writes() {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

bool is_signal_number(int number) { return number > 0 && number < NSIG; }

}  // namespace spar::os
