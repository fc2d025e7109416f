// Ctrl-C, held back long enough to save what is finished.
#pragma once

#include <exception>

namespace spar::cli {

class Interrupted : public std::exception {};

// While one exists, SIGINT, SIGTERM and SIGHUP only make check() throw. The signal ends the program afterwards.
class InterruptionScope {
 public:
  InterruptionScope();
  ~InterruptionScope();
  InterruptionScope(const InterruptionScope&) = delete;
  InterruptionScope& operator=(const InterruptionScope&) = delete;

  static void check();
};

}  // namespace spar::cli
