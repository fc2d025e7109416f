// Ctrl-C, held back only long enough to save what is finished.
#pragma once

#include <functional>
#include <thread>

namespace spar::cli {

// While one exists, SIGINT, SIGTERM and SIGHUP call `last_words` before they end the program. That happens on a thread
// of its own, so that it waits for no fight.
class OnInterruption {
 public:
  explicit OnInterruption(std::function<void()> last_words);
  ~OnInterruption();
  OnInterruption(const OnInterruption&) = delete;
  OnInterruption& operator=(const OnInterruption&) = delete;

 private:
  std::thread listener_;
};

}  // namespace spar::cli
