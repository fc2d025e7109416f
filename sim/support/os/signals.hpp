// The stop signals are Ctrl-C, and what a scheduler or a closing terminal sends: SIGINT, SIGTERM and SIGHUP.
#pragma once

#include <functional>
#include <thread>

namespace spar::os {

// No stop signal ends the program while `work` runs. A thread that it starts leaves them to the others.
void with_stops_held(const std::function<void()>& work);

// While one exists, a stop signal calls `last_words` before it ends the program. That happens on a thread of its own,
// so that it waits for no fight.
class OnInterruption {
 public:
  explicit OnInterruption(std::function<void()> last_words);
  ~OnInterruption();
  OnInterruption(const OnInterruption&) = delete;
  OnInterruption& operator=(const OnInterruption&) = delete;

 private:
  std::thread listener_;
};

// A closed pipe or a limit on a file's size is then an ordinary error in writing.
void survive_failed_writes();

bool is_signal_number(int number);

}  // namespace spar::os
